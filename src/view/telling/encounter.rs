//! An encounter in words: who decided what, and how it ended.

use super::{Said, Teller, men, taken, unit::said};
use crate::{
    engine::{Bystander, Decision, Encounter, Entry, Kind, Settlement},
    forces::{CorpsId, Side, Strength},
    period::Words,
    words,
};

impl Teller<'_> {
    /// Whether the reader had a corps in it.
    pub fn was_at(self, encounter: &Encounter) -> bool {
        encounter.corps.iter().any(|entry| self.knows_all_of(self.theatre[entry.corps].army))
    }

    /// `4 French and 5 French against 1 Prussian`.
    pub fn who_met(self, encounter: &Encounter) -> String {
        words::join(Side::BOTH.map(|side| self.names(encounter, side)), " against ")
    }

    fn names(self, encounter: &Encounter, side: Side) -> String {
        words::list(encounter.of_side(side).map(|entry| self.title(entry.corps)))
    }

    /// How it ended, or what it waits for: whole sentences.
    pub fn outcome(self, encounter: &Encounter) -> String {
        words::join([self.result(encounter)].into_iter().chain(self.fallen(encounter)), " ")
    }

    fn result(self, encounter: &Encounter) -> String {
        let side = |side| format!("the {} side", self.theatre.side_name(side));
        let Some(outcome) = &encounter.outcome else {
            return match (encounter.kind, encounter.winner()) {
                (Kind::Withdrawal, Some(winner)) => {
                    words::capital(&format!("{} withdrew without a fight.", side(winner.enemy())))
                }
                (Kind::Withdrawal, None) => "Both sides withdrew without a fight.".into(),
                (Kind::Chart, _) => "Both sides stand, and the battle waits for the chart.".into(),
                (Kind::Table, _) => "Both sides stand, and the battle goes to the table.".into(),
            };
        };
        let how = match outcome.by {
            // The total would give the enemy's exact losses (rule 11.3).
            Settlement::Chart { total, .. } if self.reader.is_none() => format!("on the chart, with a roll of {total}"),
            Settlement::Chart { .. } => "on the chart".into(),
            Settlement::Table => "on the table".into(),
        };
        let result = outcome
            .winner
            .map_or(format!("It was a draw {how}."), |winner| words::capital(&format!("{} won {how}.", side(winner))));
        let lost = Side::BOTH.map(|side| {
            let taken = taken(encounter.prisoners(side));
            format!("{} {}{taken}", self.theatre.side_name(side), words::thousands(encounter.men_lost(side)))
        });
        let lost = self.reader.is_none().then(|| format!("Men lost: {}.", words::join(lost, ", ")));
        words::join([result].into_iter().chain(lost), " ")
    }

    /// For the umpire alone: `36,000 men in 2 corps against 18,000 in 1, so 2:1 to the French side`.
    pub fn odds(self, encounter: &Encounter) -> Option<String> {
        let odds = encounter.odds;
        let many = &self.theatre.words().corps.many;
        let [first, second] = odds.tallies.map(|tally| format!("{} in {} {many}", men(tally.men), tally.corps));
        let verdict = odds
            .stronger
            .map_or("even".into(), |side| format!("{} to the {} side", odds.ratio, self.theatre.side_name(side)));
        self.reader.is_none().then(|| format!("{first} against {second}, so {verdict}"))
    }

    /// For a chart battle: who stood by, and what would have come of their joining (rule 10.4). A commander is told
    /// only of his own corps, and nothing of the odds.
    pub fn who_stood_by(self, battle: &Encounter) -> Option<String> {
        let theatre = self.theatre;
        let mut near = theatre.bystanders(battle);
        near.retain(|it| self.knows_all_of(theatre[it.corps].army) && self.was_at(battle));
        let names = |near: &[Bystander]| words::list(near.iter().map(|it| self.title(it.corps)));
        let stood = (!near.is_empty()).then(|| format!("{} stood by, within a square of the table.", names(&near)))?;
        let all = near.len();
        near.retain(|it| it.evens_the_odds && self.reader.is_none());
        let with = match near.len() {
            0 => return Some(stood),
            1 if all == 1 => "it".into(),
            count if count == all => "them".into(),
            _ => names(&near),
        };
        Some(format!("{stood} With {with}, the odds would be even enough for a table game."))
    }

    /// The same, for each chart battle that has any.
    pub fn games_missed(self) -> Vec<String> {
        let line = |battle: &Encounter| {
            Some(format!("At {}, {}", self.theatre.map.place(battle.point), self.who_stood_by(battle)?))
        };
        self.theatre.chart_battles().filter_map(line).collect()
    }

    pub(super) fn part_in(self, encounter: &Encounter, corps: CorpsId) -> Vec<Said> {
        let Some(entry) = encounter.entry(corps) else { return Vec::new() };
        let theatre = self.theatre;
        let mut met =
            format!("Met {} at {}.", self.names(encounter, entry.side.enemy()), theatre.map.place(encounter.point));
        met.extend(self.odds(encounter).map(|odds| format!(" The odds: {odds}.")));
        let rule = match encounter.kind {
            Kind::Withdrawal => "6.3",
            _ if encounter.is_waiting() => "6.4",
            Kind::Chart => "7.1",
            Kind::Table => "7.6",
        };
        let gathered_by = match encounter.table.contains(entry.square) {
            true => "5.4",
            false if theatre.today.marched_to_the_guns(corps) => "16.1",
            false => "5.5",
        };
        let mut lines = vec![
            said("dusk", met, gathered_by),
            decision(encounter, entry, self.theatre.words()),
            said("dusk", self.result(encounter), rule),
        ];
        if encounter.kind == Kind::Table && !entry.off_table.is_empty() {
            let worn = words::list(entry.off_table.iter().map(|&id| &theatre[corps][id].name));
            lines.insert(2, said("dusk", format!("Kept {worn} off the table, as too worn."), "19"));
        }
        lines.splice(1..1, self.weight_of(encounter, entry));
        let Some(outcome) = &encounter.outcome else { return lines };
        for loss in encounter.losses_of(corps) {
            let (name, before) = (&theatre[corps][loss.brigade].name, entry.muster[loss.brigade.0]);
            let lost = super::loss(loss.lost, loss.prisoners);
            let text = match loss.state {
                state if loss.lost == Strength::default() => format!("{name} ended the day {}.", state.name()),
                _ if loss.lost.men >= before.men => format!("{name} lost {lost}, all that it had."),
                state if state == before.state => format!("{name} lost {lost}."),
                state => format!("{name} lost {lost}, and ended the day {}.", state.name()),
            };
            lines.push(said("dusk", text, if encounter.kind == Kind::Chart { "7.2" } else { "7.6" }));
        }
        let own = outcome.generals.iter().filter(|it| it.post.corps() == Some(corps));
        lines.extend(own.map(|it| said("dusk", self.fall(it), "7.7")));
        if outcome.destroyed.contains(&corps) {
            lines.push(said("dusk", self.theatre.words().say("Had no {brigade} left, and is off the map."), "2.2"));
        } else if !outcome.carried && encounter.losses_of(corps).next().is_some() {
            lines.push(said("dusk", "These losses are not carried forward.".into(), "12"));
        }
        lines
    }
}

