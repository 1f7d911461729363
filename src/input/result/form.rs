//! The blank form for a battle's result. As it stands it is refused, for want of a winner.

use crate::{
    engine::{Encounter, Entry, Muster, Theatre},
    forces::{Brigade, Corps},
    input::{
        sheet::{Cell, Page},
        yaml::scalar,
    },
    rules::Secret,
    tactical::{self, TableSetup},
    words,
};

/// The brigades of one corps that took the field, with what each had.
fn mustered<'a>(corps: &'a Corps, muster: &'a [Muster]) -> impl Iterator<Item = (&'a Brigade, &'a Muster)> {
    corps.brigades.iter().zip(muster).filter(|(_, muster)| muster.men > 0)
}

pub fn yaml(theatre: &Theatre, battle: &Encounter) -> String {
    around(theatre, battle, &brigade_losses(theatre, battle))
}

/// In the units of the battle's table game, if it has its own. Those may be drawn by the dice.
pub fn yaml_for_its_game(theatre: &Theatre, battle: &Encounter, secret: &Secret) -> String {
    let (setup, mut dice) = (TableSetup::of(theatre, battle), tactical::play::battle_dice(secret, theatre, battle));
    let own = tactical::game(&setup.game).ok().and_then(|game| game.form(&setup, &mut dice));
    own.map_or_else(|| yaml(theatre, battle), |units| around(theatre, battle, units.trim_end()))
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
        lines.extend(mustered(corps, &entry.muster).map(|(brigade, muster)| {
            format!("  - {{{who}, brigade: {}, casualties: 0, state: {}}}", scalar(&brigade.name), muster.state.name())
        }));
    }
    lines.join("\n")
}

fn who(theatre: &Theatre, entry: &Entry) -> String {
    let corps = &theatre[entry.corps];
    format!("army: {}, corps: {}", scalar(&theatre[corps.army].name), scalar(&corps.name))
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
