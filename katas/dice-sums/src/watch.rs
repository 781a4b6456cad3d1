//! The recurrence in a form that can be drawn and counted.

use kit::watch::{Drawing, Fact, Ink, Panel, Place, Recurrence, Role, Scene, Shape, Tile};
use kit::watch::{View, Watch};
use kit::{every_list, tr, Cell};

use crate::{DiceSums, Game, MODULUS};

const TABLE: usize = 1;

impl Watch for DiceSums {
    fn views() -> Vec<View> {
        vec![View::of::<Ways>("last-throw")]
    }

    fn facts() -> Vec<Fact> {
        vec![Fact::new("first-target-past-u64", first_target_past_u64)]
    }

    fn drawings() -> Vec<Drawing> {
        vec![Drawing::new("last-throws", || {
            (1..=4).map(runs_to_four_that_end_in).collect()
        })]
    }
}

struct Ways;

impl Recurrence for Ways {
    type Problem = Game;
    type State = usize;
    type Value = u64;

    fn start(game: &Game) -> usize {
        game.target()
    }

    fn step(_: &Game, &sum: &usize, ask: &mut dyn FnMut(usize) -> u64) -> u64 {
        if sum == 0 {
            return 1;
        }
        let count: u64 = (1..=sum.min(6)).map(|face| ask(sum - face)).sum();
        count % MODULUS
    }

    fn name(_: &Game, sum: &usize) -> String {
        format!("ways({sum})")
    }

    fn explain(_: &Game, _: &usize, asked: &[(usize, u64)]) -> String {
        let counts: Vec<String> = asked.iter().map(|(_, count)| count.to_string()).collect();
        let total: u64 = asked.iter().map(|(_, count)| count).sum();
        let terms = counts.join(" + ");
        match counts.len() {
            0 => tr!("the one run with no throws").to_owned(),
            1 => tr!("the last throw can only be a 1").to_owned(),
            _ if total >= MODULUS => tr!("{sum}, modulo 10⁹+7", sum = terms),
            faces => tr!("{terms}, for a last throw of 1 to {faces}", terms, faces),
        }
    }

    fn modulus() -> Option<u64> {
        Some(MODULUS)
    }

    fn scene(game: &Game) -> Scene {
        let target = Panel::list(tr!("Target"), &[game.target]).unlabelled();
        let table = Panel::list(tr!("ways, by sum"), &vec![""; game.target() + 1]);
        Scene::new(vec![target.editable(game.to_string(), 0, None), table])
    }

    fn place(_: &Game, &sum: &usize) -> Option<Place> {
        let cell = (0, sum);
        Some(Place { panel: TABLE, cell })
    }
}

fn first_target_past_u64() -> String {
    let mut ways = vec![1_u128];
    while ways[ways.len() - 1] <= u64::MAX.into() {
        ways.push(ways.iter().rev().take(6).sum());
    }
    (ways.len() - 1).to_string()
}

/// One run in each row, with the last throws framed in the last column.
fn runs_to_four_that_end_in(last: usize) -> (Scene, String) {
    let mut runs = every_list(1..=4, &[1, 2, 3, 4]);
    runs.retain(|run| run.iter().sum::<usize>() == 4 && run.last() == Some(&last));
    let cols = 5 - last;
    let tile = |(row, col): Cell| match (col + runs[row].len()).checked_sub(cols) {
        Some(index) => Tile::new(runs[row][index], Role::Plain),
        None => Tile::new("", Role::Absent),
    };
    let mut scene = Scene::new(vec![Panel::new("", runs.len(), cols, &tile).unlabelled()]);
    let frame = |row| Shape::frame(0, Ink::Focus, (row, cols - 1));
    scene.shapes.extend((0..runs.len()).map(frame));
    (scene, tr!("Ends in {last}", last))
}
