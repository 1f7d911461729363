//! `propose`: the orders that the program would give.

use serde::Serialize;

use crate::{
    cli::Context,
    fault::{Fault, Result},
    ground::Square,
    words,
};

/// Print the orders that the program would give an army tomorrow, and why
///
/// It knows only what that army's commander knows, and changes nothing. The letter can be edited and handed in with
/// `orders add`.
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  marchtable propose --army \"Prussian Army\"\n  marchtable propose --army \"Prussian Army\" | marchtable orders add -"
)]
pub struct Propose {
    /// The army [default: the one that you command]
    #[arg(long, value_name = "NAME")]
    army: Option<String>,
}

#[derive(Serialize)]
struct Shown<'a> {
    army: &'a str,
    day: u32,
    objective: Square,
    orders: Vec<ShownOrder<'a>>,
    letter: String,
}

#[derive(Serialize)]
struct ShownOrder<'a> {
    corps: &'a str,
    order: String,
    reason: String,
}

impl Propose {
    pub fn run(self, context: &Context) -> Result<()> {
        let office = context.open()?;
        let army = office.view(self.army.as_deref())?.ok_or_else(|| {
            let armies = office.armies().take(10).map(|army| format!("\"{}\"", office.army_name(army)));
            Fault::new("no army is named", format!("Add --army with a name such as {}.", words::choices(armies)))
        })?;
        let advice = office.propose(army)?;
        let (view, proposal, letter) = (&advice.view, &advice.proposal, advice.letter());
        if context.json {
            let orders = proposal.orders.iter().map(|proposed| ShownOrder {
                corps: proposed.name(view),
                order: proposed.plain(view),
                reason: proposal.reason(proposed, view),
            });
            let (day, objective) = (view.day + 1, proposal.objective);
            context.show_json(&Shown { army: &view.army, day, objective, orders: orders.collect(), letter });
        } else {
            context.say(letter.trim_end());
        }
        Ok(())
    }
}
