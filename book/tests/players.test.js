// What must hold for every player in the book, with every one of its inputs.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openTab, unfold } from "./support/browser.js";
import { PAGES_WITH_PLAYERS } from "./support/course.js";
import { assertShowsAnswer, lastStepOf, stepOf } from "./support/player.js";
import { needs } from "./support/setup.js";
import { serveStatically } from "./support/static-site.js";
import { tr } from "./support/words.js";

const site = await serveStatically();
const tab = await openTab(site, { reducedMotion: "reduce" });
const tabWithoutScript = await openTab(site, { javaScriptEnabled: false });

test("the book has players", () => assert.ok(PAGES_WITH_PLAYERS.length > 0));

for (const name of PAGES_WITH_PLAYERS) {
  test(`${name}: each player steps to the answer that solve gives`, () =>
    tab.visit(name, async (page) => {
      await unfold(page);
      for (const player of await page.locator(".player").all()) {
        const chips = await player.locator(".chips button:visible").all();
        for (const chip of chips.length > 0 ? chips : [undefined]) {
          await chip?.click();
          assert.equal(await stepOf(player), 0);
          const sentences = await player.evaluate(stepThrough, tr("Next step"));
          assert.equal(sentences.length, (await lastStepOf(player)) + 1);
          assert.ok(sentences.every((sentence) => /[\p{L}\d].*[.]$/u.test(sentence)), "each step has a sentence");
          await assertShowsAnswer(player);
        }
      }
    }));

  test(`${name}: without JavaScript, each player is a still with a sentence`, needs("noScript"), () =>
    tabWithoutScript.visit(name, async (page) => {
      for (const player of await page.locator(".player:not(details .player)").all()) {
        assert.ok(await player.locator(".still svg:visible").count());
        assert.match(await player.locator(".still .say").innerText(), /[\p{L}\d]/u);
        assert.equal(await player.getByRole("button").count(), 0);
      }
    }));
}

/**
 * Runs in the page: presses "Next step" until the end, and gives the sentence of every step.
 * @param {Element} player
 * @param {string} label That button's name.
 */
function stepThrough(player, label) {
  const next = /** @type {HTMLElement} */ (player.querySelector(`[aria-label="${label}"]`));
  const sentence = () => player.querySelector(".live .say")?.textContent ?? "";
  const sentences = [sentence()];
  while (next.getAttribute("aria-disabled") === "false") {
    next.click();
    sentences.push(sentence());
  }
  return sentences;
}
