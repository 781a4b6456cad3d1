//! Leaving a recursion from its middle. A step's callback has to return a value, so only unwinding can.

pub(super) use how::{attempt, escape, MOST_DEPTH};

#[cfg(not(target_family = "wasm"))]
mod how {
    use std::panic::{self, AssertUnwindSafe};

    /// How deep a recursion may go. Here it gets all the stack that it asks for.
    pub const MOST_DEPTH: usize = usize::MAX;

    struct Escape;

    /// Runs `work` until it ends, or calls [`escape`].
    pub fn attempt(work: &mut dyn FnMut()) {
        match panic::catch_unwind(AssertUnwindSafe(work)) {
            Err(cause) if !cause.is::<Escape>() => panic::resume_unwind(cause),
            _ => {}
        }
    }

    /// Ends the innermost [`attempt`].
    pub fn escape() -> ! {
        panic::resume_unwind(Box::new(Escape))
    }
}

/// Rust cannot unwind in WebAssembly, so `book/player/worker.js` lends its `throw` and `catch`.
#[cfg(target_family = "wasm")]
mod how {
    /// A browser has stack for a few thousand calls, and gives no more.
    pub const MOST_DEPTH: usize = 200;

    type Work<'a> = &'a mut dyn FnMut();

    // SAFETY: the script hands `work` to `run_work` once, before `catch` returns. `throw` skips the
    // destructors of the calls that it leaves. Those are a recurrence's and the solver's, which
    // hold no lock and lend nothing to a thread, so their memory only leaks until the edit ends.
    #[link(wasm_import_module = "script")]
    unsafe extern "C-unwind" {
        safe fn catch(work: &mut Work);
        safe fn throw() -> !;
    }

    /// The script finds it by this name.
    #[no_mangle]
    extern "C-unwind" fn run_work(work: &mut Work) {
        work();
    }

    /// As a call of its own, it puts the stack pointer back after a `throw`.
    #[inline(never)]
    pub fn attempt(mut work: Work) {
        catch(&mut work);
    }

    pub fn escape() -> ! {
        throw()
    }
}
