//! Grading `recover`: any path passes that keeps the rules and has the largest sum.

use kit::{tr, Step};

use crate::recover::{fill_table, recover};
use crate::{show, Recover, Triangle, TriangleKata};

impl Step for Recover {
    type Kata = TriangleKata;
    type Function = fn(&Triangle) -> Vec<usize>;

    fn verify(triangle: &Triangle, attempt: Self::Function) -> Result<(), String> {
        let path = attempt(triangle);
        keeps_the_rules(triangle, &path).map_err(|rule| {
            if path.len() <= show::MOST_ROWS_DRAWN {
                tr!(
                    "You return {path}.\n{rule}",
                    path = format!("{path:?}"),
                    rule
                )
            } else {
                rule
            }
        })?;
        is_best(triangle, &path)
    }
}

fn keeps_the_rules(triangle: &Triangle, path: &[usize]) -> Result<(), String> {
    if path.len() != triangle.rows() {
        return Err(tr!(
            "A path has one column for each row, the top included. That makes {rows} here, not \
             {yours}.",
            rows = triangle.rows(),
            yours = path.len()
        ));
    }
    let is_step = |cols: &[usize]| matches!(cols[1].checked_sub(cols[0]), Some(0 | 1));
    if path[0] != 0 {
        let reversed: Vec<usize> = path.iter().rev().copied().collect();
        let advice = if reversed[0] == 0 && reversed.windows(2).all(is_step) {
            tr!("Read backwards, yours is a path: list it from the top down.")
        } else {
            tr!("List columns, counted from 0, and not the numbers in them.")
        };
        return Err(tr!(
            "A path begins at the top, which is column 0, not {col}.\n{advice}",
            col = path[0],
            advice
        ));
    }
    match path.windows(2).position(|cols| !is_step(cols)) {
        None => Ok(()),
        Some(row) => Err(tr!(
            "From {from} a path steps to {left} or {right}, and yours goes to {yours}.",
            from = format!("{:?}", (row, path[row])),
            left = format!("{:?}", (row + 1, path[row])),
            right = format!("{:?}", (row + 1, path[row] + 1)),
            yours = format!("{:?}", (row + 1, path[row + 1]))
        )),
    }
}

/// A path is a best one exactly if no step of it turns away from a larger entry of the table.
fn is_best(triangle: &Triangle, path: &[usize]) -> Result<(), String> {
    let best_from = fill_table(triangle);
    for row in 1..path.len() {
        let (from, taken) = (path[row - 1], path[row]);
        let other = if taken == from { from + 1 } else { from };
        if best_from[row][other] > best_from[row][taken] {
            return Err(tr!(
                "Your path keeps the rules and is worth {yours}, but a best one is worth {best}.\n\
                 It first goes wrong at {wrong}, from where the most to be had is {from_wrong}. \
                 From {better} it is {from_better}.\n\n{pictures}",
                yours = show::sum(triangle, path),
                best = best_from[0][0],
                wrong = format!("{:?}", (row, taken)),
                from_wrong = best_from[row][taken],
                better = format!("{:?}", (row, other)),
                from_better = best_from[row][other],
                pictures = comparison(triangle, path)
            )
            .trim_end()
            .to_owned());
        }
    }
    Ok(())
}

fn comparison(triangle: &Triangle, path: &[usize]) -> String {
    if triangle.rows() > show::MOST_ROWS_DRAWN {
        return String::new();
    }
    let (yours, best) = (
        show::pyramid(triangle, path),
        show::pyramid(triangle, &recover(triangle)),
    );
    tr!("Yours:\n{yours}\nA best one:\n{best}", yours, best)
}
