//! The table companion: it keeps the chips, the move and each brigade's losses for players at a real table.
//!
//! Each [`Action`] gives a [`Deed`], and all that it knows is folded from those. To undo, drop the last.

mod deed;
mod outline;

use serde::{Deserialize, Serialize};

pub use self::{
    deed::{Deed, Stand},
    outline::outline,
};
use super::{
    referee::{self, Effect, Fills, Part},
    rules::{Chip, Command, Drawn, Hat, Rules, State, Troop},
};
use crate::{
    engine::{BattleReport, report::ReportedLoss},
    fault::{Fault, Result},
    forces::{Arm, Brigade, BrigadeId, Points, Quality, Side},
    tactical::{
        Dice, Figured, Key, TableCorps, TableSetup,
        referee::{Procedure, Working, with_thrown},
    },
    words,
};

/// Brigades and commanders go by their places in [`Companion::brigades`] and [`Companion::commanders`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
pub enum Action {
    Draw,
    /// He takes his turn on the gifted or tactical chip that was just drawn. See [`Companion::may_jump`].
    Jump {
        commander: usize,
    },
    /// Disorder ends, and the chips go back in the hat.
    NextMove,
    /// `casualties` are all the markers on the stand.
    Set {
        brigade: usize,
        casualties: i32,
        state: State,
    },
    Destroy {
        brigade: usize,
    },
    /// Any of [`Companion::procedures`], with its picked brigades and its other keys as `key=value`. With no dice of
    /// the players' own, the program rolls.
    Referee {
        procedure: String,
        brigades: Vec<usize>,
        keys: Vec<String>,
        dice: Vec<i32>,
    },
}

pub struct Commander {
    /// The same whoever joins the battle or leaves it.
    id: usize,
    pub name: String,
    pub side: Side,
    pub quality: Quality,
    pub arrives_on: u8,
    is_tactical: bool,
}

pub struct Entry<'a> {
    pub side: Side,
    pub corps: &'a TableCorps,
    pub brigade: &'a Brigade,
    /// Its casualties and state now.
    pub troop: Troop,
    /// The markers that it began with, and those at which it is destroyed.
    pub least: i32,
    pub most: i32,
    id: BrigadeId,
}

/// A procedure as a form needs it.
pub struct Form {
    pub name: &'static str,
    pub help: &'static str,
    /// Each brigade to be picked, and whether it may be left out.
    pub brigades: Vec<(&'static str, bool)>,
    /// The keys that the picked brigades do not fill in.
    pub keys: Vec<Key>,
}

pub struct Companion<'a> {
    pub setup: &'a TableSetup,
    /// From 1.
    pub on_move: u8,
    /// The two chiefs, then the corps commanders.
    pub commanders: Vec<Commander>,
    pub brigades: Vec<Entry<'a>>,
    /// This move's chips so far.
    pub drawn: Vec<Drawn>,
    /// Of the last action, if it was refereed.
    pub working: Option<Working>,
    /// The brigades that the last fire has left to test their morale, and that have not yet done so.
    pub to_test: Vec<usize>,
    hat: Hat,
    rules: Rules,
}

impl Entry<'_> {
    pub fn is_destroyed(&self) -> bool {
        self.troop.casualties >= self.most
    }

    pub fn name(&self) -> String {
        format!("{} ({})", self.brigade.name, self.corps.name)
    }

    pub fn stand(&self) -> Stand {
        (self.corps.id, self.id)
    }

    fn loss(&self) -> Option<ReportedLoss> {
        let lost = (self.troop.casualties.min(self.most) - self.least) as u32;
        self.troop.state.reported(self.stand(), self.brigade, Points(lost))
    }
}

impl<'a> Companion<'a> {
    fn new(setup: &'a TableSetup) -> Self {
        let rules = Rules::with(&setup.changes);
        let entries = |(side, corps): (Side, &'a TableCorps)| {
            corps.brigades.iter().map(move |(id, brigade)| {
                let troop = Troop::of(brigade, setup.points);
                let most = troop.casualties + brigade.points_left(setup.points).0 as i32;
                Entry { side, corps, brigade, troop, least: troop.casualties, most, id: *id }
            })
        };
        let mut brigades: Vec<_> = setup.corps().flat_map(entries).collect();
        for entry in brigades.iter_mut().filter(|entry| rules.is_spent(&entry.troop)) {
            entry.troop.state = State::Routed;
        }
        let commanders = commanders(setup, &rules);
        let (hat, drawn) = (hat(&commanders, 1), Vec::new());
        Self { setup, on_move: 1, commanders, brigades, drawn, working: None, to_test: Vec::new(), hat, rules }
    }

