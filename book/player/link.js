// An input as a link: `PAGE#figure=1&problem=1&input=TEXT`. What follows a `#` is sent to no server.

import { button, element } from "./dom.js";
import { tr } from "./words.js";

/** Enough for a judge's board of 100 by 100. */
const MOST_LINKED_CHARACTERS = 32_000;

/**
 * The link to `source` in this page's `figure`, counted from 0, or null if the input is too long.
 * @param {number} figure
 * @param {Source} source
 */
export function linkTo(figure, { text, index = 0 }) {
  if (text.length > MOST_LINKED_CHARACTERS) return null;
  const fields = new URLSearchParams({ figure: String(figure + 1), problem: String(index + 1), input: text });
  return new URL(`#${fields}`, location.href.split(/[?#]/)[0]).href;
}

/**
 * What the page's address holds for `figure`. A link to a figure that is not there goes to the first.
 * @param {number} figure
 * @param {number} figures How many the page has.
 * @returns {Source | { error: string } | null}
 */
export function linkedInput(figure, figures) {
  const fields = new URLSearchParams(location.hash.slice(1));
  const place = (/** @type {string} */ name) => Number(/^[1-9]\d{0,8}$/.exec(fields.get(name) ?? "") ?? 1) - 1;
  const text = fields.get("input");
  if (text === null || figure !== (place("figure") < figures ? place("figure") : 0)) return null;
  return text.length > MOST_LINKED_CHARACTERS ? { error: tooLongForLink() } : { text, index: place("problem") };
}

function tooLongForLink() {
  return tr("This input is too long for a link, which holds at most {limit} characters. Share it as a file.", {
    limit: MOST_LINKED_CHARACTERS,
  });
}

/**
 * The button that copies a link, and the field that shows it.
 * @param {() => string | null} currentLink
 */
export function createSharer(currentLink) {
  const field = element("input", { type: "text", readonly: "", "aria-label": tr("Link to this input") });
  const remark = element("p", { "aria-live": "polite" });
  const panel = element("div", { class: "link", hidden: "" }, field, remark);

  async function share() {
    const link = currentLink();
    panel.hidden = false;
    field.hidden = !link;
    remark.textContent = link ? "" : tooLongForLink();
    panel.scrollIntoView({ block: "nearest" });
    if (!link) return;
    field.value = link;
    field.focus();
    field.select();
    const sentences = [];
    try {
      await navigator.clipboard.writeText(link);
      sentences.push(tr("The link is copied."));
    } catch {
      sentences.push(tr("Copy the link from this field."));
    }
    const isLocal = location.protocol === "file:" || ["127.0.0.1", "localhost"].includes(location.hostname);
    if (isLocal) sentences.push(tr("On another computer, put that book's address for this page before the #."));
    remark.textContent = sentences.join(" ");
  }

  return { panel, button: button(tr("Copy link"), share, { class: "share" }) };
}
