//! From a spec's text to its lines and cases.

use std::iter::Peekable;
use std::vec;

use kit::tr;
use terminal::with_commas;

use super::cursor::{Cursor, Place, Result};
use super::expr::{Bounded, Scope};
use super::item::{self, is_finished};
use super::{Count, Graph, Item, Lines, Part, Spec, Symbols, MOST_VALUES};

/// This bounds how deeply brackets and cases can nest.
const LONGEST_LINE: usize = 300;

impl Spec {
    /// Reads a spec, whose lines end in LF.
    pub fn parse(text: &str) -> Result<Self> {
        let mut lines = Vec::new();
        for (number, line) in (1..).zip(text.lines()) {
            let mut cursor = Cursor::new(number, line);
            let width = |symbol| if symbol == '\t' { 4 } else { 1 };
            let indent = cursor
                .take_while(char::is_whitespace)
                .chars()
                .map(width)
                .sum();
            if is_finished(cursor) {
                continue;
            }
            if line.chars().count() > LONGEST_LINE {
                let expected = tr!("a line of at most {LONGEST_LINE} characters", LONGEST_LINE);
                return Err(cursor
                    .since(cursor.at)
                    .error(&expected, tr!("a longer one")));
            }
            lines.push((indent, cursor));
        }
        let mut parser = Parser {
            lines: lines.into_iter().peekable(),
            scope: Scope::default(),
            most_values: 0,
        };
        let parts = parser.block(0, 1)?;
        if parts.is_empty() {
            let start = Cursor::new(1, "").since(0);
            return Err(start.error(tr!("a line such as `n:1..100`"), tr!("an empty spec")));
        }
        let names = parser.scope.names;
        Ok(Self { parts, names })
    }
}

struct Parser<'a> {
    /// Each with its indent.
    lines: Peekable<vec::IntoIter<(usize, Cursor<'a>)>>,
    scope: Scope,
    /// The most that the lines so far can ask for.
    most_values: i128,
}

