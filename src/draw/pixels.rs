//! What photographs and scans both need: a white ground, another size, and a JPEG.

use std::error::Error;

use fast_image_resize::{
    FilterType, PixelType, ResizeAlg, ResizeOptions, Resizer,
    images::{Image, ImageRef},
};
use image::{DynamicImage, RgbImage};
use jpeg_encoder::{ColorType, Encoder};

pub type Failure = Box<dyn Error>;

/// JPEG has no transparency, and what lies under it is often black.
pub fn on_white(picture: DynamicImage) -> RgbImage {
    if !picture.color().has_alpha() {
        return picture.into_rgb8();
    }
    let mut white = image::RgbaImage::from_pixel(picture.width(), picture.height(), image::Rgba([u8::MAX; 4]));
    image::imageops::overlay(&mut white, &picture.into_rgba8(), 0, 0);
    DynamicImage::from(white).into_rgb8()
}

/// `part` is the left, top, width and height of what is taken, if not all.
pub fn resized(pixels: &RgbImage, part: Option<[f64; 4]>, [width, height]: [u32; 2]) -> Result<RgbImage, Failure> {
    let options = ResizeOptions::new().resize_alg(ResizeAlg::Convolution(FilterType::CatmullRom));
    let mut other = RgbImage::new(width, height);
    Resizer::new().resize(
        &ImageRef::new(pixels.width(), pixels.height(), pixels, PixelType::U8x3)?,
        &mut Image::from_slice_u8(width, height, &mut other, PixelType::U8x3)?,
        &part.map_or(options, |[left, top, width, height]| options.crop(left, top, width, height)),
    )?;
    Ok(other)
}

pub fn jpeg(pixels: &RgbImage, colours: ColorType, quality: u8) -> Result<Vec<u8>, Failure> {
    let (width, height, mut jpeg) = (pixels.width().try_into()?, pixels.height().try_into()?, Vec::new());
    Encoder::new(&mut jpeg, quality).encode(pixels, width, height, colours)?;
    Ok(jpeg)
}
