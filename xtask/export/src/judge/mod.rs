//! What an exported file carries in place of the kit.
//!
//! `harness.rs`, `messages.rs` and `reader.rs` are pasted in as text. The tests compile them here as
//! well, so that rustfmt and clippy see them.

#[cfg(test)]
#[expect(dead_code, reason = "only an exported `main` calls `run`")]
#[clippy::msrv = "1.75"]
mod harness;
#[cfg(test)]
mod messages;
#[cfg(test)]
#[clippy::msrv = "1.75"]
mod reader;
#[cfg(test)]
mod tests;

#[cfg(test)]
use {
    kit::{Cell, Grid},
    reader::{InputError, Reader},
};

use super::source::module;

/// The items of the kit that an exported file has too.
pub const KIT_ITEMS: [&str; 4] = ["Cell", "Grid", "InputError", "Reader"];

/// The kit's macros for messages, which a kata's parser may use.
pub const KIT_MACROS: [&str; 2] = ["msg", "tr"];

/// The body of an exported file's `mod kit`.
pub fn kit() -> String {
    [
        "pub use self::grid::{Cell, Grid};\npub use self::reader::{InputError, Reader};\n",
        "pub use crate::{kit_message as msg, kit_message as tr};\n",
        &module("grid", kit::GRID_SOURCE),
        &module("harness", include_str!("harness.rs")),
        &module("messages", include_str!("messages.rs")),
        &module("reader", include_str!("reader.rs")),
    ]
    .join("\n")
}
