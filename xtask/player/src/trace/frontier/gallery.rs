//! The frontier player's pictures: a spotlight for each step, above the states of its layer.

use kit::watch::{Scene, Shape};
use terminal::tr;

use super::sweep::Sweep;
use crate::draw::{Board, Cue, Dress};
use crate::markup::{escape, Clock, Span, FOREVER};
use crate::words::short_count;

/// The most states of one layer that are drawn.
pub const MOST_CARDS: usize = 17;
/// The longer side of a picture in the spotlight, and of a card.
const SPOTLIGHT_SIZE: f32 = 210.0;
const CARD_SIZE: f32 = 104.0;
/// A card with more tiles across than this cannot be read, and a trace holds hundreds of cards.
const LONGEST_SIDE: usize = 16;

/// Whether the scene's first panel, which is what a card shows, is small enough for one.
pub fn fits_a_card(scene: &Scene) -> bool {
    let tiles = &scene.panels[0].tiles;
    tiles.rows().max(tiles.cols()) <= LONGEST_SIDE
}

/// One state on the board, with or without a past.
pub struct Picture {
    pub state: usize,
    pub shapes: Vec<Shape>,
    pub caption: String,
}

/// Some pictures, an arrow, and what they lead to.
pub struct Spotlight {
    pub causes: Vec<Picture>,
    pub effects: Vec<Picture>,
}

pub struct Gallery<'a> {
    sweep: &'a Sweep<'a>,
    /// One for each step but the last.
    pub spotlights: Vec<Spotlight>,
    /// What the last step shows, and its caption.
    ending: (Vec<Shape>, &'a str),
    /// The states of each stop, and the steps that it lasts.
    pub layers: Vec<(Span, &'a [usize])>,
}

impl<'a> Gallery<'a> {
    pub fn new(sweep: &'a Sweep<'a>, ending: (Vec<Shape>, &'a str)) -> Self {
        Self {
            sweep,
            spotlights: Vec::new(),
            ending,
            layers: Vec::new(),
        }
    }

    pub fn html(&self, clock: Clock) -> String {
        // Every picture gets the room that any of them needs, so that the grid never moves.
        let pictures = self
            .spotlights
            .iter()
            .flat_map(|spotlight| spotlight.causes.iter().chain(&spotlight.effects));
        let everything = Cue::lasting(
            pictures
                .flat_map(|picture| &picture.shapes)
                .chain(&self.ending.0),
        );
        let board = Board::new(&self.sweep.graph.scene, &everything, Dress::Miniature, 0.0);
        let spotlight = |(step, spotlight): (usize, &Spotlight)| {
            let row = |pictures: &[Picture]| -> String {
                pictures
                    .iter()
                    .map(|picture| spotlit(&board, picture))
                    .collect()
            };
            let arrow = if spotlight.effects.is_empty() {
                ""
            } else {
                r#"<span class="leads-to" aria-hidden="true">→</span>"#
            };
            let row = format!(
                "{}{arrow}{}",
                row(&spotlight.causes),
                row(&spotlight.effects)
            );
            clock.only_during("div", &(step..step + 1), &row)
        };
        let spotlights: String = self.spotlights.iter().enumerate().map(spotlight).collect();
        let ending = clock.only_during(
            "div",
            &(self.spotlights.len()..FOREVER),
            &self.ending(&board),
        );
        let layer = |(span, states): &(Span, &[usize])| {
            clock.only_during("div", span, &self.cards(&board, states))
        };
        let layers: String = self.layers.iter().map(layer).collect();
        format!(
            r#"<div class="deck spotlight">{spotlights}{ending}</div><div class="deck cards">{layers}</div>"#
        )
    }

    /// The board with one solution on it, or a dead end. This is the one that the reader can edit.
    fn ending(&self, board: &Board) -> String {
        let (shapes, caption) = &self.ending;
        let svg = board.svg(
            &Cue::lasting(shapes),
            Clock::Live,
            scale(board, SPOTLIGHT_SIZE),
            caption,
        );
        format!(r#"<div class="card">{svg}<span>{caption}</span></div>"#)
    }

    fn cards(&self, board: &Board, states: &[usize]) -> String {
        let card = |&state: &usize| {
            let node = &self.sweep.graph.nodes[state];
            let svg = board.svg(
                &Cue::lasting(&node.overlay),
                Clock::At(0),
                scale(board, CARD_SIZE),
                &node.name,
            );
            let pasts = short_count(self.sweep.pasts[state]);
            format!(r#"<div class="card" data-state="{state}">{svg}<span>× {pasts}</span></div>"#)
        };
        let cards: String = states.iter().take(MOST_CARDS).map(card).collect();
        match states.len().saturating_sub(MOST_CARDS) {
            0 => cards,
            more => {
                let more = tr!("and {n} more state" | "and {n} more states", n = more);
                format!(r#"{cards}<div class="more">{more}</div>"#)
            }
        }
    }
}

fn spotlit(board: &Board, picture: &Picture) -> String {
    let Picture {
        state,
        shapes,
        caption,
    } = picture;
    let svg = board.svg(
        &Cue::lasting(shapes),
        Clock::At(0),
        scale(board, SPOTLIGHT_SIZE),
        caption,
    );
    format!(
        r#"<div class="card" data-state="{state}">{svg}<span>{}</span></div>"#,
        escape(caption)
    )
}

fn scale(board: &Board, size: f32) -> f32 {
    (size / board.width.max(board.height)).min(1.4)
}
