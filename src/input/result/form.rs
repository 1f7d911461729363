//! The blank form for a battle's result. As it stands it is refused, for want of a winner.

use crate::{
    engine::{Encounter, Muster, Theatre},
    forces::{Brigade, Corps},
    input::yaml::scalar,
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
    let example = |entry: Option<&crate::engine::Entry>| {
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
