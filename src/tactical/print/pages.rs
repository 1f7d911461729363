//! A paper set in two columns on printed pages.

use crate::{
    draw::{
        lettering::{Font, Line, Type},
        pages::{Pages, WIDTH},
        pen::{Anchor, FAINT_INK, INK, Pen, Point, WHITE, rectangle},
    },
    tactical::paper::{Block, Paper},
};

const GUTTER: f32 = 14.0;
const COLUMN: f32 = (WIDTH - GUTTER) / 2.0;
/// Of a column, under the title.
const HEIGHT: f32 = 690.0;
const SHADE: &str = "#e6e2d8";
const PADDING: f32 = 2.5;
/// The sizes of type that are tried, to get a paper onto one page.
const SIZES: [f32; 5] = [9.0, 8.5, 8.0, 7.5, 7.0];

/// Text that is not parted: a line of a paragraph, or a row of a table.
struct Strip {
    /// Each with its left edge.
    cells: Vec<(f32, Vec<Line>)>,
    style: Style,
    height: f32,
}

#[derive(Clone, Copy, PartialEq)]
enum Style {
    Text,
    Heading,
    Header,
    Row,
    /// A row of a map. Its first cell is its number.
    Squares,
}

/// SVG pages, for a PDF.
pub fn pages(paper: &Paper) -> Vec<String> {
    let mut pages = Pages::default();
    add_pages(&mut pages, paper);
    pages.finish(&paper.title)
}

/// After other pages, and numbered with them.
pub fn add_pages(pages: &mut Pages, paper: &Paper) {
    let set = |size: f32| columns(paper.blocks.iter().map(|block| strips(block, size)));
    let columns = SIZES.into_iter().map(set).find(|columns| columns.len() <= 2).unwrap_or_else(|| set(SIZES[1]));
    for pair in columns.chunks(2) {
        pages.turn();
        pages.band(HEIGHT + 28.0, |pen| {
            pen.text(Point(0.0, 15.0), Anchor::Start, &Font::Serif.at(17.0).fit(&paper.title, WIDTH), INK);
            pen.stroke(&format!("M0 22h{WIDTH}"), INK, 1.5);
            for (column, left) in pair.iter().zip([0.0, COLUMN + GUTTER]) {
                column.iter().fold(26.0, |top, strip| strip.draw(pen, Point(left, top)));
            }
        });
    }
}

/// A short table is not parted, and a heading is not left at the foot of one.
fn columns(blocks: impl Iterator<Item = Vec<Strip>>) -> Vec<Vec<Strip>> {
    let (mut columns, mut column, mut used) = (Vec::new(), Vec::<Strip>::new(), 0.0);
    for block in blocks {
        let whole: f32 = block.iter().map(|strip| strip.height).sum();
        let is_map = block.iter().any(|strip| strip.style == Style::Squares);
        for strip in block {
            let needs = match strip.style {
                Style::Header if whole <= HEIGHT / 3.0 || is_map => whole,
                Style::Heading | Style::Header => strip.height + 36.0,
                Style::Text | Style::Row | Style::Squares => strip.height,
            };
            if used + needs > HEIGHT && !column.is_empty() {
                let heading = column.pop_if(|last| last.style == Style::Heading);
                used = heading.as_ref().map_or(0.0, |heading| heading.height);
                columns.push(std::mem::replace(&mut column, heading.into_iter().collect()));
            }
            used += strip.height;
            column.push(strip);
        }
    }
    columns.push(column);
    columns
}

fn strips(block: &Block, size: f32) -> Vec<Strip> {
    let text = |line, style, height| Strip { cells: vec![(0.0, vec![line])], style, height };
    let gap = Strip { cells: Vec::new(), style: Style::Text, height: size * 0.4 };
    let plain = Font::Plain.at(size);
    match block {
        Block::Heading { text: words } => {
            vec![text(Font::Bold.at(size + 1.5).fit(words, COLUMN), Style::Heading, size * 1.9)]
        }
        Block::Paragraph { text: words } => {
            let lines = plain.wrap(words, COLUMN, usize::MAX).into_iter();
            lines.map(|line| text(line, Style::Text, size * 1.25)).chain([gap]).collect()
        }
        Block::Table { header, rows, is_map: true } => {
            let body = rows.iter().map(|cells| squares(cells, size, Style::Squares));
            [squares(header, size, Style::Header)].into_iter().chain(body).chain([gap]).collect()
        }
        Block::Table { header, rows, .. } => {
            let (bold, widths) = (Font::Bold.at(size), widths(header, rows, size));
            let body = rows.iter().map(|cells| row(cells, &widths, plain, Style::Row));
            [row(header, &widths, bold, Style::Header)].into_iter().chain(body).chain([gap]).collect()
        }
    }
}

