//! Each side's colour, and how each terrain looks: a tint, and a sign that tells it apart without colour.

use super::{
    lettering::Line,
    pen::{Anchor, Pen, Point, WHITE},
};
use crate::{
    forces::Side,
    ground::{Going, Map, Terrain},
};

pub const OPEN: &str = "#f4eed8";
pub const WATER: &str = "#a4cbe3";
pub const SHALLOWS: &str = "#e2f0f4";
pub const RIVER_NAME: &str = "#245a82";
pub const BANK: &str = "#3f7399";
pub const ROAD: &str = "#fbe3a1";
pub const VERGE: &str = "#6e4e2a";
/// The lines between a table's squares or hexes.
pub const RULE: &str = "#b9ad90";
pub const FIRE: &str = "#c96a00";
/// For troops that are shaken or broken.
pub const ALARM: &str = "#ffd84d";

/// For a side's arrows and outlines.
pub fn colour(side: Side) -> &'static str {
    ["#21437a", "#b0302a"][side.index()]
}

/// The fill of troops on a table, and the ink of what is drawn on them.
pub fn paints(side: Side, is_routed: bool) -> (&'static str, &'static str) {
    match side {
        _ if is_routed => ("#c9c4ba", colour(side)),
        Side::First => (colour(side), WHITE),
        Side::Second => ("#fbd9cd", colour(side)),
    }
}

