// Pointing at a call, a cell or a state lights up everything that is the same subproblem.

import { closest } from "./dom.js";

/**
 * Gives `className` to the parts of `stage` that belong to one of `states`, and to no others.
 * @param {Element} stage
 * @param {string} className
 * @param {(string | null)[]} states
 */
export function markTwins(stage, className, states) {
  for (const old of stage.querySelectorAll(`.${className}`)) old.classList.remove(className);
  for (const state of states.filter((each) => each !== null)) {
    for (const twin of stage.querySelectorAll(`[data-state="${state}"]`)) twin.classList.add(className);
  }
}

/**
 * @param {HTMLElement} stage
 * @param {(state: string | null) => void} onPoint
 */
export function watchPointer(stage, onPoint) {
  /** @param {string | null} state */
  const point = (state) => {
    markTwins(stage, "lit", [state]);
    stage.classList.toggle("pointing", state !== null);
    onPoint(state);
  };
  stage.addEventListener("pointerover", (event) => {
    // The caption of the cell that predict mode asks for would be the answer.
    const part = closest(event, ".asking .fresh") ? null : closest(event, "[data-state]");
    point(part?.getAttribute("data-state") ?? null);
  });
  // A finger leaves as soon as it has tapped, so what it lit stays lit until the next tap or step.
  stage.addEventListener("pointerleave", (event) => {
    if (event.pointerType !== "touch") point(null);
  });
  return () => point(null);
}
