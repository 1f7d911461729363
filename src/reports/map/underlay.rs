//! The land when it is the umpire's own picture, with what he has asked for drawn over it.

use super::{
    layout::centre,
    scenery::{self, Window},
};
use crate::{
    draw::pen::{INK, PAPER, Pen, Point, circle},
    ground::{Map, Overprint, TownSize},
};

/// A drawing holds the picture once, under this name, and each of its maps refers to that.
pub const ID: &str = "picture";

/// `image` is from [`super::Scan::image`].
pub fn define(image: &str) -> String {
    format!("<defs><g id=\"{ID}\">\n{image}</g></defs>\n")
}

/// Measured from the corner of A1. `terrain` and `roads` draw our own, which are all that a map with no picture has.
pub fn draw(
    pen: &mut Pen,
    (map, window, overprint): (&Map, Window, Option<Overprint>),
    terrain: impl FnOnce(&mut Pen),
    roads: impl FnOnce(&mut Pen),
) {
    let Some(overprint) = overprint else {
        terrain(pen);
        return roads(pen);
    };
    pen.put(format_args!(r##"<use href="#{ID}"/>"##));
    let veil = format_args!(r#"fill="{PAPER}" fill-opacity="{}""#, f32::from(overprint.fade) / 100.0);
    pen.path(&window.outline(), veil);
    if overprint.terrain {
        pen.group(r#"opacity=".62""#, terrain);
    }
    if overprint.roads {
        roads(pen);
    }
    if overprint.towns {
        scenery::fortresses(pen, map, window);
        let towns = map.towns().iter().filter(|town| window.contains(town.square));
        towns.for_each(|it| town(pen, centre(it.square), it.size));
    }
}

pub fn has_roads(overprint: Option<Overprint>) -> bool {
    overprint.is_none_or(|overprint| overprint.roads)
}

pub fn has_towns(overprint: Option<Overprint>) -> bool {
    overprint.is_none_or(|overprint| overprint.towns)
}

/// A plain ring, since the picture most likely has a town of its own there.
pub fn town(pen: &mut Pen, at: Point, size: TownSize) {
    let radius = [6.5, 9.0, 12.0][size as usize];
    pen.shape(&circle(at, radius), PAPER, INK, 2.0);
    pen.fill(&circle(at, radius / 2.0), "#a5402d");
}

/// Over a picture it is dark on pale, so that one or the other shows whatever lies under it.
pub fn grid(pen: &mut Pen, window: Window, overprint: Option<Overprint>, width: f32) {
    let coats: &[_] =
        if overprint.is_some() { &[(PAPER, 0.4, 2.8), (INK, 0.55, 1.0)] } else { &[("#5b4d33", 0.3, 1.0)] };
    for (colour, opacity, times) in coats {
        let width = times * width;
        pen.path(
            &window.grid(),
            format_args!(r#"stroke="{colour}" stroke-opacity="{opacity}" stroke-width="{width:.1}""#),
        );
    }
}
