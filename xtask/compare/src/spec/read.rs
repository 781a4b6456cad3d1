//! Checking a text against a spec.

use std::collections::{HashMap, HashSet};

use kit::tr;

use super::cursor::{Cursor, Result};
use super::input::{Block, Field, Input, Row};
use super::item::scaled;
use super::{Count, Graph, Item, Lines, Part, Spec, Symbols};

impl Spec {
    /// The input that `text` holds, or the first place where it does not fit.
    pub fn read(&self, text: &str) -> Result<Input<'_>> {
        let mut reader = Reader {
            lines: text.trim_end().lines().collect(),
            taken: 0,
            names: vec![0; self.names.len()],
        };
        if matches!(&self.parts[0], Part::Lines(lines) if lines.items[0].length.is_none()) {
            reader.skip_empty_lines();
        }
        let input = reader.block(&self.parts)?;
        reader.skip_empty_lines();
        if reader.taken < reader.lines.len() {
            return Err(reader.next_line().unexpected(tr!("the end of the input")));
        }
        Ok(input)
    }
}

struct Reader<'t> {
    lines: Vec<&'t str>,
    taken: usize,
    names: Vec<i128>,
}

/// The values that a list or a column has had so far.
#[derive(Default)]
struct Earlier {
    last: Option<i128>,
    all: HashSet<i128>,
}

impl<'t> Reader<'t> {
    fn skip_empty_lines(&mut self) {
        while self
            .lines
            .get(self.taken)
            .is_some_and(|line| line.trim().is_empty())
        {
            self.taken += 1;
        }
    }

    /// Past the end there are empty lines, since a list may be empty.
    fn next_line(&mut self) -> Cursor<'t> {
        self.taken += 1;
        self.last_line()
    }

    fn last_line(&self) -> Cursor<'t> {
        let index = self.taken.saturating_sub(1);
        Cursor::new(
            index + 1,
            self.lines.get(index).copied().unwrap_or_default(),
        )
    }

    /// An error about the whole of the line that was read last.
    fn reject_line(&self, expected: &str, found: &str) -> kit::InputError {
        let mut cursor = self.last_line();
        cursor.take_while(|_| true);
        cursor.since(0).error(expected, found)
    }

    fn block<'a>(&mut self, parts: &'a [Part]) -> Result<Input<'a>> {
        let block = |part: &'a Part| match part {
            Part::Lines(lines) => self.rows(lines).map(Block::Rows),
            Part::Cases(count, parts) => {
                let cases = (0..self.count(count)?).map(|_| self.block(parts));
                cases.collect::<Result<_>>().map(Block::Cases)
            }
        };
        parts.iter().map(block).collect::<Result<_>>().map(Input)
    }

    fn count(&self, count: &Count) -> Result<usize> {
        let negative = || {
            self.reject_line(
                &tr!("`{count}` to be 0 or more", count = count.place.text()),
                tr!("less"),
            )
        };
        count.value(&self.names).ok_or_else(negative)
    }

    fn rows<'a>(&mut self, lines: &'a Lines) -> Result<Vec<Row<'a>>> {
        let count = lines
            .count
            .as_ref()
            .map_or(Ok(1), |count| self.count(count))?;
        let mut columns: Vec<Earlier> = lines.items.iter().map(|_| Earlier::default()).collect();
        let (mut rows, mut seen) = (Vec::new(), HashSet::new());
        for _ in 0..count {
            let mut cursor = self.next_line();
            let fields = lines.items.iter().zip(&mut columns);
            let fields = fields.map(|(item, column)| self.field(&mut cursor, item, column));
            let row: Row = fields.collect::<Result<_>>()?;
            if !cursor.rest().trim().is_empty() {
                let error = cursor.unexpected(tr!("the end of the line"));
                return Err(
                    error.help(tr!("the spec has `{part}` here", part = lines.place.text()))
                );
            }
            if let Some(broken) = lines
                .conditions
                .iter()
                .find(|condition| !condition.holds(&self.names))
            {
                let expected = tr!("that `{condition}`", condition = broken.place.text());
                return Err(self.reject_line(&expected, tr!("that it is not so")));
            }
            let values = || {
                row.iter()
                    .map(|field| field.values.clone())
                    .collect::<Vec<_>>()
            };
            if lines.are_distinct && !seen.insert(values()) {
                return Err(
                    self.reject_line(tr!("distinct lines"), tr!("one that has come before"))
                );
            }
            rows.push(row);
        }
        self.check_graph(lines, &rows)?;
        Ok(rows)
    }

    fn field<'a>(
        &mut self,
        cursor: &mut Cursor,
        item: &'a Item,
        column: &mut Earlier,
    ) -> Result<Field<'a>> {
        let (least, most) = item.lengths(&self.names);
        if most < least.max(0) {
            let expected = tr!(
                "numbers that give `{part}` a length",
                part = item.place.text()
            );
            return Err(self.reject_line(&expected, tr!("that it has none")));
        }
        if item.length.is_some() {
            *column = Earlier::default();
        }
        let range = item.range(&self.names);
        let mut values = Vec::new();
        while (values.len() as i128) < most {
            let mut ahead = *cursor;
            let is_first = values.is_empty() && !item.is_joined;
            match value(&mut ahead, &item.symbols, range, is_first) {
                Ok((start, value)) => {
                    column
                        .admit(item, value)
                        .map_err(|rule| ahead.rejected(start, rule))?;
                    values.push(value);
                    *cursor = ahead;
                }
                Err(_) if values.len() as i128 >= least => break,
                Err(_) if self.taken > self.lines.len() => {
                    let expected = tr!("a line with `{part}`", part = item.place.text());
                    return Err(self.reject_line(&expected, tr!("the end of the input")));
                }
                Err(error) => {
                    return Err(
                        error.help(tr!("the spec has `{part}` here", part = item.place.text()))
                    )
                }
            }
        }
        Ok(Field::new(item, values, &mut self.names))
    }

    fn check_graph(&self, lines: &Lines, rows: &[Row]) -> Result<()> {
        let Some(graph) = lines.graph else {
            return Ok(());
        };
        let edges: Vec<_> = rows
            .iter()
            .map(|row| (row[0].values[0], row[1].values[0]))
            .collect();
        let (low, high) = lines.items[0].range(&self.names);
        if graph == Graph::Tree && edges.len() as i128 != high - low {
            let expected = tr!("a tree of {n} edge" | "a tree of {n} edges", n = high - low);
            return Err(
                self.reject_line(&expected, &tr!("{n} edge" | "{n} edges", n = edges.len()))
            );
        }
        if has_cycle(&edges, graph) {
            return Err(self.reject_line(
                tr!("edges with no cycle"),
                tr!("a cycle in those up to here"),
            ));
        }
        Ok(())
    }
}

