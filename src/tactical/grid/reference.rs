//! The quick reference, from the figures in force.

use super::rules::{ANY_RANGE, RallyTest, Rules, Special, Type, Weapon};
use crate::{tactical::paper::Paper, words};

pub fn paper(rules: &Rules) -> Paper {
    let mut paper = Paper::new("Pike and shot on squares");
    units(&mut paper, rules);
    let sections = [
        ("The turn", turn(rules)),
        ("Shooting", shooting(rules)),
        ("Melee", melee(rules)),
        ("Morale", morale(rules)),
        ("Special rules", specials(rules)),
        ("Victory", victory(rules)),
    ];
    for (heading, paragraphs) in sections {
        paper.heading(heading);
        paragraphs.into_iter().for_each(|text| paper.paragraph(text));
    }
    paper
}

fn units(paper: &mut Paper, rules: &Rules) {
    paper.heading("Units");
    let row = |of: Type| {
        let (profile, plus) = (rules.of(of), |number| format!("{number}+"));
        let attack = if of.may_attack() { plus(profile.attack) } else { "–".into() };
        let moves = format!("{}/{}", profile.moves, profile.half_move);
        [of.title(), attack, plus(profile.defend), moves, plus(profile.morale), profile.stamina.to_string()]
    };
    paper.table(["Unit", "Att.", "Def.", "Move/½", "Mor.", "Stam."], Type::fighting().map(row));
    let armed = |of: Type| {
        let shoots = match rules.of(of).weapon {
            Weapon::Hand { range, needs, short, .. } if short < range => {
                format!("{range} sq, {needs}+; −{} beyond {short}", rules.long_range_penalty)
            }
            Weapon::Hand { range, needs, .. } => format!("{range} sq, {needs}+"),
            Weapon::None | Weapon::Gun(_) => "–".into(),
        };
        (shoots, words::join(of.specials().iter().map(|special| special.name()), ", "))
    };
    let troops: Vec<_> = Type::fighting().filter(|of| !of.is_gun()).collect();
    let rows = troops.chunk_by(|&one, &other| armed(one) == armed(other)).map(|alike| {
        let (shoots, specials) = armed(alike[0]);
        [words::join(alike.iter().map(|of| of.title()), ", "), shoots, specials]
    });
    paper.table(["Unit", "Shoots", "Special"], rows);
    let bands = Type::GUNS.into_iter().flat_map(|of| {
        let bands = if let Weapon::Gun(bands) = rules.of(of).weapon { bands.into() } else { Vec::new() };
        bands.into_iter().map(move |band| {
            let range = if band.range == ANY_RANGE { "beyond".into() } else { format!("to {} sq", band.range) };
            [of.title(), range, band.dice[0].to_string(), band.dice[1].to_string(), format!("{}+", band.needs)]
        })
    });
    paper.table(["Gun", "Range", "Dice", "At half", "Hits"], bands);
}

fn turn(rules: &Rules) -> Vec<String> {
    let ([full, half], [foot, horse, gun]) = (rules.dice, rules.figures);
    vec![
        format!(
            "Roll {} for who goes first. Each unit in turn moves, shoots or attacks; one in disorder only rallies. \
             No diagonal moves or attacks. A move {} through friends. Baggage moves {}.",
            if rules.rolls_every_turn { "every turn" } else { "once" },
            if rules.through_friends { "may pass" } else { "does not pass" },
            rules.of(Type::Baggage).moves,
        ),
        format!(
            "A unit rolls {full} dice, or {half} at half strength or less. Every full stamina of hits removes a figure. \
             Foot has {foot} figures, horse {horse} and a gun {gun}."
        ),
    ]
}

fn shooting(rules: &Rules) -> Vec<String> {
    vec![
        format!(
            "A diagonal is {} of range. Sight runs centre to centre, and is blocked by a unit, building or wood in a \
             square that it crosses, but not at a corner.",
            if rules.diagonal_is_one { "one square" } else { "two squares" }
        ),
        format!(
            "A gun may share a square with one friend, who takes {} dice in 12; two guns take half each. A heavy gun \
             moves {} once, before the game.",
            rules.dice_on_escort, rules.emplacing_move
        ),
    ]
}

