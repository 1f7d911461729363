//! The rules that depend on where the stands are, each on a small table.

use super::{
    super::table::{Action, Contact},
    *,
};
use crate::{
    ground::Going,
    tactical::{
        chits::rules::{Aspect, Formation},
        geometry::{Base, Point},
        scenery::{Cover, Patch, Scenery},
    },
};

const FOOT: Arm = Arm::Infantry;
const HORSE: Arm = Arm::Cavalry;
const GUNS: Arm = Arm::Artillery;
/// Red's edge is the south, and its stands face north. Blue's face south.
const RED: Side = Side::First;
const BLUE: Side = Side::Second;

/// Each stand is its side, arm, CV, and inches east and south. Every d6 shows `face`: on a 6 all guns hit and any
/// stand under CV 6 fails its tests, and on a 1 all muskets hit.
fn on_table(stands: &[(Side, Arm, i32, f32, f32)], scenery: Scenery, face: i32, play: impl FnOnce(&mut Table<'_>)) {
    let body = |&(side, _, _, x, y): &(Side, Arm, i32, f32, f32)| {
        let (at, facing) = (Point::new(x, y), if side == RED { Point::NORTH } else { -Point::NORTH });
        let plan = Plan { from_turn: 1, via: Vec::new(), aim: Aim::Hold, objective: at };
        Body { name: String::new(), side, home: -facing, at, facing, arrives: None, plan }
    };
    let unit = |(body, stand): (usize, &(Side, Arm, i32, f32, f32))| Unit {
        name: format!("S{body}"),
        body,
        arm: stand.1,
        formation: Formation::Line,
        markers: 0,
        slot: (0.0, 0.0),
    };
    let layout = Layout {
        name: String::new(),
        sides: Default::default(),
        size: Point::new(48.0, 48.0),
        ruling: 12.0,
        scenery,
        turns: 9,
        bodies: stands.iter().map(body).collect(),
        units: stands.iter().enumerate().map(unit).collect(),
    };
    let (rules, cvs): (_, Vec<_>) =
        (Rules::with(&fixtures::changes(&CHITS, &[("setup.apart", "0")])), stands.iter().map(|it| it.2).collect());
    let mut dice = Dice::thrown(&[face; 500], false);
    let mut table = Table::new(&layout, &rules, &cvs, &mut dice);
    table.turn = 1;
    play(&mut table);
}

fn open(stands: &[(Side, Arm, i32, f32, f32)], face: i32, play: impl FnOnce(&mut Table<'_>)) {
    on_table(stands, Scenery::default(), face, play);
}

/// Ten inches square, about a point 20 inches east.
fn ground(cover: Cover, south: f32) -> Scenery {
    let area = Base::upright(Point::new(20.0, south), 10.0, 10.0);
    Scenery { patches: vec![Patch { cover, area, going: Going::Difficult, name: None }], ..Scenery::default() }
}

impl Table<'_> {
    fn does(&mut self, who: usize, action: Action, phase: Phase) {
        self.stands[who].action = action;
        self.play_phase(phase);
    }

    fn cvs(&self) -> Vec<i32> {
        self.stands.iter().map(|stand| stand.troop.cv).collect()
    }

    fn markers(&self) -> Vec<i32> {
        self.stands.iter().map(|stand| stand.troop.markers).collect()
    }

    fn south(&self, who: usize) -> f32 {
        (self.stands[who].base.centre.y * 100.0).round() / 100.0
    }
}

#[test]
fn a_penalty_counts_for_any_of_the_stand_and_a_bonus_only_for_all() {
    let road = Scenery { roads: vec![Base::upright(Point::new(20.0, 24.0), 6.0, 48.0)], ..Scenery::default() };
    let rows = [
        (ground(Cover::Woods, 30.0), 26.4, Formation::Line, 1.5),
        (ground(Cover::Woods, 30.0), 26.6, Formation::Line, 3.0),
        (ground(Cover::Buildings, 30.0), 20.0, Formation::Column, 2.0),
        (ground(Cover::Broken, 23.0), 20.0, Formation::Line, 1.5),
        (ground(Cover::Hill, 26.0), 20.0, Formation::Line, 1.5),
        (ground(Cover::Hill, 30.0), 20.0, Formation::Line, 4.5),
        (ground(Cover::Hill, 30.0), 24.0, Formation::Line, 3.0),
        (road.clone(), 20.0, Formation::Column, 6.0),
        (road, 20.0, Formation::Line, 3.0),
    ];
    for (row, (scenery, east, formation, far)) in rows.into_iter().enumerate() {
        on_table(&[(RED, FOOT, 9, east, 30.0)], scenery, 1, |table| {
            table.change_formation(0, formation);
            table.does(0, Action::Move { to: Point::new(east, 0.0), facing: Point::NORTH }, Phase::Movement);
            assert_eq!(30.0 - table.south(0), far, "row {row}");
        });
    }
}

#[test]
fn a_line_advances_straight_ahead_and_a_column_any_way() {
    let east = Point::NORTH.right();
    let rows = [
        (Formation::Line, Point::new(30.0, 10.0), vec![(20.0, 27.0)]),
        (Formation::Line, Point::new(40.0, 30.0), vec![(20.0, 30.0), (23.0, 30.0)]),
        (Formation::Column, Point::new(40.0, 30.0), vec![(24.0, 30.0)]),
    ];
    for (formation, to, ends) in rows {
        open(&[(RED, FOOT, 9, 20.0, 30.0)], 1, |table| {
            table.change_formation(0, formation);
            for (x, y) in ends {
                table.does(0, Action::Move { to, facing: east }, Phase::Movement);
                let base = table.stands[0].base;
                assert!(base.centre.distance(Point::new(x, y)) < 0.01 && base.facing.dot(east) > 0.999, "{base:?}");
            }
        });
    }
}

#[test]
fn passing_through_a_friend_ends_just_beyond_him() {
    open(&[(RED, HORSE, 5, 20.0, 30.0), (RED, FOOT, 5, 20.0, 28.5)], 6, |table| {
        table.does(0, Action::PassThrough(1), Phase::Movement);
        assert_eq!((table.south(0), table.markers()), (27.4, vec![0, 0]));
    });
}

#[test]
fn musketry_goes_straight_ahead_and_both_sides_fire_at_once() {
    open(&[(RED, FOOT, 12, 20.0, 30.0), (BLUE, FOOT, 2, 20.0, 26.0), (BLUE, FOOT, 9, 23.2, 28.5)], 1, |table| {
        table.stands[1].action = Action::Fire;
        table.does(0, Action::Fire, Phase::Musketry);
        assert_eq!((table.cvs(), table.stands[1].place), (vec![11, 0, 9], Place::Destroyed));
    });
    open(&[(RED, FOOT, 12, 20.0, 30.0), (RED, FOOT, 9, 20.0, 28.0), (BLUE, FOOT, 9, 20.0, 25.0)], 1, |table| {
        assert_eq!(table.musket_target(0), None);
    });
}

#[test]
fn a_stand_with_a_marker_fires_only_in_defence() {
    for (south, left) in [(27.0, 7), (26.9, 9)] {
        open(&[(RED, FOOT, 12, 20.0, 30.0), (BLUE, FOOT, 9, 20.0, south)], 1, |table| {
            table.mark(0, 1);
            table.does(0, Action::Fire, Phase::Musketry);
            assert_eq!(table.cvs()[1], left);
        });
    }
}

#[test]
fn guns_take_the_nearest_in_their_arc_and_fire_over_friends_only_from_a_hill() {
    let enemies = [(BLUE, FOOT, 9, 20.0, 16.0), (BLUE, FOOT, 9, 32.0, 29.0), (BLUE, FOOT, 9, 20.0, 34.0)];
    open(&[&[(RED, GUNS, 8, 20.0, 30.0)], &enemies[..]].concat(), 1, |table| {
        assert_eq!(table.gun_target(0).unwrap().0, 2)
    });
    for (on_a_hill, friend, fires) in [(false, 26.0, false), (true, 26.0, true), (true, 20.0, false)] {
        let scenery = if on_a_hill { ground(Cover::Hill, 32.0) } else { Scenery::default() };
        on_table(&[(RED, GUNS, 8, 20.0, 30.0), enemies[0], (RED, FOOT, 9, 20.0, friend)], scenery, 1, |table| {
            assert_eq!(table.gun_target(0).is_some(), fires);
        });
    }
}

#[test]
fn only_the_first_loss_to_guns_is_tested_and_four_hits_take_a_gun() {
    open(&[(RED, GUNS, 4, 20.0, 30.0), (BLUE, FOOT, 8, 20.0, 15.0)], 6, |table| {
        table.does(0, Action::Fire, Phase::Artillery);
        assert_eq!((table.cvs()[1], table.markers()[1]), (5, 1));
        table.does(0, Action::Fire, Phase::Artillery);
        assert_eq!((table.cvs()[1], table.markers()[1]), (2, 1));
    });
}

#[test]
fn fire_along_a_line_counts_double_and_each_hit_is_tested() {
    open(&[(RED, GUNS, 4, 20.0, 30.0), (BLUE, FOOT, 11, 20.0, 15.0)], 6, |table| {
        table.stands[1].base.facing = Point::NORTH.right();
        table.does(0, Action::Fire, Phase::Artillery);
        assert_eq!((table.cvs()[1], table.markers()[1]), (5, 3));
    });
}

#[test]
fn two_markers_fall_back_facing_the_enemy_and_three_rout_for_their_edge() {
    for (markers, south, cv, facing) in [(2, 33.0, 8, Point::NORTH), (3, 34.5, 7, -Point::NORTH)] {
        open(&[(RED, FOOT, 9, 20.0, 30.0), (BLUE, FOOT, 9, 20.0, 20.0)], 1, |table| {
            table.mark(0, markers);
            table.play_phase(Phase::Movement);
            assert_eq!((table.south(0), table.cvs()[0], table.stands[0].base.facing), (south, cv, facing));
        });
    }
    open(&[(RED, GUNS, 8, 20.0, 30.0), (RED, FOOT, 9, 30.0, 46.0)], 1, |table| {
        (0..2).for_each(|who| table.mark(who, 2 + who as i32));
        table.play_phase(Phase::Movement);
        assert_eq!([0, 1].map(|who| table.stands[who].place), [Place::Destroyed, Place::Fled]);
    });
}

#[test]
fn a_retreat_tries_the_friends_that_it_goes_through_or_near() {
    let stands = [
        (RED, FOOT, 5, 20.0, 30.0),
        (RED, FOOT, 5, 20.0, 31.5),
        (RED, FOOT, 5, 28.9, 33.0),
        (RED, FOOT, 5, 10.9, 33.0),
    ];
    open(&stands, 6, |table| {
        table.mark(0, 2);
        table.play_phase(Phase::Movement);
        assert_eq!(table.markers(), [3, 1, 0, 0]);
        table.play_phase(Phase::Threats);
        assert_eq!(table.markers(), [3, 2, 1, 0]);
    });
}

#[test]
fn an_enemy_seen_behind_a_flank_is_a_test_and_a_threat() {
    for (south, is_threatened) in [(31.0, true), (28.0, false)] {
        open(&[(RED, FOOT, 5, 20.0, 30.0), (BLUE, FOOT, 9, 26.0, south)], 6, |table| {
            table.play_phase(Phase::Threats);
            assert_eq!((table.markers()[0] == 1, !table.stands[0].on_plan), (is_threatened, is_threatened));
        });
    }
}

#[test]
fn a_stand_whose_neighbour_is_pushed_back_advances_no_more_until_an_enemy_is_beaten_off() {
    let stands = [
        (RED, FOOT, 9, 20.0, 40.0),
        (RED, FOOT, 9, 16.8, 40.0),
        (RED, FOOT, 9, 23.2, 40.0),
        (BLUE, FOOT, 9, 20.0, 10.0),
        (BLUE, FOOT, 9, 20.0, 5.0),
    ];
    open(&stands, 1, |table| {
        table.bodies[0].plan.aim = Aim::Attack;
        let advances = |table: &mut Table<'_>| {
            table.play_phase(Phase::Threats);
            table.play_phase(Phase::Writing);
            matches!(table.stands[0].action, Action::Move { .. })
        };
        assert!(advances(table));
        table.mark(1, 2);
        assert!(!advances(table) && !advances(table));
        table.harm(3, 1, Some(2));
        table.mark(3, 2);
        assert!(advances(table));
    });
}

