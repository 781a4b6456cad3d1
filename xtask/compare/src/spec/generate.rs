//! Making an input that fits a spec.
//!
//! Values are drawn from left to right. If those so far leave no way on, such as five distinct
//! numbers from 1 to 3, it starts again.

use std::collections::HashSet;

use kit::{tr, Dice, InputError};

use super::cursor::Place;
use super::draw::{self, Edges, Style};
use super::input::{nearest_to_zero, Block, Field, Input, Row};
use super::{Count, Item, Lines, Part, Spec};

const TRIES_FOR_AN_INPUT: usize = 60;
const TRIES_FOR_A_LINE: usize = 40;
/// After this many values that were thrown away, there is no further try.
const MOST_WASTE: usize = 300_000;

/// Which numbers may lie anywhere in their range. The others stay near its end that is nearest to 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wide {
    Nothing,
    /// Those in lists and boards, whose size seldom slows a plain search, and may overflow a sum.
    Lists,
    /// All but the counts.
    Values,
}

/// What kind of input to make.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    /// How far a count may be above its least.
    pub size: i128,
    pub wide: Wide,
    /// Whether the counts and other single numbers are as large as that allows.
    pub is_at_top: bool,
    /// How every list is filled, or `None` to choose for each.
    pub style: Option<Style>,
}

impl Plan {
    /// The largest inputs that a spec allows, with its lists filled in different ways.
    pub fn full_sizes() -> [Self; 3] {
        [Style::Mixed, Style::Highest, Style::Lowest].map(|style| Self {
            size: 1 << 64,
            wide: Wide::Values,
            is_at_top: true,
            style: Some(style),
        })
    }
}

impl Spec {
    /// An error if there seems to be no input at all.
    pub fn is_possible(&self) -> Result<(), InputError> {
        let generate = |size| {
            let plan = Plan {
                size,
                wide: Wide::Values,
                is_at_top: false,
                style: None,
            };
            self.generate(plan, &mut Dice::seeded(0)).map(drop)
        };
        [4, 20, 100, 1_500]
            .into_iter()
            .fold(generate(0), |so_far, size| {
                so_far.or_else(|_| generate(size))
            })
    }

    /// An input, or the part of the spec that no try got past.
    pub fn generate(&self, mut plan: Plan, dice: &mut Dice) -> Result<Input<'_>, InputError> {
        let (mut tries, mut drawn) = (0, 0);
        loop {
            let mut generator = Generator {
                spec: self,
                plan,
                dice,
                names: vec![0; self.names.len()],
                slack: tries as i128,
                drawn: &mut drawn,
            };
            let place = match generator.block(&self.parts) {
                Ok(input) => return Ok(input),
                Err(place) => place,
            };
            tries += 1;
            if tries >= TRIES_FOR_AN_INPUT || (tries > 2 && drawn > MOST_WASTE) {
                let error = place.error(
                    tr!("something that an input can meet"),
                    tr!("that no try met it"),
                );
                return Err(error.help(tr!("narrow the ranges before it, or use `--generator`")));
            }
            if tries >= TRIES_FOR_AN_INPUT / 4 {
                (plan.is_at_top, plan.style) = (false, None);
            }
        }
    }
}

struct Generator<'a, 'g> {
    spec: &'a Spec,
    plan: Plan,
    dice: &'g mut Dice,
    names: Vec<i128>,
    /// How far below the top a number may be, since the very top has led nowhere.
    slack: i128,
    drawn: &'g mut usize,
}

/// How one item is drawn on all of its lines.
struct Column {
    style: Style,
    /// How far a value may be from the simplest.
    reach: i128,
    /// For a column that is sorted or distinct, the value of each line.
    values: Option<Vec<i128>>,
}

