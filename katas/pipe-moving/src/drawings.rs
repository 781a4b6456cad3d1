//! How a house and a pipe are drawn, and the chapter's still pictures.

use kit::watch::{Drawing, Form, Ink, Panel, Role, Scene, Shape, Tile};
use kit::{tr, Cell};

use crate::cases::with_walls;
use crate::pipe::{can_turn, word, Pipe, ORIENTATIONS};
use crate::House;
use crate::Orientation::Diagonal;

const HOUSE: usize = 0;

pub(crate) const DRAWINGS: [Drawing; 4] = [
    Drawing::new("turns", turns),
    Drawing::new("clearance", clearance),
    Drawing::new("every-way", every_way),
    Drawing::new("same-cell", same_cell),
];

/// The house as a scene's first panel. A click builds a wall, or knocks one down.
pub(crate) fn floor_plan(house: &House) -> Panel {
    let role = |(row, col)| match house.is_free(row, col) {
        false => Role::Wall,
        true if house.is_goal(row, col) => Role::Goal,
        true => Role::Plain,
    };
    let size = house.size();
    let panel = Panel::new(tr!("House"), size, size, &|cell| Tile::new("", role(cell)));
    let why = tr!("the pipe starts on this cell, so it cannot be a wall");
    panel
        .editable(house.to_string(), 1, Some(['0', '1']))
        .except(&[(0, 0), (0, 1)], why)
}

pub(crate) fn pipe_shape(pipe: Pipe, ink: Ink) -> Option<Shape> {
    let cells = [pipe.tail()?, pipe.head];
    Some(Shape::through(HOUSE, Form::Pipe, ink, &cells))
}

/// A place where the pipe has been.
pub(crate) fn trail(house: &House, pipe: Pipe) -> Option<Shape> {
    pipe_shape(pipe, Ink::Path).filter(|_| pipe.fits(house))
}

/// For each orientation, where the head may go next.
fn turns() -> Vec<(Scene, String)> {
    let picture = |pipe: Pipe| {
        let mut scene = patch(3, &[]);
        let allowed = ORIENTATIONS
            .into_iter()
            .filter(|&to| can_turn(pipe.lies, to));
        let allowed: Vec<_> = allowed.map(|lies| pipe.pushed(lies)).collect();
        scene.shapes.extend(pipe_shape(pipe, Ink::Focus));
        scene
            .shapes
            .extend(allowed.iter().map(|next| arrow(pipe.head, next.head)));
        let caption = tr!(
            "From {orientation}: {count} directions",
            orientation = word(pipe.lies),
            count = allowed.len()
        );
        (scene, caption)
    };
    Pipe::all_on((1, 1)).map(picture).into()
}

/// The same diagonal push, with a wall in each of three places.
fn clearance() -> Vec<(Scene, String)> {
    let pipe = Pipe::START;
    let diagonal = pipe.pushed(Diagonal);
    let picture = |wall: Cell| {
        let (ink, caption) = if diagonal.fits(&with_walls(3, &[wall])) {
            (Ink::Focus, tr!("Allowed: the wall is out of the way."))
        } else {
            (
                Ink::Forbidden,
                tr!("Not allowed: it would scrape the wall."),
            )
        };
        let mut scene = patch(3, &[wall]);
        scene.shapes.extend(pipe_shape(pipe, Ink::Path));
        scene.shapes.extend(pipe_shape(diagonal, ink));
        (scene, caption.to_owned())
    };
    [(2, 1), (0, 2), (1, 1)].map(picture).into()
}

/// Every way across the house that the chapter opens with.
fn every_way() -> Vec<(Scene, String)> {
    let house = with_walls(5, &[(2, 2)]);
    let picture = |pipes: Vec<Pipe>| {
        let mut scene = Scene::new(vec![floor_plan(&house)]);
        let shapes = pipes.iter().filter_map(|&pipe| trail(&house, pipe));
        scene.shapes.extend(shapes);
        let pushes: Vec<_> = pipes[1..].iter().map(|pipe| word(pipe.lies)).collect();
        (scene, pushes.join(", "))
    };
    let ways = ways_on(&house, vec![Pipe::START]);
    ways.into_iter().map(picture).collect()
}

/// Three pipes with their heads on one cell, and how many ways each has left.
fn same_cell() -> Vec<(Scene, String)> {
    let house = with_walls(7, &[]);
    let picture = |pipe: Pipe| {
        let mut scene = Scene::new(vec![floor_plan(&house)]);
        scene.shapes.extend(pipe_shape(pipe, Ink::Focus));
        let ways = ways_on(&house, vec![pipe]).len();
        let caption = tr!(
            "Ways to the goal when {orientation}: {ways}",
            orientation = word(pipe.lies),
            ways
        );
        (scene, caption)
    };
    Pipe::all_on((2, 4)).map(picture).into()
}

/// Every way to the goal that begins with these pipes.
fn ways_on(house: &House, so_far: Vec<Pipe>) -> Vec<Vec<Pipe>> {
    let pipe = so_far[so_far.len() - 1];
    if house.is_goal(pipe.head.0, pipe.head.1) {
        return vec![so_far];
    }
    let longer = pipe.next(house).map(|next| [&so_far[..], &[next]].concat());
    longer.flat_map(|way| ways_on(house, way)).collect()
}

/// A piece of floor that is nowhere in particular, so it has no goal and no numbers.
fn patch(size: usize, walls: &[Cell]) -> Scene {
    let tile = |cell| {
        if walls.contains(&cell) {
            Tile::new("", Role::Wall)
        } else {
            Tile::new("", Role::Plain)
        }
    };
    let panel = Panel::new("", size, size, &tile);
    Scene::new(vec![panel.unlabelled()])
}

fn arrow(from: Cell, to: Cell) -> Shape {
    Shape::arrow(HOUSE, Ink::Path, from, to)
}
