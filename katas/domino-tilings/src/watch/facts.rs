//! The numbers that the chapter quotes about the layers of a sweep.

use kit::tr;
use kit::watch::Fact;

use crate::sweep::layers;
use crate::Floor;

pub(super) fn all() -> Vec<Fact> {
    vec![
        Fact::new("by-column", by_column),
        Fact::new("fullest-layer", fullest_layer),
    ]
}

/// The counts at the top of each column of a 3×4 floor, as a table.
fn by_column() -> String {
    let floor = Floor { rows: 3, cols: 4 };
    let stops: Vec<Vec<f64>> = layers(floor).step_by(floor.rows()).collect();
    let mut table = tr!("| `covered` | Start | After 1 column | 2 | 3 | 4 |\n").to_owned();
    table += "|---|--:|--:|--:|--:|--:|\n";
    for covered in 0..1_usize << floor.rows() {
        let entry = |pasts: &Vec<f64>| {
            if pasts[covered] > 0.0 {
                pasts[covered].to_string()
            } else {
                "·".to_owned()
            }
        };
        let entries: Vec<String> = stops.iter().map(entry).collect();
        table += &format!("| `{covered:03b}` | {} |\n", entries.join(" | "));
    }
    table
}

/// The most frontiers that occur at any one cell of a floor with ten rows.
fn fullest_layer() -> String {
    let occurring = |pasts: Vec<f64>| pasts.iter().filter(|&&count| count > 0.0).count();
    let sizes = layers(Floor { rows: 10, cols: 30 }).map(occurring);
    sizes.max().unwrap_or(0).to_string()
}
