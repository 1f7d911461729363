//! The names that one army's letters may use. Of the enemy it knows only his side and armies, as all players do.

use std::collections::BTreeSet;

use super::{
    index::Index,
    lexicon, numbers,
    places::Places,
    roster::{self, Form, Member, Mention, Roster},
    tag::Tag,
    tokens::{self, Cursor, Slip},
};
use crate::{
    engine::Theatre,
    files::typed,
    forces::{ArmyId, Commander, Unit},
    words,
};

pub struct Names<'a> {
    pub theatre: &'a Theatre,
    pub army: ArmyId,
    pub places: Places<'a>,
    pub corps: Roster<'a, Unit>,
    /// The army's commander, and what the scenario calls him.
    chief: Index<()>,
    /// The army's own name, its player's, its theatre's and its allies', and the scenario's own words.
    pub others: Index<Tag>,
    /// Those whom he can write to.
    pub allies: Index<ArmyId>,
    /// His army has commands.
    pub is_parted: bool,
    enemy: BTreeSet<String>,
    pub signs: Vec<char>,
}

impl<'n> Names<'n> {
    pub fn new(theatre: &'n Theatre, army: ArmyId) -> Self {
        let (own, glossary) = (&theatre[army], &theatre.glossary);
        let has_cavalry = theatre.corps_of(army).any(|id| theatre[id].is_mounted() && !theatre[id].is_detachment);
        let member = |id| Member {
            id: Unit::Corps(id),
            name: &theatre[id].name,
            commander: (theatre[id].commander.name.as_deref()).or_else(|| {
                theatre[id]
                    .brigades
                    .first()
                    .filter(|_| theatre[id].is_detachment && !theatre[id].is_gone())?
                    .commander
                    .name
                    .as_deref()
            }),
            nicknames: glossary.nicknames(&theatre[id].name, &theatre[id].commander).map(Into::into).collect(),
            kind: match &theatre[id] {
                corps if corps.is_detachment => Some(roster::DETACHMENT),
                corps if corps.is_mounted() => Some("cavalry"),
                // Only where that tells it from another.
                _ => has_cavalry.then_some("infantry"),
            },
        };
        // With the rest of his army, so that "III Corps" is never taken for his own III Cavalry Corps.
        let of_the_army = theatre.all_corps_of(army).filter(|&id| !theatre[id].name.is_empty());
        let corps = Roster::new(of_the_army.map(member).collect(), roster::CORPS);
        let chief = own.commander.name.iter().flat_map(|name| roster::short_names(name));
        let seats = || theatre.army_ids().map(|seat| &theatre[seat]);
        let allies = seats().filter(|other| other.side == own.side && other.name != own.name);
        let allies = allies.flat_map(|ally| {
            ally.commander.name.iter().flat_map(|name| roster::short_names(name)).chain([ally.name.as_str()])
        });
        let player = own.player.iter().flat_map(|player| player.name.as_deref());
        let taught = glossary.words.iter().filter_map(|(section, words)| Some((Tag::named(section)?, words)));
        let is_telling = |word: &&str| word.len() > 3 && !lexicon::is_known(&crate::names::key(word));
        let others = [(own.name.as_str(), Tag::OwnArmy), (theatre.name.as_str(), Tag::Heading)]
            .into_iter()
            .chain(own.name.split(' ').filter(is_telling).map(|word| (word, Tag::OwnArmy)))
            .chain(own.chief.map(|chief| (theatre[chief].name.as_str(), Tag::Heading)))
            .chain(player.map(|name| (name, Tag::Courtesy)))
            .chain(allies.map(|name| (name, Tag::Ally)))
            .chain(taught.flat_map(|(tag, words)| words.iter().map(move |word| (word.as_str(), tag))));
        let enemies =
            seats().filter(|other| other.side != own.side && other.chief.is_none()).map(|other| other.name.as_str());
        let enemy = enemies.chain([theatre.side_name(own.side.enemy())]).flat_map(tokens::of).map(|word| word.key);
        let towns = theatre.map.towns().iter().map(|town| town.name.as_str());
        let brigades = theatre.corps_of(army).flat_map(|id| &theatre[id].brigades).map(|brigade| brigade.name.as_str());
        Self {
            theatre,
            army,
            places: Places::new(&theatre.map, own.base, glossary),
            chief: Index::new(
                chief
                    .chain(own.commander.name.iter().flat_map(|name| roster::titles(name)))
                    .chain(glossary.nicknames(&own.name, &own.commander))
                    .map(|name| (name, ())),
            ),
            is_parted: theatre.is_parted(army),
            others: Index::new(others),
            allies: super::message::allies(theatre, army),
            enemy: enemy
                .filter(|word| word.len() > 2 && !lexicon::is_known(word) && numbers::of(word).is_none())
                .collect(),
            signs: towns.chain(corps.names()).chain(brigades).flat_map(tokens::signs).collect(),
            corps,
        }
    }

