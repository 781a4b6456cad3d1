//! The arithmetic in bounds, counts and conditions.
//!
//! An expression is parsed together with bounds on its value, so working it out cannot fail.

use kit::tr;

use super::cursor::{Cursor, Place, Result};
use super::Name;

/// No number is further from 0 than this.
const LARGEST: i128 = 1 << 63;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Expr {
    Number(i128),
    Name(usize),
    Operation(Box<Expr>, char, Box<Expr>),
}

impl Expr {
    pub fn value(&self, names: &[i128]) -> i128 {
        match self {
            Expr::Number(number) => *number,
            Expr::Name(name) => names[*name],
            Expr::Operation(left, sign, right) => {
                apply(left.value(names), *sign, right.value(names))
                    .expect("its bounds were checked")
            }
        }
    }

    pub fn names(&self) -> Vec<usize> {
        match self {
            Expr::Number(_) => Vec::new(),
            Expr::Name(name) => vec![*name],
            Expr::Operation(left, _, right) => [left.names(), right.names()].concat(),
        }
    }
}

fn apply(left: i128, sign: char, right: i128) -> Option<i128> {
    match sign {
        '+' => left.checked_add(right),
        '-' => left.checked_sub(right),
        '*' => left.checked_mul(right),
        '/' => left.checked_div_euclid(right),
        '%' => left.checked_rem_euclid(right),
        _ => left.checked_pow(right.try_into().ok()?),
    }
}

type Comparison = fn(&i128, &i128) -> bool;

/// One comparison after `where`.
#[derive(Debug)]
pub(super) struct Condition {
    pub place: Place,
    sides: [Expr; 2],
    comparison: Comparison,
}

impl Condition {
    pub fn holds(&self, names: &[i128]) -> bool {
        (self.comparison)(&self.sides[0].value(names), &self.sides[1].value(names))
    }
}

/// An expression, and the least and the most that it can be.
#[derive(Clone)]
pub(super) struct Bounded {
    pub expr: Expr,
    pub least: i128,
    pub most: i128,
}

impl Bounded {
    pub fn number(number: i128) -> Self {
        Self {
            expr: Expr::Number(number),
            least: number,
            most: number,
        }
    }
}

/// The names of a spec so far, and the indices of those that may be used here.
#[derive(Default)]
pub(super) struct Scope {
    pub names: Vec<Name>,
    pub visible: Vec<usize>,
}

impl Scope {
    /// An expression among a line's items, where a bare `*` begins a count.
    pub fn bound(&self, cursor: &mut Cursor) -> Result<Bounded> {
        self.chain(cursor, &["+-", "/%", "^"])
    }

    pub fn expression(&self, cursor: &mut Cursor) -> Result<Bounded> {
        self.chain(cursor, &["+-", "*/%", "^"])
    }

    /// `a < b <= c`, as one condition for each sign.
    pub fn conditions(&self, cursor: &mut Cursor) -> Result<Vec<Condition>> {
        const SIGNS: [(&str, Comparison); 10] = [
            ("<=", i128::le),
            ("≤", i128::le),
            (">=", i128::ge),
            ("≥", i128::ge),
            ("!=", i128::ne),
            ("≠", i128::ne),
            ("==", i128::eq),
            ("=", i128::eq),
            ("<", i128::lt),
            (">", i128::gt),
        ];
        let (start, mut conditions) = (cursor.start(), Vec::new());
        let mut left = self.expression(cursor)?.expr;
        while let Some(&(_, comparison)) = SIGNS.iter().find(|(sign, _)| cursor.eat(sign)) {
            let right = self.expression(cursor)?.expr;
            conditions.push(Condition {
                place: cursor.since(start),
                sides: [left, right.clone()],
                comparison,
            });
            left = right;
        }
        if conditions.is_empty() {
            return Err(cursor.unexpected(tr!("a comparison such as `<=` or `!=`")));
        }
        Ok(conditions)
    }

    /// `levels` has the signs of each precedence, from the loosest.
    fn chain(&self, cursor: &mut Cursor, levels: &[&str]) -> Result<Bounded> {
        let Some((signs, tighter)) = levels.split_first() else {
            return self.atom(cursor);
        };
        let start = cursor.start();
        let mut left = if signs.contains('-') && (cursor.eat("-") || cursor.eat("−")) {
            let right = self.chain(cursor, tighter)?;
            combine(cursor, start, Bounded::number(0), '-', right)?
        } else {
            self.chain(cursor, tighter)?
        };
        while let Some(sign) = operator(cursor, signs) {
            let right = self.chain(cursor, tighter)?;
            left = combine(cursor, start, left, sign, right)?;
        }
        Ok(left)
    }

