//! The rules of one theatre, with no files, clock or terminal.
//!
//! [`decide`] holds the rules and gives events. [`Theatre::apply`] takes events and holds no rule.

mod apply;
mod bystanders;
pub mod chain;
pub mod chart;
mod collection;
mod contact;
mod decision;
mod draft;
mod encounter;
mod event;
pub mod generals;
mod glossary;
mod hindsight;
pub mod manoeuvre;
mod march;
mod night;
mod occupancy;
pub mod options;
pub mod orders;
pub mod report;
pub mod rest;
mod retreat;
mod room;
pub mod ruling;
mod sight;
mod strays;
mod table;
mod theatre;

pub use bystanders::Bystander;
pub use collection::{Collection, Cupboard, FigureScale};
pub use draft::Dice;
pub use encounter::{Arrival, Decision, Encounter, Entry, Kind, Loss, Muster, Odds, Outcome, Settlement, Tally};
pub use event::{Caution, Event, Note, RetreatTest, Ruled, Spent, Stop, Wait};
pub use glossary::Glossary;
use hindsight::Hindsight;
pub use orders::Letter;
pub use report::BattleReport;
pub use ruling::Ruling;
pub use strays::{Addressee, Stray};
pub use table::Table;
pub use theatre::{Hour, Step, Theatre, Today, UnitDay};

use self::draft::Draft;
use crate::{
    fault::{Faults, Result, refuse},
    forces::ArmyId,
    ground::Square,
};

#[derive(Clone, Debug)]
pub enum Command {
    /// Each army's first look about it, before day 1.
    Begin,
    /// In its place, where the scenario gives all that the armies have seen.
    Resume,
    TakeLetter(Letter),
    /// A letter from one commander to another (rule 15.1).
    Post(options::Message),
    /// A chief's order that a corps is to change hands (rule 21.4).
    Transfer(ArmyId, chain::Transfer),
    PlayDay,
    /// Settles a waiting battle on the chart, with the umpire's own total if he gives one.
    Roll {
        point: Square,
        total: Option<i64>,
    },
    Report {
        point: Square,
        report: BattleReport,
    },
    Rule {
        ruling: Ruling,
        why: String,
    },
}

/// What the command would bring about. The theatre is left as it is.
pub fn decide(theatre: &Theatre, command: Command, dice: Dice) -> Result<Vec<Event>> {
    play(&mut theatre.clone(), command, dice)
}

/// Decides and applies in one pass. A refusal leaves the theatre as it was.
pub fn play(theatre: &mut Theatre, command: Command, dice: Dice) -> Result<Vec<Event>> {
    let mut draft = Draft::new(theatre, dice);
    match command {
        Command::Begin => {
            sight::look_about(&mut draft);
            options::supply::stock_bases(&mut draft);
            options::towns::begin(&mut draft);
        }
        Command::Resume => options::supply::stock_bases(&mut draft),
        Command::TakeLetter(letter) => orders::take_letter(&mut draft, letter)?,
        Command::Post(message) => options::couriers::post(&mut draft, message)?,
        Command::Transfer(writer, transfer) => chain::despatches::order_transfer(&mut draft, writer, transfer)?,
        Command::Rule { ruling, why } => {
            ruling::rule(&mut draft, ruling, why)?;
            options::supply::stock_bases(&mut draft);
        }
        Command::PlayDay => play_day(&mut draft)?,
        Command::Roll { point, total } => {
            let battle = draft.waiting_battle(point)?.clone();
            chart::settle(&mut draft, &battle, total)?;
        }
        Command::Report { point, report } => {
            let battle = draft.waiting_battle(point)?;
            let outcome = report::check(&draft, battle, report)
                .map_err(|objections| objections.into_iter().map(|objection| objection.fault).collect::<Faults>())?;
            draft.record(Event::Settled { point, outcome: Box::new(outcome) });
        }
    }
    night::fall_if_due(&mut draft);
    Ok(draft.events)
}

fn play_day(draft: &mut Draft) -> Result<()> {
    if draft.ended {
        return refuse(format!("the campaign in {} has ended", draft.name), "No more days are played there.");
    }
    if let Some(battle) = draft.waiting().next() {
        let cause = format!("{} waits for the battle {}", draft.name, draft.battle_id(battle));
        return refuse(cause, "Enter its result, or roll for it on the chart.");
    }
    let laid = draft.laid_today();
    orders::dawn(draft);
    if !laid.is_empty() {
        draft.record(Event::BoardsLaid(laid));
    }
    options::detachments::dawn(draft);
    options::support::dawn(draft);
    manoeuvre::dawn(draft);
    options::supply::send_convoys(draft);
    march::march(draft);
    let mut encounters = contact::encounters(draft);
    options::support::join(draft, &mut encounters);
    for mut encounter in encounters {
        encounter.obey_directives(draft);
        manoeuvre::bridges::learn_at(draft, &encounter);
        draft.record(Event::Met(Box::new(encounter)));
    }
    options::siege::fight(draft);
    chart::settle_at_once(draft)
}
