//! Reads the phrases of one corps' order into a draft. It always gives its best reading, and lists what it doubts.

use super::{
    branch::Branch,
    brigades,
    company::Company,
    distance, doubts,
    draft::Draft,
    guards::Guards,
    lexicon,
    names::Names,
    phrases::Phrase,
    sequence::Wording,
    tag::Tag,
    tasks,
    tokens::{Cursor, Kind, Slip},
};
use crate::{
    forces::{Formation, Task, Unit},
    ground::{Border, Direction, Square},
    rules::Verb,
};

/// What the rest of the letter tells of an order.
#[derive(Clone, Copy)]
pub struct Setting<'a> {
    /// Its corps' place among those that share it.
    pub rank: usize,
    /// "Tomorrow" is the day that the letter is for.
    pub is_tomorrow: bool,
    /// No order stands above it, which "instead" could take back.
    pub is_first: bool,
    /// The last place that was named before it, for which "there" may stand.
    pub place: Option<&'a Phrase<'a>>,
}

pub struct Reader<'a> {
    pub(super) names: &'a Names<'a>,
    setting: Setting<'a>,
    pub unit: Unit,
    pub draft: Draft,
    pub doubts: Vec<Slip>,
    /// A "then" that no verb or place has followed yet.
    after_then: bool,
    guards: Guards<'a>,
    /// Phrases that can be judged only when the order is whole.
    pub(super) put_off: Vec<&'a Phrase<'a>>,
    pub(super) branch: Option<Box<Branch<'a>>>,
    /// It reads the order of a condition, where "fall back" is always a march.
    is_branch: bool,
}

impl<'a> Reader<'a> {
    pub fn new(names: &'a Names<'a>, unit: Unit, setting: Setting<'a>) -> Self {
        Self {
            names,
            setting,
            unit,
            draft: Draft::default(),
            doubts: Vec::new(),
            after_then: false,
            guards: Guards::default(),
            put_off: Vec::new(),
            branch: None,
            is_branch: false,
        }
    }

    pub(super) fn for_a_condition(&self) -> Self {
        Self { is_branch: true, ..Self::new(self.names, self.unit, Setting { place: None, ..self.setting }) }
    }