#[test]
fn a_charge_counts_where_it_began_and_threatens_its_target() {
    let rows = [
        (20.0, 30.0, Some(Aspect::Front)),
        (28.0, 19.0, Some(Aspect::Flank)),
        (20.0, 14.0, Some(Aspect::Rear)),
        (20.0, 32.0, None),
    ];
    for (east, south, from) in rows {
        open(&[(RED, HORSE, 9, east, south), (BLUE, FOOT, 5, 20.0, 20.0)], 6, |table| {
            table.stands[0].base.facing = Point::new(east, south).toward(Point::new(20.0, 20.0)).unwrap();
            table.does(0, Action::Charge(1), Phase::Charges);
            assert_eq!(table.contacts.first().map(|contact| contact.from), from);
            assert_eq!((table.markers()[1] == 1, !table.stands[1].on_plan), (from.is_some(), from.is_some()));
        });
    }
}

#[test]
fn a_failed_test_or_a_new_square_stops_a_charge() {
    for (cv, formation) in [(5, Formation::Line), (9, Formation::Square)] {
        open(&[(RED, HORSE, cv, 20.0, 26.0), (BLUE, FOOT, 9, 20.0, 20.0)], 6, |table| {
            table.does(1, Action::Change(formation), Phase::Formations);
            table.does(0, Action::Charge(1), Phase::Charges);
            assert_eq!((table.south(0), table.contacts.len()), (26.0, 0));
        });
    }
}

