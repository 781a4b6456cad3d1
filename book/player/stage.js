// The picture. Rust has drawn every step of it; showing one is a matter of setting classes.

import { button, element } from "./dom.js";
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
  new ResizeObserver(offerZoom).observe(picture);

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
      picture.innerHTML = next.stage;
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
      for (const part of [call ?? calls[0], ...picture.querySelectorAll(".during > .current")]) {
        if (part) bringIntoView(part.querySelector("rect") ?? part);
      }
    },
  };
}

/**
 * @param {Element} part
 * @returns {Timed}
 */
function readSpan(part) {
  const [from = 0, until = Infinity] = (part.getAttribute("data-span") ?? "").split(" ").map(Number);
  return { part, from, until, phase: "" };
}

/** @param {Element} box */
function overflows(box) {
  return box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1;
}

/**
 * Scrolls the box around `part`, and never the page.
 * @param {Element} part
 */
function bringIntoView(part) {
  const box = part.closest(".scroller");
  if (!box || !overflows(box)) return;
  const [inner, outer] = [part.getBoundingClientRect(), box.getBoundingClientRect()];
  const margin = 48;
  /** @type {(before: number, after: number) => number} */
  const needed = (before, after) => Math.min(before - margin, 0) || Math.max(after + margin, 0);
  box.scrollBy(
    needed(inner.left - outer.left, inner.right - outer.right),
    needed(inner.top - outer.top, inner.bottom - outer.bottom),
  );
}
