// The book at 375 px. `pages.test.js` also checks on every page that nothing is cut off.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, unfold, visit } from "./support/browser.js";
import { assertKoreanIsMarked, assertNothingIsCutOff } from "./support/layout.js";
import { serveStatically } from "./support/static-site.js";

/** @typedef {import("playwright-core").Locator} Locator */

const site = await serveStatically();

/** @param {Locator} block */
const hiddenWidth = (block) => block.evaluate((element) => element.scrollWidth - element.clientWidth);

/** @param {Locator} formula */
const linesOf = (formula) =>
  formula.evaluate((element) => {
    const lefts = [...element.children].map((piece) => piece.getBoundingClientRect().left);
    return 1 + lefts.filter((left, index) => left < (lefts[index - 1] ?? 0) + 1).length;
  });

test("jump-game's recurrence wraps only where it must, and its growth table shows the times", () =>
  visit(site, "jump-game/naive.html", async (page) => {
    await unfold(page);
    const recurrence = page.locator(".formula").first();
    assert.equal(await linesOf(recurrence), 1);
    await page.setViewportSize(PHONE.viewport);
    await page.reload();
    await unfold(page);
    await assertNothingIsCutOff(page);
    assert.equal(await linesOf(recurrence), 2);
    assert.equal(await hiddenWidth(page.locator(".table-wrapper", { has: page.locator("th code") }).last()), 0);
  }));

for (const theme of ["light", "navy"]) {
  test(`in the ${theme} theme, a block shows a cue at each side that has more, and only there`, () =>
    visit(site, "glossary.html", async (page) => {
      await page.locator(`#mdbook-theme-${theme}`).dispatchEvent("click");
      // Blank blocks, so that the cue is all that there is to see.
      const blank = '<span style="display: block; height: 80px"></span>';
      await page.locator("main").evaluate((main, html) => (main.innerHTML = html),
        `<pre><code class="block">${blank}</code></pre><div class="block table-wrapper">${blank}</div>`);
      for (const block of await page.locator(".block").all()) {
        const box = await block.boundingBox();
        assert.ok(box);
        const strip = (/** @type {number} */ x) => page.screenshot({ clip: { x, y: box.y + 20, width: 12, height: 40 } });
        const sides = async () => [await strip(box.x + 2), await strip(box.x + box.width - 14)];
        const plain = await sides();
        const cues = async () => (await sides()).map((side, index) => !plain[index]?.equals(side));
        await block.locator("span").evaluate((content) => (content.style.width = "900px"));
        assert.deepEqual(await cues(), [false, true]);
        await block.evaluate((element) => (element.scrollLeft = 900));
        assert.deepEqual(await cues(), [true, false]);
      }
    }, PHONE));
}

test("short code and a number with its unit stay on one line, however narrow the page", () =>
  visit(site, "dice-sums/naive.html", async (page) => {
    const lines = await page.locator("main").evaluate((main) => {
      main.style.width = "1px";
      const short = [...main.querySelectorAll("p > code")].filter((code) => code.textContent === "ways(2)");
      return short.map((code) => new Set([...code.getClientRects()].map(({ top }) => top)).size);
    });
    assert.deepEqual(lines, [1]);
    assert.doesNotMatch(await page.locator("main table").first().innerText(), /\d (ns|µs|ms)/);
  }, PHONE));

test("each letter of Hangul in a block takes two columns", () =>
  visit(site, "tree-colourings/table.html", async (page) => {
    await unfold(page);
    const drifting = await page.locator("main").evaluate(async (main) => {
      await document.fonts.ready;
      return [...main.querySelectorAll("pre > code")].flatMap((block) => {
        const runs = block.textContent?.match(/\p{Script=Hangul}+/gu) ?? [];
        const widths = [...block.querySelectorAll(".wide")].map((run) => run.getBoundingClientRect().width);
        const ruler = block.appendChild(document.createElement("span"));
        ruler.style.cssText = "display: inline-block; width: 2ch";
        const letter = ruler.getBoundingClientRect().width;
        return runs.filter((run, at) => Math.abs((widths[at] ?? 0) - run.length * letter) > 0.5);
      });
    });
    assert.deepEqual(drifting, []);
  }));

test("a quotation opens and closes, whatever follows it", () =>
  visit(site, "jump-game/naive.html", async (page) => {
    const text = await page.locator("main").innerText();
    assert.equal(text.split("“").length, text.split("”").length);
  }));

test("the sweep's checks notice what they look for", () =>
  visit(site, "glossary.html", async (page) => {
    const show = (/** @type {string} */ html) => page.locator("main").evaluate((main, inner) => (main.innerHTML = inner), html);
    const wide = '<span style="display: block; flex: none; width: 900px">wide</span>';
    for (const html of [wide, `<div style="overflow: auto">${wide}</div>`, `<span class="formula">${wide}</span>`]) {
      await show(html);
      await assert.rejects(assertNothingIsCutOff(page), /too wide/);
    }
    await show('<p lang="en">Baekjoon 1890, 점프</p>');
    await assert.rejects(assertKoreanIsMarked(page), /점프/);
  }, PHONE));
