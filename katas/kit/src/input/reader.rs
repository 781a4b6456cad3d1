//! What a kata's parser calls: numbers, rows, maps and lines of text.

use std::io::BufRead;
use std::ops::RangeInclusive;

use super::cursor::Cursor;
use super::error::clip;
use super::spelling::{is_invisible, whole_number};
use super::{hints, InputError};
use crate::language::translate;
use crate::{tr, Cell, Grid};

/// Reads the parts of a problem, and says exactly what is wrong if one is not there.
///
/// Wherever a method takes `what`, that finishes the sentence "expected …": "the board's size".
pub struct Reader<'a> {
    cursor: Cursor<'a>,
    /// The row that is being read, whose numbers must stay on its line.
    row: Option<Row>,
    /// Whether whole lines have been read as text.
    has_text: bool,
}

#[derive(Clone, Copy)]
struct Row {
    index: usize,
    count: usize,
    len: usize,
    /// How many of its numbers have been read.
    read: usize,
    /// The whole input is one line, so the row shares it with the others.
    is_inline: bool,
}

impl Row {
    fn of_numbers(self) -> String {
        let (n, row, rows) = (self.len, self.index + 1, self.count);
        tr!(
            "{n} number in row {row} of {rows}" | "{n} numbers in row {row} of {rows}",
            n,
            row,
            rows
        )
    }

    fn of_characters(self) -> String {
        let (n, row, rows) = (self.len, self.index + 1, self.count);
        tr!(
            "{n} character in row {row} of {rows}" | "{n} characters in row {row} of {rows}",
            n,
            row,
            rows
        )
    }
}

/// How many things a row turned out to have. English needs no word with the number.
fn this_many(how_many: usize) -> String {
    tr!("{how_many}", how_many)
}

impl<'a> Reader<'a> {
    pub(crate) fn new(source: &'a mut dyn BufRead) -> Self {
        Self {
            cursor: Cursor::new(source),
            row: None,
            has_text: false,
        }
    }

    /// A whole number within `range`.
    pub fn number<T>(&mut self, what: &str, range: RangeInclusive<T>) -> Result<T, InputError>
    where
        T: Copy + TryFrom<u64> + TryInto<u64>,
    {
        let least = (*range.start()).try_into().unwrap_or(0);
        let most = (*range.end()).try_into().unwrap_or(u64::MAX);
        let number = self.wide_number(what, least, most)?;
        Ok(T::try_from(number).unwrap_or(*range.end()))
    }

    /// `len` numbers within `range`, which may wrap anywhere. `what` is one of them: "a coin".
    pub fn list<T>(
        &mut self,
        what: &str,
        len: usize,
        range: RangeInclusive<T>,
    ) -> Result<Vec<T>, InputError>
    where
        T: Copy + TryFrom<u64> + TryInto<u64>,
    {
        let mut list = Vec::new();
        while list.len() < len {
            self.seek_in_list(list.len(), len)?;
            list.push(self.number(what, range.clone())?);
        }
        Ok(list)
    }

    /// Row `index` of `count`: `len` numbers on a line of their own. `read` reads one of them,
    /// and is told its column.
    pub fn row<T>(
        &mut self,
        index: usize,
        count: usize,
        len: usize,
        mut read: impl FnMut(&mut Self, usize) -> Result<T, InputError>,
    ) -> Result<Vec<T>, InputError> {
        let mut values = Vec::new();
        self.each_in_row(index, count, len, &mut |input, col| {
            read(input, col).map(|value| values.push(value))
        })?;
        Ok(values)
    }

    /// `rows` rows of `cols` numbers. `read` reads one of them, and is told its cell.
    pub fn matrix<T>(
        &mut self,
        rows: usize,
        cols: usize,
        mut read: impl FnMut(&mut Self, Cell) -> Result<T, InputError>,
    ) -> Result<Grid<T>, InputError> {
        let mut values = Vec::new();
        for row in 0..rows {
            self.each_in_row(row, rows, cols, &mut |input, col| {
                read(input, (row, col)).map(|value| values.push(value))
            })?;
        }
        Ok(Grid::from_values(rows, cols, values))
    }

