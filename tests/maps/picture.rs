//! The umpire's own picture under the grid.

use std::{fs, io::Cursor};

use base64::{Engine, prelude::BASE64_STANDARD};
use image::{ImageFormat, Rgb, RgbImage, imageops};

use crate::{
    BATTLE,
    support::{SMALL, Umpire, assert_has, files_in},
};

const FITTED: &str = "{file: Elbe scan.png, left: 40, top: 30, right: 400, bottom: 310}";

/// Squares of 40 pixels inside a yellow margin. Columns A to D are magenta down to row 5, and the rest is green.
fn scan() -> RgbImage {
    RgbImage::from_fn(420, 330, |x, y| match (x, y) {
        (40..200, 30..230) => Rgb([255, 0, 255]),
        (40..400, 30..310) => Rgb([0, 200, 0]),
        _ => Rgb([255, 255, 0]),
    })
}

fn png(pixels: &RgbImage) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    pixels.write_to(&mut file, ImageFormat::Png).unwrap();
    file.into_inner()
}

/// As a phone that was held upright saves it: on its side, with a note.
fn photographed(pixels: &RgbImage) -> Vec<u8> {
    let (lying, mut jpeg) = (imageops::rotate270(pixels), Vec::new());
    let mut encoder = jpeg_encoder::Encoder::new(&mut jpeg, 90);
    encoder.add_exif_metadata(b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0").unwrap();
    encoder.encode(&lying, lying.width() as u16, lying.height() as u16, jpeg_encoder::ColorType::Rgb).unwrap();
    jpeg
}

/// The key is on line 16.
fn scenario(picture: &str) -> String {
    SMALL.replace("      towns:", &format!("      picture: {picture}\n      towns:"))
}

fn started(picture: &str, file: &str, bytes: Vec<u8>) -> Umpire {
    let umpire = Umpire::idle();
    umpire.write(file, bytes);
    umpire.write("scenario.yaml", scenario(picture));
    umpire.run(&["new", "campaign", "--from", "scenario.yaml", "--seed", "test"]);
    fs::remove_file(umpire.path(file)).unwrap();
    umpire
}

fn hue(&Rgb([red, green, blue]): &Rgb<u8>) -> &'static str {
    match [red, green, blue].map(i32::from) {
        [red, green, blue] if red.min(blue) > green + 100 => "magenta",
        [red, green, blue] if green > red.max(blue) + 100 => "green",
        [red, green, blue] if red.min(green) > blue + 170 => "yellow",
        _ => "other",
    }
}

fn decoded(bytes: &[u8]) -> RgbImage {
    image::load_from_memory(bytes).unwrap().into_rgb8()
}

fn saved(umpire: &Umpire) -> RgbImage {
    umpire.run(&["map", "--out", "map.png"]);
    decoded(&fs::read(umpire.path("map.png")).unwrap())
}

/// The colour changes where D5 meets E6, and the margin is nowhere.
#[track_caller]
fn assert_fitted(map: &RgbImage) {
    let at = |x: u32, y: u32| hue(map.get_pixel(36 + x, 86 + y));
    let (x, y) = (4 * 96, 5 * 96);
    assert_eq!([at(8, 8), at(x - 8, 8), at(x + 8, 8)], ["magenta", "magenta", "green"]);
    assert_eq!([at(8, y - 8), at(8, y + 8), at(9 * 96 - 8, 7 * 96 - 8)], ["magenta", "green", "green"]);
    assert!(map.pixels().all(|pixel| hue(pixel) != "yellow"));
}

/// The pictures that a page or an SVG holds.
pub fn embedded(text: &str) -> Vec<RgbImage> {
    let each = text.split("data:image/jpeg;base64,").skip(1);
    each.map(|rest| decoded(&BASE64_STANDARD.decode(rest.split('"').next().unwrap()).unwrap())).collect()
}

