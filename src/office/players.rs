//! Who commands each army, where his mail goes, and the umpire's notes to him.

mod links;

use super::Office;
use crate::{
    campaign::{ArmyAt, Step},
    engine::{Event, Note},
    fault::{Fault, Remedy, Result},
    files::{limits, typed},
    forces::Player,
    post, seats, words,
};

impl Office {
    /// Refuses an address that is to get the reports of enemies. `wanted` are the armies whose address is being given.
    pub fn check_sides(&self, wanted: &[(ArmyAt, &str)]) -> Result<(), Fault> {
        let stored = |army| self.player(army).and_then(|player| player.email.clone());
        let address = |army| {
            wanted.iter().find(|(other, _)| *other == army).map_or_else(|| stored(army), |(_, text)| typed::email(text))
        };
        let is_same = |one: Option<String>, other: &str| one.is_some_and(|one| one.eq_ignore_ascii_case(other));
        for &(army @ (index, id), _) in wanted {
            let Some(new) = address(army).filter(|new| !is_same(stored(army), new)) else { continue };
            let theatre = &self.theatres[index];
            let mut enemies = theatre.army_ids().filter(|&other| theatre[other].side != theatre[id].side);
            if let Some(enemy) = enemies.find(|&enemy| is_same(address((index, enemy)), &new)) {
                let cause = format!(
                    "{new} would get the reports of both {} and its enemy {}",
                    theatre[id].name, theatre[enemy].name
                );
                return Err(Fault::new(cause, "Check the address.").with(Remedy::AllowBothSides));
            }
        }
        Ok(())
    }

    /// What is not given stays as it was. An empty name or address is struck out.
    pub fn set_player(&mut self, army: ArmyAt, name: Option<&str>, email: Option<&str>) -> Result<()> {
        let old = self.player(army).cloned().filter(|old| !old.is_program());
        let mut player = old.unwrap_or(Player { name: None, email: None });
        if let Some(name) = name.map(typed::one_line) {
            limits::check_length(&name, limits::NAME_LETTERS, "letters in the name")?;
            player.name = Some(name).filter(|name| !name.is_empty());
        }
        if let Some(email) = email.map(str::trim) {
            player.email = (!email.is_empty()).then(|| post::address(email)).transpose()?;
        }
        self.change_player(army, Some(player))
    }

    /// The army's theatre no longer waits for its letters.
    pub fn remove_player(&mut self, army: ArmyAt) -> Result<()> {
        if self.player(army).is_none() {
            let cause = format!("{} has no player", self.army_name(army));
            return Err(Fault::remedied(cause, Remedy::SeePlayers).into());
        }
        self.change_player(army, None)
    }

    fn change_player(&mut self, army: ArmyAt, player: Option<Player>) -> Result<()> {
        if self.player(army) == player.as_ref() {
            return Ok(());
        }
        self.transact(|campaign| {
            // First, so that no crash leaves a link for an undo to bring back.
            seats::links::end(&campaign.folder, army)?;
            campaign.record(Step::Player, army.0, Event::PlayerChanged { army: army.1, player })
        })
    }

    /// Each army with its player's name and address. With neither, it has no player. Gives how each change went.
    pub fn set_players(&mut self, players: &[(ArmyAt, String, String)]) -> Vec<Result<()>> {
        self.in_one_go(|office| {
            let change = |(army, name, email): &(ArmyAt, String, String)| match name.is_empty() && email.is_empty() {
                true => office.remove_player(*army),
                false => office.set_player(*army, Some(name), Some(email)),
            };
            players.iter().map(change).collect()
        })
    }

    /// Records a note for the army's coming report or, with `today`, for the one just written. Gives that report's day.
    pub fn note(&mut self, (index, army): ArmyAt, text: &str, today: bool) -> Result<u32> {
        let text = tidy(text)?;
        self.transact(|campaign| {
            let theatre = &campaign.state.theatres[index];
            // While a battle waits, the coming report is today's. After the end there is no other.
            let day = theatre.day + u32::from(theatre.today.night_fell && !today && !theatre.ended);
            campaign.record(Step::Note, index, Event::Noted(Note { army, day, text })).map(|()| day)
        })
    }
}

/// Its lines are kept, but no character that could drive a terminal or turn the text around.
fn tidy(text: &str) -> Result<String, Fault> {
    limits::check_length(text, limits::STORY_LETTERS, "letters in the note")?;
    let text = words::join(text.lines().map(typed::one_line), "\n");
    match text.trim() {
        "" => Err(Fault::new("the note is empty", "Give its words.")),
        text => Ok(text.into()),
    }
}
