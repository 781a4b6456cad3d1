//! The chapter's still pictures.
//!
//! A past is written as its moves, one letter a point and a space between rows: `.` skips, `b`
//! begins a piece, `d` and `r` extend down and right, and `j` joins. The frontiers, and whatever
//! follows them, come from the real transitions.

use kit::watch::{Drawing, Form, Ink, Recurrence, Scene, Shape};
use kit::{tr, Cell};

use super::sweep::{chosen_edges, closing_of_loop, current_point, loose_ends, sweep_line};
use super::walk::{Walk, Walker};
use super::{bare_panel, GRID};
use crate::{transitions, Frontier, Lattice};

type Stills = Vec<(Scene, String)>;

pub(super) fn all() -> Vec<Drawing> {
    let drawing = |name, draw| Drawing { name, draw };
    vec![
        drawing("twelve-paths", twelve_paths as fn() -> Stills),
        drawing("same-point", same_point),
        drawing("twins", twins),
        drawing("edge-by-edge", edge_by_edge),
        drawing("impostors", impostors),
        drawing("same-bits", same_bits),
        drawing("forgetting", forgetting),
        drawing("none-arrives", || moves_after(3, "rrrd .")),
        drawing("one-from-above", || moves_after(3, "dbrd d")),
        drawing("one-from-left", || moves_after(3, "dbrd dr")),
        drawing("end-of-row", || moves_after(3, "dbrd drd")),
        drawing("join-start", || moves_after(3, "dbrd r")),
        drawing("join-neighbours", || moves_after(4, "dbdbd ddr")),
        drawing("join-nested", || moves_after(4, "dbrrd ddbdd dr")),
        drawing("loop", || moves_after(3, "dbrd drr")),
        drawing("exit", || moves_after(3, "dbrd drdd rrjd ...")),
        drawing("merge", merge),
    ]
}

fn twelve_paths() -> Stills {
    let paths = Past::all_finished(2, transitions).into_iter().zip(1..);
    let still = |(path, number): (Past, usize)| {
        let mut edges = path.edges();
        // The entrance and the exit come later in the chapter.
        edges.retain(|edge| (0.0..=2.0).contains(&edge.points[1].0));
        (scene(&path.lattice, edges), number.to_string())
    };
    paths.map(still).collect()
}

fn same_point() -> Stills {
    fn ways_on(lattice: &Lattice, walker: &Walker) -> u128 {
        Walk::step(lattice, walker, &mut |next| ways_on(lattice, &next))
    }
    let lattice = Lattice::open(2, 2);
    let still = |walk: &[Cell]| {
        let step = |walker: Walker, &point| walker.step_to(point);
        let walker = walk[1..].iter().fold(Walk::start(&lattice), step);
        let mut shapes = vec![Shape::through(GRID, Form::Line, Ink::Path, walk)];
        shapes.extend(Walk::overlay(&lattice, &walker));
        let caption = tr!("{ways} ways to finish", ways = ways_on(&lattice, &walker));
        (scene(&lattice, shapes), caption)
    };
    vec![
        still(&[(0, 0), (0, 1), (1, 1)]),
        still(&[(0, 0), (0, 1), (0, 2), (1, 2), (1, 1)]),
    ]
}

/// Two walks that a cache on the visited set does take for one.
fn twins() -> Stills {
    let by_rows = [(0, 0), (0, 2), (1, 2), (1, 0), (2, 0), (2, 2)];
    let by_columns = by_rows.map(|(row, col)| (col, row));
    let still = |(corners, caption): ([Cell; 6], &str)| {
        let walk = Shape::through(GRID, Form::Line, Ink::Path, &corners);
        let walker = Shape::through(GRID, Form::Dot, Ink::Focus, &corners[5..]);
        (
            scene(&Lattice::open(3, 3), vec![walk, walker]),
            caption.to_owned(),
        )
    };
    [
        (by_rows, tr!("Nine points")),
        (by_columns, tr!("The same nine")),
    ]
    .map(still)
    .into()
}

fn edge_by_edge() -> Stills {
    let moves = "dbd ddd rjd".replace(' ', "");
    let still = |decided: usize| {
        let past = Past::of(2, &moves[..decided]);
        let mut shapes = past.edges();
        shapes.push(sweep_line(past.frontier()));
        let caption = tr!(
            "{decided} of {points} decided",
            decided,
            points = moves.len()
        );
        (scene(&past.lattice, shapes), caption)
    };
    [1, 2, 3, 6, 9].map(still).into()
}

/// What keeps the rule of two edges or none, and is not a path.
fn impostors() -> Stills {
    let allowing_loops = |lattice: &Lattice, frontier: Frontier| {
        if frontier.is_one_piece() {
            vec![frontier.join()]
        } else {
            transitions(lattice, frontier)
        }
    };
    let has_loop = |past: &Past| past.frontiers.iter().any(|each| each.is_one_piece());
    let still = |past: Past| {
        (
            scene(&past.lattice, past.edges()),
            tr!("A path and a loop").into(),
        )
    };
    let everything = Past::all_finished(2, allowing_loops).into_iter();
    everything.filter(has_loop).map(still).collect()
}

