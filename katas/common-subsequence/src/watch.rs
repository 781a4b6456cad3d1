//! The recurrence in a form that can be drawn and counted.

use kit::watch::{
    Choice, Drawing, Form, Ink, Panel, Place, Recurrence, Role, Scene, Shape, Tile, View, Walk,
    Watch,
};
use kit::{tr, Cell};

use crate::show::visible;
use crate::{table, CommonSubsequence, Texts};

const TEXTS: usize = 0;
const TABLE: usize = 1;
/// The row of each text in its panel. The one between them is left free for the pairs.
const ROWS: [usize; 2] = [0, 2];

impl Watch for CommonSubsequence {
    fn views() -> Vec<View> {
        vec![View::of::<Longest>("prefixes")]
    }

    fn drawings() -> Vec<Drawing> {
        vec![
            Drawing::new("pairs", pairs),
            Drawing::new("way-back", way_back),
            Drawing::new("halves", halves),
        ]
    }
}

/// The texts that the chapter calls `spring-pigeon`.
fn example() -> Texts {
    Texts::new(["SPRING", "PIGEON"])
}

fn pairs() -> Vec<(Scene, String)> {
    let texts = example();
    let matches = walk_back(&texts)
        .into_iter()
        .map(|choice| choice.at)
        .filter(|&cell| is_match(&texts, cell));
    let scene = Scene {
        panels: vec![letters(&texts, "")],
        shapes: matches.map(pair).collect(),
    };
    vec![(
        scene,
        tr!("equal letters, joined by lines that do not cross").to_owned(),
    )]
}

fn way_back() -> Vec<(Scene, String)> {
    let texts = example();
    let longest = table::fill(texts.first(), texts.second());
    let mut scene = Scene::new(vec![table(&texts, "", &|(i, j)| longest[i][j].to_string())]);
    for Choice { at: cell, .. } in walk_back(&texts) {
        let ink = if is_match(&texts, cell) {
            Ink::Focus
        } else {
            Ink::Guide
        };
        scene.shapes.push(Shape::frame(0, ink, cell));
    }
    vec![(
        scene,
        tr!("the way back; a solid frame is a letter to keep").to_owned(),
    )]
}

/// What each half of the first text scores, for each place at which the second can be cut.
fn halves() -> Vec<(Scene, String)> {
    let texts = example();
    let (front, back) = texts.first().split_at(texts.first().len() / 2);
    let length = |one: &[char], other: &[char]| table::fill(one, other)[one.len()][other.len()];
    let tile = |(cut, col): Cell| {
        let (left, right) = texts.second().split_at(cut);
        let (before, after) = (length(front, left), length(back, right));
        let text = match col {
            0 => String::from_iter([left, &['|'], right].concat()),
            _ => [before, after, before + after][col - 1].to_string(),
        };
        Tile::new(text, Role::Plain)
    };
    let [front, back] = [front, back].map(String::from_iter);
    let labels = vec![
        tr!("cut").to_owned(),
        front,
        back,
        tr!("together").to_owned(),
    ];
    let panel = Panel::new("", texts.second().len() + 1, 4, &tile).labelled(Vec::new(), labels);
    let caption = tr!("each half, against its side of the cut");
    vec![(Scene::new(vec![panel]), caption.to_owned())]
}

/// The choices from the last corner of the table back to its edge.
fn walk_back(texts: &Texts) -> Vec<Choice> {
    let longest = table::fill(texts.first(), texts.second());
    let ((mut i, mut j), mut choices) = (Longest::start(texts), Vec::new());
    while i > 0 && j > 0 {
        let at = (i, j);
        let why = if is_match(texts, at) {
            (i, j) = (i - 1, j - 1);
            let letter = visible(texts.first()[i]);
            tr!(
                "both letters are {letter}, so write it down and step along the diagonal",
                letter
            )
        } else if longest[i - 1][j] == longest[i][j] {
            i -= 1;
            tr!("the letters differ, and the cell above has the same number, so step up").to_owned()
        } else {
            j -= 1;
            tr!(
                "the letters differ, and only the cell on the left has the same number, so \
                 step left"
            )
            .to_owned()
        };
        choices.push(Choice {
            at,
            onward: vec![(i, j)],
            why,
        });
    }
    choices
}

fn is_match(texts: &Texts, (i, j): Cell) -> bool {
    texts.first()[i - 1] == texts.second()[j - 1]
}

