//! The engine alone: beside the `diplomacy` crate, and at ten times the size.

use diplomacy::judge::{MappedMainOrder, Rulebook, Submission};
use marchtable::internals::{
    engine::{self, Command, Dice, Letter, Theatre},
    input::scenario::{self, Scenario},
    rules::Secret,
};

use crate::{
    field::{self, Field},
    measure::{self, time},
};

/// A phase with all 34 units on the board: moves, supports, holds, stand-offs and two convoys.
const PHASE: [&str; 34] = [
    "ENG: F nth convoys yor -> bel",
    "ENG: A yor -> bel",
    "ENG: F eng supports A yor -> bel",
    "ENG: F nwy -> swe",
    "ENG: A edi holds",
    "FRA: A bur -> bel",
    "FRA: A pic supports A bur -> bel",
    "FRA: F bre -> eng",
    "FRA: A mar -> pie",
    "FRA: F mao supports F bre -> eng",
    "GER: A ruh -> bur",
    "GER: A mun supports A ruh -> bur",
    "GER: F den supports F nwy -> swe",
    "GER: A hol holds",
    "GER: A ber -> sil",
    "ITA: A ven -> tri",
    "ITA: A tyr supports A ven -> tri",
    "ITA: F ion convoys tun -> alb",
    "ITA: A tun -> alb",
    "AUS: A tri holds",
    "AUS: A vie -> gal",
    "AUS: A bud supports A vie -> gal",
    "AUS: A ser supports A tri",
    "AUS: F gre -> ion",
    "RUS: A war -> gal",
    "RUS: A ukr supports A war -> gal",
    "RUS: F rum holds",
    "RUS: F swe holds",
    "RUS: A sev -> arm",
    "RUS: A stp -> nwy",
    "TUR: A bul -> rum",
    "TUR: F bla supports A bul -> rum",
    "TUR: A smy -> arm",
    "TUR: F aeg -> gre",
];

/// Three days, which take the armies from their deployment into battle.
const DAYS: u32 = 3;

fn take(theatre: &mut Theatre, letters: Vec<Letter>) {
    for letter in letters {
        engine::play(theatre, Command::TakeLetter(letter), Dice::Hidden).unwrap();
    }
}

/// Every battle is settled on the chart, so that night falls.
fn play_day(theatre: &mut Theatre, secret: &Secret) {
    engine::play(theatre, Command::PlayDay, Dice::Keyed(secret)).unwrap();
    for point in theatre.waiting().map(|battle| battle.point).collect::<Vec<_>>() {
        engine::play(theatre, Command::Roll { point, total: None }, Dice::Keyed(secret)).unwrap();
    }
}

/// Each day's dawn and letters, theatre by theatre.
fn dawns(scenario: &Scenario, secret: &Secret) -> Vec<(Theatre, Vec<Letter>)> {
    let mut dawns = Vec::new();
    for start in &scenario.theatres {
        let mut theatre = start.clone();
        for _ in 0..DAYS {
            let letters = field::letters(&theatre, |corps| field::advance(start, corps));
            dawns.push((theatre.clone(), letters.clone()));
            take(&mut theatre, letters);
            play_day(&mut theatre, secret);
        }
    }
    dawns
}

fn take_and_play(dawns: &mut [(Theatre, Vec<Letter>)], secret: &Secret) {
    for (theatre, letters) in dawns {
        take(theatre, std::mem::take(letters));
        play_day(theatre, secret);
    }
}

pub fn beside_diplomacy() {
    let secret = Secret::from_seed("benchmark");
    let dawns = dawns(&scenario::load("1813").unwrap(), &secret);
    let orders = dawns.iter().flat_map(|(_, letters)| letters).map(|letter| letter.orders.len() as u32).sum::<u32>();
    let phase: Vec<MappedMainOrder> = PHASE.iter().map(|order| order.parse().unwrap()).collect();
    let board = diplomacy::geo::standard_map();
    let mut club = scenario::load("1813").unwrap();
    for theatre in &mut club.theatres {
        theatre.rules = theatre.rules.clone().for_a_club();
        theatre.rules.manoeuvre.weather.enabled = true;
    }
    let club = self::dawns(&club, &secret);
    let [peer, day, with_routes, with_every_rule] = measure::medians(
        500,
        [
            &mut || {
                let phase = phase.clone();
                time(|| Submission::with_inferred_state(board, phase).adjudicate(Rulebook::default()).orders().count())
                    / PHASE.len() as u32
            },
            &mut || {
                let mut dawns = dawns.clone();
                dawns.iter_mut().for_each(|(theatre, letters)| take(theatre, std::mem::take(letters)));
                time(|| dawns.iter_mut().for_each(|(theatre, _)| play_day(theatre, &secret))) / orders
            },
            &mut || {
                let mut dawns = dawns.clone();
                time(|| take_and_play(&mut dawns, &secret)) / orders
            },
            &mut || {
                let mut dawns = club.clone();
                time(|| take_and_play(&mut dawns, &secret)) / orders
            },
        ],
    );
    measure::heading("diplomacy", "1813");
    measure::compare_times("per order: the day, from dawn to the end of the night", peer, day);
    measure::compare_times("per order: that, and a new route for every corps", peer, with_routes);
    measure::compare_times("per order: that, under the club rules and the weather", peer, with_every_rule);
}

pub fn tenfold() {
    let secret = Secret::from_seed("benchmark");
    let [small, large] = [Field::USUAL, Field::TENFOLD];
    measure::heading("40 corps", "400 corps");
    let [small_dawns, large_dawns] = [&small, &large].map(|field| dawns(&field.scenario(), &secret));
    let days = |dawns: &Vec<_>| {
        let mut dawns = dawns.clone();
        time(|| take_and_play(&mut dawns, &secret)) / DAYS
    };
    let [one, ten] = measure::medians(200, [&mut || days(&small_dawns), &mut || days(&large_dawns)]);
    measure::compare_times("a day in the engine, with its routes", one, ten);
    let [one, ten] = [&small, &large].map(|field| measure::peak(|| dawns(&field.scenario(), &secret)));
    measure::compare_memory("reading the scenario and playing three days", one, ten);
    let [one, ten] = measure::medians(20, [&mut || time(|| small.scenario()), &mut || time(|| large.scenario())]);
    measure::compare_times("reading the scenario", one, ten);
}
