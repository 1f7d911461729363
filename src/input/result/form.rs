//! The blank form for a battle's result. As it stands it is refused, for want of a winner.

use crate::{
    engine::{Encounter, Entry, Muster, Theatre},
    files::{
        sheet::{Cell, Page},
        yaml::scalar,
    },
    forces::{Brigade, Corps},
    rules::Secret,
    tactical::{FormUnit, TableSetup, UnitForm, play},
    words,
};

/// The brigades of one corps that took the field, with what each had.
fn mustered<'a>(corps: &'a Corps, entry: &'a Entry) -> impl Iterator<Item = (&'a Brigade, &'a Muster)> {
    entry.fielded().map(|(id, muster)| (&corps[id], muster))
}

pub fn yaml(theatre: &Theatre, battle: &Encounter, secret: Option<&Secret>) -> String {
    let setup = TableSetup::of(theatre, battle);
    let own = secret.and_then(|secret| play::unit_form(&setup, secret, theatre, battle));
    around(theatre, battle, &own.map_or_else(|| brigade_losses(theatre, battle), |form| unit_losses(&form)))
}

fn around(theatre: &Theatre, battle: &Encounter, losses: &str) -> String {
    let id = theatre.battle_id(battle);
    let [first, second] = &theatre.sides;
    let [beaten, staying] = [battle.corps.last(), battle.corps.first()]
        .map(|entry| entry.map(|entry| who(theatre, entry)).unwrap_or_default());
    format!(
        "\
# Fill this in, then: marchtable battle result {id} result.yaml
battle: {id}
winner:    # {first}, {second} or draw

{losses}

# The rest is optional. Where a beaten corps goes, if not where the rules would send it:
retreats:
#  - {{{beaten}, to: SQUARE}}
# The table square in which a corps that stays ends the day:
positions:
#  - {{{staying}, to: SQUARE}}
# For the diary: JPEG or PNG files beside this one, and a story in Markdown, indented under the bar.
photos: []
story: |
"
    )
}

fn brigade_losses(theatre: &Theatre, battle: &Encounter) -> String {
    let mut lines = vec![
        "# casualties are the new ones, in points. You may instead give markers, the total on the stand,".into(),
        "# or men, an exact loss. A state is formed, shaken or routed.".into(),
        "losses:".into(),
    ];
    for entry in &battle.corps {
        let (corps, who) = (&theatre[entry.corps], who(theatre, entry));
        lines.push(format!("  # {}, {} men", corps.name, words::thousands(entry.men())));
        lines.extend(mustered(corps, entry).map(|(brigade, muster)| {
            format!("  - {{{who}, brigade: {}, casualties: 0, state: {}}}", scalar(&brigade.name), muster.state.name())
        }));
    }
    lines.join("\n")
}

fn unit_losses(form: &UnitForm<'_>) -> String {
    let states = words::choices(form.state_names());
    let mut lines = vec![format!("# lost counts {}. A state is {states}.", form.counted_in)];
    lines.extend(form.note.lines().map(|line| format!("# {line}")).chain(["units:".into()]));
    for units in form.units.chunk_by(|one, next| one.part.corps.id == next.part.corps.id) {
        lines.push(format!("  # {}, {}", units[0].part.corps.name, units[0].part.corps.army));
        lines.extend(units.iter().map(|unit| {
            let (name, brigade) = (scalar(&unit.name), &unit.part.brigade.name);
            format!("  - {{unit: {name}, lost: 0, state: {}}}    # {brigade}: {}", form.began(unit), form.about(unit))
        }));
    }
    lines.join("\n")
}

fn who(theatre: &Theatre, entry: &Entry) -> String {
    let corps = &theatre[entry.corps];
    format!("army: {}, corps: {}", scalar(&theatre[corps.army].name), scalar(&corps.name))
}

/// The same form as a spreadsheet.
pub fn page(theatre: &Theatre, battle: &Encounter, secret: Option<&Secret>) -> Page {
    let mut rows = vec![vec![Cell::Heading("Battle"), Cell::Text(theatre.battle_id(battle))]];
    rows.extend(["Winner", "Story", "Photos"].map(|label| vec![Cell::Heading(label)]));
    let setup = TableSetup::of(theatre, battle);
    let own = secret.and_then(|secret| play::unit_form(&setup, secret, theatre, battle));
    rows.extend(own.map_or_else(|| brigade_rows(theatre, battle), |form| unit_rows(&form)));
    Page { title: "Result", rows }
}

fn unit_rows(form: &UnitForm<'_>) -> Vec<Vec<Cell>> {
    let headings = ["Army", "Corps", "Brigade", "Unit", "Kind", "Strength", "Lost", "State", "Retreats to", "Ends at"];
    let row = |unit: &FormUnit<'_>| {
        let (corps, strength) = (unit.part.corps, form.strength(unit).map_or(Cell::Empty, Cell::Number));
        let names = [&corps.army, &corps.name, &unit.part.brigade.name, &unit.name, &unit.kind];
        let names = names.into_iter().map(|name| Cell::Text(name.clone()));
        names.chain([strength, Cell::Number(0), form.began(unit).into()]).collect()
    };
    let above = [
        vec![Cell::Heading("Counted in"), form.counted_in.into()],
        vec![Cell::Heading("States"), Cell::Text(words::choices(form.state_names()))],
        // Past the table, so that it widens none of its columns.
        [vec![Cell::Empty; headings.len()], vec![form.note.into()]].concat(),
        headings.map(Cell::Heading).into(),
    ];
    above.into_iter().chain(form.units.iter().map(row)).collect()
}

fn brigade_rows(theatre: &Theatre, battle: &Encounter) -> Vec<Vec<Cell>> {
    const HEADINGS: [&str; 10] = [
        "Army",
        "Corps",
        "Brigade",
        "Strength",
        "Casualties",
        "Markers",
        "Men lost",
        "State",
        "Retreats to",
        "Ends at",
    ];
    let mut rows = vec![Vec::new(), HEADINGS.map(Cell::Heading).into()];
    for entry in &battle.corps {
        let corps = &theatre[entry.corps];
        rows.extend(mustered(corps, entry).map(|(brigade, muster)| {
            let names = [&theatre[corps.army].name, &corps.name, &brigade.name].map(|name| Cell::Text(name.clone()));
            let figures = [Cell::Number(muster.men), Cell::Number(0), Cell::Empty, Cell::Empty];
            names.into_iter().chain(figures).chain([muster.state.name().into()]).collect()
        }));
    }
    rows
}
