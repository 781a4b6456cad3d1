// `npm test`: runs the tests once for each row below. `npm test -- controls links` runs only those files,
// and a variable that is already set, such as BOOK_BROWSER=firefox, keeps the rows that agree with it.

import { execFile } from "node:child_process";
import { readdirSync } from "node:fs";

const ALL = readdirSync("tests").flatMap((file) => /^.*(?=\.test\.js$)/.exec(file) ?? []);

// Each browser meets each edition and each backend. Firefox takes three times as long over a page, so
// one of its rows has every page and the other every test.
const ROWS = [
  { browser: "chromium", edition: "en", backend: "server", files: ALL, pages: "" },
  { browser: "chromium", edition: "ko", backend: "standalone", files: ALL, pages: "" },
  { browser: "firefox", edition: "en", backend: "standalone", files: ["pages", "players", "editing"], pages: "" },
  { browser: "firefox", edition: "ko", backend: "server", files: ALL, pages: "jump-game/" },
];

const named = process.argv.slice(2);
const unknown = named.find((name) => !ALL.includes(name));
if (unknown) throw new Error(`There is no tests/${unknown}.test.js. Choose from: ${ALL.join(", ")}`);

// The rows share one queue, with the longest files first, so that no core waits for the end of a row.
const LONG = ["pages", "players"];
const AT_ONCE = 3;

const queue = ROWS.flatMap(({ browser, edition, backend, files, pages }) => {
  const setup = { BOOK_BROWSER: browser, BOOK_EDITION: edition, BOOK_BACKEND: backend };
  if (Object.entries(setup).some(([name, value]) => (process.env[name] || value) !== value)) return [];

  const env = { ...process.env, ...setup, BOOK_PAGES: process.env.BOOK_PAGES || pages };
  return (named.length > 0 ? named : files).map((file) => ({ file, env, title: `${file} in ${browser}: ${edition}, ${backend}` }));
}).sort((a, b) => Number(LONG.includes(b.file)) - Number(LONG.includes(a.file)));
if (queue.length === 0) throw new Error("No row of tests/run.js agrees with BOOK_BROWSER, BOOK_EDITION and BOOK_BACKEND.");

/** @type {string[]} */
const failed = [];

async function work() {
  for (let job = queue.shift(); job; job = queue.shift()) {
    const { file, env, title } = job;
    const flags = ["--test", "--test-reporter=spec", `tests/${file}.test.js`];
    await new Promise((done) => {
      execFile(process.execPath, flags, { env, maxBuffer: Infinity }, (error, stdout, stderr) => {
        console.log(`\nTested ${title}\n\n${stdout}${stderr}`);
        if (error) failed.push(title);
        done(undefined);
      });
    });
  }
}

await Promise.all(Array.from({ length: AT_ONCE }, work));
for (const title of failed) console.error(`Failed: ${title}`);
process.exitCode = failed.length === 0 ? 0 : 1;