#[test]
fn a_melee_counts_neighbours_and_cover_and_goes_on_while_both_stay() {
    let stands = [(RED, FOOT, 11, 20.0, 24.0), (BLUE, FOOT, 9, 20.0, 22.0), (BLUE, FOOT, 9, 23.2, 22.0)];
    for (scenery, cvs) in [(Scenery::default(), [11, 7, 9]), (ground(Cover::Woods, 18.0), [9, 9, 9])] {
        on_table(&stands, scenery, 6, |table| {
            table.does(0, Action::Charge(1), Phase::Charges);
            (0..2).for_each(|_| table.play_phase(Phase::Melees));
            assert_eq!((table.cvs(), table.supports(1), table.contacts.len()), (cvs.into(), 1, 1));
        });
    }
}

#[test]
fn routers_who_are_caught_are_removed_and_so_are_those_who_chase_them() {
    for (cv, place) in [(9, Place::OnTable), (5, Place::Chasing)] {
        open(&[(RED, HORSE, cv, 20.0, 21.0), (BLUE, FOOT, 9, 20.0, 20.0)], 6, |table| {
            table.mark(1, 3);
            table.contacts.push(Contact { charger: 0, target: 1, from: Aspect::Front, turn: 1 });
            table.play_phase(Phase::Melees);
            assert_eq!([0, 1].map(|who| table.stands[who].place), [place, Place::Destroyed]);
        });
    }
}

#[test]
fn winning_cavalry_that_fails_morale_pursues() {
    open(&[(RED, HORSE, 5, 20.0, 31.0), (BLUE, FOOT, 1, 20.0, 30.0)], 6, |table| {
        table.contacts.push(Contact { charger: 0, target: 1, from: Aspect::Front, turn: 1 });
        [Phase::Melees, Phase::Writing, Phase::Charges].into_iter().for_each(|phase| table.play_phase(phase));
        assert_eq!((table.south(0), table.markers()[0]), (20.5, 1));
    });
}
