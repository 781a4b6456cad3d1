//! A workload's chart as SVG.
//!
//! It is as narrow as a phone, so its text never shrinks. Text and axes take the page's colour,
//! the lines have middle tones that show on white and on black, and each has a shape of its own.

use crate::plot::{Place, Plot};
use crate::words::size;
use crate::{Ladder, Series};
use terminal::html::escape;
use terminal::tr;

const WIDTH: f64 = 340.0;
const LEFT: f64 = 38.0;
const RIGHT: f64 = 312.0;
const TOP: f64 = 8.0;
const BOTTOM: f64 = 210.0;
const LEGEND_TOP: f64 = 260.0;
const LEGEND_LINE: f64 = 18.0;
const LEGEND_COLUMNS: usize = 3;
const CHARACTER: f64 = 6.6;

/// A colour and a marker for each stage: a triangle, a circle, a square and a diamond.
const LOOKS: [(&str, &str); 4] = [
    ("#dd5a1f", "m0-5 5 9h-10z"),
    ("#2f8ad8", "m-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0"),
    ("#1a9c6e", "m-3.5-3.5h7v7h-7z"),
    ("#b862c4", "m0-5 5 5-5 5-5-5z"),
];
const DASHED: &str = " stroke-dasharray=\"3 4\"";

/// The chart on one line, or nothing if nothing was timed.
pub(crate) fn chart(ladder: &Ladder) -> String {
    let Some(plot) = Plot::of(ladder) else {
        return String::new();
    };
    let is_projected = (ladder.stages.iter()).any(|series| !series.skipped.is_empty());
    let legend_lines = (ladder.stages.len() + usize::from(is_projected)).div_ceil(LEGEND_COLUMNS);
    let height = LEGEND_TOP + LEGEND_LINE * (legend_lines as f64 + 0.8);
    let mut svg = format!(
        "<svg viewBox=\"0 0 {WIDTH} {height}\" role=\"img\" aria-label=\"{}\" font-size=\"12\" \
         fill=\"currentColor\" style=\"display:block;width:100%;height:auto\">{}",
        escape(&description(ladder)),
        axes(ladder, &plot)
    );
    for (index, series) in ladder.stages.iter().enumerate() {
        let look = Look::of(ladder, series);
        let measured: Vec<_> = plot.measured(series).into_iter().map(pixel).collect();
        let projected: Vec<_> = plot.projected(series).into_iter().map(pixel).collect();
        svg += &line(&measured, look.colour, "");
        svg += &line(&projected, look.colour, DASHED);
        svg.extend(measured.iter().map(|&place| look.marker(place)));
        svg += &legend_entry(index, &series.label(), look.colour, "");
        svg += &look.marker(legend_place(index));
    }
    if is_projected {
        svg += &legend_entry(
            ladder.stages.len(),
            tr!("projected"),
            "currentColor",
            DASHED,
        );
    }
    svg + &judges_limit(ladder, &plot, legend_lines * LEGEND_COLUMNS) + "</svg>"
}

/// An upright band, and its entry in the legend. A label above the plot would read as a title.
fn judges_limit(ladder: &Ladder, plot: &Plot, index: usize) -> String {
    let judge = plot.x(ladder.judge_size as f64);
    if !(0.0..=1.0).contains(&judge) {
        return String::new();
    }
    let band = |ends: [Place; 2]| {
        line(
            &ends,
            "currentColor",
            " opacity=\"0.25\" style=\"stroke-width:5\"",
        )
    };
    let (x, y) = legend_place(index);
    let name = tr!("judge's limit, n = {n}", n = size(ladder.judge_size));
    band([(judge, 0.0), (judge, 1.0)].map(pixel))
        + &band([(x, y - 7.0), (x, y + 7.0)])
        + &text((x + 17.0, y + 4.0), "start", &name)
}

