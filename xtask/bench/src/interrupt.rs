//! Ctrl-C as an error, so that on its way out it ends the children and removes the scratch files.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

use anyhow::{ensure, Result};
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag::{register, register_conditional_shutdown};

/// What a shell reports for a process that Ctrl-C has ended.
pub const EXIT_CODE: u8 = 130;

static WAS_SIGNALLED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// From now on, a signal makes [`check`] fail. A second one ends the process at once.
pub fn listen() -> std::io::Result<()> {
    for signal in [SIGINT, SIGTERM] {
        register_conditional_shutdown(signal, EXIT_CODE.into(), WAS_SIGNALLED.clone())?;
        register(signal, WAS_SIGNALLED.clone())?;
    }
    Ok(())
}

/// Raised by a signal, for work that polls.
pub fn flag() -> &'static AtomicBool {
    &WAS_SIGNALLED
}

pub fn check() -> Result<()> {
    ensure!(!WAS_SIGNALLED.load(Ordering::Relaxed), "interrupted");
    Ok(())
}
