// Searches the book's text, in any language. `xtask/book/src/search.rs` adds the call that starts it.
//
// mdBook still opens the box, loads this file, and looks after the keys and the address.

/* global path_to_root */

/**
 * @typedef {{ address: string, title: string, trail: string, body: string }} Section
 * @typedef {Section & { names: string[] }} Named
 * @typedef {{ endings: string[], fillers: string[], spellings: string[][] }} Words
 * @typedef {object} Book
 * @property {Section[]} sections
 * @property {[address: string, names: string[]][]} names
 * @property {Record<string, Words>} languages
 * @property {string} found
 * @property {string} nothing
 */

const MOST_RESULTS = 30;
const MOST_WORDS = 12;
const TEASER = { before: 50, length: 180 };
/** What a match is worth in each place. In the body, it is worth less than 2. */
const WORTH = { wholeQuery: 40, name: 10, partOfName: 4, title: 3, trail: 1 };
const REFERENCE_SHARE = 0.4;
const GAP = "[ /-]?";

/** @param {Book} book */
export function startSearch(book) {
  const box = document.getElementById("mdbook-searchbar");
  const header = document.getElementById("mdbook-searchresults-header");
  const list = document.getElementById("mdbook-searchresults");
  if (!box || !header || !list) return;
  const sections = withNames(book);
  const termsOf = queryReader(Object.values(book.languages), sections.flatMap(({ names }) => names));

  /** @param {string} query */
  const show = (query) => {
    const terms = termsOf(query);
    const found = rank(sections, terms).slice(0, MOST_RESULTS);
    header.textContent = found.length > 0 ? book.found.replace("{n}", String(found.length)) : book.nothing;
    list.replaceChildren(...found.map((section) => result(section, new RegExp(terms.join("|"), "giu"))));
  };

  // mdBook gets no results to draw, and ours follow as soon as it is done.
  const search = (/** @type {string} */ query) => {
    queueMicrotask(() => show(query));
    return [];
  };
  Reflect.get(window, "elasticlunr").Index.load = () => ({ search });
  Reflect.get(window, "search").results_options = { limit_results: 0 };

  box.ariaLabel = box.getAttribute("placeholder");
  header.role = "status";
  // mdBook waits for a key, which an input method or a paste need not send.
  box.addEventListener("input", () => box.dispatchEvent(new Event("keyup")));
  // While a syllable is being composed, Enter, Escape and the arrows belong to the input method.
  box.addEventListener("keydown", (event) => event.isComposing && event.stopPropagation());
}

/**
 * The names of a whole page go to its first section.
 * @param {Book} book
 */
function withNames(book) {
  /** @type {Named[]} */
  const sections = book.sections.map((section) => ({ ...section, names: [] }));
  for (const [place, names] of book.names) {
    sections.find(({ address }) => address === place || address.startsWith(`${place}#`))?.names.push(...names);
  }
  return sections;
}

/**
 * Gives a function that turns a query into a pattern for each of its terms.
 * @param {Words[]} languages
 * @param {string[]} names
 */
function queryReader(languages, names) {
  const endings = languages.flatMap((words) => words.endings).sort((a, b) => b.length - a.length);
  const fillers = languages.flatMap((words) => words.fillers);
  const ending = `(?:${endings.join("|")})?`;

  const wordsOf = (/** @type {string} */ text) => text.normalize().toLowerCase().match(/[\p{L}\p{N}_]+/gu) ?? [];
  const phrases = names.filter((name) => wordsOf(name).length > 1).map((name) => [name]);
  const groups = [...languages.flatMap((words) => words.spellings), ...phrases].map((spellings) => ({
    spellings,
    joined: spellings.map((spelling) => wordsOf(spelling).join("")),
  }));
  // A long word may be written apart, and a short one would then turn up everywhere.
  const loosely = (/** @type {string} */ text) => wordsOf(text).map((word) => [...word].join(word.length > 3 ? GAP : "")).join(GAP);
  const wholeWord = (/** @type {string} */ text) => `(?<![\\p{L}\\p{N}])${loosely(text)}${ending}(?![\\p{L}\\p{N}])`;
  // Only Latin letters and digits need be at the start: other scripts join their words.
  const startOfWord = (/** @type {string} */ word) => `(?<![a-z\\d])${loosely(word)}(?!\\d)${ending}`;

  /**
   * The word without each ending that it may have. "ring" is not "r" with one.
   * @param {string} word
   */
  function stemsOf(word) {
    const fitting = endings.filter((end) => word.endsWith(end) && word.length - end.length >= (/^[a-z]/.test(end) ? 3 : 1));
    return fitting.map((end) => word.slice(0, -end.length));
  }

  /** @param {string} word */
  function spellingsOf(word) {
    const forms = [word, ...stemsOf(word)];
    return groups.filter(({ joined }) => forms.some((form) => joined.includes(form))).flatMap(({ spellings }) => spellings);
  }

  return (/** @type {string} */ query) => {
    const typed = wordsOf(query.slice(0, 200)).slice(0, MOST_WORDS);
    const terms = [];
    for (let start = 0, end; start < typed.length; start = end) {
      // The longest run of words that is a name, or has other spellings, is one term.
      end = typed.length;
      while (end > start + 1 && spellingsOf(typed.slice(start, end).join("")).length === 0) end--;
      const word = typed.slice(start, end).join("");
      const known = spellingsOf(word);
      const forms = known.length > 0 ? known.map(wholeWord) : [startOfWord(word), ...stemsOf(word).map(wholeWord)];
      terms.push({ pattern: `(?:${forms.join("|")})`, isFiller: fillers.includes(word) });
    }
    const telling = terms.filter(({ isFiller }) => !isFiller);
    return (telling.length > 0 ? telling : terms).map(({ pattern }) => pattern);
  };
}

