//! The cards and a best game, drawn for the terminal.

use kit::tr;

use crate::{table, Game};

pub(crate) fn row(game: &Game) -> String {
    let cards: Vec<String> = game.cards.iter().map(|card| format!("[{card}]")).collect();
    cards.join(" ") + "\n"
}

/// A line for each turn, and the two scores.
pub(crate) fn moves(Game { cards }: &Game) -> String {
    let score = table::fill(cards);
    let (mut first, mut last) = (0, cards.len() - 1);
    let (mut totals, mut text) = ([0, 0], String::new());
    for turn in 0..cards.len() {
        let gain = if turn % 2 == 0 { cards[first] } else { 0 };
        let player = turn % 2 + 1;
        let card;
        if first == last || score[first][last] == gain + score[first + 1][last] {
            card = cards[first];
            text += &tr!(
                "Player {player} takes {card} from the left.\n",
                player,
                card
            );
            first += 1;
        } else {
            card = cards[last];
            text += &tr!(
                "Player {player} takes {card} from the right.\n",
                player,
                card
            );
            last -= 1;
        }
        totals[turn % 2] += card;
    }
    text + &tr!(
        "Player 1 has {one}, and player 2 has {two}.\n",
        one = totals[0],
        two = totals[1]
    )
}
