// Which input is played: one of those that came with the page, or the reader's own.

import { button, element } from "./dom.js";
import { requestEdit } from "./server.js";
import { recallInput, rememberChoice, rememberInput, showedOwnInput } from "./storage.js";
import { tr } from "./words.js";

/**
 * @param {HTMLElement} figure
 * @param {Recording[]} recordings
 * @param {URL | null} server
 * @param {{ onLoad: (recording: Recording, isOwn: boolean) => void, onFault: (message: string) => void }} listeners
 */
export function createInputs(figure, recordings, server, { onLoad, onFault }) {
  const kata = figure.dataset.kata ?? "";
  const place = `${location.pathname}#${[...document.querySelectorAll(".player")].indexOf(figure)}`;
  /** @type {Source} */
  let shown = { text: "" };
  // One thing at a time, so that each of several quick clicks builds on the one before.
  let queue = Promise.resolve();

  const chips = recordings.map((recording) => {
    const chip = button(recording.name, () => enqueue(() => choose(chip, recording)));
    return chip;
  });
  const own = button(tr("your own"), () => enqueue(() => play(recallInput(kata) ?? shown)));
  const group = element("div", { class: "chips", role: "group", "aria-label": tr("Inputs") }, ...chips, own);

  /** @param {() => void | Promise<void>} task */
  function enqueue(task) {
    queue = queue.then(task);
  }

  /**
   * @param {HTMLButtonElement} chip
   * @param {Recording} recording
   */
  function show(chip, recording) {
    shown = { text: recording.text, index: recording.index ?? 0 };
    own.hidden = !server || (chip !== own && !recallInput(kata));
    group.hidden = own.hidden && chips.length === 1;
    for (const each of [...chips, own]) each.setAttribute("aria-pressed", String(each === chip));
    onLoad(recording, chip === own);
  }

  /**
   * @param {HTMLButtonElement} chip
   * @param {Recording} recording
   */
  function choose(chip, recording) {
    if (server) rememberChoice(place, chip === own);
    show(chip, recording);
  }

  /** @param {EditRequest} request */
  async function play(request) {
    if (!server) return;
    figure.setAttribute("aria-busy", "true");
    const reply = await requestEdit(server, figure.dataset, request);
    figure.removeAttribute("aria-busy");
    if ("error" in reply) return onFault(reply.error);
    const isKept = rememberInput(kata, reply);
    choose(own, { name: tr("your own"), ...reply });
    if (!isKept) onFault(tr("note: the browser would not store this input, so a reload will lose it."));
  }

  return {
    group,

    /** Shows the first input, and then the reader's own if that is what they left here. */
    start() {
      if (chips[0] && recordings[0]) show(chips[0], recordings[0]);
      const stored = recallInput(kata);
      if (stored && showedOwnInput(place)) enqueue(() => play(stored));
    },

    /** @param {Partial<EditRequest>} edit What differs from the input that is shown. */
    edit(edit) {
      enqueue(() => play({ ...shown, ...edit }));
    },
  };
}
