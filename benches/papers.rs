//! The heaviest papers of `1813`: a whole day's, a month's, and a battle's photographs.

use std::{fs, path::Path};

use marchtable::internals::input::scenario;

use crate::{
    long_campaign::{self, Long},
    measure,
};

const DAYS: u32 = 30;
const PHOTOGRAPHS: u32 = 20;

pub fn run() {
    let long = Long::of(scenario::load("1813").unwrap(), DAYS);
    let cost = |what: &str, arguments: &str| println!("{what:<58} {:>10.2?}", measure::cpu(|| long.run(arguments)));
    println!("CPU time, after {DAYS} days");
    cost("`report --all`, with no papers there", "report --all");
    cost("`report --all`, over the papers", "report --all");
    cost("`diary`, with none there", "diary");
    // Only the latest day keeps its mails, so they are no part of what a day adds.
    let reports = long.folder().join("reports");
    let (all, mails) = (bytes_in(&reports, ""), bytes_in(&reports, ".eml"));
    let megabytes = |what: &str, bytes: u64| println!("{what:<58} {:>7.2} MB", bytes as f64 / 1e6);
    megabytes("Disk used a day, with table sheets and diary", (all - mails) / u64::from(DAYS + 1));
    megabytes("The latest day's mails", mails);
    long.go_on_to_the_eve_of_a_battle();
    cost("`day`, with its reports, table sheets and diary", "day");

    let names: Vec<_> = (0..PHOTOGRAPHS).map(|number| format!("{number}.jpg")).collect();
    (0..).zip(&names).for_each(|(number, name)| long.write(name, photograph(number)));
    long.write("photos.yaml", format!("photos: [{}]", names.join(", ")));
    let id = long_campaign::waiting(&long.open()).remove(0);
    long_campaign::settle(&mut long.open());
    // Until the battle is in the diary.
    (0..2).for_each(|_| {
        long.run("day");
        long_campaign::settle(&mut long.open());
    });
    long.write("story.yaml", "story: Told.");
    cost("`battle amend`, with no photograph", &format!("battle amend {id} story.yaml"));
    cost("`battle amend`, with 20 photographs of 12 megapixels", &format!("battle amend {id} photos.yaml"));
    assert_eq!(fs::read_dir(long.folder().join("reports/diary/photos")).unwrap().count(), names.len());

    cost("`battle tell`, with no photograph", &format!("battle tell {id} story.yaml"));
    (PHOTOGRAPHS..).zip(&names).for_each(|(number, name)| long.write(name, photograph(number)));
    let mut placed: Vec<_> = names.iter().map(|name| format!("![]({name})")).collect();
    long.write("told.md", placed.join("\n"));
    cost("`battle tell`, with 20 more photographs", &format!("battle tell {id} told.md"));
    placed.reverse();
    long.write("told.md", placed.join("\n"));
    cost("`battle tell --replace`, with those in another order", &format!("battle tell {id} told.md --replace 2"));
}

/// Of the files whose names end so.
fn bytes_in(folder: &Path, ending: &str) -> u64 {
    let size = |entry: fs::DirEntry| match entry.metadata().unwrap() {
        inner if inner.is_dir() => bytes_in(&entry.path(), ending),
        file if entry.file_name().to_string_lossy().ends_with(ending) => file.len(),
        _ => 0,
    };
    fs::read_dir(folder).unwrap().map(Result::unwrap).map(size).sum()
}

/// Soft shapes with a sensor's grain, in about the 3 MB of a phone's picture.
fn photograph(number: u32) -> Vec<u8> {
    grainy(number, (4032, 3024))
}

pub fn grainy(number: u32, (width, height): (u32, u32)) -> Vec<u8> {
    let (mut jpeg, mut noise) = (Vec::new(), number + 1);
    let pixels = image::RgbImage::from_fn(width, height, |x, y| {
        noise = noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        image::Rgb([x / 21, y / 16, (x + y) / 37].map(|shade| (shade + (noise >> 24) % 11) as u8))
    });
    jpeg_encoder::Encoder::new(&mut jpeg, 89)
        .encode(&pixels, width as u16, height as u16, jpeg_encoder::ColorType::Rgb)
        .unwrap();
    jpeg
}
