//! The quick reference, written from the figures in force.

use super::rules::{Ground, Leftover, Rules};
use crate::{tactical::paper::Paper, words};

pub fn paper(rules: &Rules) -> Paper {
    let mut paper = Paper::new("Chits: quick reference");
    for section in [forces, turn, fire, melee, morale] {
        section(&mut paper, rules);
    }
    paper
}

fn forces(paper: &mut Paper, rules: &Rules) {
    let Rules { forces, deployment, morale, .. } = rules;
    let [foot, horse] = forces.bags.map(|[from, to]| format!("{from}–{to}"));
    paper.heading("Forces");
    paper.paragraph(format!(
        "A unit is one stand, {}\" by {}\". Its secret CV is {} + a counter: {foot} for infantry, {horse} for cavalry. \
         A battery has {} of {} hits each, and CV {} in melee, which falls in step with its hits. It tests \
         morale on the hits that it has left.",
        forces.width,
        forces.depth,
        forces.base,
        words::count(forces.guns, "gun", "guns"),
        forces.hits_to_a_gun,
        rules.melee.battery
    ));
    paper.paragraph(format!(
        "The defender picks his ground. The attacker sets up to his front, {}\" or more away, and not past his flanks. \
         Up to {}% of an army may wait in reserve, {}\" or more behind the line. An army gives up with {}% of its \
         stands routed or destroyed.",
        deployment.apart, deployment.reserve, deployment.reserve_behind, rules.gives_up_at
    ));
    paper.heading("The plan");
    paper.paragraph(format!(
        "A unit keeps to its written plan until it is charged, a flank neighbour (within {}\") is pushed back, or it \
         sees enemy behind a flank (within {}\"). Off its plan it may not advance. It resumes on passing morale, once \
         it or a neighbour in sight has beaten off an enemy.",
        morale.neighbour_within, morale.flank_within
    ));
}

fn turn(paper: &mut Paper, Rules { movement, melee, .. }: &Rules) {
    let (early, late) = if melee.after_musketry { ("", ", melees") } else { (" and melees", "") };
    paper.heading("A turn");
    paper.paragraph(format!(
        "Write each unit's action: move, fire, charge, change formation or rally. Then, both sides at once: formation \
         changes and rallies, artillery, charges{early}, movement, musketry{late}."
    ));
    let moves = [
        ("Infantry and guns in line", movement.line),
        ("Infantry and guns in column", movement.column),
        ("Square", movement.square),
        ("Cavalry", movement.cavalry),
    ];
    let moves = moves.map(|(who, far)| [who.to_owned(), format!("{far}\"")]);
    let grounds = Ground::ALL.chunk_by(|&one, &other| movement.times[one as usize] == movement.times[other as usize]);
    let grounds = grounds.map(|alike| {
        let names = words::join(alike.iter().map(|ground| ground.name()), ", ");
        [format!("Each of {names}"), format!("× {}", movement.times[alike[0] as usize])]
    });
    paper.table(["Movement", "Goes"], moves.into_iter().chain(grounds));
    paper.paragraph(
        "A penalty counts if any of the stand is in that ground, a bonus only if all is. Passing through a friend \
         takes a whole turn. A line advances straight ahead, and may then turn.",
    );
}

fn fire(paper: &mut Paper, Rules { fire, .. }: &Rules) {
    let leftover = match fire.leftover {
        Leftover::Rolled => format!("are one more die if a d{} rolls that many or fewer", fire.pips_to_a_die),
        Leftover::Dropped => "are dropped".into(),
        Leftover::Rounded => "are one more die if they make half of one".into(),
    };
    paper.heading("Musketry");
    paper.paragraph(format!(
        "Infantry only, straight ahead. One die for every {} CV; pips left over {leftover}. A hit takes one CV.",
        fire.pips_to_a_die
    ));
    paper.table(["Range", "Hits on"], fire.muskets.map(|(to, most)| [format!("to {to}\""), format!("{most} or less")]));
    paper.heading("Guns");
    let bands = fire.guns.map(|(to, dice, least)| [format!("to {to}\""), dice.to_string(), format!("{least} or more")]);
    paper.table(["Range", "Dice for each gun", "Hits on"], bands);
    paper.paragraph(format!(
        "Guns fire at the nearest target in a 180° arc. Any hit counts ×{} on a square, or along the length of a line \
         or column. Units block sight and may combine fire. Only guns on a hill fire over friends, who must be nearer \
         to the guns than to the target.",
        fire.dense
    ));
}

fn morale(paper: &mut Paper, Rules { morale, .. }: &Rules) {
    paper.heading("Morale");
    paper.paragraph("Pass on a d6 at or under CV. A failure adds a marker.");
    let tests = [
        "To charge, when charged, and after a melee".into(),
        format!("With enemy in sight, within {}\" of a flank or rear", morale.flank_within),
        "On the first loss to guns".into(),
        "For each hit in flank or rear, or on a square or column".into(),
        format!("Within {}\" of a friend routing or retreating", morale.friend_within),
        "When a friend is forced through: both test".into(),
    ];
    paper.table(["Test"], tests.map(|test| [test]));
    let effects = [
        format!("Stands. Fires only in defence: at a charger, or within {}\"", morale.defence_within),
        format!("Falls back a full move facing the enemy; loses {} CV a turn", morale.drain[0]),
        format!("Routs at charge speed for its own edge; loses {} CV a turn", morale.drain[1]),
    ];
    paper.table(["Markers", "Effect"], (1..).zip(effects).map(|(markers, effect)| [format!("{markers}"), effect]));
    paper.paragraph(format!(
        "A rally removes one marker{}.{} Deployed guns that must retreat are destroyed.",
        if morale.rally_needs_a_test { ", on a passed test; a failure adds none" } else { "" },
        if morale.routers_rally { "" } else { " Routers may not rally." }
    ));
}

fn melee(paper: &mut Paper, Rules { melee, .. }: &Rules) {
    paper.heading("Melee");
    paper.paragraph(
        "Charge in line only; never with guns, nor with cavalry at a square. A charge must start on a flank or rear to \
         count as there. Each side rolls a d6, both again on equal totals, and adds:",
    );
    let factors = [("each CV in contact", 1)].into_iter().chain(melee.factors());
    paper.table(["For each stand", "Add"], factors.map(|(text, value)| [words::capital(text), format!("+{value}")]));
    paper.paragraph(format!(
        "X is the higher total ÷ the lower, rounded down. The loser loses X CV, and takes a marker for every {} lost. \
         The winner loses X − {}. Both test morale; if both stay, it goes on next turn.",
        melee.lost_to_a_marker, melee.winner_spared
    ));
    paper.paragraph(
        "Routers caught in melee are removed, as are attackers who then fail morale and chase them. Winning cavalry \
         that fails morale must pursue.",
    );
}
