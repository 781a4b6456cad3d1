// The page on which `cargo xtask trace` shows a learner's own recursion.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { assertAccessible, visit } from "./support/browser.js";
import { tracePage } from "./support/course.js";
import { sentenceOf, talliesOf } from "./support/player.js";
import { EDITION } from "./support/setup.js";
import { saying } from "./support/words.js";

const folder = mkdtempSync(path.join(tmpdir(), "count-the-ways-"));
after(() => rmSync(folder, { recursive: true }));

/**
 * @param {{ depth: number, label: string, numbers: number[] }[]} calls
 * @param {(player: import("playwright-core").Locator) => Promise<void>} use
 */
function open(calls, use) {
  const file = path.join(folder, "run.json");
  const run = { kata: "jump-game", exercise: "naive", input: "2\n1 1\n1 0\n", note: "It said </script><i>no</i>." };
  writeFileSync(file, JSON.stringify({ ...run, calls }));
  // The page itself is the whole site, so a request for anything else is a fault.
  return visit(pathToFileURL(tracePage(file)).href, "", (page) => use(page.locator(".player")));
}

/** @type {(depth: number, row: number, col: number) => { depth: number, label: string, numbers: number[] }} */
const call = (depth, row, col) => ({ depth, label: `go(${row}, ${col})`, numbers: [row, col] });

test("a run shows its twins, its heat map and its note", () =>
  open([call(0, 0, 0), call(1, 0, 1), call(2, 1, 1), call(1, 1, 0), call(2, 1, 1)], async (player) => {
    assert.equal(await player.page().locator("html").getAttribute("lang"), EDITION);
    assert.deepEqual(await talliesOf(player), [5, 4]);
    assert.equal(await player.locator(".live .call.twin").count(), 2);
    assert.deepEqual(await player.locator(".live .written:visible").allTextContents(), ["1", "1", "1", "2"]);
    assert.equal(await sentenceOf(player), "It said </script><i>no</i>.");
    await assertAccessible(player.page());
  }));

test("a run that never ends is summarised, and its cause is named", () =>
  open(Array.from({ length: 5000 }, (_, depth) => call(depth, 0, 0)), async (player) => {
    assert.match(await player.locator(".live .summary").innerText(), saying("first {drawn} of {total} calls", { drawn: 1000, total: 5000 }));
    await player.getByRole("slider").fill("2");
    assert.match(await sentenceOf(player), saying("may never end"));
  }));
