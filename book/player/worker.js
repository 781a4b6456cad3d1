// A kata's WebAssembly module, on a thread of its own. `xtask/player/src/module.rs` is the other side.

/**
 * A worker that takes a module's bytes, and then answers each `Job` with its reply, or with null.
 * A page from `file://` may load no worker's file, so this one is made of two functions' own text.
 * @param {ArrayBuffer} bytes
 */
export function startWorker(bytes) {
  const source = new Blob([`(${answerJobs})(${runModule});`], { type: "text/javascript" });
  const worker = new Worker(URL.createObjectURL(source));
  worker.postMessage(bytes);
  return worker;
}

/** @param {typeof runModule} run */
function answerJobs(run) {
  self.onmessage = ({ data: bytes }) => {
    const compiled = WebAssembly.compile(bytes);
    self.onmessage = ({ data: job }) =>
      compiled.then((module) => run(module, job)).then(self.postMessage, () => self.postMessage(null));
  };
}

/**
 * The reply, as JSON. Each job has a new instance, so a trap harms no later one, and its memory is freed.
 * @param {WebAssembly.Module} module
 * @param {Job} job
 */
export async function runModule(module, job) {
  // `katas/kit/src/watch/escape.rs` says what these are for.
  const escape = Symbol();
  const script = {
    throw() {
      throw escape;
    },
    catch(/** @type {number} */ work) {
      try {
        rust.run_work(work);
      } catch (thrown) {
        if (thrown !== escape) throw thrown;
      }
    },
  };
  const rust = /** @type {ModuleExports} */ ((await WebAssembly.instantiate(module, { script })).exports);
  const buffer = (/** @type {number} */ length) => {
    // The call may grow the memory, so it comes first.
    const address = rust.buffer(length) >>> 0;
    return new Uint8Array(rust.memory.buffer, address, length);
  };
  const bytes = new TextEncoder().encode(JSON.stringify(job));
  buffer(bytes.length).set(bytes);
  return new TextDecoder().decode(buffer(rust.answer()));
}
