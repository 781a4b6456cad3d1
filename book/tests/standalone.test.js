// Editing with no server: how the standalone book loads a kata's module, and what stops one.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { playersAreReady, unfold, visit } from "./support/browser.js";
import { serveWithEditor, STANDALONE_SITE } from "./support/course.js";
import { assertShowsAnswer, press } from "./support/player.js";
import { BACKEND, EDITION, FOLDER, needs } from "./support/setup.js";
import { serveStatically } from "./support/static-site.js";
import { saying } from "./support/words.js";

/** @typedef {import("playwright-core").Locator} Locator */
/** @typedef {import("playwright-core").Page} Page */

const HOST = await serveStatically(STANDALONE_SITE);
const FILES = `${pathToFileURL(STANDALONE_SITE)}/${FOLDER}`;
const BOARD = "3\n1 1 1\n1 1 1\n1 1 0\n";

/** @param {Page} page */
async function openEditor(page) {
  await unfold(page);
  const player = page.locator(".player").first();
  await press(player, "Edit");
  return player;
}

/**
 * @param {Locator} player
 * @param {string} text
 */
async function send(player, text) {
  // Typing a megabyte would take seconds.
  await player.locator("textarea").evaluate((field, value) => {
    Object.assign(field, { value }).dispatchEvent(new Event("input", { bubbles: true }));
  }, text);
  await press(player, "Draw it");
}

/**
 * @param {Locator} player
 * @param {string} text
 */
async function assertDraws(player, text) {
  await send(player, text);
  await playersAreReady(player.page());
  assert.equal(await player.locator(".fault").innerText(), "");
  await assertShowsAnswer(player);
}

/** @param {Locator} player */
async function faultOf(player) {
  await playersAreReady(player.page());
  return (await player.locator(".fault").innerText()).replaceAll("`", "");
}

/**
 * Gives a function that waits until the page has set a timer of `seconds`, and rings it early.
 * @param {Page} page
 */
async function takeOverTimers(page) {
  const timers = await page.evaluateHandle(() => {
    const { setTimeout: set, clearTimeout: clear } = window;
    /** @type {Map<number, { ring: () => void, delay: number }>} */
    const held = new Map();
    Object.assign(window, {
      setTimeout(/** @type {() => void} */ ring, delay = 0) {
        const id = Number(set(ring, delay));
        held.set(id, { ring, delay });
        return id;
      },
      clearTimeout(/** @type {number} */ id) {
        clear(id);
        held.delete(id);
      },
    });
    return held;
  });
  return (/** @type {number} */ seconds) =>
    page.waitForFunction(
      ({ held, delay }) => {
        const timer = [...held.values()].findLast((each) => each.delay === delay);
        timer?.ring();
        return timer !== undefined;
      },
      { held: timers, delay: seconds * 1000 },
    );
}

/**
 * Has the page's next worker run a module of one function in place of a kata's module.
 * @param {Page} page
 * @param {number[]} code The body of its `buffer`, which is called first.
 */
function spoilNextModule(page, code) {
  const section = (/** @type {number} */ id, /** @type {number[]} */ body) => [id, body.length, ...body];
  const bytes = [
    ...[0, 97, 115, 109, 1, 0, 0, 0],
    ...section(1, [1, 0x60, 0, 0]),
    ...section(3, [1, 0]),
    ...section(7, [1, 6, ...Buffer.from("buffer"), 0, 0]),
    ...section(10, [1, code.length + 2, 0, ...code, 0x0b]),
  ];
  return page.evaluate((module) => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function () {
      Worker.prototype.postMessage = postMessage;
      this.postMessage(new Uint8Array(module));
    };
  }, bytes);
}

const ENDLESS_LOOP = [0x03, 0x40, 0x0c, 0, 0x0b];
const TRAP = [0x00];

