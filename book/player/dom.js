// Making elements.

/**
 * An element whose children that are strings stay text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {...(Node | string)} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  setAttributes(made, attributes);
  made.append(...children);
  return made;
}

/**
 * @param {Element} target
 * @param {Record<string, string>} attributes
 */
export function setAttributes(target, attributes) {
  for (const [name, value] of Object.entries(attributes)) target.setAttribute(name, value);
}

/**
 * A sentence, with what stands between backticks set as code.
 * @param {string} sentence
 */
export function withCode(sentence) {
  return sentence.split("`").map((part, index) => (index % 2 ? element("code", {}, part) : part));
}

/**
 * @param {string} label
 * @param {() => void} onClick
 * @param {Record<string, string>} attributes
 */
export function button(label, onClick, attributes = {}) {
  const made = element("button", { type: "button", ...attributes }, label);
  made.addEventListener("click", onClick);
  return made;
}

/**
 * Shows `outline`, a path in a square of 16, in place of the button's label.
 * @param {HTMLButtonElement} target
 * @param {string} label
 * @param {string} outline
 */
export function setIcon(target, label, outline) {
  setAttributes(target, { "aria-label": label, title: label });
  target.innerHTML = `<svg viewBox="0 0 16 16" aria-hidden="true"><path d="${outline}"/></svg>`;
}

/**
 * A form that stays on the page when it is submitted.
 * @param {string} className
 * @param {() => void} onSubmit
 * @param {...Node} children
 */
export function form(className, onSubmit, ...children) {
  const made = element("form", { class: className }, ...children);
  made.addEventListener("submit", (event) => {
    event.preventDefault();
    onSubmit();
  });
  return made;
}

/**
 * The nearest element that matches `selector`, at or above where `event` happened.
 * @param {Event} event
 * @param {string} selector
 */
export function closest(event, selector) {
  return event.target instanceof Element ? event.target.closest(selector) : null;
}
