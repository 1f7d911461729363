//! A theatre that has ended: the true map of each day, and a page of its orders.

use rayon::prelude::*;

use super::{
    Calendar, pictures,
    post::{Block, Link, Post},
    site::Site,
};
use crate::{
    engine::Theatre,
    forces::{Corps, Unit},
    view::{
        public::{PublicTheatre, PublicView},
        telling::Teller,
    },
    words,
};

/// Days that are held in memory to be drawn side by side.
const BATCH: usize = 16;
/// Stands before the umpire's own words.
pub const RULED: &str = "The umpire ruled: ";

pub fn stem(theatre: &PublicTheatre, day: u32) -> String {
    format!("orders-{}-{day:03}", theatre.slug)
}

/// `each_day` shows the true theatre on its eve and at the end of each day.
pub fn write(
    site: &Site,
    view: &PublicView,
    theatre: &PublicTheatre,
    redraw: bool,
    each_day: impl FnOnce(&mut dyn FnMut(&Theatre)),
) {
    let write_all = |days: &mut Vec<Theatre>| {
        days.par_drain(..).for_each(|truth| {
            pictures::write_true_day(site, theatre, &truth, redraw);
            if theatre.days.contains(&truth.day) {
                orders(view, theatre, &truth).write_page(site, &stem(theatre, truth.day));
            }
        });
    };
    let mut days = Vec::new();
    each_day(&mut |truth| {
        days.push(truth.clone());
        if days.len() == BATCH {
            write_all(&mut days);
        }
    });
    write_all(&mut days);
}

fn orders(view: &PublicView, theatre: &PublicTheatre, truth: &Theatre) -> Post {
    let (day, events, rolls) = (truth.day, events(truth), &truth.today.rolls);
    let mut blocks = vec![Block::map(&pictures::day_stem(theatre, day), None, "The true map at nightfall")];
    blocks.push(Block::heading("Orders"));
    let heading = theatre.period.words.say("{Corps}");
    let columns = [&heading, "Order", "Dawn to night", "#Men"];
    for army in truth.army_ids() {
        let units = truth.corps_of(army).map(Unit::Corps).chain([Unit::Headquarters(army)]);
        blocks.push(Block::table(&truth[army].name, columns, units.filter_map(|unit| march(truth, unit))));
    }
    if !events.is_empty() {
        blocks.extend([Block::heading("Also that day"), Block::List { items: events }]);
    }
    if !rolls.is_empty() {
        let rows = rolls.iter().map(|roll| [roll.purpose.to_string(), words::list(&roll.faces)]);
        blocks.push(Block::table("The day's dice", ["Rolled for", "#Dice"], rows));
    }
    let date = theatre.date_of(day);
    let link = |day| Link::to(&stem(theatre, day), words::date(theatre.date_of(day)));
    let neighbour = |day| theatre.days.contains(&day).then(|| link(day));
    Post {
        previous: neighbour(day - 1),
        up: Some(Link::to(&Calendar::of(view).stem(date), "The day's news")),
        next: neighbour(day + 1),
        ..Post::new(view, format!("Orders in {}", theatre.name), words::date(date), blocks)
    }
}

/// The day of one corps or headquarters: its name, its order, its march, and its men at night.
fn march(truth: &Theatre, unit: Unit) -> Option<[String; 4]> {
    let (day, corps) = (truth.today.of(unit)?, truth.as_corps(unit));
    let (dawn, place) = (day.dawn_square?, |square| truth.map.place(square));
    // A detachment that has gone into garrison is where its march ended.
    let rejoined_at = corps.is_some_and(Corps::has_rejoined).then(|| day.steps.last().map_or(dawn, |step| step.to));
    let march = match truth.square_of(unit).or(rejoined_at) {
        Some(night) if night == dawn => format!("at {}", place(dawn)),
        Some(night) => format!("{} to {}", place(dawn), place(night)),
        None => format!("lost from {}", place(dawn)),
    };
    let men = corps.map(|corps| words::thousands(corps.men())).unwrap_or_default();
    Some([truth.name_of(unit).into(), day.dawn_order.plain(&truth.map, corps), march, men])
}

/// Withdrawals, retreats, replacements and rulings, as sentences.
fn events(truth: &Theatre) -> Vec<String> {
    let teller = Teller::new(truth, None);
    let withdrawals = truth.today.encounters.iter().filter(|encounter| !encounter.is_battle());
    let withdrawals = withdrawals
        .map(|met| format!("{} at {}. {}", teller.who_met(met), truth.map.place(met.point), teller.outcome(met)));
    let rulings = truth.today.rulings.iter().map(|ruled| format!("{RULED}{ruled}"));
    withdrawals.chain(teller.night()).chain(rulings).collect()
}
