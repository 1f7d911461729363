//! A player's check of the dice, from the published diary alone.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::{Path, PathBuf},
};

use serde::Serialize;

use super::{dice::RECORD, rolls_told::RollsTold};
use crate::{
    fault::{Fault, Faults, Result},
    files::{Source, limits, typed},
    names,
    reports::paper,
    rules::{Purpose, Secret},
    view::public::{ChartBattle, Dice, DiceRecord, PublishedRoll},
    words,
};

/// Ends the page of a battle that the chart settled, once its roll is shown. No name or story can spell it.
pub const CHART_MARK: &str = "<!-- settled on the chart -->\n";

const ASK: &str = "Fetch the diary again. If it is the same, ask the umpire.";

#[derive(Debug, Default, Serialize)]
pub struct Checked {
    pub campaign: String,
    pub commitment: String,
    /// Whether the player gave the commitment from his own report.
    pub commitment_compared: bool,
    /// Their names key the rolls.
    pub theatres: BTreeSet<String>,
    pub rolls: usize,
    /// Made with a secret that has since been lost.
    pub rolls_not_checked: usize,
    pub chart_battles: usize,
    /// The battles' own pages that were there to compare.
    pub pages: usize,
    pub umpires_rolls: Vec<ChartBattle>,
    /// Rolled for the chart, in a battle that the umpire then settled in another way.
    pub set_aside: Vec<PublishedRoll>,
}

/// What a battle's page says of its roll. `faces` is None if the umpire gave the total.
pub fn chart_sentence(total: u8, faces: Option<&Vec<u8>>) -> String {
    match faces {
        Some(faces) => format!("Settled on the chart: the dice showed {}, making {total}.", words::list(faces)),
        None => format!("Settled on the chart: the umpire rolled his own dice, making {total}."),
    }
}

/// `diary` is the folder, one of its pages, or its `dice.json` under any name.
pub fn verify(diary: &Path, expected: Option<&str>) -> Result<Checked> {
    let file = find_record(diary)?;
    let record = read(&file)?;
    let secret = secret(&record, expected).map_err(|fault| fault.in_file(file.display()))?;
    let mut check = Check { record: &record, file: &file, faults: Faults::default(), checked: Checked::default() };
    record.rolls.iter().for_each(|roll| check.roll(&secret, roll, expected.is_some()));
    let sentences = check.chart_battles();
    check.pages(&sentences);
    check.faults.0.truncate(limits::FAULTS);
    check.faults.or(Checked {
        campaign: record.campaign.clone(),
        commitment: secret.commitment(),
        commitment_compared: expected.is_some(),
        ..check.checked
    })
}

fn find_record(diary: &Path) -> Result<PathBuf, Fault> {
    let candidates = match diary.extension().and_then(|ending| ending.to_str()) {
        _ if diary.is_dir() => ["", "diary", super::FOLDER].map(|inner| diary.join(inner).join(RECORD)).into(),
        Some("html" | "htm" | "xml") => vec![diary.with_file_name(RECORD)],
        _ => vec![diary.to_owned()],
    };
    candidates.into_iter().find(|file| file.is_file()).ok_or_else(|| {
        let cure = format!("Save the published diary, or just its {RECORD}, to this computer and name that.");
        Fault::new(format!("there is no {RECORD} here"), cure).in_file(diary.display())
    })
}

fn read(file: &Path) -> Result<DiceRecord> {
    let text = Source::read(file)?.text()?;
    let record: DiceRecord = serde_json::from_str(&text).map_err(|error| {
        let cause = format!("this is not a diary's record of its dice: {}", typed::excerpt(&error.to_string()));
        Fault::new(cause, ASK).at(file.display(), error.line().max(1))
    })?;
    if record.format > DiceRecord::FORMAT {
        let fault = Fault::new("a newer marchtable wrote this diary", "Check it with the latest release.");
        return Err(fault.in_file(file.display()).into());
    }
    Ok(record)
}

fn secret(record: &DiceRecord, expected: Option<&str>) -> Result<Secret, Fault> {
    // A mail program may have broken the hash across lines.
    let expected = expected.map(|typed| typed.split_whitespace().collect::<String>().trim_matches('.').to_owned());
    if expected.as_ref().is_some_and(|hash| blake3::Hash::from_hex(hash).is_err()) {
        let cure = "Copy all 64 figures and letters from your first report.";
        return Err(Fault::new("what was given is not a whole commitment", cure));
    }
    if expected.is_some_and(|hash| !hash.eq_ignore_ascii_case(&record.commitment)) {
        let cause = format!("the diary's commitment is not yours: it is {}", typed::one_line(&record.commitment));
        return Err(Fault::new(cause, "Either this is another campaign, or its secret was changed. Ask the umpire."));
    }
    let Some(revealed) = &record.secret else {
        let cure =
            "The umpire reveals it when he ends the campaign. Until then, keep the commitment in your first report.";
        return Err(Fault::new("the secret is not out yet, so no roll can be checked", cure));
    };
    Secret::from_hex(revealed)
        .filter(|secret| secret.commitment().eq_ignore_ascii_case(&record.commitment))
        .ok_or_else(|| Fault::new("the secret is not the one that the commitment fixed", ASK))
}

