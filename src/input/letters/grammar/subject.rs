//! To whom an order is given: one corps, several, all of them, or the headquarters.

use super::{
    index::Index,
    numbers::{self, Style},
    places::Places,
    roster::{self, Form, Member, Mention, Roster},
    tokens::{self, Cursor, Kind, Slip},
    vocabulary::{self, ALL_CORPS, HEADQUARTERS, OTHER_CORPS, Term},
};
use crate::{
    engine::Theatre,
    forces::{ArmyId, Unit},
    input::typed,
    words,
};

/// The names that one army's letters may use.
pub struct Names<'a> {
    pub theatre: &'a Theatre,
    pub army: ArmyId,
    pub places: Places<'a>,
    pub corps: Roster<'a, Unit>,
    /// The army's own name.
    pub title: Index<()>,
    /// Its commander's and its player's.
    pub writer: Index<()>,
    pub theatre_name: Index<()>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Whom {
    These(Vec<Unit>),
    /// Every corps that the letter does not name.
    TheRest,
}

pub struct Subject<'a> {
    pub whom: Result<Whom, Unfit>,
    pub form: Form,
    pub end: Cursor<'a>,
}

#[derive(Clone, Debug)]
pub enum Unfit {
    /// The army has no such corps.
    Stranger(Slip),
    /// The fault is in an order to one of its own.
    Unclear(Slip),
    /// The line names no corps.
    Vague(Slip),
}

impl Unfit {
    pub fn into_slip(self) -> Slip {
        let (Self::Stranger(slip) | Self::Unclear(slip) | Self::Vague(slip)) = self;
        slip
    }
}

impl<'n> Names<'n> {
    pub fn new(theatre: &'n Theatre, army: ArmyId) -> Self {
        let member = |id| Member {
            id: Unit::Corps(id),
            name: &theatre[id].name,
            commander: theatre[id].commander.name.as_deref(),
            kind: theatre[id].is_detachment.then_some(roster::DETACHMENT),
        };
        let own = &theatre[army];
        let people = own.commander.name.iter().chain(own.player.iter().flat_map(|player| &player.name));
        Self {
            theatre,
            army,
            places: Places::new(&theatre.map, own.base),
            corps: Roster::new(theatre.corps_of(army).map(member).collect(), roster::CORPS),
            theatre_name: Index::new([(theatre.name.as_str(), ())]),
            title: Index::new([(own.name.as_str(), ())]),
            writer: Index::new(people.map(|name| (name.as_str(), ()))),
        }
    }

    pub fn corps_on_map(&self) -> impl Iterator<Item = Unit> {
        self.theatre.corps_of(self.army).filter(|&id| self.theatre[id].square.is_some()).map(Unit::Corps)
    }

