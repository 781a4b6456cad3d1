//! A scene's panels, arranged in rows and drawn as one SVG, so that arrows can cross between them.

use kit::watch::{Layout, Panel, Scene};
use terminal::tr;

use super::marks::{Cue, Layer, Mark};
use super::plot::{tile_height, Pixel, Plot, LABEL_FONT};
use super::{shapes, tiles, SMALLEST_SCALE};
use crate::markup::{escape, px, text_width, Clock};

/// The room for a row of panels in the book's column, and on a phone. Both allow some shrinking.
pub const WIDE: f32 = 960.0;
pub const NARROW: f32 = 450.0;

const MOST_TILES: usize = 3_200;
const LONGEST_SIDE: usize = 130;
/// A board that can shrink to this width and is no taller than this never scrolls.
const ALWAYS_FITS: Pixel = (280.0, 500.0);
const GAP: f32 = 18.0;
const MARGIN: f32 = 3.0;
const TITLE_FONT: f32 = 12.0;
const TITLE_HEIGHT: f32 = 20.0;

/// How much of a scene is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dress {
    /// Every panel, with its title and labels.
    Whole,
    /// The same without the empty tables.
    Problem,
    /// The tiles of the first panel and nothing else.
    Miniature,
}

/// A scene whose panels have been given their places.
pub struct Board<'a> {
    scene: &'a Scene,
    dress: Dress,
    /// For each panel, unless it is left out.
    plots: Vec<Option<Plot>>,
    titles: Vec<(Pixel, &'a str)>,
    pub width: f32,
    pub height: f32,
}

/// How far a panel's labels and shapes reach from the top-left corner of its tiles.
#[derive(Clone, Copy)]
struct Extent {
    panel: usize,
    left: f32,
    top: f32,
    right: f32,
    bottom: f32,
}

/// Whether the scene is small enough to be read, and to be played without a stutter.
pub fn is_drawable(scene: &Scene) -> bool {
    let tiles = scene.panels.iter().map(|panel| panel.tiles.values().len());
    let is_short = |panel: &Panel| longest_side(panel) <= LONGEST_SIDE;
    tiles.sum::<usize>() <= MOST_TILES && scene.panels.iter().all(is_short)
}

/// Whether this panel says nothing of the problem, and only waits for values.
pub fn is_table(scene: &Scene, index: usize) -> bool {
    let panel = &scene.panels[index];
    let is_blank = panel.tiles.values().iter().all(|tile| tile.text.is_empty());
    index > 0 && is_blank && panel.editable.is_none()
}

impl<'a> Board<'a> {
    /// Arranges the panels in rows no wider than `room`, with space for everything in `cues`.
    pub fn new(scene: &'a Scene, cues: &[Cue], dress: Dress, room: f32) -> Self {
        let is_shown = |index: usize| match dress {
            Dress::Whole => true,
            Dress::Problem => !is_table(scene, index),
            Dress::Miniature => index == 0,
        };
        let shown = (0..scene.panels.len()).filter(|&index| is_shown(index));
        let sides = shown.map(|index| longest_side(&scene.panels[index]));
        let height = tile_height(sides.clone().count(), sides.max().unwrap_or(0));
        let plot = |(index, panel): (usize, &Panel)| {
            is_shown(index).then(|| Plot::new(panel, height, entries(cues, index)))
        };
        let mut board = Self {
            scene,
            dress,
            plots: scene.panels.iter().enumerate().map(plot).collect(),
            titles: Vec::new(),
            width: 0.0,
            height: 0.0,
        };
        let extents = (0..scene.panels.len()).filter_map(|index| board.extent(index, cues));
        let extents: Vec<Extent> = extents.collect();
        let rows = board.rows(&extents, room);
        board.width = rows.iter().map(|row| row_width(row)).fold(0.0, f32::max);
        for row in rows {
            board.place(row, room);
        }
        board
    }

