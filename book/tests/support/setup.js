// What this run tests with. `tests/run.js` sets the variables, once for each row of its table.

export const BROWSER = process.env.BOOK_BROWSER || "chromium";
export const EDITION = process.env.BOOK_EDITION || "en";
/** What answers an Edit button: the `server` of `cargo xtask book`, or the modules of a `standalone` book. */
export const BACKEND = process.env.BOOK_BACKEND || "server";

/** The edition's folder within the site. */
export const FOLDER = EDITION === "en" ? "" : `${EDITION}/`;

/** What Firefox's remote protocol, WebDriver BiDi, cannot do through Playwright. */
const BEYOND_FIREFOX = {
  tap: "Playwright cannot tap in Firefox",
  media: "Playwright cannot emulate print, the dark or less motion in Firefox",
  noScript: "Playwright cannot turn JavaScript off in Firefox",
};

/**
 * A test's options, which skip it, with the reason, in a browser that lacks `ability`.
 * @param {keyof typeof BEYOND_FIREFOX} ability
 */
export function needs(ability) {
  return { skip: BROWSER === "firefox" && BEYOND_FIREFOX[ability] };
}
