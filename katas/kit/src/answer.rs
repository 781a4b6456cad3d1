//! What a stage answers, whatever its return type.

use std::fmt;

use num_bigint::BigUint;

/// The answer to one problem.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Answer {
    /// Whether something is possible.
    YesNo(bool),
    /// A count, a cost or a length.
    Number(BigUint),
    /// A count that filled an integer of this many bits: it is that integer's `MAX`, or more.
    TooMany {
        /// The width of the integer.
        bits: u32,
    },
    /// There is no solution to take the best of. Judges print −1.
    Impossible,
}

impl Answer {
    /// Whether both can be true of the same problem.
    #[doc(hidden)]
    pub fn agrees_with(&self, other: &Answer) -> bool {
        match (self, other) {
            (Answer::TooMany { .. }, Answer::TooMany { .. }) => true,
            (Answer::TooMany { bits }, Answer::Number(exact))
            | (Answer::Number(exact), Answer::TooMany { bits }) => *exact >= largest(*bits),
            _ => self == other,
        }
    }

    /// Whether this is the answer itself and not just a lower bound.
    pub fn is_exact(&self) -> bool {
        !matches!(self, Answer::TooMany { .. })
    }

    /// The number, if this is one and it fits.
    pub fn to_u64(&self) -> Option<u64> {
        match self {
            Answer::Number(number) => number.try_into().ok(),
            _ => None,
        }
    }

    /// Reads one word of a program's output as the same kind of answer as `self`.
    ///
    /// Yes and no may be spelled `1`/`0`, `YES`/`NO` or `true`/`false`, in either case.
    #[doc(hidden)]
    pub fn parse_like(&self, word: &str) -> Option<Answer> {
        if let Answer::YesNo(_) = self {
            return match word.to_ascii_lowercase().as_str() {
                "1" | "yes" | "true" => Some(true.into()),
                "0" | "no" | "false" => Some(false.into()),
                _ => None,
            };
        }
        if word == "-1" {
            return Some(Answer::Impossible);
        }
        let is_digits = word.bytes().all(|byte| byte.is_ascii_digit());
        word.parse().ok().filter(|_| is_digits).map(Answer::Number)
    }
}

fn largest(bits: u32) -> BigUint {
    (BigUint::from(1u8) << bits) - 1u8
}

/// As `solve` prints it.
impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Answer::YesNo(yes) => f.pad(if *yes { "1" } else { "0" }),
            Answer::Number(number) => f.pad(&number.to_string()),
            Answer::TooMany { bits } => f.pad(&format!("u{bits}::MAX or more")),
            Answer::Impossible => f.pad("-1"),
        }
    }
}

impl From<bool> for Answer {
    fn from(yes: bool) -> Self {
        Answer::YesNo(yes)
    }
}

impl From<usize> for Answer {
    fn from(length: usize) -> Self {
        Answer::Number(length.into())
    }
}

/// Counts are added with `saturating_add`, so `MAX` means "too many".
impl From<u64> for Answer {
    fn from(count: u64) -> Self {
        match count {
            u64::MAX => Answer::TooMany { bits: u64::BITS },
            _ => Answer::Number(count.into()),
        }
    }
}

/// Counts are added with `saturating_add`, so `MAX` means "too many".
impl From<u128> for Answer {
    fn from(count: u128) -> Self {
        match count {
            u128::MAX => Answer::TooMany { bits: u128::BITS },
            _ => Answer::Number(count.into()),
        }
    }
}

impl From<BigUint> for Answer {
    fn from(count: BigUint) -> Self {
        Answer::Number(count)
    }
}

impl<T: Into<Answer>> From<Option<T>> for Answer {
    fn from(best: Option<T>) -> Self {
        best.map_or(Answer::Impossible, Into::into)
    }
}
