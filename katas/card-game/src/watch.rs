//! The recurrences in a form that can be drawn and counted.

use kit::tr;
use kit::watch::{Form, Ink, Panel, Place, Recurrence, Role, Scene, Shape, Tile, View, Watch};

use crate::{CardGame, Game};

const CARDS: usize = 0;
const TABLE: usize = 1;

/// The first and the last of the cards that are left.
type Interval = (usize, usize);

impl Watch for CardGame {
    fn views() -> Vec<View> {
        vec![
            View::of::<Score<false>>("first-player"),
            View::of::<Score<true>>("mover"),
        ]
    }
}

fn is_my_turn(game: &Game, (first, last): Interval) -> bool {
    (last - first + 1) % 2 == game.cards.len() % 2
}

fn total(game: &Game, (first, last): Interval) -> u64 {
    game.cards[first..=last].iter().sum()
}

/// What the first player still gets, or with `OF_MOVER` what the player whose turn it is does.
struct Score<const OF_MOVER: bool>;

impl<const OF_MOVER: bool> Score<OF_MOVER> {
    const NAME: &'static str = if OF_MOVER { "best" } else { "score" };
}

impl<const OF_MOVER: bool> Recurrence for Score<OF_MOVER> {
    type Problem = Game;
    type State = Interval;
    type Value = u64;

    fn start(game: &Game) -> Interval {
        (0, game.cards.len() - 1)
    }

    fn step(game: &Game, &(first, last): &Interval, ask: &mut dyn FnMut(Interval) -> u64) -> u64 {
        let (without_first, without_last) = if first == last {
            (0, 0)
        } else {
            (ask((first + 1, last)), ask((first, last - 1)))
        };
        if OF_MOVER {
            total(game, (first, last)) - without_first.min(without_last)
        } else if is_my_turn(game, (first, last)) {
            (game.cards[first] + without_first).max(game.cards[last] + without_last)
        } else {
            without_first.min(without_last)
        }
    }

    fn name(_: &Game, (first, last): &Interval) -> String {
        format!("{}({first}, {last})", Self::NAME)
    }

    fn explain(game: &Game, &interval: &Interval, asked: &[(Interval, u64)]) -> String {
        let (left, right) = (game.cards[interval.0], game.cards[interval.1]);
        match (asked, is_my_turn(game, interval)) {
            ([(_, one), (_, other)], _) if OF_MOVER => tr!(
                "these cards add up to {total}, and the other player is left the smaller of \
                 {one} and {other}",
                total = total(game, interval),
                one,
                other
            ),
            ([(_, one), (_, other)], true) => tr!(
                "my turn, so the larger of {left} + {one} (the left card) and {right} + \
                 {other} (the right card)",
                left,
                one,
                right,
                other
            ),
            ([(_, one), (_, other)], false) => tr!(
                "my opponent's turn, so the smaller of {one} (they take the left card) and \
                 {other} (the right card)",
                one,
                other
            ),
            _ if OF_MOVER => tr!("whoever moves takes the last card").to_owned(),
            (_, true) => tr!("the last card is mine").to_owned(),
            (_, false) => tr!("the last card is my opponent's").to_owned(),
        }
    }

    fn scene(game: &Game) -> Scene {
        let role = |(first, last)| {
            if first <= last {
                Role::Plain
            } else {
                Role::Absent
            }
        };
        let (title, count) = (format!("{}[first][last]", Self::NAME), game.cards.len());
        Scene::new(vec![
            Panel::list(tr!("The cards"), &game.cards).editable(game.to_string(), 1, None),
            Panel::new(&title, count, count, &|cell| Tile::new("", role(cell))),
        ])
    }

    fn place(_: &Game, &cell: &Interval) -> Option<Place> {
        Some(Place { panel: TABLE, cell })
    }

    fn table_order(game: &Game) -> Vec<Interval> {
        let (count, mut order) = (game.cards.len(), Vec::new());
        for gap in 0..count {
            order.extend((gap..count).map(|last| (last - gap, last)));
        }
        order
    }

    fn overlay(_: &Game, &(first, last): &Interval) -> Vec<Shape> {
        vec![Shape::through(
            CARDS,
            Form::Frame,
            Ink::Focus,
            &[(0, first), (0, last)],
        )]
    }

    fn ink(game: &Game, &before: &Interval, after: &Interval) -> Vec<Shape> {
        let taken = if after.0 == before.0 {
            before.1
        } else {
            before.0
        };
        let player = if is_my_turn(game, before) {
            tr!("me")
        } else {
            tr!("opp")
        };
        let label = Form::Label(player.to_owned());
        vec![Shape::new(CARDS, label, Ink::Path, &[(0.8, taken as f32)])]
    }
}
