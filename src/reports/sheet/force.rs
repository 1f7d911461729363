//! What a sheet says of one side: its corps, their orders and their brigades.

use serde::Serialize;

use super::{
    figures::Figures,
    labels::{self, Label},
};
use crate::{
    engine::manoeuvre::Cover,
    engine::{Arrival, Encounter, Entry, FigureScale, Muster, Theatre},
    forces::{Arm, Brigade, Commander, Division, Order, Side, Unit},
    period::{Livery, Noun},
    rules::{ChosenGame, Verb},
    tactical::{TableCorps, TableSetup, UnitForm},
    view::{ledger, telling},
    words,
};

/// A brigade with more points than this gets no more boxes.
const MOST_BOXES: u32 = 40;

#[derive(Clone, Serialize)]
pub struct Force {
    pub livery: Livery,
    pub name: String,
    pub strength: String,
    /// Its figures, or without a scale its units, and its generals.
    pub fetch: String,
    pub corps: Vec<Corps>,
    pub moves: Vec<Move>,
    /// `Moves`, or `Hours`.
    pub counted_in: &'static str,
    pub labels: Vec<Label>,
}

#[derive(Clone, Serialize)]
pub struct Move {
    pub number: u8,
    /// The corps that come on.
    pub arrivals: Vec<String>,
}

#[derive(Clone, Serialize)]
pub struct Corps {
    pub name: String,
    pub army: String,
    pub army_commander: String,
    pub commander: String,
    pub strength: String,
    /// Empty without a scale.
    pub figures: String,
    /// On the table: `Move`, or `Hold, in line` (rule 7.4).
    pub orders: String,
    /// The one that it had on the map at dawn: `attack Gotha (D5); fall back to C5`.
    pub order: String,
    /// Where and when it comes onto the table (rule 7.5).
    pub entry: String,
    /// `move 3`, or `placed`.
    pub when: String,
    /// In order of march.
    pub brigades: Vec<Stand>,
    /// That it marched to the guns, and which brigades stay off the table (rules 16.1 and 19).
    pub notes: Vec<String>,
    #[serde(skip)]
    pub arrival: Arrival,
    #[serde(skip)]
    verb: Verb,
}

/// A brigade as it takes the field.
#[derive(Clone, Serialize)]
pub struct Stand {
    pub name: String,
    /// The heading above it, if the brigade before it was of another division.
    pub division: Option<String>,
    pub commander: Option<String>,
    pub arm: &'static str,
    pub grades: String,
    pub men: u32,
    /// None for one that never had any.
    pub guns: Option<u32>,
    /// Empty without a scale.
    pub figures: String,
    pub state: &'static str,
    /// The casualty markers that it starts with.
    pub markers: u32,
    /// One for each point that it can lose.
    pub boxes: u32,
    /// Points for which there is no box.
    pub more: u32,
}

impl Force {
    /// Allies share a sheet, and neither learns from it where the other was bound.
    pub fn among_allies(&self) -> Self {
        let mut force = self.clone();
        if self.corps.iter().any(|corps| corps.army != self.corps[0].army) {
            force.corps.iter_mut().for_each(|corps| corps.order = corps.verb.to_string());
        }
        force
    }
}

pub struct Mustering<'a> {
    pub theatre: &'a Theatre,
    pub battle: &'a Encounter,
    pub setup: &'a TableSetup,
    pub form: Option<UnitForm<'a>>,
    pub in_moves: bool,
}