impl<'a> Generator<'a, '_> {
    fn block(&mut self, parts: &'a [Part]) -> Result<Input<'a>, &'a Place> {
        let block = |part: &'a Part| match part {
            Part::Lines(lines) => self.rows(lines).map(Block::Rows),
            Part::Cases(count, parts) => {
                let cases = (0..self.count(count)?).map(|_| self.block(parts));
                cases.collect::<Result<_, _>>().map(Block::Cases)
            }
        };
        parts.iter().map(block).collect::<Result<_, _>>().map(Input)
    }

    fn count(&self, count: &'a Count) -> Result<usize, &'a Place> {
        count.value(&self.names).ok_or(&count.place)
    }

    fn rows(&mut self, lines: &'a Lines) -> Result<Vec<Row<'a>>, &'a Place> {
        let count = lines
            .count
            .as_ref()
            .map_or(Ok(1), |count| self.count(count))?;
        let columns = lines
            .items
            .iter()
            .map(|item| self.column(lines, item, count));
        let columns = columns.collect::<Result<Vec<_>, _>>()?;
        let edges = lines.graph.map(|graph| {
            let vertices = lines.items[0].range(&self.names);
            Edges::new(self.dice, graph, vertices, count, self.plan.style).ok_or(&lines.place)
        });
        let (edges, mut rows, mut seen) = (edges.transpose()?, Vec::new(), HashSet::new());
        let mut tries = 0;
        while rows.len() < count {
            let edge = edges
                .as_ref()
                .map(|edges| edges.draw(self.dice, rows.len(), tries));
            let mut row = Row::new();
            for (index, (item, column)) in lines.items.iter().zip(&columns).enumerate() {
                let given = column.values.as_ref().map(|values| values[rows.len()]);
                let values = match edge.filter(|_| index < 2).map(|edge| edge[index]).or(given) {
                    Some(value) => vec![value],
                    None => self.values(lines, item, column, tries)?,
                };
                *self.drawn += values.len();
                row.push(Field::new(item, values, &mut self.names));
            }
            let values = || {
                row.iter()
                    .map(|field| field.values.clone())
                    .collect::<Vec<_>>()
            };
            let broken = lines
                .conditions
                .iter()
                .find(|condition| !condition.holds(&self.names));
            if broken.is_none() && (!lines.are_distinct || seen.insert(values())) {
                rows.push(row);
                tries = 0;
            } else if tries < TRIES_FOR_A_LINE && tries * values().concat().len() < MOST_WASTE {
                tries += 1;
            } else {
                return Err(broken.map_or(&lines.place, |condition| &condition.place));
            }
        }
        Ok(rows)
    }

    fn column(&mut self, lines: &Lines, item: &'a Item, count: usize) -> Result<Column, &'a Place> {
        let Plan { size, wide, .. } = self.plan;
        let is_single = lines.count.is_none() && item.length.is_none();
        // A list of `1..n` is already as small as `n` is.
        let is_wide = wide == Wide::Values
            || (!is_single && (wide == Wide::Lists || !item.high.names().is_empty()));
        let reach = if self.spec.is_count(item) {
            size
        } else if !is_wide && is_single {
            1 + self.dice.pick(&[size / 2, size, 2 * size, 4 * size])
        } else if !is_wide {
            self.dice
                .pick(&[2, 3, 1 + size / 2, 1 + size, 1 + 3 * size])
        } else if self.plan.style.is_none() && self.dice.chance(20) {
            10i128.pow(self.dice.roll(1..=9) as u32)
        } else {
            1 << 64
        };
        let style = self.plan.style.unwrap_or_else(|| Style::random(self.dice));
        let mut column = Column {
            style,
            reach,
            values: None,
        };
        if item.has_rule() && item.length.is_none() {
            column.values = Some(self.list(item, style, reach, count)?);
        }
        Ok(column)
    }

    fn values(
        &mut self,
        lines: &Lines,
        item: &'a Item,
        column: &Column,
        tries: usize,
    ) -> Result<Vec<i128>, &'a Place> {
        let slack = self.slack + tries as i128;
        let is_single =
            item.length.is_none() && (lines.count.is_none() || self.spec.is_count(item));
        if is_single {
            let range = window(item.range(&self.names), column.reach).ok_or(&item.place)?;
            return Ok(vec![self.single(range, slack)]);
        }
        let (least, most) = item.lengths(&self.names);
        let lengths = window((least.max(0), most), self.plan.size).ok_or(&item.place)?;
        let length = if item.has_free_length() {
            self.single(lengths, slack)
        } else {
            most
        };
        // A style that repeats itself would never get past a line that has failed.
        let (style, reach) = match tries {
            0 => (column.style, column.reach),
            _ => (Style::Mixed, column.reach.saturating_mul(1 << (tries / 4))),
        };
        self.list(item, style, reach, length as usize)
    }

    fn single(&mut self, (low, high): (i128, i128), slack: i128) -> i128 {
        if self.plan.is_at_top {
            return draw::uniform(self.dice, (low.max(high - slack), high));
        }
        match self.dice.roll(0..=9) {
            0 => low,
            1..=4 => high,
            _ => draw::uniform(self.dice, (low, high)),
        }
    }

    fn list(
        &mut self,
        item: &'a Item,
        style: Style,
        reach: i128,
        length: usize,
    ) -> Result<Vec<i128>, &'a Place> {
        if length == 0 {
            return Ok(Vec::new());
        }
        let room = if item.is_distinct { length as i128 } else { 0 };
        let range = window(item.range(&self.names), reach.max(room)).ok_or(&item.place)?;
        let mut values = if item.is_distinct {
            style
                .distinct(self.dice, range, length)
                .ok_or(&item.place)?
        } else {
            style.list(self.dice, range, length)
        };
        if item.is_sorted {
            values.sort_unstable();
        }
        Ok(values)
    }
}

/// The part of a range that is within `reach` of its simplest value, unless the range is empty.
fn window((low, high): (i128, i128), reach: i128) -> Option<(i128, i128)> {
    let simplest = nearest_to_zero((low, high));
    (low <= high).then(|| (low.max(simplest - reach), high.min(simplest + reach)))
}
