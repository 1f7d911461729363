//! Photographs for the web: upright, of a modest size, and with nothing but their pixels.
//! A phone's picture says where it was taken, which is often the umpire's home.

use std::{
    fs,
    io::Cursor,
    path::{Path, PathBuf},
};

use image::{DynamicImage, ImageDecoder, ImageReader, RgbImage};
use jpeg_encoder::ColorType;
use zune_jpeg::{
    JpegDecoder, JpegScale,
    zune_core::{bytestream::ZCursor, colorspace::ColorSpace, options::DecoderOptions},
};

use super::site::Site;
use crate::{
    disk,
    draw::pixels::{self, Failure},
    fault::{Fault, Remedy},
    files::{Source, scan, typed},
    reports::paper,
};

const LONGEST_SIDE: u32 = 1400;
const QUALITY: u8 = 85;
/// Each is named for its original's content, so it is scaled once, whatever its place and name in the diary.
const SCALED: &str = ".cache/photos";

/// Gives it as the diary shows it.
pub fn scale(campaign: &Path, original: &Source) -> Result<Vec<u8>, Fault> {
    once(campaign, &disk::mark(&original.bytes), || {
        for_the_web(&original.bytes).map_err(|error| {
            let name = typed::excerpt(original.file_name());
            Fault::new(format!("{name} is damaged, and cannot be shown: {error}"), "Give a sound copy.")
        })
    })
}

/// The same for one in the archive, or one that is named as they are.
fn scale_kept(campaign: &Path, kept: &Path) -> Result<Vec<u8>, Fault> {
    once(campaign, disk::mark_in(&kept.to_string_lossy()), || {
        for_the_web(&fs::read(kept).map_err(|error| Fault::io(kept, "read", &error))?).map_err(|error| {
            let cure = "The diary goes without it.  Give a sound copy.";
            Fault::new(format!("this photograph cannot be shown: {error}"), cure)
                .with(Remedy::Amend)
                .in_file(kept.display())
        })
    })
}

/// Sees that it is scaled, and gives the mark by which [`marked`] finds it.
pub fn prepare(campaign: &Path, kept: &Path) -> Result<String, Fault> {
    let mark = disk::mark_in(&kept.to_string_lossy()).to_owned();
    if !place(campaign, &mark).is_file() {
        scale_kept(campaign, kept)?;
    }
    Ok(mark)
}

pub fn marked(campaign: &Path, mark: &str) -> Option<Vec<u8>> {
    // A power cut may have left it short of its last marker.
    let is_a_mark = mark.bytes().all(|digit| digit.is_ascii_hexdigit());
    is_a_mark.then(|| fs::read(place(campaign, mark)).ok())?.filter(|jpeg| jpeg.ends_with(&[0xff, 0xd9]))
}

fn place(campaign: &Path, mark: &str) -> PathBuf {
    campaign.join(SCALED).join(format!("{mark}.jpg"))
}

/// One that cannot be kept is only scaled again.
fn once(campaign: &Path, mark: &str, make: impl FnOnce() -> Result<Vec<u8>, Fault>) -> Result<Vec<u8>, Fault> {
    marked(campaign, mark).map_or_else(|| make().inspect(|jpeg| _ = disk::replace(&place(campaign, mark), jpeg)), Ok)
}

pub(super) fn write(site: &Site, kept: &str, name: &str) {
    if !site.write(name, scale_kept(site.campaign, &site.campaign.join(kept))) {
        // What is there may be another, which had this place before.
        let _ = paper::remove(site.campaign, &site.path(name));
    }
}

fn for_the_web(original: &[u8]) -> Result<Vec<u8>, Failure> {
    let mut decoder = ImageReader::new(Cursor::new(original)).with_guessed_format()?.into_decoder()?;
    let (orientation, size) = (scan::orientation(&mut decoder), decoder.dimensions());
    let (pixels, colours) = match reduced(original, size.0.max(size.1)) {
        Some(pixels) => (pixels, ColorType::Ycbcr),
        None => (pixels::on_white(DynamicImage::from_decoder(decoder)?), ColorType::Rgb),
    };
    let mut photo = DynamicImage::from(scaled(&pixels, size)?);
    photo.apply_orientation(orientation);
    pixels::jpeg(&photo.into_rgb8(), colours, QUALITY)
}

/// A camera's JPEG at the smallest fraction of its size that will do, and left in YCbCr. None for any other picture.
fn reduced(original: &[u8], longest: u32) -> Option<RgbImage> {
    use JpegScale::{Eighth, Half, Quarter, ThreeEighths};
    let is_enough =
        |scale: &JpegScale| longest as usize * scale.numerator() >= LONGEST_SIDE as usize * scale.denominator();
    let scale = [Eighth, Quarter, ThreeEighths, Half].into_iter().find(is_enough)?;
    let options = DecoderOptions::default().jpeg_set_out_colorspace(ColorSpace::YCbCr);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(original), options);
    decoder.decode_headers().ok().filter(|()| decoder.input_colorspace() == Some(ColorSpace::YCbCr))?;
    let (width, height) = decoder.scaled_dimensions(scale)?;
    let mut pixels = RgbImage::new(width as u32, height as u32);
    decoder.decode_scaled_into(scale, &mut pixels).ok().map(|()| pixels)
}

/// In the proportions of the original's size.
fn scaled(pixels: &RgbImage, (width, height): (u32, u32)) -> Result<RgbImage, Failure> {
    let factor = (f64::from(LONGEST_SIDE) / f64::from(width.max(height))).min(1.0);
    let [width, height] = [width, height].map(|side| (f64::from(side) * factor).round().max(1.0) as u32);
    pixels::resized(pixels, None, [width, height])
}
