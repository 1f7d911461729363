//! Lines that speak of the whole letter: its army, its date, or "no change".

use super::{
    Line,
    dates::{self, Written},
    index::Index,
    subject::Names,
    tokens::{Cursor, Kind, Text},
    vocabulary::{self, FAREWELL, GREETING, HEADQUARTERS, TITLE, Term, Words},
};

static HEADING: Words = Words::new(
    "orders, order, order form, marching orders, movement orders, date, dated, army, name, commander, commanding, \
     player, theatre, campaign, from, for, of, the, my, our, here, are, is, these, on, at, to, umpire, subject, re, \
     new, revised, amended, corrected, as follows, below, attached, s, and, sorry, please, ok, this, me, all, \
     all corps, any, in, week, turn, time, this move, day, today, tomorrow, otherwise, else, morning, evening, just, there, \
     monday, tuesday, wednesday, thursday, friday, saturday, sunday, mon, tue, tues, wed, thu, thur, thurs, fri, \
     sat, sun, le, den",
);

#[derive(Default)]
pub struct Heading {
    pub date: Option<Written>,
    /// It says "for" that date, and is no mere dateline.
    pub is_for: bool,
    pub names_army: bool,
    pub unchanged: bool,
}

impl<'a> Names<'a> {
    /// As much of the line as is heading, and the place where that ends.
    pub fn heading(&self, start: Cursor<'a>) -> (Heading, Cursor<'a>) {
        let mut heading = Heading::default();
        let mut at = start.rest_of_line();
        while !at.is_done() && (heading.date.is_none() || !self.order_follows(start.moved_to(at.at))) {
            match self.past_heading_item(at, &mut heading) {
                Some(end) => at = end,
                None => break,
            }
        }
        (heading, start.moved_to(at.at))
    }

    /// "Sorry to be late. No change this week."
    pub fn says_no_change(&self, line: Cursor<'a>) -> bool {
        let mut start = line;
        line.walk().filter(|at| !at.is(Kind::Word)).chain([line.next_line()]).any(|mark| {
            let (heading, end) = self.heading(start.until(mark));
            // "Questions: none" does not say so.
            let is_terse = start.key() != "unchanged" && start.next().at == mark.at;
            start = mark.next();
            heading.unchanged && end.at == mark.at && !is_terse
        })
    }

    /// `2 August: 4 French move E5`.
    fn order_follows(&self, at: Cursor<'a>) -> bool {
        let is_own_name = self.title.find(at).is_some() || dates::find(at).is_some();
        at.is(Kind::Word)
            && !is_own_name
            && self.opening(at).is_some_and(|opening| {
                vocabulary::terms(opening.subject.end.until(at.next_line()))
                    .any(|(term, _)| term.commands() || term == Term::To)
                    || vocabulary::commands(at)
            })
    }