fn decision(encounter: &Encounter, entry: &Entry, own_words: &Words) -> Said {
    let (verb, side_stood) = (entry.verb, encounter.stands[entry.side.index()]);
    let reason = match entry.decision {
        Decision::Stands => format!("it was on {verb}, and the odds did not turn it back"),
        Decision::Cornered => "no square was open to it".into(),
        Decision::Ruled { .. } => "the umpire so ruled".into(),
        Decision::Follows => {
            return said(
                "dusk",
                format!(
                    "Was in no contact itself, and {} with its side.",
                    if side_stood { "stood" } else { "withdrew" }
                ),
                "6.3",
            );
        }
        Decision::Screens => "a screen gives ground without a battle".into(),
        Decision::WithdrawsBroken => "it was broken".into(),
        Decision::WithdrawsByOrder => format!("{a_corps} on {verb} always does", a_corps = own_words.corps.a()),
        Decision::WithdrawsAtOdds(figure) => {
            let is_plain = encounter.odds.stronger == Some(entry.side.enemy()) && encounter.odds.ratio >= figure;
            let has_cover = encounter.of_side(entry.side.enemy()).any(|enemy| enemy.cover.is_some());
            let ground = if is_plain || !has_cover { "" } else { ", counting the enemy's ground (20.10)" };
            format!("it was on {verb}, and the odds against it were {figure} or worse{ground}")
        }
    };
    match (entry.decision.stands(), side_stood) {
        (true, true) => said("dusk", format!("Stood: {reason}."), "6.2"),
        (false, false) => said("dusk", format!("Withdrew: {reason}."), "6.2"),
        (false, true) => {
            said("dusk", format!("Would have withdrawn ({reason}), but its side stood, so it stayed."), "6.3")
        }
        (true, false) => said("dusk", "Would have stood, but the umpire ruled that its side withdraws.".into(), "10.1"),
    }
}
