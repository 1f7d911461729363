//! The plan of the day: the order that a chief wants each corps to have, and how long its guns get to work.

use super::{odds::SAME_FIGHT, table::Table};
use crate::{rules::Verb, tactical::corps::rules::Order};

/// A corps that is to hold stops short of its objective if the enemy is this near.
const STOPS_AT: f32 = 16.0;
/// The odds at which a chief goes forward with corps that marched in; and with corps that only hold.
const BOLD: f32 = 0.75;
const SURE: f32 = 1.4;
/// From this move on he will not let the day pass without a fight, if his side is not the weaker.
const IMPATIENT: u8 = 4;
/// The odds below which a corps with a beaten brigade breaks off.
const WORSTED: f32 = 0.75;
/// The odds at which an army can afford to force the pace.
const STRONGER: f32 = 1.25;
/// The odds at which a corps stops bombarding, and assaults once its commander is this near the enemy.
const OVERWHELMING: f32 = 2.0;
const ASSAULTS_AT: f32 = 12.0;
/// The odds that will do for an assault in the last moves, and those at which one is kept up.
const LAST_CHANCE: f32 = 1.3;
const KEEPS_ON: f32 = 0.85;
/// So many moves before night the infantry should be up with the enemy. With no guns it takes even chances sooner.
const LAST_MOVES: u8 = 2;
const LAST_MOVES_OF_FOOT: u8 = 4;
/// How far the line closes in a move of bombardment.
const CREEP: f32 = 2.4;
/// How far beyond the range of his guns it waits for an enemy who comes on, and how far within it for one who stands.
const OUT_OF_RANGE: f32 = 2.0;
const WITHIN_RANGE: f32 = 5.0;

impl Table<'_> {
    /// None leaves it as it is.
    pub fn wanted_order(&self, corps: usize) -> Option<Order> {
        let command = &self.commands[corps];
        let (side, at) = (command.side, command.general?);
        let enemy = self.nearest_enemy(side, at)?;
        let (gap, odds) = (enemy.base.distance_to(at), self.odds_between(corps, enemy.corps));
        let may_withdraw = self.rules.command.may_withdraw && self.corps_of(side).count() > 1;
        let (beaten, goes_forward) = (self.beaten_share(corps), self.goes_forward(corps, gap, odds)?);
        Some(match beaten {
            0.5.. if may_withdraw => Order::Withdraw,
            0.5.. => Order::Hold,
            _ if beaten > 0.0 && odds < WORSTED => Order::Hold,
            _ if goes_forward && self.is_time_to_assault(corps, gap, odds) => Order::Attack,
            _ if goes_forward => Order::Engage,
            _ if command.order == Order::Move && gap > STOPS_AT && at.distance(command.objective) > 6.0 => Order::Move,
            _ => Order::Hold,
        })
    }

    fn goes_forward(&self, corps: usize, gap: f32, odds_here: f32) -> Option<bool> {
        let command = &self.commands[corps];
        let (came, odds) = (command.corps?, self.odds_in_all(command.side));
        let is_wanted = match self.commands.iter().any(|command| command.presses()) {
            true if gap > SAME_FIGHT => self.has_come_to_blows(),
            true => odds_here >= SURE && odds >= 1.0,
            false => odds >= 1.0,
        };
        Some(
            command.presses()
                || came.intent.seeks_battle()
                || (came.arrival.orders == Verb::Move && came.intent != Verb::Hold && odds >= BOLD)
                || (self.hour >= IMPATIENT && is_wanted),
        )
    }

    fn is_time_to_assault(&self, corps: usize, gap: f32, odds: f32) -> bool {
        let (command, is_late) = (&self.commands[corps], self.moves_left() <= LAST_MOVES);
        match command.order {
            Order::Attack => odds >= KEEPS_ON,
            _ if is_late && self.odds_in_all(command.side) >= STRONGER => odds >= 1.0,
            _ if is_late => odds >= LAST_CHANCE,
            _ => gap <= ASSAULTS_AT && odds >= OVERWHELMING,
        }
    }

    /// While its guns have work and time to do it, this is as near as a corps' infantry comes to the enemy.
    pub fn bombards_from(&self, corps: usize) -> Option<f32> {
        let command = Some(&self.commands[corps]).filter(|command| command.order != Order::Attack)?;
        let (enemy, range) = (self.nearest_enemy(command.side, command.general?)?.corps, self.range_of_guns(corps)?);
        // A large army takes longer to beat, and a stronger one wants time to use its numbers.
        let most = if self.is_a_great_battle() { 6 } else { 2 };
        let sooner = self.corps_of(command.side.enemy()).skip(1).take(most).count() as u8
            + u8::from(self.odds_in_all(command.side) >= STRONGER);
        let spare = self.moves_left().saturating_sub(LAST_MOVES + sooner);
        let margin = if self.commands[enemy].presses() { OUT_OF_RANGE } else { -WITHIN_RANGE };
        let farthest = self.range_of_guns(enemy).unwrap_or(range) + margin;
        (spare > 0 && self.odds_between(corps, enemy) < OVERWHELMING)
            .then(|| farthest.min(self.rules.skirmish.range + CREEP * f32::from(spare)))
    }

    /// Whether it has no time left to make a better chance than an even one.
    pub fn takes_even_chances(&self, corps: usize) -> bool {
        let last = if self.range_of_guns(corps).is_some() { 0 } else { LAST_MOVES_OF_FOOT };
        self.commands[corps].presses() && self.moves_left() <= last
    }

    fn moves_left(&self) -> u8 {
        self.setup.moves().saturating_sub(self.hour)
    }

    fn has_come_to_blows(&self) -> bool {
        self.stands.iter().any(|stand| stand.troop.casualties > stand.began_with)
    }
}
