// The book's frame, with no mouse.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, visit } from "./support/browser.js";
import { serveStatically } from "./support/static-site.js";
import { tr } from "./support/words.js";

/** @typedef {import("playwright-core").Page} Page */

const site = await serveStatically();

/**
 * The name of what has the focus after these keys.
 * @param {Page} page
 * @param {string[]} keys
 */
async function focusAfter(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
  return page.evaluate(() => document.activeElement?.ariaLabel ?? document.activeElement?.textContent);
}

for (const name of ["index.html", "self-avoiding/memo.html"]) {
  test(`${name} begins with the skip links, and three presses reach its first Play`, () =>
    visit(site, name, async (page) => {
      const link = page.locator(".skip").first();
      assert.ok(await link.evaluate((element) => element.getBoundingClientRect().bottom <= 0));
      assert.equal(await focusAfter(page, "Tab"), tr("Skip to the text"));
      assert.ok(await link.evaluate((element) => element.getBoundingClientRect().top >= 0));
      assert.equal(await focusAfter(page, "Tab"), tr("Skip to the first player"));
      assert.equal(await focusAfter(page, "Enter"), tr("Play"));
      assert.equal(await focusAfter(page, "Enter"), tr("Pause"));
    }));
}

test("the first skip link leads into the text, and a page with no player has no second", () =>
  visit(site, "glossary.html", async (page) => {
    assert.equal(await page.locator(".skip:visible").count(), 1);
    assert.equal(await focusAfter(page, "Tab", "Enter", "Tab"), await page.locator("main h1").textContent());
  }));

test("Enter and Space fold a chapter in the sidebar, whose toggle has a name and a state", () =>
  visit(site, "index.html", async (page) => {
    const toggle = page.locator("#mdbook-sidebar").getByRole("button", { name: "knapsack" });
    const inside = page.locator('#mdbook-sidebar a[href$="knapsack/memo.html"]');
    const state = async () => [await toggle.getAttribute("aria-expanded"), await inside.isVisible()];
    assert.deepEqual(await state(), ["false", false]);
    await toggle.press("Enter");
    assert.deepEqual(await state(), ["true", true]);
    await toggle.press("Space");
    assert.deepEqual(await state(), ["false", false]);
    assert.equal(await page.evaluate(() => scrollY), 0);
  }));

test("on a phone, Tab reaches the sidebar's button, and Enter and Space work it", () =>
  visit(site, "glossary.html", async (page) => {
    const button = page.getByRole("button", { name: tr("Toggle Table of Contents") });
    assert.equal(await focusAfter(page, "Tab", "Tab"), tr("Toggle Table of Contents"));
    await page.keyboard.press("Enter");
    assert.equal(await button.getAttribute("aria-expanded"), "true");
    assert.ok(await page.locator("#mdbook-sidebar").isVisible());
    await page.keyboard.press("Space");
    assert.equal(await button.getAttribute("aria-expanded"), "false");
  }, PHONE));
