//! Starting a campaign, or opening one that lies in the desk's folder.

use std::{collections::BTreeSet, fs, path::Path, sync::LazyLock};

use serde_json::json;

use super::{Answer, no_such_page};
use crate::{
    desk::{
        refusal::{Beside, Refusal},
        reply::{Reply, Said},
        visit::Visit,
        web,
    },
    disk,
    fault::{Fault, Result},
    files::{
        Source, archive,
        yaml::{Document, Node, Outline},
    },
    input::scenario::{self, Scenario},
    names,
    office::{Office, demo},
    reports::map::Picture,
    staff::command,
    view::umpire::UmpireView,
    words,
};

/// Among the scenarios, the choice of the umpire's own files.
const OWN: &str = "own";

/// Each scenario that ships, by its name, the smallest first.
pub static BUILT_IN: LazyLock<Vec<(String, Scenario)>> = LazyLock::new(|| {
    let load = |(name, _): (String, String)| scenario::load(&name).ok().map(|scenario| (name, scenario));
    let mut all: Vec<_> = scenario::built_in().into_iter().filter_map(load).collect();
    all.sort_by_key(|(_, scenario)| scenario.theatres.iter().map(|theatre| theatre.map.area()).sum::<usize>());
    all
});

fn built_in(name: &str) -> Option<&'static Scenario> {
    BUILT_IN.iter().find(|(known, _)| known == name).map(|(_, scenario)| scenario)
}

pub fn show(visit: &Visit) -> Answer {
    let describe = |(name, scenario): &(String, Scenario)| {
        let armies: Vec<_> = scenario.theatres.iter().flat_map(|it| &it.armies).map(|army| &army.name).collect();
        let sides: BTreeSet<_> = scenario.theatres.iter().flat_map(|it| &it.sides).collect();
        json!({ "sides": words::list(sides), "name": name, "title": scenario.name, "size": size(scenario), "armies": armies })
    };
    // A refused form has lost its files, and must not start another scenario in their place.
    let is_own = !files(visit).is_empty() || visit.within_limits().is_err();
    visit.page(
        "start.html",
        json!({
            "scenarios": BUILT_IN.iter().map(describe).collect::<Vec<_>>(),
            "chosen": if is_own { OWN } else { visit.get("from").unwrap_or("helmstedt") },
            "solo": solo(visit).filter(|_| is_own).map_or(visit.text("solo"), |(_, army)| army),
            "campaigns": campaigns_in(&visit.desk.home),
            "home": std::path::absolute(&visit.desk.home).unwrap_or_default().display().to_string(),
        }),
    )
}

pub fn picture(visit: &Visit) -> Answer {
    let theatre = built_in(visit.name()).and_then(|scenario| scenario.theatres.first()).ok_or_else(no_such_page)?;
    Reply::file("map.svg", Picture::umpires(&UmpireView::of(theatre)).svg())
}

fn size(scenario: &Scenario) -> String {
    let theatres = &scenario.theatres;
    words::list([
        words::count(theatres.len(), "theatre", "theatres"),
        words::count(theatres.iter().map(|theatre| theatre.armies.len()).sum::<usize>(), "army", "armies"),
        scenario.words().corps.count(theatres.iter().map(|theatre| theatre.corps.len()).sum::<usize>()),
    ])
}

/// The names of the folders just below this one that hold a campaign.
fn campaigns_in(home: &Path) -> Vec<String> {
    let folders = fs::read_dir(home).into_iter().flatten().flatten();
    let campaigns = folders.filter(|folder| !Office::journals_in(&folder.path()).is_empty());
    let mut names: Vec<_> = campaigns.filter_map(|folder| folder.file_name().into_string().ok()).collect();
    names.sort();
    names
}

pub fn act(visit: &Visit) -> Answer {
    match visit.action() {
        "open" => open(visit),
        "demo" => play_the_demo(visit),
        "close" => {
            let farewell = web::render("closed.html", &json!({}))?;
            visit.desk.closing.notify_one();
            Reply::file("closed.html", farewell)
        }
        "start" => {
            let mut scenario = chosen(visit)?;
            set_period(visit, &mut scenario)?;
            for theatre in scenario.theatres.iter_mut().filter(|_| visit.text("preset") == "club") {
                theatre.rules = theatre.rules.clone().for_a_club();
            }
            if let Some((field, army)) = solo(visit) {
                command::make_solo(&mut scenario, army).beside(&field)?;
            }
            begin(visit, scenario)
        }
        _ => Err(Refusal::unknown_action()),
    }
}