/// Narrow columns get all that they need, and the wide ones share what is left by their needs.
fn widths(header: &[String], rows: &[Vec<String>], size: f32) -> Vec<f32> {
    let needed = |(place, title): (usize, &String)| {
        let cells = rows.iter().filter_map(|row| row.get(place)).map(|cell| Font::Plain.at(size).line(cell).width());
        cells.fold(Font::Bold.at(size).line(title).width(), f32::max) + 2.0 * PADDING + 0.5
    };
    let needs: Vec<_> = header.iter().enumerate().map(needed).collect();
    let fair = COLUMN / needs.len().max(1) as f32;
    let sum = |is_wide: bool| needs.iter().filter(|&&need| (need > fair) == is_wide).sum::<f32>();
    let weight = |need: f32| need.sqrt();
    let wide: f32 = needs.iter().filter(|&&need| need > fair).map(|&need| weight(need)).sum();
    let share = |&need: &f32| match (sum(true) + sum(false) <= COLUMN, need > fair) {
        (true, _) => need * COLUMN / (sum(true) + sum(false)),
        (false, true) => (COLUMN - sum(false)) * weight(need) / wide,
        (false, false) => need,
    };
    needs.iter().map(share).collect()
}

fn row(cells: &[String], widths: &[f32], set_in: Type, style: Style) -> Strip {
    /// Of one cell.
    const MOST_LINES: usize = 8;
    let mut left = 0.0;
    let cell = |(text, width): (&String, &f32)| {
        left += width;
        (left - width + PADDING, set_in.wrap(text, width - 2.0 * PADDING, MOST_LINES))
    };
    let cells: Vec<_> = cells.iter().zip(widths).map(cell).collect();
    let lines = cells.iter().map(|(_, lines)| lines.len()).max().unwrap_or(0).max(1);
    Strip { cells, style, height: lines as f32 * set_in.size * 1.2 + 2.0 }
}

/// Cells of one size, each with its mark in the middle.
fn squares(cells: &[String], size: f32, style: Style) -> Strip {
    let side = COLUMN / cells.len().max(1) as f32;
    let set_in = Font::Bold.at(size.min(0.6 * side));
    let cell = |(place, text): (usize, &String)| {
        let line = set_in.line(text);
        ((place as f32 + 0.5) * side - line.width() / 2.0, vec![line])
    };
    Strip { cells: cells.iter().enumerate().map(cell).collect(), style, height: side.min(2.0 * size) }
}

impl Strip {
    /// Gives its foot.
    fn draw(&self, pen: &mut Pen, corner: Point) -> f32 {
        let foot = corner + Point(0.0, self.height);
        match self.style {
            Style::Header => pen.fill(&rectangle(corner, Point(COLUMN, self.height)), SHADE),
            Style::Row => pen.stroke(&format!("M{foot}h{COLUMN}"), FAINT_INK, 0.3),
            Style::Squares => {
                let size = Point(COLUMN / self.cells.len() as f32, self.height);
                for (place, (_, lines)) in self.cells.iter().enumerate() {
                    let fill = if lines.iter().any(|line| line.width() > 0.0) { SHADE } else { WHITE };
                    pen.shape(&rectangle(corner + Point(place as f32 * size.0, 0.0), size), fill, FAINT_INK, 0.3);
                }
            }
            Style::Text | Style::Heading => {}
        }
        let drop = match (self.style, self.cells.first().and_then(|(_, lines)| lines.first())) {
            (Style::Heading, _) => 2.0,
            (Style::Squares, Some(line)) => self.height / 2.0 - 0.7 * line.set_in.size,
            _ => 0.0,
        };
        for (left, lines) in &self.cells {
            for (place, line) in lines.iter().enumerate() {
                let baseline = drop + line.set_in.size * (1.05 + 1.2 * place as f32);
                pen.text(corner + Point(*left, baseline), Anchor::Start, line, INK);
            }
        }
        foot.1
    }
}
