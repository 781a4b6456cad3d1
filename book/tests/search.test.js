// The book's search, as a reader types into it.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { assertAccessible, openTab, visit } from "./support/browser.js";
import { BOOK } from "./support/course.js";
import { EDITION } from "./support/setup.js";
import { serveStatically } from "./support/static-site.js";
import { tr } from "./support/words.js";

/** @typedef {import("playwright-core").Page} Page */

const BOX = "#mdbook-searchbar";
const RESULTS = "#mdbook-searchresults";
const site = await serveStatically();
const tab = await openTab(site);

/** @param {Page} page */
async function openSearch(page) {
  await page.locator("#mdbook-search-toggle").click();
  await page.locator("#mdbook-searchbar-outer:not(.searching)").waitFor();
}

/**
 * The addresses that each query finds, from the top of the edition. No key is sent, as with a paste.
 * @param {Page} page
 * @param {string[]} queries
 */
function find(page, queries) {
  return page.locator(BOX).evaluate(async (/** @type {HTMLInputElement} */ box, { queries, results }) => {
    const found = [];
    for (const query of queries) {
      box.value = query;
      box.dispatchEvent(new Event("input"));
      await Promise.resolve();
      const links = [...document.querySelectorAll(`${results} a`)];
      found.push(links.map((link) => link.getAttribute("href")?.replace(/\?[^#]*/, "") ?? ""));
      // A browser limits how often a page may change its address, which mdBook does for each query.
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
    return found;
  }, { queries, results: RESULTS });
}

/** @param {(page: Page) => Promise<void>} use */
function searching(use) {
  return tab.visit("glossary.html", async (page) => {
    await openSearch(page);
    await use(page);
  });
}

/** @param {[query: string, starts: string[]][]} cases */
function assertFirst(cases) {
  return searching(async (page) => {
    const found = await find(page, cases.map(([query]) => query));
    const misses = cases.flatMap(([query, starts], index) => {
      const first = found[index]?.[0];
      return starts.some((start) => first?.startsWith(start)) ? [] : `${query}: ${first}`;
    });
    assert.deepEqual(misses, []);
  });
}

test("what a learner types puts a fitting page first", () => {
  const lines = readFileSync(new URL("fixtures/queries.txt", import.meta.url), "utf8").matchAll(/^([^#\n]+) = (.+)$/gm);
  return assertFirst([...lines].map(([, query = "", starts = ""]) => [query, starts.split(" ")]));
});

test("every judge's number and title, and every short name, puts its kata first", () => {
  const katas = new URL("../../katas/", import.meta.url);
  const fileOf = (/** @type {string} */ kata) => new URL(`${kata}/originals.json`, katas);
  return assertFirst(readdirSync(katas).filter((kata) => existsSync(fileOf(kata))).flatMap((kata) => {
    /** @type {{ aliases?: string[], problems?: { id: string, title: string }[] }} */
    const { aliases = [], problems = [] } = JSON.parse(readFileSync(fileOf(kata), "utf8"));
    const names = [kata, ...aliases, ...problems.flatMap(({ id, title }) => [id.replace(/^\w+-/, ""), title])];
    return names.map((name) => /** @type {[string, string[]]} */ ([name, [`${kata}/`]]));
  }));
});

test("a particle, a space or another spelling changes nothing", () =>
  searching(async (page) => {
    for (const queries of [
      ["memoization", "Memoisation"],
      ["메모이제이션", "메모이제이션을", "메모이제이션".normalize("NFD")],
      ["오버플로우", "오버플로", "오버플로가"],
      ["브루트 포스", "브루트포스"],
      ["슬라이딩 윈도우", "슬라이딩 윈도"],
      ["시간 초과", "시간초과"],
      ["동적 계획법", "다이나믹"],
    ]) {
      const [first = [], ...others] = await find(page, queries);
      assert.ok(first.length > 0, queries[0]);
      for (const other of others) assert.deepEqual(other, first, queries.join());
    }
  }));

test("a query is only text", () =>
  searching(async (page) => {
    await find(page, ["(", "\\", "[a-", "a ".repeat(500), "<img src=x onerror=alert(1)>", "zzzzqq"]);
    const advice = tr("Nothing was found. Try another word, or a problem's number.");
    assert.equal(await page.locator("#mdbook-searchresults-header").textContent(), advice);
  }));

test("Enter belongs to the input method while it composes a syllable", () =>
  searching(async (page) => {
    await find(page, ["파이프"]);
    await page.locator(BOX).evaluate((box) => box.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", isComposing: true, bubbles: true })));
    assert.equal(await page.locator(`${RESULTS} .focus`).count(), 0);
    await assertAccessible(page);
    await page.locator(BOX).press("Enter");
    await page.waitForURL(/pipe-moving\/index\.html/);
  }));

test("from a folder, the index loads when search opens, and the teaser and the page mark the word", () =>
  visit(`${pathToFileURL(BOOK).href.replace(/\/$/, "")}/`, "knapsack/index.html", async (page) => {
    const [query, word] = EDITION === "ko" ? ["점화식에서", /^점화식/] : ["삼각형을", /^삼각형/];
    assert.equal(await page.locator('script[src*="searchindex"]').count(), 0);
    await openSearch(page);
    await page.keyboard.insertText(query);
    const first = page.locator(`${RESULTS} li`).first();
    assert.match(await first.locator(".teaser em").first().innerText(), word);
    await first.locator("a").click();
    assert.match((await page.locator("main mark").first().textContent()) ?? "", word);
  }));