    fn atom(&self, cursor: &mut Cursor) -> Result<Bounded> {
        let start = cursor.start();
        if cursor
            .rest()
            .starts_with(|symbol: char| symbol.is_ascii_digit())
        {
            let number = number(cursor).filter(|number| *number <= LARGEST);
            let too_large = || cursor.rejected(start, tr!("a number that fits in 64 bits"));
            return number.map(Bounded::number).ok_or_else(too_large);
        }
        let mut ahead = *cursor;
        let is_sum = ahead.eat_word("sum") && ahead.eat("(");
        let inner = if is_sum {
            *cursor = ahead;
            self.named(cursor, true)?
        } else if cursor.eat("(") {
            self.expression(cursor)?
        } else {
            return self.named(cursor, false);
        };
        if !cursor.eat(")") {
            return Err(cursor.unexpected("`)`"));
        }
        Ok(inner)
    }

    fn named(&self, cursor: &mut Cursor, wants_list: bool) -> Result<Bounded> {
        let start = cursor.start();
        let Some(text) = cursor.name() else {
            return Err(cursor.unexpected(tr!("a number or a name")));
        };
        // A statement may have both `M` and `m`, so the letters' case counts only if it has to.
        let visible = || {
            self.visible
                .iter()
                .map(|&index| (index, &self.names[index]))
        };
        let found = (visible().find(|(_, name)| name.text == text))
            .or_else(|| visible().find(|(_, name)| name.text.eq_ignore_ascii_case(text)));
        let Some((index, name)) = found else {
            let error = cursor.rejected(start, tr!("a name that was given earlier"));
            return Err(error.help(tr!(
                "name a number first, as in `{text}:1..100`. A name inside `lines:` or `cases:` \
                 ends with its line or its case",
                text
            )));
        };
        match (name.is_list, wants_list) {
            (true, false) => Err(cursor
                .rejected(start, tr!("the name of one number"))
                .help(tr!(
                    "`{text}` is a list, and `sum({text})` is its sum",
                    text
                ))),
            (false, true) => Err(cursor.rejected(start, tr!("the name of a list"))),
            _ => Ok(Bounded {
                expr: Expr::Name(index),
                least: name.bounds.0,
                most: name.bounds.1,
            }),
        }
    }
}

/// Takes one of `signs`, unless it has space before it and none after: `1..n -5..5` is two ranges.
fn operator(cursor: &mut Cursor, signs: &str) -> Option<char> {
    let mut ahead = *cursor;
    let sign = signs.chars().find(|sign| ahead.eat(&sign.to_string()))?;
    (sign != '-' || !cursor.is_at_space() || ahead.is_at_space()).then(|| {
        *cursor = ahead;
        sign
    })
}

/// Digits as statements write them: `200000`, `200,000`, `2e5` or `2*10^5`. `None` on overflow.
fn number(cursor: &mut Cursor) -> Option<i128> {
    let digits = |cursor: &mut Cursor| {
        cursor
            .take_while(|symbol| symbol.is_ascii_digit())
            .to_owned()
    };
    let mut text = digits(cursor);
    loop {
        let mut ahead = *cursor;
        let is_group = !cursor.is_at_space() && (ahead.eat(",") || ahead.eat("_"));
        let group = digits(&mut ahead);
        if !is_group || group.len() != 3 {
            break;
        }
        (text, *cursor) = (text + &group, ahead);
    }
    let powers = ["e", "E", "*10^", " * 10^", "×10^", " × 10^"];
    let has_digit = |rest: &str| rest.starts_with(|symbol: char| symbol.is_ascii_digit());
    let is_next = |sign: &&&str| cursor.rest().strip_prefix(**sign).is_some_and(has_digit);
    let Some(sign) = powers.iter().find(is_next) else {
        return text.parse().ok();
    };
    cursor.at += sign.len();
    let power = apply(10, '^', digits(cursor).parse().ok()?)?;
    apply(text.parse().ok()?, '*', power)
}

fn combine(
    cursor: &Cursor,
    start: usize,
    left: Bounded,
    sign: char,
    right: Bounded,
) -> Result<Bounded> {
    if "/%".contains(sign) && right.least < 1 {
        return Err(cursor.rejected(start, tr!("a divisor that is always 1 or more")));
    }
    if sign == '^' && left.least.min(right.least) < 0 {
        return Err(cursor.rejected(start, tr!("a power in which nothing can be negative")));
    }
    let (mut least, mut most) = (i128::MAX, i128::MIN);
    for a in [left.least, left.most] {
        for b in [right.least, right.most] {
            let corner = apply(a, sign, b).filter(|value| (-LARGEST..=LARGEST).contains(value));
            let corner = corner
                .ok_or_else(|| cursor.rejected(start, tr!("a value that fits in 64 bits")))?;
            (least, most) = (least.min(corner), most.max(corner));
        }
    }
    if sign == '%' {
        (least, most) = (0, right.most - 1);
    }
    let expr = Expr::Operation(Box::new(left.expr), sign, Box::new(right.expr));
    let expr = if expr.names().is_empty() {
        Expr::Number(expr.value(&[]))
    } else {
        expr
    };
    Ok(Bounded { expr, least, most })
}
