//! A ruling that changes a setting (rule 10.1).

use crate::{
    engine::{Ruling, Theatre, ruling::RuleChange},
    fault::{Result, refuse},
    files::{typed, yaml::Node},
    input::settings,
    rules::{ChosenGame, Rules},
    tactical,
};

impl Ruling {
    /// A setting changed from a day, by default the next. Changes already ruled for later days still follow.
    pub fn change_of_rule(theatre: &Theatre, key: &str, value: &str, from_day: Option<u32>) -> Result<Self> {
        Self::change(theatre, (key, value), from_day, |rules| settings::change(rules, key, value))
    }

    /// Likewise for the table game, which may have come from a file.
    pub fn change_of_game(theatre: &Theatre, game: &ChosenGame, from_day: Option<u32>) -> Result<Self> {
        Self::change(theatre, (settings::GAME, ""), from_day, |rules| with_game(rules, game))
    }

    fn change(
        theatre: &Theatre,
        (key, value): (&str, &str),
        from_day: Option<u32>,
        change: impl Fn(&Rules) -> Result<Rules>,
    ) -> Result<Self> {
        let earliest = theatre.day + u32::from(theatre.today.night_fell);
        let by_then = theatre.rule_changes.iter().rfind(|change| change.day <= from_day.unwrap_or(theatre.day + 1));
        let before = by_then.map_or(&theatre.rules, |change| &change.rules);
        let rules = change(before)?;
        // A battle that waits holds up the next day, so how it is told cannot wait for that.
        let is_urgent = rules.diary.battle_news() != before.diary.battle_news();
        let day = from_day.unwrap_or(if is_urgent { earliest } else { theatre.day + 1 });
        if day < earliest {
            return refuse(
                format!("{} has played day {day}", theatre.name),
                format!("Name day {earliest} or a later one."),
            );
        }
        let value = if settings::is_the_game(key) { rules.table.game.name() } else { value };
        let new = RuleChange { day, key: typed::one_line(key), value: typed::one_line(value), rules };
        let mut later = theatre.rule_changes.clone();
        let now = if day == earliest {
            change(&theatre.rules)?
        } else {
            later.insert(later.partition_point(|change| change.day <= day), new.clone());
            theatre.rules.clone()
        };
        let mut rules = now.clone();
        for change in &mut later {
            rules = match settings::is_the_game(&change.key) {
                true => with_game(&rules, &change.rules.table.game)?,
                false => settings::change(&rules, &change.key, &change.value)?,
            };
            change.rules = rules.clone();
        }
        for rules in later.iter().map(|change| &change.rules).chain([&now]) {
            settings::check_on(&theatre.map, rules.table.squares)?;
        }
        // A battle that waits keeps its table (rule 7.8), but not its game.
        for battle in theatre.waiting() {
            let game = battle.game.as_ref().unwrap_or(&now.table.game);
            tactical::check_table(game, theatre.tabletop(battle), &now.table.figures)?;
        }
        Ok(Self::Rules { now: Box::new(now), later, new: Box::new(new) })
    }
}

fn with_game(rules: &Rules, game: &ChosenGame) -> Result<Rules> {
    settings::change_to(rules, settings::GAME, settings::game_tree(game))
}

impl RuleChange {
    /// Its value, as a scenario gives it.
    pub fn tree(&self) -> Node {
        if settings::is_the_game(&self.key) {
            settings::game_tree(&self.rules.table.game)
        } else {
            Node::of(&self.value)
        }
    }
}
