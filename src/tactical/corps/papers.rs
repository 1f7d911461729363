//! The quick reference and each side's roster, written from the figures in force.

use super::rules::{Combat, Command, Factor, Fate, Formation, Graded, Rules, Shelter, State, Troop};
use crate::{
    forces::{Arm, Side},
    tactical::{
        TableSetup,
        paper::{Paper, with_sign},
    },
    words,
};

fn factors(factors: &[Factor]) -> String {
    words::join(factors.iter().map(|factor| format!("{:+} {}", factor.value, factor.text)), ", ").replace('-', "−")
}

fn graded(graded: Graded) -> String {
    format!("{} A/B/C {}", graded.text, signed(&graded.values))
}

fn signed(values: &[i32]) -> String {
    words::join(values.iter().copied().map(with_sign), "/")
}

fn slashed(values: &[impl std::fmt::Display]) -> String {
    words::join(values, "/")
}

pub fn quick_reference(rules: &Rules) -> Paper {
    let mut paper = Paper::new("The corps game: quick reference");
    for section in [command, movement, fire, combat, results, charges, morale] {
        section(&mut paper, rules);
    }
    paper
}

fn command(paper: &mut Paper, Rules { command, .. }: &Rules) {
    let [ride, single, double, swap] = command.costs;
    paper.heading("A move");
    paper.paragraph(format!(
        "Draw the chips. Poor: the next poor commander loses his turn, but his guns may fire. Gifted: one of that side \
         who has not moved may. Tactical: so may a {} commander on a blind. A turn: pips, orders, spot, guns, morale, \
         move, combats, morale.",
        command.tactical
    ));
    paper.paragraph(format!(
        "Pips, gifted/average/poor: an average die {}, or {} on a blind. He reaches {}\"; a {} one must touch.",
        signed(&command.bonus),
        signed(&command.blind_bonus),
        command.reach,
        command.must_touch
    ));
    let costs = [
        ("A general's move", ride.to_string()),
        ("Move and turn 45°; change formation or turn more; fire; rally; guns do one thing", single.to_string()),
        ("Half move back; half move and change formation; guns do two things", double.to_string()),
        (&format!("Swap with a fresh brigade {}\" behind; both disordered", command.swap_within), swap.to_string()),
        ("The chief, touching, gives orders or the rest of his pips", slashed(&command.new_orders)),
        (&format!("Own orders to Halt, within {}\" of all", command.halt_reach), slashed(&command.halt)),
    ];
    paper.table(["Action", "Pips"], costs.map(|(action, pips)| [action.into(), pips]));
    let near = command.engage_within;
    let gives_ground = if command.hold_gives_ground { "May give ground; not" } else { "Not" };
    let orders = [
        (
            "Move",
            format!(
                "To the objective; stop {}\" from the enemy, {}\" in close ground",
                command.stop, command.close_stop
            ),
        ),
        ("Halt", "Nothing closer to the enemy".into()),
        ("Hold", format!("{gives_ground} past the objective; fights within {near}\"")),
        ("Engage", format!("At least one advances; charge, skirmish or fire within {near}\"")),
        ("Attack", "All advance, guns to short range; must charge; no musketry".into()),
        ("Withdraw", "All away from the enemy; starts no combat".into()),
    ];
    let allowed = orders.into_iter().filter(|(order, _)| command.may_withdraw || *order != "Withdraw");
    paper.table(["Order", "The corps"], allowed.map(|(order, does)| [order.into(), does]));
}

fn movement(paper: &mut Paper, Rules { movement, blinds, .. }: &Rules) {
    paper.heading("Movement and spotting");
    let moves = [
        ("Infantry: march/attack column/line/square", slashed(&movement.infantry)),
        ("Light cavalry: column/line", slashed(&movement.light_cavalry)),
        ("Other cavalry: column/line", slashed(&movement.other_cavalry)),
        ("Limbered guns: horse/foot", slashed(&movement.limbered)),
        ("Guns by hand: light/medium/heavy", slashed(&movement.by_hand)),
        ("General; blind in column/deployed", format!("{}; {}/{}", movement.general, blinds.column, blinds.deployed)),
    ];
    paper.table(["Who", "Inches"], moves.map(|(who, inches)| [who.into(), inches]));
    paper.paragraph(format!(
        "Difficult ground leaves {:.0}% of a move. Move again with no enemy within {}\"; a general, {}\".",
        100.0 * movement.difficult,
        movement.again,
        movement.general_again
    ));
    let targets = ["In line of sight", "Behind a blind or troops", "Woods, buildings, behind a hill"];
    let row = |(target, ranges): (&str, [f32; 3])| {
        let [sure, likely, hard] =
            ranges.map(|inches| if inches > 0.0 { format!("{inches}\"") } else { String::new() });
        [target.into(), sure, likely, hard]
    };
    let [likely, hard] = blinds.needs.map(|needed| format!("{needed}+"));
    paper.table(["Spot, on a d10", "Sure", &likely, &hard], targets.into_iter().zip(blinds.ranges).map(row));
}

