// A player, as a reader uses it.

import assert from "node:assert/strict";
import { solve } from "./course.js";
import { tr } from "./words.js";

/** @typedef {import("playwright-core").Locator} Locator */

/** @type {Record<string, string | undefined>} How `solve` prints the answers that are words. */
const PRINTED = { true: "1", false: "0", [tr("impossible")]: "-1" };

/**
 * @param {Locator} player
 * @param {string} name In English.
 * @param {import("./words.js").Values} [values]
 */
export function buttonOf(player, name, values) {
  return player.getByRole("button", { name: tr(name, values), exact: true });
}

/** @type {(...button: Parameters<typeof buttonOf>) => Promise<void>} */
export const press = (...button) => buttonOf(...button).click();

/** @param {Locator} player */
export async function stepOf(player) {
  return Number(await player.getByRole("slider").inputValue());
}

/** @param {Locator} player */
export async function lastStepOf(player) {
  return Number(await player.getByRole("slider").getAttribute("max"));
}

/** @param {Locator} player */
export function sentenceOf(player) {
  return player.locator(".live .say").innerText();
}

/** @param {Locator} player */
export function inputOf(player) {
  return player.locator("textarea").inputValue();
}

/**
 * The two running counts.
 * @param {Locator} player
 */
export async function talliesOf(player) {
  const counts = await player.locator(".live .tally b").allInnerTexts();
  return counts.map((count) => Number(count.replaceAll(",", "")));
}

/**
 * Fails unless the player is showing the answer that `solve` gives for its input.
 * @param {Locator} player
 * @param {number} problem Which one of a batch.
 */
export async function assertShowsAnswer(player, problem = 0) {
  const shown = await player.locator(".live .answer").innerText();
  const kata = (await player.getAttribute("data-kata")) ?? "";
  assert.equal(PRINTED[shown] ?? shown.replaceAll(",", ""), solve(kata, await inputOf(player))[problem]);
}
