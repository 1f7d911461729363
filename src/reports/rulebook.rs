//! The players' rules as one page, with this campaign's figures.

use std::{collections::BTreeSet, path::PathBuf};

use pulldown_cmark::{Options, Parser};
use serde::Serialize;

use super::{commander::Meaning, paper, templates::Templates};
use crate::{
    campaign::{Campaign, State},
    engine::Theatre,
    fault::Fault,
    ground::{Map, Terrain},
    period::Words,
    rules::{Ratio, Rules},
    view::{commander::CommanderView, ledger},
    words,
};

/// The rules that some theatres share. Most campaigns have one.
pub struct Rulebook<'a> {
    campaign: &'a str,
    theatres: Vec<Covered<'a>>,
    rules: &'a Rules,
    words: &'a Words,
    /// Whether other theatres have other rules.
    is_local: bool,
    pub file_name: String,
}

/// What a rulebook says of one theatre.
struct Covered<'a> {
    name: &'a str,
    map: &'a Map,
    /// What wins. Empty if nothing does.
    terms: Vec<String>,
    has_commands: bool,
}

/// The rules as HTML, for a page of their own or the foot of a report.
#[derive(Serialize)]
pub struct Bound {
    campaign: String,
    body: String,
    /// The rules that it cites by number. Each has an anchor, such as `rule-4.2`.
    cited: BTreeSet<String>,
}

/// What `rulebook.md` is given.
#[derive(Serialize)]
struct Values<'a> {
    campaign: String,
    /// Empty if these are the rules of every theatre.
    theatres: Vec<String>,
    rules: &'a Rules,
    orders: Vec<Meaning>,
    terrains: Vec<Terrain>,
    has_rivers: bool,
    has_commands: bool,
    /// `3×2`.
    squares: String,
    /// `6×4 ft`.
    table_size: String,
    moves: u8,
    uneven: String,
    remnant: String,
    broken_at: String,
    stays_off_at: Option<String>,
    tasks: Vec<[String; 2]>,
    /// For each rule of section 20 that is on, its paragraph.
    manoeuvres: Vec<String>,
    /// For each theatre that has terms of victory, its name and those terms.
    victory: Vec<(String, Vec<String>)>,
}

/// Gives the pages' paths.
pub fn write(campaign: &Campaign, templates: &Templates) -> Result<Vec<PathBuf>, Fault> {
    let (root, books) = (paper::root(&campaign.folder), Rulebook::all(&campaign.state));
    for name in campaign.state.theatres.iter().map(local_name) {
        if books.iter().all(|book| book.file_name != name) {
            paper::remove(&campaign.folder, &root.join(name))?;
        }
    }
    let write = |book: &Rulebook| {
        let path = root.join(&book.file_name);
        paper::write(&campaign.folder, &path, book.bound(templates)?.page(templates)?).map(|()| path)
    };
    books.iter().map(write).collect()
}

fn local_name(theatre: &Theatre) -> String {
    format!("rulebook-{}.html", theatre.slug)
}

impl<'a> Rulebook<'a> {
    pub fn all(state: &'a State) -> Vec<Self> {
        let is_local = state.theatres.windows(2).any(|pair| pair[0].rules != pair[1].rules);
        let mut books = Vec::<Self>::new();
        for theatre in &state.theatres {
            let file_name = if books.is_empty() { "rulebook.html".into() } else { local_name(theatre) };
            let covered = Covered {
                name: &theatre.name,
                map: &theatre.map,
                terms: ledger::terms_of(theatre),
                has_commands: theatre.has_commands(),
            };
            match books.iter_mut().find(|book| *book.rules == theatre.rules) {
                Some(book) => book.theatres.push(covered),
                None => {
                    let (campaign, rules) = (&state.name, &theatre.rules);
                    books.push(Self {
                        campaign,
                        theatres: vec![covered],
                        rules,
                        words: state.words(),
                        is_local,
                        file_name,
                    });
                }
            }
        }
        books
    }

    /// The one that goes with a commander's report.
    pub fn of(campaign: &'a str, view: &'a CommanderView) -> Self {
        let theatres = vec![Covered {
            name: &view.theatre,
            map: &view.map,
            terms: view.terms(),
            has_commands: !view.chain.is_none(),
        }];
        Self {
            campaign,
            theatres,
            rules: &view.rules,
            words: &view.period.words,
            is_local: false,
            file_name: "rulebook.html".into(),
        }
    }

