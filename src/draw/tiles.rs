//! A scan cut into small JPEGs at several sizes, so that any part of it costs only what that part holds.

use std::io::{Cursor, Read, Seek};

use image::{DynamicImage, ImageFormat, ImageReader, RgbImage};
use jpeg_encoder::ColorType;
use zip::ZipArchive;

use super::pixels::{self, Failure};
use crate::files::{archive, scan};

const TILE: u32 = 256;
/// Of a tile, which is packed a second time in whatever is cut from it.
const QUALITY: u8 = 85;
const LONGEST_SIDE: f64 = 16_000.0;

/// The sizes at which a scan is kept.
#[derive(Clone, Copy, Debug)]
pub struct Tiling {
    /// Left, top, right and bottom of the part that is kept, once it is the right way up.
    edges: [u32; 4],
    finest: [u32; 2],
}

/// So many pixels or fewer, in the same proportions.
fn within(size: [f64; 2], most_pixels: f64) -> [u32; 2] {
    let factor = (most_pixels / (size[0] * size[1])).sqrt().min(LONGEST_SIDE / size[0].max(size[1])).min(1.0);
    size.map(|side| (side * factor).round().max(1.0) as u32)
}

fn name(level: usize, column: u32, row: u32) -> String {
    format!("{level}-{column}-{row}.jpg")
}

impl Tiling {
    pub fn new(edges @ [left, top, right, bottom]: [u32; 4], most_pixels: f64) -> Self {
        Self {
            edges,
            finest: within([right.saturating_sub(left), bottom.saturating_sub(top)].map(f64::from), most_pixels),
        }
    }

    /// Each half as wide as the last, down to one tile.
    fn levels(self) -> impl Iterator<Item = [u32; 2]> {
        let halved = |size: &[u32; 2]| (size[0].max(size[1]) > TILE).then(|| size.map(|side| side.div_ceil(2)));
        std::iter::successors(Some(self.finest), halved)
    }

    /// All the tiles, as a zip file. Only here is the original decoded.
    pub fn pack(self, original: &[u8]) -> Result<Vec<u8>, Failure> {
        let mut decoder = ImageReader::new(Cursor::new(original)).with_guessed_format()?.into_decoder()?;
        let orientation = scan::orientation(&mut decoder);
        let mut upright = DynamicImage::from_decoder(decoder)?;
        upright.apply_orientation(orientation);
        let [left, top, right, bottom] = self.edges.map(f64::from);
        let (mut pixels, mut part) = (pixels::on_white(upright), Some([left, top, right - left, bottom - top]));
        let mut tiles = Vec::new();
        for (level, size @ [width, height]) in self.levels().enumerate() {
            pixels = pixels::resized(&pixels, part.take(), size)?;
            for (column, row) in places([0, 0], size) {
                let (x, y) = (column * TILE, row * TILE);
                let mut tile = RgbImage::new(TILE.min(width - x), TILE.min(height - y));
                copy((&pixels, [0, 0]), (&mut tile, [x, y]));
                tiles.push((name(level, column, row), pixels::jpeg(&tile, ColorType::Rgb, QUALITY)?));
            }
        }
        Ok(archive::pack(&tiles).map_err(|fault| fault.cause)?)
    }

    /// The part between two corners, each as a share of the width and of the height. It is never enlarged.
    pub fn cut(self, packed: impl Read + Seek, corners: [[f64; 2]; 2], most_pixels: f64) -> Result<RgbImage, Failure> {
        let at = |size: [u32; 2]| corners.map(|corner| [0, 1].map(|way| corner[way] * f64::from(size[way])));
        let extent = |[near, far]: [[f64; 2]; 2]| [far[0] - near[0], far[1] - near[1]];
        // One that is a little too coarse has a quarter of the pixels of the next.
        let is_enough = |(_, size): &(usize, [u32; 2])| extent(at(*size)).iter().product::<f64>() >= 0.7 * most_pixels;
        let (level, size) = self.levels().enumerate().take_while(is_enough).last().unwrap_or((0, self.finest));
        let [near, far] = at(size);
        let (first, end) = (near.map(|it| it as u32), far.map(|it| it.ceil() as u32));
        let (mut whole, mut tiles) = (RgbImage::new(end[0] - first[0], end[1] - first[1]), ZipArchive::new(packed)?);
        for (column, row) in places(first, end) {
            let mut jpeg = Vec::new();
            tiles.by_name(&name(level, column, row))?.read_to_end(&mut jpeg)?;
            let tile = image::load_from_memory_with_format(&jpeg, ImageFormat::Jpeg)?.into_rgb8();
            copy((&tile, [column * TILE, row * TILE]), (&mut whole, first));
        }
        let ([left, top], [width, height]) = (near.map(f64::fract), extent([near, far]));
        let part = [left, top, width.min(f64::from(whole.width()) - left), height.min(f64::from(whole.height()) - top)];
        pixels::resized(&whole, Some(part), within([width, height], most_pixels))
    }
}

/// The column and row of each tile that has some of the pixels from `first` up to `end`.
fn places(first: [u32; 2], end: [u32; 2]) -> impl Iterator<Item = (u32, u32)> {
    let span = move |way: usize| first[way] / TILE..end[way].div_ceil(TILE);
    span(1).flat_map(move |row| span(0).map(move |column| (column, row)))
}

/// Copies what two pieces of one picture share. Each comes with the place of its top left corner.
fn copy((from, from_at): (&RgbImage, [u32; 2]), (to, to_at): (&mut RgbImage, [u32; 2])) {
    let (left, right) = (from_at[0].max(to_at[0]), (from_at[0] + from.width()).min(to_at[0] + to.width()));
    for y in from_at[1].max(to_at[1])..(from_at[1] + from.height()).min(to_at[1] + to.height()) {
        let bytes = |at: [u32; 2], width: u32| {
            let start = 3 * ((y - at[1]) * width + left - at[0]) as usize;
            start..start + 3 * (right - left) as usize
        };
        let (source, target) = (bytes(from_at, from.width()), bytes(to_at, to.width()));
        (**to)[target].copy_from_slice(&from.as_raw()[source]);
    }
}