fn fire(paper: &mut Paper, Rules { artillery, skirmish, .. }: &Rules) {
    paper.heading("Artillery and skirmishing");
    let row = |(band, ranges, needs): (&str, [f32; 3], [i32; 4])| {
        let [open, woods, buildings, guns] = Shelter::ALL.map(|shelter| needs[shelter as usize].to_string());
        [format!("{band} {}\"", slashed(&ranges)), open, woods, buildings, guns]
    };
    let bands = [("Short", artillery.short, artillery.needs[0]), ("Long", artillery.long, artillery.needs[1])];
    paper.table(["Light/medium/heavy", "Open", "Woods", "Buildings", "Guns"], bands.map(row));
    paper.paragraph(format!(
        "Guns, 2d6: {}, {} (within {}\" behind). One casualty, two at twice the number; test morale. Within 45°, with no \
         friend within {}\" of the line.",
        graded(artillery.class),
        factors(&[artillery.casualty, artillery.second_target]),
        artillery.behind_within,
        artillery.clear_by
    ));
    let s = skirmish;
    paper.paragraph(format!(
        "Skirmish at {}\", on Hold or Engage, a d6 each; {}+ causes a casualty and a test: {}, {}.",
        s.range,
        s.needs,
        graded(s.grade),
        factors(&[s.shaken, s.disordered, s.casualty, s.square, s.outnumbered, s.guns, s.cover])
    ));
}

fn combat(paper: &mut Paper, Rules { combat: c, .. }: &Rules) {
    paper.heading("Combat");
    paper.paragraph(format!(
        "The side with more factors (the {} on a tie) rolls 2d6 and adds the difference. Always: {}. All but a \
         firefight: {}.",
        if c.attacker_on_a_tie { "attacker" } else { "defender" },
        factors(&[c.disordered, c.shaken, c.casualty]),
        graded(c.class)
    ));
    let further = |combat| match combat {
        Combat::Edge => factors(&[c.garrison, c.outnumbered]),
        Combat::Inside => graded(c.skirmish),
        Combat::Firefight => {
            let rest = factors(&[c.better_skirmishers, c.line, c.outnumbered, c.firing_square]);
            format!("at {}\": {}, {rest}", c.firefight_range, graded(c.firepower))
        }
        Combat::Melee => factors(&[c.better_skirmishers, c.better_firepower, c.line, c.outnumbered]),
        Combat::Cavalry => format!("light/medium/heavy {}, {}", signed(&c.weight), factors(&[c.line, c.standing])),
        Combat::CavalryAgainstInfantry => {
            let foot = [(c.square, "square"), (c.column, "column of attack"), (c.volley, "firepower A in line")];
            let foot = factors(&foot.map(|(factor, text)| Factor { text, ..factor }));
            format!("in line, light/medium/heavy/lancers {}; infantry {foot}", signed(&c.shock))
        }
    };
    let row = |combat: Combat| {
        let orders = words::join(combat.orders().iter().map(|order| words::capital(order.name())), ", ");
        [format!("{} ({orders})", words::capital(combat.name())), further(combat)]
    };
    paper.table(["Combat", "Further factors"], Combat::ALL.map(row));
}

fn results(paper: &mut Paper, Rules { results, .. }: &Rules) {
    let ends = results.rows_to;
    let totals = [ends[0], ends[1], ends[2], ends[3], ends[3] + 1];
    let label = |row: usize| match row {
        0 => format!("to {}", ends[0]),
        4 => format!("{} up", totals[4]),
        _ => format!("{}–{}", ends[row - 1] + 1, ends[row]),
    };
    let lost = |fates: [Fate; 2]| slashed(&fates.map(|fate| fate.casualties));
    let [foot, horse] = results.retire;
    let retires = format!("retires {foot}\" (cavalry {horse}\") shaken");
    let shared = [
        "Favourite routs".into(),
        format!("Favourite {retires}"),
        "Both disordered".into(),
        format!("Other {retires}"),
        "Other routs".into(),
    ];
    let row = |(row, result): (usize, String)| {
        let [infantry, cavalry] =
            [Combat::Melee, Combat::Cavalry].map(|combat| lost(results.of(combat, 0, totals[row])));
        [label(row), result, infantry, cavalry]
    };
    paper.table(["Total", "Casualties are favourite/other", "Inf.", "Cav."], shared.into_iter().enumerate().map(row));
    let befalls = |fate: Fate| {
        let state = if fate.state == State::Routed { "routs" } else { fate.state.name() };
        let back = if fate.retires > 0.0 { format!(", back {}\"", fate.retires) } else { String::new() };
        format!("{}, {state}{back}", fate.casualties)
    };
    let row = |(favourite, row): (usize, usize)| {
        let [cavalry, infantry] = results.of(Combat::CavalryAgainstInfantry, favourite, totals[row]).map(befalls);
        let total = if (favourite, row) == (0, 2) { format!("{} up", ends[1] + 1) } else { label(row) };
        [["Cavalry", "Infantry"][favourite].into(), total, cavalry, infantry]
    };
    let rows = (0..3).map(|row| (0, row)).chain((0..5).map(|row| (1, row)));
    paper.table(["Favourite", "Total", "Cavalry loses", "Infantry loses"], rows.map(row));
}

