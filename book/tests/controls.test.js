// The player's controls and each mode's picture, on the four katas that the course exists for.

import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { assertAccessible, PHONE, visit } from "./support/browser.js";
import { BOOK, PLAIN_SITE } from "./support/course.js";
import { assertShowsAnswer, buttonOf, lastStepOf, press, sentenceOf, stepOf, talliesOf } from "./support/player.js";
import { needs } from "./support/setup.js";
import { serveStatically } from "./support/static-site.js";
import { saying, tr } from "./support/words.js";

/** @typedef {import("playwright-core").Locator} Locator */

const site = await serveStatically();
const plainSite = await serveStatically(PLAIN_SITE);

/**
 * Tests the first player of a page.
 * @param {string} title
 * @param {string} name
 * @param {(player: Locator, page: import("playwright-core").Page) => Promise<void>} use
 * @param {import("./support/browser.js").Options & { skip?: string | false }} [options]
 */
function playerTest(title, name, use, { skip, ...options } = {}) {
  test(title, { skip }, () => visit(site, name, (page) => use(page.locator(".player").first(), page), options));
}

playerTest("the keys step, and never turn the page", "jump-game/naive.html", async (player, page) => {
  const [address, last] = [page.url(), await lastStepOf(player)];
  await press(player, "Next step");
  /** @type {[string, number][]} */
  const keys = [["ArrowRight", 2], ["ArrowLeft", 1], ["End", last], ["ArrowRight", last], ["Home", 0], ["ArrowLeft", 0]];
  for (const [key, step] of keys) {
    await page.keyboard.press(key);
    assert.equal(await stepOf(player), step, key);
  }
  await player.locator(".live .say").click();
  await page.keyboard.press("ArrowRight");
  assert.equal(await stepOf(player), 1);
  assert.equal(page.url(), address);

  await page.locator("main h1").click();
  await page.keyboard.press("ArrowRight");
  await page.waitForURL("**/memo.html");
});

playerTest("it plays, pauses, and stops at the end", "jump-game/table.html", async (player, page) => {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await press(player, "Play");
  await page.clock.runFor(3000);
  await press(player, "Pause");
  const paused = await stepOf(player);
  assert.equal(paused, 3);
  await page.clock.runFor(3000);
  assert.equal(await stepOf(player), paused);

  await press(player, "Speed: {speed}×", { speed: 1 });
  await press(player, "Play");
  await page.clock.runFor(10_000);
  await assertShowsAnswer(player);
  await press(player, "Play");
  assert.equal(await stepOf(player), 0);
});

playerTest("stepping back undoes a step exactly", "jump-game/memo.html", async (player) => {
  const picture = () =>
    player.locator(".live .stage").evaluate((stage) =>
      [...stage.querySelectorAll("*")].map((part) => [...part.classList].sort().join(" ")),
    );
  await player.getByRole("slider").fill("20");
  const before = await picture();
  await press(player, "Next step");
  assert.notDeepEqual(await picture(), before);
  await press(player, "Previous step");
  assert.deepEqual(await picture(), before);
});

playerTest("naive: the tree grows, and pointing lights a call's twins", "jump-game/naive.html", async (player) => {
  const made = player.locator(".live .call:not(.before)");
  await player.getByRole("slider").fill("40");
  assert.equal(await made.count(), (await talliesOf(player))[0]);
  await press(player, "Last step");
  assert.equal(await made.count(), (await talliesOf(player))[0]);

  const call = player.locator(".live .call.twin").last();
  await call.locator("rect").hover();
  const label = await call.locator("text").first().textContent();
  const labels = await player.locator(".live .call > text:not(.value)").allTextContents();
  const twins = labels.filter((each) => each === label).length;
  assert.ok(twins > 1);
  assert.equal(await player.locator(".live .call.lit").count(), twins);
  assert.match(await player.locator(".key").innerText(), saying("called {n} times", { n: twins }));
});

playerTest("memo: the calls that are made and those cut off add up", "jump-game/memo.html", async (player) => {
  await press(player, "Last step");
  const [uncached, cached] = await talliesOf(player);
  assert.equal(await player.locator(".live .call").count(), uncached);
  assert.equal(await player.locator(".live .call:not(.cut)").count(), cached);
  assert.ok(await player.locator(".live .hit .stump:visible").count());
});

