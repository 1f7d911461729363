//! A battlefield cut out of its theatre's map, with the letters and numbers of its squares.

use super::{
    Picture, SQUARE,
    scan::Sharpness,
    scenery::{Window, corner},
};
use crate::{
    draw::{
        lettering::Font,
        pen::{self, Anchor, FAINT_INK, INK, PAPER, Pen, Point, rectangle},
        raster,
    },
    engine::Table,
    ground::Square,
};

/// More than the table has, for a corps that joined from just off it (rule 5.5).
const COLUMNS: u16 = 4;
const ROWS: u16 = 2;
const MARGIN: f32 = 26.0;
const PIXELS_TO_A_UNIT: f32 = 1.5;

pub struct CloseUp {
    pub svg: String,
    pub size: Point,
}

impl CloseUp {
    pub fn of(picture: &Picture, table: Table) -> Self {
        let part = Window::around(&picture.map, table.centre, 0).at_least(
            &picture.map,
            table.columns + COLUMNS,
            table.rows + ROWS,
        );
        Self::of_squares(picture, part, Sharpness((SQUARE * PIXELS_TO_A_UNIT) as u32, Sharpness::MODEST.1))
    }

    /// The table's own squares and no more, as sharp as a printer needs them. None unless the umpire has a picture.
    pub fn enlarged(picture: &Picture, table: Table) -> Option<Self> {
        let sharpness = Sharpness(Sharpness::FINEST.0, 2_000_000);
        picture.scan.is_some().then(|| Self::of_squares(picture, Window::of_table(table), sharpness))
    }

    fn of_squares(picture: &Picture, part: Window, sharpness: Sharpness) -> Self {
        let (Point(left, top), extent @ Point(width, height)) = (corner(part.first), part.size());
        let size = extent + Point(MARGIN, MARGIN) * 2.0;
        let paper = Pen::layer(|pen| pen.fill(&rectangle(Point::default(), size), PAPER));
        let cutting = format!(
            r#"<svg x="{MARGIN}" y="{MARGIN}" width="{width}" height="{height}" viewBox="{left} {top} {width} {height}">{}</svg>"#,
            picture.cutting_svg(part, sharpness)
        );
        let frame = Pen::layer(|pen| {
            pen.stroke(&rectangle(Point(MARGIN, MARGIN), extent), INK, 1.5);
            edges(pen, part);
        });
        let title = format!("{}. {}", picture.title, picture.date);
        Self { svg: pen::document(size.0, size.1, &title, &[paper, cutting, frame].concat()), size }
    }

    pub fn png(&self) -> Vec<u8> {
        raster::png(&self.svg, PIXELS_TO_A_UNIT).unwrap_or_default()
    }
}

fn edges(pen: &mut Pen, part: Window) {
    let middle = |place: usize| MARGIN + (place as f32 + 0.5) * SQUARE;
    let mut label =
        |at, text: String| pen.text(at, Anchor::Middle, &Font::Plain.at(13.0).fit(&text, MARGIN), FAINT_INK);
    for (place, column) in part.columns().enumerate() {
        label(Point(middle(place), MARGIN - 8.0), Square::column_letters(column));
    }
    for (place, row) in part.rows().enumerate() {
        label(Point(MARGIN / 2.0, middle(place) + 5.0), (row + 1).to_string());
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::{
        forces::Side,
        ground::{Map, Terrain},
        reports::map::Counter,
    };

    #[test]
    fn a_close_up_holds_no_more_of_a_vast_map_than_of_a_small_one() {
        let centre = Square::new(8, 8);
        let [small, vast] = [20, 200].map(|side| {
            let terrain = (0..side).flat_map(|row| (0..side).map(move |column| ((row + column) % 3) as u8));
            let mut map = Map::new("Saxony".into(), side, Terrain::standard(), terrain.collect());
            map.add_town("Gotha".into(), centre);
            let mut picture = Picture::new("Saxony".into(), "Day 1".into(), Arc::new(map), ["A".into(), "B".into()]);
            picture.counters.push(Counter::corps(centre, Side::First, "Guard", "9,000"));
            CloseUp::of(&picture, Table { centre, columns: 3, rows: 3 }).svg
        });
        assert!(small.contains("Gotha") && small.contains("Guard"));
        assert!(small == vast);
    }
}
