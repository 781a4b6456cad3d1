// Predict mode: the reader types a cell's value before it is shown.

import { button, element, form } from "./dom.js";
import { tr } from "./words.js";

/**
 * @param {{ onReveal: () => void, onNext: () => void }} listeners
 */
export function createPredictor({ onReveal, onNext }) {
  /** @type {Quiz | undefined} */
  let quiz;
  /** @type {Map<Quiz, "missed" | "right" | "shown">} */
  const results = new Map();

  const guess = element("input", {
    type: "text",
    "aria-label": tr("Your prediction"),
    autocomplete: "off",
    autocapitalize: "off",
  });
  const submit = element("button", { type: "submit", class: "primary" });
  const giveUp = button(tr("Show me"), () => reveal("shown", tr("There it is.")));
  const verdict = element("span", { class: "verdict", role: "status" });
  const panel = form("predict", () => (isAsking() ? check() : onNext()), guess, submit, giveUp, verdict);

  function isAsking() {
    return quiz !== undefined && (results.get(quiz) ?? "missed") === "missed";
  }

  function check() {
    const typed = guess.value.toLowerCase().replace(/[\s,_]/g, "").replace(/^0+(?=\d)/, "");
    if (!quiz || typed === "") return;
    if (quiz.accepts.includes(typed)) return reveal(results.has(quiz) ? "shown" : "right", tr("✓ Right."));
    results.set(quiz, "missed");
    verdict.textContent = tr("✗ Not {guess}. Try again.", { guess: guess.value.trim() });
    guess.select();
  }

  /**
   * @param {"right" | "shown"} result
   * @param {string} remark
   */
  function reveal(result, remark) {
    if (quiz) results.set(quiz, result);
    guess.focus({ preventScroll: true });
    onReveal();
    const right = [...results.values()].filter((each) => each === "right").length;
    verdict.textContent = `${remark} ${tr("{right} of {asked} at the first try.", { right, asked: results.size })}`;
  }

  return {
    panel,
    isAsking,
    reset: () => results.clear(),
    focus: () => guess.focus({ preventScroll: true }),

    /** @param {Quiz | undefined} current The question of this step, if predict mode is on. */
    show(current) {
      if (current !== quiz) guess.value = "";
      quiz = current;
      panel.hidden = !quiz;
      giveUp.hidden = !isAsking();
      guess.readOnly = !isAsking();
      submit.textContent = isAsking() ? tr("Check") : tr("Next cell");
      verdict.textContent = "";
    },
  };
}
