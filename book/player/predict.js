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
  const panel = form("predict", onSubmit, guess, submit, giveUp, verdict);

  function onSubmit() {
    if (isAsking()) check();
    else onNext();
    focus();
  }

  /** Brings the question onto the screen, with as much of the player as fits. */
  function focus() {
    for (const part of [panel.closest(".player"), panel.parentElement]) part?.scrollIntoView({ block: "nearest" });
    // A phone scrolls once more for this, if its keyboard would cover the field.
    guess.focus();
  }

  function isAsking() {
    return quiz !== undefined && (results.get(quiz) ?? "missed") === "missed";
  }

  function check() {
    const typed = plainSpelling(guess.value);
    if (!quiz || typed === "") return;
    if (quiz.accepts.map(plainSpelling).includes(typed)) return reveal(results.has(quiz) ? "shown" : "right", tr("✓ Right."));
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
    onReveal();
    const right = [...results.values()].filter((each) => each === "right").length;
    verdict.textContent = `${remark} ${tr("{right} of {asked} at the first try.", { right, asked: results.size })}`;
    focus();
  }

  return {
    panel,
    isAsking,
    reset: () => results.clear(),
    focus,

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

/**
 * `text` without what does not change a value: case, full-width forms, separators and leading zeros.
 * @param {string} text
 */
function plainSpelling(text) {
  const plain = text.normalize("NFKC").toLowerCase().replace(/[\s,_'’]/g, "").replace(/[−–—]/g, "-");
  return plain.replace(/^\+/, "").replace(/^0+(?=[\d.])/, "");
}
