// Predict mode gives nothing away, and takes a right answer however it is typed.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { openTab, PHONE, unfold, visit } from "./support/browser.js";
import { BOOK, PAGES_WITH_PLAYERS, serveWithEditor } from "./support/course.js";
import { paste } from "./support/editor.js";
import { buttonOf, lastStepOf, press, sentenceOf, stepOf } from "./support/player.js";
import { needs } from "./support/setup.js";
import { saying } from "./support/words.js";

/** @typedef {import("playwright-core").Locator} Locator */

const server = await serveWithEditor();
after(server.stop);
const phone = await openTab(server.address, { viewport: { width: 375, height: 667 } });
after(phone.close);

/** @param {Locator} player */
const captionOf = (player) => player.locator(".key span").last().textContent();

/** @param {Locator} player */
async function assertQuestionIsInView(player) {
  const boxes = await player.locator(".live .say, .predict").evaluateAll((parts) =>
    parts.map((part) => part.getBoundingClientRect()).map(({ top, bottom }) => ({ top, below: innerHeight - bottom })),
  );
  assert.ok(boxes.every(({ top, below }) => top >= 0 && below >= -1), JSON.stringify(boxes));
}

const hasTable = (/** @type {string} */ name) => readFileSync(path.join(BOOK, name), "utf8").includes('data-mode="table"');

for (const name of PAGES_WITH_PLAYERS.filter(hasTable)) {
  test(`${name}: on a phone the question is in view, and neither pointing nor Edit answers it`, () =>
    phone.visit(name, async (page) => {
      await unfold(page);
      for (const player of await page.locator('.player[data-mode="table"]').all()) {
        await buttonOf(player, "Predict").evaluate((toggle) => toggle.scrollIntoView({ block: "end" }));
        await press(player, "Predict");
        await assertQuestionIsInView(player);
        await page.evaluate(() => scrollBy(0, -400));
        await page.keyboard.type("x\n");
        await assertQuestionIsInView(player);

        const question = await sentenceOf(player);
        const cell = player.locator(".live .fresh > .entry:visible");
        await cell.hover({ force: true });
        assert.equal(await captionOf(player), "");
        await press(player, "Edit");
        assert.deepEqual([await stepOf(player), await sentenceOf(player)], [1, question]);
        await press(player, "Edit");

        await press(player, "Show me");
        await assertQuestionIsInView(player);
        await cell.hover({ force: true });
        assert.notEqual(await captionOf(player), "");
      }
    }));
}

test("a tap on the question mark says nothing", needs("tap"), () =>
  visit(
    server.address,
    "jump-count/table.html",
    async (page) => {
      const player = page.locator(".player").first();
      await press(player, "Predict");
      await player.locator(".live .fresh > .entry:visible").tap();
      assert.equal(await captionOf(player), "");
    },
    PHONE,
  ));

/** @type {[string, string, string[]][]} A page, an input, and ways to type its last cell. */
const SPELLINGS = [
  ["dice-sums/table.html", "12", ["1936", "1,936", "1 936", "1_936", "１，９３６", "01936"]],
  ["jump-game/table.html", "2\n1 1\n1 0\n", ["TRUE", "Ｔｒｕｅ"]],
  ["coin-change/table.html", "1 3\n2\n", ["-", "－１", "−1"]],
];

for (const [name, input, spellings] of SPELLINGS) {
  test(`${name}: ${spellings.join(" and ")} are right`, () =>
    visit(server.address, name, async (page) => {
      await unfold(page);
      const player = page.locator(".player").first();
      await press(player, "Edit");
      await press(player, "Predict");
      for (const spelling of spellings) {
        await paste(player, input);
        await player.getByRole("slider").fill(String((await lastStepOf(player)) - 1));
        await player.locator(".predict input").fill(spelling);
        await press(player, "Check");
        assert.match(await player.getByRole("status").innerText(), saying("^✓ Right."), spelling);
      }
    }));
}
