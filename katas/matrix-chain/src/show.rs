//! The chain and a cheapest bracketing, written for the terminal.

use kit::{tr, with_stack};

use crate::interval::{join, shape, Interval};
use crate::{table, Chain};

/// A generous size for one level of [`multiply`].
const FRAME_BYTES: usize = 2_048;

pub(crate) fn chain(chain: &Chain) -> String {
    let line = |matrix| format!("M{matrix}: {}\n", shape(chain, (matrix, matrix)));
    (0..chain.count()).map(line).collect()
}

/// The brackets on one line, and then the products in an order in which they can be done.
pub(crate) fn bracketing(chain: &Chain) -> String {
    let mut products = String::new();
    let whole = (0, chain.count() - 1);
    let cheapest = table::fill(chain);
    // The brackets may nest as deep as the chain is long, and a main thread may have only 1 MiB.
    let stack = chain.count() * FRAME_BYTES;
    let brackets = with_stack(stack, || multiply(chain, &cheapest, whole, &mut products));
    format!("{brackets}\n{products}")
}

/// Brackets the interval, and adds a line to `products` for each product in it.
fn multiply(
    chain: &Chain,
    cheapest: &[Vec<u64>],
    (first, last): Interval,
    products: &mut String,
) -> String {
    let join = |cut| join(chain, (first, last), cut);
    let total = |&cut: &usize| cheapest[first][cut] + cheapest[cut + 1][last] + join(cut);
    let Some(cut) = (first..last).min_by_key(total) else {
        return format!("M{first}");
    };
    let parts = [(first, cut), (cut + 1, last)];
    let [left, right] = parts.map(|part| multiply(chain, cheapest, part, products));
    let [one, other] = parts.map(|part| format!("{} ({})", name(part), shape(chain, part)));
    *products += &tr!(
        "{one} times {other} costs {cost}\n",
        one,
        other,
        cost = join(cut)
    );
    format!("({left} {right})")
}

fn name((first, last): Interval) -> String {
    if first == last {
        format!("M{first}")
    } else {
        format!("M{first}..M{last}")
    }
}
