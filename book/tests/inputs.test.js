// Nothing that a reader has pasted or typed is lost, and there is always a way back.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { assertAccessible, playersAreReady, unfold, visit } from "./support/browser.js";
import { serveWithEditor } from "./support/course.js";
import { board, changeTile, paste, pressAndWait, reload } from "./support/editor.js";
import { assertShowsAnswer, buttonOf, inputOf, press } from "./support/player.js";
import { FOLDER } from "./support/setup.js";
import { inputName, saying } from "./support/words.js";

/** @typedef {import("playwright-core").Locator} Locator */

const server = await serveWithEditor();
after(server.stop);

/**
 * @param {string} title
 * @param {string} name
 * @param {(player: Locator, page: import("playwright-core").Page) => Promise<void>} use The first player is being edited.
 */
function inputTest(title, name, use) {
  test(title, () =>
    visit(server.address, name, async (page) => {
      await unfold(page);
      const player = page.locator(".player").first();
      await press(player, "Edit");
      await use(player, page);
    }));
}

/**
 * The previews in the menu of the reader's inputs.
 * @param {Locator} player
 */
async function earlierOf(player) {
  return (await player.locator(".earlier option").allTextContents()).slice(1);
}

inputTest("a pasted board outlives a change to another figure's sample", "jump-count/table.html", async (first, page) => {
  const second = page.locator(".player").nth(1);
  await paste(first, board(3, 1));
  await press(second, "Edit");
  await changeTile(second, 3);
  await changeTile(second, 2);
  const changed = await inputOf(second);
  await reload(page);
  assert.deepEqual([await inputOf(first), await inputOf(second)], [board(3, 1), changed]);

  await page.goto(`${server.address}jump-count/memo.html`);
  await pressAndWait(first, "your own");
  assert.equal(await inputOf(first), changed);
  assert.equal((await earlierOf(first)).length, 2, "a second change to one board is no new input");
  await assertAccessible(page);
  await first.locator(".earlier").selectOption("3 / 1 1 1 / 1 1 1 / 1 1 1");
  await playersAreReady(page);
  assert.equal(await inputOf(first), board(3, 1));
  await assertShowsAnswer(first);
});

inputTest("only the reader deletes an input", "jump-count/table.html", async (player, page) => {
  for (const value of [1, 2, 3]) await paste(player, board(2, value));
  page.once("dialog", (dialog) => dialog.dismiss());
  await pressAndWait(player, "Delete this input");
  assert.equal((await earlierOf(player)).length, 3);
  page.once("dialog", (dialog) => dialog.accept());
  await pressAndWait(player, "Delete this input");
  assert.deepEqual(await earlierOf(player), ["2 / 2 2 / 2 2", "2 / 1 1 / 1 1"]);
});

inputTest("a full store keeps what it has, and says so", "jump-count/table.html", async (player, page) => {
  await paste(player, board(2, 1));
  await page.evaluate(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (/** @type {string} */ key, /** @type {string} */ value) {
      if (value.length > 200) throw new DOMException("full", "QuotaExceededError");
      setItem.call(this, key, value);
    };
  });
  await paste(player, board(12, 9));
  assert.match(await player.getByRole("alert").innerText(), saying("would not store this input"));
  await reload(page);
  assert.equal(await inputOf(player), board(2, 1));
  assert.equal((await earlierOf(player)).length, 1);
});

inputTest("a batch that the first release stored opens whole, in every edition", "jump-game/memo.html", async (player, page) => {
  const text = `2\n${board(3, 1)}${board(3, 5)}`;
  const english = new URL(server.address.slice(0, server.address.length - FOLDER.length)).pathname;
  const stored = { "input:jump-game": JSON.stringify({ text, index: 1 }), [`own:${english}jump-game/memo.html#0`]: "true" };
  await page.evaluate((all) => all.forEach(([key, value]) => localStorage.setItem(`count-the-ways:${key}`, value)), Object.entries(stored));
  await reload(page);
  assert.equal(await inputOf(player), text);
  await assertShowsAnswer(player, 1);

  await press(player, "Edit");
  await paste(player, board(2, 1));
  await player.locator(".earlier").selectOption({ index: 2 });
  await playersAreReady(page);
  assert.equal(await inputOf(player), text);
  await assertShowsAnswer(player, 1);
});

