//! How much of anything is read. `docs/limits.md` lists these for the umpire.

use crate::fault::Fault;

pub const MEGABYTE: usize = 1 << 20;

/// Any one file: a mailbox, a workbook, a photograph.
pub const FILE_BYTES: usize = 32 * MEGABYTE;
/// A YAML, CSV or Tiled file, and likewise a scenario with all the files that it names.
pub const TEXT_BYTES: usize = 16 * MEGABYTE;
/// Faults listed for one file.
pub const FAULTS: usize = 200;

/// Lists and mappings inside one another.
pub const YAML_DEPTH: usize = 32;
/// Keys and values, with every alias counted as all that it stands for.
pub const YAML_VALUES: usize = 1_000_000;

/// What a workbook unpacks to.
pub const UNPACKED_BYTES: usize = 32 * MEGABYTE;
/// Its cell formats, which take thirty times their size once they are read.
pub const STYLES_BYTES: usize = 4 * MEGABYTE;
pub const ARCHIVE_PARTS: usize = 2_000;
pub const WORKSHEETS: usize = 100;
/// Cells of a sheet, with the empty ones that lie before the last of their row.
pub const SHEET_CELLS: usize = 1_100_000;

/// Columns, and likewise rows.
pub const MAP_SIDE: usize = 1_000;
/// In all the theatres of a campaign.
pub const SQUARES: usize = 2_000_000;
/// Steps of road on a map, as written.
pub const ROAD_STEPS: usize = 4_000_000;
pub const RIVERS: usize = 1_000;
/// Sides along which the rivers of a map run, as written.
pub const RIVER_SIDES: usize = 200_000;
pub const TOWNS: usize = 20_000;
pub const TERRAINS: usize = 100;
/// In all the layers of a Tiled map.
pub const TILES: usize = 8_000_000;
pub const KINDS_OF_TILE: usize = 10_000;
pub const TILESETS: usize = 100;
pub const TEMPLATE_BYTES: usize = 16_000;

/// In the umpire's list, with their copies.
pub const BOARDS: usize = 1_000;

pub const THEATRES: usize = 100;
/// In a campaign.
pub const ARMIES: usize = 1_000;
/// In a campaign.
pub const CORPS: usize = 10_000;
/// In a corps.
pub const BRIGADES: usize = 200;
/// In a brigade.
pub const MEN: u32 = 1_000_000;
/// In a brigade.
pub const GUNS: u32 = 10_000;
/// Days already played when a campaign is taken over.
pub const DAYS: u32 = 100_000;
pub const NAME_LETTERS: usize = 500;

/// In a game file.
pub const KINDS_OF_UNIT: usize = 60;
/// Of one unit.
pub const HITS: u32 = 1_000;
pub const GAME_STATES: usize = 12;
pub const GAME_FIGURES: usize = 18;
/// In a game's own name, and in that of a unit, a state, a figure, a procedure or a modifier.
pub const GAME_WORD_LETTERS: usize = 60;
pub const PROCEDURES: usize = 50;
/// Of one procedure, and likewise the choices of one modifier.
pub const MODIFIERS: usize = 40;
/// The results of one procedure, and likewise the values of one figure.
pub const TABLE_ROWS: usize = 100;
pub const DICE_IN_A_TOTAL: u32 = 10;
pub const DICE_FOR_HITS: u32 = 40;

/// Of a campaign's own word for a corps or a brigade.
pub const WORD_LETTERS: usize = 24;
/// Or kilometres.
pub const MILES_TO_A_SQUARE: u64 = 1_000;

pub const STORY_LETTERS: usize = 100_000;
/// Of a battle, or of a day.
pub const INSTALMENTS: usize = 300;
/// Of a battle, in its instalments and its result; or of a day.
pub const PHOTOS: usize = 300;
/// The maps of a battle that the program fights.
pub const MOVE_MAPS: usize = 50;
/// All the photographs that come with one result, and likewise the pictures under a scenario's maps.
pub const PHOTOS_BYTES: usize = 128 * MEGABYTE;
/// Of 2²⁰ pixels each, since a phone's "64 MP" is a little over 64 million.
pub const PHOTO_MEGAPIXELS: u64 = 64;

/// What a player sends from his pages, as the browser encodes it.
pub const SEAT_FORM_BYTES: usize = 128 * 1024;
/// His letters in the tray, past which he can leave no more there.
pub const SEAT_TRAY: usize = 3;
/// Each rate is so many at once, and then so many in a minute.
pub const SEAT_REQUESTS: (u32, u32) = (300, 600);
pub const SEAT_LETTERS: (u32, u32) = (30, 3);
/// From one address, for the diary and all else that needs no key. A whole club may share one.
pub const CALLER_REQUESTS: (u32, u32) = (1_000, 1_200);

/// `32 MB`.
pub fn megabytes(bytes: usize) -> String {
    format!("{} MB", bytes / MEGABYTE)
}

/// The cause for too many bytes. `what` ends in "than": `the file is larger than 32 MB`.
pub fn past(what: &str, bytes: usize) -> String {
    format!("{what} {}, which is the limit", megabytes(bytes))
}

/// The cause for too many of something: `there are more than 10,000 corps`.
pub fn more_than(limit: usize, things: &str) -> String {
    format!("there are more than {} {things}, which is the limit", crate::words::thousands(limit as u64))
}

/// Refuses a text that is longer. `letters` is "letters in the note".
pub fn check_length(text: &str, limit: usize, letters: &str) -> Result<(), Fault> {
    text.chars().nth(limit).map_or(Ok(()), |_| Err(Fault::new(more_than(limit, letters), "Shorten it.")))
}
