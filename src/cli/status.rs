//! `status`: the state of things.

use super::{Context, commander, day, json};
use crate::{
    campaign::Holdup,
    fault::Result,
    forces::{ArmyId, BrigadeState, Corps, Order, Unit},
    ground::Map,
    rules::Rules,
    view::umpire::UmpireView,
    words,
};

/// Show where every corps stands, its orders and its strength
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  marchtable status\n  marchtable status --theatre \"North Spain\" --brigades\n  marchtable status --army \"Prussian Army\""
)]
pub struct Status {
    /// Show only what this army's commander knows
    #[arg(long, value_name = "NAME")]
    army: Option<String>,
    /// Show this theatre alone
    #[arg(long, value_name = "NAME", conflicts_with = "army")]
    theatre: Option<String>,
    /// List every brigade too
    #[arg(long)]
    brigades: bool,
}

impl Status {
    pub fn run(self, context: &Context) -> Result<()> {
        let campaign = context.read()?;
        let only = self.theatre.map(|name| campaign.state.find_theatre(&name)).transpose()?;
        if let Some((theatre, army)) = context.view(&campaign, self.army.as_deref())? {
            if only.is_some_and(|only| only != theatre) {
                context.may_see_all(&campaign)?;
            }
            return commander::status(context, &campaign, theatre, army, self.brigades);
        }
        let chosen =
            campaign.state.theatres.iter().enumerate().filter(|&(index, _)| only.is_none_or(|only| only == index));
        let views: Vec<_> = chosen.map(|(_, theatre)| UmpireView::of(theatre)).collect();
        if context.json {
            context.show_json(&json::Status { theatres: views.iter().map(json::TheatreStatus::of).collect() });
            return Ok(());
        }
        for view in &views {
            let theatre = view.theatre;
            context.heading(day::title(theatre));
            context.say(match Holdup::of(theatre, |_| false) {
                Some(holdup) => words::capital(&holdup.fault(theatre).to_string()),
                None => format!("Ready for day {}.", theatre.day + 1),
            });
            theatre.army_ids().for_each(|army| show_army(context, view, army, self.brigades));
            context.say("");
        }
        Ok(())
    }
}

fn show_army(context: &Context, view: &UmpireView, id: ArmyId, brigades: bool) {
    let (theatre, army) = (view.theatre, &view.theatre[id]);
    let commander = army.commander.name.as_ref().map(|name| format!(", {name}")).unwrap_or_default();
    context.say(format_args!(
        "\n{} ({}{commander}), headquarters at {}",
        army.name,
        theatre.side_name(army.side),
        theatre.map.place(army.headquarters)
    ));
    let corps = theatre.corps_of(id).map(|corps| (&theatre[corps], view.order(Unit::Corps(corps))));
    corps_table(context, &theatre.map, &theatre.rules, corps, brigades);
}

/// One army's corps, each with the order that it stands on.
pub fn corps_table<'a>(
    context: &Context,
    map: &Map,
    rules: &Rules,
    corps: impl Iterator<Item = (&'a Corps, &'a Order)>,
    brigades: bool,
) {
    let mut rows = Vec::new();
    for (corps, order) in corps {
        let (place, order) =
            corps.square.map(|square| (map.place(square), order.plain(map, Some(corps)))).unwrap_or_default();
        rows.push([
            corps.name.clone(),
            place,
            words::thousands(corps.men()),
            corps.guns().to_string(),
            condition(corps, rules),
            order,
        ]);
        for brigade in corps.brigades.iter().filter(|_| brigades) {
            let men = format!("{} of {}", words::thousands(brigade.men), words::thousands(brigade.full));
            let guns = if brigade.full_guns == 0 {
                String::new()
            } else {
                format!("{} of {}", brigade.guns, brigade.full_guns)
            };
            let state = if brigade.is_destroyed() { "destroyed" } else { brigade.state.name() };
            rows.push([format!("  {}", brigade.name), String::new(), men, guns, state.into(), String::new()]);
        }
    }
    context.table(["Corps", "At", "Men", "Guns", "State", "Order"], rows);
}

fn condition(corps: &Corps, rules: &Rules) -> String {
    let count = |state| corps.remaining().filter(|(_, brigade)| brigade.state == state).count();
    let unsteady = [BrigadeState::Shaken, BrigadeState::Routed].into_iter().filter(|&state| count(state) > 0);
    let unsteady = words::join(unsteady.map(|state| format!("{} {}", count(state), state.name())), ", ");
    match corps.square {
        None => "destroyed".into(),
        _ if corps.is_broken(rules) => format!("broken: {unsteady}"),
        _ if unsteady.is_empty() => "formed".into(),
        _ => unsteady,
    }
}
