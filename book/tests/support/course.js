// The built book and the course's own commands. `npm test` builds both first.

import { execFileSync, spawn } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { serveFolder } from "./folder-server.js";
import { BACKEND, EDITION, FOLDER } from "./setup.js";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const TARGET = path.resolve(ROOT, process.env.CARGO_TARGET_DIR || "target");
const OPTIONS = { cwd: ROOT, env: { ...process.env, NO_COLOR: "1", COUNT_THE_WAYS_LANG: EDITION } };

/** What `cargo xtask book` builds and serves. */
export const PLAIN_SITE = path.join(TARGET, "book");
export const STANDALONE_SITE = path.join(TARGET, "book-standalone");
export const SITE = BACKEND === "standalone" ? STANDALONE_SITE : PLAIN_SITE;
/** The top folder of this run's edition. */
export const BOOK = path.join(SITE, FOLDER);

const TRANSLATIONS = readdirSync(path.join(ROOT, "book", "po"));

/** Every page, as a path within the edition. BOOK_PAGES=TEXT keeps those whose path contains TEXT. */
const PAGES = readdirSync(BOOK, { recursive: true, encoding: "utf8" })
  .map((file) => file.replaceAll(path.sep, "/"))
  .filter((file) => file.endsWith(".html") && file.includes(process.env.BOOK_PAGES ?? ""))
  .filter((file) => !TRANSLATIONS.some((code) => file.startsWith(`${code}/`)))
  .sort();

/** All but mdBook's copy of the whole book for printing, and the frame that it shows without JavaScript. */
export const CHAPTERS = PAGES.filter((page) => page !== "print.html" && page !== "toc.html");

export const PAGES_WITH_PLAYERS = CHAPTERS.filter((page) =>
  readFileSync(path.join(BOOK, page), "utf8").includes("data-recordings"),
);

/**
 * What `cargo xtask solve` prints for `input`, line by line. The kata's own program is the same code, and starts at once.
 * @param {string} kata
 * @param {string} input
 */
export function solve(kata, input) {
  return run(kata, [], input).split(/\r?\n/);
}

/**
 * What `cargo xtask solve` says about a bad `input`.
 * @param {string} kata
 * @param {string} input
 */
export function complaint(kata, input) {
  try {
    run("xtask", ["solve", kata], input);
  } catch (error) {
    return /** @type {{ stderr: string }} */ (error).stderr.trim();
  }
  throw new Error(`${kata} accepts ${input}`);
}

/**
 * Turns a learner's calls into a page, and gives its path.
 * @param {string} file
 */
export function tracePage(file) {
  return run("xtask", ["book", "--trace", file], "");
}

/**
 * Serves the book with this run's backend behind its Edit buttons, and gives the address of the edition.
 * @returns {Promise<{ address: string, stop: () => Promise<unknown> }>}
 */
export async function serveWithEditor() {
  if (BACKEND === "standalone") return serveFolder(STANDALONE_SITE);
  const flags = ["book", "--no-open", "--port", "0"];
  const server = spawn(path.join(TARGET, "debug", "xtask"), flags, { ...OPTIONS, stdio: ["ignore", "pipe", "ignore"] });
  const ended = new Promise((resolve) => server.once("exit", resolve));
  const stop = () => {
    server.kill();
    return ended;
  };
  for await (const line of createInterface(server.stdout)) {
    const address = /http:\/\/127\.0\.0\.1:\d+\//.exec(line)?.[0];
    if (address) return { address: address + FOLDER, stop };
  }
  throw new Error("`cargo xtask book` ended without serving the book");
}

/**
 * @param {string} program
 * @param {string[]} flags
 * @param {string} input
 */
function run(program, flags, input) {
  return execFileSync(path.join(TARGET, "debug", program), flags, { ...OPTIONS, input, encoding: "utf8", stdio: "pipe" }).trim();
}