    /// `rows` rows of `cols` characters: `.` gives false, and any of `walls` gives true.
    pub fn map(&mut self, rows: usize, cols: usize, walls: &str) -> Result<Grid<bool>, InputError> {
        let mut values = Vec::new();
        for index in 0..rows {
            let row = self.begin_row(index, rows, cols)?;
            let row_len = |word: &str| word.chars().filter(|&c| !is_invisible(c)).count();
            let found = match self.cursor.peek().map(row_len) {
                Some(len) if row.is_inline && len > 1 => len,
                _ if row.is_inline => cols,
                _ => self.cursor.rest().map(row_len).sum(),
            };
            for _ in 0..found.min(cols) {
                values.push(self.map_cell(row, walls)?);
            }
            if found != cols {
                return Err(self.cursor.gap(&row.of_characters(), &this_many(found)));
            }
        }
        Ok(Grid::from_values(rows, cols, values))
    }

    /// The next line just as it is, blank or not, of at most `max_chars` characters.
    pub fn text_line(&mut self, what: &str, max_chars: usize) -> Result<String, InputError> {
        if self.cursor.take_word().is_some() {
            return Err(self.refuse(tr!("the end of the line")));
        }
        self.has_text = true;
        let Some(line) = self.cursor.take_line()?.map(str::to_owned) else {
            return Err(self.ended(translate(what)));
        };
        match line.chars().count() {
            chars if chars <= max_chars => Ok(line),
            chars => {
                let expected = tr!(
                    "{what}, of at most {max_chars} characters",
                    what = translate(what),
                    max_chars
                );
                Err(self
                    .cursor
                    .fault(&expected, &tr!("{chars} characters", chars)))
            }
        }
    }

    /// Whether the line goes on with something that is meant as a number.
    pub fn number_follows(&self) -> bool {
        let is_numeric = |word: &str| word.starts_with(|c: char| c.is_alphanumeric() || c == '-');
        self.cursor.peek().is_some_and(is_numeric)
    }

    /// Whether nothing but blank lines is left.
    pub fn at_end(&mut self) -> Result<bool, InputError> {
        Ok(!self.cursor.seek_word()?)
    }

    /// An error at the number that was read last, for a rule that its range could not express.
    pub fn refuse(&self, expected: &str) -> InputError {
        self.cursor
            .fault(translate(expected), &self.cursor.quoted())
    }

    /// Refuses trailing data, and returns the heading that was skipped, if any.
    pub(crate) fn finish(mut self) -> Result<Option<String>, InputError> {
        if self.at_end()? {
            return Ok(self.cursor.heading);
        }
        self.cursor.take_word();
        let help = if self.has_text {
            tr!("every line above counts as text, even a heading or a blank one")
        } else {
            tr!(
                "the problem is complete before this. Was the answer pasted too, or is a \
                 size too small?"
            )
        };
        Err(self.refuse(tr!("the end of the input")).help(help))
    }

    fn seek_in_list(&mut self, read: usize, len: usize) -> Result<(), InputError> {
        if self.at_end()? {
            let found = tr!("the end of the input after {read}", read);
            return Err(self
                .cursor
                .gap(&tr!("a list of {len} numbers", len), &found));
        }
        Ok(())
    }

    fn each_in_row(
        &mut self,
        index: usize,
        count: usize,
        len: usize,
        read: &mut dyn FnMut(&mut Self, usize) -> Result<(), InputError>,
    ) -> Result<(), InputError> {
        let row = self.begin_row(index, count, len)?;
        for col in 0..len {
            self.row = Some(Row { read: col, ..row });
            read(self, col)?;
        }
        self.row = None;
        self.end_row(row)
    }

