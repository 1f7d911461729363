//! A day's page and post: its headlines, and a map and a few lines for each theatre.

use chrono::NaiveDate;

use super::{
    Calendar, calendar,
    fortunes::Fortunes,
    instalments::{self, Part},
    lull, meaning, opened, pictures,
    post::{Block, Link, Post},
    prose::{self, Told},
    site::Site,
};
use crate::{
    view::public::{PublicTheatre, PublicView},
    words,
};

/// The part that tells of all the theatres without news. No theatre's slug has a space.
const QUIET: &str = "no news";

pub fn write(site: &Site, view: &PublicView, date: NaiveDate) {
    let (post, stem) = (post(site, view, date), Calendar::of(view).stem(date));
    post.write_page(site, &stem);
    post.write_for_blogs(site, &stem);
}

/// The umpire's own words for the day.
pub fn parts(view: &PublicView, date: NaiveDate) -> Vec<Part> {
    view.words.get(&date).map(|told| Part::all(&Calendar::of(view).stem(date), told)).unwrap_or_default()
}

pub fn post(site: &Site, view: &PublicView, date: NaiveDate) -> Post {
    let calendar = Calendar::of(view);
    let headlines = headlines(view, date);
    let mut blocks = Vec::from_iter((!headlines.is_empty()).then_some(Block::Headlines { links: headlines }));
    let news: Vec<_> = calendar.theatres_on(date).map(|(theatre, day)| (theatre, day, news(theatre, day))).collect();
    let silent: Vec<_> = news.iter().filter(|(.., news)| news.is_empty()).map(|&(it, day, _)| (it, day)).collect();
    let is_all_quiet = silent.len() == news.len();
    let mut quiet = Vec::from_iter(lull::in_brief(&silent).into_iter().flat_map(|text| match is_all_quiet {
        true => vec![Block::part(QUIET), Block::Lead { text }],
        false => vec![Block::part(QUIET), Block::heading("Elsewhere"), Block::Text { text }],
    }));
    if is_all_quiet {
        blocks.append(&mut quiet);
    }
    for (theatre, day, news) in news {
        blocks.push(Block::part(&theatre.slug));
        if !news.is_empty() {
            blocks.extend((view.theatres.len() > 1).then(|| Block::heading(&theatre.name)));
            blocks.extend(news.into_iter().chain([map(theatre, day)]));
        } else if is_all_quiet && (theatre.opened || pictures::has_counters(theatre, day)) {
            blocks.push(map(theatre, day));
        }
        let orders = || Link::to(&opened::stem(theatre, day), format!("Every order and march in {}", theatre.name));
        blocks.extend(theatre.opened.then(|| Block::SeeAlso { link: orders() }));
    }
    blocks.append(&mut quiet);
    let awaited = view.theatres.iter().filter(|theatre| !theatre.opened && theatre.date_of(theatre.latest()) < date);
    let awaited = words::choices(awaited.map(|theatre| &theatre.name));
    blocks.extend(
        (!awaited.is_empty()).then(|| Block::text(format!("No word of this day has yet come from {awaited}."))),
    );
    blocks.extend(instalments::blocks(site, parts(view, date), "From the umpire"));
    Post {
        previous: calendar.before(date).map(|date| calendar.link(date)),
        up: Some(calendar::month_link(date)),
        next: calendar.after(date).map(|date| calendar.link(date)),
        ..Post::new(view, words::date(date), format!("Day {} of the campaign", calendar.number(date)), blocks)
    }
}

pub fn battles(view: &PublicView, date: NaiveDate) -> impl Iterator<Item = Told<'_>> {
    let theatres = Calendar::of(view).theatres_on(date);
    theatres.flat_map(|(theatre, day)| Told::all(theatre, day..=day))
}

/// One for each battle, leading to its page.
pub fn headlines(view: &PublicView, date: NaiveDate) -> Vec<Link> {
    battles(view, date).map(|told| Link::to(&told.stem(), told.headline())).collect()
}

/// A day without a battle, for the feed.
pub fn in_brief(site: &Site, view: &PublicView, date: NaiveDate) -> String {
    let texts = post(site, view, date).blocks.into_iter().filter_map(|block| match block {
        Block::Lead { text } | Block::Text { text } => Some(text),
        _ => None,
    });
    words::join(texts, " ")
}

/// Empty if there is nothing to tell that has not been told.
fn news(theatre: &PublicTheatre, day: u32) -> Vec<Block> {
    let paragraph = |sentences: Vec<String>| (!sentences.is_empty()).then(|| Block::text(prose::paragraph(sentences)));
    let battles = theatre.battles_on(day);
    let mut blocks = Vec::from_iter(paragraph(lull::opening(theatre, day)));
    let mut closing = Vec::new();
    for told in Told::all(theatre, day..=day) {
        blocks.push(Block::Title { link: told.link() });
        // What a lone battle meant runs on into how things then stood.
        let (meaning, is_alone) = (meaning::of(told), battles.len() == 1);
        blocks.extend(paragraph([told.summary()].into_iter().chain(meaning.clone().filter(|_| !is_alone)).collect()));
        closing.extend(meaning.filter(|_| is_alone));
    }
    closing.extend(if battles.is_empty() { lull::news(theatre, day) } else { Fortunes::on(theatre, day).news() });
    closing.extend(lull::days_left(theatre, day));
    blocks.extend(paragraph(closing));
    blocks.extend(theatre.verdict.clone().filter(|_| day == theatre.latest()).map(Block::text));
    blocks
}

fn map(theatre: &PublicTheatre, day: u32) -> Block {
    pictures::day_block(theatre, day, format!("{} on {}", theatre.name, words::date(theatre.date_of(day))))
}
