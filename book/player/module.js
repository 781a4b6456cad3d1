// Asking a kata's WebAssembly module to play the reader's input, in a book that has no server.

import { element } from "./dom.js";
import { unpack } from "./packed.js";
import { tr } from "./words.js";
import { startWorker } from "./worker.js";

const LOADING_SECONDS = 60;
const DRAWING_SECONDS = 20;

/** @type {Map<string, { worker: Worker, catalogues: string[] }>} The katas that have been edited. */
const loadedModules = new Map();
/** @type {Promise<unknown>} A page's figures take turns, since they share a worker. */
let lastModuleJob = Promise.resolve();

/**
 * @param {URL} folder Where the modules are.
 * @param {string} kata
 * @param {string} request What the server would be sent.
 * @returns {Promise<EditReply>}
 */
export function askModule(folder, kata, request) {
  const reply = lastModuleJob.then(() => runModuleJob(folder, kata, request));
  lastModuleJob = reply;
  return reply;
}

/** @type {typeof askModule} */
async function runModuleJob(folder, kata, request) {
  const language = document.documentElement.lang;
  const loaded = loadedModules.get(kata) ?? (await loadModule(folder, kata, language).catch(() => null));
  if (!loaded) {
    return { error: tr("error: the code that draws your input could not be loaded. Check your connection, and try again.") };
  }
  loadedModules.set(kata, loaded);
  const { worker, catalogues } = loaded;
  const command = `cargo xtask solve ${kata} FILE`;

  return new Promise((resolve) => {
    const giveUp = (/** @type {string} */ error) => {
      clearTimeout(timer);
      worker.terminate();
      loadedModules.delete(kata);
      resolve({ error });
    };
    const onTrap = () =>
      giveUp(tr("error: this browser could not draw this input. Save it as a file, and run `{command}`.", { command }));
    const onTimeout = () =>
      giveUp(
        tr("error: this input was stopped after {seconds} seconds. Save it as a file, and run `{command}`.", {
          seconds: DRAWING_SECONDS,
          command,
        }),
      );
    const timer = setTimeout(onTimeout, DRAWING_SECONDS * 1000);
    worker.onerror = onTrap;
    worker.onmessage = ({ data: reply }) => {
      if (reply === null) return onTrap();
      clearTimeout(timer);
      resolve(JSON.parse(reply));
    };
    worker.postMessage({ language, catalogues, request });
  });
}

/**
 * @param {URL} folder
 * @param {string} kata
 * @param {string} language
 */
async function loadModule(folder, kata, language) {
  const load = async (/** @type {string} */ name) => unpack(await loadPacked(new URL(name, folder)));
  const [bytes, catalogues] = await Promise.all([
    load(`${kata}.js`).then((data) => data.arrayBuffer()),
    language === "en" ? [] : load(`${kata}.${language}.js`).then((data) => data.json()),
  ]);
  return { worker: startWorker(bytes), catalogues };
}

/**
 * What a script of `xtask/book/src/standalone.rs` carries.
 * @param {URL} address
 * @returns {Promise<string>}
 */
function loadPacked(address) {
  const script = element("script", { src: address.href });
  document.head.append(script);
  return new Promise((resolve, reject) => {
    script.onload = () => resolve(script.dataset.packed ?? "");
    script.onerror = reject;
    setTimeout(reject, LOADING_SECONDS * 1000);
  }).finally(() => script.remove());
}
