//! The bet and the chance of each sum, drawn for the terminal.

use kit::tr;

use crate::Bet;

const LONGEST_BAR: f64 = 36.0;
/// A smaller chance than this prints as 0.000000.
const LEAST_SHOWN: f64 = 0.000_000_5;

pub(crate) fn bet(
    &Bet {
        dice,
        lowest,
        highest,
    }: &Bet,
) -> String {
    tr!(
        "dice: {dice}\nsums that win: {lowest} to {highest}\n",
        dice,
        lowest,
        highest
    )
}

/// A bar chart, with a line for each sum.
pub(crate) fn sums(bet: &Bet) -> String {
    let chances = distribution(bet.dice);
    let likeliest = chances.iter().copied().fold(0.0, f64::max);
    let mut chart = tr!(" sum  chance    (█ wins, ░ loses)\n").to_owned();
    for (sum, &chance) in chances.iter().enumerate() {
        if chance >= LEAST_SHOWN {
            let block = if (bet.lowest..=bet.highest).contains(&sum) {
                "█"
            } else {
                "░"
            };
            let length = (chance / likeliest * LONGEST_BAR).round().max(1.0);
            chart += &format!("{sum:4}  {chance:.6}  {}\n", block.repeat(length as usize));
        }
    }
    if chances[bet.dice] < LEAST_SHOWN {
        chart += tr!("Sums whose chance rounds to 0 are left out.\n");
    }
    chart
}

// ANCHOR: distribution
/// At `[sum]`, the chance that the dice add up to exactly that.
fn distribution(dice: usize) -> Vec<f64> {
    let mut before = vec![1.0];
    for _ in 0..dice {
        let mut after = vec![0.0; before.len() + 6];
        for (sum, chance) in before.iter().enumerate() {
            for face in 1..=6 {
                after[sum + face] += chance / 6.0;
            }
        }
        before = after;
    }
    before
}
// ANCHOR_END: distribution