/// What is left blank stays as the scenario has it.
fn set_period(visit: &Visit, scenario: &mut Scenario) -> Result<(), Refusal> {
    let mut change = |field, keys| scenario::change_period(&mut scenario.theatres, keys).beside(field);
    let words = ["corps", "brigade"].map(|key| Some((key, Node::of(visit.get(&format!("word-{key}"))?))));
    if words.iter().any(Option::is_some) {
        let field = if words[0].is_some() { "word-corps" } else { "word-brigade" };
        change(field, Outline::default().mapping("words", words.into_iter().flatten()))?;
    }
    if let Some(scale) = visit.get("scale") {
        change("scale", Outline::default().text("miles", scale))?;
    }
    let Some(colours) = visit.get("colours") else { return Ok(()) };
    let pairs = colours.split([',', ';']).filter(|pair| !pair.trim().is_empty()).map(|pair| {
        let unpaired = || Fault::new("each colour needs its side", "Write them as in Union: blue, Confederate: grey.");
        let (side, colour) = pair.rsplit_once([':', '=']).ok_or_else(unpaired)?;
        Ok((side.trim(), Node::of(colour.trim())))
    });
    let pairs = pairs.collect::<Result<Vec<_>, Fault>>().beside("colours")?;
    change("colours", Outline::default().mapping("colours", pairs))
}

fn play_the_demo(visit: &Visit) -> Answer {
    let folder = demo::free_folder(&visit.desk.home);
    demo::play(&folder, demo::DAYS, visit.warn(), |_, _| ())?;
    let lines = [
        format!("It is in {}, and nothing that you do to it matters.", folder.display()),
        "Replay a day under Map, print a table sheet under Battles, and read the reports and the diary under Papers."
            .into(),
    ];
    visit.desk.turn_to(folder);
    Said::new(format!("The demo has played {} days", demo::DAYS)).with(lines).then("/")
}

fn open(visit: &Visit) -> Answer {
    let known = campaigns_in(&visit.desk.home).into_iter().find(|name| name == visit.text("campaign"));
    let name = known.ok_or_else(|| Fault::new("there is no such campaign here", "Choose one that is listed."))?;
    visit.desk.turn_to(visit.desk.home.join(&name));
    Said::new(format!("Opened {name}")).then("/")
}

/// The army that the umpire commands against the program, and the field that names it.
fn solo(visit: &Visit) -> Option<(String, &str)> {
    let mut fields = ["solo".into(), format!("solo-{}", visit.text("from"))].into_iter();
    fields.find_map(|field: String| visit.get(&field).map(|army| (field, army)))
}

/// Those of a folder have their paths in it for names.
fn files(visit: &Visit) -> Vec<Source> {
    let is_hidden = |file: &Source| file.name.split('/').any(|part| disk::is_hidden(Path::new(part)));
    visit.files("files").into_iter().chain(visit.files("whole").into_iter().filter(|file| !is_hidden(file))).collect()
}

fn chosen(visit: &Visit) -> Result<Scenario, Refusal> {
    let files = files(visit);
    if !files.is_empty() {
        return uploaded(files).beside("files");
    }
    if visit.text("from") == OWN {
        let cure = "Choose them: a browser forgets them when a form is refused.";
        return Err(Fault::new("none of your own files is chosen", cure)).beside("files");
    }
    let none = || Fault::new("no scenario is chosen", "Choose one, or bring your own files.");
    built_in(visit.text("from")).cloned().ok_or_else(none).beside("from")
}

pub fn uploaded(files: Vec<Source>) -> Result<Scenario> {
    let (mut files, mut scenarios) = (archive::unpacked(files)?, Vec::new());
    for (place, file) in files.iter().enumerate() {
        // A YAML file that cannot be read may be the scenario, so its fault is the one to tell.
        if ["yaml", "yml", "json"].contains(&file.extension().as_str())
            && Document::parse(file)?.root().has("theatres|theaters")
        {
            scenarios.push(place);
        }
    }
    let main = match scenarios[..] {
        [place] => files.remove(place),
        [] if files.len() == 1 => files.remove(0),
        [] => {
            return Err(Fault::new("none of these files is a scenario", "Add the one that lists the theatres.").into());
        }
        _ => {
            let names = words::list(scenarios.iter().map(|&place| &files[place].name));
            return Err(
                Fault::new(format!("there is more than one scenario here: {names}"), "Choose one of them.").into()
            );
        }
    };
    scenario::from_sources(main, &files)
}

/// Makes the campaign's folder, under the name that the form gives, and turns the desk to it.
pub fn begin(visit: &Visit, scenario: Scenario) -> Answer {
    let folder = visit.desk.home.join(names::slug(visit.get("folder").unwrap_or(&scenario.name)));
    let mut said = Said::new(format!("Started {}", scenario.name));
    said.lines.push(format!("{}, in {}.", size(&scenario), folder.display()));

    if visit.get("seed").is_some() {
        said.warnings.push("A typed seed can be guessed, and gives away every roll. Use it only for trials.".into());
    }
    Office::start(&folder, scenario, visit.get("seed"), visit.warn()).beside("folder")?;
    visit.desk.turn_to(folder);
    said.then("/")
}
