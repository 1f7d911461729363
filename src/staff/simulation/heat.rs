//! The heat map: a theatre as it starts, with each square as red as battles are likely there.

use std::sync::Arc;

use super::TheatreSummary;
use crate::{
    draw::{
        lettering::Font,
        pen::{self, Anchor, INK, Pen, Point},
    },
    forces::CorpsId,
    ground::Square,
    reports::map::{Counter, Layout, Picture, SQUARE, scenery::corner},
    words,
};

const HEAT: &str = "#c8281a";
/// The text grid is left out for a map wider or taller than this.
const TERMINAL_SQUARES: u16 = 26;

impl TheatreSummary {
    pub fn heat_svg(&self) -> String {
        let start = &self.start;
        let battles = words::count(self.battles.table + self.battles.chart, "battle", "battles");
        let subject = format!("{battles} in {}", words::count(self.games, "game", "games"));
        let mut picture = Picture::new(start.name.clone(), subject, Arc::clone(&start.map), start.sides.clone())
            .in_period(&start.period);
        let counter = |(id, square): (CorpsId, _)| Counter::corps(square, start[id].side, start[id].name.as_str(), "");
        picture.counters.extend(start.corps_on_map().map(counter));
        let layout = picture.layout();
        let drawing = picture.ground_svg() + &self.tints(&layout) + &picture.overlay_svg() + &self.figures(&layout);
        pen::document(layout.width, layout.height, &format!("Where battles fall in {}", start.name), &drawing)
    }

    fn tints(&self, layout: &Layout) -> String {
        let hottest = self.heat.first().map_or(1, |field| field.battles) as f32;
        Pen::layer(|pen| {
            for field in &self.heat {
                let opacity = 0.05 + 0.6 * (field.battles as f32 / hottest).sqrt();
                let outline = pen::rectangle(layout.origin + corner(field.square), Point(SQUARE, SQUARE));
                pen.path(&outline, format_args!(r#"fill="{HEAT}" fill-opacity="{opacity:.2}""#));
            }
        })
    }

    fn figures(&self, layout: &Layout) -> String {
        Pen::layer(|pen| {
            for field in self.heat.iter().filter(|field| self.percent_at(field) > 0.0) {
                let figure = Font::Bold.at(22.0).line(&format!("{}%", self.percent_at(field)));
                pen.haloed(layout.origin + corner(field.square) + Point(5.0, 23.0), Anchor::Start, &figure, INK);
            }
        })
    }

    /// The share of the battles in each square, in hundredths, for a terminal.
    pub fn heat_text(&self) -> Option<String> {
        let map = &self.start.map;
        if self.heat.is_empty() || map.columns().max(map.rows()) > TERMINAL_SQUARES {
            return None;
        }
        let mut cells: Vec<String> =
            map.squares().map(|square| if map.can_hold_a_corps(square) { "." } else { "" }.into()).collect();
        for field in self.heat.iter().filter(|field| self.percent_at(field) > 0.0) {
            cells[map.index(field.square)] = self.percent_at(field).to_string();
        }
        let line = |label: String, cells: &[String]| {
            let line = format!("{label:>4}{}", words::join(cells.iter().map(|cell| format!("{cell:>4}")), ""));
            line.trim_end().to_owned()
        };
        let letters: Vec<_> = (0..map.columns()).map(Square::column_letters).collect();
        let rows =
            (1..).zip(cells.chunks(map.columns().into())).map(|(row, cells): (u16, _)| line(row.to_string(), cells));
        Some(words::join([line(String::new(), &letters)].into_iter().chain(rows), "\n"))
    }
}
