//! Finding theatres, armies and corps by the names that the umpire types.

use crate::{
    campaign::State,
    engine::Theatre,
    fault::{Fault, Remedy, Result},
    forces::{ArmyId, BrigadeId, CorpsId, Player, Unit},
    ground::Square,
    names::{self, Miss},
    rules::ChosenGame,
    words,
};

fn unknown(kind: &str, typed: &str, miss: &Miss) -> Fault {
    Fault::new(format!("there is no {kind} called {typed}"), miss.hint())
}

impl State {
    /// Every army, with its theatre.
    pub fn armies(&self) -> impl Iterator<Item = (usize, ArmyId)> + use<'_> {
        self.theatres.iter().enumerate().flat_map(|(index, theatre)| theatre.army_ids().map(move |army| (index, army)))
    }

    /// The same, with the commands that are no more. Their papers and drafts keep their names.
    pub fn seats(&self) -> impl Iterator<Item = (usize, ArmyId)> + use<'_> {
        self.theatres.iter().enumerate().flat_map(|(index, theatre)| theatre.seat_ids().map(move |seat| (index, seat)))
    }

    /// The theatre that is named, or else all of them.
    pub fn chosen(&self, only: Option<usize>) -> impl Iterator<Item = usize> + use<> {
        (0..self.theatres.len()).filter(move |&index| only.is_none_or(|only| only == index))
    }

    pub fn army_name(&self, (theatre, army): (usize, ArmyId)) -> &str {
        &self.theatres[theatre][army].name
    }

    pub fn player(&self, (theatre, army): (usize, ArmyId)) -> Option<&Player> {
        self.theatres[theatre][army].player.as_ref()
    }

    /// The theatre, day and point that an id names, whether or not there was a battle there.
    pub fn read_battle_id(&self, id: &str) -> Option<(usize, u32, Square)> {
        let mut pieces = id.trim().trim_end_matches('/').rsplitn(3, ['-', ' ']);
        let (point, day) = (pieces.next()?.parse().ok()?, pieces.next()?.parse().ok()?);
        let slugs = self.theatres.iter().map(|theatre| theatre.slug.as_str());
        Some((names::find(pieces.next()?, slugs.zip(0..)).ok()?, day, point))
    }

    /// The theatre whose table game the referee follows: the first where a battle waits, or else the first.
    pub fn at_the_table(&self) -> &Theatre {
        self.theatres.iter().find(|theatre| theatre.waiting().next().is_some()).unwrap_or(&self.theatres[0])
    }

    /// The umpire's own table games that are in use or ruled for later, those of today's battles first. No two share a name.
    pub fn own_games(&self) -> Vec<ChosenGame> {
        let theatres = || [self.at_the_table()].into_iter().chain(&self.theatres);
        let today = theatres().flat_map(|theatre| theatre.waiting().map(|battle| theatre.game_of(battle)));
        let later = theatres().flat_map(|theatre| theatre.rule_changes.iter().map(|change| &change.rules));
        let games = today.chain(theatres().map(|theatre| &theatre.rules).chain(later).map(|rules| &rules.table.game));
        let mut named = std::collections::HashSet::new();
        games.filter(|game| matches!(game, ChosenGame::Written { .. }) && named.insert(game.name())).cloned().collect()
    }

    pub fn named_theatre(&self, typed: Option<&str>) -> Result<Option<usize>, Fault> {
        typed.map(|typed| self.find_theatre(typed)).transpose()
    }

    pub fn named_army(&self, typed: Option<&str>) -> Result<Option<(usize, ArmyId)>, Fault> {
        typed.map(|typed| self.find_army(typed)).transpose()
    }

    pub fn find_theatre(&self, typed: &str) -> Result<usize, Fault> {
        names::find(typed, self.theatres.iter().map(|theatre| theatre.name.as_str()).zip(0..))
            .map_err(|miss| unknown("theatre", typed, &miss))
    }

    pub fn find_army(&self, typed: &str) -> Result<(usize, ArmyId), Fault> {
        let named = self.armies().map(|army| (self.army_name(army), army));
        // A seat also goes by its general's name.
        let led = self.armies().filter_map(|at| Some((self.theatres[at.0][at.1].commander.name.as_deref()?, at)));
        names::find(typed, named).or_else(|miss| names::find(typed, led).map_err(|_| unknown("army", typed, &miss)))
    }

    /// A corps or a headquarters, among the armies that `within` allows. Names repeat between armies (rule 2.1).
    /// A corps also goes by its general's name, if that is no other's.
    pub fn find_unit(&self, typed: &str, within: impl Fn(usize, ArmyId) -> bool) -> Result<(usize, Unit), Fault> {
        let typed = if names::key(typed) == "hq" { "Headquarters" } else { typed };
        let units = self.theatres.iter().enumerate().flat_map(|(index, theatre)| {
            let all = theatre.corps_ids().map(Unit::Corps).chain(theatre.army_ids().map(Unit::Headquarters));
            all.map(move |unit| (index, theatre, unit))
        });
        let units: Vec<_> = units.filter(|&(index, theatre, unit)| within(index, theatre.army_of(unit))).collect();
        let key = names::key(typed);
        let alike: Vec<_> =
            units.iter().filter(|(_, theatre, unit)| names::key(theatre.name_of(*unit)) == key).collect();
        if alike.len() > 1 {
            let armies = alike.iter().map(|(_, theatre, unit)| format!("\"{}\"", theatre[theatre.army_of(*unit)].name));
            let remedy = Remedy::ChooseArmy(words::choices(armies));
            return Err(Fault::remedied(format!("more than one army has a {typed}"), remedy));
        }
        let named = units.iter().map(|&(index, theatre, unit)| (theatre.name_of(unit), (index, unit)));
        let is_led_by_him = |(_, theatre, unit): &&(usize, &Theatre, Unit)| {
            let name = theatre.as_corps(*unit).and_then(|corps| corps.commander.name.as_deref());
            name.is_some_and(|name| {
                [Some(name), name.rsplit(' ').next()].iter().flatten().any(|it| names::key(it) == key)
            })
        };
        names::find(typed, named).or_else(|miss| match Vec::from_iter(units.iter().filter(is_led_by_him))[..] {
            [&(index, _, unit)] => Ok((index, unit)),
            _ => Err(unknown(&self.words().corps.one, typed, &miss)),
        })
    }

    /// Whether a seat is the one that is named, or one of its commands.
    pub fn is_within(&self, (index, seat): (usize, ArmyId), named: (usize, ArmyId)) -> bool {
        [seat, self.theatres[index].host(seat)].iter().any(|&seat| (index, seat) == named)
    }

    /// Among the seat's own, or else among its commands'.
    pub fn find_unit_of(&self, typed: &str, seat: Option<(usize, ArmyId)>) -> Result<(usize, Unit), Fault> {
        self.find_unit(typed, |index, army| seat.is_none_or(|seat| seat == (index, army)))
            .or_else(|_| self.find_unit(typed, |index, army| seat.is_none_or(|it| self.is_within((index, army), it))))
    }

    pub fn find_corps(&self, typed: &str, within: impl Fn(usize, ArmyId) -> bool) -> Result<(usize, CorpsId), Fault> {
        match self.find_unit(typed, within)? {
            (theatre, Unit::Corps(corps)) => Ok((theatre, corps)),
            (_, Unit::Headquarters(_)) => Err(Fault::new(
                self.words().say("a headquarters has no {brigades} and never fights"),
                self.words().say("Name {a_corps}."),
            )),
        }
    }
}

impl Theatre {
    pub fn find_brigade(&self, corps: CorpsId, typed: &str) -> Result<BrigadeId, Fault> {
        self[corps].brigade_named(typed).map_err(|miss| {
            unknown(&format!("{brigade} in {}", self[corps].name, brigade = self.words().brigade), typed, &miss)
        })
    }

    /// A town or a square of this map.
    pub fn find_square(&self, typed: &str) -> Result<Square, Fault> {
        let town = names::find(typed, self.map.towns().iter().map(|town| (town.name.as_str(), town.square)));
        match (typed.parse(), town) {
            (Ok(square), _) if self.map.contains(square) => Ok(square),
            (_, Ok(square)) => Ok(square),
            (Ok(square), _) => Err(self.map.off_the_map(square)),
            (_, Err(miss)) => Err(unknown("square or town", typed, &miss)),
        }
    }
}