fn charges(paper: &mut Paper, Rules { charge, .. }: &Rules) {
    paper.heading("Charges");
    paper.paragraph(format!(
        "No dice: cavalry stops {off}\" from a formed square, and gives way to keep {off}\" from infantry. Caught in flank \
         or rear, or on the march by cavalry: routs with {}. Routers and limbered guns that are caught are lost; so are \
         gunners, unless charged from over half a move with supports within {}\". Cavalry charged from under half a move \
         is caught standing.",
        charge.caught,
        charge.supports_within,
        off = charge.keeps_off
    ));
    paper.paragraph(format!(
        "Opportunity charge, at the disordered or shaken, a flank or rear, cavalry in column or troops on the march: {}+ on \
         a d6. To react from over half a move, or intercept: {}+. Both: {}, {} ({}\"), {}.",
        charge.needs,
        charge.reaction_needs,
        graded(charge.class),
        factors(&[charge.poor, charge.general]),
        charge.general_within,
        factors(&[charge.at_a_flank, charge.in_the_flank])
    ));
}

fn morale(paper: &mut Paper, Rules { morale: m, rout, gives_up_at, command, .. }: &Rules) {
    paper.heading("Morale");
    paper.paragraph(format!(
        "Test when hit, near a rout, and each turn while shaken or routed. A d6: {}+ passes, {} or less routs, else shaken. \
         Near is {}\", in reach {}\". {}, {}.",
        m.passes,
        m.routs,
        m.near,
        m.far,
        words::capital(&graded(m.class)),
        factors(&[
            m.attached, m.supported, m.buildings, m.sheltered, m.no_general, m.casualty, m.unsupported, m.rout_near,
            m.routed_through, m.disordered, m.shaken,
        ])
    ));
    paper.paragraph(format!(
        "Infantry/cavalry/guns rout at {} casualties. A rally (touch, and a pip) lifts routed to shaken, and shaken to \
         disordered. Infantry runs {}\", cavalry {}\". Within {}\", routers leave, the shaken rout, and the rest test and \
         are disordered.",
        slashed(rout),
        m.run[0],
        m.run[1],
        m.panic_within
    ));
    paper.paragraph(format!(
        "Cavalry pursues on {}+ ({} {}+). Then 1–2: the routers, {}\", {} more lost; 3–4: the nearest within {}\"; 5–6: \
         within {}\". A side gives up with {gives_up_at}% of its brigades shaken, routed or destroyed.",
        m.pursues_on[0], command.eager, m.pursues_on[1], m.pursuit[0], m.pursuit_casualties, m.pursuit[1], m.pursuit[2]
    ));
}

/// What the campaign's own page for the side leaves out: each brigade's measures, and when it routs.
pub fn roster(setup: &TableSetup, side: Side, rules: &Rules) -> Paper {
    let (force, command) = (setup.side(side), &rules.command);
    let mut paper = Paper::new(format!("{}: pips, moves and ranges", force.name));
    let pips = |bonus: i32| format!("an average die {}", with_sign(bonus));
    let brigades: usize = force.corps.iter().map(|corps| corps.brigades.len()).sum();
    let gives_up = (0..=brigades).find(|&beaten| rules.gives_up(beaten, brigades)).unwrap_or(brigades);
    paper.paragraph(format!(
        "The chief has {}. The side gives up with {gives_up} of its {} shaken, routed or destroyed.",
        pips(command.bonus[force.chief.quality as usize]),
        setup.words.brigade.count(brigades)
    ));
    for corps in &force.corps {
        let (quality, must_touch) = (corps.commander.quality, Command::is_of(&command.must_touch, &force.name, corps));
        paper.heading(&corps.name);
        paper.paragraph(format!(
            "Pips: {}, or {} on a blind. He {}. New orders cost the chief {}.",
            pips(command.bonus[quality as usize]),
            with_sign(command.blind_bonus[quality as usize]),
            if must_touch { setup.words.say("must touch {a_brigade}") } else { format!("reaches {}\"", command.reach) },
            command.cost_of_orders(force.chief.quality, quality)
        ));
        let rows = corps.brigades.iter().map(|(_, brigade)| {
            let troop = Troop::of(brigade, setup.points);
            let left = rules.rout[troop.arm as usize] - troop.casualties;
            let routs = if left > 0 { format!("{left} more") } else { "at once".into() };
            [brigade.name.clone(), brigade.grades_text(), measures(rules, troop, corps.is_mounted()), routs]
        });
        paper.table([&setup.words.say("{Brigade}"), "Grades", "Inches", "Routs"], rows);
    }
    paper
}

fn measures(rules: &Rules, troop: Troop, horse: bool) -> String {
    let pace = |formation| rules.movement.of(&Troop { formation, ..troop }, horse);
    let (column, line) = (pace(Formation::Column), pace(Formation::Line));
    match troop.arm {
        Arm::Artillery => {
            let [short, long] = [rules.artillery.short, rules.artillery.long].map(|ranges| ranges[troop.heft()]);
            format!("limbered {column}, range {short}/{long}")
        }
        _ => format!("column {column}, line {line}"),
    }
}