/// Leaning, about a point, and turned by so many degrees. `size` is that of its type before it was made to fit.
pub fn river_name(pen: &mut Pen, at: Point, turn: f32, name: &Line, size: f32) {
    pen.group(format_args!(r#"transform="translate({at}) rotate({turn}) skewX(-12)""#), |pen| {
        pen.haloed(Point(0.0, size * 0.35), Anchor::Middle, name, RIVER_NAME);
    });
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Look {
    Open,
    Broken,
    Marsh,
    Woods,
    Hills,
    River,
    Water,
    Mountains,
    /// One of the map's own terrains, by its place among them.
    Own(usize),
}

const TREE: &str = r##"<path d="M0 4v6" stroke="#4a3b25" stroke-width="1.6"/><path d="M-4 5.5a4.2 4.2 0 0 1-1.5-8a5.6 5.6 0 0 1 11 0a4.2 4.2 0 0 1-1.5 8z" fill="#86ab6b" stroke="#3e5f35"/><path d="M4.5 0a3.5 3.5 0 0 1-4 3.3" fill="none" stroke="#3e5f35" stroke-width=".8"/>"##;
const HILL: &str = r##"<path d="M-17 6C-10 3-8-8-1-8S9 3 17 6" fill="#ecd9a8" stroke="#86632f" stroke-width="1.4" stroke-linecap="round"/><path d="M1-5l-2 5M4.5-2.5l-2 5.5M8 1l-1.5 4M11.5 4l-1 2.5" stroke="#86632f" stroke-width=".9"/>"##;
const PEAK: &str = r##"<path d="M-19 12L-8-5l2 1L0-16 7-3l2-1 10 16z" fill="#ebe5d9"/><path d="M0-16L7-3l2-1 10 16H4L0 4l3-5-4-6z" fill="#857a6b"/><path d="M-19 12L-8-5l2 1L0-16 7-3l2-1 10 16" fill="none" stroke="#463e34" stroke-width="1.3" stroke-linejoin="round"/>"##;
const REEDS: &str = r##"<path d="M0 2v-9M-2.5 2l-2.5-7M2.5 2L5-5M-5 2l-3-3.5M5 2l3-3.5" stroke="#41695c"/><path d="M-10 3.5h20M-5 6.5H6" stroke="#3f7399"/>"##;
const ROCKS: &str = r##"<path d="M-8 3l2-6 5-1.5L2 3zM3 4l1.5-4 3.5.5L9 4z" fill="#c9bb9b" stroke="#6f6248" stroke-linejoin="round"/><path d="M-10 8h2M0 9h2M7-6h2" stroke="#6f6248" stroke-width="1.3"/>"##;
const WAVE: &str = r##"<path d="M-10 0q2.5-4 5 0t5 0t5 0t5 0" fill="none" stroke="#3f7399"/>"##;

/// The tint and the outline of the sign for a map's own terrains, in turn.
const OWN: [(&str, &str); 6] = [
    ("#dfd0e2", "M-7-5v10M0-5v10M7-5v10M-9-1h4M-2-1h4M5-1h4"),
    ("#f0d3b4", "M0-6l6 6-6 6-6-6z"),
    ("#cfdcd9", "M-5-5l10 10M5-5L-5 5"),
    ("#e6e3a8", "M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0"),
    ("#e9cccb", "M-8 3l4-6 4 6 4-6 4 6"),
    ("#d3d5e6", "M-5-5h10v10h-10z"),
];

impl Look {
    /// One for each terrain in the map's legend.
    pub fn all_of(map: &Map) -> Vec<Self> {
        let mut own = 0..;
        let looks = map.legend().iter().map(Self::standard);
        looks.map(|look| look.unwrap_or_else(|| Self::Own(own.next().unwrap_or_default()))).collect()
    }

    pub fn standard(terrain: &Terrain) -> Option<Self> {
        Some(match (terrain.name.as_str(), terrain.going) {
            ("open", Going::Open) => Self::Open,
            ("broken", _) => Self::Broken,
            ("marsh", _) => Self::Marsh,
            ("woods", _) => Self::Woods,
            ("hills", _) => Self::Hills,
            ("river", _) => Self::River,
            ("water", _) => Self::Water,
            ("mountains", _) => Self::Mountains,
            _ => return None,
        })
    }

    pub fn is_wet(self) -> bool {
        matches!(self, Self::River | Self::Water)
    }

    pub fn tint(self) -> &'static str {
        match self {
            Self::Open => OPEN,
            Self::Broken => "#e5dcc0",
            Self::Marsh => "#d2e2d2",
            Self::Woods => "#c3d6a3",
            Self::Hills => "#e4cd98",
            Self::River | Self::Water => WATER,
            Self::Mountains => "#bfb4a2",
            Self::Own(place) => OWN[place % OWN.len()].0,
        }
    }

    fn sign(self) -> Option<String> {
        Some(match self {
            Self::Open | Self::River => return None,
            Self::Broken => ROCKS.into(),
            Self::Marsh => REEDS.into(),
            Self::Woods => TREE.into(),
            Self::Hills => HILL.into(),
            Self::Water => WAVE.into(),
            Self::Mountains => PEAK.into(),
            Self::Own(place) => format!(r##"<path d="{}" fill="none" stroke="#5d5468"/>"##, OWN[place % OWN.len()].1),
        })
    }

    pub fn id(self) -> String {
        match self {
            Self::Own(place) => format!("own{place}"),
            _ => format!("{self:?}").to_lowercase(),
        }
    }

    /// Must come once before [`Self::stamp`].
    pub fn define(self, pen: &mut Pen) {
        if let Some(sign) = self.sign() {
            pen.put(format_args!(r#"<defs><g id="{}">{sign}</g></defs>"#, self.id()));
        }
    }

    pub fn stamp(self, pen: &mut Pen, at: Point) {
        if !matches!(self, Self::Open | Self::River) {
            pen.put(format_args!(r##"<use href="#{}" x="{}" y="{}"/>"##, self.id(), at.0.round(), at.1.round()));
        }
    }

    /// Where its signs stand in a square, from the centre, back to front.
    pub fn spots(self) -> &'static [(i8, i8)] {
        match self {
            Self::Open | Self::River => &[],
            Self::Woods => &[
                (-21, -27),
                (0, -32),
                (22, -26),
                (-31, -9),
                (-13, -13),
                (13, -13),
                (31, -8),
                (-22, 6),
                (0, 3),
                (22, 6),
                (-28, 21),
                (-12, 27),
                (12, 25),
                (28, 21),
            ],
            Self::Hills => &[(-15, -25), (20, -16), (-6, -2), (-20, 18), (17, 22)],
            Self::Mountains => &[(-18, -23), (20, -18), (-2, -1), (-21, 18), (20, 21)],
            Self::Water => &[(-15, -20), (16, -5), (-16, 10), (12, 24)],
            _ => &[(-20, -26), (19, -24), (-27, -1), (0, -2), (27, 1), (-18, 24), (20, 25)],
        }
    }
}

pub const TOWN: &str = r##"<g id="town" stroke="#3a2f25" stroke-width="1.1" stroke-linejoin="round"><ellipse cy="3" rx="26" ry="17" fill="#e9dcbb" stroke="none"/><path d="M-4 8v-18h8V8zM4 8V-1h13v9zM-21 10V1h14v9zM-11 16V9H2v7zM7 15V8h14v7z" fill="#fffaf0"/><path d="M-5-10l5-13 5 13zM4-1v-6h11l3 6zM-22 1l3-6h10l3 6zM-12 9l3-5h9l3 5zM6 8l3-5h10l3 5z" fill="#b5533c"/><path d="M0-7v3M-17 4v3M-13 4v3M-4.5 12v4M12 10.5v2M16 10.5v2"/></g>"##;
