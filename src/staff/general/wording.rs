//! From a planned march to the order that will bring it about, and the reason for it.

use super::{
    forecast::Fate,
    judgement::Judge,
    letter::Reason,
    wing::{Member, Part},
};
use crate::{
    forces::{Arm, Task},
    ground::Square,
    rules::{Rules, Verb, Withdraws},
};

/// An enemy within so many squares is what holds a corps back.
const NEAR: u16 = 3;

pub struct Wording<'a> {
    pub judge: &'a Judge<'a>,
    pub member: &'a Member<'a>,
    pub part: &'a Part,
    /// No corps of the wing is nearer to the objective.
    pub leads: bool,
}

impl Wording<'_> {
    pub fn verb(&self) -> Verb {
        let (rules, fates) = (self.judge.rules, &self.part.fates);
        let outnumbered = |fate: &Fate| fate.clash.is_some_and(|clash| !clash.even && clash.chance < 0.5);
        let means_to_fight = fates.iter().any(|fate| fate.clash.is_some()) && !fates.iter().any(outnumbered);
        match self.reason() {
            _ if self.part.march.legs.is_empty() && means_to_fight => Verb::Hold,
            _ if self.part.march.legs.is_empty() => wary(rules, &[Verb::Halt, Verb::Hold]),
            Reason::Scouts => Verb::Recce,
            Reason::Rallies => Verb::Retreat,
            Reason::Attacks { .. } if !fates.iter().any(outnumbered) => Verb::Attack,
            _ => wary(rules, &[Verb::Move, Verb::Engage, Verb::Attack]),
        }
    }

    /// What the optional rules let it do besides. One corps is enough for a siege or a look, and `given` has those so far.
    pub fn tasks(&self, given: &mut Vec<Task>) -> Vec<Task> {
        let Self { judge, member, part, .. } = self;
        let (scouting, target) = (judge.rules.detachments, part.threat.unwrap_or(judge.aims.objective));
        let can_look = scouting.enabled
            && member.corps.remaining().any(|(_, brigade)| brigade.arm == Arm::Cavalry)
            && member.square.range(target) <= scouting.cavalry_recce;
        let siege = judge.walls_by(part.march.end).filter(|_| !member.broken).map(Task::Besiege);
        let errands = siege.into_iter().chain(can_look.then_some(Task::CavalryRecce(target)));
        let errands: Vec<_> = errands.filter(|task| !given.contains(task)).collect();
        given.extend_from_slice(&errands);
        judge.quartermaster.tasks(member.corps, &part.march).chain(errands).collect()
    }

    pub fn reason(&self) -> Reason {
        let Self { judge, member, part, .. } = self;
        let (end, halts, expected) = (part.march.end, part.march.legs.is_empty(), part.fates[0]);
        let is_aim = |square: Square| judge.aims.towns.iter().any(|aim| aim.square == square);
        let (before, after) = (judge.objective.days_from(member.square), judge.objective.days_from(end));
        let threat = part.threat.filter(|enemy| enemy.range(member.square) <= NEAR);
        if let Some(town) = judge.walls_by(end).filter(|_| !member.broken && expected.clash.is_none()) {
            return Reason::Besieges { town };
        }
        match (expected.clash, threat) {
            _ if member.broken && (halts || after > before) => Reason::Rallies,
            (Some(clash), _) if expected.in_contact && !halts => {
                Reason::Attacks { point: clash.point, corps: clash.corps }
            }
            _ if is_aim(end) && halts => Reason::Garrisons,
            _ if is_aim(end) && expected.square == end => Reason::Takes,
            (Some(clash), _) => Reason::Supports { point: clash.point, corps: clash.corps },
            (None, _) if halts && member.ration > 0 => Reason::Draws,
            (None, None) if halts && member.need > 0.0 => Reason::Rests,
            _ if end.range(judge.aims.objective) <= 1 => Reason::Covers,
            _ if after < before && self.leads && part.threat.is_none() => Reason::Scouts,
            _ if after < before => Reason::Advances,
            _ if judge.quartermaster.would_open_a_depot(end) => Reason::OpensDepot,
            (None, Some(enemy)) => Reason::Avoids { enemy },
            _ if halts => Reason::Waits,
            _ => Reason::ClosesUp,
        }
    }
}

/// The first of these orders on which a corps goes where it is sent and stands at even odds. The later ones stand at
/// longer odds, which only costs men.
fn wary(rules: &Rules, verbs: &[Verb]) -> Verb {
    let serves =
        |verb: &&Verb| !rules.contact.cautious.contains(verb) && rules.withdraws_at.on(**verb) != Withdraws::Always;
    verbs.iter().find(serves).or(verbs.last()).copied().unwrap_or_default()
}
