//! A battlefield cut out of its theatre's map, with the letters and numbers of its squares.

use std::ops::Range;

use resvg::tiny_skia::{Pixmap, Transform};

use super::pictures::Drawing;
use crate::{
    engine::Table,
    ground::Square,
    reports::map::{
        Picture, SQUARE,
        lettering::{self, Font},
        pen::{self, Anchor, FAINT_INK, INK, PAPER, Pen, Point, rectangle},
        raster,
    },
};

/// The table, and room for a corps that joined from just off it (rule 5.5).
const COLUMNS: u16 = 7;
const ROWS: u16 = 5;
const MARGIN: f32 = 26.0;
const PIXELS_TO_A_UNIT: f32 = 1.5;

pub struct CloseUp {
    svg: String,
    size: Point,
}

impl CloseUp {
    pub fn of(picture: &Picture, table: Table) -> Self {
        let columns = around(table.centre.column, COLUMNS, picture.map.columns());
        let rows = around(table.centre.row, ROWS, picture.map.rows());
        let Point(left, top) = picture.layout().origin + Point(columns.start.into(), rows.start.into()) * SQUARE;
        let extent @ Point(width, height) = Point(columns.len() as f32, rows.len() as f32) * SQUARE;
        let size = extent + Point(MARGIN, MARGIN) * 2.0;
        let paper = Pen::layer(|pen| pen.fill(&rectangle(Point::default(), size), PAPER));
        let cutting = format!(
            r#"<svg x="{MARGIN}" y="{MARGIN}" width="{width}" height="{height}" viewBox="{left} {top} {width} {height}">{}{}</svg>"#,
            picture.ground_svg(),
            picture.overlay_svg()
        );
        let frame = Pen::layer(|pen| {
            pen.stroke(&rectangle(Point(MARGIN, MARGIN), extent), INK, 1.5);
            edges(pen, columns, rows);
        });
        let title = format!("{}. {}", picture.title, picture.date);
        Self { svg: pen::document(size.0, size.1, &title, &[paper, cutting, frame].concat()), size }
    }

    fn paint(&self) -> Option<Vec<u8>> {
        let Point(width, height) = self.size * PIXELS_TO_A_UNIT;
        let mut pixels = Pixmap::new(width as u32, height as u32)?;
        let scale = Transform::from_scale(PIXELS_TO_A_UNIT, PIXELS_TO_A_UNIT);
        resvg::render(&lettering::parse(&self.svg).ok()?, scale, &mut pixels.as_mut());
        raster::encode(&pixels)
    }
}

impl Drawing for CloseUp {
    fn as_svg(&self) -> String {
        self.svg.clone()
    }

    fn as_png(&self) -> Vec<u8> {
        self.paint().unwrap_or_default()
    }
}

/// So many columns or rows about the middle one, slid inward at the edge of the map.
fn around(middle: u16, wanted: u16, all: u16) -> Range<u16> {
    let first = middle.saturating_sub(wanted / 2).min(all.saturating_sub(wanted));
    first..all.min(first + wanted)
}

fn edges(pen: &mut Pen, columns: Range<u16>, rows: Range<u16>) {
    let middle = |place: usize| MARGIN + (place as f32 + 0.5) * SQUARE;
    let mut label =
        |at, text: String| pen.text(at, Anchor::Middle, &Font::Plain.at(13.0).fit(&text, MARGIN), FAINT_INK);
    for (place, column) in columns.enumerate() {
        label(Point(middle(place), MARGIN - 8.0), Square::column_letters(column));
    }
    for (place, row) in rows.enumerate() {
        label(Point(MARGIN / 2.0, middle(place) + 5.0), (row + 1).to_string());
    }
}
