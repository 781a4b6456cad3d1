// Which input is played: one that came with the page, the reader's own, or one from a link.

import { createChips } from "./chips.js";
import { linkedInput, linkTo } from "./link.js";
import { requestEdit } from "./server.js";
import { forgetInput, recallChoice, recallInputs, rememberChoice, rememberInput } from "./storage.js";
import { tr } from "./words.js";

/**
 * @typedef {object} InputListeners
 * @property {() => void} onChoose The reader has asked for another input.
 * @property {(recording: Recording, origin: Origin, sent?: string) => void} onLoad
 * @property {(message: string, refused?: Draft) => void} onRefusal The picture is no longer what was asked for.
 * @property {(message: string) => void} onNote
 */

/**
 * @param {HTMLElement} figure
 * @param {Recording[]} recordings
 * @param {URL | null} server
 * @param {InputListeners} listeners
 */
export function createInputs(figure, recordings, server, { onChoose, onLoad, onRefusal, onNote }) {
  const kata = figure.dataset.kata ?? "";
  const figures = [...document.querySelectorAll(".player")];
  const place = figures.indexOf(figure);
  /** @type {Source} */
  let shown = { text: "" };
  /** @type {Origin} */
  let origin = "page";
  /** @type {Source | undefined} */
  let linked;
  // One thing at a time, so that each of several quick clicks builds on the one before.
  let queue = Promise.resolve();
  /** How many inputs the reader has chosen. A reply that was asked for before the last is not shown. */
  let choices = 0;

  const chips = createChips(kata, recordings, server !== null, {
    onPrepared: (at) => choose(() => openPrepared(at)),
    onOwn: () => choose(() => openOwn(recallInputs(kata)[0] ?? shown)),
    onEarlier: (source) => choose(() => openEarlier(source)),
    onLinked: () => choose(openLinked),
  });

  /** @param {() => unknown} task */
  function enqueue(task) {
    const choice = choices;
    queue = queue.then(async () => {
      if (choice !== choices) return;
      figure.setAttribute("aria-busy", "true");
      await task();
      if (choice === choices) figure.removeAttribute("aria-busy");
    });
  }

  /**
   * Does not wait for a reply that is still on its way.
   * @param {() => unknown} task
   */
  function choose(task) {
    [choices, queue] = [choices + 1, Promise.resolve()];
    onChoose();
    enqueue(task);
  }

  /**
   * @param {Recording} recording
   * @param {Origin} from
   * @param {string} [sent]
   */
  function show(recording, from, sent) {
    [shown, origin] = [{ text: recording.text, index: recording.index ?? 0 }, from];
    chips.press(from === "page" ? recordings.indexOf(recording) : from);
    onLoad(recording, from, sent);
  }

  /**
   * @param {EditRequest} request
   * @returns {Promise<EditReply>}
   */
  async function ask(request) {
    if (!server) return { error: tr("This copy of the book plays only its own inputs, so it cannot play the one from the link.") };
    return requestEdit(server, figure.dataset, request);
  }

  /**
   * Plays an input that is kept elsewhere. If it is refused, the reader still gets its text.
   * @param {Source} source
   * @param {"own" | "link"} from
   */
  async function open(source, from) {
    const prepared = recordings.find(({ text }) => text === source.text && !source.index);
    const choice = choices;
    const reply = prepared ?? (await ask(source));
    if (choice !== choices) return;
    if (!("error" in reply)) return show({ name: "", ...reply }, from);
    chips.press(from);
    onRefusal(reply.error, { text: source.text, isLinked: from === "link" });
  }

  /** @param {number} at */
  function openPrepared(at) {
    if (server) rememberChoice(place, false);
    if (recordings[at]) show(recordings[at], "page");
  }

  /** @param {Source} source */
  function openOwn(source) {
    rememberChoice(place, source.text);
    return open(source, "own");
  }

  /** @param {Source} source */
  function openEarlier(source) {
    rememberInput(kata, source);
    return openOwn(source);
  }

  function openLinked() {
    return linked && open(linked, "link");
  }

  /** @returns {boolean} Whether the address has an input for this figure. */
  function followLink() {
    const found = linkedInput(place, figures.length);
    if (!found) return false;
    figure.closest("details")?.setAttribute("open", "");
    figure.scrollIntoView();
    if ("error" in found) {
      onNote(found.error);
      return false;
    }
    linked = found;
    choose(openLinked);
    return true;
  }

  /**
   * Plays a changed input, and keeps it: in the address if it came from a link, and else in the browser.
   * @param {EditRequest} request
   * @param {boolean} isLinked
   * @param {{ sent?: string, replaces?: string }} texts
   */
  async function edit(request, isLinked, { sent, replaces }) {
    const choice = choices;
    const reply = await ask(request);
    if ("error" in reply) return choice === choices && onRefusal(reply.error);
    if (choice !== choices) return isLinked || rememberInput(kata, reply, replaces);
    const isKept = isLinked ? keepInAddress(reply) : rememberInput(kata, reply, replaces);
    if (!isLinked) rememberChoice(place, reply.text);
    show({ name: "", ...reply }, isLinked ? "link" : "own", sent);
    if (!isKept) onNote(tr("note: the browser would not store this input, so a reload will lose it."));
  }

  /** @param {Source} source */
  function keepInAddress({ text, index }) {
    linked = { text, index };
    const link = linkTo(place, linked);
    if (link) history.replaceState(history.state, "", link);
    return link !== null;
  }

  return {
    group: chips.group,
    link: () => linkTo(place, shown),

    /** Shows the first input, and then the one from a link, or the reader's own if they left it here. */
    start() {
      if (recordings[0]) show(recordings[0], "page");
      if ("ownRun" in figure.dataset) return;
      addEventListener("hashchange", followLink);
      // A walk back continues the table that the reader has filled.
      const left = server && recallChoice(kata, place, figure.dataset.mode === "recover");
      if (!followLink() && left) enqueue(() => open(left, "own"));
    },

    /** @param {Draft} draft */
    draw({ text, isLinked }) {
      enqueue(() => edit({ text, index: 0 }, isLinked, { sent: text }));
    },

    /** @param {{ change: Change } | { index: number }} difference From the input that is shown. */
    adjust(difference) {
      const replaces = () => (origin === "own" ? shown.text : undefined);
      enqueue(() => edit({ ...shown, ...difference }, origin === "link", { replaces: replaces() }));
    },

    /** Deletes the reader's input that is shown. */
    forget() {
      forgetInput(kata, shown.text);
      choose(() => openPrepared(0));
    },
  };
}
