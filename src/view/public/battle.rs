//! A battle as the public is told it.

use std::collections::BTreeSet;

use crate::{
    campaign::{Fought, Instalment},
    engine::{Entry, Kind, Loss, Settlement, Table, Theatre},
    forces::{Arm, BrigadeState, CorpsId, Side, Strength},
    ground::{Direction, Square},
    rules::Losses,
};

/// A number of men, to the nearest `step`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figure {
    pub men: u64,
    pub step: u64,
}

pub struct PublicBattle {
    /// `elbe-1-D5`.
    pub id: String,
    pub day: u32,
    pub point: Square,
    pub table: Table,
    /// 2 for the second battle named for its town.
    pub ordinal: u32,
    /// 1 for the theatre's first battle.
    pub serial: u32,
    /// False if its losses were only reported (section 12).
    pub carried: bool,
    /// It has no result yet. Only `diary.battles: at once` makes such a battle public.
    pub is_waiting: bool,
    /// None for a draw, and while it waits.
    pub winner: Option<Side>,
    pub hosts: [Host; 2],
    /// None for an old battle of which only the headline is remembered.
    pub account: Option<Account>,
}

/// One side in a battle.
pub struct Host {
    pub armies: Vec<String>,
    pub men: Figure,
    pub lost: Figure,
    /// The corps that laid down their arms (rule 8.3).
    pub surrendered: Vec<String>,
    pub places: Vec<Place>,
}

impl PublicBattle {
    /// Of both sides.
    pub fn places(&self) -> impl Iterator<Item = (Side, &Place)> {
        Side::BOTH
            .into_iter()
            .zip(&self.hosts)
            .flat_map(|(side, host)| host.places.iter().map(move |place| (side, place)))
    }
}

impl Host {
    pub fn destroyed(&self) -> impl Iterator<Item = &Place> {
        self.places.iter().filter(|place| !place.survived && !self.surrendered.contains(&place.corps))
    }
}

/// Where one corps fought.
pub struct Place {
    pub army: String,
    pub corps: String,
    pub square: Square,
    /// As the enemy judged them, even once the theatre has ended.
    pub men: Figure,
    pub survived: bool,
}

pub struct Account {
    pub on_the_table: bool,
    pub corps: Vec<PublicCorps>,
    pub instalments: Vec<Instalment>,
    /// The result's own, in Markdown.
    pub story: Option<String>,
    /// Files in the campaign's archive.
    pub photos: Vec<String>,
    /// The theatre has ended, or `diary.figures` is `exact`.
    pub has_true_losses: bool,
    /// Empty unless it has its true losses.
    pub losses: Vec<BrigadeLoss>,
    /// Only once the theatre has ended.
    pub reckoning: Option<Reckoning>,
}

pub struct PublicCorps {
    pub name: String,
    pub army: String,
    pub commander: Option<String>,
    pub side: Side,
    pub men: Figure,
    /// Only once the theatre has ended.
    pub troops: Option<Troops>,
    /// The move, and the edge unless it was there from the start. Both sides see this in a table game, and only there.
    pub arrival: Option<(u8, Option<Direction>)>,
    pub fate: Fate,
}

pub struct Troops {
    pub infantry: u64,
    pub cavalry: u64,
    pub guns: u64,
}

pub struct BrigadeLoss {
    pub corps: String,
    pub brigade: String,
    pub lost: Strength,
    /// When the fighting ended. Only once the theatre has ended.
    pub state: Option<BrigadeState>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Survived,
    Destroyed,
    Surrendered,
}

/// What was hidden while the campaign lasted.
pub struct Reckoning {
    pub by: Settlement,
    /// Of the campaign's dice, if they were rolled for the chart.
    pub faces: Vec<u8>,
}

