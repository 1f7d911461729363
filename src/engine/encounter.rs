//! An encounter, from the corps that it gathered to its outcome (sections 5 to 7).

use serde::{Deserialize, Serialize};

use super::{Hour, Table, generals::Fallen, manoeuvre::Cover, report::Row};
use crate::{
    forces::{Brigade, BrigadeId, BrigadeState, CorpsId, Formation, Side, Strength, is_nought},
    ground::{Direction, Square},
    rules::{ChosenGame, Ratio, Rules, Tabletop, Verb},
    words::named,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Encounter {
    /// The first point of contact. It names the battle and keys its dice, whatever is ruled later.
    pub point: Square,
    pub hour: Hour,
    pub table: Table,
    /// Read through [`super::Theatre::tabletop`]: a battle of the first stored format has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tabletop: Option<Tabletop>,
    /// In the order of battle.
    pub corps: Vec<Entry>,
    pub odds: Odds,
    /// For each side (rule 6.3).
    pub stands: [bool; 2],
    pub kind: Kind,
    /// The table game, if the umpire has named one for this battle alone.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub game: Option<ChosenGame>,
    /// None while the battle waits, and for a withdrawal.
    pub outcome: Option<Outcome>,
}

named! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
    #[serde(rename_all = "snake_case")]
    pub enum Kind {
        Withdrawal = "withdrawal",
        Chart = "chart",
        Table = "table",
    }
}

/// One corps in an encounter.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub corps: CorpsId,
    pub side: Side,
    /// Where it stood after the last hour.
    pub square: Square,
    /// The order then in force.
    pub verb: Verb,
    pub in_contact: bool,
    pub decision: Decision,
    pub arrival: Arrival,
    /// Each brigade before the fighting, in the order of battle.
    pub muster: Vec<Muster>,
    /// Those too worn to come onto the table (section 19).
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub off_table: Vec<BrigadeId>,
    /// What made it count for more (rule 20.10).
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cover: Option<Cover>,
    /// Rule 20.3.
    #[serde(default, skip_serializing_if = "is_nought")]
    pub fatigue: u32,
}

impl Entry {
    /// The brigades that come onto the table, with what each has.
    pub fn fielded(&self) -> impl Iterator<Item = (BrigadeId, &Muster)> {
        (0..).map(BrigadeId).zip(&self.muster).filter(|(id, muster)| muster.men > 0 && !self.off_table.contains(id))
    }

    pub fn men(&self) -> u64 {
        self.muster.iter().map(|brigade| u64::from(brigade.men)).sum()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Muster {
    pub men: u32,
    pub guns: u32,
    pub state: BrigadeState,
}

impl Muster {
    pub fn of(brigade: &Brigade) -> Self {
        Self { men: brigade.men, guns: brigade.guns, state: brigade.state }
    }
}

/// What one corps commander would do, and why (rule 6.2).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Decision {
    Stands,
    /// It stands because no square is open to it.
    Cornered,
    /// It is in no contact, and does as its side does.
    Follows,
    WithdrawsBroken,
    /// Its order always withdraws.
    WithdrawsByOrder,
    /// Rule 20.5.
    Screens,
    /// The odds against it reach this figure.
    WithdrawsAtOdds(Ratio),
    /// Rule 10.1.
    Ruled {
        stands: bool,
    },
}

impl Decision {
    pub fn stands(self) -> bool {
        matches!(self, Self::Stands | Self::Cornered | Self::Ruled { stands: true })
    }
}

/// How a corps comes onto the table (rules 7.4 and 7.5).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Arrival {
    /// `move` or `hold`.
    pub orders: Verb,
    pub formation: Option<Formation>,
    pub square: Square,
    pub on_move: u8,
    /// None for one that is placed before move 1.
    pub edge: Option<Direction>,
}

/// Rule 6.1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Odds {
    pub tallies: [Tally; 2],
    /// None if the sides are equal.
    pub stronger: Option<Side>,
    pub ratio: Ratio,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub men: u64,
    /// Remnants not counted.
    pub corps: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    /// None for a draw.
    pub winner: Option<Side>,
    pub by: Settlement,
    /// In the order of battle, one for each brigade that lost men or guns, or changed its state.
    pub losses: Vec<Loss>,
    /// The senior first (rule 7.7).
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub generals: Vec<Fallen>,
    /// False if the losses are only reported (section 12).
    pub carried: bool,
    /// Whether a draw sends both sides back (section 19).
    pub draw_retreats: bool,
    pub destroyed: Vec<CorpsId>,
    /// Where the umpire sends beaten corps.
    pub retreats: Vec<(CorpsId, Square)>,
    /// Where corps that stay end the day.
    pub positions: Vec<(CorpsId, Square)>,
    /// The brigades whose state the report named when it was entered, if only to say that it had not changed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub confirmed: Vec<(CorpsId, BrigadeId)>,
    /// Markdown for the diary.
    pub story: Option<String>,
    /// In its place once the campaign has ended, since it tells what rule 11.3 hides.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub full_story: Option<String>,
    /// Files in the campaign's archive.
    pub photos: Vec<String>,
}

