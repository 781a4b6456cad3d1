// The editor, as a reader uses it.

import { playersAreReady } from "./browser.js";
import { press } from "./player.js";
import { saying } from "./words.js";

/** @typedef {import("playwright-core").Locator} Locator */

/**
 * @param {Locator} player
 * @param {string} text
 */
export async function paste(player, text) {
  await player.locator("textarea").fill(text);
  await pressAndWait(player, "Draw it");
}

/**
 * @param {Locator} player
 * @param {string} name
 */
export async function pressAndWait(player, name) {
  await press(player, name);
  await playersAreReady(player.page());
}

/**
 * @param {Locator} player
 * @param {number} row
 * @param {number} col
 */
export function tile(player, row, col) {
  return player.getByRole("button", { name: saying("^Row {row}, column {col}:", { row, col }) });
}

/**
 * Types `value` into the first tile.
 * @param {Locator} player
 * @param {number} value
 */
export async function changeTile(player, value) {
  await tile(player, 0, 0).click();
  await player.page().keyboard.type(`${value}\n`);
  await playersAreReady(player.page());
}

/**
 * A square board with `value` everywhere.
 * @param {number} size
 * @param {number} value
 */
export function board(size, value) {
  return `${size}\n${`${Array(size).fill(value).join(" ")}\n`.repeat(size)}`;
}

/** @param {import("playwright-core").Page} page */
export async function reload(page) {
  await page.reload();
  await playersAreReady(page);
}
