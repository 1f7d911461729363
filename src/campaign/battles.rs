//! Finding a battle by its id, and settling one that waits.

use std::borrow::Cow;

use super::Campaign;
use crate::{
    engine::{self, Command, Dice, Encounter, Theatre},
    fault::{Fault, Result},
    files::Source,
    ground::Square,
    input,
    journal::{Part, Step},
    names,
    tactical::{Account, TableSetup, play, print, stand_alone::Playable},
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
}

impl Campaign {
    /// Today's battles are at hand. An older one takes a replay.
    pub fn find_battle(&self, id: &str) -> Result<Battle<'_>> {
        if let Some((index, day, point)) = self.read_battle_id(id)
            && let Some(theatre) = self.past(index, day)?
            && let Some(place) = theatre.today.encounters.iter().position(|encounter| encounter.point == point)
        {
            return Ok(Battle { index, theatre, place });
        }
        let waiting: Vec<_> = self
            .state
            .theatres
            .iter()
            .flat_map(|theatre| theatre.waiting().map(|battle| theatre.battle_id(battle)))
            .collect();
        let cure = match names::nearest(id, waiting.iter().map(String::as_str)) {
            Some(near) => format!("Did you mean {near}?"),
            None if waiting.is_empty() => "`marchtable battle list` shows them all.".into(),
            None => format!("Waiting now: {}. `marchtable battle list` shows them all.", words::list(&waiting)),
        };
        Err(Fault::new(format!("there is no battle {id}"), cure).into())
    }

    /// The theatre, day and point that an id names, whether or not there was a battle there.
    pub fn read_battle_id(&self, id: &str) -> Option<(usize, u32, Square)> {
        let mut pieces = id.trim().trim_end_matches('/').rsplitn(3, ['-', ' ']);
        let (point, day) = (pieces.next()?.parse().ok()?, pieces.next()?.parse().ok()?);
        let slugs = self.state.theatres.iter().map(|theatre| theatre.slug.as_str());
        Some((names::find(pieces.next()?, slugs.zip(0..)).ok()?, day, point))
    }

    /// The theatre and point of a battle that has no result yet.
    pub fn find_waiting_battle(&self, id: &str) -> Result<(usize, Square)> {
        let battle = self.find_battle(id)?;
        let (encounter, id) = (battle.encounter(), battle.id());
        if encounter.is_waiting() {
            Ok((battle.index, encounter.point))
        } else if encounter.is_battle() {
            let cure = format!("To correct it, use `marchtable undo`, or `marchtable battle amend {id} FILE`.");
            Err(Fault::new(format!("{id} has its result already"), cure).into())
        } else {
            Err(Fault::new(
                format!("{id} was a withdrawal, so nobody fought"),
                "To make a side stand, see `marchtable rule stand --help`.",
            )
            .into())
        }
    }

    /// With no total, the campaign's own dice are rolled.
    pub fn roll_battle(&mut self, theatre: usize, point: Square, total: Option<i64>) -> Result<()> {
        let secret = self.secret()?;
        let events =
            engine::decide(&self.state.theatres[theatre], Command::Roll { point, total }, Dice::Keyed(&secret))?;
        self.commit(Step::Battle, vec![Part { theatre, events }])
    }

    /// Applies the umpire's report, and keeps it and its photographs in the archive.
    pub fn enter_result(
        &mut self,
        index: usize,
        point: Square,
        source: &Source,
        more_photos: Vec<Source>,
    ) -> Result<()> {
        let theatre = &self.state.theatres[index];
        let battle = theatre.waiting_battle(point)?;
        let id = theatre.battle_id(battle);
        let input::result::ReadReport { mut report, mut photos } =
            input::result::read(source, theatre, battle, self.secret().ok().as_ref())?;
        photos.extend(more_photos);
        report.photos = self.archive_report(&id, source, &photos)?;
        let part = self.decide(index, Command::Report { point, report })?;
        self.commit(Step::Battle, vec![part])
    }

    /// The program plays the table game: `game`, or else the battle's own. Its report is entered like the umpire's,
    /// with a map of each move.
    pub fn fight_battle(&mut self, index: usize, point: Square, game: Option<&str>) -> Result<()> {
        let theatre = &self.state.theatres[index];
        let battle = theatre.waiting_battle(point)?;
        let playable = Playable::of(TableSetup::of(theatre, battle), game)?;
        let mut fought =
            playable.fight(&mut play::battle_dice(&self.secret()?, theatre, battle), Account::StoryAndMaps)?;
        fought.hide_casualties();
        let maps = print::pngs(&fought.maps).into_iter().map(|png| Source::new("move.png", png)).collect();
        let report = Source::new("fought.yaml", play::report_yaml(&playable, &fought.report, &[]));
        self.enter_result(index, point, &report, maps)
    }

    /// Gives the photographs' places in the archive.
    pub(super) fn archive_report(&mut self, id: &str, report: &Source, photos: &[Source]) -> Result<Vec<String>> {
        let named = |file: &Source| format!("{id}.{}", file.name.rsplit_once('.').map_or("txt", |(_, ending)| ending));
        self.archive("results", &named(report), &report.bytes)?;
        photos.iter().map(|photo| self.archive("photos", &named(photo), &photo.bytes)).collect()
    }
}
