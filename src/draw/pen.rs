//! Writing SVG. Text goes in only as a [`Line`], and is escaped here.

use std::{
    fmt::{self, Display, Write},
    mem,
    ops::{Add, Mul, Sub},
};

use quick_xml::escape::partial_escape;

use super::lettering::{self, Font, Line};
use crate::ground::Direction;

pub const INK: &str = "#2b2620";
pub const FAINT_INK: &str = "#6b6253";
pub const PAPER: &str = "#fffdf7";
pub const WHITE: &str = "#fff";

/// East and south.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point(pub f32, pub f32);

impl Point {
    /// One unit that way.
    pub fn toward(direction: Direction) -> Self {
        [Self(0.0, -1.0), Self(1.0, 0.0), Self(0.0, 1.0), Self(-1.0, 0.0)][direction as usize]
    }

    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    pub fn unit(self) -> Self {
        self * (1.0 / self.length().max(f32::EPSILON))
    }

    pub fn dot(self, other: Self) -> f32 {
        self.0 * other.0 + self.1 * other.1
    }

    pub fn round(self) -> Self {
        Self(self.0.round(), self.1.round())
    }

    /// A quarter turn clockwise.
    pub fn turned(self) -> Self {
        Self(-self.1, self.0)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0, self.1 - other.1)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, by: f32) -> Self {
        Self(self.0 * by, self.1 * by)
    }
}

impl Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", short(self.0), short(self.1))
    }
}

/// To a tenth, which is finer than can be seen.
fn short(number: f32) -> f32 {
    (number * 10.0).round() / 10.0
}

/// The outline of a rectangle.
pub fn rectangle(corner: Point, size: Point) -> String {
    format!("M{corner}h{}v{}h{}z", short(size.0), short(size.1), short(-size.0))
}

pub fn circle(centre: Point, radius: f32) -> String {
    let across = 2.0 * radius;
    format!("M{}a{radius} {radius} 0 1 0 {across} 0a{radius} {radius} 0 1 0-{across} 0", centre - Point(radius, 0.0))
}

/// Which part of a line of text stands at its point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

#[derive(Default)]
pub struct Pen {
    svg: String,
    /// The latest lines of text, each with its place. They are held back so that they can share their attributes.
    lines: Vec<(String, String)>,
    lettered_in: String,
}

impl Pen {
    pub fn finish(mut self) -> String {
        self.put_lines();
        self.svg
    }

    fn put_lines(&mut self) {
        let (lines, attributes) = (mem::take(&mut self.lines), &self.lettered_in);
        let _ = match &lines[..] {
            [] => Ok(()),
            [(place, text)] => writeln!(self.svg, "<text {place} {attributes}>{text}</text>"),
            _ => {
                let each: String = lines.iter().map(|(place, text)| format!("<text {place}>{text}</text>\n")).collect();
                writeln!(self.svg, "<g {attributes}>\n{each}</g>")
            }
        };
    }

    /// For markup of our own, never for a name.
    pub fn put(&mut self, markup: impl Display) {
        self.put_lines();
        let _ = writeln!(self.svg, "{markup}");
    }

    pub fn group(&mut self, attributes: impl Display, draw: impl FnOnce(&mut Self)) {
        self.put(format_args!("<g {attributes}>"));
        draw(self);
        self.put("</g>");
    }

    /// Draws with `origin` as 0 0, `scale` times as large.
    pub fn at(&mut self, origin: Point, scale: f32, draw: impl FnOnce(&mut Self)) {
        let scaled = if scale == 1.0 { String::new() } else { format!(" scale({scale})") };
        self.group(format_args!(r#"transform="translate({origin}){scaled}""#), draw);
    }

    pub fn path(&mut self, outline: &str, attributes: impl Display) {
        if !outline.is_empty() {
            // A minus parts two numbers by itself.
            self.put(format_args!(r#"<path d="{}" {attributes}/>"#, outline.replace(" -", "-")));
        }
    }

    pub fn fill(&mut self, outline: &str, colour: &str) {
        self.path(outline, format_args!(r#"fill="{colour}""#));
    }

    pub fn stroke(&mut self, outline: &str, colour: &str, width: f32) {
        self.shape(outline, "none", colour, width);
    }

    /// One line in several colours and widths, each over the last. Its outline is written once.
    pub fn strokes(&mut self, outline: &str, coats: [(&str, f32); 2]) {
        let id = format!("line-{}", &blake3::hash(outline.as_bytes()).to_hex()[..8]);
        self.put(format_args!(r#"<defs><path id="{id}" d="{outline}" fill="none"/></defs>"#));
        for (colour, width) in coats {
            self.put(format_args!(r##"<use href="#{id}" stroke="{colour}" stroke-width="{width}"/>"##));
        }
    }

    pub fn shape(&mut self, outline: &str, fill: &str, edge: &str, width: f32) {
        self.path(outline, format_args!(r#"fill="{fill}" stroke="{edge}" stroke-width="{width}""#));
    }

    /// `at` is on the baseline.
    pub fn text(&mut self, at: Point, anchor: Anchor, line: &Line, colour: &str) {
        self.lettered(at, anchor, line, format_args!(r#"fill="{colour}""#));
    }

    /// With a pale edge, so that it can be read over anything.
    pub fn haloed(&mut self, at: Point, anchor: Anchor, line: &Line, colour: &str) {
        let halo = format_args!(r#"stroke="{PAPER}" stroke-width="3.5" stroke-linejoin="round" paint-order="stroke""#);
        self.lettered(at, anchor, line, format_args!(r#"fill="{colour}" {halo}"#));
    }

    fn lettered(&mut self, at: Point, anchor: Anchor, line: &Line, paint: impl Display) {
        if line.text.is_empty() {
            return;
        }
        let anchor = ["", r#" text-anchor="middle""#, r#" text-anchor="end""#][anchor as usize];
        let font = match line.set_in.font {
            Font::Plain => String::new(),
            Font::Bold => r#" font-weight="bold""#.into(),
            Font::Serif => {
                format!(r#" font-family="{},Times New Roman,serif" font-weight="bold""#, Font::Serif.family())
            }
        };
        let (x, y, size, text) = (short(at.0), short(at.1), line.set_in.size, partial_escape(&line.text));
        let attributes = format!(r#"font-size="{size}"{font}{anchor} {paint}"#);
        if attributes != self.lettered_in {
            self.put_lines();
            self.lettered_in = attributes;
        }
        self.lines.push((format!(r#"x="{x}" y="{y}""#), text.into()));
    }

    /// A fragment that looks the same in any page. A browser without DejaVu takes a type that is no wider.
    pub fn layer(draw: impl FnOnce(&mut Self)) -> String {
        let mut pen = Self::default();
        pen.group(format_args!(r#"font-family="{},Arial,sans-serif""#, Font::Plain.family()), draw);
        pen.finish()
    }
}

/// Wraps fragments as a file.
pub fn document(width: f32, height: f32, title: &str, fragments: &str) -> String {
    let size = format!(r#"width="{width}" height="{height}" viewBox="0 0 {width} {height}""#);
    let title = partial_escape(lettering::printable(title));
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" {size} role=\"img\">\n<title>{title}</title>\n{fragments}</svg>\n"
    )
}
