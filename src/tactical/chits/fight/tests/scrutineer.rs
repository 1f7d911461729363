//! Watches a fight phase by phase, and checks the table against the rules with the figures as printed.

use super::{
    super::{record::What, table::Action},
    *,
};
use crate::{ground::Going, tactical::chits::rules::Formation};

pub fn watch(table: &mut Table<'_>) {
    check_room(table);
    for (_, stand) in table.here() {
        assert!(table.of_side(stand.side.enemy()).all(|it| !it.is_here() || it.base.gap(&stand.base) > 14.9));
    }
    while table.turn < table.layout.turns && !Side::BOTH.iter().any(|&side| table.gives_up(side)) {
        for phase in table.phases() {
            let (before, start) = (table.stands.clone(), table.record.len());
            table.play_phase(phase);
            let deeds = &table.record[start..];
            (0..before.len()).for_each(|who| check_stand(table, phase, who, &before[who], deeds));
            deeds.iter().for_each(|deed| check_deed(table, phase, &before, deed));
        }
        check_room(table);
    }
}

fn check_room(table: &Table<'_>) {
    for (who, stand) in table.here() {
        assert!(table.layout.holds(&stand.base) && table.layout.scenery.going_at(stand.base.centre) != Going::Blocked);
        assert!(table.around(who, stand.base, 0.0).all(|(_, other)| !other.base.overlaps(&stand.base)), "{stand:?}");
    }
    assert!(table.contacts.iter().all(|it| table.stands[it.charger].base.gap(&table.stands[it.target].base) < 0.1));
}

fn check_stand(table: &Table<'_>, phase: Phase, who: usize, old: &Stand, deeds: &[Deed]) {
    let new = &table.stands[who];
    assert!((0..=old.troop.cv).contains(&new.troop.cv) && (new.troop.cv == 0) == (new.place == Place::Destroyed));
    let has_rallied = phase == Phase::Formations && old.action == Action::Rally;
    assert!((old.troop.markers - i32::from(has_rallied)..=3).contains(&new.troop.markers));
    assert!(!(new.is_here() && new.troop.is_deployed_guns() && new.troop.markers >= 2));
    if old.place == Place::Coming {
        return assert!(!new.is_here() || table.turn >= table.bodies[new.body].arrives.unwrap_or(1));
    }
    let far = old.base.centre.distance(new.base.centre);
    if far == 0.0 {
        return;
    }
    let plain = match (old.troop.arm, old.troop.formation) {
        (Arm::Cavalry, _) => 7.0,
        (_, Formation::Column) => 4.0,
        _ => 3.0,
    };
    let scenery = &table.layout.scenery;
    let ground = if scenery.patches.is_empty() && scenery.roads.is_empty() { 1.0 } else { 2.25 };
    let has_retreated = deeds.iter().any(|deed| matches!(*deed, Deed::Moved { stand, back: true, .. } if stand == who));
    let most = match (phase, old.action) {
        (Phase::Movement, _) if has_retreated => 1.5 * plain * ground + 4.0,
        (Phase::Formations, Action::Change(_)) => 1.5,
        (Phase::Charges, Action::Pursue(_)) => 1.5 * plain * ground,
        _ if old.troop.markers > 0 || !old.on_plan => 0.0,
        (Phase::Charges, Action::Charge(_)) => 1.5 * plain * ground,
        (Phase::Movement, Action::Move { .. }) => plain * ground,
        (Phase::Movement, Action::PassThrough(_)) => 10.0,
        _ => 0.0,
    };
    assert!(far <= most + 0.01, "{far} in {phase:?} by {old:?}");
    if phase == Phase::Movement && !has_retreated && old.troop.formation == Formation::Line {
        let (aside, ahead) = old.base.offset_of(new.base.centre);
        assert!(aside.abs() < 0.05 && ahead > 0.0, "a line goes {aside} aside: {old:?}");
    }
}

fn check_deed(table: &Table<'_>, phase: Phase, before: &[Stand], deed: &Deed) {
    match *deed {
        Deed::Turn => {
            for (_, stand) in table.here().filter(|(_, stand)| !stand.on_plan) {
                let advances = match stand.action {
                    Action::Move { to, .. } => to != stand.base.centre,
                    action => matches!(action, Action::Charge(_) | Action::PassThrough(_)),
                };
                assert!(!advances, "{stand:?}");
            }
        }
        Deed::Fired { stand, target, .. } => {
            let (firer, target) = (&before[stand], &before[target]);
            let (arm, range) = if phase == Phase::Artillery { (Arm::Artillery, 18.0) } else { (Arm::Infantry, 6.0) };
            assert!(firer.action == Action::Fire && firer.troop.arm == arm && firer.troop.markers < 2);
            assert!(firer.side != target.side && firer.base.gap(&target.base) <= range + 0.01);
            assert!(target.base.corners().iter().any(|&corner| firer.base.offset_of(corner).1 >= 0.0));
        }
        Deed::Charged { stand, target, .. } => {
            let (charger, target) = (&before[stand], &before[target]);
            assert!(matches!(charger.action, Action::Charge(_) | Action::Pursue(_)) && charger.side != target.side);
            assert!(charger.troop.arm != Arm::Artillery && charger.troop.formation == Formation::Line);
            assert!(charger.troop.arm != Arm::Cavalry || target.troop.formation != Formation::Square);
        }
        Deed::Fought { loser, .. } => assert!(table.stands[loser].troop.cv < before[loser].troop.cv),
        Deed::Befell { stand, what: What::Formed(to) } => assert_eq!(before[stand].action, Action::Change(to)),
        _ => {}
    }
}