impl Fought {
    /// `theatre` is the present one. Only its names are read, whether it has ended, and its `diary.figures`.
    pub fn publish(&self, theatre: &Theatre) -> PublicBattle {
        let host = |side: Side| {
            let tally = &self.tallies[side.index()];
            let surrendered = self.surrendered.iter().map(|&corps| &theatre[corps]).filter(|corps| corps.side == side);
            let armies: BTreeSet<_> = tally.corps.iter().map(|&(corps, ..)| theatre.host_of(corps)).collect();
            let place = |&(corps, square, men): &(CorpsId, Square, u64)| Place {
                army: theatre[theatre.host_of(corps)].name.clone(),
                corps: theatre[corps].name.clone(),
                square,
                men: Figure { men, step: self.sight.men_to_nearest },
                survived: self.fate(corps) == Fate::Survived,
            };
            Host {
                armies: armies.into_iter().map(|army| theatre[army].name.clone()).collect(),
                places: tally.corps.iter().map(place).collect(),
                men: figure(theatre.ended, tally.men, tally.rough_men, self.sight.men_to_nearest),
                lost: figure(
                    has_true_losses(theatre),
                    tally.lost,
                    self.sight.rough_losses(tally.lost),
                    self.sight.losses_to_nearest,
                ),
                surrendered: surrendered.map(|corps| corps.name.clone()).collect(),
            }
        };
        PublicBattle {
            id: theatre.battle_id_on(self.day, self.point),
            day: self.day,
            point: self.point,
            table: self.table,
            ordinal: self.ordinal,
            is_waiting: self.whole.as_ref().is_some_and(|(battle, _)| battle.is_waiting()),
            serial: self.serial,
            carried: self.carried,
            winner: self.winner,
            hosts: Side::BOTH.map(host),
            account: self.account(theatre),
        }
    }

    /// Without its instalments, which lie beside the theatres.
    fn account(&self, theatre: &Theatre) -> Option<Account> {
        let (battle, faces) = self.whole.as_ref()?;
        let (outcome, has_true_losses) = (battle.outcome.as_ref(), has_true_losses(theatre));
        let on_the_table = outcome.map_or(battle.kind == Kind::Table, |outcome| outcome.by == Settlement::Table);
        let is_told = |loss: &&Loss| theatre.ended || has_true_losses && loss.lost.men + loss.lost.guns > 0;
        let losses = outcome.iter().flat_map(|outcome| &outcome.losses).filter(is_told).map(|loss| BrigadeLoss {
            corps: theatre[loss.corps].name.clone(),
            brigade: theatre[loss.corps][loss.brigade].name.clone(),
            lost: loss.lost,
            state: theatre.ended.then_some(loss.state),
        });
        Some(Account {
            on_the_table,
            corps: battle.corps.iter().map(|entry| self.corps(theatre, entry, on_the_table)).collect(),
            instalments: Vec::new(),
            story: outcome.and_then(|it| it.full_story.clone().filter(|_| theatre.ended).or_else(|| it.story.clone())),
            photos: outcome.map(|outcome| outcome.photos.clone()).unwrap_or_default(),
            has_true_losses,
            losses: losses.collect(),
            reckoning: outcome.filter(|_| theatre.ended).map(|it| Reckoning { by: it.by, faces: faces.clone() }),
        })
    }

    fn corps(&self, theatre: &Theatre, entry: &Entry, on_the_table: bool) -> PublicCorps {
        let corps = &theatre[entry.corps];
        let men_of = |arm| {
            let brigades = corps.brigades.iter().zip(&entry.muster).filter(|(brigade, _)| brigade.arm == arm);
            brigades.map(|(_, muster)| u64::from(muster.men)).sum()
        };
        PublicCorps {
            name: corps.name.clone(),
            army: theatre[theatre.host(corps.army)].name.clone(),
            commander: self.commanders.iter().find(|(id, _)| *id == entry.corps).map(|(_, name)| name.clone()),
            side: entry.side,
            men: figure(theatre.ended, entry.men(), self.sight.rough_men(entry.men()), self.sight.men_to_nearest),
            troops: theatre.ended.then(|| Troops {
                infantry: men_of(Arm::Infantry),
                cavalry: men_of(Arm::Cavalry),
                guns: entry.muster.iter().map(|muster| u64::from(muster.guns)).sum(),
            }),
            arrival: on_the_table.then_some((entry.arrival.on_move, entry.arrival.edge)),
            fate: self.fate(entry.corps),
        }
    }

    fn fate(&self, corps: CorpsId) -> Fate {
        if self.destroyed.contains(&corps) {
            Fate::Destroyed
        } else if self.surrendered.contains(&corps) {
            Fate::Surrendered
        } else {
            Fate::Survived
        }
    }
}

fn has_true_losses(theatre: &Theatre) -> bool {
    theatre.ended || theatre.rules.diary.figures == Losses::Exact
}

fn figure(is_exact: bool, exact: u64, rough: u64, step: u64) -> Figure {
    if is_exact { Figure { men: exact, step: 1 } } else { Figure { men: rough, step } }
}