    pub fn procedures() -> Vec<Form> {
        let form = |Procedure { name, help, mut keys, .. }| {
            let parts = referee::parts(name);
            let filled: Vec<_> = parts.iter().flat_map(|part| filled(part, &Troop::new(Arm::Infantry))).collect();
            keys.retain(|key| filled.iter().all(|(name, _)| *name != key.name));
            Form {
                name,
                help,
                brigades: parts.iter().map(|part| (part.label, part.only_with.is_some())).collect(),
                keys,
            }
        };
        referee::procedures().into_iter().map(form).collect()
    }

    pub fn has_arrived(&self, entry: &Entry<'_>) -> bool {
        entry.corps.arrival.on_move <= self.on_move
    }

    pub fn chips_left(&self) -> usize {
        self.hat.chips.len()
    }

    /// The commanders who may take their turn on the chip just drawn. On the tactical chip, one must be on a blind.
    pub fn may_jump(&self) -> Vec<usize> {
        let may = |it: &Commander| {
            self.drawn.last().is_some_and(|drawn| drawn.lets_jump(it.side, it.quality, it.is_tactical))
        };
        (0..self.commanders.len()).filter(|&who| !self.hat.has_moved(who) && may(&self.commanders[who])).collect()
    }

    /// A chip as a sentence.
    pub fn tell(&self, drawn: Drawn) -> String {
        let chip = match drawn {
            Drawn::Acts(who) | Drawn::LosesTurn(who) | Drawn::HasMoved(who) => self.commanders[who].name.clone(),
            Drawn::Poor => "The poor chip".into(),
            Drawn::Gifted(side) => format!("The {} gifted chip", self.setup.side(side).name),
            Drawn::Tactical => format!("The {} tactical chip", self.rules.command.tactical),
        };
        format!("{chip}: {}.", drawn.meaning())
    }

    /// A side's brigades that are shaken, routed or destroyed, and all that it has.
    pub fn beaten(&self, side: Side) -> (usize, usize) {
        let all = self.brigades.iter().filter(|entry| entry.side == side);
        (all.clone().filter(|entry| entry.troop.state >= State::Shaken).count(), all.count())
    }

    /// The winner if the move ended now. None if neither side would give up, or both.
    pub fn winner(&self) -> Option<Side> {
        Side::victor(Side::BOTH.map(|side| self.beaten(side)).map(|(beaten, all)| self.rules.gives_up(beaten, all)))
    }

    /// The players have the last word on who won.
    pub fn report(&self, winner: Option<Side>) -> BattleReport {
        BattleReport {
            winner,
            losses: self.brigades.iter().filter_map(Entry::loss).collect(),
            ..BattleReport::default()
        }
    }

    /// Gives what to log.
    fn apply(&mut self, action: &Action, dice: &mut Dice) -> Result<String> {
        self.working = None;
        match action {
            Action::Referee { procedure, brigades, .. } if procedure == "morale" => {
                self.to_test.retain(|brigade| !brigades.contains(brigade));
            }
            _ => self.to_test.clear(),
        }
        match action {
            Action::Draw => {
                let chip = self.hat.chips.get(dice.die(self.chips_left() as u32) as usize - 1).copied();
                let drawn = chip.and_then(|chip: Chip| self.hat.take(chip));
                Ok(self.draw(drawn.ok_or_else(|| Fault::new("the hat is empty", "Go on to the next move."))?))
            }
            &Action::Jump { commander } if self.may_jump().contains(&commander) && self.hat.jump(commander) => {
                Ok(self.draw(Drawn::Acts(commander)))
            }
            Action::Jump { .. } => Err(Fault::new("he cannot move on this chip", "Draw the next.").into()),
            Action::NextMove => self.next_move(),
            &Action::Set { brigade, casualties, state } => self.set(brigade, casualties, state),
            &Action::Destroy { brigade } => self.set(brigade, self.entry(brigade)?.most, State::Routed),
            Action::Referee { procedure, brigades, keys, dice: thrown } => {
                self.referee(procedure, brigades, keys, thrown, dice)
            }
        }
    }

