// The input's text. With `cargo xtask book` behind the page, the reader can change it.

import { button, element, form, withCode } from "./dom.js";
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
 * @param {{ onEdit: (edit: Partial<EditRequest>) => void, onOpen: () => void }} listeners
 */
export function createEditor(stage, { canEdit, isOwnRun }, { onEdit, onOpen }) {
  const tiles = createTileEditor(stage, (change) => onEdit({ change }));
  const instructions = element("p");
  const text = element("textarea", { "aria-label": tr("Input"), spellcheck: "false", wrap: "off" });
  const problems = element("select", { "aria-label": tr("Problem of the batch") });
  const fault = element("pre", { class: "fault", role: "alert" });
  const apply = element("button", { type: "submit", class: "primary" }, tr("Draw it"));
  const actions = element("div", { class: "actions" }, apply, problems);
  const drawer = form("editor", () => onEdit({ text: text.value, index: 0 }), instructions, text);
  const opener = button(canEdit ? tr("Edit") : tr("Input"), () => setOpen(drawer.hidden), { "aria-expanded": "false" });

  drawer.hidden = true;
  text.readOnly = !canEdit;
  problems.addEventListener("change", () => onEdit({ index: problems.selectedIndex }));
  text.addEventListener("keydown", (event) => {
    if (event.isComposing) return;
    if (canEdit && event.key === "Enter" && (event.ctrlKey || event.metaKey)) drawer.requestSubmit();
  });
  if (canEdit) {
    drawer.append(actions, fault);
  } else if (!isOwnRun) {
    instructions.append(...withCode(tr("To edit this input or paste your own, run `cargo xtask book` in your copy of the course.")));
  }

  /** @param {boolean} isOpen */
  function setOpen(isOpen) {
    drawer.hidden = !isOpen;
    opener.setAttribute("aria-expanded", String(isOpen));
    refreshTiles();
    if (isOpen && canEdit) onOpen();
  }

  function refreshTiles() {
    if (canEdit) instructions.textContent = INSTRUCTIONS[tiles.enable(!drawer.hidden)];
  }

  return {
    opener,
    drawer,
    tiles,

    /** @param {Recording} recording */
    load({ text: input, index = 0, count = 1 }) {
      text.value = input;
      text.rows = Math.min(input.split("\n").length, 10);
      const option = (/** @type {number} */ at) => element("option", {}, tr("Problem {number} of {count}", { number: at + 1, count }));
      problems.replaceChildren(...Array.from({ length: count }, (_, at) => option(at)));
      problems.selectedIndex = index;
      problems.hidden = count === 1;
      fault.textContent = "";
      refreshTiles();
    },

    /** @param {string} message */
    complain(message) {
      if (drawer.hidden) setOpen(true);
      fault.textContent = message;
    },
  };
}
