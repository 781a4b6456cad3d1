//! Parsing one item of a line, such as `n:1..100`, `1..n *n distinct` or `[.#] *m`.

use std::collections::HashSet;

use kit::tr;

use super::cursor::{Cursor, Place, Result};
use super::expr::{Bounded, Expr, Scope};
use super::{Item, Name, Symbols};

const KEYWORDS: [&str; 10] = [
    "acyclic", "and", "case", "cases", "distinct", "line", "lines", "sorted", "tree", "where",
];

/// Whether nothing is left of the line but a comment.
pub(super) fn is_finished(mut cursor: Cursor) -> bool {
    cursor.eat("#") || cursor.rest().trim().is_empty()
}

/// Whether what comes next can only be an item.
pub(super) fn is_surely_next(mut cursor: Cursor) -> bool {
    cursor.eat("[")
        || decimals(&mut { cursor }).is_some()
        || (cursor.name().is_some() && cursor.eat(":"))
}

/// The item, and the most values that it can have.
pub(super) fn parse(
    scope: &mut Scope,
    cursor: &mut Cursor,
    previous: Option<&Item>,
) -> Result<(Item, i128)> {
    let is_joined = previous.is_some() && !cursor.is_at_space();
    let follows_characters =
        previous.is_some_and(|item| matches!(item.symbols, Symbols::Characters(_)));
    if is_joined && !(follows_characters && cursor.rest().starts_with('[')) {
        return Err(cursor.unexpected(tr!("a space or the end of the line")));
    }
    let start = cursor.start();
    let name = label(scope, cursor)?;
    let (low, high, symbols) = values(scope, cursor)?;
    if low.least > high.most {
        return Err(cursor.rejected(start, tr!("a range from the lower bound to the higher")));
    }
    if name.is_some() && symbols != Symbols::Digits(0) {
        return Err(cursor.rejected(start, tr!("a name only for whole numbers")));
    }
    let length = length(scope, cursor, &symbols)?;
    let (mut is_sorted, mut is_distinct) = (false, false);
    for _ in 0..2 {
        is_sorted |= cursor.eat_word("sorted");
        is_distinct |= cursor.eat_word("distinct");
    }
    let place = cursor.since(start);
    let most = length.as_ref().map_or(1, |(_, most)| most.most.max(0));
    let length = match length {
        Some((least, most)) => Some((
            as_count(scope, &place, least)?,
            as_count(scope, &place, most)?,
        )),
        None => None,
    };
    let name = name.map(|text| {
        let sum = |bound: i128| bound.saturating_mul(most);
        scope.visible.push(scope.names.len());
        scope.names.push(Name {
            text: text.to_owned(),
            is_list: length.is_some(),
            is_count: false,
            bounds: match length {
                Some(_) => (sum(low.least.min(0)), sum(high.most.max(0))),
                None => (low.least, high.most),
            },
        });
        scope.names.len() - 1
    });
    let item = Item {
        place,
        name,
        low: low.expr,
        high: high.expr,
        symbols,
        length,
        is_sorted,
        is_distinct,
        is_joined,
    };
    Ok((item, most))
}

/// Notes that the names in `count` decide the input's size.
pub(super) fn as_count(scope: &mut Scope, place: &Place, count: Bounded) -> Result<Expr> {
    if count.most < 0 {
        return Err(place.error(tr!("a count of 0 or more"), tr!("a negative one")));
    }
    for name in count.expr.names() {
        scope.names[name].is_count = true;
    }
    Ok(count.expr)
}

/// The `n` of `n:1..100`.
fn label<'a>(scope: &Scope, cursor: &mut Cursor<'a>) -> Result<Option<&'a str>> {
    let mut ahead = *cursor;
    let Some(text) = ahead.name() else {
        return Ok(None);
    };
    let word = ahead;
    if KEYWORDS.contains(&&*text.to_lowercase()) {
        let error = word.rejected(cursor.at, tr!("a range or a new name"));
        return Err(error.help(tr!("`{text}` is one of the spec's own words", text)));
    }
    if !ahead.eat(":") {
        return Ok(None);
    }
    if scope
        .visible
        .iter()
        .any(|&name| scope.names[name].text == text)
    {
        return Err(word.rejected(cursor.at, tr!("a name that is not taken yet")));
    }
    *cursor = ahead;
    Ok(Some(text))
}

