//! The texts that this kata is checked, graded and benchmarked with.

use kit::shrink::{self, Candidates};
use kit::{every_list, msg, tr, AnyProblem, Cases, Dice, Level, Trial, Workload};

use crate::{CommonSubsequence, Texts};

const JUDGE_LETTERS: usize = 1_000;
const EARLY: &str = "ABCDEFGHIJKLM";
const LATE: &str = "NOPQRSTUVWXYZ";

impl Cases for CommonSubsequence {
    fn edge_cases() -> Vec<Texts> {
        let pairs = [
            ["ABC", "XYZ"],
            ["", "AB"],
            ["AB", ""],
            ["A", "AAAA"],
            ["AAAA", "A"],
            ["ABCDE", "EDCBA"],
            // The first match is the wrong one to take, whichever text leads.
            ["XABCY", "YABCX"],
            [" a b ", "Ab"],
            // These differ in their last byte only.
            ["가", "각"],
        ];
        pairs.map(Texts::new).into()
    }

    fn tiny() -> Vec<Texts> {
        let words = every_list(0..=4, &['A', 'B']);
        let mut pairs = every_list(2..=2, &words);
        pairs.sort_by_key(|pair| pair[0].len() + pair[1].len());
        let texts = |pair: &Vec<Vec<char>>| Texts([pair[0].clone(), pair[1].clone()]);
        pairs.iter().map(texts).collect()
    }

    fn random(dice: &mut Dice) -> Texts {
        let alphabet = dice.pick(&["ABC", "ABC", "ABCD", "a-é글🦀"]);
        let lengths = [dice.roll(3..=8), dice.roll(3..=8)];
        Texts(lengths.map(|length| drawn(dice, alphabet, length)))
    }

    fn smaller(texts: &Texts) -> Candidates<'_, Texts> {
        let with_simpler = |side: usize| {
            let text = &texts.0[side];
            let earlier = |&letter: &char| ('A'..letter.min('D')).collect();
            let simpler = shrink::shorter(text).then(shrink::simpler_items(text, earlier));
            simpler.convert(move |text| {
                let mut texts = texts.clone();
                texts.0[side] = text;
                texts
            })
        };
        Box::new(with_simpler(0).then(with_simpler(1)))
    }

    fn within_judge_limits(texts: &Texts, _: Level) -> bool {
        let fits = |text: &Vec<char>| (1..=JUDGE_LETTERS).contains(&text.len());
        texts.0.iter().all(fits) && texts.0.iter().flatten().all(char::is_ascii_uppercase)
    }

    fn trials(level: Level) -> Vec<Trial> {
        let n = match level {
            Level::Search => 10,
            Level::Cached => 300,
            Level::Full => JUDGE_LETTERS,
        };
        let (dice, half) = (&mut Dice::seeded(n as u64), n / 2);
        let mut random = |letters, lengths: [usize; 2]| {
            Texts(lengths.map(|length| drawn(dice, letters, length)))
        };
        vec![
            Trial::new(
                tr!("two texts of {n} letters with none in common", n),
                disjoint(n),
            ),
            Trial::new(
                tr!("two random texts of {n} letters", n),
                random(LATE, [n, n]),
            ),
            Trial::new(
                tr!("random texts of {half} and {n} letters", half, n),
                random("AB", [half, n]),
            ),
            Trial::new(tr!("two equal texts of {n} letters", n), equal(n)),
        ]
    }

    fn workloads() -> Vec<Workload> {
        let hostile = Workload {
            name: "hostile",
            about: msg!("two texts of n letters with none in common"),
            sizes: &[4, 6, 8, 10, 12, 30, 100, 300, 1000, 3000],
            judge_size: JUDGE_LETTERS,
            build: |n| AnyProblem::new(disjoint(n)),
        };
        let friendly = Workload {
            name: "friendly",
            about: msg!("two equal texts of n letters"),
            sizes: &[10, 30, 100, 300, 1000],
            build: |n| AnyProblem::new(equal(n)),
            ..hostile
        };
        vec![hostile, friendly]
    }
}

fn drawn(dice: &mut Dice, alphabet: &str, length: usize) -> Vec<char> {
    let alphabet = Vec::from_iter(alphabet.chars());
    (0..length).map(|_| dice.pick(&alphabet)).collect()
}

fn disjoint(n: usize) -> Texts {
    Texts([EARLY, LATE].map(|alphabet| drawn(&mut Dice::seeded(1), alphabet, n)))
}

fn equal(n: usize) -> Texts {
    let text = drawn(&mut Dice::seeded(1), EARLY, n);
    Texts([text.clone(), text])
}
