//! A book: text, tables and pictures that flow from page to page, under a title page and a list of contents.
//!
//! Unlike [`super::pages`], it does not go by way of SVG, which would be too slow for hundreds of pages of text.

mod binding;
mod prose;

use krilla::image::Image;
pub use prose::Span;
use quick_xml::{Reader, events::Event};

use self::prose::Letter;
pub use super::lettering::Face;
use super::{
    pdf::PAGE,
    pen::{FAINT_INK, INK, Point},
};
use crate::fault::Fault;

const MARGIN: Point = Point(62.0, 54.0);
const WIDTH: f32 = PAGE.0 - 2.0 * MARGIN.0;
const HEIGHT: f32 = PAGE.1 - 2.0 * MARGIN.1 - 6.0;
const LEADING: f32 = 1.42;
const ACCENT: &str = "#8a2b22";
const HAIRLINE: &str = "#d3cab4";
/// A list of contents longer than this names only the parts.
const MOST_CONTENTS: usize = 160;

#[derive(Clone, Copy)]
pub struct Style<'a> {
    face: Face,
    size: f32,
    colour: &'static str,
    indent: f32,
    /// Hangs before the first line.
    marker: &'a str,
    is_centred: bool,
    /// It has room above it, and stays with what follows.
    is_heading: bool,
    is_ruled: bool,
}

impl<'a> Style<'a> {
    pub const fn new(face: Face, size: f32) -> Self {
        Self { face, size, colour: INK, indent: 0.0, marker: "", is_centred: false, is_heading: false, is_ruled: false }
    }

    pub const fn faint(self) -> Self {
        Self { colour: FAINT_INK, ..self }
    }

    pub const fn centred(self) -> Self {
        Self { is_centred: true, ..self }
    }

    pub const fn heading(self) -> Self {
        Self { is_heading: true, ..self }
    }

    pub const fn ruled(self) -> Self {
        Self { is_ruled: true, colour: ACCENT, ..self }
    }

    pub fn item(self, indent: f32, marker: &'a str) -> Self {
        Self { indent, marker, ..self }
    }

    fn lines(self, text: &str, room: f32) -> Vec<Vec<Letter>> {
        prose::lines(&[Span::Text(self.face, text.into())], room / self.size)
    }

    fn pitch(self) -> f32 {
        self.size * LEADING
    }
}

pub struct Figure {
    size: Point,
    content: Content,
}

enum Content {
    Drawing(String),
    Photograph(Image),
}

impl Figure {
    /// One of our own SVG files.
    pub fn drawing(file: Vec<u8>) -> Option<Self> {
        let svg = String::from_utf8(file).ok()?;
        let Event::Start(root) = Reader::from_str(&svg).read_event().ok()? else { return None };
        let side = |name| root.try_get_attribute(name).ok()??.value.parse().ok();
        Some(Self { size: Point(side("width")?, side("height")?), content: Content::Drawing(svg) })
    }

    /// A JPEG, which goes in as it is.
    pub fn photograph(file: Vec<u8>) -> Option<Self> {
        let image = Image::from_jpeg(file.into(), true).ok()?;
        Some(Self { size: Point(image.size().0 as f32, image.size().1 as f32), content: Content::Photograph(image) })
    }
}

enum Item {
    /// From its baseline.
    Line {
        letters: Vec<Letter>,
        size: f32,
        colour: &'static str,
    },
    Rule {
        size: Point,
        colour: &'static str,
    },
    Figure(Figure),
    /// An entry in the contents: 0 for a part, and 1 for what is in one.
    Mark {
        depth: u8,
        title: String,
    },
}

type Page = Vec<(Point, Item)>;

#[derive(Default)]
pub struct Book {
    full: Vec<Page>,
    page: Page,
    used: f32,
    /// Headings that have nothing under them yet: the first one's place in the page, and its top.
    hanging: Option<(usize, f32)>,
}

impl Book {
    /// Goes on at the top of a page.
    pub fn turn(&mut self) {
        let (kept, top) = self.hanging.unwrap_or((self.page.len(), self.used));
        if kept > 0 {
            let carried = self.page.drain(kept..).map(|(at, item)| (at - Point(0.0, top), item)).collect();
            self.full.push(std::mem::replace(&mut self.page, carried));
            (self.used, self.hanging) = (self.used - top, self.hanging.map(|_| (0, 0.0)));
        }
    }

    /// Gives the top of a band across the page.
    fn band(&mut self, height: f32) -> f32 {
        if self.used + height > HEIGHT {
            // Headings that fill a page by themselves must be parted.
            self.hanging = self.hanging.filter(|&(kept, _)| kept > 0);
            self.turn();
        }
        self.used += height;
        self.used - height
    }

    fn gap(&mut self, height: f32) {
        if self.page.iter().any(|(_, item)| !matches!(item, Item::Mark { .. })) {
            self.used += height;
        }
    }

