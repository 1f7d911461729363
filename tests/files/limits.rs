use std::process::Command;

use crate::{
    archive, changed, open_document,
    results::{BATTLE, at_battle, picture},
    support::{SMALL, Umpire, assert_has},
    tiled,
};

const MEGABYTE: usize = 1 << 20;

/// Runs the program with 512 MB of memory, where the shell can set that. Gives its exit status and all that it said.
fn capped(file: &str, content: impl AsRef<[u8]>) -> (Option<i32>, String) {
    let umpire = Umpire::idle();
    umpire.write(file, content);
    let arguments = if file.ends_with(".tmx") { vec!["map", "import", file] } else { vec!["check", file] };
    let output = if cfg!(target_os = "linux") {
        let mut shell = Command::new("sh");
        shell.args(["-c", "ulimit -v 524288 && exec \"$0\" \"$@\"", env!("CARGO_BIN_EXE_marchtable")]);
        shell.args(arguments).current_dir(umpire.path("")).output().unwrap()
    } else {
        umpire.output(&arguments)
    };
    (output.status.code(), String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned())
}

#[track_caller]
fn assert_refused(file: &str, content: impl AsRef<[u8]>, wanted: &str) {
    let (status, said) = capped(file, content);
    assert_has(&said, wanted);
    assert_eq!(status, Some(1));
}

#[test]
fn yaml_past_a_limit_is_refused() {
    let tenfold = |level: usize| format!("a{}: &a{0} [{}]\n", level + 1, format!("*a{level}, ").repeat(10));
    assert_refused("a.yaml", format!("a0: &a0 x\n{}", (0..12).map(tenfold).collect::<String>()), "aliases");
    assert_refused("a.yaml", "[".repeat(100_000), "nested more than 32 deep");
    assert_refused("a.yaml", "- ".repeat(100_000), "nested more than 32 deep");
    assert_refused("a.yaml", format!("[{}]", "a: b,".repeat(990_000)), "which is the limit");
    assert_refused("a.yaml", format!("[{}]", "a,".repeat(1_990_000)), "which is the limit");
    assert_refused("a.yaml", vec![b' '; 17 * MEGABYTE], "larger than 16 MB");
    assert_refused("a.yaml", vec![b' '; 33 * MEGABYTE], "larger than 32 MB");
    assert_refused("a.yaml", format!("grid: |\n{}", "  ...\n".repeat(1001)), "more than 1,000 squares along one side");
    assert_refused("a.yaml", format!("corps: [{}]", "x,".repeat(10_001)), "more than 10,000 corps");
    assert_refused("a.yaml", changed(SMALL, "Small", &"x".repeat(501)), "more than 500 letters");
}

#[test]
fn a_flood_of_faults_is_cut_short() {
    let (_, said) = capped("a.yaml", format!("corps: [{}]", "x,".repeat(5_000)));
    assert_has(&said, "there are more faults than these");
}

#[test]
fn a_sheet_past_a_limit_is_refused() {
    assert_refused("a.csv", ",".repeat(2 * MEGABYTE), "more than 1,100,000 cells");
    assert_refused("a.xlsx", archive(&[("xl/workbook.xml", &vec![b' '; 33 * MEGABYTE])]), "unpacks to more than 32 MB");
    assert_refused("a.xlsx", archive(&[("xl/styles.xml", &vec![b' '; 5 * MEGABYTE])]), "more than 4 MB of formats");
    let repeated = r#"<table:table-row table:number-rows-repeated="1000000"><table:table-cell table:number-columns-repeated="90" office:value-type="float" office:value="1"/></table:table-row>"#;
    assert_refused("a.ods", open_document(repeated), "more than 1,100,000 cells");
}

#[test]
fn a_tiled_map_past_a_limit_is_refused() {
    let map = |layers: &str| tiled::map("name=\"land\" tilecount=\"4000000000\"/>", layers);
    assert_refused("a.tmx", map(&tiled::zlib(&vec![0; 8 * MEGABYTE])), "does not hold one tile for each square");
    assert_refused("a.tmx", map(&"<group>".repeat(100_000)), "levels of nesting");
    let vast = map(&tiled::layer("encoding=\"csv\"", "1")).replace("=\"3\"", "=\"4000000000\"");
    assert_refused("a.tmx", vast, "tiles in all the layers");
}

#[test]
fn a_small_file_of_a_vast_picture_is_refused() {
    let umpire = at_battle(SMALL);
    umpire.write("vast.png", picture(9_000, 8_000));
    umpire.write("r.yaml", "winner: draw\nphotos: vast.png");
    assert_has(&umpire.refused(&["battle", "result", BATTLE, "r.yaml"]), "the limit is 64 megapixels");
}

#[test]
fn ten_times_a_large_campaign_loads() {
    const SIDE: usize = 320;
    let square =
        |place: usize, first_row: usize| format!("{}{}", char::from(b'A' + (place % 20) as u8), first_row + place / 20);
    let army = |side: &str, first_row| {
        let corps: String = (0..2_000)
            .map(|place| format!("{{name: {place} Corps, brigades: [{{name: Foot, arm: infantry, men: 100}}]}},"))
            .collect();
        let deploy: String = (0..2_000).map(|place| format!("{place} Corps: {side} Town {place},")).collect();
        let towns: String =
            (0..2_000).map(|place| format!("{side} Town {place}: {},", square(place, first_row))).collect();
        (format!("{{side: {side}, order_of_battle: {{name: {side}, corps: [{corps}]}}, deploy: {{{deploy}}}}}"), towns)
    };
    let ((red, north), (blue, south)) = (army("Red", 1), army("Blue", 200));
    let grid = vec![".".repeat(SIDE); SIDE].join(",");
    let theatre = format!("{{name: T, map: {{grid: [{grid}], towns: {{{north}{south}}}}}, armies: [{red}, {blue}]}}");
    let (status, said) = capped("a.yaml", format!("start: 1813-08-01\ntheatres: [{theatre}]"));
    assert_has(&said, "4,000 corps");
    assert_eq!(status, Some(0));
}