    pub fn headquarters(&self) -> Unit {
        Unit::Headquarters(self.army)
    }

    pub fn corps_on_map(&self) -> impl Iterator<Item = Unit> {
        let on_map = self.theatre.corps_of(self.army).filter(|&id| self.theatre[id].square.is_some());
        on_map.map(Unit::Corps).filter(|&unit| self.theatre.holds(self.army, unit))
    }

    /// With his subordinates', if he is a chief.
    pub fn corps_in_his_army(&self) -> impl Iterator<Item = Unit> {
        let on_map = self.theatre.all_corps_of(self.army).filter(|&id| self.theatre[id].square.is_some());
        on_map.map(Unit::Corps).filter(|&unit| self.theatre.may_order(self.army, unit))
    }

    /// A player with one corps need not name it.
    pub fn only_corps(&self) -> Option<Unit> {
        let mut all = self.corps_on_map();
        all.next().filter(|_| all.next().is_none())
    }

    /// The army's commander leads this corps himself.
    pub fn chiefs_own_corps(&self) -> Option<Unit> {
        let chief = self.theatre[self.army].commander.name.as_deref()?;
        let is_his =
            |unit: &Unit| self.theatre.as_corps(*unit).is_some_and(|own| own.commander.name.as_deref() == Some(chief));
        self.corps_on_map().find(is_his)
    }

    /// "The Duke" is the one who has that title, or else the army's commander. Any of them may be "the general".
    pub fn titled(&self, title: &str) -> Option<Unit> {
        let bears = |commander: &Commander| {
            commander.name.iter().flat_map(|name| tokens::of(name)).any(|word| word.key == title)
        };
        let chief = &self.theatre[self.army].commander;
        let generals = self.theatre.corps_of(self.army).filter(|&id| bears(&self.theatre[id].commander));
        match (&Vec::from_iter(generals)[..], bears(chief), matches!(title, "general" | "marshal")) {
            _ if !lexicon::is_in("rank", title) => Some(self.headquarters()),
            ([], true, _) | ([], _, false) => Some(self.headquarters()),
            (&[only], false, false) => Some(Unit::Corps(only)),
            _ => None,
        }
    }

