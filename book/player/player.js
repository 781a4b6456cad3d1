// One player: its parts, and what each tells the others.

import { button, closest, element } from "./dom.js";
import { createEditor } from "./editor.js";
import { createInputs } from "./inputs.js";
import { createPredictor } from "./predict.js";
import { cueScrolling } from "./scrolling.js";
import { createStage } from "./stage.js";
import { createTransport } from "./transport.js";
import { tr } from "./words.js";

/** @type {Record<string, number | undefined>} Milliseconds for each step. */
const PACES = { naive: 800, memo: 1000, table: 1200, frontier: 2400, recover: 2400 };

/**
 * Brings `figure` to life. Its still stays there for print.
 * @param {HTMLElement} figure
 * @param {Recording[]} recordings
 * @param {URL | null} server Where to send edits.
 */
export function createPlayer(figure, recordings, server) {
  /** @type {Step[]} */
  let steps = [];
  let isPredicting = false;

  const tallies = element("div", { class: "tallies" });
  const say = element("p", { class: "say", "aria-live": "polite" });
  const sentence = element("div", { class: "sentence" }, say);
  const warning = element("p", { class: "outdated" }, tr("Not current: this picture and its answer are for the previous input."));
  const summary = element("p", { class: "summary" });
  const predictToggle = button(tr("Predict"), togglePredicting, { class: "predictor", "aria-pressed": "false" });
  const stage = createStage();
  const transport = createTransport(PACES[figure.dataset.mode ?? ""] ?? 1000, { onStep: show, onPlaying });
  const predictor = createPredictor({
    onReveal: () => show(transport.step()),
    onNext: () => transport.seek(transport.step() + 1),
  });
  const editor = createEditor(
    stage.picture,
    { canEdit: server !== null, isOwnRun: "ownRun" in figure.dataset },
    // An edit's effect shows on the last step, but so does all that predict mode has yet to ask.
    { inputs: () => inputs, onOpen: () => isPredicting || transport.seek(steps.length) },
  );
  const inputs = createInputs(figure, recordings, server, {
    onChoose: editor.draft.setAside,
    onLoad: load,
    onRefusal,
    onNote: editor.complain,
  });
  const controls = element("div", { class: "console" }, transport.bar, sentence, predictor.panel, summary);
  const live = element(
    "div",
    { class: "live", tabindex: "-1" },
    element("div", { class: "toolbar" }, inputs.group, element("div", { class: "tools" }, predictToggle, editor.opener)),
    editor.panel,
    warning,
    tallies,
    element("div", { class: "screen" }, stage.picture, stage.footer, controls),
  );

  /**
   * @param {Recording} recording
   * @param {Origin} origin The reader's own opens on the last step, where an edit's effect shows.
   * @param {string} [sent]
   */
  function load(recording, origin, sent) {
    const wasOnTile = editor.tiles.hasFocus();
    steps = recording.trace.steps;
    summary.textContent = recording.trace.summary;
    sentence.dataset.longest = longestSentence(steps);
    live.classList.remove("stale");
    predictToggle.hidden = !steps.some((step) => step.quiz);
    if (predictToggle.hidden) setPredicting(false);
    predictor.reset();
    stage.load(recording.trace);
    editor.load(recording, origin, sent);
    const showsOutcome = origin === "own" || "ownRun" in figure.dataset || stage.picture.matches(".editing");
    transport.load(steps.length, isPredicting ? 1 : showsOutcome ? steps.length : 0);
    if (wasOnTile) editor.tiles.restoreFocus();
  }

  /**
   * @param {string} message
   * @param {Draft} [refused]
   */
  function onRefusal(message, refused) {
    if (refused) editor.draft.offer(refused);
    live.classList.add("stale");
    editor.complain(message);
  }

  /** @param {number} index */
  function show(index) {
    const step = steps[index];
    if (!step) return;
    const wasGuessing = predictor.panel.contains(document.activeElement);
    predictor.show(isPredicting ? step.quiz : undefined);
    if (wasGuessing && predictor.panel.hidden) live.focus({ preventScroll: true });
    live.classList.toggle("asking", predictor.isAsking());
    say.innerHTML = predictor.isAsking() && step.quiz ? step.quiz.ask : step.say;
    tallies.innerHTML = step.tallies;
    stage.show(index);
  }

  /** @param {boolean} isPlaying */
  function onPlaying(isPlaying) {
    // A screen reader cannot keep up with a film.
    say.setAttribute("aria-live", isPlaying ? "off" : "polite");
    if (isPlaying) setPredicting(false);
  }

  /** @param {boolean} isOn */
  function setPredicting(isOn) {
    isPredicting = isOn;
    predictToggle.setAttribute("aria-pressed", String(isOn));
  }

  function togglePredicting() {
    setPredicting(!isPredicting);
    const now = transport.step();
    if (!isPredicting) return transport.seek(now);
    // This step has been seen, so the first question is about the next.
    transport.seek(steps[now + 1]?.quiz ? now + 1 : 1);
    predictor.focus();
  }

  live.addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    // mdBook listens for keys on the whole page, and would turn it.
    event.stopPropagation();
    if (!event.isComposing && !closest(event, "input[type=text], textarea, select")) transport.onKey(event);
  });

  figure.append(live);
  figure.classList.add("ready");
  cueScrolling(sentence);
  inputs.start();
}

/** @param {Step[]} steps */
function longestSentence(steps) {
  const texts = steps.map((step) => step.say.replace(/<[^>]*>/g, ""));
  return texts.reduce((longest, text) => (text.length > longest.length ? text : longest), "");
}