impl Mustering<'_> {
    /// A game that gives each unit its figures has no use for the umpire's scale.
    fn form_in_figures(&self) -> Option<&UnitForm<'_>> {
        self.form.as_ref().filter(|form| form.counted_in == "figures" && !form.hides_strengths)
    }

    pub fn scale(&self) -> FigureScale {
        if self.form_in_figures().is_some() {
            FigureScale::default()
        } else {
            self.theatre.collection_for(self.battle).figures
        }
    }

    pub fn force(&self, side: Side) -> Force {
        let Self { theatre, battle, setup, .. } = self;
        let corps: Vec<_> = battle.of_side(side).map(|entry| self.corps(entry)).collect();
        let arriving = |number| {
            let comes_on = corps.iter().filter(|corps| corps.arrival.edge.is_some() && corps.arrival.on_move == number);
            Move { number, arrivals: comes_on.map(|corps| corps.name.clone()).collect() }
        };
        let muster = battle.of_side(side).flat_map(Entry::fielded).map(|(_, muster)| muster);
        let labels = labels::of(setup, side, self.form.as_ref(), self.scale());
        Force {
            livery: theatre.livery(side),
            name: theatre.side_name(side).into(),
            strength: format!("{}, {}", theatre.words().corps.count(corps.len()), strength(muster)),
            fetch: self.fetch(side, &labels),
            moves: (1..=setup.moves()).map(arriving).collect(),
            counted_in: if self.in_moves { "Moves" } else { "Hours" },
            corps,
            labels,
        }
    }

    fn fetch(&self, side: Side, labels: &[Label]) -> String {
        let count = |arm| labels.iter().filter(|label| label.arm == arm).count();
        let (unit, brigade) = (Noun::regular("unit"), &self.setup.words.brigade);
        let noun = if self.form.is_some() { &unit } else { brigade };
        let of_arm = |arm: Arm| {
            let is_written = matches!(self.setup.game, ChosenGame::Written { .. });
            let units = match arm {
                // In the umpire's own game they may be sections.
                Arm::Artillery if !is_written => words::count(count(Some(arm)), "battery", "batteries"),
                _ => format!("{} of {}", noun.count(count(Some(arm))), arm.name()),
            };
            let Some(form) = self.form_in_figures() else { return units };
            let own = form.units.iter().filter(|unit| unit.part.side == side && unit.part.brigade.arm == arm);
            format!(
                "{units} ({})",
                words::count(own.map(|unit| u64::from(unit.strength)).sum::<u64>(), "figure", "figures")
            )
        };
        let units = Arm::ALL.into_iter().filter(|&arm| count(Some(arm)) > 0).map(of_arm);
        let units = words::list(units.chain([words::count(count(None), "general", "generals")]));
        let brigades = self.setup.side(side).corps.iter().flat_map(|corps| &corps.brigades);
        match words::list(brigades.map(|(_, brigade)| Figures::of(brigade, self.scale())).sum::<Figures>().kinds()) {
            figures if figures.is_empty() => units,
            figures => format!("{figures}, as {units}"),
        }
    }

    fn corps(&self, entry: &Entry) -> Corps {
        let (on, when) = if self.in_moves { ("on", "move") } else { ("in", "hour") };
        let (theatre, arrival) = (self.theatre, entry.arrival);
        let corps = &theatre[entry.corps];
        let formation = arrival.formation.map(|formation| format!(", in {}", formation.name())).unwrap_or_default();
        let worn = words::list(entry.off_table.iter().map(|&id| &corps[id].name));
        let notes = [
            theatre.today.marched_to_the_guns(entry.corps).then(|| "It marched to the guns (rule 16.1).".into()),
            (!worn.is_empty()).then(|| format!("Too worn to come onto the table: {worn} (rule 19).")),
            (entry.fatigue > 0)
                .then(|| format!("It has {} from forced marches (rule 20.3).", ledger::fatigue(entry.fatigue))),
            (entry.cover == Some(Cover::Works))
                .then(|| format!("It is entrenched: lay works along its front in {} (rule 20.10).", arrival.square)),
        ];
        let at_dawn = theatre.today.of(Unit::Corps(entry.corps)).map(|day| day.dawn_order.clone());
        let order =
            Order { replacements: None, order_of_march: Vec::new(), ..at_dawn.unwrap_or(Order::new(entry.verb)) };
        let fit: Vec<_> = TableCorps::of(theatre, entry).brigades.into_iter().map(|(_, brigade)| brigade).collect();
        let ahead = [None].into_iter().chain(fit.iter().map(|brigade| brigade.division.as_ref()));
        Corps {
            name: corps.name.clone(),
            army: theatre[corps.army].name.clone(),
            army_commander: commander(&theatre[corps.army].commander),
            commander: commander(&corps.commander),
            strength: strength(entry.fielded().map(|(_, muster)| muster)),
            figures: words::list(fit.iter().map(|it| Figures::of(it, self.scale())).sum::<Figures>().kinds()),
            notes: notes.into_iter().flatten().collect(),
            orders: words::capital(&format!("{}{formation}", arrival.orders)),
            order: order.plain(&theatre.map, Some(corps)),
            entry: match arrival.edge {
                Some(edge) => {
                    format!(
                        "comes on at {} by the {} edge {on} {when} {}",
                        arrival.square,
                        edge.name(),
                        arrival.on_move
                    )
                }
                None => format!("is placed in {} before {when} 1", arrival.square),
            },
            brigades: fit.iter().zip(ahead).map(|(brigade, ahead)| self.stand(brigade, ahead)).collect(),
            when: arrival.edge.map_or("placed".into(), |_| format!("{when} {}", arrival.on_move)),
            arrival,
            verb: order.verb,
        }
    }

    /// `ahead` is the division of the brigade before it.
    fn stand(&self, then: &Brigade, ahead: Option<&Division>) -> Stand {
        let (points, own) = (self.setup.points, then.division.as_ref());
        let left = then.points_left(points).0;
        let led = |it: &Commander| (!it.is_unknown()).then(|| commander(it));
        let heading = |it: &Division| words::join([it.name.clone()].into_iter().chain(led(&it.commander)), ", under ");
        Stand {
            name: then.own_name().into(),
            division: (own != ahead).then(|| own.map_or("In no division".into(), heading)),
            commander: led(&then.commander),
            arm: then.arm.name(),
            grades: then.grades_text(),
            men: then.men,
            guns: then.counts_guns().then_some(then.guns),
            figures: Figures::of(then, self.scale()).in_brief(),
            state: then.state.name(),
            markers: then.markers(points).0,
            boxes: left.min(MOST_BOXES),
            more: left.saturating_sub(MOST_BOXES),
        }
    }
}

fn strength<'a>(muster: impl Iterator<Item = &'a Muster>) -> String {
    let (men, guns) = muster.fold((0, 0), |(men, guns), one| (men + u64::from(one.men), guns + u64::from(one.guns)));
    telling::men_and_guns(men, guns)
}

/// `Yorck (gifted)`, or `a gifted commander`.
fn commander(commander: &Commander) -> String {
    let named = |name| format!("{name} ({})", commander.quality.name());
    commander.name.as_ref().map_or_else(|| telling::calibre(commander), named)
}
