//! Finding a battle by its id, and settling one that waits.

use std::{borrow::Cow, fs};

use super::{Office, transaction::Transaction};
use crate::{
    campaign::{Campaign, Part, Step, Subject},
    disk,
    engine::{self, Command, Dice, Encounter, Entry, Kind, Loss, Outcome, Theatre},
    fault::{Fault, Faults, Remedy, Result, Variant},
    files::{Source, sheet::Format},
    forces::CorpsId,
    input::result::{self, ReadReport, form},
    names,
    rules::{ChosenGame, Secret},
    tactical::{Account, TableSetup, UnitForm, play, print, stand_alone::Playable},
    view::telling,
    words,
};

/// An encounter, in its theatre as that day left it.
pub struct Battle<'a> {
    /// The theatre's place in the campaign.
    pub index: usize,
    pub theatre: Cow<'a, Theatre>,
    place: usize,
}

impl Battle<'_> {
    pub fn encounter(&self) -> &Encounter {
        &self.theatre.today.encounters[self.place]
    }

    pub fn id(&self) -> String {
        self.theatre.battle_id(self.encounter())
    }

    /// Refused for a withdrawal.
    pub fn fought(self) -> Result<Self> {
        if self.encounter().is_battle() {
            return Ok(self);
        }
        Err(Fault::remedied(format!("{} was a withdrawal, so nobody fought", self.id()), Remedy::MakeStand).into())
    }

    /// Refused unless it has no result yet.
    pub fn waiting(self) -> Result<Self> {
        let (id, battle) = (self.id(), self.fought()?);
        if battle.encounter().is_waiting() {
            return Ok(battle);
        }
        Err(Fault::remedied(format!("{id} has its result already"), Remedy::CorrectResult(id)).into())
    }
}

fn battle_in<'a>(index: usize, theatre: Cow<'a, Theatre>, is_it: impl Fn(&Encounter) -> bool) -> Option<Battle<'a>> {
    Some(Battle { index, place: theatre.today.encounters.iter().position(is_it)?, theatre })
}

impl Campaign {
    /// Today's battles are at hand. An older one takes a replay.
    pub(super) fn find_battle(&self, id: &str) -> Result<Battle<'_>> {
        if let Some((index, day, point)) = self.state.read_battle_id(id)
            && let Some(theatre) = self.past(index, day)?
            && let Some(battle) = battle_in(index, theatre, |encounter| encounter.point == point)
        {
            return Ok(battle);
        }
        let theatres = self.state.theatres.iter();
        let waiting: Vec<_> = theatres.flat_map(|theatre| theatre.waiting().map(|it| theatre.battle_id(it))).collect();
        let cause = format!("there is no battle {id}");
        Err(Faults::from(match names::nearest(id, waiting.iter().map(String::as_str)) {
            Some(near) => Fault::new(cause, format!("Did you mean {near}?")),
            None if waiting.is_empty() => Fault::remedied(cause, Remedy::SeeBattles),
            None => Fault::new(cause, format!("Waiting now: {}.", words::list(&waiting))).with(Remedy::SeeBattles),
        }))
    }
}