inputTest("a stored input that is refused still gives its text", "jump-count/table.html", async (player, page) => {
  await page.evaluate(() => localStorage.setItem("count-the-ways:input:jump-count", JSON.stringify({ text: "2\n1 x" })));
  await reload(page);
  await pressAndWait(player, "your own");
  assert.equal(await inputOf(player), "2\n1 x");
  assert.ok(await player.locator(".outdated").isVisible());
});

inputTest("typed text outlives a click on a tile, and the choice of another input", "jump-count/table.html", async (player) => {
  const typed = "3\n1 1";
  await paste(player, typed);
  await changeTile(player, 3);
  assert.equal(await inputOf(player), typed);
  assert.ok(await player.locator(".undrawn").isVisible());
  await pressAndWait(player, inputName("all-ones"));
  await assertShowsAnswer(player);
  await press(player, "Bring back my text");
  assert.equal(await inputOf(player), typed);
});

// What one call of `evaluate` does is all done before any reply can arrive.

inputTest("a late reply leaves the text that was typed meanwhile", "jump-count/table.html", async (player, page) => {
  await player.locator("textarea").fill(board(2, 1));
  await player.locator("textarea").evaluate((/** @type {HTMLTextAreaElement} */ field) => {
    field.form?.requestSubmit();
    field.value = "5\n1";
  });
  await playersAreReady(page);
  assert.equal(await player.locator(".live .answer").innerText(), "2");
  assert.equal(await inputOf(player), "5\n1");
});

inputTest("a late reply leaves the tile that is being typed into", "jump-count/table.html", async (player, page) => {
  await paste(player, board(2, 1));
  await player.evaluate((figure) => {
    for (const [cell, value] of Object.entries({ "0 0 1": "5", "0 1 0": "７" })) {
      figure.querySelector(`.handle[data-cell="${cell}"]`)?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
      /** @type {HTMLInputElement} */ (document.activeElement).value = value;
    }
  });
  await playersAreReady(page);
  await player.locator(".tile-field").dispatchEvent("keydown", { key: "Enter", isComposing: true });
  assert.equal(await inputOf(player), "2\n1 5\n1 1\n");
  await player.locator(".tile-field").press("Enter");
  await playersAreReady(page);
  assert.equal(await inputOf(player), "2\n1 5\n7 1\n");
});

inputTest("a late reply is kept, but does not take the place of an input chosen meanwhile", "jump-count/table.html", async (player, page) => {
  const sample = await inputOf(player);
  await player.locator("textarea").fill(board(2, 1));
  await player.evaluate(async (figure) => {
    figure.querySelector("textarea")?.form?.requestSubmit();
    await Promise.resolve();
    /** @type {HTMLElement} */ (figure.querySelector(".chips button")).click();
  });
  await buttonOf(player, "your own").waitFor();
  await playersAreReady(page);
  assert.equal(await inputOf(player), sample);
});

inputTest("after a refused edit the picture is marked, until one is played", "downhill/table.html", async (player, page) => {
  await paste(player, `500 500\n${`${Array(500).fill(10000).join(" ")}\n`.repeat(500)}`);
  assert.ok(await player.locator(".outdated").isVisible());
  assert.match(await player.locator(".live .answer").evaluate((answer) => getComputedStyle(answer).textDecorationLine), /line-through/);
  await paste(player, "1 2\n2 1\n");
  assert.equal(await player.locator(".outdated").isVisible(), false);
  await paste(player, "x");
  await assertAccessible(page);
});

for (const name of ["knapsack/tuned.html", "introduction.html", "method.html"]) {
  inputTest(`${name}: the one prepared input comes back after any edit`, name, async (player, page) => {
    const prepared = await inputOf(player);
    for (const edit of [() => paste(player, "x"), () => changeTile(player, 3)]) {
      await edit();
      assert.notEqual(await inputOf(player), prepared);
      await player.locator(".chips button").first().click();
      await playersAreReady(page);
      assert.equal(await inputOf(player), prepared);
      assert.equal(await player.locator(".outdated").isVisible(), false);
      await assertShowsAnswer(player);
    }
    await reload(page);
    assert.equal(await inputOf(player), prepared);
  });
}
