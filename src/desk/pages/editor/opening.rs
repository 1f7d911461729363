//! What the editor is given to begin from: a picture, a map of any kind, or a scenario, loose or in a zip.

use serde_json::{Value, json};

use super::{army::Army, draft::Ground, pictures::Pictures};
use crate::{
    desk::{pages::start, refusal},
    fault::{Fault, Result},
    files::{Source, archive, yaml::Document},
    ground::Map,
    input::{
        map::{self, Imported},
        scenario::Scenario,
    },
    words,
};

/// For editor.js. With `is_for_a_campaign`, a scenario gives only its map.
pub fn open(files: Vec<Source>, pictures: &Pictures, is_for_a_campaign: bool) -> Result<Value> {
    let files = archive::unpacked(files)?;
    let yaml_with = |keys| {
        let has_them = move |file: &&Source| Document::parse(file).is_ok_and(|it| it.root().has(keys));
        files.iter().filter(|file| ["yaml", "yml"].contains(&&*file.extension())).find(has_them)
    };
    if yaml_with("theatres|theaters").is_some() {
        return scenario(&start::uploaded(files.clone())?, pictures, is_for_a_campaign);
    }
    let ending_in = |endings: &[&str]| files.iter().find(|file| endings.contains(&&*file.extension()));
    let drawn = ending_in(&["tmx", "csv", "tsv", "xlsx", "ods"]);
    let is_a_picture = |file: &&Source| image::guess_format(&file.bytes).is_ok();
    let (file, legend) = match (yaml_with("grid"), drawn, files.iter().find(|file| !is_a_picture(file)), files.first())
    {
        (Some(map), ..) => (map, None),
        (_, Some(map), ..) => (map, ending_in(&["yaml", "yml"])),
        (.., Some(other), _) => (other, None),
        (.., Some(picture)) => return Ok(json!({ "picture": pictures.keep(picture, None)? })),
        (.., None) => return Err(Fault::new("there is no file in it", "Choose a picture, a map or a scenario.").into()),
    };
    let file = file.clone().among(files.as_slice().into());
    match map::import(&file, legend)? {
        Imported::Map { map, warnings } => {
            let picture = map.picture.as_ref().and_then(|picture| file.given(&picture.file));
            let notes: Vec<_> = warnings.iter().map(refusal::sentence).collect();
            Ok(json!({ "ground": ground(&map, picture, pictures)?, "notes": notes }))
        }
        Imported::NeedsLegend { tiles, .. } => {
            let cause = format!("nothing says what terrain these tiles are: {}", words::list(tiles.iter().take(8)));
            let cure = "Choose its tilesets with it. Or give each tile a class in Tiled, such as woods, or choose a legend too.";
            Err(file.fault(cause, cure).into())
        }
    }
}

/// `picture` is the file that the map names.
pub fn ground(map: &Map, picture: Option<Source>, pictures: &Pictures) -> Result<Ground> {
    Ok(Ground::of(map, picture.map(|file| pictures.keep(&file, map.picture.as_ref())).transpose()?))
}

fn scenario(scenario: &Scenario, pictures: &Pictures, is_for_a_campaign: bool) -> Result<Value> {
    let Some(theatre) = scenario.theatres.first() else { return Ok(json!({})) };
    let named = theatre.map.picture.as_ref();
    let picture = scenario.files.iter().find(|(path, _)| named.is_some_and(|it| it.file == *path));
    let ground = ground(&theatre.map, picture.map(|(path, bytes)| Source::new(path, bytes.clone())), pictures)?;
    if is_for_a_campaign {
        return Ok(json!({ "ground": ground }));
    }
    let others = (scenario.theatres.len() > 1).then(|| format!("Only its first theatre, {}, was taken.", theatre.name));
    let rest = "Its map, armies and places were taken. Any rules or terms of victory of its own were not.".into();
    Ok(json!({
        "name": scenario.name,
        "start": words::date(theatre.date_of(theatre.day + 1)),
        "ground": ground,
        "armies": theatre.army_ids().map(|army| Army::of(theatre, army)).collect::<Vec<_>>(),
        "notes": others.into_iter().chain([rest]).collect::<Vec<_>>(),
    }))
}
