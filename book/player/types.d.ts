// What `xtask/player` sends. Every `Html` was escaped there; all other text stays text.

type Html = string;

/** One problem, played in one mode. */
interface Trace {
  /** The pictures of all steps. A part with `data-span="from until"` changes at those steps. */
  stage: Html;
  steps: Step[];
  /** What to say when the reader points at a part, by its `data-state`. */
  captions: Record<string, Html>;
  /** How to read the picture. */
  key: Html;
  /** What was left out because the problem is large. */
  summary: string | null;
}

interface Step {
  say: Html;
  tallies: Html;
  /** The index in the tree of the call that is at work. */
  call?: number;
  quiz?: Quiz;
}

interface Quiz {
  ask: Html;
  /** The right answers, in lower case. */
  accepts: string[];
}

/** An input, and which problem in it is played if it is a batch. */
interface Source {
  text: string;
  index?: number;
}

/** Where an input came from: with the page, from the reader, or from a link. */
type Origin = "page" | "own" | "link";

/** The text in the editor. If it came from a link, it is never stored, whatever is typed into it. */
interface Draft {
  text: string;
  isLinked: boolean;
}

interface Recording extends Source {
  name: string;
  /** How many problems the input holds. */
  count?: number;
  trace: Trace;
}

/** A tile that the reader toggled, or typed a `value` into. */
interface Change {
  panel: number;
  row: number;
  col: number;
  value?: string;
}

interface EditRequest extends Source {
  change?: Change;
}

type EditReply = { error: string } | Omit<Recording, "name">;

/** What a kata's WebAssembly module is asked. */
interface Job {
  language: string;
  /** That language's PO files. */
  catalogues: string[];
  /** What the server would be sent. */
  request: string;
}

type ModuleExports = {
  memory: WebAssembly.Memory;
  buffer(length: number): number;
  answer(): number;
  run_work(work: number): void;
};