    fn past_heading_item(&self, at: Cursor<'a>, heading: &mut Heading) -> Option<Cursor<'a>> {
        if let Some((_, end)) = self.title.find(at) {
            heading.names_army = true;
            return Some(end);
        }
        let follows = |words: &[&str]| at.previous().is_some_and(|word| words.contains(&word.key()));
        let is_for = follows(&["for"])
            || (follows(&["the"]) && at.previous()?.previous().is_some_and(|word| word.key() == "for"));
        if let Some((date, end)) = dates::find(at).or_else(|| dates::day_of_month(at).filter(|_| is_for)) {
            // In "Day 2, 2 August" the date is the surer.
            if !(heading.is_for || matches!((&heading.date, &date), (Some(_), Written::Day(_)))) || is_for {
                heading.date = Some(date);
            }
            heading.is_for |= is_for;
            return Some(end);
        }
        match vocabulary::term(at) {
            Some((Term::Unchanged, end)) if !is_label(at, end) => {
                heading.unchanged = true;
                return Some(end);
            }
            Some((Term::Continue, end)) if at.key() != "keep" && at.key() != "still" => {
                heading.unchanged = true;
                return Some(end);
            }
            _ => {}
        }
        self.past_plain_item(at, heading.date.is_some())
    }

    fn past_plain_item(&self, at: Cursor<'a>, has_date: bool) -> Option<Cursor<'a>> {
        if let Some(end) = GREETING.past(at).or_else(|| FAREWELL.past(at)) {
            let name = end.skip(&[","]);
            let is_name = name.is(Kind::Word) && !vocabulary::is_known(name.key()) && !name.next().is(Kind::Word);
            return Some(if is_name && self.mention(name).is_none() { name.next() } else { end });
        }
        // "HQ, Halle, 2 August" is a dateline, but "HQ to Halle, 2 August" is not.
        let is_goal = at.previous().and_then(vocabulary::term).is_some_and(|(term, _)| term == Term::To);
        let is_dateline = !is_goal && (has_date || at.walk().take(8).any(|at| dates::find(at).is_some()));
        let town = self.places.find(at).and_then(Result::ok).filter(|_| is_dateline).map(|place| place.end);
        let clock = past_clock(at).filter(|_| has_date);
        let is_mark = !matches!(at.kind()?, Kind::Word | Kind::Question);
        let theatre = self.theatre_name.find(at).map(|(_, end)| end);
        let words = [&HEADING, &TITLE, &HEADQUARTERS].map(|words| words.past(at));
        let ends = words.into_iter().chain([town, theatre, clock, self.writer.find(at).map(|(_, end)| end)]);
        ends.flatten().max_by_key(|end| end.at).or(is_mark.then(|| at.next()))
    }
}

/// `19:02:11 +0100`, `6 pm`, or the `T00:00:00` of a spreadsheet's date.
fn past_clock(at: Cursor) -> Option<Cursor> {
    let is_figures =
        |at: Cursor| at.is(Kind::Word) && at.key().trim_start_matches('t').bytes().all(|byte| byte.is_ascii_digit());
    let mut end = Some(at.next()).filter(|_| is_figures(at))?;
    while end.key() == ":" && is_figures(end.next()) {
        end = end.next().next();
    }
    let end = end.skip(&["am", "pm", "hrs", "gmt", "utc", "bst"]);
    (end.at > at.at + 1 || at.key().len() == 4).then_some(end)
}

/// "Standing orders:" heads a list, and does not say that they stand.
fn is_label(at: Cursor, end: Cursor) -> bool {
    end.is(Kind::Colon) && at.key() != "no"
}

/// The armies that the letter gives as its own, each with its line: `From Second French Army`, `Army: …`.
pub fn armies_named<'n, T: Copy + PartialEq>(
    lines: &[Line],
    armies: impl IntoIterator<Item = (&'n str, T)>,
) -> Vec<(Vec<T>, usize)> {
    let (text, armies) = (Text::new(lines), Index::new(armies));
    let starts = std::iter::successors(Some(text.start()), |line| Some(line.next_line()));
    let named = starts.take_while(|line| !line.is_done()).filter_map(|line| {
        let line = line.rest_of_line();
        let (at, (found, end)) = line.walk().take(8).find_map(|at| Some((at, armies.find(at)?)))?;
        let is_lead = |word: Cursor| HEADING.past(word).is_some() && word.key() != "to";
        let is_labelled = matches!(line.key(), "army" | "from") && line.until(at).words().count() == 1;
        let is_tail = |word: Cursor| HEADING.past(word).is_some() || HEADQUARTERS.past(word).is_some();
        let mut tail = end.walk().take_while(|&word| dates::find(word).is_none()).filter(|word| word.is(Kind::Word));
        let is_heading = line.until(at).words().all(is_lead) && tail.all(is_tail);
        (is_heading || is_labelled).then_some((found.to_vec(), line.line()?.number))
    });
    named.collect()
}

/// What a line gives as the army's name, known or not: `Army: …`.
pub fn army_label(line: &Line) -> Option<&str> {
    let (label, name) = line.text.split_once(':')?;
    let is_order = || vocabulary::terms(Text::new(std::slice::from_ref(line)).start()).any(|(term, _)| term.commands());
    (label.trim().eq_ignore_ascii_case("army") && !name.trim().is_empty() && !is_order()).then(|| name.trim())
}
