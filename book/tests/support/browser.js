// The browser, with every page watched for errors and for requests that leave the site.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { after } from "node:test";
import { launch } from "./launch.js";
import { BROWSER, FOLDER } from "./setup.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("playwright-core").BrowserContextOptions} Options */

export const DESKTOP = { viewport: { width: 1280, height: 900 } };
export const PHONE = { viewport: { width: 375, height: 740 }, hasTouch: true };

/** Firefox may say this of a formula that is still arriving. `pages.test.js` counts the children of the finished ones. */
const HALF_A_FORMULA = /^Incorrect number of children for <m/;
const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

const browser = await launch();
after(() => browser.close());

/**
 * Opens a page in a fresh profile for `use`, and fails if anything went wrong on it meanwhile.
 * @param {string} site The address of the edition's top folder.
 * @param {string} page
 * @param {(page: Page) => Promise<void>} use
 * @param {Options & { tolerate?: RegExp }} [options]
 */
export async function visit(site, page, use, options) {
  const tab = await openTab(site, options);
  try {
    await tab.visit(page, use);
  } finally {
    await tab.close();
  }
}

/**
 * A tab in a fresh profile. A test of every page keeps one, which halves the time that each takes to load.
 * @param {string} site
 * @param {Options & { tolerate?: RegExp }} options
 */
export async function openTab(site, { tolerate, ...options } = {}) {
  const context = await browser.newContext({ ...DESKTOP, locale: "en-US", ...options });
  // On a busy machine, Firefox takes over half a minute to lay out the whole book for printing.
  context.setDefaultNavigationTimeout(120_000);
  /** @type {string[]} */
  let faults = [];
  const allEditions = site.replace(new RegExp(`${FOLDER}$`), "");
  context.on("request", (request) => {
    // A blob, such as a worker's code, comes from the page itself.
    const stays = [allEditions, "blob:"].some((start) => request.url().startsWith(start));
    if (!stays) faults.push(`a request left the site: ${request.url()}`);
  });
  context.on("response", (response) => {
    // Chromium says so on its console.
    if (BROWSER === "firefox" && response.status() >= 400) faults.push(`status of ${response.status()} (${response.url()})`);
  });
  const page = await context.newPage();
  page.on("pageerror", (error) => {
    if (!HALF_A_FORMULA.test(error.message)) faults.push(`uncaught: ${error.message}`);
  });
  page.on("console", (message) => {
    if (message.type() === "error") faults.push(`console: ${message.text()} (${message.location().url})`);
  });

  return {
    page,
    close: () => context.close(),

    /**
     * @param {string} name
     * @param {(page: Page) => Promise<void>} use
     */
    async visit(name, use) {
      faults = [];
      const response = await page.goto(site + name);
      // Firefox gives no response for a file, and throws if it is missing.
      assert.ok(response?.ok() ?? site.startsWith("file:"), `there is no ${name}`);
      if (options.javaScriptEnabled !== false && name !== "print.html") await playersAreReady(page);
      await use(page);
      assert.deepEqual(faults.filter((fault) => !tolerate?.test(fault)), []);
    },
  };
}

/** @param {Page} page */
export async function playersAreReady(page) {
  await page.waitForFunction(() => !document.querySelector(".player:not(.ready), .player[aria-busy]"));
}

/**
 * Opens every `<details>`, so that what is folded away is tested too.
 * @param {Page} page
 */
export async function unfold(page) {
  await page.evaluate(() => document.querySelectorAll("details").forEach((details) => (details.open = true)));
}

/**
 * Fails on whatever axe-core calls serious or critical.
 * @param {Page} page
 * @param {string[]} [rules] Only these, if given.
 */
export async function assertAccessible(page, rules) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(`${AXE}; undefined`);
  const serious = await page.evaluate(async (runOnly) => {
    const { axe } = /** @type {{ axe: typeof import("axe-core") }} */ (/** @type {unknown} */ (window));
    const { violations } = await axe.run(document, { resultTypes: ["violations"], ...(runOnly && { runOnly }) });
    return violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .map(({ id, nodes }) => `${id}: ${nodes[0]?.html.slice(0, 200)}`);
  }, rules);
  assert.deepEqual(serious, []);
}
