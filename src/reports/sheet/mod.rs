//! The table sheet: what is printed and carried to the table.

pub mod boards;
mod contents;
mod diagram;
mod figures;
mod force;
mod form;
mod game;
mod labels;
mod print;
mod scenery;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

use rayon::prelude::*;
use serde::Serialize;

use self::{contents::Sheet, diagram::Diagram, game::GamePapers};
pub use self::{form::Form, scenery::called};
use super::{
    map::{CloseUp, Picture},
    paper,
    templates::Templates,
};
use crate::{
    campaign::Campaign,
    draw::pdf,
    engine::{Encounter, Theatre},
    fault::Fault,
    forces::Side,
    names,
    tactical::{self, TableSetup, paper::Paper},
};

pub const REFERENCE: &str = "quick-reference.pdf";
pub const LABELS: &str = "labels.pdf";

/// The files of one battle.
pub struct Written {
    pub html: PathBuf,
    /// The umpire's, with both sides in it.
    pub pdf: PathBuf,
    /// For each side, with nothing of the other.
    pub sides: [PathBuf; 2],
    /// The table game's rules, on one sheet.
    pub reference: PathBuf,
    /// For the bases of both sides.
    pub labels: PathBuf,
    pub form: Form,
}

#[derive(Serialize)]
struct Page<'a> {
    #[serde(flatten)]
    sheet: &'a Sheet<'a>,
    /// The squares that have one of the umpire's boards, or want one.
    laid: Vec<&'a boards::Board>,
    /// SVG.
    diagram: String,
    /// SVG of the table's squares in the umpire's own picture, if he has one.
    enlargement: Option<String>,
    /// In the table game's own units.
    rosters: Vec<&'a Paper>,
}

/// `reports/battles/elbe-1-D5/`.
pub fn folder(campaign: &Path, id: &str) -> PathBuf {
    paper::root(campaign).join("battles").join(id)
}

/// The table as the sheet draws it, in SVG. It names each corps, and gives no strength.
pub fn table_diagram(theatre: &Theatre, battle: &Encounter) -> String {
    Diagram::of(&Sheet::of(theatre, battle, &TableSetup::of(theatre, battle), None)).svg()
}

/// The page, the umpire's PDF, each side's, the reference and the labels. The form may hold the umpire's own words.
pub(super) fn papers(folder: &Path, theatre: &Theatre) -> [PathBuf; 6] {
    let slugs = names::distinct_slugs(theatre.sides.iter().map(String::as_str));
    let [first, second] = Side::BOTH.map(|side| format!("sheet-{}.pdf", slugs[side.index()]));
    ["sheet.html", "sheet.pdf", &first, &second, REFERENCE, LABELS].map(|name| folder.join(name))
}

/// Whether all of a battle's files are in its folder.
pub fn is_whole(folder: &Path, theatre: &Theatre) -> bool {
    papers(folder, theatre).iter().chain([&folder.join(form::FORM)]).all(|file| file.is_file())
}

/// Writes the papers of one of the theatre's battles of the day. They are the same before and after its result.
pub fn write(
    campaign: &Campaign,
    templates: &Templates,
    theatre: &Theatre,
    battle: &Encounter,
) -> Result<Written, Fault> {
    // By night the theatre's rules are tomorrow's.
    let that_day =
        theatre.today.outgoing_rules.as_deref().map(|rules| Theatre { rules: rules.clone(), ..theatre.clone() });
    let theatre = that_day.as_ref().unwrap_or(theatre);
    let (folder, secret) = (folder(&campaign.folder, &theatre.battle_id(battle)), campaign.secret().ok());
    let [html, pdf, sides @ .., reference, labels] = papers(&folder, theatre);
    let form = form::write(&campaign.folder, &folder, theatre, battle, secret.as_ref())?;
    let theatre = &*theatre.as_led_into(battle);
    let setup = TableSetup::of(theatre, battle);
    let game = GamePapers::of(theatre, battle, &setup, secret.as_ref());
    let sheet = Sheet::of(theatre, battle, &setup, secret.as_ref());
    let rosters = |reader| game.rosters(reader).collect::<Vec<_>>();
    let bare = Picture::new(
        sheet.title.clone(),
        sheet.date.clone(),
        theatre.map_as_it_is().into_owned(),
        theatre.sides.clone(),
    );
    let enlarged = CloseUp::enlarged(&bare.in_campaign(&campaign.folder), battle.table);
    let of_side = |side| print::pages(&sheet.for_side(side), &rosters(Some(side)), enlarged.as_ref());
    let printed: [(_, &(dyn Fn() -> Vec<String> + Sync)); 4] = [
        (&pdf, &|| print::pages(&sheet, &rosters(None), enlarged.as_ref())),
        (&sides[0], &|| of_side(Side::First)),
        (&sides[1], &|| of_side(Side::Second)),
        (&labels, &|| print::labels(&sheet)),
    ];
    printed
        .into_par_iter()
        .try_for_each(|(file, pages)| paper::write(&campaign.folder, file, pdf::from_pages(&sheet.title, &pages())?))?;
    if let Some(rules) = &game.reference {
        paper::write(&campaign.folder, &reference, pdf::from_pages(&rules.title, &tactical::print::pages(rules))?)?;
    }
    let (diagram, enlargement) = (Diagram::of(&sheet).svg(), enlarged.map(|close_up| close_up.svg));
    let page = Page { sheet: &sheet, laid: sheet.laid().collect(), diagram, enlargement, rosters: rosters(None) };
    paper::write(&campaign.folder, &html, templates.render("sheet.html", &page)?)?;
    Ok(Written { html, pdf, sides, reference, labels, form })
}

/// For a battle that is no more. A form that the umpire has written in is left, and so is any file of his own.
pub fn clear(campaign: &Path, folder: &Path) -> Result<(), Fault> {
    let is_begun = form::is_begun(folder)?;
    paper::remove_all(campaign, paper::files_in(folder).filter(|path| !(is_begun && path.ends_with(form::ISSUED))))?;
    // This fails, as it should, if anything is left.
    let _ = std::fs::remove_dir(folder);
    Ok(())
}