playerTest("table: a cell is asked for before it is shown", "jump-count/table.html", async (player, page) => {
  await press(player, "Next step");
  const value = /= (\d+):/.exec(await sentenceOf(player))?.[1] ?? "";
  await press(player, "First step");
  await press(player, "Predict");
  assert.match(await sentenceOf(player), saying("^What is {name}?$"));
  assert.equal(await player.locator(".live .veil:visible").count(), 1);
  assert.deepEqual(await player.locator(".live .written:visible").allTextContents(), ["?"]);
  await assertAccessible(page);

  await page.keyboard.type("<b>7\n");
  assert.equal(await player.getByRole("status").innerText(), tr("✗ Not {guess}. Try again.", { guess: "<b>7" }));
  await page.keyboard.type(`${value}\n`);
  const score = tr("{right} of {asked} at the first try.", { right: 0, asked: 1 });
  assert.equal(await player.getByRole("status").innerText(), `${tr("✓ Right.")} ${score}`);
  assert.equal(await player.locator(".live .veil:visible").count(), 0);
  assert.deepEqual(await player.locator(".live .written:visible").allTextContents(), [value]);
  await page.keyboard.press("Enter");
  assert.equal(await stepOf(player), 2);
  await press(player, "Show me");
  assert.match(await sentenceOf(player), / = \d+:/);
});

playerTest("table: pipes are drawn, and arrows cross between tables", "pipe-moving/table.html", async (player) => {
  await player.getByRole("slider").fill(String((await lastStepOf(player)) - 2));
  const parts = (/** @type {string} */ selector) => player.locator(`.live .scroller:visible .during > ${selector}`).count();
  assert.ok(await parts(".pipe"));
  assert.ok(await parts(".read"));
  assert.equal(await parts(".read"), await parts(".source"));
});

playerTest("frontier: two pasts merge, and a loop is refused", "self-avoiding/table.html", async (player) => {
  const spotlight = player.locator(".live .spotlight .during .card");
  const seen = new Set();
  for (let step = 0; step < (await lastStepOf(player)); step += 1) {
    await player.getByRole("slider").fill(String(step));
    const sentence = await sentenceOf(player);
    assert.equal(await player.locator(".live .cards .during .card").count(), (await talliesOf(player))[1]);
    if (saying("merge").test(sentence)) {
      const cards = await spotlight.evaluateAll((all) => all.map((card) => [card.getAttribute("data-state"), card.firstElementChild?.innerHTML]));
      assert.equal(new Set(cards.map(([state]) => state)).size, 1);
      assert.equal(new Set(cards.map(([, picture]) => picture)).size, 3);
      seen.add("merge");
    }
    if (saying("loop").test(sentence) && (await spotlight.locator(".ink-forbidden").count())) seen.add("loop");
  }
  assert.deepEqual([...seen].sort(), ["loop", "merge"]);
});

playerTest(
  "on a phone, a finger steps, scrubs and finds twins",
  "jump-game/naive.html",
  async (player) => {
    await buttonOf(player, "Next step").tap();
    assert.equal(await stepOf(player), 1);
    await player.getByRole("slider").tap();
    assert.ok(Math.abs((await stepOf(player)) - (await lastStepOf(player)) / 2) < 3);
    await player.locator(".live .call.twin.after rect").last().tap();
    assert.ok((await player.locator(".live .call.lit").count()) > 1);
  },
  { ...PHONE, ...needs("tap") },
);

playerTest("in print, the still takes the player's place", "jump-game/memo.html", async (player, page) => {
  const visible = () => Promise.all([".still", ".live"].map((part) => player.locator(part).isVisible()));
  assert.deepEqual(await visible(), [false, true]);
  await page.emulateMedia({ media: "print" });
  assert.deepEqual(await visible(), [true, false]);
}, needs("media"));

playerTest("nothing fades for a reader who asks for less motion", "jump-game/naive.html", async (player, page) => {
  const fade = () => player.locator(".live .call").first().evaluate((call) => getComputedStyle(call).transitionDuration);
  assert.notEqual(await fade(), "0s");
  await page.emulateMedia({ reducedMotion: "reduce" });
  assert.equal(await fade(), "0s");
}, needs("media"));

test("a plain book on a static host says how to get the editor", () =>
  visit(plainSite, "jump-game/naive.html", async (page) => {
    const player = page.locator(".player").first();
    await press(player, "Input");
    assert.match(await player.locator(".editor").innerText(), saying("run cargo xtask book"));
    assert.equal(await player.locator("textarea").isEditable(), false);
  }));

test("the book plays from a folder, with no server", () =>
  visit(pathToFileURL(`${BOOK}/`).href, "jump-game/memo.html", async (page) => {
    const player = page.locator(".player").first();
    await press(player, "Last step");
    await assertShowsAnswer(player);
  }));
