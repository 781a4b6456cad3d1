// Finds the page's players and unpacks their data. `assets.rs` adds the call that starts it.

import { unpack } from "./packed.js";
import { createPlayer } from "./player.js";
import { cueScrolling } from "./scrolling.js";

/** @param {boolean} hasEditor Whether `cargo xtask book` is serving the page. */
export function startPlayers(hasEditor) {
  // The stills are all that a printer needs, and all that an old browser can have.
  if (location.pathname.endsWith("/print.html") || !("DecompressionStream" in window)) return;
  document.querySelectorAll(".figure:not(.player) .scroller").forEach(cueScrolling);
  const script = document.currentScript;
  // In a standalone book, the script's first lines say where the modules are.
  const address = hasEditor ? "edit" : script?.dataset.modules;
  const server = address && script instanceof HTMLScriptElement ? new URL(address, script.src) : null;
  for (const figure of document.querySelectorAll(".player")) {
    if (!(figure instanceof HTMLElement)) continue;
    void unpack(figure.dataset.recordings ?? "").json().then((recordings) => createPlayer(figure, recordings, server));
  }
}
