//! The blank form for a battle's result. As it stands it is refused, for want of a winner.

use crate::{
    engine::{Encounter, Entry, Muster, Theatre},
    forces::{Brigade, Corps},
    input::{
        sheet::{Cell, Page},
        yaml::scalar,
    },
    words,
};

/// The brigades of one corps that took the field, with what each had.
fn mustered<'a>(corps: &'a Corps, muster: &'a [Muster]) -> impl Iterator<Item = (&'a Brigade, &'a Muster)> {
    corps.brigades.iter().zip(muster).filter(|(_, muster)| muster.men > 0)
}

pub fn yaml(theatre: &Theatre, battle: &Encounter) -> String {
    let id = theatre.battle_id(battle);
    let [first, second] = &theatre.sides;
    let mut lines = vec![
        format!("# Fill this in, then: marchtable battle result {id} result.yaml"),
        format!("battle: {id}"),
        format!("winner:    # {first}, {second} or draw"),
        String::new(),
        "# casualties are the new ones, in points. You may instead give markers, the total on the stand,".into(),
        "# or men, an exact loss. A state is formed, shaken or routed.".into(),
        "losses:".into(),
    ];
    for entry in &battle.corps {
        let corps = &theatre[entry.corps];
        let (army, name) = (scalar(&theatre[corps.army].name), scalar(&corps.name));
        lines.push(format!("  # {}, {} men", corps.name, words::thousands(entry.men())));
        lines.extend(mustered(corps, &entry.muster).map(|(brigade, muster)| {
            let (brigade, state) = (scalar(&brigade.name), muster.state.name());
            format!("  - {{army: {army}, corps: {name}, brigade: {brigade}, casualties: 0, state: {state}}}")
        }));
    }
    let example = |entry: Option<&Entry>| {
        entry.map_or_else(String::new, |entry| {
            let corps = &theatre[entry.corps];
            format!("#  - {{army: {}, corps: {}, to: SQUARE}}", scalar(&theatre[corps.army].name), scalar(&corps.name))
        })
    };
    lines.extend([
        "\n# The rest is optional. Where a beaten corps goes, if not where the rules would send it:".into(),
        "retreats:".into(),
        example(battle.corps.last()),
        "# The table square in which a corps that stays ends the day:".into(),
        "positions:".into(),
        example(battle.corps.first()),
        "# For the diary: Markdown, indented under the bar, and JPEG or PNG files beside this one.".into(),
        "photos: []".into(),
        "story: |\n".into(),
    ]);
    lines.join("\n")
}

/// The same form as a spreadsheet.
pub fn page(theatre: &Theatre, battle: &Encounter) -> Page {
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
    let mut rows = vec![vec![Cell::Heading("Battle"), Cell::Text(theatre.battle_id(battle))]];
    rows.extend(["Winner", "Story", "Photos"].map(|label| vec![Cell::Heading(label)]));
    rows.extend([Vec::new(), HEADINGS.map(Cell::Heading).into()]);
    for entry in &battle.corps {
        let corps = &theatre[entry.corps];
        rows.extend(mustered(corps, &entry.muster).map(|(brigade, muster)| {
            let names = [&theatre[corps.army].name, &corps.name, &brigade.name].map(|name| Cell::Text(name.clone()));
            let figures = [Cell::Number(muster.men), Cell::Number(0), Cell::Empty, Cell::Empty];
            names.into_iter().chain(figures).chain([muster.state.name().into()]).collect()
        }));
    }
    Page { title: "Result", rows }
}
