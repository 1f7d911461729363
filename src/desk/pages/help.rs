//! The manual, on the desk and as files.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::{Answer, no_such_page};
use crate::{
    desk::{manual, reply::Reply, visit::Visit, web},
    disk,
    fault::Fault,
};

fn content(name: &str) -> Option<Value> {
    manual::page(name).map(|page| json!({ "title": page.title, "body": page.body, "is_first": name == manual::FIRST }))
}

pub fn first(_: &Visit) -> Answer {
    Ok(Reply::Go(format!("/help/{}", manual::FIRST)))
}

pub fn show(visit: &Visit) -> Answer {
    match manual::pictures().find(|(name, _)| *name == visit.name()) {
        Some((name, bytes)) => Reply::file(name, bytes),
        None => visit.page("help.html", content(visit.name()).ok_or_else(no_such_page)?),
    }
}

/// As pages that need no desk. Gives the first.
pub fn write_manual(folder: &Path) -> Result<PathBuf, Fault> {
    for (name, content) in manual::names().filter_map(|name| Some((name, content(name)?))) {
        disk::replace(&folder.join(name), web::render("manual.html", &content)?.as_bytes())?;
    }
    manual::pictures().try_for_each(|(name, bytes)| disk::replace(&folder.join(name), bytes))?;
    Ok(folder.join(manual::FIRST))
}
