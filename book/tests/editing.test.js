// The editor, against the real server of `cargo xtask book` or the modules of the standalone book.

import assert from "node:assert/strict";
import path from "node:path";
import { after, test } from "node:test";
import { assertAccessible, PHONE, playersAreReady, unfold, visit } from "./support/browser.js";
import { complaint, PAGES_WITH_PLAYERS, serveWithEditor } from "./support/course.js";
import { board, paste, tile } from "./support/editor.js";
import { assertShowsAnswer, buttonOf, inputOf, lastStepOf, press } from "./support/player.js";
import { FOLDER, needs } from "./support/setup.js";
import { saying } from "./support/words.js";

/** @typedef {import("playwright-core").Locator} Locator */

const server = await serveWithEditor();
after(server.stop);

/**
 * Tests the first player of a page, with its editor open.
 * @param {string} title
 * @param {string} name
 * @param {(player: Locator, page: import("playwright-core").Page) => Promise<void>} use
 * @param {Parameters<typeof visit>[3] & { skip?: string | false }} [options]
 */
function editorTest(title, name, use, { skip, ...options } = {}) {
  const open = async (/** @type {import("playwright-core").Page} */ page) => {
    await unfold(page);
    const player = page.locator(".player").first();
    await press(player, "Edit");
    await use(player, page);
  };
  test(title, { skip }, () => visit(server.address, name, open, options));
}

const pageOfEachChapter = new Map(PAGES_WITH_PLAYERS.map((name) => [path.dirname(name), name]));

for (const name of pageOfEachChapter.values()) {
  editorTest(`${name}: the backend plays the same input as the page does`, name, async (player) => {
    const steps = await lastStepOf(player);
    await paste(player, await inputOf(player));
    assert.equal(await buttonOf(player, "your own").getAttribute("aria-pressed"), "true");
    assert.equal(await lastStepOf(player), steps);
    await assertShowsAnswer(player);
  });
}

editorTest("a typed cell is played, survives a reload, and follows the reader", "jump-count/table.html", async (player, page) => {
  await paste(player, board(3, 1));
  await tile(player, 1, 1).click();
  await page.keyboard.type("0\n");
  await playersAreReady(page);
  const edited = "3\n1 1 1\n1 0 1\n1 1 1\n";
  assert.equal(await inputOf(player), edited);
  assert.equal(await player.locator(".live .answer").innerText(), "2");
  await assertAccessible(page);

  await page.reload();
  await playersAreReady(page);
  assert.equal(await inputOf(player), edited);
  await page.goto(`${server.address}jump-count/memo.html`);
  await press(player, "your own");
  await playersAreReady(page);
  assert.equal(await inputOf(player), edited);
});

editorTest("an input that the first release stored still opens", "jump-count/table.html", async (player, page) => {
  const english = new URL(page.url()).pathname.replace(`/${FOLDER}`, "/");
  await page.evaluate((address) => {
    localStorage.setItem("count-the-ways:input:jump-count", String.raw`{"text":"2\n1 1\n1 0\n","index":0}`);
    localStorage.setItem(`count-the-ways:own:${address}#0`, "true");
  }, english);
  await page.reload();
  await playersAreReady(page);
  assert.equal(await inputOf(player), "2\n1 1\n1 0\n");
});

editorTest("walls toggle by keyboard, and quick edits build on each other", "pipe-moving/table.html", async (player, page) => {
  await paste(player, board(4, 0));
  await tile(player, 1, 0).click();
  for (const key of ["ArrowDown", "Enter", "ArrowRight", "Space", "ArrowDown", "Enter", "Enter"]) await page.keyboard.press(key);
  await playersAreReady(page);
  assert.equal(await inputOf(player), "4\n0 0 0 0\n1 0 0 0\n1 1 0 0\n0 0 0 0\n");
  await assertShowsAnswer(player);
});

editorTest(
  "a point of the lattice is blocked with a tap",
  "self-avoiding/table.html",
  async (player, page) => {
    await paste(player, "2");
    await tile(player, 1, 1).tap();
    await playersAreReady(page);
    assert.equal(await player.locator(".live .answer").innerText(), "2");
  },
  { ...PHONE, ...needs("tap") },
);

editorTest("a bad input gets solve's own error, and stays text", "jump-count/naive.html", async (player) => {
  const [steps, bad] = [await lastStepOf(player), "2\n1 <i>x</i>\n1 0\n"];
  await paste(player, bad);
  assert.equal((await player.getByRole("alert").innerText()).trim(), complaint("jump-count", bad));
  assert.equal(await player.locator("i").count(), 0);
  assert.equal(await inputOf(player), bad);
  assert.equal(await lastStepOf(player), steps);
});

editorTest("each problem of a pasted batch can be played", "jump-game/memo.html", async (player, page) => {
  await paste(player, `2\n${board(3, 1)}${board(3, 5)}`);
  await assertShowsAnswer(player, 0);
  await player.getByRole("combobox").selectOption({ index: 1 });
  await playersAreReady(page);
  assert.equal(await player.locator(".live .answer").innerText(), "false");
  await assertShowsAnswer(player, 1);
});

for (const stage of ["naive", "memo", "table"]) {
  editorTest(`${stage}: a large input is summarised, and says so`, `jump-count/${stage}.html`, async (player) => {
    for (const size of [30, 100, 400]) {
      await paste(player, board(size, size < 100 ? 1 : 9));
      assert.match(await player.locator(".live .summary").innerText(), saying("^Summarised"));
      assert.ok((await player.locator(".live *").count()) < 20_000);
      await assertShowsAnswer(player);
    }
  });
}

editorTest(
  "the reader is told when the server has gone",
  "jump-game/naive.html",
  async (player) => {
    await server.stop();
    await paste(player, board(2, 1));
    assert.match(await player.getByRole("alert").innerText(), saying("still running"));
  },
  { tolerate: /ERR_CONNECTION_REFUSED/, ...needs("server") },
);
