//! The way back through a finished table, from the answer to a solution itself.

use crate::Cell;

/// The way back through a finished table.
#[derive(Clone, Debug)]
pub struct Walk {
    /// The index of the table's panel.
    pub panel: usize,
    /// The choices, beginning with the one that made the answer.
    pub choices: Vec<Choice>,
    /// A sentence that gives the solution.
    pub outcome: String,
}

/// The choice that made one entry of a table.
#[derive(Clone, Debug)]
pub struct Choice {
    /// The entry.
    pub at: Cell,
    /// The entries that it was made from, where the walk goes on.
    pub onward: Vec<Cell>,
    /// How the table tells, to follow "`name` = `value`: ".
    pub why: String,
}
