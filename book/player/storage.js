// The reader's own inputs, which are kept for each kata, so that they follow them from page to page.
//
// `input:KATA` is the latest, `earlier:KATA` a list of the others, and `own:PAGE#N` what a figure showed.

const STORAGE_PREFIX = "count-the-ways:";
const STORED_EVENT = `${STORAGE_PREFIX}stored`;

/**
 * @param {string} key
 * @returns {unknown} What was stored, or null if the browser has nothing or will not say.
 */
function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(STORAGE_PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 * @returns {boolean} Whether the browser kept it.
 */
function remember(key, value) {
  try {
    localStorage.setItem(STORAGE_PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/**
 * The reader's inputs, the latest first.
 * @param {string} kata
 * @returns {Source[]}
 */
export function recallInputs(kata) {
  const stored = /** @type {(Partial<Source> | null)[]} */ ([recall(`input:${kata}`), recall(`earlier:${kata}`)].flat());
  return stored.flatMap((one) =>
    typeof one?.text === "string" ? { text: one.text, index: typeof one.index === "number" ? one.index : 0 } : [],
  );
}

/**
 * Makes `source` the latest input, and keeps all the others but the one that it `replaces`.
 * @param {string} kata
 * @param {Source} source
 * @param {string} [replaces]
 */
export function rememberInput(kata, { text, index }, replaces) {
  const before = recallInputs(kata);
  const others = before.filter((one) => one.text !== text && one.text !== replaces);
  if (storeInputs(kata, [{ text, index }, ...others])) return true;
  storeInputs(kata, before);
  return false;
}

/**
 * @param {string} kata
 * @param {string} text
 */
export function forgetInput(kata, text) {
  storeInputs(kata, recallInputs(kata).filter((one) => one.text !== text));
}

/**
 * The earlier ones go first, so that the latest is never written over before it has a place among them.
 * @param {string} kata
 * @param {Source[]} inputs
 */
function storeInputs(kata, [latest, ...earlier]) {
  const isKept = remember(`earlier:${kata}`, earlier) && remember(`input:${kata}`, latest ?? null);
  dispatchEvent(new Event(STORED_EVENT));
  return isKept;
}

/** @param {() => void} onChange Called when any figure, in any tab, has stored an input. */
export function watchInputs(onChange) {
  for (const name of [STORED_EVENT, "storage"]) addEventListener(name, onChange);
}

/**
 * The input of the reader's that this page's figure last showed, or the latest if that has since been changed.
 * @param {string} kata
 * @param {number} figure
 * @param {boolean} beginsWithOwn Whether it shows the latest until the reader has chosen.
 */
export function recallChoice(kata, figure, beginsWithOwn) {
  // The first release stored `true` in place of the text.
  const [choice, inputs] = [recall(choiceKey(figure)) ?? beginsWithOwn, recallInputs(kata)];
  return choice ? (inputs.find((one) => one.text === choice) ?? inputs[0]) : undefined;
}

/**
 * @param {number} figure
 * @param {string | false} ownText
 */
export function rememberChoice(figure, ownText) {
  if (!remember(choiceKey(figure), ownText)) remember(choiceKey(figure), Boolean(ownText));
}

/**
 * Every edition uses the English page's key. A translation lies in a folder named after its language.
 * @param {number} figure
 */
function choiceKey(figure) {
  const [folders, language] = [location.pathname.split("/"), document.documentElement.lang];
  const edition = language === "en" ? -1 : folders.lastIndexOf(language);
  return `own:${folders.filter((_, at) => at !== edition).join("/")}#${figure}`;
}
