//! The parties that this kata is checked, graded and benchmarked with.

use std::ops::RangeInclusive;

use kit::shrink::{self, Candidates, Versions};
use kit::{every_list, msg, tr, AnyProblem, Cases, Dice, Level, Trial, Workload};

use crate::problem::MAX_CANDIES;
use crate::{Candies, Party};

const JUDGE_CHILDREN: usize = 100;
const JUDGE_CANDIES: usize = 100_000;

impl Cases for Candies {
    fn edge_cases() -> Vec<Party> {
        vec![
            party(0, vec![0]),
            party(3, vec![0, 3, 0]),
            party(6, vec![1, 2, 3]),
            party(7, vec![1, 2, 3]),
            party(2, vec![MAX_CANDIES, 5]),
        ]
    }

    fn tiny() -> Vec<Party> {
        let mut parties = Vec::new();
        for caps in every_list(1..=3, &[0, 1, 2, 3]) {
            parties.extend((0..=4).map(|candies| party(candies, caps.clone())));
        }
        parties
    }

    fn random(dice: &mut Dice) -> Party {
        let (candies, children) = (dice.roll(3..=12), dice.roll(2..=6));
        party(candies, rolled(dice, children, 0..=candies))
    }

    fn smaller(Party { candies, caps }: &Party) -> Candidates<'_, Party> {
        // The caps come down with the candies, so that the party stays within the judge's limits.
        let fewer = Versions::new(shrink::below(*candies, 0), |&fewer| {
            party(fewer, caps.iter().map(|&cap| cap.min(fewer)).collect())
        });
        Box::new(fewer.then(shrink::numbers(caps, 0).convert(|caps| party(*candies, caps))))
    }

    fn within_judge_limits(Party { candies, caps }: &Party, _: Level) -> bool {
        caps.len() <= JUDGE_CHILDREN
            && *candies <= JUDGE_CANDIES
            && caps.iter().all(|cap| cap <= candies)
    }

    fn trials(level: Level) -> Vec<Trial> {
        let trial = |candies, children, caps: RangeInclusive<usize>| {
            let (least, most) = (caps.start(), caps.end());
            let about = tr!(
                "{candies} candies for {children} children with caps of {least} to {most}",
                candies,
                children,
                least,
                most
            );
            let caps = rolled(&mut Dice::seeded(1), children, caps);
            Trial::new(about, party(candies, caps))
        };
        if level == Level::Search {
            return vec![trial(16, 8, 2..=6)];
        }
        let mut trials = vec![
            trial(100, 40, 2..=9),
            trial(300, 20, 100..=300),
            trial(700, JUDGE_CHILDREN, 0..=30),
        ];
        if level == Level::Full {
            trials.push(trial(JUDGE_CANDIES, JUDGE_CHILDREN, 0..=JUDGE_CANDIES));
        }
        trials
    }

    fn workloads() -> Vec<Workload> {
        vec![Workload {
            name: "hostile",
            about: msg!("n candies for 100 children, each with a cap of n"),
            sizes: &[1, 2, 3, 4, 30, 100, 300, 1_000, 10_000, 100_000],
            judge_size: JUDGE_CANDIES,
            build: |candies| AnyProblem::new(party(candies, vec![candies; JUDGE_CHILDREN])),
        }]
    }
}

fn party(candies: usize, caps: Vec<usize>) -> Party {
    Party { candies, caps }
}

fn rolled(dice: &mut Dice, children: usize, caps: RangeInclusive<usize>) -> Vec<usize> {
    (0..children).map(|_| dice.roll(caps.clone())).collect()
}
