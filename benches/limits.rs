//! How soon a file past a limit is refused, with 512 MB of memory, beside the checking of a sound scenario.

use std::{
    io::{Cursor, Write},
    path::Path,
    process::Command,
    time::Duration,
};

use crate::{field::Field, measure};

const MEGABYTE: usize = 1 << 20;

pub fn run() {
    let scratch = tempfile::tempdir().unwrap();
    let sound = scratch.path().join("sound.yaml");
    std::fs::write(&sound, Field::USUAL.yaml()).unwrap();
    let tenfold = |level: usize| format!("a{}: &a{level}x [{}]\n", level + 1, format!("*a{}x, ", level - 1).repeat(10));
    let tiled = |side: u32, inside: &str| {
        format!(
            r#"<map orientation="orthogonal" width="{side}" height="{side}" tilewidth="9" tileheight="9">{inside}</map>"#
        )
    };
    let files: [(&str, &str, Vec<u8>); 10] = [
        ("33 MB of YAML", "a.yaml", vec![b' '; 33 * MEGABYTE]),
        ("aliases of aliases", "a.yaml", format!("a: &a0x x\n{}", (1..13).map(tenfold).collect::<String>()).into()),
        ("100,000 levels of YAML", "a.yaml", "[".repeat(100_000).into()),
        ("1,990,000 values", "a.yaml", format!("[{}]", "a,".repeat(1_990_000)).into()),
        (
            "a map of 1,001 rows",
            "a.yaml",
            format!("grid: |\n{}", format!("  {}\n", ".".repeat(1000)).repeat(1001)).into(),
        ),
        ("10,001 corps", "a.yaml", format!("corps: [{}]", "x,".repeat(10_001)).into()),
        ("2,000,000 cells of CSV", "a.csv", ",".repeat(2 * MEGABYTE).into()),
        ("a workbook that unpacks to 100 MB", "a.xlsx", workbook_of(100 * MEGABYTE)),
        ("100,000 levels in Tiled", "a.tmx", tiled(3, &"<group>".repeat(100_000)).into()),
        ("a Tiled map 100,000 tiles wide", "a.tmx", tiled(100_000, "<layer><data>1</data></layer>").into()),
    ];
    measure::heading("sound", "refused");
    for (what, name, bytes) in files {
        let file = scratch.path().join(name);
        std::fs::write(&file, bytes).unwrap();
        let [accepted, refused] = measure::medians(5, [&mut || capped(&sound, 0), &mut || capped(&file, 1)]);
        measure::compare_times(what, accepted, refused);
    }
}

fn workbook_of(bytes: usize) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    archive.start_file("xl/workbook.xml", zip::write::SimpleFileOptions::default()).unwrap();
    archive.write_all(&vec![b' '; bytes]).unwrap();
    archive.finish().unwrap().into_inner()
}

fn capped(file: &Path, status: i32) -> Duration {
    let words: &[&str] = if file.extension().is_some_and(|it| it == "tmx") { &["map", "import"] } else { &["check"] };
    let mut shell = Command::new("sh");
    shell
        .args(["-c", "ulimit -v 524288 && exec \"$0\" \"$@\"", env!("CARGO_BIN_EXE_marchtable")])
        .args(words)
        .arg(file);
    measure::time(|| {
        let output = shell.output().unwrap();
        let said = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
        assert_eq!(output.status.code(), Some(status), "{said}");
        assert!(status == 0 || ["more than", "larger than"].iter().any(|limit| said.contains(limit)), "{said}");
    })
}
