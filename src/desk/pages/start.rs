//! Starting a campaign, or opening one that lies in the desk's folder.

use std::{fs, path::Path, sync::LazyLock};

use serde_json::json;

use super::{Answer, no_such_page};
use crate::{
    desk::{
        refusal::{Beside, Refusal},
        reply::{Reply, Said},
        visit::Visit,
    },
    fault::{Fault, Result},
    files::{Source, yaml::Document},
    input::scenario::{self, Scenario},
    names,
    office::Office,
    reports::map::Picture,
    view::umpire::UmpireView,
    words,
};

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
    let describe =
        |(name, scenario): &(String, Scenario)| json!({ "name": name, "title": scenario.name, "size": size(scenario) });
    visit.page(
        "start.html",
        json!({
            "scenarios": BUILT_IN.iter().map(describe).collect::<Vec<_>>(),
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
        words::count(theatres.iter().map(|theatre| theatre.corps.len()).sum::<usize>(), "corps", "corps"),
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
        "start" => begin(visit, chosen(visit)?),
        _ => Err(Refusal::unknown_action()),
    }
}

fn open(visit: &Visit) -> Answer {
    let known = campaigns_in(&visit.desk.home).into_iter().find(|name| name == visit.text("campaign"));
    let name = known.ok_or_else(|| Fault::new("there is no such campaign here", "Choose one that is listed."))?;
    visit.desk.turn_to(visit.desk.home.join(&name));
    Said::new(format!("Opened {name}")).then("/")
}

fn chosen(visit: &Visit) -> Result<Scenario, Refusal> {
    let files = visit.files("files");
    if !files.is_empty() {
        return uploaded(files).beside("files");
    }
    let none = || Fault::new("no scenario is chosen", "Choose one, or bring your own files.");
    built_in(visit.text("from")).cloned().ok_or_else(none).beside("from")
}

fn uploaded(mut files: Vec<Source>) -> Result<Scenario> {
    let mut scenarios = Vec::new();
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
