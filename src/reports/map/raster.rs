//! From SVG to PNG.

use resvg::tiny_skia::{Pixmap, Transform};

use super::{Layout, lettering, pen};

/// A larger picture is scaled down to this, which is 36 MB in memory.
const MOST_PIXELS: f32 = 9_000_000.0;

fn scale(layout: &Layout) -> f32 {
    (MOST_PIXELS / (layout.width * layout.height)).sqrt().min(1.0)
}

pub fn blank(layout: &Layout) -> Option<Pixmap> {
    Pixmap::new((layout.width * scale(layout)) as u32, (layout.height * scale(layout)) as u32)
}

/// Lays an SVG fragment over what is there.
pub fn paint(mut pixels: Pixmap, layout: &Layout, fragment: &str) -> Pixmap {
    let drawing = lettering::parse(&pen::document(layout.width, layout.height, "", fragment));
    debug_assert!(drawing.is_ok(), "the pen writes only sound SVG");
    if let Ok(drawing) = drawing {
        resvg::render(&drawing, Transform::from_scale(scale(layout), scale(layout)), &mut pixels.as_mut());
    }
    pixels
}

/// The paper is opaque, so the pixels need no converting. Flat tints pack best unfiltered.
pub fn encode(pixels: &Pixmap) -> Option<Vec<u8>> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, pixels.width(), pixels.height());
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_deflate_compression(png::DeflateCompression::Level(3));
    encoder.set_filter(png::Filter::NoFilter);
    let mut writer = encoder.write_header().ok()?;
    writer.write_image_data(pixels.data()).ok()?;
    writer.finish().ok()?;
    Some(file)
}