/**
 * The sections that have any of the terms, best first. A rare term counts for more.
 * @param {Named[]} sections
 * @param {string[]} terms
 */
function rank(sections, terms) {
  const scores = sections.map((section) => ({ section, score: 0, terms: 0 }));
  for (const term of terms) {
    const [anywhere, exactly] = [new RegExp(term, "giu"), new RegExp(`^${term}$`, "iu")];
    const worths = sections.map((section) => worth(section, anywhere, exactly));
    const rarity = Math.log(1 + sections.length / worths.filter(Boolean).length);
    for (const [index, entry] of scores.entries()) {
      if (!worths[index]) continue;
      entry.score += rarity * worths[index];
      entry.terms++;
    }
  }
  const wholeQuery = new RegExp(`^${terms.join(GAP)}$`, "iu");
  const found = scores.filter(({ score }) => score > 0);
  for (const entry of found) {
    if (entry.section.names.some((name) => wholeQuery.test(name))) entry.score += WORTH.wholeQuery * terms.length;
    if (entry.section.address.startsWith("reference/")) entry.score *= REFERENCE_SHARE;
    entry.score *= (entry.terms / terms.length) ** 2;
  }
  return found.sort((a, b) => b.score - a.score).map(({ section }) => section);
}

/**
 * What one term makes a section worth.
 * @param {Named} section
 * @param {RegExp} anywhere
 * @param {RegExp} exactly
 */
function worth({ names, title, trail, body }, anywhere, exactly) {
  const count = (/** @type {string} */ text) => text.match(anywhere)?.length ?? 0;
  const inBody = count(body);
  let sum = (2 * inBody) / (inBody + 1 + body.length / 1000);
  if (names.some((name) => exactly.test(name))) sum += WORTH.name;
  if (names.some(count)) sum += WORTH.partOfName;
  if (count(title)) sum += WORTH.title;
  if (count(trail)) sum += WORTH.trail;
  return sum;
}

/**
 * A link that highlights what matched, and a teaser from round the first match.
 * @param {Named} section
 * @param {RegExp} pattern
 */
function result({ address, names, title, trail, body }, pattern) {
  const [page, anchor = ""] = address.split("#");
  const matched = [...new Set([...names, title, body].join(" ").toLowerCase().match(pattern))].join(" ");
  const link = document.createElement("a");
  link.href = `${path_to_root}${page}${matched && `?highlight=${encodeURIComponent(matched)}`}#${anchor}`;
  link.textContent = [...new Set(trail.split(" » "))].join(" » ");

  const name = names.find((one) => one.match(pattern));
  const text = name && !body.match(pattern) ? `${name}: ${body}` : body;
  const start = text.lastIndexOf(" ", text.search(pattern) - TEASER.before) + 1;
  const end = `${text} `.indexOf(" ", Math.min(start + TEASER.length, text.length));
  const excerpt = `${start > 0 ? "… " : ""}${text.slice(start, end)}${end < text.length ? " …" : ""}`;
  const teaser = Object.assign(document.createElement("span"), { className: "teaser" });
  for (const [index, piece] of excerpt.split(new RegExp(`(${pattern.source})`, "iu")).entries()) {
    teaser.append(index % 2 === 0 ? piece : Object.assign(document.createElement("em"), { textContent: piece }));
  }

  const item = document.createElement("li");
  item.append(link, teaser);
  return item;
}