    /// One corps, or the headquarters, which also goes by the name of the army's commander.
    pub fn bare_mention<'a>(&self, at: Cursor<'a>) -> Option<Mention<'a, Unit>> {
        let headquarters = |form, end| Mention { fits: vec![self.headquarters()], form, end };
        let chief = roster::past_titles(at).find_map(|at| self.chief.find(at)).map(|(_, end)| end.skip(&["s"]));
        let staff = lexicon::past("headquarters", chief.unwrap_or(at)).map(|end| headquarters(Form::Name, end));
        let chief = chief.map(|end| headquarters(Form::Commander, end));
        let corps = self.corps.find(at).map(|mut corps| {
            // "The cavalry" is his own, if he has any.
            let is_own = |unit: &Unit| self.theatre.army_of(*unit) == self.army;
            if corps.fits.iter().any(is_own) {
                corps.fits.retain(is_own);
            }
            corps
        });
        [self.command(at), chief, staff, corps].into_iter().flatten().max_by_key(|mention| mention.end.at)
    }

    /// A chief may order a whole command by its name, or its general's.
    fn command<'a>(&self, at: Cursor<'a>) -> Option<Mention<'a, Unit>> {
        let theatre = self.theatre;
        let (seat, end) = theatre[self.army].posts.first_key_value().and_then(|_| {
            let (seats, end) = roster::past_titles(at).find_map(|at| self.allies.find(at))?;
            Some((*seats.iter().find(|&&seat| theatre[seat].chief == Some(self.army))?, end))
        })?;
        let (typed, own) = (crate::names::key(at.typed_to(end)), &theatre[seat]);
        let is_general = own
            .commander
            .name
            .iter()
            .flat_map(|it| roster::short_names(it))
            .any(|it| typed.ends_with(&crate::names::key(it)));
        let form =
            if typed == crate::names::key(&own.name) { Form::Name } else { is_general.then_some(Form::Commander)? };
        // "Ney's wing".
        let whole = end.past(&["s"]).and_then(|end| end.past(&["wing", "command", "force"]));
        let (form, end) = whole.map_or((form, end), |end| (Form::Name, end));
        let fits: Vec<_> = theatre.corps_of(seat).filter(|&id| theatre[id].square.is_some()).map(Unit::Corps).collect();
        (!fits.is_empty()).then_some(Mention { fits, form, end })
    }

    /// The same, with any "the" before it.
    pub fn mention<'a>(&self, at: Cursor<'a>) -> Option<Mention<'a, Unit>> {
        self.bare_mention(at).or_else(|| self.bare_mention(at.past(&["the", "my", "our"])?))
    }

    /// The line starts with `NAME:`, as reports print it. No other reading of the name counts then.
    pub fn is_addressed(&self, at: Cursor) -> bool {
        at.opens_line() && self.corps.exactly(at).is_some_and(|end| end.key() == ":")
    }

    pub fn the_one(&self, at: Cursor, mention: &Mention<Unit>) -> Result<Unit, Slip> {
        let typed = at.skip(&["the", "my", "our"]).typed_to(mention.end);
        match mention.fits[..] {
            [] => Err(self.stranger(at, mention.end)),
            [unit] if mention.form != Form::Epithet || !self.names_the_army(typed) || self.only_corps().is_some() => {
                Ok(unit)
            }
            _ => {
                let corps = mention.fits.iter().map(|&unit| self.theatre.name_of(unit));
                let choices = words::choices(corps.chain((mention.fits.len() == 1).then_some("the whole army")));
                let cure = match self.command(at).map(|it| self.theatre.army_of(it.fits[0])) {
                    Some(seat) => format!("Write \"{}\" for them all, or name one.", self.theatre[seat].name),
                    None => at.own_words().say("Name the {corps} in full."),
                };
                Err(at.slip(format!("\"{typed}\" could mean {choices}"), cure).up_to(mention.end))
            }
        }
    }

    pub fn stranger(&self, at: Cursor, end: Cursor) -> Slip {
        let typed = at.skip(&["the", "my", "our"]).typed_to(end);
        at.slip(format!("there is no {} in this army", typed::excerpt(typed)), self.corps.hint(typed)).up_to(end)
    }

    /// "The Russians" and "the infantry" mean all of them, but "the Russian corps" may mean one.
    pub fn is_plural(&self, at: Cursor, mention: &Mention<Unit>) -> bool {
        let last = mention.end.previous().map_or("", Cursor::key);
        // Beside an Infantry Reserve, "the infantry" may be that alone.
        let is_so_called = |unit: &&Unit| crate::names::key(self.theatre.name_of(**unit)).contains("infantry");
        if last == "infantry" && mention.fits.iter().filter(is_so_called).count() == 1 {
            return false;
        }
        let is_many = last.ends_with('s') && !last.ends_with("orps")
            || last != "line" && roster::meanings(last).any(|word| word == "infantry");
        (is_many || self.command(at).is_some_and(|command| command.end.at == mention.end.at))
            && mention.fits.len() > 1
            && mention.form != Form::Commander
            && numbers::of(at.key()).is_none()
            && !self.names_the_army(at.typed_to(mention.end))
    }

    /// "The French" may be the whole side, though only one corps is called so.
    fn names_the_army(&self, typed: &str) -> bool {
        let own = tokens::of(self.theatre.side_name(self.theatre[self.army].side));
        tokens::of(typed)
            .iter()
            .all(|word| own.iter().any(|own| roster::meanings(&word.key).any(|word| word == own.key)))
    }

    /// The letter's last word is its player's first name, or the start of it.
    pub fn signs_off(&self, at: Cursor) -> bool {
        let name = self.theatre[self.army].player.as_ref().and_then(|player| player.name.as_deref());
        let is_his = || name.is_some_and(|name| crate::names::key(name).starts_with(at.key()));
        let is_a_name =
            || self.places.is_at(at) || self.corps.find(at).is_some_and(|corps| corps.form != Form::Epithet);
        at.next().is_done() && at.key().len() > 2 && is_his() && !lexicon::is_known(at.key()) && !is_a_name()
    }

    pub fn is_enemy(&self, word: &str) -> bool {
        roster::meanings(word).any(|word| self.enemy.contains(word))
            || word == "allies" && self.enemy.contains("allied")
    }
}
