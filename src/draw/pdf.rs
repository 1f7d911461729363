//! From SVG to PDF, with real text and no date, so that the same pages give the same bytes.

use krilla::{
    Document,
    geom::{Size, Transform},
    metadata::Metadata,
    page::PageSettings,
};
use krilla_svg::{SurfaceExt, SvgSettings};

use super::{lettering, pen::Point};
use crate::fault::Fault;

/// In points: as wide as A4 and as tall as Letter, so it prints on either at full size.
pub const PAGE: Point = Point(595.0, 792.0);

/// A page for each drawing. One that is not the size of [`PAGE`] is fitted to it, lying down if it is wide.
pub fn from_pages(title: &str, pages: &[String]) -> Result<Vec<u8>, Fault> {
    let failed = |why: &dyn std::fmt::Debug| {
        Fault::new(format!("the PDF of {title} could not be made: {why:?}"), "Print the HTML or the SVG instead.")
    };
    let mut document = Document::new();
    document.set_metadata(Metadata::new().title(lettering::printable(title)).language("en".into()));
    for svg in pages {
        let drawing = lettering::parse(svg).map_err(|error| failed(&error))?;
        let (paper, corner, size) = fitted(Point(drawing.size().width(), drawing.size().height()));
        let sizes = PageSettings::from_wh(paper.0, paper.1).zip(Size::from_wh(size.0, size.1));
        let (settings, size) = sizes.ok_or_else(|| failed(&"a page has no size"))?;
        let mut page = document.start_page_with(settings);
        let mut surface = page.surface();
        surface.push_transform(&Transform::from_translate(corner.0, corner.1));
        surface.draw_svg(&drawing, size, SvgSettings::default());
        surface.pop();
    }
    document.finish().map_err(|error| failed(&error))
}

/// The paper, and the drawing's corner and size on it.
fn fitted(drawing: Point) -> (Point, Point, Point) {
    /// Printers cannot reach the very edge.
    const MARGINS: f32 = 36.0;
    if drawing == PAGE {
        return (PAGE, Point::default(), PAGE);
    }
    let paper = if drawing.0 > drawing.1 { Point(PAGE.1, PAGE.0) } else { PAGE };
    let size = drawing * ((paper.0 - MARGINS) / drawing.0).min((paper.1 - MARGINS) / drawing.1);
    (paper, (paper - size) * 0.5, size)
}