    fn draw(&mut self, drawn: Drawn) -> String {
        self.drawn.push(drawn);
        self.tell(drawn)
    }

    fn next_move(&mut self) -> Result<String> {
        if self.on_move >= self.setup.moves() {
            return Err(Fault::new("night has fallen: that was the last move", "Enter the result.").into());
        }
        self.on_move += 1;
        (self.hat, self.drawn) = (hat(&self.commanders, self.on_move), Vec::new());
        self.brigades.iter_mut().for_each(|entry| entry.troop.state = entry.troop.state.after_the_move());
        Ok(format!("Move {} begins.", self.on_move))
    }

    fn entry(&self, brigade: usize) -> Result<&Entry<'a>, Fault> {
        let entry = self.brigades.get(brigade);
        let entry = entry.ok_or_else(|| Fault::new("there is no such brigade", "Pick one from the list."))?;
        if !self.has_arrived(entry) {
            let cause = format!("{} does not arrive until move {}", entry.name(), entry.corps.arrival.on_move);
            return Err(Fault::new(cause, "Pick another, or go on to that move."));
        }
        Ok(entry)
    }

    fn set(&mut self, brigade: usize, casualties: i32, state: State) -> Result<String> {
        let entry = self.entry(brigade)?;
        let (name, least, most) = (entry.name(), entry.least, entry.most);
        if !(least..=most).contains(&casualties) {
            let cause = format!("{name} cannot have {casualties} casualties");
            return Err(Fault::new(cause, format!("It began with {least}, and {most} destroy it.")).into());
        }
        self.brigades[brigade].troop.casualties = casualties;
        self.affect(brigade, Effect::Becomes(state));
        let entry = &self.brigades[brigade];
        let state = if entry.is_destroyed() { "destroyed" } else { entry.troop.state.name() };
        Ok(format!("{name} is {state}, with {}.", words::count(casualties, "casualty", "casualties")))
    }

    fn affect(&mut self, brigade: usize, effect: Effect) {
        let entry = &mut self.brigades[brigade];
        match effect {
            Effect::Suffers(casualties, state) => self.rules.suffer(&mut entry.troop, casualties, state),
            Effect::Hit(casualties) => self.rules.suffer(&mut entry.troop, casualties, State::Formed),
            Effect::Becomes(state) => entry.troop.state = state,
            Effect::Tests => {}
            Effect::Lost => entry.troop.casualties = entry.most,
        }
        entry.troop.casualties = entry.troop.casualties.min(entry.most);
        if entry.is_destroyed() || self.rules.is_spent(&entry.troop) {
            entry.troop.state = State::Routed;
        }
        self.to_test
            .extend((matches!(effect, Effect::Hit(1..) | Effect::Tests) && !entry.is_destroyed()).then_some(brigade));
    }

    fn referee(
        &mut self,
        name: &str,
        picked: &[usize],
        keys: &[String],
        thrown: &[i32],
        dice: &mut Dice,
    ) -> Result<String> {
        let procedure = crate::tactical::referee::procedure(&super::CORPS, name)?;
        let entries = picked.iter().map(|&brigade| self.entry(brigade)).collect::<Result<Vec<_>, _>>()?;
        check_picks(procedure.name, &entries)?;
        let parts = referee::parts(procedure.name);
        let known = parts.iter().zip(&entries).flat_map(|(part, entry)| filled(part, &entry.troop));
        let known = known.filter(|(name, _)| procedure.keys.iter().any(|key| key.name == *name));
        let words: Vec<_> = known.map(|(name, value)| format!("{name}={value}")).chain(keys.iter().cloned()).collect();
        let given = procedure.read(&words, &self.setup.changes)?;
        for (place, part) in parts.iter().enumerate() {
            if let Some(key) = part.only_with.filter(|key| given.has(key) != (place < picked.len())) {
                let cause = format!("“{}” and “{}” go together", part.label, words::capital(key));
                return Err(Fault::new(cause, "Give both, or neither.").into());
            }
        }
        let settle = |dice: &mut Dice| referee::settle(&procedure, &given, dice);
        let (working, effects) = if thrown.is_empty() { settle(dice)? } else { with_thrown(thrown, settle)? };
        let who = words::join(entries.iter().map(|entry| format!(", {}", entry.name())), "");
        picked.iter().zip(effects).for_each(|(&brigade, effect)| self.affect(brigade, effect));
        let said = format!("{}{who}. {}", words::capital(procedure.name), working.result);
        self.working = Some(working);
        Ok(said)
    }
}

