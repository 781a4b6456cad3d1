// The picture. Rust has drawn every step of it; showing one is a matter of setting classes.

import { button, element } from "./dom.js";
import { bringIntoView, cueScrolling, overflows } from "./scrolling.js";
import { markTwins, watchPointer } from "./twins.js";
import { tr } from "./words.js";

/** @typedef {{ part: Element, from: number, until: number, phase: string }} Timed */

export function createStage() {
  const picture = element("div", { class: "stage" });
  const [key, caption] = [element("span"), element("span")];
  const zoom = button(tr("Whole tree"), toggleZoom, { "aria-pressed": "false" });
  const footer = element("div", { class: "key" }, element("div", {}, key, caption), zoom);
  /** @type {Trace | undefined} */
  let trace;
  /** @type {Timed[]} */
  let timed = [];
  /** @type {Element[]} */
  let calls = [];

  const stopPointing = watchPointer(picture, (state) => {
    caption.innerHTML = trace?.captions[state ?? ""] ?? "";
  });
  new ResizeObserver(() => {
    offerZoom();
    follow();
  }).observe(picture);

  /** Scrolls to whatever is at work. */
  function follow() {
    const call = picture.querySelector(".call.current") ?? calls[0];
    for (const part of [call, ...picture.querySelectorAll(".during > .current, .cards .during .echo")]) {
      if (part) bringIntoView(part.matches(".call") ? (part.querySelector("rect") ?? part) : part);
    }
  }

  function toggleZoom() {
    zoom.setAttribute("aria-pressed", String(picture.classList.toggle("whole")));
    offerZoom();
  }

  function offerZoom() {
    const canopy = picture.querySelector(".canopy");
    const isClipped = canopy?.classList.toggle("clipped", overflows(canopy));
    zoom.hidden = !canopy || !(isClipped || picture.classList.contains("whole"));
  }

  return {
    picture,
    footer,

    /** @param {Trace} next */
    load(next) {
      trace = next;
      // The reader may be typing into a tile while the reply to their last change arrives.
      for (const old of picture.querySelectorAll(":scope > :not(.tile-field)")) old.remove();
      picture.insertAdjacentHTML("afterbegin", next.stage);
      picture.querySelectorAll(".scroller > .board").forEach(limitShrinking);
      picture.querySelectorAll(".scroller, .deck").forEach(cueScrolling);
      key.innerHTML = next.key;
      timed = [...picture.querySelectorAll("[data-span]")].map(readSpan);
      calls = [...picture.querySelectorAll(".call")];
      offerZoom();
    },

    /** @param {number} step */
    show(step) {
      for (const item of timed) {
        item.part.classList.toggle("fresh", item.from === step);
        const phase = step < item.from ? "before" : step < item.until ? "during" : "after";
        if (phase === item.phase) continue;
        if (item.phase) item.part.classList.remove(item.phase);
        item.part.classList.add(phase);
        item.phase = phase;
      }
      const call = calls[trace?.steps[step]?.call ?? -1];
      picture.querySelector(".call.current")?.classList.remove("current");
      call?.classList.add("current");
      const atWork = picture.querySelectorAll(".call.current, .spotlight .during .card");
      markTwins(picture, "echo", [...atWork].map((part) => part.getAttribute("data-state")));
      stopPointing();
      follow();
    },
  };
}

/**
 * Rust says how narrow a board may get and still be read. The same scale holds for its height.
 * @param {Element} board
 */
function limitShrinking(board) {
  if (!(board instanceof SVGSVGElement)) return;
  const { width, height } = board.viewBox.baseVal;
  board.style.setProperty("--least-height", `${(parseFloat(board.style.minWidth) * height) / width}px`);
}

/**
 * @param {Element} part
 * @returns {Timed}
 */
function readSpan(part) {
  const [from = 0, until = Infinity] = (part.getAttribute("data-span") ?? "").split(" ").map(Number);
  return { part, from, until, phase: "" };
}
