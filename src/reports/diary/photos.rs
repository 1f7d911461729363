//! Photographs for the web: upright, of a modest size, and with nothing but their pixels.
//! A phone's picture says where it was taken, which is often the umpire's home.

use std::{fs, io::Cursor, path::Path};

use image::{DynamicImage, ImageDecoder, ImageReader, ImageResult, codecs::jpeg::JpegEncoder, metadata::Orientation};

use super::site::Site;
use crate::fault::{Fault, Remedy};

const LONGEST_SIDE: u32 = 1400;
const QUALITY: u8 = 85;

/// An archived file is named for its content, so one that has been scaled need never be scaled again.
pub fn name(kept: &str) -> String {
    format!("photos/{}.jpg", Path::new(kept).file_stem().unwrap_or_default().display())
}

pub fn write(site: &Site, kept: &str) {
    if site.keep(&name(kept)) {
        return;
    }
    let path = site.campaign.join(kept);
    let damaged = |error| {
        let cure = "The diary goes without it.  Give a sound copy.";
        Fault::new(format!("this photograph cannot be shown: {error}"), cure)
            .with(Remedy::Amend)
            .in_file(path.display())
    };
    let bytes = fs::read(&path).map_err(|error| Fault::io(&path, "read", &error));
    site.write(&name(kept), bytes.and_then(|bytes| for_the_web(&bytes).map_err(damaged)));
}

fn for_the_web(original: &[u8]) -> ImageResult<Vec<u8>> {
    let mut decoder = ImageReader::new(Cursor::new(original)).with_guessed_format()?.into_decoder()?;
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut photo = DynamicImage::from_decoder(decoder)?;
    if photo.width().max(photo.height()) > LONGEST_SIDE {
        photo = photo.thumbnail(LONGEST_SIDE, LONGEST_SIDE);
    }
    photo.apply_orientation(orientation);
    let mut jpeg = Vec::new();
    JpegEncoder::new_with_quality(&mut jpeg, QUALITY).encode_image(&on_white(photo).into_rgb8())?;
    Ok(jpeg)
}

/// JPEG has no transparency, and what lies under it is often black.
fn on_white(photo: DynamicImage) -> DynamicImage {
    if !photo.color().has_alpha() {
        return photo;
    }
    let mut white = image::RgbaImage::from_pixel(photo.width(), photo.height(), image::Rgba([u8::MAX; 4]));
    image::imageops::overlay(&mut white, &photo.into_rgba8(), 0, 0);
    white.into()
}
