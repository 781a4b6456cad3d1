// What this run tests with. `tests/run.js` sets the variables, once for each row of its table.

export const BROWSER = process.env.BOOK_BROWSER || "chromium";
export const EDITION = process.env.BOOK_EDITION || "en";
/** What answers an Edit button: the `server` of `cargo xtask book`, or the modules of a `standalone` book. */
export const BACKEND = process.env.BOOK_BACKEND || "server";

/** The edition's folder within the site. */
export const FOLDER = EDITION === "en" ? "" : `${EDITION}/`;

const isFirefox = BROWSER === "firefox";

/** Why this run lacks each ability, if it does. Playwright drives a stock Firefox through WebDriver BiDi, which can do less. */
const LACKS = {
  tap: isFirefox && "Playwright cannot tap in Firefox",
  media: isFirefox && "Playwright cannot emulate print, the dark or less motion in Firefox",
  noScript: isFirefox && "Playwright cannot turn JavaScript off in Firefox",
  server: BACKEND !== "server" && "a standalone book has no server",
};

/**
 * A test's options, which skip it, with the reason, in a run that lacks `ability`.
 * @param {keyof typeof LACKS} ability
 */
export function needs(ability) {
  return { skip: LACKS[ability] };
}
