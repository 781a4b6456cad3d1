// Changing the board where it is drawn: a click toggles a wall, or opens a field for a number.

import { closest, element, setAttributes } from "./dom.js";
import { tr } from "./words.js";

/** @type {Record<string, [number, number] | undefined>} */
const NEIGHBOURS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * @param {HTMLElement} stage
 * @param {(change: Change) => void} onChange
 */
export function createTileEditor(stage, onChange) {
  /** The `data-cell` of the one tile that the Tab key stops at. */
  let home = "";

  stage.addEventListener("click", (event) => {
    const handle = closest(event, ".editing .handle");
    if (handle) activate(handle);
  });

  stage.addEventListener("keydown", (event) => {
    const handle = closest(event, ".editing .handle");
    const offset = NEIGHBOURS[event.key];
    if (!handle) return;
    if (offset) {
      const { panel, row, col } = cellOf(handle);
      focusTile(`${panel} ${row + offset[0]} ${col + offset[1]}`);
    } else if (event.key === "Enter" || event.key === " ") {
      activate(handle);
    } else if (/^\d$/.test(event.key) && handle.hasAttribute("data-text")) {
      activate(handle, event.key);
    } else {
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  });

  /**
   * @param {Element} handle
   * @param {string} [typed] The key that opened the field.
   */
  function activate(handle, typed) {
    const cell = handle.getAttribute("data-cell") ?? "";
    focusTile(cell);
    const text = handle.getAttribute("data-text");
    if (text === null) return onChange(cellOf(handle));
    openField(stage, handle, typed ?? text, typed === undefined, {
      onAccept: (value) => value !== text && onChange({ ...cellOf(handle), value }),
      onDone: () => focusTile(cell),
    });
  }

  /** @param {string} cell */
  function focusTile(cell) {
    // A board may be there twice, once for wide screens and once for narrow ones.
    const copies = stage.querySelectorAll(`.handle[data-cell="${cell}"]`);
    if (copies.length > 0) home = cell;
    label();
    for (const copy of copies) if (copy instanceof SVGElement) copy.focus();
  }

  function label() {
    const isOn = stage.classList.contains("editing");
    const handles = [...stage.querySelectorAll(".handle")];
    const cells = handles.map((handle) => handle.getAttribute("data-cell"));
    if (!cells.includes(home)) home = cells[0] ?? "";
    handles.forEach((handle, index) => {
      handle.closest("svg")?.setAttribute("role", isOn ? "group" : "img");
      setAttributes(handle, {
        role: "button",
        "aria-label": describe(handle),
        tabindex: cells[index] === home ? "0" : "-1",
      });
    });
  }

  return {
    /**
     * Call it again whenever the picture has been replaced.
     * @param {boolean} isOn
     * @returns {"toggle" | "type" | "none"} How this picture's tiles are changed.
     */
    enable(isOn) {
      stage.classList.toggle("editing", isOn);
      label();
      if (stage.querySelector(".handle[data-toggle]")) return "toggle";
      return stage.querySelector(".handle") ? "type" : "none";
    },
    hasFocus: () => document.activeElement?.matches(".handle") === true && stage.contains(document.activeElement),
    restoreFocus: () => focusTile(home),
  };
}

/** @param {Element} handle */
function cellOf(handle) {
  const [panel = 0, row = 0, col = 0] = (handle.getAttribute("data-cell") ?? "").split(" ").map(Number);
  return { panel, row, col };
}

/** @param {Element} handle */
function describe(handle) {
  const { row, col } = cellOf(handle);
  const toggle = handle.getAttribute("data-toggle");
  if (toggle === "blocked") return tr("Row {row}, column {col}: blocked", { row, col });
  if (toggle === "free") return tr("Row {row}, column {col}: free", { row, col });
  return tr("Row {row}, column {col}: {content}", { row, col, content: handle.getAttribute("data-text") ?? "" });
}

/**
 * Lays a text field over `handle`. Enter or a click elsewhere accepts it, and Escape drops it.
 * @param {HTMLElement} stage
 * @param {Element} handle
 * @param {string} value
 * @param {boolean} isSelected
 * @param {{ onAccept: (value: string) => void, onDone: () => void }} listeners
 */
function openField(stage, handle, value, isSelected, { onAccept, onDone }) {
  const field = element("input", {
    type: "text",
    class: "tile-field",
    inputmode: "numeric",
    "aria-label": handle.getAttribute("aria-label") ?? "",
  });
  const [tile, box] = [handle.getBoundingClientRect(), stage.getBoundingClientRect()];
  field.style.left = `${tile.left + tile.width / 2 - box.left}px`;
  field.style.top = `${tile.top + tile.height / 2 - box.top}px`;
  field.style.width = `${tile.width + 8}px`;
  field.style.height = `${tile.height}px`;
  field.value = value;
  let isDropped = false;
  field.addEventListener("keydown", (event) => {
    // While an input method is composing, these keys are its own.
    if (event.isComposing || (event.key !== "Enter" && event.key !== "Escape")) return;
    event.preventDefault();
    isDropped = event.key === "Escape";
    onDone();
  });
  const close = () => {
    if (!isDropped) onAccept(field.value.normalize("NFKC").trim());
    field.remove();
  };
  field.addEventListener("blur", close, { once: true });
  stage.append(field);
  field.focus();
  if (isSelected) field.select();
}