fn filled(part: &Part, troop: &Troop) -> Vec<(String, String)> {
    let key_of = |known: &str| match part.fills {
        Fills::Nothing => None,
        Fills::All(prefix) => Some(format!("{prefix}{known}")),
        Fills::One { fact, key } => (fact == known).then(|| key.into()),
    };
    referee::facts(troop).into_iter().filter_map(|(fact, value)| Some((key_of(fact)?, value))).collect()
}

fn check_picks(procedure: &str, picked: &[&Entry<'_>]) -> Result<(), Fault> {
    let parts = referee::parts(procedure);
    let wanted = parts.iter().filter(|part| part.only_with.is_none()).count();
    let wrong_arm = picked.iter().zip(referee::arms(procedure)).find(|(entry, arm)| entry.troop.arm != *arm);
    let wrong_side = parts.iter().zip(picked).find(|(part, entry)| part.is_friend != (entry.side == picked[0].side));
    let is_twice = |&place: &usize| picked[..place].iter().any(|other| other.stand() == picked[place].stand());
    if !(wanted..=parts.len()).contains(&picked.len()) {
        Err(Fault::new(format!("{procedure} takes {}", words::count(wanted, "brigade", "brigades")), "Pick again."))
    } else if let Some(entry) = picked.iter().find(|entry| entry.is_destroyed()) {
        Err(Fault::new(format!("{} is destroyed", entry.name()), "Pick another."))
    } else if let Some((part, entry)) = wrong_side {
        let sides = if part.is_friend { "opposite sides" } else { "the same side" };
        Err(Fault::new(format!("{} and {} are on {sides}", picked[0].name(), entry.name()), "Pick again."))
    } else if let Some(place) = (0..picked.len()).find(is_twice) {
        Err(Fault::new(format!("{} is picked twice", picked[place].name()), "Pick another."))
    } else if procedure == "pursuit" && picked[1].troop.state != State::Routed {
        Err(Fault::new(format!("{} has not routed", picked[1].name()), "Pick the brigade that has."))
    } else if let Some((entry, arm)) = wrong_arm {
        let cause = format!("{} is {}, where {procedure} needs {}", entry.name(), entry.troop.arm.name(), arm.name());
        Err(Fault::new(cause, "Pick another brigade, or another procedure."))
    } else {
        Ok(())
    }
}

fn commanders(setup: &TableSetup, rules: &Rules) -> Vec<Commander> {
    let chief = |side: Side| {
        let force = setup.side(side);
        let name = force.chief.name.clone().unwrap_or_else(|| format!("The {} chief", force.name));
        let arrives_on = force.corps.iter().map(|corps| corps.arrival.on_move).min().unwrap_or(1);
        Commander { id: side.index(), name, side, quality: force.chief.quality, arrives_on, is_tactical: false }
    };
    let of_corps = |(side, corps): (Side, &TableCorps)| Commander {
        id: Side::BOTH.len() + corps.id.0,
        name: corps.name.clone(),
        side,
        quality: corps.commander.quality,
        arrives_on: corps.arrival.on_move,
        is_tactical: Command::is_of(&rules.command.tactical, &setup.side(side).name, corps),
    };
    Side::BOTH.map(chief).into_iter().chain(setup.corps().map(of_corps)).collect()
}

fn hat(commanders: &[Commander], on_move: u8) -> Hat {
    Hat::new(commanders.iter().map(|commander| (commander.quality, commander.arrives_on <= on_move)))
}

#[cfg(test)]
mod tests;
