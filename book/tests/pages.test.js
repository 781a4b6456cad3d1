// What must hold on every page of the published book.

import assert from "node:assert/strict";
import { statSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { assertAccessible, DESKTOP, openTab, PHONE, unfold, visit } from "./support/browser.js";
import { BOOK, CHAPTERS } from "./support/course.js";
import { assertKoreanIsMarked, assertNothingIsCutOff } from "./support/layout.js";
import { needs } from "./support/setup.js";
import { serveStatically } from "./support/static-site.js";

const MOST_BYTES = 300_000;
const site = await serveStatically();

test("the book has pages", () => assert.ok(CHAPTERS.length > 0));

test("the whole book on one page loads, with stills for players and no formula that lacks a part", () =>
  visit(site, "print.html", async (page) => {
    assert.ok(await page.locator(".player .still:visible").count());
    assert.equal(await page.locator(".player .live").count(), 0);
    const ofTwo = ":is(mfrac, mroot, msub, msup, munder, mover):not(:has(> :nth-child(2):last-child))";
    const ofThree = ":is(msubsup, munderover):not(:has(> :nth-child(3):last-child))";
    assert.deepEqual(await page.evaluate((broken) => [...document.querySelectorAll(broken)].map((part) => part.outerHTML), `${ofTwo}, ${ofThree}`), []);
  }));

// Less motion, or the sidebar would still be sliding when it is checked.
const tab = await openTab(site, { ...PHONE, reducedMotion: "reduce" });

for (const name of CHAPTERS) {
  test(`${name} is small, loads cleanly, and fits a phone`, async (context) => {
    const { size } = statSync(path.join(BOOK, name));
    assert.ok(size < MOST_BYTES, `it has ${size} bytes`);
    await tab.page.setViewportSize(PHONE.viewport);
    await tab.page.emulateMedia({ colorScheme: "dark" });
    await tab.visit(name, async (page) => {
      await unfold(page);
      await assertNothingIsCutOff(page);
      await assertKoreanIsMarked(page);

      await context.test("it is accessible there in the dark, and on a desktop in the light", needs("media"), async () => {
        await assertAccessible(page, ["color-contrast", "scrollable-region-focusable"]);
        await moveToDesktop(page);
        await assertAccessible(page);
      });
    });
  });
}

/**
 * Makes the page what it is when it opens on a desktop, in much less time than loading it again.
 * @param {import("playwright-core").Page} page
 */
async function moveToDesktop(page) {
  await page.setViewportSize(DESKTOP.viewport);
  await page.emulateMedia({ colorScheme: "light" });
  await page.locator("#mdbook-sidebar-toggle").dispatchEvent("click");
  await page.waitForFunction(() => {
    const links = [...document.querySelectorAll("link")].filter((link) => link.rel === "stylesheet" && !link.disabled);
    return document.documentElement.matches(".light.sidebar-visible") && links.every((link) => link.sheet);
  });
}
