//! The tree, drawn for the terminal.

use kit::tr;
use unicode_width::UnicodeWidthStr;

use crate::table::fill_table;
use crate::Tree;

/// A picture has a line for each node, and a path's lines grow as long as the path.
const MAX_DRAWN: usize = 200;

/// The tree as it hangs from node 1. That hides how the input gives the edges, so they follow.
pub(crate) fn tree_and_edges(tree: &Tree) -> String {
    if tree.node_count() > MAX_DRAWN {
        return tree.to_string();
    }
    let mut picture = String::new();
    for (_, line) in lines(tree) {
        picture += &format!("{line}\n");
    }
    let mut label = tr!("edges:");
    for edges in tree.edges().chunks(8) {
        let edges = Vec::from_iter(edges.iter().map(|(one, other)| format!("{one}-{other}")));
        picture += &format!("{label}{} {}\n", gap(label, 6), edges.join("  "));
        label = "";
    }
    picture
}

/// The tree, and beside each node the colourings of its subtree.
pub(crate) fn counts(tree: &Tree) -> Result<String, String> {
    if tree.node_count() > MAX_DRAWN {
        return Err(tr!(
            "a tree of more than {MAX_DRAWN} nodes is too large to draw, so leave out `--show`",
            MAX_DRAWN
        ));
    }
    let (white, black) = fill_table(tree);
    let mut rows = vec![[tr!("subtree"), tr!("top white"), tr!("top black")].map(str::to_owned)];
    for (node, line) in lines(tree) {
        rows.push([line, white[node].to_string(), black[node].to_string()]);
    }
    let width = rows.iter().map(|row| row[0].width()).fold(0, usize::max);
    let text = |[line, white, black]: &[String; 3]| {
        let gaps = [gap(line, width), gap(white, 10), gap(black, 10)];
        format!("{line}{} {}{white} {}{black}\n", gaps[0], gaps[1], gaps[2])
    };
    Ok(rows.iter().map(text).collect())
}

/// The spaces that `text` lacks to fill `width` columns of a terminal.
fn gap(text: &str, width: usize) -> String {
    " ".repeat(width.saturating_sub(text.width()))
}

/// Each node with its line of the picture, from the top.
fn lines(tree: &Tree) -> Vec<(usize, String)> {
    let mut lines = vec![(1, "1".to_owned())];
    add_children(tree, &mut lines, 1, 0, "");
    lines
}

fn add_children(
    tree: &Tree,
    lines: &mut Vec<(usize, String)>,
    node: usize,
    parent: usize,
    indent: &str,
) {
    let mut children = tree
        .neighbours(node)
        .iter()
        .filter(|&&child| child != parent)
        .peekable();
    while let Some(&child) = children.next() {
        let (branch, below) = if children.peek().is_some() {
            ("├─ ", "│  ")
        } else {
            ("└─ ", "   ")
        };
        lines.push((child, format!("{indent}{branch}{child}")));
        add_children(tree, lines, child, node, &format!("{indent}{below}"));
    }
}
