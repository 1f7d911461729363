//! The page about the dice, and `dice.json`, from which `verify` checks them.

use super::site::Site;
use crate::{fault::Fault, view::public::DiceRecord};

pub const RECORD: &str = "dice.json";

pub fn write(site: &Site, record: &DiceRecord) {
    let json = serde_json::to_string_pretty(record).map(|json| json + "\n");
    site.write(RECORD, json.map_err(|error| Fault::new(format!("{RECORD} cannot be made: {error}"), "")));
    site.write("dice.html", site.render("dice.html", record));
}