    /// One corps or the headquarters.
    pub fn mention<'a>(&self, start: Cursor<'a>) -> Option<Mention<'a, Unit>> {
        let bare = |at: Cursor<'a>| {
            let headquarters = HEADQUARTERS.past(at).map(|end| Mention {
                fits: vec![Unit::Headquarters(self.army)],
                form: Form::Name,
                end,
            });
            let mention = headquarters.into_iter().chain(self.corps.find(at)).max_by_key(|mention| mention.end.at)?;
            // "Second French Army" is not 2 French.
            let in_title = self.title.find(at).is_some_and(|(_, end)| end.at > mention.end.at);
            let is_army = mention.end.key() == "army" && !mention.end.opens_line();
            (!in_title && !is_army).then_some(mention)
        };
        bare(start).or_else(|| bare(start.past(&["the", "my", "our"])?))
    }

    /// The line starts with `NAME:`, as reports print it. No other reading of the name counts then.
    pub fn is_addressed(&self, at: Cursor) -> bool {
        at.opens_line() && self.corps.exactly(at).is_some_and(|end| end.key() == ":")
    }

    /// The subject that starts here, if one does.
    pub fn subject<'a>(&self, start: Cursor<'a>) -> Option<Subject<'a>> {
        let group = self.group(start);
        match self.list(start) {
            Some(list) if group.as_ref().is_none_or(|group| group.end.at <= list.end.at) => Some(list),
            _ => group,
        }
    }

    /// `4th, 5th and 6th Corps`.
    fn list<'a>(&self, start: Cursor<'a>) -> Option<Subject<'a>> {
        let first = self.mention(start.skip(&["both"]))?;
        let (mut form, mut end) = (first.form, first.end);
        let mut members = vec![(start, first)];
        let mut has_and = false;
        while members.len() <= self.theatre.corps.len() {
            let after_comma = end.skip(&[",", "/"]);
            let at = after_comma.skip(&["and"]);
            let Some(next) = self.mention(at).filter(|_| at.at > end.at) else { break };
            has_and |= at.at > after_comma.at;
            end = next.end;
            members.push((at, next));
        }
        // "Second, the Poles hold" gives the second corps no order, and nor does "I and the Poles".
        let counts_points = form == Form::Number(Style::Ordinal) && members.len() > 1 && !has_and;
        let is_pronoun = start.key() == "i"
            && form != Form::Name
            && !matches!(end.kind(), Some(Kind::Colon | Kind::Dash | Kind::Arrow))
            && members.get(1).is_none_or(|(at, _)| numbers::of(at.key()).is_none());
        if counts_points || is_pronoun || form == Form::Number(Style::Cardinal) {
            return None;
        }
        if members.iter().any(|(_, mention)| mention.form == Form::Name) {
            form = Form::Name;
        }
        let units = members.iter().map(|(at, mention)| self.the_one(*at, mention)).collect::<Result<_, _>>();
        Some(Subject { whom: units.map(Whom::These), form, end })
    }

    pub fn the_one(&self, at: Cursor, mention: &Mention<Unit>) -> Result<Unit, Unfit> {
        let typed = at.skip(&["the", "my", "our"]).typed_to(mention.end);
        match mention.fits[..] {
            [] => Err(Unfit::Stranger(self.stranger(at, typed))),
            [unit] if mention.form != Form::Epithet || !self.names_the_army(typed) => Ok(unit),
            _ => {
                let corps = mention.fits.iter().map(|&unit| self.theatre.name_of(unit));
                let choices = words::choices(corps.chain((mention.fits.len() == 1).then_some("the whole army")));
                Err(Unfit::Unclear(at.slip(format!("\"{typed}\" could mean {choices}"), "Name the corps in full.")))
            }
        }
    }

    pub fn stranger(&self, at: Cursor, typed: &str) -> Slip {
        let cure = match self.writer.find(at) {
            Some(_) => "Write \"Headquarters\" for the army's commander.".to_owned(),
            None => self.corps.hint(typed),
        };
        at.slip(format!("there is no {} in this army", typed::excerpt(typed)), cure)
    }

    /// "The French" may be the side or the army, though only one corps is called so.
    fn names_the_army(&self, typed: &str) -> bool {
        let army = &self.theatre[self.army];
        let own = tokens::of(&format!("{} {}", army.name, self.theatre.side_name(army.side)));
        tokens::of(typed).iter().all(|word| own.iter().any(|own| roster::stands_for(&word.key, &own.key)))
    }

    /// `all corps`, `all corps except the Poles`, `everyone else`, or the army by name.
    fn group<'a>(&self, start: Cursor<'a>) -> Option<Subject<'a>> {
        let at = start.skip(&["the", "my"]);
        let form = |end: Cursor| {
            let says_corps = end.previous().is_some_and(|last| roster::CORPS.contains(&last.key()));
            if says_corps { Form::Name } else { Form::Epithet }
        };
        let rest = at.past(&["rest"]).filter(|&end| !end.opens_line() && vocabulary::commands(end.skip(&[":"])));
        if let Some(end) = OTHER_CORPS.past(start).or_else(|| OTHER_CORPS.past(at)).or(rest) {
            return Some(Subject { whom: Ok(Whom::TheRest), form: form(end), end });
        }
        let counted = at.past(&["all"]).and_then(numbers::find);
        let counted = counted.filter(|&(count, ..)| count as usize == self.corps_on_map().count());
        let end = (counted.and_then(|(.., end)| end.past(roster::CORPS)))
            .or_else(|| self.title.find(at).map(|(_, end)| end))
            // "Army:" is mostly the label of its name.
            .or_else(|| {
                ALL_CORPS
                    .past(at)
                    .filter(|end| at.key() != "army" || !end.is(Kind::Colon) || vocabulary::commands(end.next()))
            })?;
        let mut all: Vec<_> = self.corps_on_map().collect();
        let Some(excepted) = end.past(&["except", "but", "bar"]).and_then(|at| self.list(at.skip(&["for"]))) else {
            return Some(Subject { whom: Ok(Whom::These(all)), form: form(end), end });
        };
        if let Ok(Whom::These(units)) = &excepted.whom {
            all.retain(|unit| !units.contains(unit));
        }
        Some(Subject { whom: excepted.whom.map(|_| Whom::These(all)), form: Form::Name, end: excepted.end })
    }

    /// Past words such as "the enemy" or "the Prussian corps". They are told by the enemy's side and armies, which all
    /// players know, and never by its corps.
    pub fn past_enemy<'a>(&self, start: Cursor<'a>) -> Option<Cursor<'a>> {
        let side = self.theatre[self.army].side.enemy();
        let armies = self.theatre.armies.iter().filter(|army| army.side == side).map(|army| army.name.as_str());
        let known: Vec<_> = armies.chain([self.theatre.side_name(side), "enemy allies"]).flat_map(tokens::of).collect();
        let is_enemy = |word: &Cursor| {
            word.is(Kind::Word)
                && (roster::CORPS.contains(&word.key())
                    || numbers::of(word.key()).is_some()
                    || known.iter().any(|known| roster::stands_for(word.key(), &known.key)))
        };
        let end = start.walk().take(4).take_while(is_enemy).last()?.next();
        (matches!(vocabulary::term(end), Some((Term::At | Term::To, _))) || start.key() == "enemy").then_some(end)
    }
}