impl Office {
    /// An umpire who commands an army finds those that it was at, and those that wait for him to settle them. Any other
    /// id is refused alike, whether or not there was a battle.
    pub fn find_battle(&self, id: &str) -> Result<Battle<'_>> {
        let found = self.campaign.find_battle(id);
        let is_known = |battle: &Battle| battle.encounter().is_waiting() || self.is_at(battle);
        if self.read_battle_id(id).is_some() && !found.as_ref().is_ok_and(is_known) {
            self.may_see_all()?;
        }
        let found = found?;
        let point = found.encounter().point;
        let veiled = battle_in(found.index, self.veiled(found.index, found.theatre), |it| it.point == point);
        Ok(veiled.ok_or_else(|| Fault::remedied(format!("there is no battle {id}"), Remedy::SeeBattles))?)
    }

    /// Whether the umpire may know who met there.
    pub fn is_at(&self, battle: &Battle) -> bool {
        self.was_at(battle.index, &battle.theatre, battle.encounter())
    }

    /// One of which he may know who met there.
    pub fn find_own_battle(&self, id: &str) -> Result<Battle<'_>> {
        let battle = self.find_battle(id)?;
        if !self.is_at(&battle) {
            self.may_see_all()?;
        }
        Ok(battle)
    }

    /// A corps' strength and its orders. Of another army's than the umpire's own, the strength is only rough. `exactly`
    /// words one that is known.
    pub fn as_it_came(&self, battle: &Battle, entry: &Entry, exactly: fn(u64) -> String) -> [String; 2] {
        let sight = battle.theatre.rules_of_the_day().sight;
        match self.knows_corps(battle, entry.corps) {
            true => [exactly(entry.men()), telling::orders_at_table(entry)],
            false => [telling::rough(sight.rough_men(entry.men()), sight.men_to_nearest), "Not known".into()],
        }
    }

    /// Those that the umpire may know.
    pub fn losses_at<'a>(&self, battle: &'a Battle) -> impl Iterator<Item = &'a Loss> {
        let all = battle.encounter().outcome.iter().flat_map(|outcome| &outcome.losses);
        all.filter(|loss| self.knows_corps(battle, loss.corps))
    }

    fn knows_corps(&self, battle: &Battle, corps: CorpsId) -> bool {
        self.knows_all_of((battle.index, battle.theatre[corps].army))
    }

    /// The battle in full, for the papers of its table. Only a table shows a commander the enemy's brigades.
    pub(super) fn at_table(&self, id: &str) -> Result<Battle<'_>> {
        if self.find_own_battle(id)?.encounter().kind != Kind::Table {
            self.may_see_all()?;
        }
        self.campaign.find_battle(id)?.fought()
    }

    /// Shows every encounter so far that [`Self::find_battle`] would find, with its theatre on that day.
    pub fn each_encounter(&self, mut visit: impl FnMut(usize, &Theatre, &Encounter)) -> Result<()> {
        let history = self.campaign.history()?;
        for index in self.chosen(None) {
            history.each_day(index, |theatre| {
                if !theatre.today.encounters.is_empty() {
                    let theatre = self.veiled(index, Cow::Borrowed(theatre));
                    let known = theatre
                        .today
                        .encounters
                        .iter()
                        .filter(|it| it.is_waiting() || self.was_at(index, &theatre, it));
                    known.for_each(|encounter| visit(index, &theatre, encounter));
                }
            });
        }
        Ok(())
    }

    /// The result form, as a spreadsheet or else as YAML, with the present report if there is one. It gives both sides' exact strength.
    pub fn result_form(&self, id: &str, format: Option<Format>) -> Result<Vec<u8>> {
        let (battle, secret) = (self.at_table(id)?, self.campaign.secret().ok());
        if !battle.encounter().is_waiting() {
            self.may_see_all()?;
        }
        Ok(match format {
            Some(format) => form::page(&battle.theatre, battle.encounter(), secret.as_ref()).write(format)?,
            None => form::yaml(&battle.theatre, battle.encounter(), secret.as_ref()).into_bytes(),
        })
    }

    /// Shows a waiting battle's units, if its game counts in units of its own and the umpire may know them.
    pub fn with_units<T>(&self, id: &str, show: impl FnOnce(Option<&UnitForm>) -> T) -> T {
        let battle = if self.own().is_some() { self.at_table(id) } else { self.campaign.find_battle(id) };
        let (Ok(battle), Ok(secret)) = (battle.and_then(Battle::waiting), self.campaign.secret()) else {
            return show(None);
        };
        let setup = TableSetup::of(&battle.theatre, battle.encounter());
        show(play::unit_form(&setup, &secret, &battle.theatre, battle.encounter()).as_ref())
    }

    /// Whoever has it knows every roll to come.
    pub fn secret(&self) -> Result<Secret> {
        self.may_see_all()?;
        self.campaign.secret()
    }

    /// By its place in a report.
    pub fn photograph(&self, report: &Outcome, number: usize) -> Option<Source> {
        let kept = report.photos.get(number)?;
        Some(Source::new(kept, fs::read(self.folder().join(kept)).ok()?))
    }

    /// With no total, the campaign's own dice are rolled. Like the others that settle one, it gives the battle's theatre.
    pub fn roll_battle(&mut self, id: &str, total: Option<i64>) -> Result<usize> {
        self.find_battle(id)?;
        self.transact(|campaign| {
            let battle = campaign.find_battle(id)?.waiting()?;
            let (theatre, roll) = (battle.index, Command::Roll { point: battle.encounter().point, total });
            let events = engine::decide(&battle.theatre, roll, Dice::Keyed(&campaign.secret()?))?;
            campaign.commit(Step::Battle, vec![Part { theatre, events }]).map(|()| theatre)
        })
    }

    /// Applies the umpire's report, and keeps it and its photographs in the archive.
    pub fn enter_result(&mut self, id: &str, source: &Source, more_photos: Vec<Source>) -> Result<usize> {
        let is_there =
            self.find_battle(id).map(|battle| self.is_at(&battle) && battle.encounter().kind == Kind::Table)?;
        let warn = self.warn.clone();
        self.transact(|campaign| {
            let battle = campaign.find_battle(id)?.waiting()?;
            let (index, id, point) = (battle.index, battle.id(), battle.encounter().point);
            let read = result::read(source, &battle.theatre, battle.encounter(), campaign.secret().ok().as_ref());
            let told = |faults| if campaign.own.is_some() { discreet(faults, source, is_there) } else { faults };
            let ReadReport { mut report, mut photos, unused } = read.map_err(told)?;
            unused.into_iter().for_each(&*warn);
            photos.extend(more_photos);
            for story in [&mut report.story, &mut report.full_story].into_iter().flatten() {
                result::place_photos(source, story, &mut photos, &[], |photo| place_of_photo(&id, photo))?;
            }
            report.photos = photos.iter().map(|photo| place_of_photo(&id, photo)).collect();
            campaign
                .has_room_for(Subject::Battle { theatre: index, day: battle.theatre.day, point }, &report.photos)?;
            campaign.archive_report(&id, source, &photos)?;
            campaign.commit(Step::Battle, vec![campaign.decide(index, Command::Report { point, report })?])?;
            Ok(index)
        })
    }

    /// The program plays the table game: `game`, or else the battle's own. Its report is entered like the umpire's,
    /// with a map of each move.
    pub fn fight_battle(&mut self, id: &str, game: Option<ChosenGame>) -> Result<usize> {
        self.find_battle(id)?;
        let battle = self.campaign.find_battle(id)?.waiting()?;
        let playable = Playable::of(TableSetup::of(&battle.theatre, battle.encounter()), game)?;
        let mut dice = play::battle_dice(&self.campaign.secret()?, &battle.theatre, battle.encounter());
        let mut fought = playable.fight(&mut dice, Account::StoryAndMaps)?;
        fought.veil();
        let names: Vec<_> = (1..=fought.maps.len()).map(|number| format!("move-{number}.png")).collect();
        fought.place_maps(&names);
        let maps = names.into_iter().zip(print::pngs(&fought.maps)).map(|(name, png)| Source::new(name, png)).collect();
        let report = Source::new("fought.yaml", play::report_yaml(&playable, &fought.report, &[]));
        self.hold_to_this_step();
        self.enter_result(id, &report, maps)
    }
}

