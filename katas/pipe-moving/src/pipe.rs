//! The rules as data, for the pictures and the estimates. The stages spell them out themselves.

use kit::{tr, Cell};

use crate::House;
use crate::Orientation::{self, Diagonal, Horizontal, Vertical};

pub(crate) const ORIENTATIONS: [Orientation; 3] = [Horizontal, Vertical, Diagonal];

/// Where the pipe is, and how it lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Pipe {
    pub(crate) head: Cell,
    pub(crate) lies: Orientation,
}

impl Pipe {
    pub(crate) const START: Pipe = Pipe {
        head: (0, 1),
        lies: Horizontal,
    };

    /// The three pipes with their head on this cell, whether they fit or not.
    pub(crate) fn all_on(head: Cell) -> [Pipe; 3] {
        ORIENTATIONS.map(|lies| Pipe { head, lies })
    }

    /// The other cell, unless it would be above or left of the house.
    pub(crate) fn tail(self) -> Option<Cell> {
        let ((row, col), (down, right)) = (self.head, offset(self.lies));
        row.checked_sub(down).zip(col.checked_sub(right))
    }

    /// Whether the rectangle from the tail to the head is free: four cells, for a diagonal pipe.
    pub(crate) fn fits(self, house: &House) -> bool {
        let (bottom, right) = self.head;
        self.tail().is_some_and(|(top, left)| {
            (top..=bottom).all(|row| house.is_free(row, left) && house.is_free(row, right))
        })
    }

    /// The pipe after one push that leaves it lying this way.
    pub(crate) fn pushed(self, lies: Orientation) -> Pipe {
        let ((row, col), (down, right)) = (self.head, offset(lies));
        let head = (row + down, col + right);
        Pipe { head, lies }
    }

    /// The pipes that one push can make of this one.
    pub(crate) fn next(self, house: &House) -> impl Iterator<Item = Pipe> + '_ {
        let pushes = ORIENTATIONS.map(|lies| self.pushed(lies)).into_iter();
        pushes.filter(move |next| can_turn(self.lies, next.lies) && next.fits(house))
    }

    /// The pipes that one push can make into this one.
    pub(crate) fn previous(self, house: &House) -> impl Iterator<Item = Pipe> + '_ {
        let tail = self.tail().filter(|_| self.fits(house));
        let on_tail = tail.into_iter().flat_map(Pipe::all_on);
        on_tail.filter(move |before| can_turn(before.lies, self.lies) && before.fits(house))
    }
}

pub(crate) fn can_turn(from: Orientation, to: Orientation) -> bool {
    from == to || from == Diagonal || to == Diagonal
}

pub(crate) fn word(lies: Orientation) -> &'static str {
    match lies {
        Horizontal => tr!("horizontal"),
        Vertical => tr!("vertical"),
        Diagonal => tr!("diagonal"),
    }
}

/// From the tail to the head, in rows and columns.
fn offset(lies: Orientation) -> Cell {
    match lies {
        Horizontal => (0, 1),
        Vertical => (1, 0),
        Diagonal => (1, 1),
    }
}