    /// The picture at `scale`. `label` describes it to a reader who cannot see it.
    pub fn svg(&self, cues: &[Cue], clock: Clock, scale: f32, label: &str) -> String {
        let (width, height) = (px(self.width), px(self.height));
        let mut svg = format!(
            r#"<svg class="board" role="img" aria-label="{}" viewBox="0 0 {width} {height}" width="{}" style="min-width:{}px">"#,
            escape(label),
            px(width * scale),
            (width * scale.min(SMALLEST_SCALE)).floor(),
        );
        for &(at, title) in &self.titles {
            svg += &tiles::text(r#" class="title""#, at, title);
        }
        for (_, panel, plot) in self.panels() {
            svg += &tiles::backdrop(panel, plot);
            if self.dress != Dress::Miniature {
                svg += &tiles::labels(panel, plot);
            }
        }
        svg += &self.layer(Layer::Fills, cues, clock);
        svg += &self.layer(Layer::Lines, cues, clock);
        for (index, panel, plot) in self.panels() {
            let texts = tiles::texts(panel, plot, entries(cues, index).next().is_some());
            if !texts.is_empty() {
                svg += &format!(r#"<g class="texts" font-size="{}">{texts}</g>"#, plot.font);
            }
        }
        svg += &self.layer(Layer::Texts, cues, clock);
        if clock == Clock::Live {
            svg.extend(
                self.panels()
                    .map(|(index, panel, plot)| tiles::handles(index, panel, plot)),
            );
        }
        svg + "</svg>"
    }

    /// This board for a wide page and, if its panels have to wrap on a phone, that version too.
    pub fn responsive(&self, cues: &[Cue], clock: Clock, scale: f32, label: &str) -> String {
        let narrow = Board::new(self.scene, cues, self.dress, NARROW);
        let wide = self.svg(cues, clock, scale, label);

        if (narrow.width, narrow.height) == (self.width, self.height) {
            return self.scroller("scroller", &wide);
        }
        let narrow = narrow.scroller("scroller when-narrow", &narrow.svg(cues, clock, 1.0, label));
        self.scroller("scroller when-wide", &wide) + &narrow
    }

    /// The size of the smallest text in a tile.
    pub fn font(&self) -> f32 {
        self.panels()
            .map(|(_, _, plot)| plot.font)
            .fold(f32::MAX, f32::min)
    }

    /// What the panels are, in words.
    pub fn describe(&self) -> String {
        let describe = |(_, panel, _): (usize, &Panel, &Plot)| {
            let (rows, cols) = (panel.tiles.rows(), panel.tiles.cols());
            tr!(
                "{title} ({rows} by {cols})",
                title = panel.title,
                rows,
                cols
            )
        };
        self.panels().map(describe).collect::<Vec<_>>().join(", ")
    }

    /// A box for `svg`. If that may have to scroll, the keyboard has to be able to reach it.
    fn scroller(&self, class: &str, svg: &str) -> String {
        let fits = self.width * SMALLEST_SCALE <= ALWAYS_FITS.0 && self.height <= ALWAYS_FITS.1;
        let stop = if fits { "" } else { r#" tabindex="0""# };
        format!(r#"<div class="{class}"{stop}>{svg}</div>"#)
    }

    fn panels(&self) -> impl Iterator<Item = (usize, &Panel, &Plot)> {
        let panels = self.scene.panels.iter().zip(&self.plots).enumerate();
        panels.filter_map(|(index, (panel, plot))| Some((index, panel, plot.as_ref()?)))
    }

    fn layer(&self, layer: Layer, cues: &[Cue], clock: Clock) -> String {
        let fixed = Cue::lasting(&self.scene.shapes);
        let together = |a: &Cue, b: &Cue| a.span == b.span;
        let groups = fixed.chunk_by(together).chain(cues.chunk_by(together));
        let draw = |group: &[Cue]| {
            let marks = group
                .iter()
                .filter_map(|cue| cue.mark.svg(layer, &self.plots));
            clock.only_during("g", &group[0].span, &marks.collect::<String>())
        };
        groups.map(draw).collect()
    }

    fn extent(&self, index: usize, cues: &[Cue]) -> Option<Extent> {
        let (panel, plot) = (&self.scene.panels[index], self.plots[index].as_ref()?);
        let mut reach = vec![(0.0, 0.0), plot.size()];
        if self.dress != Dress::Miniature {
            let labels = panel.row_labels.iter();
            reach.extend(labels.map(|label| (-text_width(label, LABEL_FONT) - 6.0, 0.0)));
            if !panel.col_labels.is_empty() && panel.layout != Layout::Pyramid {
                reach.push((0.0, -14.0));
            }
            reach.push((text_width(&panel.title, TITLE_FONT) * 0.95, 0.0));
        }
        let reads = |cue: &Cue| matches!(cue.mark, Mark::Read { to, .. } if to.panel == index);
        if plot.is_one_row() && cues.iter().any(reads) {
            reach.push((0.0, plot.tile_height * (1.0 + shapes::DEEPEST_SWOOP)));
        }
        let cued = cues.iter().filter_map(|cue| match &cue.mark {
            Mark::Shape(shape) => Some(shape),
            _ => None,
        });
        let on_panel = self
            .scene
            .shapes
            .iter()
            .chain(cued)
            .filter(|shape| shape.panel == index);
        reach.extend(on_panel.flat_map(|shape| shapes::extremes(shape, plot)));
        let (xs, ys) = (reach.iter().map(|at| at.0), reach.iter().map(|at| at.1));
        Some(Extent {
            panel: index,
            left: xs.clone().fold(0.0, f32::min) - MARGIN,
            top: ys.clone().fold(0.0, f32::min) - MARGIN,
            right: xs.fold(0.0, f32::max) + MARGIN,
            bottom: ys.fold(0.0, f32::max) + MARGIN,
        })
    }

    /// As few rows as fit, and if it takes no more than that, the tables in rows of their own.
    fn rows<'e>(&self, extents: &'e [Extent], room: f32) -> Vec<&'e [Extent]> {
        let packed = wrap(extents, room);
        let first_table = extents
            .iter()
            .position(|extent| is_table(self.scene, extent.panel));
        let (problem, tables) = extents.split_at(first_table.unwrap_or(0));
        let apart = [wrap(problem, room), wrap(tables, room)].concat();
        if apart.len() == packed.len() {
            apart
        } else {
            packed
        }
    }

    /// Puts a row of panels below what is there, with their tiles level.
    fn place(&mut self, row: &[Extent], room: f32) {
        let title = |extent: &Extent| self.scene.panels[extent.panel].title.as_str();
        let has_titles =
            self.dress != Dress::Miniature && row.iter().any(|extent| !title(extent).is_empty());
        let top = self.height + if self.height > 0.0 { GAP / 2.0 } else { 0.0 };
        let above = row.iter().map(|extent| -extent.top).fold(0.0, f32::max);
        let y = top + above + if has_titles { TITLE_HEIGHT } else { 0.0 };
        // A row that is only a little shorter than the widest stays flush with it. So do all rows
        // of a board that has to scroll, whose middle is out of sight.
        let spare = self.width - row_width(row);
        let mut left = if spare > 4.0 * GAP && self.width <= room.max(NARROW) {
            (spare / 2.0).round()
        } else {
            0.0
        };
        for extent in row {
            let x = left - extent.left;
            if let Some(plot) = &mut self.plots[extent.panel] {
                plot.origin = (x, y);
            }
            if has_titles {
                self.titles
                    .push(((x + 1.0, top + TITLE_HEIGHT / 2.0), title(extent)));
            }

            self.height = self.height.max(y + extent.bottom);
            left = x + extent.right + GAP;
        }
    }
}

fn row_width(row: &[Extent]) -> f32 {
    row.iter()
        .map(|extent| extent.right - extent.left + GAP)
        .sum::<f32>()
        - GAP
}

fn wrap(mut extents: &[Extent], room: f32) -> Vec<&[Extent]> {
    let mut rows = Vec::new();
    while !extents.is_empty() {
        let mut used = -GAP;
        let fitting = extents.iter().take_while(|extent| {
            used += GAP + extent.right - extent.left;
            used <= room
        });
        let (row, rest) = extents.split_at(fitting.count().max(1));
        rows.push(row);
        extents = rest;
    }
    rows
}

/// Everything that is ever written in a panel.
fn entries(cues: &[Cue], panel: usize) -> impl Iterator<Item = &str> {
    cues.iter().filter_map(move |cue| match &cue.mark {
        Mark::Entry { place, text, .. } if place.panel == panel => Some(text.as_str()),
        _ => None,
    })
}

fn longest_side(panel: &Panel) -> usize {
    panel.tiles.rows().max(panel.tiles.cols())
}
