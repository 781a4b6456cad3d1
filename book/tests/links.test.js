// An input that is shared as a link.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { assertAccessible, playersAreReady, visit } from "./support/browser.js";
import { PLAIN_SITE, serveWithEditor } from "./support/course.js";
import { board, changeTile, paste, pressAndWait, reload } from "./support/editor.js";
import { assertShowsAnswer, buttonOf, inputOf, press } from "./support/player.js";
import { serveStatically } from "./support/static-site.js";
import { inputName, saying } from "./support/words.js";

/** @typedef {import("playwright-core").Locator} Locator */
/** @typedef {import("playwright-core").Page} Page */

const PAGE = "jump-count/table.html";
const server = await serveWithEditor();
after(server.stop);
const plainSite = await serveStatically(PLAIN_SITE);

/** @param {string} input */
const linkWith = (input) => `${PAGE}#${new URLSearchParams({ figure: "1", input })}`;
/** @param {Page} page */
const firstPlayer = (page) => page.locator(".player").first();
/** @param {Page} page */
const storedInputs = (page) => page.evaluate(() => ["input", "earlier"].map((key) => localStorage.getItem(`count-the-ways:${key}:jump-count`)));

/**
 * The link that the player gives, within `site`.
 * @param {Locator} player
 * @param {string} site
 */
async function share(player, site) {
  await press(player, "Copy link");
  return (await player.locator(".link input").inputValue()).slice(site.length);
}

test("a link opens its figure and input for another reader, and in the other language", async () => {
  let link = "";
  await visit(server.address, PAGE, async (page) => {
    const player = page.locator(".player").nth(1);
    await press(player, "Edit");
    await paste(player, board(3, 1));
    link = await share(player, server.address);
    await assertAccessible(page);
  });
  await visit(server.address, link.replace("#", "?highlight=table#"), async (page) => {
    const player = page.locator(".player").nth(1);
    assert.equal(await inputOf(player), board(3, 1));
    assert.notEqual(await inputOf(firstPlayer(page)), board(3, 1));
    const top = (await player.boundingBox())?.y ?? -1;
    assert.ok(top >= 0 && top < 600, `the figure is at ${top}`);
    await page.locator("main mark").first().waitFor();
    await press(player, "Last step");
    await assertShowsAnswer(player);

    const before = new URL(page.url()).pathname;
    await page.locator("a.edition").first().dispatchEvent("click");
    await page.waitForURL((url) => url.pathname !== before);
    await playersAreReady(page);
    assert.equal(await inputOf(player), board(3, 1));
  });
});

test("a link keeps the chosen problem of a batch", async () => {
  let link = "";
  await visit(server.address, "jump-game/memo.html", async (page) => {
    const player = firstPlayer(page);
    await press(player, "Edit");
    await paste(player, `2\n${board(3, 1)}${board(3, 5)}`);
    await player.locator(".editor select").selectOption({ index: 1 });
    await playersAreReady(page);
    link = await share(player, server.address);
  });
  await visit(server.address, link, async (page) => {
    await press(firstPlayer(page), "Last step");
    await assertShowsAnswer(firstPlayer(page), 1);
  });
});

test("what comes from a link is never stored, however it is edited", () =>
  visit(server.address, PAGE, async (page) => {
    const player = firstPlayer(page);
    await press(player, "Edit");
    await paste(player, board(2, 1));
    const stored = await storedInputs(page);
    await page.evaluate((link) => (location.href = link), server.address + linkWith(board(3, 1)));
    await buttonOf(player, "from a link").waitFor();
    await playersAreReady(page);
    await changeTile(player, 2);
    await paste(player, board(4, 1));
    await player.locator("textarea").fill(board(4, 2));
    await pressAndWait(player, inputName("all-ones"));
    await press(player, "Bring back my text");
    await pressAndWait(player, "Draw it");
    await reload(page);
    assert.equal(await inputOf(player), board(4, 2));
    assert.deepEqual(await storedInputs(page), stored);
    await pressAndWait(player, "your own");
    assert.equal(await inputOf(player), board(2, 1));
  }));

test("a bad input from a link stays text, and is not stored once it is mended", () => {
  const bad = "2\n1 </textarea><b class=intruder>\n";
  return visit(server.address, linkWith(bad), async (page) => {
    const player = firstPlayer(page);
    assert.equal(await inputOf(player), bad);
    assert.match(await player.getByRole("alert").innerText(), /<\/textarea>/);
    assert.equal(await page.locator(".intruder").count(), 0);
    await paste(player, board(2, 1));
    await assertShowsAnswer(player);
    assert.deepEqual(await storedInputs(page), [null, null]);
  });
});

test("an input that is too long for a link is refused at both ends", () =>
  visit(server.address, linkWith(board(130, 9)), async (page) => {
    const player = firstPlayer(page);
    const refusal = saying("too long for a link", { limit: 32_000 });
    assert.match(await player.getByRole("alert").innerText(), refusal);
    await paste(player, board(130, 9));
    await press(player, "Copy link");
    assert.match(await player.locator(".link").innerText(), refusal);
    assert.equal(await player.locator(".link input").isVisible(), false);
  }));

test("a plain book shows a link's text, and says why it cannot play it", () =>
  visit(plainSite, linkWith(board(3, 1)), async (page) => {
    const player = firstPlayer(page);
    assert.equal(await inputOf(player), board(3, 1));
    assert.ok(await player.locator("textarea").isVisible());
    assert.match(await player.getByRole("alert").innerText(), saying("cannot play the one from the link"));
    assert.ok(await player.locator(".outdated").isVisible());
  }));

test("a plain book plays a link to one of its own inputs", async () => {
  let [link, input] = ["", ""];
  await visit(plainSite, PAGE, async (page) => {
    const player = firstPlayer(page);
    await pressAndWait(player, inputName("dead-ends"));
    await press(player, "Input");
    [link, input] = [await share(player, plainSite), await inputOf(player)];
  });
  await visit(plainSite, link, async (page) => {
    await press(firstPlayer(page), "Last step");
    assert.equal(await inputOf(firstPlayer(page)), input);
    await assertShowsAnswer(firstPlayer(page));
  });
});
