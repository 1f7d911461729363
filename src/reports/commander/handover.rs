//! The briefing of a player who takes over in mid-campaign: what the one before him knew and wrote, day by day.

use serde::Serialize;
use serde_json::json;

use super::{Report, briefing::Briefing};
use crate::{
    campaign::{ArmyAt, Campaign, DAYS_REMEMBERED},
    engine::{Theatre, orders},
    fault::Result,
    forces::{ArmyId, Unit},
    reports::templates::Templates,
    view::commander::CommanderView,
    words,
};

#[derive(Serialize)]
struct Day {
    title: String,
    news: [String; 3],
    /// What came by courier and from the umpire.
    received: Vec<String>,
    tomorrow: String,
    /// His orders and letters for the next day.
    written: Vec<String>,
}

impl Day {
    fn of(theatre: &Theatre, seat: ArmyId) -> Self {
        let view = CommanderView::of(theatre, seat);
        let letters = view.holdings.letters.iter().map(|letter| format!("{}: {}", letter.heading(), letter.text));
        let rulings = view.rulings.iter().map(|ruling| format!("Ruling: {}", ruling.what));
        let notes = view.notes.iter().map(|note| format!("From the umpire: {note}"));
        Self {
            title: if view.day == 0 { "The eve of the campaign".into() } else { words::date(view.date) },
            news: Briefing::of(&view, false).in_three_lines(),
            received: letters.chain(rulings).chain(notes).collect(),
            tomorrow: words::date(view.tomorrow),
            written: written(theatre, seat),
        }
    }
}

fn written(theatre: &Theatre, seat: ArmyId) -> Vec<String> {
    let (day, options) = (theatre.day + 1, &theatre.options);
    let own = orders::due(theatre, day).into_iter().filter(|&(unit, _)| theatre.army_of(unit) == seat);
    let despatches = theatre.despatches_for(day).filter(|&(corps, _)| theatre.host_of(corps) == seat);
    let orders = own.chain(despatches.map(|(corps, order)| (Unit::Corps(corps), order)));
    let orders = orders
        .map(|(unit, it)| format!("{}: {}", theatre.name_of(unit), it.plain(&theatre.map, theatre.as_corps(unit))));
    let transfers = theatre.transfers_for(day).filter(|it| theatre.host(it.to) == seat);
    let messages = options.messages.iter().filter(|it| (it.from, it.day) == (seat, day));
    let messages = messages.map(|it| format!("Letter to {}: {}", theatre[it.to].name, it.text));
    orders.chain(transfers.map(|it| theatre.transfer_in_words(it.corps, it.to))).chain(messages).collect()
}

/// It goes back as far as mail is ever sent.
pub fn text(campaign: &Campaign, (index, seat): ArmyAt, with_report: bool) -> Result<String> {
    let (state, mut days, mut report) = (&campaign.state, Vec::new(), None);
    let (present, templates) = (&state.theatres[index], Templates::of(&campaign.folder, state.words()));
    let first = present.day.saturating_sub(DAYS_REMEMBERED);
    campaign.history_since(&[(index, first)])?.each_day(index, |theatre| {
        if theatre.day >= first && theatre.today.night_fell && theatre.has_seat(seat) {
            days.push(Day::of(theatre, seat));
            report = (with_report && theatre.day + 1 >= present.day)
                .then(|| Report::to_send(state, index, theatre, seat))
                .flatten();
        }
    });
    let own = &present[seat];
    let values = json!({
        "army": own.name,
        "commander": own.commander.name,
        "chief": own.chief.map(|chief| &present[chief].name),
        "days": days,
        // The latest, unless it comes with the briefing.
        "report": report.map(|report| report.text(&templates)).transpose()?,
    });
    Ok(templates.render("briefing.txt", &values)?)
}
