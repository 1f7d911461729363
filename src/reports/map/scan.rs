//! The umpire's picture as a campaign keeps it: decoded once, and then cut to whatever a map shows.

use std::{
    fs::{self, File},
    io::{BufReader, Cursor},
    path::{Path, PathBuf},
    sync::{Mutex, PoisonError},
};

use base64::{Engine, prelude::BASE64_STANDARD};
use image::RgbImage;
use jpeg_encoder::ColorType;

use super::{layout::corner, scenery::Window};
use crate::{
    disk,
    draw::{
        pen::Point,
        pixels::{self, Failure},
        tiles::Tiling,
    },
    fault::Fault,
    files::scan,
    ground::{Backdrop, Map},
};

pub const CACHE: &str = ".cache/pictures";
const QUALITY: u8 = 60;

/// How sharp a cut is: at most so many pixels along a square, and so many in all.
#[derive(Clone, Copy)]
pub struct Sharpness(pub u32, pub u32);

impl Sharpness {
    /// Of the tiles. The table sheet enlarges a square this much.
    pub const FINEST: Self = Self(320, 16_000_000);
    /// For the desk, and for a map that the umpire saves.
    pub const FINE: Self = Self(192, 6_000_000);
    /// For the papers, of which there are many each day.
    pub const MODEST: Self = Self(96, 1_000_000);

    pub const INSET: Self = Self(96, 40_000);

    fn pixels(self, window: Window) -> f64 {
        (f64::from(self.0).powi(2) * window.area() as f64).min(self.1.into())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Scan {
    folder: PathBuf,
    picture: Backdrop,
    whole: Window,
    /// Named for all that the tiles are made from.
    cache: PathBuf,
}

impl Scan {
    /// The map's picture, if it has one. `folder` is that from which its path is counted.
    pub fn open(folder: &Path, map: &Map) -> Result<Option<Self>, Fault> {
        static CUTTING: Mutex<()> = Mutex::new(());
        let Some(picture) = map.picture.clone() else { return Ok(None) };
        let name = disk::mark(format!("{} {:?} {}", picture.mark, picture.edges, map.last_square()).as_bytes());
        let scan =
            Self { folder: folder.into(), picture, whole: Window::whole(map), cache: folder.join(CACHE).join(name) };
        // Several maps are drawn at once, and one decoding serves them all.
        let _alone = CUTTING.lock().unwrap_or_else(PoisonError::into_inner);
        if !scan.tiles().is_file() {
            scan.tile()?;
        }
        Ok(Some(scan))
    }

    /// The folder of its tiles.
    pub fn cache(&self) -> &Path {
        &self.cache
    }

    fn tiles(&self) -> PathBuf {
        self.cache.join("tiles.zip")
    }

    fn tiling(&self) -> Tiling {
        Tiling::new(self.picture.edges, Sharpness::FINEST.pixels(self.whole))
    }

    /// The picture's own file, if that is as it was stored.
    pub fn original(folder: &Path, picture: &Backdrop) -> Result<Vec<u8>, Fault> {
        let bytes = fs::read(folder.join(&picture.file)).map_err(|_| lost(folder, picture, "is missing"))?;
        let is_sound = disk::mark(&bytes) == picture.mark;
        is_sound.then_some(bytes).ok_or_else(|| lost(folder, picture, "has been changed"))
    }

    /// Tiles that cannot be kept are only made again.
    fn tile(&self) -> Result<Vec<u8>, Fault> {
        let damaged = |error| lost(&self.folder, &self.picture, &format!("is damaged ({error})"));
        let packed = self.tiling().pack(&Self::original(&self.folder, &self.picture)?).map_err(damaged)?;
        let _ = disk::replace(&self.tiles(), &packed);
        Ok(packed)
    }

    fn cut(&self, window: Window, pixels: f64) -> Option<RgbImage> {
        let (near, all) = (corner(window.first), self.whole.size());
        let share = |Point(x, y)| [f64::from(x) / f64::from(all.0), f64::from(y) / f64::from(all.1)];
        let corners = [near, near + window.size()].map(share);
        let kept =
            || -> Result<_, Failure> { self.tiling().cut(BufReader::new(File::open(self.tiles())?), corners, pixels) };
        kept().ok().or_else(|| self.tiling().cut(Cursor::new(self.tile().ok()?), corners, pixels).ok())
    }

    /// The whole is wanted again and again, so it is kept. A part is another each day.
    fn jpeg(&self, window: Window, pixels: f64) -> Option<Vec<u8>> {
        let file = (window == self.whole).then(|| self.cache.join(format!("whole-{pixels}.jpg")));
        let kept = file.as_ref().and_then(|file| fs::read(file).ok());
        kept.filter(|jpeg| scan::is_jpeg(jpeg) && !scan::is_cut_short(jpeg)).or_else(|| {
            let jpeg = pixels::jpeg(&self.cut(window, pixels)?, ColorType::Rgb, QUALITY).ok()?;
            let _ = file.map(|file| disk::replace(&file, &jpeg));
            Some(jpeg)
        })
    }

    /// These squares as an SVG element, measured from the corner of A1.
    pub fn image(&self, window: Window, sharpness: Sharpness) -> String {
        let Some(jpeg) = self.jpeg(window, sharpness.pixels(window)) else { return String::new() };
        let (Point(x, y), Point(width, height), data) =
            (corner(window.first), window.size(), BASE64_STANDARD.encode(jpeg));
        let place = format!(r#"x="{x}" y="{y}" width="{width}" height="{height}" preserveAspectRatio="none""#);
        format!("<image {place} href=\"data:image/jpeg;base64,{data}\"/>\n")
    }
}

fn lost(folder: &Path, picture: &Backdrop, how: &str) -> Fault {
    Fault::new(format!("the map's picture {how}"), "Put back a good copy. The campaign can go on without it.")
        .in_file(folder.join(&picture.file).display())
}