#[test]
fn the_grid_lies_on_the_edges_given_however_the_picture_was_saved() {
    assert_fitted(&saved(&started(FITTED, "Elbe scan.png", png(&scan()))));
    let typed = "{File: ELBE.JPG, left: 40px, top: 30 px, right: 400, bottom: 310}";
    assert_fitted(&saved(&started(typed, "elbe.jpg", photographed(&scan()))));
    let trimmed = imageops::crop_imm(&scan(), 40, 30, 360, 280).to_image();
    assert_fitted(&saved(&started("elbe.png", "elbe.png", png(&trimmed))));
}

#[test]
fn every_map_is_drawn_over_it_and_it_is_stored_once() {
    let umpire = started(FITTED, "Elbe scan.png", png(&scan()));
    umpire.orders("Red Army", "1 Red: attack D5");
    umpire.orders("Blue Army", "1 Blue: hold");
    umpire.run(&["day"]);
    umpire.result(BATTLE, "winner: Blue");
    umpire.run(&["end", "--reveal"]);
    let files = files_in(&umpire.folder());
    assert_eq!(files.values().filter(|bytes| **bytes == png(&scan())).count(), 1);
    let is_a_map = |name: &str| {
        name.starts_with("reports/") && (name.contains("map") || name.contains("umpire-")) && !name.contains("chart")
    };
    let pages = ["report.html", "sheet.html"];
    let maps = files.iter().filter(|(name, _)| is_a_map(name) || pages.iter().any(|page| name.ends_with(page)));
    assert!(maps.clone().count() > 10);
    for (name, bytes) in maps {
        let pictures = str::from_utf8(bytes).map_or_else(|_| vec![decoded(bytes)], embedded);
        let has_it = |picture: &RgbImage| picture.pixels().any(|pixel| hue(pixel) == "magenta");
        assert!(!pictures.is_empty() && pictures.iter().all(has_it), "{name}");
    }
    for name in ["sheet.pdf", "sheet-red.pdf", "history.pdf"] {
        let (_, pdf) = files.iter().find(|(path, _)| path.ends_with(name)).unwrap();
        assert_has(&String::from_utf8_lossy(pdf), "/DCTDecode");
    }
}

