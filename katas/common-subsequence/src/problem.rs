//! The two texts, their parser and their printer.

use std::fmt;

use kit::{InputError, Reader};

pub(crate) const MAX_LETTERS: usize = 20_000;

/// Two texts. A letter is any `char`, and either text may be empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Texts(pub(crate) [Vec<char>; 2]);

impl Texts {
    /// The letters of the first line.
    #[inline]
    pub fn first(&self) -> &[char] {
        &self.0[0]
    }

    /// The letters of the second line.
    #[inline]
    pub fn second(&self) -> &[char] {
        &self.0[1]
    }

    pub(crate) fn read(input: &mut Reader) -> Result<Self, InputError> {
        let mut line = |what| input.text_line(what, MAX_LETTERS);
        let (first, second) = (
            line(kit::msg!("a first line of text"))?,
            line(kit::msg!("a second line of text"))?,
        );
        let is_quoted = |line: &str| line.len() > 1 && line.starts_with('"') && line.ends_with('"');
        if is_quoted(&first) && is_quoted(&second) {
            let help =
                kit::tr!("both lines are in quotes, which would count as two shared letters");
            return Err(input
                .refuse(kit::tr!("the texts without quotes"))
                .help(help));
        }
        if first.ends_with([' ', '\t']) && second.ends_with([' ', '\t']) {
            let help = kit::tr!("both lines end in a space, which would count as a shared letter");
            return Err(input
                .refuse(kit::tr!("no space after the texts"))
                .help(help));
        }
        Ok(Self::new([&first, &second]))
    }

    pub(crate) fn new(lines: [&str; 2]) -> Self {
        Self(lines.map(|line| line.chars().collect()))
    }
}

impl fmt::Display for Texts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut lines = self
            .0
            .iter()
            .map(|letters| letters.iter().collect::<String>());
        lines.try_for_each(|line| writeln!(f, "{line}"))
    }
}
