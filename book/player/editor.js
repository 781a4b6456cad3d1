// The drawer with the input's text. If there is Rust behind the page, the reader can change it.

import { button, element, form, withCode } from "./dom.js";
import { createDraft } from "./draft.js";
import { createSharer } from "./link.js";
import { cueScrolling } from "./scrolling.js";
import { createTileEditor } from "./tiles.js";
import { tr } from "./words.js";

const INSTRUCTIONS = {
  toggle: tr("Click the board to add or remove a wall, or paste a judge's input here."),
  type: tr("Click a number on the board to change it, or paste a judge's input here."),
  none: tr("Change this text, or paste a judge's input here."),
};

/**
 * @param {HTMLElement} stage
 * @param {{ canEdit: boolean, isOwnRun: boolean }} abilities
 * @param {{ inputs: () => ReturnType<typeof import("./inputs.js").createInputs>, onOpen: () => void }} player
 */
export function createEditor(stage, { canEdit, isOwnRun }, { inputs, onOpen }) {
  const tiles = createTileEditor(stage, (change) => inputs().adjust({ change }));
  const draft = createDraft();
  const sharer = createSharer(() => inputs().link());
  const instructions = element("p", { class: "instructions" });
  const linkNote = element("p", {}, tr("This input came from a link. Changes to it are kept in the page's address, apart from your own."));
  const problems = element("select", { "aria-label": tr("Problem of the batch") });
  const fault = element("pre", { class: "fault", role: "alert" });
  const apply = element("button", { type: "submit", class: "primary" }, tr("Draw it"));
  const forget = button(tr("Delete this input"), askToForget, { class: "forget" });
  const actions = element("div", { class: "actions" }, ...(canEdit ? [apply, problems] : []));
  const drawer = form("editor", () => inputs().draw(draft.read()), instructions, draft.field, actions, fault);
  const opener = button(canEdit ? tr("Edit") : tr("Input"), () => setOpen(drawer.hidden), {
    class: "opener",
    "aria-expanded": "false",
  });

  drawer.hidden = true;
  draft.field.readOnly = !canEdit;
  problems.addEventListener("change", () => inputs().adjust({ index: problems.selectedIndex }));
  draft.field.addEventListener("keydown", (event) => {
    if (event.isComposing) return;
    if (canEdit && event.key === "Enter" && (event.ctrlKey || event.metaKey)) drawer.requestSubmit();
  });
  if (!isOwnRun) actions.append(sharer.button);
  if (canEdit) {
    actions.append(draft.restorer, forget);
    drawer.append(draft.reminder, linkNote);
  } else if (!isOwnRun) {
    instructions.append(...withCode(tr("To edit this input or paste your own, run `cargo xtask book` in your copy of the course.")));
  }
  // Outside the form, where Enter would draw the text.
  const panel = element("div", { class: "drawer" }, drawer, sharer.panel);
  cueScrolling(panel);

  /** @param {boolean} isOpen */
  function setOpen(isOpen) {
    drawer.hidden = !isOpen;
    sharer.panel.hidden = true;
    opener.setAttribute("aria-expanded", String(isOpen));
    refreshTiles();
    if (isOpen && canEdit) onOpen();
  }

  function refreshTiles() {
    if (canEdit) instructions.textContent = INSTRUCTIONS[tiles.enable(!drawer.hidden)];
  }

  function askToForget() {
    if (confirm(tr("Delete this input from your browser? It cannot be brought back."))) inputs().forget();
  }

  return {
    opener,
    panel,
    tiles,
    draft,

    /**
     * @param {Recording} recording
     * @param {Origin} origin
     * @param {string} [sent] The typed text that this is the reply to.
     */
    load({ text, index = 0, count = 1 }, origin, sent) {
      draft.offer({ text, isLinked: origin === "link" }, sent);
      const option = (/** @type {number} */ at) => new Option(tr("Problem {number} of {count}", { number: at + 1, count }));
      problems.replaceChildren(...Array.from({ length: count }, (_, at) => option(at)));
      problems.selectedIndex = index;
      problems.hidden = count === 1;
      forget.hidden = origin !== "own";
      linkNote.hidden = origin !== "link";
      sharer.panel.hidden = true;
      fault.textContent = "";
      refreshTiles();
    },

    /** @param {string} message */
    complain(message) {
      if (drawer.hidden) setOpen(true);
      sharer.panel.hidden = true;
      fault.textContent = message;
      panel.scrollBy(0, fault.getBoundingClientRect().bottom - panel.getBoundingClientRect().bottom + 8);
    },
  };
}
