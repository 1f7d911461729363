//! What every picture and printed page is made with. One SVG drawing gives the SVG, the PNG and the PDF.

pub mod book;
pub mod lettering;
pub mod look;
pub mod pages;
mod palette;
pub mod pdf;
pub mod pen;
pub mod pixels;
pub mod raster;
pub mod tiles;
