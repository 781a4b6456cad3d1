// Starts the system's own Chromium or Firefox, cut off from every host but this one.

import { existsSync } from "node:fs";
import path from "node:path";
import { chromium, firefox } from "playwright-core";
import { BROWSER } from "./setup.js";

export function launch() {
  return BROWSER === "firefox" ? launchFirefox() : launchChromium();
}

function launchChromium() {
  return chromium.launch({
    // The shell opens a page in half the time, since it builds no window around it.
    executablePath: find("CHROMIUM", ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]),
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
      // No page stays long enough to repay optimising its JavaScript, which is a fifth of all the work.
      "--js-flags=--max-optimized-bytecode-size=0,--no-maglev",
    ],
  });
}

// Playwright is held at 1.64, since later ones open every page with a command that Firefox ESR 153 lacks.
function launchFirefox() {
  return firefox.launch({
    channel: "moz-firefox",
    executablePath: find("FIREFOX", ["firefox-esr", "firefox"]),
    firefoxUserPrefs: {
      "network.dns.disabled": true,
      "network.proxy.type": 0,
      "network.trr.mode": 5,
      // One process serves every page, and keeps nothing of those that were left.
      "fission.autostart": false,
      "dom.ipc.processCount": 1,
      "dom.ipc.keepProcessesAlive.web": 1,
      "dom.ipc.processPrelaunch.enabled": false,
      "browser.sessionhistory.max_total_viewers": 0,
      "browser.cache.disk.enable": false,
      "places.history.enabled": false,
      // Nobody watches, and no page stays long enough to repay optimising its JavaScript.
      "layout.frame_rate": 20,
      "javascript.options.ion": false,
    },
  });
}

/**
 * The program that `variable` names, or else the first of `names` on PATH.
 * @param {string} variable
 * @param {string[]} names
 */
function find(variable, names) {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(existsSync);
  const found = process.env[variable] || onPath;
  if (!found) throw new Error(`PATH has none of ${names.join(", ")}. Install one, or set ${variable} to its program.`);
  return found;
}
