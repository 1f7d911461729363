//! The generals who fell in a battle, in words (rule 7.7).

use super::Teller;
use crate::engine::{
    Encounter,
    generals::{Fallen, Fate},
};

impl Teller<'_> {
    /// Whole sentences for each. Of the enemy's, a commander knows only those whom his side has taken.
    pub fn fallen(self, encounter: &Encounter) -> Vec<String> {
        let theatre = self.theatre;
        let (own, others): (Vec<_>, Vec<_>) =
            encounter.fallen().partition(|it| self.knows_all_of(theatre.army_with(it.post)));
        let told = |fallen: &Fallen| {
            let side = theatre[theatre.army_with(fallen.post)].side;
            let is_enemy = self.reader.is_some_and(|reader| theatre[reader].side != side);
            let name =
                fallen.general.name.as_ref().map_or("An enemy general".into(), |name| format!("The enemy's {name}"));
            (is_enemy && fallen.is_a_capture()).then(|| format!("{name} was taken prisoner."))
        };
        let mut taken: Vec<_> = others.into_iter().filter_map(told).collect();
        // Their order would tell their ranks.
        taken.sort();
        own.into_iter().map(|fallen| self.fall(fallen)).chain(taken).collect()
    }

    pub fn fall(self, fallen: &Fallen) -> String {
        let (command, fate) = (self.theatre.name_of_post(fallen.post), fallen.fate.name());
        let who = fallen
            .general
            .name
            .as_ref()
            .map_or(format!("The commander of {command}"), |name| format!("{name}, commanding {command},"));
        match (&fallen.successor.name, fallen.fate) {
            (_, Fate::SlightlyWounded) => format!("{who} was {fate}, and keeps his command."),
            (Some(successor), _) => format!("{who} was {fate}. {successor} now commands it."),
            (None, _) => format!("{who} was {fate}. The next in rank now commands it."),
        }
    }
}
