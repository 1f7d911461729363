//! The public diary (rule 11.4): a static site, its feed, and posts to paste into a blog.
//!
//! Each file is a function of the [`PublicView`] alone, so writing day by day and rebuilding give the same bytes.

mod battle;
mod calendar;
mod chart;
mod day;
mod dice;
mod entries;
mod feed;
mod file_names;
mod fortunes;
mod front;
pub mod history;
mod instalments;
mod lull;
mod markdown;
mod meaning;
mod opened;
mod opening;
pub mod photos;
mod pictures;
mod post;
mod print;
mod prose;
mod replay;
mod rolls_told;
mod site;
mod story;

pub mod verify;

use std::{collections::BTreeSet, path::PathBuf};

pub use calendar::Calendar;
use chrono::NaiveDate;
pub use entries::{Entry, Part, entries};
pub use pictures::picture;
pub use post::Block;
use rayon::prelude::*;
pub use story::{Piece, pieces};

use self::site::Site;
use super::Reach;
use crate::{
    campaign::{Campaign, History},
    fault::{Fault, Faults, Result},
    view::public::{DiceRecord, PublicBattle, PublicTheatre, PublicView, each_opened_day},
};

/// From the campaign folder.
pub const FOLDER: &str = "reports/diary";
pub const FRONT_PAGE: &str = "reports/diary/index.html";

/// Brings the diary up to date with these theatres. Gives what could not be written.
/// The history, if the step reached the past, goes as far back as it did.
pub fn update(campaign: &Campaign, theatres: &[usize], reach: Reach, history: Option<&History>) -> Vec<Fault> {
    let (site, state) = (Site::of(campaign), &campaign.state);
    // A victory opens every day of its theatre at once (rule 17.2).
    let is_won = theatres.iter().any(|&index| state.theatres[index].options.verdict.is_some());
    let is_done = match (reach, history) {
        _ if is_won => false,
        (Reach::Today, _) => PublicView::recent(state).is_some_and(|view| add_latest(&site, campaign, &view, theatres)),
        (Reach::Back(days), Some(history)) => {
            let since = theatres.iter().map(|&index| (index, state.theatres[index].day.saturating_sub(days)));
            correct(&site, &PublicView::over(state, history), since)
        }
        _ => false,
    };
    if is_done {
        return site.faults();
    }
    let rewritten = match history.filter(|_| reach == Reach::Past) {
        Some(history) => Ok(rewrite(&site, campaign, history, theatres)),
        None => campaign.history().map(|history| rewrite(&site, campaign, &history, theatres)),
    };
    rewritten.map_or_else(|faults| faults.0, |_| site.faults())
}

/// Writes the whole diary again, and gives the view that it shows.
pub fn rebuild(campaign: &Campaign) -> Result<PublicView> {
    let site = Site::of(campaign);
    let view = rewrite(&site, campaign, &campaign.history()?, &Vec::from_iter(0..campaign.state.theatres.len()));
    Faults(site.faults()).or(view)
}

/// Where each of its files lies.
pub(super) fn papers(campaign: &Campaign) -> Result<BTreeSet<PathBuf>> {
    let site = Site::of(campaign);
    rewrite(&site, campaign, &campaign.history()?, &[]);
    Ok(site.wanted())
}

/// Writes each theatre's last public day, and the pages that lead to it.
/// False, with nothing written, if that day lies so far behind another theatre's that the view has forgotten it.
fn add_latest(site: &Site, campaign: &Campaign, view: &PublicView, theatres: &[usize]) -> bool {
    let calendar = Calendar::of(view);
    let playing: Vec<_> =
        theatres.iter().map(|&index| &view.theatres[index]).filter(|theatre| !theatre.opened).collect();
    let latest = playing.iter().filter(|theatre| !theatre.days.is_empty()).map(|it| it.date_of(it.latest()));
    let dates: BTreeSet<_> =
        latest.flat_map(|date| [calendar.before(date), Some(date), calendar.after(date)]).flatten().collect();
    if !dates.iter().all(|&date| calendar.remembers(date)) {
        return false;
    }
    playing.par_iter().for_each(|theatre| pictures::write_day(site, theatre, theatre.latest(), true));
    let battles = playing
        .iter()
        .flat_map(|&it| it.battles_in(it.latest()..=u32::MAX).iter().map(move |battle| (it, battle, true)));
    write_pages(site, view, &dates, &battles.collect::<Vec<_>>());
    if !view.secret_is_out {
        dice::write(site, &DiceRecord::sealed(&campaign.state));
    }
    true
}

