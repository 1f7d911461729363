//! What can be told of a JPEG or PNG without decoding it.

use std::io::Cursor;

use image::{ImageDecoder, ImageReader, metadata::Orientation};

/// In pixels, once it is turned as its camera's note says.
pub fn upright_size(picture: &[u8]) -> Option<(u32, u32)> {
    let mut decoder = ImageReader::new(Cursor::new(picture)).with_guessed_format().ok()?.into_decoder().ok()?;
    let (width, height) = decoder.dimensions();
    Some(if lies_on_its_side(orientation(&mut decoder)) { (height, width) } else { (width, height) })
}

pub fn orientation(decoder: &mut impl ImageDecoder) -> Orientation {
    decoder.orientation().unwrap_or(Orientation::NoTransforms)
}

fn lies_on_its_side(orientation: Orientation) -> bool {
    use Orientation::{Rotate90, Rotate90FlipH, Rotate270, Rotate270FlipH};
    matches!(orientation, Rotate90 | Rotate270 | Rotate90FlipH | Rotate270FlipH)
}

pub fn is_jpeg(picture: &[u8]) -> bool {
    picture.starts_with(&[0xff, 0xd8])
}

/// Whether it lacks its last marker, as a download that broke off does. A decoder would fill the rest with grey.
pub fn is_cut_short(picture: &[u8]) -> bool {
    const START_OF_PIXELS: u8 = 0xda;
    const PADDING: u8 = 0xff;
    if !is_jpeg(picture) {
        return !picture.windows(4).rev().any(|word| word == b"IEND");
    }
    // The notes before the pixels may hold a thumbnail, with a last marker of its own.
    let mut rest = &picture[2..];
    while let [0xff, kind, high, low, ..] = *rest
        && ![START_OF_PIXELS, PADDING].contains(&kind)
    {
        rest = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default();
    }
    !rest.windows(2).rev().any(|marker| marker == [0xff, 0xd9])
}