impl Parser<'_> {
    /// The lines that have at least this indent, which an input has up to `times` times.
    fn block(&mut self, least_indent: usize, times: i128) -> Result<Vec<Part>> {
        let mut parts = Vec::new();
        while let Some((indent, cursor)) = self.lines.next_if(|line| line.0 >= least_indent) {
            parts.push(self.part(indent, cursor, times)?);
        }
        Ok(parts)
    }

    fn part(&mut self, indent: usize, mut cursor: Cursor, times: i128) -> Result<Part> {
        let start = cursor.start();
        let Some(count) = self.leading_count(&mut cursor)? else {
            return Ok(Part::Lines(self.lines(cursor, start, None, false, times)?));
        };
        let place = cursor.since(start);
        let times = times.saturating_mul(count.most.max(0));
        let expr = item::as_count(&mut self.scope, &place, count)?;
        let count = Count { place, expr };
        let are_distinct = cursor.eat_word("distinct");
        let are_lines = cursor.eat_word("lines") || cursor.eat_word("line");
        if !are_lines && (are_distinct || !(cursor.eat_word("cases") || cursor.eat_word("case"))) {
            let error = cursor.unexpected(tr!("`..`, `lines:` or `cases:`"));
            return Err(error.help(tr!("a number is a range, as in `n:1..100` or `7..7`")));
        }
        if !cursor.eat(":") {
            return Err(cursor.unexpected("`:`"));
        }
        let outer_names = self.scope.visible.len();
        let part = if are_lines {
            Part::Lines(self.lines(cursor, start, Some(count), are_distinct, times)?)
        } else {
            let parts = self.block(indent + 1, times)?;
            if parts.is_empty() || !is_finished(cursor) {
                return Err(
                    cursor.unexpected(tr!("the lines of one case, indented below this one"))
                );
            }
            Part::Cases(count, parts)
        };
        self.scope.visible.truncate(outer_names);
        Ok(part)
    }

    /// The `n` of `n lines:` or `n cases:`, unless the line begins with an item.
    fn leading_count(&self, cursor: &mut Cursor) -> Result<Option<Bounded>> {
        if item::is_surely_next(*cursor) {
            return Ok(None);
        }
        let mut ahead = *cursor;
        let count = self.scope.expression(&mut ahead)?;
        if ahead.eat("..") {
            return Ok(None);
        }
        *cursor = ahead;
        Ok(Some(count))
    }

    fn lines(
        &mut self,
        mut cursor: Cursor,
        start: usize,
        count: Option<Count>,
        are_distinct: bool,
        times: i128,
    ) -> Result<Lines> {
        let first_name = self.scope.names.len();
        let (mut items, mut graph, mut conditions) = (Vec::new(), None, Vec::new());
        let mut most_in_a_line = 1;
        while items.is_empty() || !is_finished(cursor) {
            if !items.is_empty() && cursor.eat_word("where") {
                conditions.extend(self.scope.conditions(&mut cursor)?);
                while cursor.eat_word("and") {
                    conditions.extend(self.scope.conditions(&mut cursor)?);
                }
                if !is_finished(cursor) {
                    return Err(cursor.unexpected(tr!("`and` or the end of the line")));
                }
            } else if !items.is_empty() && cursor.eat_word("tree") {
                graph = Some(Graph::Tree);
            } else if !items.is_empty() && cursor.eat_word("acyclic") {
                graph = Some(Graph::Acyclic);
            } else {
                let (item, most) = item::parse(&mut self.scope, &mut cursor, items.last())?;
                most_in_a_line += most;
                self.check_size(&item.place, times.saturating_mul(most_in_a_line))?;
                items.push(item);
            }
        }
        self.most_values += times * most_in_a_line;
        let lines = Lines {
            place: cursor.since(start),
            count,
            are_distinct,
            items,
            graph,
            conditions,
        };
        check_columns(&lines, first_name)?;
        Ok(lines)
    }

    fn check_size(&self, place: &Place, more: i128) -> Result<()> {
        let total = self.most_values.saturating_add(more);
        if total <= MOST_VALUES {
            return Ok(());
        }
        let [limit, total] = [MOST_VALUES, total].map(|count| with_commas(&count.to_string()));
        let expected = tr!(
            "an input of at most {limit} numbers, characters and line ends",
            limit
        );
        let error = place.error(&expected, &tr!("that it can be as large as {total}", total));
        Err(error.help(tr!(
            "lower the bound of a count, such as the number of cases"
        )))
    }
}

/// A rule that holds down the lines needs many lines, and the same range on each.
fn check_columns(lines: &Lines, first_name: usize) -> Result<()> {
    let is_column = |item: &Item| {
        let names = [item.low.names(), item.high.names()].concat();
        lines.count.is_some()
            && item.length.is_none()
            && names.iter().all(|name| *name < first_name)
    };
    let has_no_list = |item: &&Item| item.has_rule() && item.length.is_none() && !is_column(item);
    if let Some(item) = lines.items.iter().find(has_no_list) {
        let error = item.place.error(
            tr!("a list or a column to be sorted or distinct"),
            tr!("one number"),
        );
        return Err(error.help(tr!(
            "to compare two numbers of a line, name them and add `where a != b`"
        )));
    }
    let is_vertex =
        |item: &Item| is_column(item) && !item.has_rule() && item.symbols == Symbols::Digits(0);
    let are_edges = matches!(&lines.items[..], [from, to, ..]
        if is_vertex(from) && is_vertex(to) && (&from.low, &from.high) == (&to.low, &to.high));
    if lines.graph.is_some() && !are_edges {
        let error = lines.place.error(
            tr!("lines that begin with the same range twice"),
            tr!("other lines"),
        );
        return Err(error.help(tr!("edges are written as in `n-1 lines: 1..n 1..n tree`")));
    }
    Ok(())
}