    /// Enters what comes next in the contents.
    pub fn mark(&mut self, depth: u8, title: &str) {
        self.hanging.get_or_insert((self.page.len(), self.used));
        self.page.push((Point(0.0, self.used), Item::Mark { depth, title: title.into() }));
    }

    pub fn text(&mut self, style: Style, text: &str) {
        self.spans(style, &[Span::Text(style.face, text.into())]);
    }

    pub fn spans(&mut self, style: Style, spans: &[Span]) {
        if style.is_heading {
            self.gap(style.size * 0.8);
            self.hanging.get_or_insert((self.page.len(), self.used));
        }
        let lines = prose::lines(spans, (WIDTH - style.indent) / style.size);
        let mut marker = style.lines(style.marker, WIDTH).pop();
        for (place, line) in (1..).zip(&lines) {
            // No line stands alone at the foot of a page, or at the head of one.
            let goes_with_next = place < lines.len() && (place == 1 || place + 1 == lines.len());
            if goes_with_next && self.used + 2.0 * style.pitch() > HEIGHT {
                self.turn();
            }
            let (top, width) = (self.band(style.pitch()), prose::width(line) * style.size);
            if let Some(marker) = marker.take() {
                self.line(Point(style.indent - (prose::width(&marker) + 0.4) * style.size, top), style, marker);
            }
            self.line(
                Point(if style.is_centred { (WIDTH - width) / 2.0 } else { style.indent }, top),
                style,
                line.clone(),
            );
            self.hanging = self.hanging.filter(|_| style.is_heading);
        }
        if style.is_ruled {
            self.rule(self.used + 1.0, 0.6, INK);
            self.used += 5.0;
        }
        self.used += if style.is_heading { 2.0 } else { style.size * 0.55 };
    }

    fn line(&mut self, top_left: Point, style: Style, letters: Vec<Letter>) {
        let Style { size, colour, .. } = style;
        self.page.push((top_left + Point(0.0, size * 1.05), Item::Line { letters, size, colour }));
    }

    fn rule(&mut self, top: f32, thickness: f32, colour: &'static str) {
        self.page.push((Point(0.0, top), Item::Rule { size: Point(WIDTH, thickness), colour }));
    }

    /// Side by side in a row of so many places, each with its caption. They shrink a little to stay on this page.
    pub fn figures(&mut self, figures: Vec<(Figure, &str)>, places: usize, tallest: f32) {
        const CAPTION: Style = Style::new(Face::Italic, 8.5).faint();
        const MOST_LINES: usize = 20;
        let room = WIDTH / places as f32;
        let inner = if places > 1 { room - 8.0 } else { room };
        let captions: Vec<_> = figures.iter().map(|(_, caption)| CAPTION.lines(caption, inner)).collect();
        let below = 4.0 + captions.iter().map(Vec::len).max().unwrap_or(0).min(MOST_LINES) as f32 * CAPTION.pitch();
        let heights = figures.iter().map(|(Figure { size, .. }, _)| (inner * size.1 / size.0).min(tallest));
        let wanted = heights.fold(0.0, f32::max);
        self.gap(4.0);
        let left = HEIGHT - self.used - below - 0.1;
        let height = if left >= wanted * 0.78 && places == 1 { wanted.min(left) } else { wanted };
        let top = self.band(height + below);
        for (place, ((figure, _), caption)) in figures.into_iter().zip(captions).enumerate() {
            let middle = (place as f32 + 0.5) * room;
            let size = figure.size * (height / figure.size.1).min(inner / figure.size.0);
            self.page.push((Point(middle - size.0 / 2.0, top), Item::Figure(Figure { size, ..figure })));
            for (row, line) in caption.into_iter().take(MOST_LINES).enumerate() {
                let left = middle - prose::width(&line) * CAPTION.size / 2.0;
                self.line(Point(left, top + size.1 + 4.0 + row as f32 * CAPTION.pitch()), CAPTION, line);
            }
        }
        self.hanging = None;
        self.used += 8.0;
    }

