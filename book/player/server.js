// Having the reader's input played: by `cargo xtask book`, or in a standalone book by a module.

import { askModule } from "./module.js";
import { tr } from "./words.js";

/** The server takes no more, and so that both kinds of book agree, neither does a module. */
const MOST_REQUEST_MIB = 1;
const SERVER_SECONDS = 20;

/**
 * Has `request` played. A fault is a reply too.
 * @param {URL} server The server's `edit`, or the folder of the modules.
 * @param {DOMStringMap} figure
 * @param {EditRequest} request
 * @returns {Promise<EditReply>}
 */
export async function requestEdit(server, { kata = "", view, mode }, request) {
  const body = JSON.stringify({ kata, view, mode, ...request });
  if (new Blob([body]).size > MOST_REQUEST_MIB * 2 ** 20) {
    const values = { limit: `${MOST_REQUEST_MIB} MiB`, command: `cargo xtask solve ${kata} FILE` };
    return {
      error: tr("error: this input is too long for a figure, which takes at most {limit}. Save it as a file, and run `{command}`.", values),
    };
  }
  return server.pathname.endsWith("/") ? askModule(server, kata, body) : askServer(server, body);
}

/**
 * @param {URL} server
 * @param {string} body
 * @returns {Promise<EditReply>}
 */
async function askServer(server, body) {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), SERVER_SECONDS * 1000);
  try {
    const headers = { "Content-Type": "application/json" };
    const response = await fetch(server, { method: "POST", headers, body, signal: patience.signal });
    return response.ok ? await response.json() : { error: tr("error: {message}", { message: await response.text() }) };
  } catch {
    return { error: tr("error: the server does not answer. Is `cargo xtask book` still running?") };
  } finally {
    clearTimeout(timer);
  }
}