fn same_bits() -> Stills {
    let still = |moves| {
        let past = Past::of(3, moves);
        let mut shapes = past.edges();
        shapes.push(sweep_line(past.frontier()));
        let mut caption = tr!("Meeting here makes a longer path");
        if past.frontier().is_one_piece() {
            caption = tr!("Meeting here closes a loop");
        }
        shapes.extend(current_point(past.frontier()));
        (scene(&past.lattice, shapes), caption.to_owned())
    };
    ["dbd. ddd. r", "rrd. bdd. r"].map(still).into()
}

fn forgetting() -> Stills {
    let whole = Past::of(4, "rdbrd bjrdd d.bjd rrj.d ....d");
    let past = Past::of(4, "rdbrd bjrdd");
    let mut cut = whole.edges();
    cut.push(sweep_line(past.frontier()));
    vec![
        (
            scene(&whole.lattice, cut),
            tr!("A path, cut by the line").into(),
        ),
        (past.scene(), tr!("The pieces above the line").into()),
        (
            past.frontier_alone(),
            tr!("The frontier: `{slots}`", slots = past.slots()),
        ),
    ]
}

fn merge() -> Stills {
    let pasts = ["rd.. .dbd", "d.bd rddd"].map(|moves| Past::of(3, moves));
    let still = |past: &Past, which| (past.scene(), format!("{which}: `{}`", past.slots()));
    vec![
        still(&pasts[0], tr!("One past")),
        still(&pasts[1], tr!("Another")),
        (
            pasts[0].frontier_alone(),
            tr!("All that is kept of either").into(),
        ),
    ]
}

/// The frontier that these moves reach, and then each that can follow it.
fn moves_after(size: usize, moves: &str) -> Stills {
    let past = Past::of(size, moves);
    let frontier = past.frontier();
    let mut before = past.scene();
    before.shapes.extend(current_point(frontier));
    let mut stills = vec![(before, tr!("Before: `{slots}`", slots = past.slots()))];
    for next in transitions(&past.lattice, frontier) {
        let verb = match next.last_edges() {
            (true, true) => "begin_piece",
            (true, false) => "extend_down",
            (false, true) => "extend_right",
            (false, false) if frontier.arriving() == 2 => "join",
            (false, false) => "skip",
        };
        let longer = past.then(next);
        stills.push((longer.scene(), format!("{verb}: `{}`", longer.slots())));
    }
    if frontier.is_one_piece() {
        let shapes = [past.edges(), closing_of_loop(frontier)].concat();
        stills.push((scene(&past.lattice, shapes), tr!("Refused: a loop").into()));
    }
    stills
}

fn scene(lattice: &Lattice, shapes: Vec<Shape>) -> Scene {
    let panels = vec![bare_panel(lattice)];
    Scene { panels, shapes }
}

/// The frontiers that one series of moves goes through, on an open square.
#[derive(Clone)]
struct Past {
    lattice: Lattice,
    frontiers: Vec<Frontier>,
}

impl Past {
    fn of(size: usize, moves: &str) -> Past {
        let lattice = Lattice::open(size, size);
        let frontiers = vec![Frontier::start(&lattice)];
        let make = |past: Past, letter| {
            let frontier = past.frontier();
            let next = match letter {
                'b' => frontier.begin_piece(),
                'd' => frontier.extend_down(),
                'r' => frontier.extend_right(),
                'j' => frontier.join(),
                _ => frontier.skip(),
            };
            let is_allowed = transitions(&past.lattice, frontier).contains(&next);
            assert!(is_allowed, "`{moves}` breaks the rules at {frontier:?}");
            past.then(next)
        };
        let letters = moves.chars().filter(|&letter| letter != ' ');
        letters.fold(Past { lattice, frontiers }, make)
    }

    fn all_finished(size: usize, rules: fn(&Lattice, Frontier) -> Vec<Frontier>) -> Vec<Past> {
        let longer = |past: Past| {
            let following = rules(&past.lattice, past.frontier()).into_iter();
            following.map(move |next| past.then(next))
        };
        (0..(size + 1).pow(2)).fold(vec![Past::of(size, "")], |pasts, _| {
            pasts.into_iter().flat_map(longer).collect()
        })
    }

    fn then(&self, next: Frontier) -> Past {
        let mut longer = self.clone();
        longer.frontiers.push(next);
        longer
    }

    fn frontier(&self) -> Frontier {
        self.frontiers[self.frontiers.len() - 1]
    }

    fn slots(&self) -> String {
        // Dots that stand close together are hard to count.
        let slots = self.frontier().spelled();
        Vec::from_iter(slots.chars().map(String::from)).join("\u{a0}")
    }

    fn edges(&self) -> Vec<Shape> {
        let moves = self.frontiers.windows(2);
        moves
            .flat_map(|pair| chosen_edges(pair[0], pair[1]))
            .collect()
    }

    fn frontier_alone(&self) -> Scene {
        let mut shapes = vec![sweep_line(self.frontier())];
        shapes.extend(loose_ends(self.frontier()));
        scene(&self.lattice, shapes)
    }

    fn scene(&self) -> Scene {
        let shapes = [self.edges(), self.frontier_alone().shapes].concat();
        scene(&self.lattice, shapes)
    }
}
