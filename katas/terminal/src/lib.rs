//! What the course's programs share at the terminal.
//!
//! It is apart from the kit so that `cargo xtask` can start without building the kit. It serves the
//! course's own crates, and any release may change it.
#![doc(hidden)]

pub mod command_line;
mod flags;
pub mod html;
pub mod language;
mod names;
pub mod style;
mod words;
pub mod wrap;

pub use flags::SolveFlags;
pub use names::{find_by_name, UnknownName};
pub use words::{error_line, with_commas};