impl Outcome {
    pub(super) fn new(
        rules: &Rules,
        battle: &Encounter,
        winner: Option<Side>,
        by: Settlement,
        losses: Vec<Loss>,
    ) -> Self {
        let mut outcome = Self {
            winner,
            by,
            losses: Vec::new(),
            generals: Vec::new(),
            carried: rules.after_battle.carry_losses,
            draw_retreats: rules.night.draw_retreats,
            destroyed: Vec::new(),
            retreats: Vec::new(),
            positions: Vec::new(),
            confirmed: Vec::new(),
            story: None,
            full_story: None,
            photos: Vec::new(),
        };
        outcome.set_losses(battle, losses);
        outcome
    }

    pub fn sends_back(&self, side: Side) -> bool {
        self.winner.map_or(self.draw_retreats, |winner| winner != side)
    }

    /// Whether the two differ only in their story and photographs.
    pub fn is_fought_like(&self, other: &Self) -> bool {
        let Self { story, full_story, photos, .. } = self.clone();
        *self == Self { story, full_story, photos, ..other.clone() }
    }

    /// The corps and square in one of its rows of retreats or positions.
    pub fn square_in(&self, row: Row) -> Option<(CorpsId, Square)> {
        match row {
            Row::Retreat(place) => self.retreats.get(place).copied(),
            Row::Position(place) => self.positions.get(place).copied(),
            Row::Winner | Row::Loss(_) => None,
        }
    }

    pub fn names_square(&self, row: (CorpsId, Square)) -> bool {
        self.retreats.contains(&row) || self.positions.contains(&row)
    }

    pub(super) fn sort_squares(&mut self) {
        self.retreats.sort_unstable();
        self.positions.sort_unstable();
    }

    /// Whether the side has a man left (rule 7.6).
    pub fn spares(&self, battle: &Encounter, side: Side) -> bool {
        let lost = self.losses.iter().filter(|loss| battle.entry(loss.corps).is_some_and(|entry| entry.side == side));
        lost.map(|loss| u64::from(loss.lost.men)).sum::<u64>() < battle.of_side(side).map(Entry::men).sum()
    }

    /// `losses` name each brigade at most once. A corps that loses every man is destroyed (rule 2.2).
    pub fn set_losses(&mut self, battle: &Encounter, mut losses: Vec<Loss>) {
        losses.sort_by_key(|loss| (loss.corps, loss.brigade));
        let men_lost =
            |corps| losses.iter().filter(|loss| loss.corps == corps).map(|loss| u64::from(loss.lost.men)).sum::<u64>();
        let destroyed = battle.corps.iter().filter(|entry| self.carried && men_lost(entry.corps) >= entry.men());
        self.destroyed = destroyed.map(|entry| entry.corps).collect();
        self.losses = losses;
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Settlement {
    Chart { total: u8, umpires_dice: bool },
    Table,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Loss {
    pub corps: CorpsId,
    pub brigade: BrigadeId,
    pub lost: Strength,
    /// Among the men lost.
    #[serde(default, skip_serializing_if = "is_nought")]
    pub prisoners: u32,
    /// Its state when the fighting ended.
    pub state: BrigadeState,
}

impl Loss {
    /// With no prisoners.
    pub(super) fn new(corps: CorpsId, brigade: BrigadeId, lost: Strength, state: BrigadeState) -> Self {
        Self { corps, brigade, lost, prisoners: 0, state }
    }
}

impl Encounter {
    pub fn is_battle(&self) -> bool {
        self.kind != Kind::Withdrawal
    }

    pub fn is_waiting(&self) -> bool {
        self.is_battle() && self.outcome.is_none()
    }

    pub fn entry(&self, corps: CorpsId) -> Option<&Entry> {
        self.corps.iter().find(|entry| entry.corps == corps)
    }

    pub fn of_side(&self, side: Side) -> impl Iterator<Item = &Entry> {
        self.corps.iter().filter(move |entry| entry.side == side)
    }

    /// The side left in sole possession of the field.
    pub fn winner(&self) -> Option<Side> {
        match &self.outcome {
            Some(outcome) => outcome.winner,
            None => Side::victor(self.stands.map(|stands| !stands)),
        }
    }

    /// Whether the side lost or withdrew (rule 8.1).
    pub fn gives_ground(&self, side: Side) -> bool {
        match &self.outcome {
            Some(outcome) => outcome.sends_back(side),
            None => !self.stands[side.index()],
        }
    }

    /// The total of the dice, if the chart settled it.
    pub fn roll(&self) -> Option<u8> {
        match self.outcome.as_ref()?.by {
            Settlement::Chart { total, .. } => Some(total),
            Settlement::Table => None,
        }
    }

    pub fn losses_of(&self, corps: CorpsId) -> impl Iterator<Item = &Loss> {
        self.outcome.iter().flat_map(|outcome| &outcome.losses).filter(move |loss| loss.corps == corps)
    }

    pub fn fallen(&self) -> impl Iterator<Item = &Fallen> {
        self.outcome.iter().flat_map(|outcome| &outcome.generals)
    }

    /// Among the men that the side lost.
    pub fn prisoners(&self, side: Side) -> u64 {
        self.of_side(side).flat_map(|entry| self.losses_of(entry.corps)).map(|loss| u64::from(loss.prisoners)).sum()
    }

    pub fn men_lost(&self, side: Side) -> u64 {
        self.of_side(side).flat_map(|entry| self.losses_of(entry.corps)).map(|loss| u64::from(loss.lost.men)).sum()
    }
}
