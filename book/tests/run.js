// `npm test`: runs the tests once for each row below, and `npm test -- tests/FILE…` only those files.
// A variable that is already set, such as BOOK_BROWSER=firefox, keeps the rows that agree with it.

import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";

const ROWS = [
  { BOOK_BROWSER: "chromium", BOOK_EDITION: "en" },
  { BOOK_BROWSER: "chromium", BOOK_EDITION: "ko" },
  { BOOK_BROWSER: "firefox", BOOK_EDITION: "en" },
  { BOOK_BROWSER: "firefox", BOOK_EDITION: "ko" },
];

const named = process.argv.slice(2);
const all = readdirSync("tests").filter((file) => file.endsWith(".test.js"));
const files = named.length > 0 ? named : all.map((file) => `tests/${file}`);
const rows = ROWS.filter((row) => Object.entries(row).every(([name, value]) => (process.env[name] || value) === value));
if (rows.length === 0) throw new Error(`No row has these variables. The rows are ${JSON.stringify(ROWS)}`);

const results = rows.map((row) => {
  console.log(`\nTesting with ${Object.values(row).join(", ")}\n`);
  const start = Date.now();
  const flags = ["--test", "--test-concurrency=3", "--test-reporter=spec"];
  const { status } = spawnSync(process.execPath, [...flags, ...files], { env: { ...process.env, ...row }, stdio: "inherit" });
  return { ...row, passed: status === 0, seconds: Math.round((Date.now() - start) / 1000) };
});
console.table(results);
process.exitCode = results.every(({ passed }) => passed) ? 0 : 1;
