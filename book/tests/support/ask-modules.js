// Runs the modules in the folder that it is given, as a page does, for `xtask/player/src/module/tests.rs`.
// A line that comes in is `[kata, language, request]` as JSON, and a line that goes out is its reply.

import { readFileSync } from "node:fs";
import path from "node:path";
import { createInterface } from "node:readline";
import { unpack } from "../../player/packed.js";
import { runModule } from "../../player/worker.js";

/** @param {string} name */
function carried(name) {
  const script = readFileSync(path.join(process.argv[2] ?? "", `${name}.js`), "utf8");
  return unpack(script.split('"')[1] ?? "");
}

/** @type {Record<string, WebAssembly.Module>} */
const modules = {};
/** @type {Record<string, string[]>} */
const messages = {};

for await (const line of createInterface(process.stdin)) {
  const [kata, language, request] = JSON.parse(line);
  const module = (modules[kata] ??= await WebAssembly.compile(await carried(kata).arrayBuffer()));
  const name = `${kata}.${language}`;
  const catalogues = language === "en" ? [] : (messages[name] ??= await carried(name).json());
  console.log(await runModule(module, { language, catalogues, request }).catch(String));
}