fn melee(rules: &Rules) -> Vec<String> {
    let ([full, half], tied) = (rules.prisoner_on, if rules.tie_beats_attacker { "attacker" } else { "defender" });
    let prisoners = format!("Each figure lost in melee is a prisoner on {full}+, or on {half}+ at half strength.");
    let melee = format!(
        "Pass morale, then move up to a full move to touch the enemy. Both roll. The side that lost more retreats; on a \
         tie, the {tied}. Beating a unit in a building or wood, or behind an obstacle, takes its square."
    );
    [melee].into_iter().chain(rules.takes_prisoners.then_some(prisoners)).collect()
}

fn morale(rules: &Rules) -> Vec<String> {
    let rally = match rules.rally {
        RallyTest::Morale => "To rally, pass morale; a failure retreats again.",
        RallyTest::Unmodified => "To rally, pass morale with no figures taken off; a failure retreats again.",
        RallyTest::None => "A rally needs no test.",
    };
    vec![
        format!(
            "After losses roll 2d6, less figures lost. Under its number the unit retreats in disorder; at {} or less it \
             routs. {rally}",
            rules.routs_at
        ),
        format!(
            "A retreat is half a move toward its own edge, on through friends to the first empty square. They test or \
             are disordered, and so does it if it lost a melee. At the edge it {}.",
            if rules.retreats_off_table { "routs" } else { "stops" }
        ),
    ]
}

fn specials(rules: &Rules) -> Vec<String> {
    let (pikes, [attack, defend]) = (rules.pikes, rules.pikes.without_block);
    let free = Type::fighting().filter_map(|of| match rules.of(of).weapon {
        Weapon::Hand { skirmish_free: free @ 1.., .. } => {
            Some(format!(" For {}, −{} only beyond {free} sq.", of.title(), rules.skirmish_penalty))
        }
        _ => None,
    });
    let rough = ["broken ground", "marsh", "fords"].into_iter().chain(rules.hills_are_rough.then_some("hills"));
    let rough = rough.chain(["woods", "buildings"].into_iter().filter(|_| rules.cover_is_rough));
    let rule = |special: Special, text: String| format!("{}: {text}", words::capital(special.name()));
    vec![
        rule(
            Special::Skirmish,
            format!(
                "half a move and a shot at −{}, in either order.{}{}",
                rules.skirmish_penalty,
                if rules.all_skirmish { " All who shoot and move may." } else { "" },
                free.collect::<String>(),
            ),
        ),
        rule(Special::Caracole, "half a move, a shot, and a free attack if the target fails morale.".into()),
        rule(Special::CounterCharge, "pass morale, and not in disorder. Both meet halfway, and both attack.".into()),
        rule(
            Special::Pursuit,
            "after routing an enemy in a charge or counter-charge, straight on to the far edge, attacking the \
             first enemy met, once only."
                .into(),
        ),
        rule(
            Special::Slippery,
            format!(
                "when charged, {} sq back unless it counter-charges; the charger follows up to its full move. It pursues, and \
             may shoot at −{} in place of the second attack.",
                rules.slips, rules.pursuit_shot_penalty
            ),
        ),
        rule(
            Special::Pikes,
            format!(
                "a tie drives off an enemy without pikes; against pikes they defend {} worse. Lost under {} figures, in \
             disorder, or in the rough ({}). A pike block then attacks on {attack}+ and defends on {defend}+. Against \
             double-pay men a block defends on {}+.",
                pikes.worse_against_pikes,
                pikes.least_figures,
                words::join(rough, ", "),
                pikes.against_double_pay
            ),
        ),
        rule(
            Special::ClosingFire,
            format!(
                "pass morale, and fire the short-range dice. An attacker who has losses and fails morale falls back to {} sq \
             from the gun. Otherwise he takes it, after beating any unit in its square.",
                rules.repulsed_to
            ),
        ),
    ]
}

fn victory(rules: &Rules) -> Vec<String> {
    let scoring = rules.victory;
    let points =
        format!("{} for each gun taken and {} for destroying more units", scoring.for_a_gun, scoring.for_more_units);
    let gives_up = format!("an army gives up at {}% of its units lost", scoring.gives_up_at);
    vec![if scoring.by_points {
        format!("Unless the scenario says otherwise, points decide: {points}.")
    } else {
        format!("Unless the scenario says otherwise, {gives_up}. On points, score {points}.")
    }]
}
