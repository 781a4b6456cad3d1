// What the figures say about inputs that a reader brings. `xtask/player` tests the same over every kata.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { playersAreReady, unfold, visit } from "./support/browser.js";
import { serveWithEditor } from "./support/course.js";
import { paste, tile } from "./support/editor.js";
import { assertShowsAnswer, inputOf, lastStepOf, press, sentenceOf, stepOf, talliesOf } from "./support/player.js";
import { saying, tr } from "./support/words.js";

/** @typedef {import("playwright-core").Locator} Locator */

const server = await serveWithEditor();
after(server.stop);

/**
 * Tests the first player of a page, after `input` has been pasted into it.
 * @param {string} title
 * @param {string} name
 * @param {string} input With `/` between its lines.
 * @param {(player: Locator, page: import("playwright-core").Page) => Promise<void>} use
 */
function inputTest(title, name, input, use) {
  test(`${name}: ${title}`, () =>
    visit(server.address, name, async (page) => {
      await unfold(page);
      const player = page.locator(".player").first();
      await press(player, "Edit");
      await paste(player, input.replaceAll("/", "\n"));
      await use(player, page);
    }));
}

/**
 * @param {number} size
 * @param {(row: number, col: number) => number} value
 */
function square(size, value) {
  const places = [...Array(size).keys()];
  return places.map((row) => places.map((col) => value(row, col)).join(" ")).join("/");
}

/**
 * @param {Locator} player
 * @param {number} step
 */
async function sentenceAt(player, step) {
  await player.getByRole("slider").fill(String(step));
  return sentenceOf(player);
}

inputTest("the walk back goes through the reader's table", "knapsack/table.html", "4 7/6 13/4 8/3 6/5 12", async (player, page) => {
  await page.goto(`${server.address}knapsack/recover.html`);
  await playersAreReady(page);
  assert.equal(await inputOf(player), "4 7\n6 13\n4 8\n3 6\n5 12\n");
  await assertShowsAnswer(player);
  assert.match(await sentenceOf(player), saying("Pack items {items}", { items: "1, 2" }));
  for (const [step, entry] of ["best(4, 7) = 14", "best(3, 7) = 14", "best(2, 4) = 8", "best(1, 0) = 0"].entries()) {
    assert.ok((await sentenceAt(player, step + 1)).startsWith(entry));
    assert.equal(await player.locator(".live .scroller:visible .during > .read").count(), step + 1);
  }
});

for (const [name, walk, input, solution] of /** @type {const} */ ([
  ["triangle/table.html", "triangle/recover.html", "3/1/2 3/9 1 1", "[0, 0, 0]"],
  ["coin-change/memo.html", "coin-change/table.html", "2 11/3 5", "2 × 3 + 1 × 5"],
  ["common-subsequence/memo.html", "common-subsequence/table.html", "HORSE/ROSES", "SE"],
  ["edit-distance/memo.html", "edit-distance/table.html", "kitten/sitting", "3"],
  ["matrix-chain/memo.html", "matrix-chain/table.html", "3/5 3/3 2/2 6", "((M0 M1) M2)"],
])) {
  inputTest(`the input is walked back in ${walk}`, name, input, async (_, page) => {
    await page.goto(server.address + walk);
    await playersAreReady(page);
    await unfold(page);
    const player = page.locator('.player[data-mode="recover"]');
    assert.equal(await inputOf(player), `${input.replaceAll("/", "\n")}\n`);
    assert.ok((await sentenceOf(player)).includes(solution));
    await assertShowsAnswer(player);
  });
}

inputTest("Predict takes a dash or a word for an impossible cell", "coin-change/table.html", "1 7/5", async (player, page) => {
  await press(player, "Predict");
  for (const guess of ["0", "-", "—", tr("impossible")]) {
    await page.keyboard.insertText(guess);
    await page.keyboard.press("Enter");
    assert.match(await player.locator(".verdict").innerText(), /^✓/);
    await page.keyboard.press("Enter");
  }
  assert.equal(await stepOf(player), 5);
});

inputTest("Predict takes the reader's word for true", "jump-game/table.html", "2/1 1/1 0", async (player, page) => {
  await press(player, "Predict");
  await page.keyboard.insertText(tr("true, yes").split(",")[0] ?? "");
  await page.keyboard.press("Enter");
  assert.match(await player.locator(".verdict").innerText(), /^✓/);
});

inputTest("the pipe's own cells cannot be walls", "pipe-moving/table.html", `4/${square(4, () => 0)}`, async (player, page) => {
  assert.match(await sentenceOf(player), saying("It comes from the finished table"));
  for (const col of [0, 1]) {
    await tile(player, 0, col).click();
    await playersAreReady(page);
    assert.match(await player.getByRole("alert").innerText(), saying("the pipe starts on this cell, so it cannot be a wall"));
  }
});

for (const cities of [8, 13]) {
  const roads = `${cities}/${square(cities, (from, to) => (from === to ? 0 : 1 + ((from * to) % 7)))}`;
  inputTest(`${cities} cities are summarised`, "travelling-salesman/table.html", roads, async (player) => {
    assert.ok(await player.locator(".live .costs").isVisible());
    assert.deepEqual(await talliesOf(player), []);
    await assertShowsAnswer(player);
  });
}

const HUNDRED_COINS = `100 250/${Array.from({ length: 100 }, (_, at) => at + 1).join(" ")}`;
inputTest("the table of 100 coins is in sight", "coin-change/table.html", HUNDRED_COINS, async (player) => {
  const box = await player.locator(".live .scroller:visible").boundingBox();
  const entry = await player.locator(".live .scroller:visible .entry").first().boundingBox();
  assert.ok(box && entry && entry.x >= box.x && entry.x + entry.width <= box.x + box.width);
});

for (const [name, input] of /** @type {const} */ ([
  ["domino-tilings/table.html", "3 3"],
  ["self-avoiding/table.html", "2/.../..#/.#."],
])) {
  inputTest("the end says why the answer is 0", name, input, async (player) => {
    assert.equal(await player.locator(".live .answer").innerText(), "0");
    assert.match(await sentenceOf(player), saying("No past gets to the end."));
    assert.deepEqual(await talliesOf(player), [0, 0]);
  });
}

inputTest("a remainder is called one", "domino-tilings/table.html", "10 10", async (player) => {
  assert.match(await sentenceOf(player), /10⁹\+7.* 584,044,562/);
});

const SLOPE = `40 40/${square(40, (row, col) => 100 - row - col)}`;
inputTest("a count past 64 bits is exact", "downhill/table.html", SLOPE, async (player) => {
  await assertShowsAnswer(player);
  assert.doesNotMatch((await player.locator(".live").textContent()) ?? "", /MAX/);
});

inputTest("each cut has its sum, and the cheapest a tick", "matrix-chain/table.html", "3/5 3/3 2/2 6", async (player) => {
  const lines = (await sentenceAt(player, (await lastStepOf(player)) - 1)).split("\n");
  assert.match(lines[1] ?? "", /^[^✓]*0 \+ 36 \+ 90 = 126/);
  assert.match(lines[2] ?? "", /^✓.*30 \+ 0 \+ 60 = 90/);
});

inputTest("a repeat costs the calls that the tree shows", "grid-paths/naive.html", "3/.../.../...", async (player) => {
  const sentences = [];
  for (let step = 0; step < (await lastStepOf(player)); step += 1) sentences.push(await sentenceAt(player, step));
  const repeat = sentences.find((sentence) => sentence.includes("paths_to(0, 1)") && saying("all over again").test(sentence));
  assert.match(repeat ?? "", saying("so it takes {n} calls all over again", { n: 2 }));
});