/// Writes each of these theatres' pages again from that day on, and removes those that no longer belong.
/// False, with nothing written, if the view does not remember enough, or if one of them has ended.
fn correct(site: &Site, view: &PublicView, since: impl Iterator<Item = (usize, u32)>) -> bool {
    let calendar = Calendar::of(view);
    let since = since.map(|(index, day)| (&view.theatres[index], day));
    let since: Vec<_> = since.map(|(theatre, day)| (theatre, day.clamp(theatre.eve(), theatre.latest()))).collect();
    let Some(first) = since.iter().map(|(theatre, day)| theatre.date_of(*day)).min() else { return false };
    let dates: BTreeSet<_> = calendar.onward(calendar.before(first).or(calendar.first())).collect();
    let is_at_hand = |&(theatre, day): &(&PublicTheatre, u32)| !theatre.opened && theatre.whole_from <= day;
    if !since.iter().all(is_at_hand) || !dates.iter().all(|&date| calendar.remembers(date)) {
        return false;
    }
    let mut battles = Vec::new();
    for &(theatre, day) in &since {
        (day..=theatre.latest()).into_par_iter().for_each(|day| pictures::write_day(site, theatre, day, true));
        battles.extend(theatre.battles_in(day..=u32::MAX).iter().map(|battle| (theatre, battle, true)));
    }
    write_pages(site, view, &dates, &battles);
    site.remove_the_rest(|name| {
        let is_of = |&(theatre, day): &(&PublicTheatre, u32)| file_names::day_in(theatre, name) >= Some(day);
        file_names::is_of_a_date_from(calendar, name, first) || since.iter().any(is_of)
    });
    true
}

/// The pictures of theatres that are not among the `changed` are drawn only if they are missing.
fn rewrite(site: &Site, campaign: &Campaign, history: &History, changed: &[usize]) -> PublicView {
    let state = &campaign.state;
    let view = PublicView::over(state, history);
    let mut battles = Vec::new();
    for (index, theatre) in view.theatres.iter().enumerate() {
        let redraw = changed.contains(&index);
        if theatre.opened {
            opened::write(site, &view, theatre, redraw, |visit| each_opened_day(state, history, index, visit));
        } else {
            let days = theatre.eve()..=theatre.latest();
            days.into_par_iter().for_each(|day| pictures::write_day(site, theatre, day, redraw));
        }
        battles.extend(theatre.battles.iter().map(|battle| (theatre, battle, redraw)));
    }
    let calendar = Calendar::of(&view);
    write_pages(site, &view, &calendar.onward(calendar.first()).collect(), &battles);
    history::write(site, &view, !changed.is_empty());
    dice::write(site, &DiceRecord::of(state, history));
    site.remove_the_rest(|_| true);
    view
}

/// Each battle comes with whether its map may have changed.
fn write_pages(
    site: &Site,
    view: &PublicView,
    dates: &BTreeSet<NaiveDate>,
    battles: &[(&PublicTheatre, &PublicBattle, bool)],
) {
    // One at a time: a phone's photograph takes hundreds of megabytes to turn and scale.
    let parts = battles.iter().flat_map(|(_, battle, _)| battle::parts(battle));
    parts.chain(dates.iter().flat_map(|&date| day::parts(view, date))).for_each(|part| part.write_photos(site));
    battles.par_iter().for_each(|&(theatre, battle, redraw)| {
        pictures::write_battle(site, theatre, battle, redraw);
        battle::write(site, view, theatre, battle);
    });
    dates.par_iter().for_each(|&date| day::write(site, view, date));
    let months: BTreeSet<_> = dates.iter().map(|&date| calendar::month_of(date)).collect();
    months.par_iter().for_each(|&month| front::write_month(site, view, month));
    front::write(site, view);
    feed::write(site, view);
}
