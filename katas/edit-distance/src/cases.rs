//! The texts that this kata is checked, graded and benchmarked with.

use kit::shrink::{self, Candidates, Versions};
use kit::{every_list, msg, tr, Answer, AnyProblem, Cases, Dice, Level, Original, Trial, Workload};

use crate::{EditDistance, Texts};

const JUDGE_LETTERS: usize = 5_000;
const CAPITALS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const BASES: &str = "ACGT";
/// Letters of one to four bytes.
const ANY_TEXT: &str = "aA é한글🦀";

impl Cases for EditDistance {
    fn edge_cases() -> Vec<Texts> {
        [
            ("", "ABC"),
            ("ABC", ""),
            ("SAME", "SAME"),
            ("A", "AAA"),
            ("AAA", "A"),
            ("AB", "BA"),
            ("BCA", "A"),
            ("ABCDEF", "BCDEFA"),
            ("a b ", " A b"),
            ("café", "cafe"),
            ("고양이", "호랑이"),
        ]
        .map(|(source, target)| Texts::new(source, target))
        .into()
    }

    fn tiny() -> Vec<Texts> {
        let (words, mut pairs) = (every_list(0..=4, &['A', 'B']), Vec::new());
        for letters in 0..=8 {
            for source in &words {
                for target in words
                    .iter()
                    .filter(|word| source.len() + word.len() == letters)
                {
                    pairs.push(pair(source.clone(), target.clone()));
                }
            }
        }
        pairs
    }

    fn random(dice: &mut Dice) -> Texts {
        let (m, n) = (dice.roll(2..=7), dice.roll(2..=7));
        let alphabet = dice.pick(&["ABC", "ABC", BASES, ANY_TEXT]);
        unrelated(dice, alphabet, m, n)
    }

    /// The lengths alone give these two bounds.
    fn is_trivial(texts: &Texts, answer: &Answer) -> bool {
        let (m, n) = (texts.source.len() as u64, texts.target.len() as u64);
        [Some(m.abs_diff(n)), Some(m.max(n))].contains(&answer.to_u64())
    }

    fn smaller(Texts { source, target }: &Texts) -> Candidates<'_, Texts> {
        let sources = simpler(source).convert(|source| pair(source, target.clone()));
        let targets = simpler(target).convert(|target| pair(source.clone(), target));
        Box::new(sources.then(targets))
    }

    fn within_judge_limits(texts: &Texts, _: Level) -> bool {
        [&texts.source, &texts.target].iter().all(|text| {
            (1..=JUDGE_LETTERS).contains(&text.len()) && text.iter().all(char::is_ascii_uppercase)
        })
    }

    fn trials(level: Level) -> Vec<Trial> {
        let n = match level {
            Level::Search => 9,
            Level::Cached => 300,
            Level::Full => JUDGE_LETTERS,
        };
        let dice = &mut Dice::seeded(n as u64);
        let third = n / 3;
        vec![
            Trial::new(
                tr!("two texts of {n} letters with none in common", n),
                disjoint(n),
            ),
            Trial::new(
                tr!("two texts of {n} letters drawn at random", n),
                unrelated(dice, CAPITALS, n, n),
            ),
            Trial::new(
                tr!("two texts of {n} letters that are much alike", n),
                alike(n, 5),
            ),
            Trial::new(
                tr!(
                    "texts of {third} and {n} letters from {BASES}",
                    third,
                    n,
                    BASES
                ),
                unrelated(dice, BASES, third, n),
            ),
        ]
    }

    fn originals() -> Vec<Original> {
        // The kata's own texts are in capitals, and are sent in small letters.
        vec![Original::new("boj-15483")
            .sending(|problem, _| {
                let Texts { source, target } = problem.get();
                let all = |is_allowed| source.iter().chain(target).all(is_allowed);
                [source, target]
                    .iter()
                    .all(|text| (1..=1_000).contains(&text.len()))
                    && (all(char::is_ascii_uppercase as fn(&char) -> bool)
                        || all(char::is_ascii_lowercase))
            })
            .written_as(|problem| {
                let text = problem.to_string();
                if text.contains(char::is_lowercase) {
                    text
                } else {
                    text.to_ascii_lowercase()
                }
            })
            .with_trials(|| {
                vec![
                    Trial::new(
                        tr!("two texts of 1000 letters with none in common"),
                        disjoint(1_000),
                    ),
                    Trial::new(
                        tr!("two texts of 1000 letters that are much alike"),
                        alike(1_000, 5),
                    ),
                ]
            })]
    }

    fn workloads() -> Vec<Workload> {
        vec![
            Workload {
                name: "hostile",
                about: msg!("two texts of n letters with none in common"),
                sizes: &[3, 5, 7, 9, 11, 30, 100, 300, 1000, 5000],
                judge_size: JUDGE_LETTERS,
                build: |n| AnyProblem::new(disjoint(n)),
            },
            Workload {
                name: "friendly",
                about: msg!("two texts of n letters that differ only in the first"),
                sizes: &[10, 30, 100, 300, 1000, 5000],
                judge_size: JUDGE_LETTERS,
                build: |n| {
                    let source = text(&mut Dice::seeded(1), BASES, n);
                    let target = [&['X'], &source[1..]].concat();
                    AnyProblem::new(pair(source, target))
                },
            },
        ]
    }
}

fn pair(source: Vec<char>, target: Vec<char>) -> Texts {
    Texts { source, target }
}

fn simpler(text: &[char]) -> Versions<'_, Vec<char>> {
    let emptied = Versions::new(vec![(); usize::from(text.len() == 1)], |()| Vec::new());
    let earlier = |&letter: &char| ('A'..letter.min('D')).collect();
    let shorter = shrink::shorter(text).then(emptied);
    shorter.then(shrink::simpler_items(text, earlier))
}

fn text(dice: &mut Dice, alphabet: &str, len: usize) -> Vec<char> {
    let letters: Vec<char> = alphabet.chars().collect();
    (0..len).map(|_| dice.pick(&letters)).collect()
}

fn unrelated(dice: &mut Dice, alphabet: &str, m: usize, n: usize) -> Texts {
    pair(text(dice, alphabet, m), text(dice, alphabet, n))
}

fn disjoint(n: usize) -> Texts {
    let (dice, (early, late)) = (&mut Dice::seeded(n as u64), CAPITALS.split_at(13));
    pair(text(dice, early, n), text(dice, late, n))
}

/// A text, and a copy in which one letter in every `period` has moved somewhere else.
fn alike(n: usize, period: usize) -> Texts {
    let mut dice = Dice::seeded(n as u64);
    let source = text(&mut dice, CAPITALS, n);
    let mut target = source.clone();
    for _ in 0..n / period {
        let letter = target.remove(dice.roll(0..=n - 1));
        target.insert(dice.roll(0..=n - 1), letter);
    }
    pair(source, target)
}
