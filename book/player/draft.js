// The field with the input's text. What the reader has typed there is never written over.

import { button, element } from "./dom.js";
import { tr } from "./words.js";

export function createDraft() {
  const field = element("textarea", { "aria-label": tr("Input"), spellcheck: "false", wrap: "off" });
  const reminder = element("p", { class: "undrawn" }, tr("The picture does not show this text yet."));
  const restorer = button(tr("Bring back my text"), restore, { class: "restore" });
  /** @type {Draft} What the field would hold if the reader had typed nothing. */
  let given = { text: "", isLinked: false };
  /** @type {Draft | undefined} */
  let aside;
  let isLinked = false;

  const read = () => ({ text: field.value, isLinked });
  const isTyped = () => field.value !== given.text;
  field.addEventListener("input", refresh);

  /** @param {Draft} draft */
  function write(draft) {
    field.value = draft.text;
    field.rows = Math.min(draft.text.split("\n").length, 10);
    isLinked = draft.isLinked;
  }

  function refresh() {
    reminder.hidden = !isTyped();
    restorer.hidden = !aside;
  }

  function restore() {
    const typed = isTyped() ? read() : undefined;
    if (aside) write(aside);
    aside = typed;
    refresh();
    field.focus();
  }

  return {
    field,
    reminder,
    restorer,
    read,

    /**
     * Shows `draft`, unless the reader has typed something other than what was `sent` for it.
     * @param {Draft} draft
     * @param {string} [sent]
     */
    offer(draft, sent) {
      const isFree = !isTyped() || field.value === sent;
      // A field has only one kind of line ending.
      given = { ...draft, text: draft.text.replace(/\r\n?/g, "\n") };
      if (isFree) write(given);
      refresh();
    },

    /** Makes room for another input, and keeps what was typed behind a button. */
    setAside() {
      if (isTyped()) aside = read();
      write(given);
      refresh();
    },
  };
}
