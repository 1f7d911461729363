//! The program's orders as a letter, each with its reason.

use std::fmt::Write;

use super::{Proposal, Proposed};
use crate::{forces::Order, ground::Square, view::commander::CommanderView, words};

/// Why a corps has its order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    /// `corps` are his own and the enemy's, if the enemy stays where he is.
    Attacks {
        point: Square,
        corps: [u8; 2],
    },
    Supports {
        point: Square,
        corps: [u8; 2],
    },
    Takes,
    Garrisons,
    Covers,
    Advances,
    Scouts,
    Avoids {
        enemy: Square,
    },
    ClosesUp,
    Waits,
    Rallies,
    Rests,
    Draws,
    OpensDepot,
    Besieges {
        town: Square,
    },
    KeepsBy {
        point: Square,
    },
    Raids {
        town: Square,
    },
    Rejoins,
    /// For the headquarters.
    Watches,
}

impl Proposal {
    /// The plain form, which `orders add` takes as it stands: it passes over lines that look quoted.
    pub fn letter(&self, view: &CommanderView) -> String {
        let mut text = format!("Orders for {}, {}\n", view.army, words::date(view.tomorrow));
        let _ = writeln!(text, "> Written by the program. {}\n", self.summary(view));
        for proposed in &self.orders {
            let (name, order, reason) = (proposed.name(view), proposed.plain(view), self.reason(proposed, view));
            let _ = writeln!(text, "{name}: {order}\n  > {reason}");
        }
        text
    }

    /// The summary, and a line for each order.
    pub fn digest(&self, view: &CommanderView) -> String {
        let line = |proposed: &Proposed| {
            format!("\n{}: {}. {}", proposed.name(view), proposed.plain(view), self.reason(proposed, view))
        };
        self.summary(view) + &self.orders.iter().map(line).collect::<String>()
    }

    pub fn summary(&self, view: &CommanderView) -> String {
        let seen = view.enemy_in_sight().count();
        let enemy = match seen {
            0 => "No enemy is in sight".into(),
            1 => view.period.words.say("One enemy {corps} is in sight"),
            _ => format!("{seen} enemy {corps_plural} are in sight", corps_plural = view.period.words.corps.many),
        };
        format!("The objective is {}. {enemy}.", view.map.place(self.objective))
    }

    pub fn reason(&self, proposed: &Proposed, view: &CommanderView) -> String {
        let (place, objective) = (|square| view.map.place(square), view.map.place(self.objective));
        let odds = |[own, enemy]: [u8; 2]| format!("{own} {} to {enemy}", view.period.words.corps.many);
        match proposed.reason {
            Reason::Attacks { point, corps } => {
                format!("If the enemy stands, we meet him at {} with {}.", place(point), odds(corps))
            }
            Reason::Supports { point, corps } => {
                format!("It is to be on the field at {}, which makes {}.", place(point), odds(corps))
            }
            Reason::Takes => format!("It can be in {} by night.", place(proposed.end)),
            Reason::Garrisons => format!("It keeps {} for us.", place(proposed.end)),
            Reason::Covers => format!("There it covers {objective}."),
            Reason::Advances => format!("That is a day's march toward {objective}."),
            Reason::Scouts => format!("It leads the way to {objective}, and looks for the enemy."),
            Reason::Avoids { enemy } => format!("It is not strong enough to go on past the enemy at {}.", place(enemy)),
            Reason::ClosesUp => "It closes up on the rest of the army.".into(),
            Reason::Waits => "It can do no better than to keep its place.".into(),
            Reason::Rallies => "It is broken, and must keep clear of the enemy until it has rallied.".into(),
            Reason::Rests => {
                view.period.words.say("A day's rest will bring it replacements and steady its {brigades}.")
            }
            Reason::Draws => "It is short of supply, and there is a depot in reach.".into(),
            Reason::OpensDepot => format!("A depot at {} will help to feed the army.", place(proposed.end)),
            Reason::Besieges { town } => format!("It cannot enter {} until the garrison gives up.", place(town)),
            Reason::KeepsBy { point } => format!("It is to be at hand if there is a battle at {}.", place(point)),
            Reason::Raids { town } => {
                format!("No enemy is known to be at {}, so a few horse can take it.", place(town))
            }
            Reason::Rejoins => "There is nothing more that it can do alone.".into(),
            Reason::Watches => view.period.words.say("From there the staff sees most of what the {corps} cannot."),
        }
    }
}

impl Proposed {
    pub fn name<'a>(&self, view: &'a CommanderView) -> &'a str {
        self.corps.map_or("Headquarters", |place| &view.corps[place].corps.name)
    }

    pub fn plain(&self, view: &CommanderView) -> String {
        Order::plain(&self.order, &view.map, self.corps.map(|place| &view.corps[place].corps))
    }
}
