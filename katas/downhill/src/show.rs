//! The terrain and one path down it, drawn for the terminal.

use std::iter::successors;

use kit::{draw, tr, Cell};

use crate::{table, Terrain};

pub(crate) fn terrain(Terrain { heights }: &Terrain) -> String {
    draw::board(heights.rows(), heights.cols(), &|cell| {
        heights[cell].to_string()
    })
}

pub(crate) fn one_path(terrain: &Terrain) -> String {
    let (heights, paths_from) = (&terrain.heights, table::fill(terrain));
    if paths_from[0][0] == 0 {
        return tr!("No path goes downhill all the way to the goal.").to_owned();
    }
    let onward = |&(row, col): &Cell| {
        let mut lower = terrain
            .neighbours(row, col)
            .filter(|&next| heights[next] < heights[(row, col)]);
        lower.find(|&(row, col)| paths_from[row][col] > 0)
    };
    let path: Vec<Cell> = successors(Some((0, 0)), onward).collect();
    draw::path(
        heights.rows(),
        heights.cols(),
        &|cell| heights[cell].to_string(),
        &path,
    )
}
