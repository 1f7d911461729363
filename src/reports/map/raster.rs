//! From SVG to PNG.

use resvg::tiny_skia::{Pixmap, Transform};

use super::{Layout, lettering, palette::Indexed, pen};

/// A larger picture is scaled down to this, which is 36 MB in memory.
const MOST_PIXELS: f32 = 9_000_000.0;
/// The rest of the 256 are for what is laid over it.
const COLOURS_OF_THE_GROUND: usize = 160;

/// A painted ground, ready for any number of overlays.
pub(super) struct Canvas {
    layout: Layout,
    pixels: Pixmap,
    indexed: Indexed,
}

impl Canvas {
    pub fn new(layout: Layout, ground: &str) -> Option<Self> {
        let blank = Pixmap::new((layout.width * scale(&layout)) as u32, (layout.height * scale(&layout)) as u32)?;
        let pixels = paint(blank, &layout, ground)?;
        Some(Self { layout, indexed: Indexed::of(&pixels, COLOURS_OF_THE_GROUND), pixels })
    }

    pub fn png(&self, overlay: &str) -> Option<Vec<u8>> {
        let pixels = paint(self.pixels.clone(), &self.layout, overlay)?;
        pack(&pixels, &self.indexed.repainted(&self.pixels, &pixels))
    }
}

fn scale(layout: &Layout) -> f32 {
    (MOST_PIXELS / (layout.width * layout.height)).sqrt().min(1.0)
}

/// Lays an SVG fragment over what is there.
fn paint(mut pixels: Pixmap, layout: &Layout, fragment: &str) -> Option<Pixmap> {
    let drawing = lettering::parse(&pen::document(layout.width, layout.height, "", fragment)).ok()?;
    resvg::render(&drawing, Transform::from_scale(scale(layout), scale(layout)), &mut pixels.as_mut());
    Some(pixels)
}

/// Any opaque picture as a PNG.
pub fn encode(pixels: &Pixmap) -> Option<Vec<u8>> {
    pack(pixels, &Indexed::of(pixels, 256))
}

fn pack(pixels: &Pixmap, indexed: &Indexed) -> Option<Vec<u8>> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, pixels.width(), pixels.height());
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(indexed.palette.concat());
    encoder.set_deflate_compression(png::DeflateCompression::Level(5));
    encoder.set_filter(png::Filter::NoFilter);
    let mut writer = encoder.write_header().ok()?;
    writer.write_image_data(&indexed.places).ok()?;
    writer.finish().ok()?;
    Some(file)
}
