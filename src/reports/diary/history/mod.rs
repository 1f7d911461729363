//! The history of the theatres that have ended: each told in chapters, with both sides' plans and what came of them.

mod chapter;
mod outcome;
mod plans;

use std::iter;

use rayon::prelude::*;

use self::chapter::Chapter;
use super::{
    Calendar, battle, calendar, day,
    fortunes::{leader, wins},
    pictures,
    post::{Block, Link, Post},
    print,
    prose::{self, in_words, so_many},
    replay::Replay,
    site::Site,
};
use crate::{
    disk,
    engine::options::Verdict,
    forces::Side,
    reports::{paper, seal},
    view::{
        public::{PublicTheatre, PublicView, Record},
        telling,
    },
    words,
};

pub const STEM: &str = "history";
pub const PDF: &str = "history.pdf";
/// In the campaign folder. It tells whether the PDF is still what setting it again would give.
const SEAL: &str = ".cache/history";

pub fn tells_of(theatre: &PublicTheatre) -> bool {
    theatre.opened && !theatre.days.is_empty()
}

fn told(view: &PublicView) -> impl Iterator<Item = (&PublicTheatre, &Record)> {
    view.theatres.iter().filter(|it| tells_of(it)).filter_map(|theatre| Some((theatre, theatre.record.as_ref()?)))
}

/// After the battles' pages and the true maps, which the PDF is made from.
pub(super) fn write(site: &Site, view: &PublicView, redraw: bool) {
    let Some(post) = post(view) else { return };
    let chapters: Vec<_> = told(view).flat_map(|(theatre, record)| Chapter::all(theatre, record)).collect();
    chapters.par_iter().for_each(|it| {
        let stem = it.map_stem();
        pictures::write(site, &stem, Some(format!("{stem}.png")), redraw, None, || it.map());
    });
    post.write_page(site, STEM);
    post.write_for_blogs(site, STEM);

    let battles = |(theatre, _): (&PublicTheatre, _)| {
        let posts = theatre.battles.iter().filter_map(|it| battle::post(site, view, theatre, it));
        (format!("The battles in {}", theatre.name), posts.collect())
    };
    // While any theatre plays on, a day's words may be of that one.
    let days = view.words.keys().filter(|_| view.theatres.iter().all(|theatre| theatre.opened)).map(|&date| {
        let blocks = day::parts(view, date).into_iter().flat_map(|part| part.blocks(site, None));
        Post::new(view, words::date(date), format!("Day {}", Calendar::of(view).number(date)), blocks.collect())
    });
    let parts = told(view).map(battles).chain([("From the umpire".into(), days.collect())]);
    let volume = print::Volume { opening: post, parts: parts.collect() };
    let (made_from, sealed) = (volume.made_from(site), site.campaign.join(SEAL));
    let seal = || seal::of_files(&made_from, [site.path(PDF)]);
    let is_there = site.keep(PDF) && seal().is_some_and(|seal| paper::holds(&sealed, seal.as_bytes()));
    if !is_there && site.write(PDF, volume.pdf(site)) {
        let _ = seal().map(|seal| disk::replace(&sealed, seal.as_bytes()));
    }
}

/// None until a theatre has ended. The view must be of the whole history.
pub fn post(view: &PublicView) -> Option<Post> {
    let first = told(view).map(|(theatre, _)| theatre.date_of(*theatre.days.start())).min()?;
    let last = told(view).map(|(theatre, _)| theatre.date_of(theatre.latest())).max()?;
    let pdf = Link { href: PDF.into(), text: "A PDF to keep, with every battle".into() };
    let mut blocks = vec![Block::SeeAlso { link: pdf }];
    if told(view).count() > 1 {
        let columns = ["Theatre", "Outcome", "#Battles", "#Men lost"];
        blocks.push(Block::table(
            "The theatres",
            columns,
            told(view).map(|(theatre, record)| in_brief(theatre, record)),
        ));
    }
    for (theatre, record) in told(view) {
        blocks.extend([Block::part(&theatre.slug), Block::heading(&theatre.name)]);
        blocks.extend([Block::Lead { text: result(theatre, record) }, Block::text(armies(theatre, record))]);
        if !theatre.terms.is_empty() {
            blocks.extend([
                Block::text("The terms of victory were these."),
                Block::List { items: theatre.terms.clone() },
            ]);
        }
        blocks.extend(Chapter::all(theatre, record).iter().flat_map(|chapter| chapter.blocks(Calendar::of(view))));
        blocks.push(Block::Title {
            link: Link::to(&Calendar::of(view).stem(theatre.date_of(theatre.latest())), "The reckoning"),
        });
        blocks.extend(reckoning(theatre));
        blocks.push(Block::Replay(Replay::of(Calendar::of(view), theatre)));
    }
    Some(Post::new(view, format!("{}: a history", view.name), calendar::span(first, last), blocks))
}