/// A line between the last letters of two prefixes.
fn pair((i, j): Cell) -> Shape {
    let ends = [(0.5, (i - 1) as f32), (1.5, (j - 1) as f32)];
    Shape::new(TEXTS, Form::Line, Ink::Path, &ends)
}

fn letters(texts: &Texts, title: &str) -> Panel {
    let rows = [texts.first(), &[], texts.second()];
    let tile = |(row, col): Cell| match rows[row].get(col) {
        Some(&letter) => Tile::new(visible(letter), Role::Plain),
        None => Tile::new("", Role::Absent),
    };
    let longer = texts.first().len().max(texts.second().len());
    Panel::new(title, rows.len(), longer.max(1), &tile).unlabelled()
}

/// A table with the first text down its side and the second along its top.
fn table(texts: &Texts, title: &str, entry: &dyn Fn(Cell) -> String) -> Panel {
    let [side, top] = texts.0.each_ref().map(|text| {
        let mut labels = vec![String::new()];
        labels.extend(text.iter().copied().map(visible));
        labels
    });
    let tile = |cell| Tile::new(entry(cell), Role::Plain);
    Panel::new(title, side.len(), top.len(), &tile).labelled(side, top)
}

struct Longest;

impl Recurrence for Longest {
    type Problem = Texts;
    type State = Cell;
    type Value = usize;

    fn start(texts: &Texts) -> Cell {
        (texts.first().len(), texts.second().len())
    }

    fn step(texts: &Texts, &(i, j): &Cell, ask: &mut dyn FnMut(Cell) -> usize) -> usize {
        if i == 0 || j == 0 {
            0
        } else if is_match(texts, (i, j)) {
            ask((i - 1, j - 1)) + 1
        } else {
            ask((i - 1, j)).max(ask((i, j - 1)))
        }
    }

    fn name(_: &Texts, (i, j): &Cell) -> String {
        format!("longest({i}, {j})")
    }

    fn explain(texts: &Texts, &(i, j): &Cell, asked: &[(Cell, usize)]) -> String {
        let last = |side: usize| visible(texts.0[side][[i, j][side] - 1]);
        match asked {
            [(_, rest)] => tr!(
                "both end in {letter}, so 1 for that pair + {rest} before it",
                letter = last(0),
                rest
            ),
            [(_, above), (_, left)] => tr!(
                "the last letters differ, so the larger of {above} without the {one} and \
                 {left} without the {other}",
                above,
                one = last(0),
                left,
                other = last(1)
            ),
            _ => tr!("an empty prefix has no letter to share").to_owned(),
        }
    }

    fn retrace(texts: &Texts) -> Option<Walk> {
        let choices = walk_back(texts);
        let kept = choices
            .iter()
            .rev()
            .filter(|choice| is_match(texts, choice.at));
        let letters: String = kept
            .map(|choice| visible(texts.first()[choice.at.0 - 1]))
            .collect();
        let outcome = if letters.is_empty() {
            tr!("The walk met no pair of equal letters.").to_owned()
        } else {
            tr!(
                "Reversed, the letters that we wrote down are `{letters}`.",
                letters
            )
        };
        Some(Walk {
            panel: TABLE,
            choices,
            outcome,
        })
    }

    fn scene(texts: &Texts) -> Scene {
        let table = table(texts, "longest[i][j]", &|_| String::new());
        Scene::new(vec![letters(texts, tr!("The texts")), table])
    }

    fn place(_: &Texts, &cell: &Cell) -> Option<Place> {
        Some(Place { panel: TABLE, cell })
    }

    fn table_order(texts: &Texts) -> Vec<Cell> {
        let (m, n) = Self::start(texts);
        (0..=m).flat_map(|i| (0..=n).map(move |j| (i, j))).collect()
    }

    fn overlay(_: &Texts, &(i, j): &Cell) -> Vec<Shape> {
        let prefixes = ROWS
            .into_iter()
            .zip([i, j])
            .filter(|&(_, length)| length > 0);
        let frame = |(row, length): Cell| {
            Shape::through(
                TEXTS,
                Form::Frame,
                Ink::Focus,
                &[(row, 0), (row, length - 1)],
            )
        };
        prefixes.map(frame).collect()
    }

    fn ink(texts: &Texts, &from: &Cell, _: &Cell) -> Vec<Shape> {
        Vec::from_iter(is_match(texts, from).then(|| pair(from)))
    }
}
