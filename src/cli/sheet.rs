//! `battle sheet`.

use std::path::Path;

use serde_json::json;

use super::Context;
use crate::{fault::Result, forces::Side, office::Battle, reports::sheet::Written};

/// Write a battle's table sheet and its blank result form
#[derive(clap::Args)]
#[command(after_help = "Example:\n  marchtable battle sheet central-germany-3-F5")]
pub struct Sheet {
    /// As `battle list` shows it
    id: String,
}

impl Sheet {
    pub fn run(self, context: &Context) -> Result<()> {
        let Self { id } = self;
        let office = context.open()?;
        let (written, battle) = (office.table_sheet(&id)?, office.find_battle(&id)?);
        let own_side = office.own().map(|(_, army)| battle.theatre[army].side);
        if written.form.outdated {
            context.warn("the battle has changed since you began its result form. Move the form away and run this again for a new one.");
        }
        show_json(context, &battle, &written);
        tell(context, &battle, &written, own_side);
        Ok(())
    }
}

/// From the current folder if it lies under that, so that it can be typed.
fn shown(file: &Path) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    file.strip_prefix(here).unwrap_or(file).display().to_string()
}

fn tell(context: &Context, battle: &Battle, written: &Written, own_side: Option<Side>) {
    let (id, form) = (battle.id(), shown(&written.form.file));
    context.heading(format_args!("The table sheet for {id} is ready to print, on A4 or Letter."));
    if own_side.is_none() {
        context.say(format_args!("  For you, with both sides: {}", shown(&written.pdf)));
        context.say(format_args!("  The same, for a screen: {}", shown(&written.html)));
        context.say(format_args!("  Labels for the bases: {}", shown(&written.labels)));
    }
    for side in Side::BOTH {
        let name = battle.theatre.side_name(side);
        let unread = if own_side == Some(side.enemy()) { ", to pass on unread" } else { "" };
        context.say(format_args!("  For the {name} side alone{unread}: {}", shown(&written.sides[side.index()])));
    }
    context.say(format_args!("  The quick reference, for everyone: {}", shown(&written.reference)));
    if written.form.kept {
        context.say(format_args!("  Your result form is kept as you left it: {form}"));
    } else {
        context.say(format_args!("  The blank result form: {form}"));
    }
    if battle.encounter().is_waiting() {
        let form = if form.contains(' ') { format!("\"{form}\"") } else { form };
        context.next(format_args!("play the game, fill in the form, then `marchtable battle result {id} {form}`."));
    }
}

fn show_json(context: &Context, battle: &Battle, written: &Written) {
    let sides = Side::BOTH
        .map(|side| json!({"side": battle.theatre.side_name(side), "pdf": shown(&written.sides[side.index()])}));
    context.show_json(&json!({
        "id": battle.id(),
        "html": shown(&written.html),
        "pdf": shown(&written.pdf),
        "sides": sides,
        "reference": shown(&written.reference),
        "labels": shown(&written.labels),
        "form": shown(&written.form.file),
        "form_kept": written.form.kept,
    }));
}