    fn wide_number(&mut self, what: &str, least: u64, most: u64) -> Result<u64, InputError> {
        let expected = || {
            let what = translate(what);
            if least == most {
                format!("{what} ({least})")
            } else {
                tr!(
                    "{what} (a whole number from {least} to {most})",
                    what,
                    least,
                    most
                )
            }
        };
        let number = match self.cursor.take_plain_number() {
            Some(number) => number.into(),
            None => self.number_in_any_spelling(&expected)?,
        };
        if (least.into()..=most.into()).contains(&number) {
            return Ok(number as u64);
        }
        // A 2 where 0 or 1 belongs is wrong, and not too large.
        if number < least.into() || most <= 1 {
            return Err(self.refuse(&expected()));
        }
        let found = tr!(
            "{number}, which is past the limit",
            number = self.cursor.quoted()
        );
        Err(self.cursor.fault(&expected(), &found).past_the_limit())
    }

    fn number_in_any_spelling(
        &mut self,
        expected: &dyn Fn() -> String,
    ) -> Result<u128, InputError> {
        if self.row.is_none() {
            self.cursor.seek_word()?;
        }
        let Some(number) = self.cursor.take_word().map(whole_number) else {
            return Err(match self.row {
                Some(row) => self.cursor.gap(
                    &row.of_numbers(),
                    &tr!("only {how_many}", how_many = row.read),
                ),
                None => self.ended(&expected()),
            });
        };
        if let Some(grouped) = self.cursor.take_grouped_number() {
            let grouped = clip(grouped, 40);
            let (joined, apart) = (grouped.replace(',', ""), grouped.replace(',', " "));
            let help = tr!(
                "a comma here is ambiguous: write `{joined}` for one number, or `{apart}` for \
                 several",
                joined,
                apart
            );
            return Err(self.refuse(&expected()).help(help));
        }
        number.ok_or_else(|| self.not_a_number(&expected()))
    }

    fn not_a_number(&self, expected: &str) -> InputError {
        let word = self.cursor.taken();
        if hints::is_negative(word) {
            let found = tr!(
                "the negative number {number}",
                number = self.cursor.quoted()
            );
            return self.cursor.fault(expected, &found);
        }
        self.refuse_with(expected, hints::for_number(word))
    }

    fn refuse_with(&self, expected: &str, hint: Option<String>) -> InputError {
        hint.into_iter()
            .fold(self.refuse(expected), InputError::help)
    }

    fn map_cell(&mut self, row: Row, walls: &str) -> Result<bool, InputError> {
        match self.cursor.take_char() {
            Some('.') => Ok(false),
            Some(c) if walls.contains(c) => Ok(true),
            Some(odd) => {
                let or_wall = |one, wall| tr!("{one} or {other}", one, other = format!("`{wall}`"));
                let choices = walls.chars().fold("`.`".to_owned(), or_wall);
                let expected = tr!("{choices} in the map", choices);
                Err(self.refuse_with(&expected, hints::for_character(odd)))
            }
            None => Err(self.ended(&row.of_characters())),
        }
    }

    fn begin_row(&mut self, index: usize, count: usize, len: usize) -> Result<Row, InputError> {
        let (row, rows) = (index + 1, count);
        if self.at_end()? {
            return Err(self.ended(&tr!("row {row} of {rows}", row, rows)));
        }
        let is_inline = !self.cursor.at_line_start();
        if is_inline && !self.cursor.is_only_line()? {
            self.cursor.take_word();
            let help = tr!(
                "row {row} of {rows} begins on a line of its own. Is the size before it missing?",
                row,
                rows
            );
            return Err(self.refuse(tr!("the end of the line")).help(help));
        }
        Ok(Row {
            index,
            count,
            len,
            read: 0,
            is_inline,
        })
    }

    fn end_row(&mut self, row: Row) -> Result<(), InputError> {
        if row.is_inline || self.cursor.peek().is_none() {
            return Ok(());
        }
        let found = row.len + self.cursor.rest().count();
        self.cursor.take_word();
        Err(self.cursor.fault(&row.of_numbers(), &this_many(found)))
    }

    fn ended(&self, expected: &str) -> InputError {
        let found = if self.cursor.is_untouched() {
            tr!("an empty input")
        } else {
            tr!("the end of the input")
        };
        self.cursor.gap(expected, found)
    }
}