struct Check<'a> {
    record: &'a DiceRecord,
    file: &'a Path,
    faults: Faults,
    checked: Checked,
}

impl Check<'_> {
    fn fail(&mut self, cause: String) {
        self.faults.push(Fault::new(cause, ASK).in_file(self.file.display()));
    }

    /// A player who holds the commitment has been promised every roll, so no lost secret excuses one.
    fn roll(&mut self, secret: &Secret, roll: &PublishedRoll, promised: bool) {
        let PublishedRoll { theatre, day, faces, .. } = roll;
        let which = format!("the roll for the {} in {theatre} on day {day}", roll.purpose);
        let Some(purpose) = Purpose::read(&roll.purpose) else {
            return self.fail(format!("{which} is for nothing that the rules roll for"));
        };
        self.checked.theatres.insert(theatre.clone());
        let due = secret.roll(theatre, *day, purpose).faces;
        let mut lost = self.record.lost_secret.iter().take(limits::THEATRES);
        let is_lost = lost.any(|lost| lost.theatre == *theatre && *day <= lost.up_to_day);
        // A roll from a lost secret may fit the new one by chance, which proves nothing.
        if due == *faces && (promised || !is_lost) {
            self.checked.rolls += 1;
        } else if !is_lost {
            self.fail(format!("{which} is given as {}, but the secret gives {}", words::list(faces), words::list(due)));
        } else if promised {
            self.fail(format!("{which} does not follow from your commitment: the diary says that its secret was lost"));
        } else {
            self.checked.rolls_not_checked += 1;
        }
    }

    /// Gives what each battle's page should say, by the page's name.
    fn chart_battles(&mut self) -> BTreeMap<String, String> {
        let record = self.record;
        let for_the_chart = record.rolls.iter().filter_map(|roll| match Purpose::read(&roll.purpose)? {
            Purpose::Chart { point } => Some(((&roll.theatre, roll.day, point), roll)),
            _ => None,
        });
        let mut unused: BTreeMap<_, _> = for_the_chart.collect();
        let (mut sentences, mut theatres) = (BTreeMap::new(), BTreeMap::new());
        for battle @ ChartBattle { id, theatre, day, point, total, dice } in &record.chart_battles {
            // Another theatre, day or square would key another roll, perhaps a better one.
            let slug = id.strip_suffix(&format!("-{day}-{point}")).filter(|it| it.starts_with(&names::slug(theatre)));
            if slug.is_none_or(|slug| *theatres.entry(slug).or_insert(theatre) != theatre) {
                self.fail(format!("{id} is listed under another theatre, day or square than its own"));
            }
            let roll = if *dice == Dice::Program { unused.remove(&(theatre, *day, *point)) } else { None };
            match roll.map(|roll| roll.faces.iter().map(|&face| u64::from(face)).sum::<u64>()) {
                None if *dice == Dice::Umpire => self.checked.umpires_rolls.push(battle.clone()),
                None => self.fail(format!("{id} was settled on the chart, but its roll is missing")),
                Some(rolled) if rolled == u64::from(*total) => self.checked.chart_battles += 1,
                Some(rolled) => self.fail(format!("{id} was settled with {total}, but its dice make {rolled}")),
            }
            sentences.insert(format!("battle-{id}.html"), chart_sentence(*total, roll.map(|roll| &roll.faces)));
        }
        self.checked.set_aside = unused.into_values().cloned().collect();
        sentences
    }

    /// What players read must be what was checked.
    fn pages(&mut self, sentences: &BTreeMap<String, String>) {
        let folder = self.file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        let told = RollsTold::against(&self.record.rolls);
        let mut paths: Vec<_> = paper::files_in(folder).collect();
        paths.sort();
        for path in paths.iter().filter(|path| path.is_file()) {
            let name = path.file_name().unwrap_or_default().display().to_string();
            let page = || Source::read(path).and_then(|page| page.text());
            let causes = match name.strip_suffix(".html").map(|stem| stem.split_once('-').unwrap_or((stem, ""))) {
                Some(("battle", _)) => page().map(|page| Vec::from_iter(self.battle_page(&page, sentences.get(&name)))),
                Some(("orders", theatre_and_day)) => page().map(|page| told.orders_page(theatre_and_day, &page)),
                Some(("dice", "")) => page().map(|page| told.dice_page(&page)),
                _ => continue,
            };
            let fault = |cause| Fault::new(cause, ASK).in_file(path.display());
            self.faults
                .0
                .extend(causes.map_or_else(|faults| faults.0, |causes| causes.into_iter().map(fault).collect()));
        }
    }

    /// What is wrong with it, if anything.
    fn battle_page(&mut self, page: &str, sentence: Option<&String>) -> Option<String> {
        match sentence {
            Some(sentence) if page.contains(sentence) => {
                self.checked.pages += 1;
                None
            }
            Some(_) => Some(format!("this page does not give the roll that {RECORD} gives")),
            None => page
                .contains(CHART_MARK.trim_end())
                .then(|| format!("this battle was settled on the chart, but its roll is missing from {RECORD}")),
        }
    }
}
