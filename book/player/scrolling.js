// Boxes that are too small for what they hold: showing that they scroll, and scrolling them.

import { element } from "./dom.js";

/**
 * Lays an arrow over each edge of `box` that hides something, and lets the keyboard reach the box then.
 * @param {Element} box
 */
export function cueScrolling(box) {
  if (!(box instanceof HTMLElement)) return;
  const edges = ["left", "right", "top", "bottom"].map((side) => element("span", { class: side }));
  const cue = element("div", { class: "scroll-cue", "aria-hidden": "true" }, ...edges);

  const refresh = () => {
    if (!box.isConnected) return observer.disconnect();
    if (!overflows(box)) return cue.remove();
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = box;
    const beyond = [scrollLeft, box.scrollWidth - clientWidth - scrollLeft, scrollTop, box.scrollHeight - clientHeight - scrollTop];
    edges.forEach((edge, at) => (edge.hidden = (beyond[at] ?? 0) < 4));
    cue.style.cssText = `left:${box.offsetLeft}px;top:${box.offsetTop}px;width:${clientWidth}px;height:${clientHeight}px`;
    box.tabIndex = 0;
    if (!cue.isConnected) box.after(cue);
  };
  const observer = new ResizeObserver(refresh);
  // The box may also move without changing its size, when something around it does.
  queueMicrotask(() => {
    for (const part of [box, ...box.children, box.offsetParent ?? box]) observer.observe(part);
  });
  box.addEventListener("scroll", refresh, { passive: true });
}

/** @param {Element} box */
export function overflows(box) {
  return box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1;
}

/**
 * Scrolls the box around `part`, and never the page.
 * @param {Element} part
 */
export function bringIntoView(part) {
  const box = part.closest(".scroller, .cards");
  if (!box || !overflows(box)) return;
  const [inner, outer] = [part.getBoundingClientRect(), box.getBoundingClientRect()];
  /** @type {(before: number, after: number) => number} */
  const needed = (before, after) => {
    const margin = Math.max(0, Math.min(48, (before - after) / 2));
    return Math.min(before - margin, 0) || Math.max(after + margin, 0);
  };
  box.scrollBy(
    needed(inner.left - outer.left, inner.right - outer.right),
    needed(inner.top - outer.top, inner.bottom - outer.bottom),
  );
}