for (const [place, site] of Object.entries({ "a static host": HOST, "file://": FILES })) {
  test(`from ${place}, the first edit loads the kata's module, and later ones keep it`, () =>
    visit(site, "jump-count/table.html", async (page) => {
      const loaded = await page.evaluateHandle(() => {
        /** @type {string[]} */
        const names = [];
        new MutationObserver((changes) => {
          const added = changes.flatMap((change) => [...change.addedNodes]);
          for (const node of added) if (node instanceof HTMLScriptElement) names.push(node.src.replace(/.*\//, ""));
        }).observe(document.head, { childList: true });
        return names;
      });
      const player = await openEditor(page);
      await assertDraws(player, BOARD);
      await assertDraws(player, "2\n1 1\n1 0\n");
      assert.match(await player.locator(".live .say").innerText(), saying("The answer is {answer}."));
      assert.deepEqual(await loaded.jsonValue(), ["jump-count.js", ...(EDITION === "en" ? [] : [`jump-count.${EDITION}.js`])]);
    }));
}

test("reading a page and opening its editor load no module", () =>
  visit(HOST, "jump-count/table.html", async (page) => {
    /** @type {string[]} */
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    await page.reload();
    await playersAreReady(page);
    const player = await openEditor(page);
    assert.deepEqual(requests.filter((url) => url.includes("/modules/")), []);
    await assertDraws(player, BOARD);
    assert.ok(requests.some((url) => url.endsWith("/count-the-ways/modules/jump-count.js")));
  }));

test("a recursion that is deeper than a browser's stack is drawn all the same", () =>
  visit(HOST, "dice-sums/memo.html", async (page) => {
    const player = await openEditor(page);
    await assertDraws(player, "30000\n");
    assert.equal(await player.locator(".live .costs").count(), 0);
  }));

test("a hard input is stopped while the page goes on, and the next edit works", () =>
  visit(HOST, "self-avoiding/table.html", async (page) => {
    const [player, ring] = [await openEditor(page), await takeOverTimers(page)];
    // It takes about a second, and its time is up at once.
    await Promise.all([ring(20), send(player, "15\n")]);
    assert.match(await faultOf(player), saying("this input was stopped after", { seconds: 20, command: "cargo xtask solve self-avoiding FILE" }));
    await assertDraws(player, "3\n");
  }));

test("a module that never ends is stopped too", () =>
  visit(HOST, "jump-count/table.html", async (page) => {
    const [player, ring] = [await openEditor(page), await takeOverTimers(page)];
    await spoilNextModule(page, ENDLESS_LOOP);
    await send(player, BOARD);
    await ring(20);
    assert.match(await faultOf(player), saying("this input was stopped after"));
    await assertDraws(player, BOARD);
  }));

test("a trap gives a message, and the next edit works", () =>
  visit(HOST, "jump-count/table.html", async (page) => {
    const player = await openEditor(page);
    await spoilNextModule(page, TRAP);
    await send(player, BOARD);
    assert.match(await faultOf(player), saying("this browser could not draw this input"));
    await assertDraws(player, BOARD);
  }));

test("a module that does not arrive gives a message, and is asked for again", () => {
  const use = async (/** @type {Page} */ page) => {
    const player = await openEditor(page);
    await page.route("**/modules/jump-count.js", (route) => route.abort(), { times: 1 });
    await send(player, BOARD);
    assert.match(await faultOf(player), saying("the code that draws your input could not be loaded"));
    await assertDraws(player, BOARD);
  };
  return visit(HOST, "jump-count/table.html", use, { tolerate: /jump-count\.js/ });
});

const server = BACKEND === "server" ? await serveWithEditor() : null;
after(() => server?.stop());

test("an input of up to 1 MiB is drawn, and a longer one gets the limit and a command", () =>
  visit(server?.address ?? HOST, "downhill/table.html", async (page) => {
    const player = await openEditor(page);
    await send(player, `500 500\n${`${Array(500).fill(10000).join(" ")}\n`.repeat(500)}`);
    const values = { limit: "1 MiB", command: "cargo xtask solve downhill FILE" };
    assert.match(await faultOf(player), saying("this input is too long for a figure", values));
    await assertDraws(player, `1 2\n2 1${" ".repeat(2 ** 20 - 200)}`);
  }));

test("a server that has stopped answering gives a message, and the next edit works", needs("server"), () =>
  visit(server?.address ?? "", "jump-count/table.html", async (page) => {
    const [player, ring] = [await openEditor(page), await takeOverTimers(page)];
    await page.route("**/edit", () => {}, { times: 1 });
    await Promise.all([page.waitForRequest("**/edit"), send(player, BOARD)]);
    await ring(20);
    assert.match(await faultOf(player), saying("the server does not answer"));
    await assertDraws(player, BOARD);
  }));
