// A static host for the tests of one file.

import { after } from "node:test";
import { SITE } from "./course.js";
import { serveFolder } from "./folder-server.js";

/** Serves `site` until the tests of this file are done, and gives the address of the edition. */
export async function serveStatically(site = SITE) {
  const { address, stop } = await serveFolder(site);
  after(stop);
  return address;
}
