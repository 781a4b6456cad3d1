// The row of inputs to choose from, with a menu of all that the reader has made for the kata.

import { button, element } from "./dom.js";
import { recallInputs, watchInputs } from "./storage.js";
import { tr } from "./words.js";

const PREVIEW_CHARACTERS = 60;

/**
 * @param {string} kata
 * @param {Recording[]} recordings
 * @param {boolean} canEdit
 * @param {{ onPrepared: (at: number) => void, onOwn: () => void, onEarlier: (source: Source) => void, onLinked: () => void }} listeners
 */
export function createChips(kata, recordings, canEdit, { onPrepared, onOwn, onEarlier, onLinked }) {
  // An input that is written out in the page has its text for a name.
  const names = recordings.map(({ name }) => (name.includes("/") ? tr("the example") : name));
  const prepared = names.map((name, at) => button(name, () => onPrepared(at)));
  const own = button(tr("your own"), onOwn, { class: "own" });
  const link = button(tr("from a link"), onLinked, { class: "linked", hidden: "" });
  const menu = element("select", { class: "earlier", "aria-label": tr("Your earlier inputs") });
  const group = element("div", { class: "chips", role: "group", "aria-label": tr("Inputs") }, ...prepared, own, menu, link);
  /** @type {Source[]} */
  let stored = [];

  watchInputs(refresh);
  menu.addEventListener("change", () => {
    const chosen = stored[menu.selectedIndex - 1];
    menu.selectedIndex = 0;
    if (chosen) onEarlier(chosen);
  });

  function refresh() {
    stored = canEdit ? recallInputs(kata) : [];
    own.hidden = stored.length === 0 && own.getAttribute("aria-pressed") !== "true";
    menu.hidden = stored.length < 2;
    menu.replaceChildren(new Option(tr("earlier inputs")), ...stored.map(({ text }) => new Option(preview(text))));
    // Where the input can be changed, even a lone chip is needed, as the way back.
    group.hidden = !canEdit && link.hidden && prepared.length === 1;
  }

  return {
    group,

    /** @param {number | "own" | "link"} which A number is one of the page's inputs. */
    press(which) {
      const chip = typeof which === "number" ? prepared[which] : { own, link }[which];
      for (const each of [...prepared, own, link]) each.setAttribute("aria-pressed", String(each === chip));
      if (chip === link) link.hidden = false;
      refresh();
    },
  };
}

/** @param {string} text */
function preview(text) {
  const start = text.slice(0, PREVIEW_CHARACTERS).trim().replaceAll("\n", " / ");
  return text.length > PREVIEW_CHARACTERS ? `${start}…` : start;
}
