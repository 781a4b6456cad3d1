// `npm test`: runs the tests once for each row below. `npm test -- controls links` runs only those files,
// and a variable that is already set, such as BOOK_BROWSER=firefox, keeps the rows that agree with it.

import { spawnSync } from "node:child_process";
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

const results = [];
for (const { browser, edition, backend, files, pages } of ROWS) {
  const setup = { BOOK_BROWSER: browser, BOOK_EDITION: edition, BOOK_BACKEND: backend };
  const agrees = Object.entries(setup).every(([name, value]) => (process.env[name] || value) === value);
  if (!agrees) continue;

  const chosen = named.length > 0 ? named : files;
  console.log(`\nTesting in ${browser}: ${edition}, ${backend}\n`);
  const start = Date.now();
  const flags = ["--test", "--test-concurrency=3", "--test-reporter=spec", ...chosen.map((name) => `tests/${name}.test.js`)];
  const env = { ...process.env, ...setup, BOOK_PAGES: process.env.BOOK_PAGES || pages };
  const { status } = spawnSync(process.execPath, flags, { env, stdio: "inherit" });
  results.push({ browser, edition, backend, passed: status === 0, seconds: Math.round((Date.now() - start) / 1000) });
}
if (results.length === 0) throw new Error("No row of tests/run.js agrees with BOOK_BROWSER, BOOK_EDITION and BOOK_BACKEND.");
console.table(results);
process.exitCode = results.every(({ passed }) => passed) ? 0 : 1;