    pub fn covers(&self, theatre: &Theatre) -> bool {
        *self.rules == theatre.rules
    }

    /// Markdown, which reads as it is.
    pub fn text(&self, templates: &Templates) -> Result<String, Fault> {
        self.markdown(templates, str::to_owned)
    }

    pub fn bound(&self, templates: &Templates) -> Result<Bound, Fault> {
        let (markdown, mut body) = (self.markdown(templates, literally)?, String::new());
        pulldown_cmark::html::push_html(
            &mut body,
            Parser::new_ext(&markdown, Options::ENABLE_TABLES | Options::ENABLE_SMART_PUNCTUATION),
        );
        let body = body.replace("<table>", "<div class=\"scroll\"><table>").replace("</table>", "</table></div>");
        let (body, cited) = anchored(&body);
        Ok(Bound { campaign: self.campaign.into(), body, cited })
    }

    /// `name` is how each of the umpire's own names is written.
    fn markdown(&self, templates: &Templates, name: fn(&str) -> String) -> Result<String, Fault> {
        let mut terrains = Vec::new();
        for terrain in self.theatres.iter().flat_map(|theatre| theatre.map.legend()) {
            let terrain = Terrain { name: name(&terrain.name), ..terrain.clone() };
            if !terrains.contains(&terrain) {
                terrains.push(terrain);
            }
        }
        let rules = self.rules;
        let terms = |theatre: &Covered| (name(theatre.name), theatre.terms.iter().map(|line| name(line)).collect());
        let values = Values {
            campaign: name(self.campaign),
            theatres: self.theatres.iter().filter(|_| self.is_local).map(|theatre| name(theatre.name)).collect(),
            rules,
            orders: Meaning::all(rules),
            terrains,
            has_commands: self.theatres.iter().any(|theatre| theatre.has_commands),
            has_rivers: self.theatres.iter().any(|theatre| !theatre.map.rivers().is_empty()),
            squares: rules.table.squares.to_string(),
            table_size: rules.tabletop().size.to_string(),
            moves: rules.tabletop().moves,
            uneven: rules.odds.uneven.to_string(),
            remnant: share(rules.odds.remnant),
            broken_at: share(rules.broken_at),
            stays_off_at: rules.table.stays_off_at.map(Ratio::as_share),
            tasks: ledger::tasks(rules, self.words),
            manoeuvres: super::manoeuvres::in_words(rules, self.words),
            victory: self.theatres.iter().filter(|theatre| !theatre.terms.is_empty()).map(terms).collect(),
        };
        templates.render("rulebook.md", &values)
    }
}

impl Bound {
    pub fn page(&self, templates: &Templates) -> Result<String, Fault> {
        templates.render("rulebook.html", self)
    }
}

/// Puts an anchor on the first citation of each rule, which is its number in brackets at the end of a clause.
fn anchored(html: &str) -> (String, BTreeSet<String>) {
    let (mut body, mut cited) = (String::new(), BTreeSet::new());
    for piece in html.split_inclusive(')') {
        let citation = piece.strip_suffix(')').and_then(|piece| piece.rsplit_once(" ("));
        let is_in_text = |before: &str| before.rfind('<') <= before.rfind('>');
        let is_number = |rule: &str| rule.split('.').all(|part| part.parse::<u8>().is_ok());
        match citation {
            Some((before, rule)) if is_number(rule) && is_in_text(before) && cited.insert(rule.to_owned()) => {
                body += &format!(r#"{before} <span id="rule-{rule}">({rule})</span>"#);
            }
            _ => body += piece,
        }
    }
    (body, cited)
}

/// The text, with nothing in it that Markdown would act on.
fn literally(text: &str) -> String {
    text.chars().flat_map(|letter| letter.is_ascii_punctuation().then_some('\\').into_iter().chain([letter])).collect()
}

fn share(ratio: Ratio) -> String {
    let named = [(Ratio(1, 2), "half"), (Ratio(1, 3), "a third"), (Ratio(1, 4), "a quarter"), (Ratio(1, 1), "all")];
    match named.iter().find(|(share, _)| *share == ratio) {
        Some((_, name)) => (*name).into(),
        None => words::join([ratio.0, ratio.1], "/"),
    }
}
