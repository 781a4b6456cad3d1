// The book as GitHub Pages serves it: plain files, under a sub-path.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";
import { FOLDER } from "./setup.js";

const SUB_PATH = "/count-the-ways/";
/** @type {Record<string, string | undefined>} */
const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml" };

/**
 * Serves the files in `site`, and gives the address of the edition.
 * @param {string} site
 */
export async function serveFolder(site) {
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url ?? "/", "http://127.0.0.1");
    const notFound = () => response.writeHead(404).end();
    if (!pathname.startsWith(SUB_PATH)) return void notFound();
    const type = TYPES[path.extname(pathname)] ?? "application/octet-stream";
    readFile(path.join(site, pathname.slice(SUB_PATH.length))).then(
      (content) => response.writeHead(200, { "Content-Type": type, "Cache-Control": "max-age=600" }).end(content),
      notFound,
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = async () => {
    server.closeAllConnections();
    server.close();
  };
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { address: `http://127.0.0.1:${port}${SUB_PATH}${FOLDER}`, stop };
}