/// A report's faults say what is wrong, and not how strong the enemy is. Unless the umpire's army is at
/// the table, even their number could tell him who fought.
fn discreet(faults: Faults, report: &Source, is_there: bool) -> Faults {
    const CURE: &str = "Check it against the table sheet. You command an army, so no more is shown.";
    let tell = |fault: Fault| match fault.variant.as_deref() {
        Some(Variant::Discreet(cause)) => Fault { cause: cause.clone(), cure: CURE.into(), ..fault },
        _ => fault,
    };
    if is_there { faults.0.into_iter().map(tell).collect() } else { report.fault("this is refused", CURE).into() }
}

impl Transaction<'_> {
    pub fn archive_report(&mut self, id: &str, report: &Source, photos: &[Source]) -> Result<()> {
        let ending = report.name.rsplit_once('.').map_or("txt", |(_, ending)| ending);
        self.archive("results", &format!("{id}.{ending}"), &report.bytes)?;
        photos.iter().try_for_each(|photo| self.archive_photo(id, photo).map(drop))
    }

    pub fn archive_photo(&mut self, id: &str, photo: &Source) -> Result<String> {
        self.archive("photos", &photo_name(id, photo), &photo.bytes)
    }
}

fn photo_name(id: &str, photo: &Source) -> String {
    format!("{id}.{}", if photo.bytes.starts_with(b"\x89PNG") { "png" } else { "jpg" })
}

/// Where [`Transaction::archive_photo`] would keep it.
pub(super) fn place_of_photo(id: &str, photo: &Source) -> String {
    disk::place_in_archive("photos", &photo_name(id, photo), &photo.bytes)
}