fn description(ladder: &Ladder) -> String {
    let growth = |series: &Series| Some(format!(" {}: {}.", series.label(), series.growth?));
    let growths: String = ladder.stages.iter().filter_map(growth).collect();
    let what = tr!("Running time against n, on a logarithmic scale.");
    format!("{what}{growths} {}", ladder.lesson())
}

fn axes(ladder: &Ladder, plot: &Plot) -> String {
    let rule = |from, to, opacity: f64| {
        let faint = format!(" opacity=\"{opacity}\" style=\"stroke-width:1\"");
        line(&[pixel(from), pixel(to)], "currentColor", &faint)
    };
    let mut svg = rule((0.0, 0.0), (1.0, 0.0), 0.7) + &rule((0.0, 0.0), (0.0, 1.0), 0.7);
    for (index, (y, name)) in plot.time_ticks().into_iter().enumerate() {
        svg += &rule((0.0, y), (1.0, y), if index == 0 { 0.6 } else { 0.2 });
        svg += &text((LEFT - 7.0, pixel((0.0, y)).1 + 4.0), "end", name);
    }
    for (x, name) in plot.size_ticks(ladder, CHARACTER / (RIGHT - LEFT)) {
        svg += &rule((x, 0.0), (x, -0.02), 0.7);
        svg += &text((pixel((x, 0.0)).0, BOTTOM + 17.0), "middle", &name);
    }
    let title = if plot.has_log_sizes {
        tr!("n (both scales are logarithmic)")
    } else {
        tr!("n (time is on a logarithmic scale)")
    };
    svg + &text((LEFT.midpoint(RIGHT), BOTTOM + 33.0), "middle", title)
}

struct Look {
    colour: &'static str,
    shape: &'static str,
    is_hollow: bool,
}

impl Look {
    /// A learner's solution looks like the reference of its stage, but hollow.
    fn of(ladder: &Ladder, series: &Series) -> Self {
        let stage = (ladder.stages.iter()).position(|other| other.stage == series.stage);
        let (colour, shape) = LOOKS[stage.unwrap_or(0) % LOOKS.len()];
        Self {
            colour,
            shape,
            is_hollow: series.is_mine,
        }
    }

    fn marker(&self, (x, y): Place) -> String {
        let Self { colour, shape, .. } = self;
        let paint = match self.is_hollow {
            true => format!("fill=\"Canvas\" stroke=\"{colour}\" stroke-width=\"1.5\""),
            false => format!("fill=\"{colour}\""),
        };
        format!("<path d=\"M{x:.1} {y:.1}{shape}\" {paint}/>")
    }
}

fn legend_place(index: usize) -> Place {
    let (row, column) = (index / LEGEND_COLUMNS, index % LEGEND_COLUMNS);
    let x = LEFT + 100.0 * column as f64;
    (x, LEGEND_TOP + LEGEND_LINE * row as f64)
}

fn legend_entry(index: usize, name: &str, colour: &str, dashes: &str) -> String {
    let (x, y) = legend_place(index);
    let sample = line(&[(x - 12.0, y), (x + 12.0, y)], colour, dashes);
    sample + &text((x + 17.0, y + 4.0), "start", name)
}

fn pixel((x, y): Place) -> Place {
    (LEFT + x * (RIGHT - LEFT), BOTTOM - y * (BOTTOM - TOP))
}

fn line(pixels: &[Place], colour: &str, attributes: &str) -> String {
    if pixels.len() < 2 {
        return String::new();
    }
    let points: Vec<_> = (pixels.iter().map(|(x, y)| format!("{x:.1},{y:.1}"))).collect();
    format!(
        "<polyline points=\"{}\" fill=\"none\" stroke=\"{colour}\" stroke-width=\"1.8\"\
         {attributes}/>",
        points.join(" ")
    )
}

fn text((x, y): Place, anchor: &str, words: &str) -> String {
    let words = escape(words);
    format!("<text x=\"{x:.1}\" y=\"{y:.1}\" text-anchor=\"{anchor}\">{words}</text>")
}
