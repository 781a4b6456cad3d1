// Play, pause, step and scrub.

import { button, closest, element, setAttributes, setIcon } from "./dom.js";
import { tr } from "./words.js";

const SPEEDS = [1, 3, 10];
const ICONS = {
  first: "M2.5 3h2v10h-2zM13.5 3v10L5.5 8z",
  back: "M10.3 2.3 11.7 3.7 7.4 8l4.3 4.3-1.4 1.4L4.6 8z",
  play: "M4.5 2.5v11L13.5 8z",
  pause: "M3.5 2.5h3v11h-3zM9.5 2.5h3v11h-3z",
  next: "M5.7 2.3 4.3 3.7 8.6 8l-4.3 4.3 1.4 1.4L11.4 8z",
  last: "M11.5 3h2v10h-2zM2.5 3v10l8-5z",
};

/**
 * @param {number} pace Milliseconds for each step, at the slowest speed.
 * @param {{ onStep: (step: number) => void, onPlaying: (isPlaying: boolean) => void }} listeners
 */
export function createTransport(pace, { onStep, onPlaying }) {
  let [step, last, speed, timer] = [0, 0, 1, 0];

  const first = control(tr("First step"), ICONS.first, () => seek(0));
  const back = control(tr("Previous step"), ICONS.back, () => seek(step - 1));
  const play = control(tr("Play"), ICONS.play, togglePlay);
  const next = control(tr("Next step"), ICONS.next, () => seek(step + 1));
  const end = control(tr("Last step"), ICONS.last, () => seek(last));
  const scrubber = element("input", { type: "range", min: "0", "aria-label": tr("Step") });
  const position = element("span", { class: "position", "aria-hidden": "true" });
  const faster = button("", () => setSpeed(SPEEDS[SPEEDS.indexOf(speed) + 1] ?? 1));
  const buttons = element("div", { class: "buttons" }, first, back, play, next, end);
  play.classList.add("primary");
  faster.classList.add("speed");
  scrubber.addEventListener("input", () => seek(scrubber.valueAsNumber));
  setSpeed(1);

  /** @param {number} chosen */
  function setSpeed(chosen) {
    speed = chosen;
    faster.textContent = `${speed}×`;
    setAttributes(faster, { "aria-label": tr("Speed: {speed}×", { speed }), title: tr("Speed") });
  }

  /** @param {number} wanted */
  function goTo(wanted) {
    step = Math.max(0, Math.min(last, wanted));
    scrubber.valueAsNumber = step;
    scrubber.setAttribute("aria-valuetext", tr("step {step} of {last}", { step, last }));
    scrubber.style.setProperty("--progress", `${last > 0 ? (100 * step) / last : 100}%`);
    position.textContent = `${step} / ${last}`;
    // A button that is really disabled loses the focus, and the next arrow key would turn the page.
    for (const each of [first, back]) each.setAttribute("aria-disabled", String(step === 0));
    for (const each of [next, end]) each.setAttribute("aria-disabled", String(step === last));
    onStep(step);
  }

  /** @param {number} wanted */
  function seek(wanted) {
    pause();
    goTo(wanted);
  }

  function pause() {
    if (!timer) return;
    clearTimeout(timer);
    timer = 0;
    setIcon(play, tr("Play"), ICONS.play);
    onPlaying(false);
  }

  function togglePlay() {
    if (timer) return pause();
    setIcon(play, tr("Pause"), ICONS.pause);
    onPlaying(true);
    tick(step === last ? 0 : step + 1);
  }

  /** @param {number} wanted */
  function tick(wanted) {
    timer = window.setTimeout(() => tick(step + 1), pace / speed);
    goTo(wanted);
    if (step === last) pause();
  }

  return {
    bar: element("div", { class: "transport" }, buttons, scrubber, position, faster),
    seek,
    step: () => step,

    /**
     * @param {number} steps
     * @param {number} opening The step to show.
     */
    load(steps, opening) {
      last = steps - 1;
      scrubber.max = String(last);
      position.style.minWidth = `${2 * scrubber.max.length + 2}ch`;
      seek(opening);
    },

    /** @param {KeyboardEvent} event */
    onKey(event) {
      /** @type {Record<string, (() => void) | undefined>} */
      const actions = {
        ArrowLeft: () => seek(step - 1),
        ArrowRight: () => seek(step + 1),
        Home: () => seek(0),
        End: () => seek(last),
        " ": closest(event, "button") ? undefined : togglePlay,
      };
      const action = actions[event.key];
      if (!action) return;
      event.preventDefault();
      action();
    },
  };
}

/**
 * @param {string} label
 * @param {string} icon
 * @param {() => void} onClick
 */
function control(label, icon, onClick) {
  const made = button("", onClick, { class: "icon" });
  setIcon(made, label, icon);
  return made;
}