fn values(scope: &Scope, cursor: &mut Cursor) -> Result<(Bounded, Bounded, Symbols)> {
    if cursor.eat("[") {
        let characters = characters(cursor)?;
        let last = Bounded::number(characters.len() as i128 - 1);
        return Ok((Bounded::number(0), last, Symbols::Characters(characters)));
    }
    if let Some((low, high, digits)) = decimals(cursor) {
        return Ok((
            Bounded::number(low),
            Bounded::number(high),
            Symbols::Digits(digits),
        ));
    }
    let low = scope.bound(cursor)?;
    if !cursor.eat("..") {
        let error = cursor.unexpected("`..`");
        return Err(error.help(tr!("a number is a range, as in `1..100` or `7..7`")));
    }
    // Rust has `..=` for a range that includes its end, as all of these do.
    cursor.eat("=");
    Ok((low, scope.bound(cursor)?, Symbols::Digits(0)))
}

/// What follows a `[`. As in a regular expression, `a-z` is a range.
fn characters(cursor: &mut Cursor) -> Result<Vec<char>> {
    let is_visible = |symbol: char| !symbol.is_whitespace() && !symbol.is_control();
    let start = cursor.at;
    let listed: Vec<char> = cursor
        .take_while(|symbol| is_visible(symbol) && symbol != ']')
        .chars()
        .collect();
    if !cursor.rest().starts_with(']') || listed.is_empty() {
        let error = cursor.unexpected(tr!("characters and then `]`"));
        return Err(error.help(tr!("list them with no space, as in `[.#]` or `[a-z]`")));
    }
    let (mut characters, mut rest) = (Vec::new(), &listed[..]);
    while !rest.is_empty() {
        rest = match *rest {
            [first, '-', last, ..] if first > last => {
                return Err(cursor.rejected(
                    start,
                    tr!("a range from the earlier character to the later"),
                ));
            }
            [first, '-', last, ..] => {
                characters.extend(first..=last);
                &rest[3..]
            }
            _ => {
                characters.push(rest[0]);
                &rest[1..]
            }
        };
    }
    cursor.eat("]");
    let mut seen = HashSet::new();
    characters.retain(|&symbol| is_visible(symbol) && seen.insert(symbol));
    Ok(characters)
}

/// A range such as `0.01..0.99`, as whole numbers and the count of digits after the point.
fn decimals(cursor: &mut Cursor) -> Option<(i128, i128, u32)> {
    let mut ahead = *cursor;
    ahead.start();
    let text = ahead.take_while(|symbol| symbol.is_ascii_digit() || "-.".contains(symbol));
    let (low, high) = text.split_once("..")?;
    let digits = |text: &str| {
        text.split_once('.')
            .map_or(0, |(_, fraction)| fraction.len() as u32)
    };
    let digits = digits(low).max(digits(high));
    let range = (scaled(low, digits)?, scaled(high, digits)?, digits);
    (digits > 0 && range.0.abs().max(range.1.abs()) <= i64::MAX.into()).then(|| {
        *cursor = ahead;
        range
    })
}

/// The number in `text` times 10 to the power of `digits`, if that is whole.
pub(super) fn scaled(text: &str, digits: u32) -> Option<i128> {
    if digits == 0 {
        return text.parse().ok();
    }
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    let width = digits as usize;
    let is_plain = whole.ends_with(|last: char| last.is_ascii_digit()) && fraction.len() <= width;
    (is_plain && digits <= 18).then(|| format!("{whole}{fraction:0<width$}").parse().ok())?
}

/// `*n`, or for characters also `*1..n`.
fn length(
    scope: &Scope,
    cursor: &mut Cursor,
    symbols: &Symbols,
) -> Result<Option<(Bounded, Bounded)>> {
    let are_characters = matches!(symbols, Symbols::Characters(_));
    let refuse_product = |cursor: &Cursor| {
        if !cursor.rest().starts_with('*') {
            return Ok(());
        }
        let error = cursor.unexpected(tr!("a space before `*`, or brackets round a product"));
        Err(error.help(tr!(
            "`1..9 *n` is a list of n numbers, and `1..(9*n)` is one number"
        )))
    };
    if !are_characters {
        refuse_product(cursor)?;
    }
    if !cursor.eat("*") {
        return Ok(None);
    }
    let start = cursor.start();
    let least = scope.bound(cursor)?;
    refuse_product(cursor)?;
    if !cursor.eat("..") {
        return Ok(Some((least.clone(), least)));
    }
    let most = scope.bound(cursor)?;
    if !are_characters {
        let error = cursor.rejected(start, tr!("one count, such as `n`"));
        return Err(error.help(tr!("only a word of characters may have a range of lengths")));
    }
    if least.least > most.most {
        return Err(cursor.rejected(start, tr!("a range from the lower bound to the higher")));
    }
    Ok(Some((least, most)))
}
