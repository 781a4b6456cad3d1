// The language switch, from this run's edition to another.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { DESKTOP, PHONE, playersAreReady, visit } from "./support/browser.js";
import { BOOK, CHAPTERS, serveWithEditor, SITE } from "./support/course.js";
import { inputOf, press } from "./support/player.js";
import { EDITION, FOLDER, needs } from "./support/setup.js";
import { serveStatically } from "./support/static-site.js";

/** @typedef {import("playwright-core").Page} Page */

const [OTHER, OTHER_FOLDER] = EDITION === "en" ? ["ko", "ko/"] : ["en", ""];
const PAGE = "jump-game/memo.html";

/** @param {string} edition The address of this run's edition. */
const topOf = (edition) => edition.slice(0, edition.length - FOLDER.length);
const hosted = topOf(await serveStatically());
const server = await serveWithEditor();
after(server.stop);

/**
 * Clicks where the link is, since Playwright would scroll to it first.
 * @param {Page} page
 */
async function change(page) {
  const box = await page.locator(`a.edition[hreflang=${OTHER}]`).boundingBox();
  assert.ok(box && box.y >= -1 && box.x + box.width <= (page.viewportSize()?.width ?? 0), "the switch is in view");
  await Promise.all([page.waitForEvent("load"), page.mouse.click(box.x + box.width / 2, box.y + box.height / 2)]);
  assert.equal(await page.locator("html").getAttribute("lang"), OTHER);
}

test("every page has a twin with the same anchors", () => {
  const anchors = (/** @type {string} */ file) => readFileSync(file, "utf8").match(/(?<=<h\d id=")[^"]*/g);
  for (const page of CHAPTERS) {
    assert.deepEqual(anchors(path.join(SITE, OTHER_FOLDER, page)), anchors(path.join(BOOK, page)), page);
  }
});

for (const [where, top, options] of /** @type {const} */ ([
  ["under a sub-path", hosted, DESKTOP],
  ["on a phone", hosted, PHONE],
  ["from a file", `${pathToFileURL(SITE).href}/`, DESKTOP],
])) {
  test(`the switch keeps the paragraph that is being read, ${where}`, () =>
    visit(top, FOLDER + PAGE, async (page) => {
      const paragraph = page.locator("main > h2 ~ h2 + * ~ p").first();
      const section = await paragraph.locator("xpath=preceding-sibling::h2[1]").getAttribute("id");
      // A narrow window shows the menu bar only on the way up, and scrolls within one frame count as one.
      await paragraph.evaluate(async (element) => {
        for (const top of [-245, -145, -45, 55]) {
          scrollBy(0, element.getBoundingClientRect().top - top);
          for (let frame = 0; frame < 2; frame += 1) await new Promise(requestAnimationFrame);
        }
      });
      await change(page);
      assert.equal(page.url(), `${top}${OTHER_FOLDER}${PAGE}#${section}`);
      await playersAreReady(page);
      const box = await paragraph.boundingBox();
      assert.ok(box && Math.abs(box.y - 55) < 20, `the paragraph is at ${box?.y}`);
    }, options));
}

test("the switch works without JavaScript", needs("noScript"), () =>
  visit(hosted, FOLDER + PAGE, async (page) => {
    await change(page);
    assert.equal(page.url(), hosted + OTHER_FOLDER + PAGE);
  }, { javaScriptEnabled: false }));

test("an input of one's own is there in the other edition", () =>
  visit(topOf(server.address), FOLDER + PAGE, async (page) => {
    const player = page.locator(".player").first();
    await press(player, "Edit");
    await player.locator("textarea").fill("2\n7 1\n1 0\n");
    await press(player, "Draw it");
    await playersAreReady(page);
    await page.evaluate(() => scrollTo(0, 0));
    await page.waitForFunction(() => document.getElementById("mdbook-menu-bar")?.getBoundingClientRect().top === 0);
    await change(page);
    await playersAreReady(page);
    assert.match(await inputOf(player), /7 1\n1 0/);
  }));

test("the Korean edition says how it was made, and breaks its lines between words", () =>
  visit(hosted, `ko/${PAGE}`, async (page) => {
    assert.match(await page.locator(".edition-notice").innerText(), /모델이 번역.*원어민/);
    const breaks = await page.locator("main p").first().evaluate((element) => getComputedStyle(element).wordBreak);
    assert.equal(breaks, "keep-all");
  }));

test("a Korean particle stays on the line of the code, the formula or the bracket before it", () =>
  visit(hosted, "ko/pipe-moving/table.html", async (page) => {
    const { met, apart } = await page.locator("main").evaluate((main) => {
      // Every line breaks wherever it may.
      main.style.cssText = "width: 1px; overflow-wrap: normal";
      const [met, apart] = [new Set(), /** @type {string[]} */ ([])];
      for (const paragraph of main.querySelectorAll(":scope > p")) {
        const texts = document.createTreeWalker(paragraph, NodeFilter.SHOW_TEXT);
        while (texts.nextNode()) {
          const text = /** @type {Text} */ (texts.currentNode);
          for (const { index, 0: particle } of text.data.matchAll(/(?<=^|\))[가-힣]+/g)) {
            const kind = index > 0 ? ")" : text.previousSibling?.nodeName.toLowerCase();
            if (kind !== ")" && kind !== "code" && kind !== "math") continue;
            const range = new Range();
            range.setStart(text, index);
            range.setEnd(text, index + 1);
            met.add(kind);
            if (range.getBoundingClientRect().left <= paragraph.getBoundingClientRect().left + 1) apart.push(kind + particle);
          }
        }
      }
      return { met: [...met].sort(), apart };
    });
    assert.deepEqual(met, [")", "code", "math"]);
    assert.deepEqual(apart, []);
  }));