#[test]
fn the_umpire_chooses_what_is_drawn_over_it() {
    let drawn = |keys: &str| {
        let umpire = started(&format!("{{file: a.png{keys}}}"), "a.png", png(&scan()));
        assert_has(&umpire.run(&["export"]), keys.trim_start_matches([',', ' ']));
        umpire.run(&["map", "--out", "map.svg"]);
        let svg = umpire.read("map.svg");
        [">Water<", ">Road<", ">Gotha<", r#"fill-opacity="0.6""#].map(|word| svg.contains(word))
    };
    assert_eq!(drawn(""), [false, true, true, false]);
    assert_eq!(drawn(", terrain: true"), [true, true, true, false]);
    assert_eq!(drawn(", roads: false"), [false, false, true, false]);
    assert_eq!(drawn(", towns: false"), [false, true, false, false]);
    assert_eq!(drawn(", fade: 60%"), [false, true, true, true]);
}

#[test]
fn it_follows_a_map_file_a_copy_an_export_and_the_survivors() {
    let umpire = Umpire::idle();
    let (start, end) = (SMALL.find("      name: Elbe\n      grid").unwrap(), SMALL.find("    armies:").unwrap());
    umpire.write("mine/ground/elbe.yaml", format!("{}      picture: {FITTED}\n", &SMALL[start..end]));
    umpire.write("mine/ground/Elbe scan.png", png(&scan()));
    umpire.write("mine/small.yaml", format!("{}      ground/elbe.yaml\n{}", &SMALL[..start], &SMALL[end..]));
    assert_has(&umpire.run(&["check", "mine/ground/elbe.yaml"]), "over Elbe scan.png");
    umpire.run(&["new", "first", "--from", "mine/small.yaml"]);
    fs::remove_dir_all(umpire.path("mine")).unwrap();
    umpire.run(&["new", "campaign", "--from", "first"]);

    let copy = Umpire::with_copy_of(&umpire.folder());
    drop(umpire);
    fs::remove_dir_all(copy.path("campaign/.cache")).unwrap();
    assert_fitted(&saved(&copy));
    assert_has(&copy.run(&["export", "--out", "next/phase.yaml"]), "Keep pictures/elbe-scan-");
    #[expect(clippy::disallowed_methods, reason = "as the umpire would move it")]
    fs::rename(copy.folder(), copy.path("old")).unwrap();
    copy.run(&["new", "campaign", "--from", "next/phase.yaml", "--survivors", "old"]);
    assert_fitted(&saved(&copy));
    assert_eq!(files_in(&copy.path("campaign/pictures")), files_in(&copy.path("old/pictures")));
}

#[test]
fn a_bad_picture_is_refused_by_line() {
    let (umpire, jpeg) = (Umpire::idle(), photographed(&scan()));
    umpire.write("a.png", png(&scan()));
    umpire.write("side.jpg", &jpeg);
    umpire.write("half.jpg", &jpeg[..jpeg.len() / 2]);
    umpire.write("half.png", &png(&scan())[..200]);
    umpire.write("words.png", "Not a picture");
    umpire.write("heavy.png", vec![0; 33 << 20]);
    let (mut vast, frame) = (jpeg.clone(), jpeg.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap());
    vast[frame + 5..frame + 9].fill(0x30);
    umpire.write("vast.jpg", vast);
    for (picture, cause) in [
        ("lost.png", "there is no picture lost.png"),
        ("{left: 3}", "a picture has no file"),
        ("words.png", "not a JPEG or PNG"),
        ("half.jpg", "cut short"),
        ("half.png", "cut short"),
        ("heavy.png", "larger than 32 MB"),
        ("vast.jpg", "the limit is 64 megapixels"),
        ("{file: a.png, right: 421}", "right is 421, outside the picture, which is 420 pixels wide"),
        ("{file: side.jpg, bottom: 400}", "bottom is 400, outside the picture, which is 330 pixels high"),
        ("{file: a.png, top: -5}", "top is -5, outside the picture"),
        ("{file: a.png, left: 40, right: 20}", "no room for the grid's 9 columns"),
        ("{file: a.png, left: some}", "a whole number of pixels"),
        ("{file: a.png, rihgt: 400}", "Did you mean right?"),
        ("{file: a.png, fade: 100%}", "from 0 to 90"),
    ] {
        umpire.write("scenario.yaml", scenario(picture));
        let refusal = umpire.refused(&["new", "campaign", "--from", "scenario.yaml"]);
        assert_has(&refusal, "scenario.yaml, line 16");
        assert_has(&refusal, cause);
        assert!(!umpire.folder().exists());
    }
}

#[test]
fn a_damaged_cache_is_made_again_and_a_lost_picture_is_warned_of() {
    let umpire = started(FITTED, "Elbe scan.png", png(&scan()));
    saved(&umpire);
    for (name, bytes) in files_in(&umpire.path("campaign/.cache/pictures")) {
        umpire.write(&format!("campaign/.cache/pictures/{name}"), &bytes[..bytes.len() / 2]);
    }
    assert_fitted(&saved(&umpire));

    ["pictures", ".cache"].iter().for_each(|name| fs::remove_dir_all(umpire.folder().join(name)).unwrap());
    umpire.orders("Red Army", "1 Red: hold");
    umpire.orders("Blue Army", "1 Blue: hold");
    let day = umpire.output(&["day"]);
    assert!(day.status.success());
    assert_has(&String::from_utf8_lossy(&day.stderr), "the map's picture is missing");
    assert_has(&umpire.read("campaign/reports/day-001/red-army/map.svg"), ">Road<");
    assert_has(&umpire.refused(&["verify"]), "the map's picture is missing");
}