    /// Each column has its name, and whether it is one of numbers.
    pub fn table(&mut self, columns: &[(&str, bool)], rows: &[Vec<String>]) {
        const HEAD: Style = Style::new(Face::Label, 7.0).faint();
        const CELL: Style = Style::new(Face::Roman, 9.0);
        const GUTTER: f32 = 10.0;
        let head: Vec<_> = columns.iter().map(|(name, _)| name.to_uppercase()).collect();
        let natural = |style: Style, text: &str| {
            style.lines(text, f32::MAX).first().map_or(0.0, |it| prose::width(it)) * style.size
        };
        let wanted = |column: usize| {
            let cells = rows.iter().map(|row| natural(CELL, &row[column]));
            cells.fold(natural(HEAD, &head[column]), f32::max).min(WIDTH * 0.6) + GUTTER
        };
        let wanted: Vec<_> = (0..columns.len()).map(wanted).collect();
        // Numbers keep their width, and the words share what is left.
        let sum =
            |numbers| wanted.iter().zip(columns).filter(|(_, it)| it.1 == numbers).map(|(width, _)| width).sum::<f32>();
        let stretch = (WIDTH + GUTTER - sum(true)) / sum(false).max(1.0);
        let widths: Vec<_> =
            wanted.iter().zip(columns).map(|(width, it)| if it.1 { *width } else { width * stretch }).collect();
        let set = |book: &mut Self, style: Style, cells: &[String], rule| {
            let cells: Vec<_> =
                cells.iter().zip(&widths).map(|(text, width)| style.lines(text, width - GUTTER)).collect();
            let top = book.band(cells.iter().map(Vec::len).max().unwrap_or(1) as f32 * style.pitch() + 3.5);
            let mut left = 0.0;
            for ((lines, width), &(_, is_number)) in cells.into_iter().zip(&widths).zip(columns) {
                for (row, line) in lines.into_iter().enumerate() {
                    let slack = if is_number { width - GUTTER - prose::width(&line) * style.size } else { 0.0 };
                    book.line(Point(left + slack, top + 1.5 + row as f32 * style.pitch()), style, line);
                }
                left += width;
            }
            book.rule(book.used, 0.4, rule);
        };
        self.hanging.get_or_insert((self.page.len(), self.used));
        set(self, HEAD, &head, INK);
        for row in rows {
            if self.hanging.is_none() && self.used + CELL.pitch() + 3.5 > HEIGHT {
                self.turn();
                set(self, HEAD, &head, INK);
            }
            set(self, CELL, row, HAIRLINE);
            self.hanging = None;
        }
        self.hanging = None;
        self.used += 8.0;
    }

    fn pages(mut self) -> Vec<Page> {
        self.hanging = None;
        self.turn();
        self.full
    }

    /// What stands before the first part goes on the title page.
    pub fn pdf(self, title: &str, subtitle: &str, dateline: &str) -> Result<Vec<u8>, Fault> {
        let mut pages = self.pages();
        let is_preface = pages.first().is_some_and(|page| marks(page).next().is_none());
        let mut front = Self { used: 170.0, ..Self::default() };
        front.text(Style { colour: ACCENT, ..Style::new(Face::Label, 11.0).centred() }, &subtitle.to_uppercase());
        front.text(Style::new(Face::Roman, 32.0).centred(), title);
        front.text(Style::new(Face::Italic, 13.0).faint().centred(), dateline);
        [14.0, 17.0].into_iter().for_each(|down| front.rule(front.used + down, 0.7, INK));
        front.used += 50.0;
        if is_preface {
            let preface = pages.remove(0);
            let top = front.band(preface.iter().map(|(at, _)| at.1).fold(0.0, f32::max));
            front.page.extend(preface.into_iter().map(|(at, item)| (at + Point(0.0, top), item)));
        }
        front.contents(&pages);
        let mut front = front.pages();
        for (page, number) in pages.iter_mut().zip(1..) {
            let (mut foot, style) = (Self::default(), Style::new(Face::Italic, 8.0).faint());
            foot.entry(HEIGHT + 18.0, style, 0.0, title, number);
            page.append(&mut foot.page);
        }
        front.append(&mut pages);
        binding::pdf(&format!("{title}: {}", subtitle.to_lowercase()), front)
    }

    fn contents(&mut self, pages: &[Page]) {
        let all = pages
            .iter()
            .zip(1..)
            .flat_map(|(page, number)| marks(page).map(move |(_, depth, title)| (depth, title, number)));
        let mut all: Vec<_> = all.collect();
        if all.len() > MOST_CONTENTS {
            all.retain(|&(depth, ..)| depth == 0);
        }
        if self.used + 60.0 + all.len() as f32 * 18.0 > HEIGHT {
            self.turn();
        }
        self.text(Style::new(Face::Label, 9.5).heading().ruled(), "CONTENTS");
        for (depth, title, number) in all {
            let style = Style::new(if depth == 0 { Face::Bold } else { Face::Roman }, 10.0);
            self.gap(if depth == 0 { 5.0 } else { 0.0 });
            let top = self.band(style.pitch());
            self.entry(top, style, f32::from(depth) * 14.0, title, number);
            self.hanging = None;
        }
    }

    /// As much of a title as one line holds, and a page's number at the right.
    fn entry(&mut self, top: f32, style: Style, indent: f32, title: &str, number: usize) {
        if let Some(line) = style.lines(title, WIDTH - indent - 40.0).into_iter().next() {
            self.line(Point(indent, top), style, line);
        }
        for line in style.lines(&number.to_string(), WIDTH) {
            self.line(Point(WIDTH - prose::width(&line) * style.size, top), style, line);
        }
    }
}

fn marks(page: &Page) -> impl Iterator<Item = (Point, u8, &str)> {
    page.iter().filter_map(|(at, item)| match item {
        Item::Mark { depth, title } => Some((*at, *depth, title.as_str())),
        _ => None,
    })
}