    /// A clause with no condition in it.
    pub(super) fn read_plainly(&mut self, clause: &'a [Phrase<'a>]) {
        for (place, phrase) in clause.iter().enumerate() {
            if let Some((slip, is_left_out)) = self.guards.object(&self.draft, phrase, &clause[..place]) {
                self.doubts.push(slip);
                if is_left_out {
                    continue;
                }
            }
            match self.phrase(phrase, clause) {
                Ok(()) => {}
                // What a condition governs is no part of the best reading.
                Err(slip)
                    if self.draft.is_whole()
                        && matches!(phrase.tag, Tag::Condition | Tag::Choice | Tag::Deed | Tag::Part | Tag::Task) =>
                {
                    return self.doubts.push(slip);
                }
                Err(slip) => self.doubts.push(slip),
            }
        }
    }

    fn phrase(&mut self, phrase: &'a Phrase<'a>, clause: &[Phrase]) -> Result<(), Slip> {
        if let Some(wish) = phrase.wish.as_deref() {
            self.after_then = false;
            return self.wish(wish.as_ref().map_err(Slip::clone)?, phrase, clause);
        }
        let (draft, places) = (&mut self.draft, &self.names.places);
        if self.is_branch
            && phrase.key.starts_with("fall")
            && matches!(phrase.tag, Tag::Refuge | Tag::Recoil | Tag::Retreat)
        {
            draft.take_verb(Verb::Retreat, false, phrase.at)?;
            return phrase.square.map_or(Ok(()), |square| draft.take_goal(square, false, phrase.at, places));
        }
        let is_named = matches!(
            phrase.tag,
            Tag::Place | Tag::Way | Tag::Origin | Tag::Refuge | Tag::Recoil | Tag::Beside | Tag::Behind
        );
        self.doubts.extend(phrase.doubt.clone().filter(|_| is_named || phrase.tag.verb().is_some()));
        if matches!(phrase.tag, Tag::Place | Tag::Way)
            && let Some(side) = places.crossing_in(phrase, clause)?
        {
            return self.crossing(side, phrase);
        }
        match (phrase.tag, phrase.square) {
            (tag, _) if let Some(verb) = tag.verb() => return self.verb(verb, phrase),
            (Tag::Place, Some(square)) => {
                let after_then = std::mem::take(&mut self.after_then);
                return draft.take_goal(square, after_then, phrase.at, places);
            }
            (Tag::Way, Some(square)) => {
                if self.after_then && clause.iter().any(|own| own.tag == Tag::Via) {
                    draft.go_further();
                }
                return draft.take_way(square, phrase.at);
            }
            (Tag::Origin, Some(square)) => {
                // In "Halle > Gotha", a corps that is not at Halle is likeliest to go by it.
                if phrase.end.is(Kind::Arrow) && self.names.theatre.square_of(self.unit) != Some(square) {
                    draft.take_way(square, phrase.at)?;
                }
                return once(&mut draft.claims.start, square, phrase, "places to start from");
            }
            (Tag::Refuge, Some(square)) => {
                return once(&mut draft.order.fall_back, square, phrase, "places to fall back to");
            }
            (Tag::Recoil, Some(square))
                if draft.is_whole()
                    && (draft.has_places() || draft.verb != Some(Verb::Retreat) && !draft.is_only_clauses()) =>
            {
                self.doubts.extend(
                    (phrase.key == "falls" && draft.verb != Some(Verb::Hold) || self.after_then)
                        .then(|| doubts::of(phrase)),
                );
                return once(&mut draft.order.fall_back, square, phrase, "places to fall back to");
            }
            // "Both fall back to Halle", under their orders.
            (Tag::Recoil, Some(square)) if draft.is_sequel && !self.after_then && !self.setting.is_first => {
                draft.order.fall_back = Some(square);
                return Err(doubts::of(phrase));
            }
            (Tag::Recoil, Some(square)) => {
                return draft
                    .take_verb(Verb::Retreat, false, phrase.at)
                    .and(draft.take_goal(square, false, phrase.at, places));
            }
            (Tag::InLine, _) => return once(&mut draft.order.formation, Formation::Line, phrase, "formations"),
            (Tag::InColumn, _) => return once(&mut draft.order.formation, Formation::Column, phrase, "formations"),
            (Tag::Task | Tag::Leader | Tag::Replacements | Tag::OrderOfMarch, _) => return self.by_brigades(phrase),
            (Tag::Stay, _) if draft.has_places() || draft.verb.is_some_and(Verb::is_march) => {
                return self.verb(Verb::Halt, phrase);
            }
            (Tag::Stay, _) => draft.stays = true,
            (Tag::InPlace, _) => draft.is_in_place = true,
            // "Ney to Gotha, no other changes".
            (Tag::Unchanged, _) if draft.is_whole() && phrase.has_word(&["other", "otherwise", "else"]) => {}
            (Tag::Unchanged, _) => draft.unchanged = !draft.has_places() || phrase.key != "as",
            (Tag::Nothing, _) => draft.unchanged |= draft.says_nothing(),
            (Tag::Continue, _) => draft.go_on(),
            (Tag::Same | Tag::Ditto, _) => {
                draft.ditto = Some((phrase.tag, doubts::of(phrase)));
                // "I am going too" needs a march above it.
                if self.unit == self.names.headquarters() && phrase.has_word(&["going", "coming", "come"]) {
                    draft.verb = draft.verb.or(Some(Verb::Move));
                }
            }
            (Tag::Beside | Tag::Behind, _) => self.company(phrase),
            (Tag::Then, _) => {
                draft.claims.sequence.then();
                draft.is_sequel |= !draft.has_places();
                let is_its_own = clause.iter().all(|own| !own.tag.is_subject() || own.at.at < phrase.at.at);
                draft.arrives |= is_its_own
                    && !draft.has_places()
                    && phrase.has_word(&["arrive", "arrives", "arrival", "get", "gets"]);
                self.after_then = true;
            }
            (Tag::Respectively, _) => draft.keep_only(self.setting.rank),
            (Tag::ByRoad, _) => draft.claims.by_road = true,
            (Tag::North | Tag::East | Tag::South | Tag::West, _) => draft.claims.bear(bearing(phrase.tag)),
            (Tag::There | Tag::Vague | Tag::Distance | Tag::Forbidden, _) => self.put_off.push(phrase),
            (Tag::SecondThoughts, _)
                if matches!(phrase.key, "instead" | "actually") && self.setting.is_first && !draft.is_whole() => {}
            (Tag::SecondThoughts, _) if phrase.key == "instead" && self.setting.is_first => {}
            (Tag::SecondThoughts | Tag::Oops, _)
                if draft.is_whole() && phrase.key != "instead" && phrase.key != "rather" =>
            {
                *draft = draft.thought_again();
                return Err(doubts::of(phrase));
            }
            (Tag::Tomorrow, _) if self.setting.is_tomorrow && !matches!(clause[0].tag, Tag::And | Tag::Then) => {}
            // "Lead his dragoons", where they are the corps itself.
            (Tag::Arm, _) if phrase.units.contains(&self.unit) => {}
            (Tag::Unknown, _)
                if phrase.at.is_capital() && !draft.has_places() && draft.verb.is_some_and(Verb::is_march) =>
            {
                return Err(doubts::no_town(phrase));
            }
            (Tag::Enemy, _) if draft.verb.is_some() => {}
            (Tag::Aside, Some(_)) if !draft.has_places() => self.setting.place = Some(phrase),
            (tag, _) if tag.is_idle() || tag.is_subject() => {}
            _ => return Err(doubts::of(phrase)),
        }
        Ok(())
    }

    /// Rule 3.6: a corps that goes by a crossing or attacks it goes over. One that is sent to it stops on its own bank.
    fn crossing(&mut self, side: Border, phrase: &Phrase) -> Result<(), Slip> {
        let (theatre, places, route) = (self.names.theatre, &self.names.places, self.draft.route());
        let is_way = phrase.tag == Tag::Way;
        let before = route.iter().rev().nth(usize::from(is_way && !self.draft.lacks_goal())).copied();
        let Some(from) = before.or(self.here()) else { return Ok(()) };
        let [near, far] = places.banks_from(from, side, theatre.pace_of(self.unit));
        let goes_over = is_way || self.draft.verb.is_some_and(Verb::seeks_battle);
        if goes_over && theatre.map_of(self.names.army).way(near, far).is_none() {
            return Err(phrase.slip(format!("the bridge at {side} is down (rule 1.7)"), "Name another way."));
        }
        if goes_over && near != from {
            self.draft.take_way(near, phrase.at)?;
        }
        match is_way {
            true => self.draft.take_way(far, phrase.at),
            false => {
                let after_then = std::mem::take(&mut self.after_then);
                self.draft.take_goal(if goes_over { far } else { near }, after_then, phrase.at, places)
            }
        }
    }

    fn verb(&mut self, verb: Verb, phrase: &Phrase) -> Result<(), Slip> {
        let after_then = std::mem::take(&mut self.after_then);
        // Without its rule, "dig in" is only to hold, and the plain form is refused by name.
        let is_plain =
            phrase.key == "entrench" && phrase.at.previous().is_some_and(|before| before.is(Kind::Semicolon));
        if lexicon::past("entrench", phrase.at).is_some() && (is_plain || phrase.at.rules().ground_counts.enabled) {
            self.draft.ask(Task::Entrench);
        }
        // In "Ney, Gotha: attack Halle" the first place is where he is.
        if self.draft.verb.is_none() && self.here().is_some_and(|here| self.draft.route() == [here]) {
            self.draft.march(None, Vec::new());
            self.draft.claims.start = self.draft.claims.start.or(self.here());
        }
        // "He is to hold Gotha, so march him there".
        let is_only_the_way = verb == Verb::Move && phrase.end.walk().take(3).any(|word| word.key() == "there");
        if is_only_the_way && self.draft.verb == Some(Verb::Hold) && self.draft.has_places() {
            return Ok(());
        }
        self.draft.take_verb(verb, after_then, phrase.at)
    }

    fn company(&mut self, phrase: &Phrase) {
        let last = phrase.end.previous().map_or("", |last| last.key());
        let whom = match (&phrase.units[..], last) {
            (_, "me" | "truly") => Some(vec![self.names.headquarters()]),
            // "With his men".
            ([], _) if lexicon::is_in("troops", last) => {
                self.names.only_corps().map(|only| vec![only]).or(Some(vec![self.unit]))
            }
            ([], _) => None,
            (units, _) => Some(units.to_vec()),
        };
        if whom.as_ref().is_none_or(|whom| *whom != [self.unit]) {
            let is_behind = ["follow", "behind", "trail", "bring"].iter().any(|stem| phrase.key.starts_with(stem));
            let follows = phrase.at.rules().following && (is_behind || self.unit == self.names.headquarters());
            let joins = phrase.has_word(&["join", "joins", "joining", "rejoin", "rejoins", "meet", "meets"])
                || phrase.tag == Tag::Behind
                    && (phrase.end.key() == "there"
                        || phrase.end.walk().take(3).map(Cursor::key).eq(["to", "the", "same"]));
            self.draft.company =
                Some(Company { whom, is_beside: phrase.tag == Tag::Beside, joins, follows, slip: doubts::of(phrase) });
        }
    }

    fn by_brigades(&mut self, phrase: &Phrase<'a>) -> Result<(), Slip> {
        let (at, names, unit) = (phrase.at, self.names, self.unit);
        let has = |word| phrase.has_word(&[word]) || !phrase.end.opens_line() && phrase.end.key() == word;
        let then = std::mem::take(&mut self.after_then);
        let draft = &mut self.draft;
        let read = match phrase.tag {
            Tag::Task => tasks::read(at, draft, names, unit).map(|read| {
                let wording = Wording {
                    follows_march: draft.has_places() || draft.verb == Some(Verb::Retreat),
                    then,
                    and: at.previous().is_some_and(|before| before.key() == "and"),
                    here: has("here"),
                    there: has("there"),
                    names_site: draft.claims.site.is_some(),
                };
                read.map(|(task, _)| draft.claims.sequence.task(task, wording))
            }),
            Tag::Leader => brigades::leader(at, &mut draft.order, names, unit).map(|_| Ok(())),
            tag => lexicon::tag(at)
                .map(|(_, after)| brigades::read(tag, (at, after), &mut draft.order, names, unit).map(drop)),
        };
        read.unwrap_or_else(|| Err(doubts::of(phrase)))
    }

    /// The order so far, and the count of its doubts.
    pub fn mark(&self) -> (Draft, usize) {
        (self.draft.clone(), self.doubts.len())
    }

    /// A later sentence that gives a whole order another goal, and is doubted, is likelier to be about something else.
    pub fn undo_strays(&mut self, (draft, doubts): (Draft, usize)) {
        if self.doubts.len() > doubts && draft.has_places() && draft.route().last() != self.draft.route().last() {
            self.draft = draft;
        }
    }

    pub(super) fn here(&self) -> Option<Square> {
        self.names.theatre.starting_point(self.unit)
    }

    /// Ends the order.
    pub fn finish(&mut self) {
        for phrase in std::mem::take(&mut self.put_off) {
            let is_clear = match phrase.tag {
                _ if let Some(Ok(wish)) = phrase.wish.as_deref() => {
                    let slip = self.wish_in_place(wish, phrase).err();
                    self.doubts.extend(slip);
                    continue;
                }
                Tag::There => self.go_there(phrase),
                Tag::Distance => match distance::in_squares(self.names, phrase) {
                    Ok(count) => self.measure(count),
                    Err(slip) => {
                        self.doubts.push(slip);
                        continue;
                    }
                },
                Tag::Vague if phrase.key == "capital" && self.draft.verb == Some(Verb::Hold) => {
                    self.draft.is_placed() || self.here() == Some(self.names.theatre[self.names.army].base)
                }
                Tag::Vague => self.draft.is_placed() || self.draft.says_nothing(),
                _ => self.draft.forbids_nothing_of_its_own(phrase.verb, phrase.square),
            };
            self.doubts.extend((!is_clear).then(|| doubts::of(phrase)));
        }
        self.doubts.extend(self.guards.close(&self.draft, self.here()));
        if let Some((words, verb)) = self.guards.hint(&self.draft) {
            self.doubts
                .extend(self.draft.take_verb(verb, false, words.at).err().or(Some(doubts::of_hint(words, verb))));
        }
        self.draft.settle(self.here());
    }

    /// "Gotha is the key, so march there". Only a place that has just been named is sure.
    fn go_there(&mut self, there: &Phrase) -> bool {
        const JUST_BEFORE: usize = 25;
        self.draft.is_sequel |= there.key == "there" && !self.draft.has_places();
        let marches = self.draft.verb.is_some_and(|verb| verb.is_march() && verb != Verb::Retreat);
        let lacks_goal = marches && self.draft.lacks_goal();
        let Some((named, square)) = self.setting.place.and_then(|named| Some((named, named.square?))) else {
            // "Attack it by way of Halle" is no attack on Halle.
            return !lacks_goal || !self.draft.has_places();
        };
        let is_just_before = named.end.at + JUST_BEFORE > there.at.at;
        // "Gotha is the key, and I want Ney there holding it".
        let holds_afar = self.draft.verb.is_some_and(|verb| !verb.is_march())
            && !self.draft.is_placed()
            && matches!(there.key, "there" | "it")
            && (there.key == "there" && named.tag == Tag::Aside || self.guards.follows_its_verb(there))
            && is_just_before
            && self.here() != Some(square);
        // "Victor goes there too", after an order that is no march.
        let is_echo = marches
            && is_just_before
            && named.tag != Tag::Aside
            && self.draft.ditto.is_some()
            && !self.draft.has_places();
        if !lacks_goal && !holds_afar && !is_echo {
            return true;
        }
        self.draft.march(self.draft.verb, self.draft.route().into_iter().chain([square]).collect());
        // After "attack Gotha, falling back on Halle", "there" may be either.
        let is_the_one = match named.tag {
            Tag::Refuge => there.has_word(&["which"]),
            tag => tag == Tag::Aside || !there.has_word(&["him", "them"]),
        };
        is_just_before && named.doubt.is_none() && !holds_afar && is_the_one
    }

    /// "Two squares east" is checked beside a place, and worked out if there is none.
    fn measure(&mut self, squares: Option<u32>) -> bool {
        let Some((here, count)) = self.here().zip(squares) else { return false };
        if let Some(&goal) = self.draft.route().last() {
            return u32::from(here.range(goal)) == count || here.steps_to(goal) == count;
        }
        let [way] = self.draft.claims.bearings[..] else { return false };
        let goal = (0..count.min(u32::from(u16::MAX))).try_fold(here, |square, _| square.toward(way));
        self.draft.march(self.draft.verb, Vec::from_iter(goal));
        goal.is_some()
    }
}

fn once<T: PartialEq + Copy>(slot: &mut Option<T>, value: T, phrase: &Phrase, what: &str) -> Result<(), Slip> {
    match slot.replace(value) {
        Some(old) if old != value => Err(phrase.slip(format!("the order names two {what}"), "Keep one.")),
        _ => Ok(()),
    }
}

fn bearing(tag: Tag) -> Direction {
    match tag {
        Tag::North => Direction::North,
        Tag::East => Direction::East,
        Tag::South => Direction::South,
        _ => Direction::West,
    }
}