fn losses(theatre: &PublicTheatre) -> [u64; 2] {
    [0, 1].map(|side| theatre.battles.iter().map(|battle| battle.hosts[side].lost.men).sum())
}

fn in_brief(theatre: &PublicTheatre, record: &Record) -> [String; 4] {
    let wins = wins(&theatre.battles);
    let outcome = match (decision(theatre, record), leader(wins)) {
        (Some(decision), _) => words::capital(&decision),
        (None, Some(side)) => {
            words::capital(&format!("{} had the better of the fighting", prose::nation(theatre, side)))
        }
        (None, None) if theatre.battles.is_empty() => "No battle was fought".into(),
        (None, None) => "Honours even".into(),
    };
    let lost: u64 = losses(theatre).iter().sum();
    [theatre.name.clone(), outcome, theatre.battles.len().to_string(), words::thousands(lost)]
}

/// None unless its terms of victory ended it (rule 17.1).
fn decision(theatre: &PublicTheatre, record: &Record) -> Option<String> {
    let Verdict { winner, by } = record.verdict?;
    Some(winner.map_or("it was a draw".into(), |side| {
        format!("the {} side won {}", theatre.side_name(side), telling::how_won(by))
    }))
}

fn result(theatre: &PublicTheatre, record: &Record) -> String {
    let (wins, fought) = (wins(&theatre.battles), theatre.battles.len() as u32);
    let (name, days) = (&theatre.name, so_many(theatre.latest() - theatre.eve(), "day"));
    let course = format!(
        "{days} of campaigning in {name} brought {}",
        if fought == 0 { "no battle".into() } else { so_many(fought, "battle") }
    );
    let [first, second] = Side::BOTH.map(|side| prose::nation(theatre, side));
    let score = match (leader(wins), wins[0].min(wins[1])) {
        (None, 0) if fought == 0 => String::new(),
        (None, 0) => ", and no victor".into(),
        (None, each) => format!(", and each side won {}", in_words(each)),
        (Some(side), least) => {
            let (leader, most) = (prose::nation(theatre, side), wins[side.index()]);
            match least {
                0 if fought == 1 => format!(", which {leader} won"),
                0 if fought == most => format!(", and {leader} won {}", if most == 2 { "both" } else { "them all" }),
                _ => {
                    let least = if least == 0 { "none".into() } else { in_words(least) };
                    format!(": {leader} won {}, and {} {least}", in_words(most), prose::nation(theatre, side.enemy()))
                }
            }
        }
    };
    let [its, their] = losses(theatre).map(|men| words::count(men, "man", "men"));
    let cost = (losses(theatre) != [0, 0]).then(|| format!("the fighting cost {first} {its}, and {second} {their}."));
    prose::paragraph(
        iter::once(format!("{course}{score}."))
            .chain(cost)
            .chain(decision(theatre, record).map(|it| format!("in the end {it}."))),
    )
}

/// Who led what, and where it began.
fn armies(theatre: &PublicTheatre, record: &Record) -> String {
    let dawn = record.at_dawn(*theatre.days.start());
    let of_army = |army: usize| {
        let corps: Vec<_> = dawn.iter().filter(|&&(corps, ..)| record.corps[corps].army == army).collect();
        let towns = prose::distinct(corps.iter().map(|&&(_, square, _)| prose::town(&theatre.map, square)));
        let ground = match &towns[..] {
            [] => return None,
            [first, _, _, _, .., last] => format!("from {first} to {last}"),
            _ => format!("about {}", words::list(&towns)),
        };
        let men = words::count(corps.iter().map(|&&(.., men)| men).sum::<u64>(), "man", "men");
        let (size, army) = (
            format!(
                "{men} in {} {corps_plural}",
                in_words(corps.len() as u32),
                corps_plural = theatre.period.words.corps.many
            ),
            &record.armies[army],
        );
        let name = prose::with_article(&army.name);
        Some(match army.commander.as_ref().filter(|&commander| !name.contains(commander)) {
            Some(commander) => format!("{name}, under {commander}, had {size} {ground}."),
            None => format!("{name} had {size} {ground}."),
        })
    };
    prose::paragraph((0..record.armies.len()).filter_map(of_army))
}

fn reckoning(theatre: &PublicTheatre) -> [Block; 2] {
    let rows = theatre.strengths.iter().map(|army| {
        let [began, ended] = [army.men[0].1, army.men[army.men.len() - 1].1].map(words::thousands);
        [army.army.clone(), theatre.side_name(army.side).into(), began, ended]
    });
    [
        Block::table(
            "Men under arms, after losses and replacements",
            ["Army", "Side", "#At the start", "#At the end"],
            rows,
        ),
        pictures::day_block(theatre, theatre.latest(), format!("{} on the last night", theatre.name)),
    ]
}
