// A player's buttons, sentence and picture are on the screen together.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { openTab, unfold, visit } from "./support/browser.js";
import { PAGES_WITH_PLAYERS, serveWithEditor } from "./support/course.js";
import { board, paste } from "./support/editor.js";
import { buttonOf, press } from "./support/player.js";

const server = await serveWithEditor();
after(server.stop);
const phone = await openTab(server.address, { viewport: { width: 375, height: 667 } });
after(phone.close);

/**
 * Runs in the page: what is wrong with the player as it is now, or with each of its inputs and then its editor.
 * @param {Element} player
 * @param {boolean} triesAll
 */
async function faultsOf(player, triesAll) {
  /** @type {string[]} */
  const faults = [];
  const box = (/** @type {string} */ selector) => player.querySelector(selector)?.getBoundingClientRect() ?? new DOMRect();
  /** @param {Element | null} control */
  async function check(control) {
    if (control instanceof HTMLElement) control.click();
    for (let frame = 0; frame < 2; frame += 1) await new Promise(requestAnimationFrame);
    const fault = (/** @type {string} */ what) => faults.push(`${control?.textContent || "then"}: ${what}`);
    const [whole, stage] = [player.getBoundingClientRect(), box(".live .stage")];
    if (whole.height > innerHeight - 50) fault(`it is ${whole.height} px tall`);
    if (box(".console").bottom > whole.bottom) fault("the sentence sticks out");
    for (const part of player.querySelectorAll(".live :is(.stage > *, .scroller, .sentence, .drawer):not(.scroll-cue)")) {
      if (part.closest(".stage") && part.getBoundingClientRect().bottom > stage.bottom + 1) fault(`${part.className} sticks out`);
      const hides = part.scrollWidth > part.clientWidth + 4 || part.scrollHeight > part.clientHeight + 4;
      if (hides && !part.nextElementSibling?.matches(".scroll-cue:has(span:not([hidden]))")) fault(`${part.className} has no cue`);
    }
  }
  await check(null);
  if (!triesAll) return faults;
  for (const chip of player.querySelectorAll(".chips button:not([hidden])")) {
    await check(chip);
    await check(player.querySelector(".buttons button:last-child"));
  }
  await check(player.querySelector(".opener"));
  return faults;
}

for (const name of PAGES_WITH_PLAYERS) {
  test(`${name}: each player fits a phone, and what scrolls says so`, () =>
    phone.visit(name, async (page) => {
      await unfold(page);
      for (const player of await page.locator(".player").all()) assert.deepEqual(await player.evaluate(faultsOf, true), []);
    }));
}

for (const height of [667, 740]) {
  test(`a large board, a link and an error fit a phone of ${height} px`, () =>
    visit(
      server.address,
      "jump-count/memo.html",
      async (page) => {
        const player = page.locator(".player").first();
        await press(player, "Edit");
        const actions = [
          () => paste(player, board(2, 1)),
          () => paste(player, board(25, 1)),
          () => press(player, "Copy link"),
          () => paste(player, "3\n1 1 x"),
          () => press(player, "Edit"),
        ];
        for (const action of actions) {
          await action();
          assert.deepEqual(await player.evaluate(faultsOf, false), [], String(action));
        }
      },
      { viewport: { width: 375, height } },
    ));
}

test("the introduction's Play button is in a laptop's window from the start", () =>
  visit(
    server.address,
    "introduction.html",
    async (page) => {
      const play = await buttonOf(page.locator(".player"), "Play").boundingBox();
      assert.ok(play && play.y + play.height <= 800, `it is at ${play?.y}`);
    },
    { viewport: { width: 1280, height: 800 } },
  ));