impl Earlier {
    /// The error is what was expected in place of `value`.
    fn admit(&mut self, item: &Item, value: i128) -> std::result::Result<(), &'static str> {
        if item.is_distinct && !self.all.insert(value) {
            return Err(tr!("a value that has not come before"));
        }
        if item.is_sorted && self.last.replace(value) > Some(value) {
            return Err(tr!("a value that is no less than the one before"));
        }
        Ok(())
    }
}

/// The next value, and where it starts.
fn value(
    cursor: &mut Cursor,
    symbols: &Symbols,
    (low, high): (i128, i128),
    is_first: bool,
) -> Result<(usize, i128)> {
    match *symbols {
        Symbols::Digits(digits) => {
            let start = cursor.start();
            let value = scaled(cursor.take_while(|symbol| !symbol.is_whitespace()), digits);
            let value = value.filter(|value| (low..=high).contains(value));
            value.map(|value| (start, value)).ok_or_else(|| {
                let [low, high] = [low, high].map(|bound| {
                    let mut text = String::new();
                    let _ = symbols.write(&mut text, bound);
                    text
                });
                cursor.rejected(start, &tr!("a number from {low} to {high}", low, high))
            })
        }
        Symbols::Characters(ref characters) => {
            let start = if is_first { cursor.start() } else { cursor.at };
            let next = cursor.rest().chars().next();
            cursor.at += next.map_or(0, char::len_utf8);
            let index = characters.iter().position(|&symbol| Some(symbol) == next);
            let index =
                index.ok_or_else(|| cursor.rejected(start, tr!("one of the spec's characters")))?;
            Ok((start, index as i128))
        }
    }
}

/// Takes away vertices that nothing leads to, or a tree's leaves. What is left has a cycle.
fn has_cycle(edges: &[(i128, i128)], graph: Graph) -> bool {
    let mut vertices: HashMap<i128, (usize, Vec<i128>)> = HashMap::new();
    let mut add = |from, to| {
        vertices.entry(from).or_default().1.push(to);
        vertices.entry(to).or_default().0 += 1;
    };
    for &(from, to) in edges {
        add(from, to);
        if graph == Graph::Tree {
            add(to, from);
        }
    }
    let free_at = usize::from(graph == Graph::Tree);
    let free = vertices
        .iter()
        .filter(|(_, (arrivals, _))| *arrivals <= free_at);
    let mut free: Vec<i128> = free.map(|(vertex, _)| *vertex).collect();
    while let Some(vertex) = free.pop() {
        for next in vertices.remove(&vertex).unwrap_or_default().1 {
            if let Some((arrivals, _)) = vertices.get_mut(&next) {
                *arrivals -= 1;
                free.extend((*arrivals == free_at).then_some(next));
            }
        }
    }
    !vertices.is_empty()
}
