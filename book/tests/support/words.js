// The course's words in this run's edition. A test names them in English, and so serves every edition.

import { readdirSync, readFileSync } from "node:fs";
import { po } from "gettext-parser";
import { EDITION } from "./setup.js";

/** @typedef {Record<string, string | number>} Values */

const HOLE = /\{(\w+)\}/g;
/** The marks of code and of bold. A sentence loses them on the page, and an error keeps them. */
const MARKS = /`|\*\*/g;
/** Where a Korean message has one of these pairs, the page may have either particle. */
const PARTICLES = /([을이은과])\\\(([를가는와])\\\)|\\\(([으이])\\\)/g;

const MESSAGES = messagesIn("code");
const LESSONS = messagesIn("lessons");

/** @param {string} folder */
function messagesIn(folder) {
  const catalogues = new URL(`../../po/${EDITION}/${folder}/`, import.meta.url);
  return (EDITION === "en" ? [] : readdirSync(catalogues))
    .flatMap((file) => Object.values(po.parse(readFileSync(new URL(file, catalogues))).translations[""] ?? {}))
    .filter(({ msgstr, comments }) => msgstr[0] && !comments?.flag?.includes("fuzzy"));
}

/**
 * What a player's button calls one of the book's inputs.
 * @param {string} name
 */
export function inputName(name) {
  return [...MESSAGES, ...LESSONS].find(({ msgid }) => msgid === `input: ${name}`)?.msgstr[0] ?? name;
}

/**
 * A whole message, such as a button's name, with its `{holes}` filled.
 * @param {string} english
 * @param {Values} values
 */
export function tr(english, values = {}) {
  const message = MESSAGES.find(({ msgid }) => msgid === english)?.msgstr[0] ?? english;
  return message.replace(HOLE, (hole, name) => values[name]?.toLocaleString("en") ?? hole);
}

/**
 * Matches a text that has a message whose English has `words`. A hole with no value matches anything.
 * A `^` before the words or a `$` after them means what it does in a pattern.
 * @param {string} words
 * @param {Values} values
 */
export function saying(words, values = {}) {
  const [, start, english = "", end] = /^(\^?)(.*?)(\$?)$/.exec(words) ?? [];
  const found = MESSAGES.filter(({ msgid, msgid_plural }) => `${msgid}\n${msgid_plural ?? ""}`.replace(MARKS, "").includes(english));
  const messages = found.length > 0 ? found.flatMap(({ msgstr }) => msgstr) : [english];
  return new RegExp(`${start}(?:${messages.map((message) => pattern(message, values)).join("|")})${end}`);
}

/**
 * @param {string} message
 * @param {Values} values
 */
function pattern(message, values) {
  const escaped = (/** @type {string} */ text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const words = (/** @type {string} */ text) => text.split(MARKS).map(escaped).join("`?").replace(PARTICLES, "[$1$2$3()]*");
  const hole = (/** @type {string} */ name) => (name in values ? escaped(tr(`{${name}}`, values)) : ".*");
  return message.split(HOLE).map((piece, index) => (index % 2 ? hole(piece) : words(piece))).join("");
}
