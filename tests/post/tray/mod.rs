//! The tray: letters in doubt, and what the umpire and their writers do about them.

mod answers;
mod days;
mod fog;
mod holding;

use serde_json::Value;

use crate::{mail, support::Umpire};

const PAUL: &str = "french@example.org";
/// No reader can tell where 4 French is to go.
const DOUBTFUL: &str = "2 French: move E4\n8 Polish: hold\n4 French: attack Xanadu\n";
const SUGGESTED: [&str; 2] = ["2 French: move Würzburg (E4)", "8 Polish: hold"];

/// Hands in a letter that must be held, and gives what `--json` says of it.
#[track_caller]
fn held(umpire: &Umpire, arguments: &[&str]) -> Value {
    let output = umpire.output(&[&["orders", "add", "--json"], arguments].concat());
    assert_eq!(output.status.code(), Some(1), "{}", String::from_utf8_lossy(&output.stdout));
    let letter = serde_json::from_slice::<Value>(&output.stdout).unwrap()["letters"][0].take();
    assert_eq!(letter["outcome"], "refused");
    letter
}

/// A mail from the French player, as `inbox/HOUR.eml`.
fn write_mail(umpire: &Umpire, hour: u8, rest: &str) -> String {
    let name = format!("inbox/{hour:02}.eml");
    umpire.write(&name, mail(PAUL, hour, rest));
    name
}

#[track_caller]
fn hold_mail(umpire: &Umpire, hour: u8, text: &str) -> Value {
    held(umpire, &[&write_mail(umpire, hour, &format!("Subject: Orders\n\n{text}"))])
}

fn numbers(umpire: &Umpire) -> Vec<u64> {
    let tray = umpire.json(&["orders", "tray"]);
    tray["letters"].as_array().unwrap().iter().map(|letter| letter["number"].as_u64().unwrap()).collect()
}

/// The subject and text of a draft for the French player.
fn draft(umpire: &Umpire, what: &str) -> (String, String) {
    let bytes = umpire.read(&format!("campaign/reports/outbox/third-french-army-{what}.eml"));
    let mail = mail_parser::MessageParser::new().parse(&bytes).unwrap();
    (mail.subject().unwrap().into(), mail.body_text(0).unwrap().replace('\r', ""))
}
