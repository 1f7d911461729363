//! What every command shares: the campaign folder, the terminal, and what the umpire may see.

use std::{
    cell::{Cell, RefCell},
    ffi::OsString,
    fmt::Display,
    io::Write,
    path::{Path, PathBuf},
    process::ExitCode,
};

use anstyle::{AnsiColor, Style};
use comfy_table::{ContentArrangement, Table, presets};
use serde::Serialize;

use crate::{
    campaign::Campaign,
    fault::{Fault, Result},
    forces::ArmyId,
    journal::Step,
    post,
    reports::{self, Reach},
    words,
};

pub struct Context {
    folder: Option<PathBuf>,
    pub json: bool,
    whole_map: bool,
    /// The command, for the log.
    typed: String,
    /// Under `--json`, what was said in words. It is printed if the command has no JSON of its own.
    held: RefCell<Vec<String>>,
    showed_json: Cell<bool>,
}

impl Context {
    pub fn new(folder: Option<PathBuf>, json: bool, whole_map: bool, typed: &[OsString]) -> Self {
        let names_folder =
            |word: &&OsString| *word == "-C" || folder.as_ref().is_some_and(|folder| folder.as_os_str() == *word);
        let typed =
            words::join(typed.iter().skip(1).filter(|word| !names_folder(word)).map(|word| word.display()), " ");
        Self { folder, json, whole_map, typed, held: RefCell::default(), showed_json: Cell::default() }
    }

    pub fn folder(&self) -> Result<PathBuf> {
        Campaign::locate(self.folder.as_deref().unwrap_or(Path::new(".")))
    }

    /// Opens the campaign for a command that only shows something.
    pub fn read(&self) -> Result<Campaign> {
        if self.whole_map { self.change() } else { self.opened(Campaign::open(&self.folder()?)?) }
    }

    /// Opens the campaign with its lock.
    pub fn change(&self) -> Result<Campaign> {
        self.opened(Campaign::open_to_change(&self.folder()?)?)
    }

    fn opened(&self, mut campaign: Campaign) -> Result<Campaign> {
        campaign.notices.drain(..).for_each(|notice| self.warn(notice));
        if self.whole_map && campaign.state.umpires_army().is_some() {
            campaign.commit(Step::Looked { command: self.typed.clone() }, Vec::new())?;
        }
        Ok(campaign)
    }

    /// The army whose view is all that this command may show, if the umpire commands one.
    pub fn confined(&self, campaign: &Campaign) -> Option<(usize, ArmyId)> {
        campaign.state.umpires_army().filter(|_| !self.whole_map)
    }

    /// Refuses a command that shows what the umpire's own army may not know.
    pub fn may_see_all(&self, campaign: &Campaign) -> Result<()> {
        let Some((theatre, army)) = self.confined(campaign) else { return Ok(()) };
        let cause = format!(
            "you command {}, and this would show you more than its commander knows",
            campaign.state.theatres[theatre][army].name
        );
        Err(Fault::new(cause, "Add --whole-map to look all the same. The look is logged.").into())
    }

    /// Whose view to show, given `--army`. None is the umpire's own.
    pub fn view(&self, campaign: &Campaign, army: Option<&str>) -> Result<Option<(usize, ArmyId)>> {
        let (asked, own) = (army.map(|name| campaign.state.find_army(name)).transpose()?, self.confined(campaign));
        if asked.is_some() && asked != own {
            self.may_see_all(campaign)?;
        }
        Ok(asked.or(own))
    }

    /// Brings the papers up to date after a step. What fails is a warning, since the step stands.
    pub fn write_papers(&self, campaign: &Campaign, theatres: &[usize], reach: Reach) {
        for fault in reports::update(campaign, theatres, reach) {
            self.warn(format_args!("{fault} The campaign itself is safe."));
        }
        match post::corrections_due(campaign) {
            Ok(corrections) => corrections.iter().for_each(|correction| self.warn(correction)),
            Err(faults) => self.warn(faults),
        }
    }

    /// A result, on standard output.
    pub fn say(&self, text: impl Display) {
        self.say_in(Style::new(), text);
    }

    pub fn heading(&self, text: impl Display) {
        self.say_in(Style::new().bold(), text);
    }

    /// What to do next.
    pub fn next(&self, text: impl Display) {
        self.say_in(AnsiColor::Cyan.on_default(), format_args!("Next: {text}"));
    }

    fn say_in(&self, style: Style, text: impl Display) {
        if self.json {
            self.held
                .borrow_mut()
                .extend(text.to_string().lines().filter(|line| !line.is_empty()).map(|line| line.trim().to_owned()));
        } else {
            self.say_styled(format_args!("{style}{}{style:#}", harmless(text)));
        }
    }

    /// For text with colours of its own, whose names have been through [`harmless`]. A closed pipe is no fault.
    pub fn say_styled(&self, text: impl Display) {
        let _ = writeln!(anstream::stdout(), "{text}");
    }

    pub fn table<const N: usize>(&self, header: [&str; N], rows: impl IntoIterator<Item = [String; N]>) {
        self.fill(Table::new(), header, rows);
    }

    /// For long cells: they are wrapped even in a file or a pipe, where there is no terminal to fit.
    pub fn wrapped_table<const N: usize>(&self, header: [&str; N], rows: impl IntoIterator<Item = [String; N]>) {
        const WIDEST: u16 = 110;
        let mut table = Table::new();
        let width = table.width().map_or(WIDEST, |terminal| terminal.min(WIDEST));
        table.set_width(width);
        self.fill(table, header, rows);
    }

    fn fill<const N: usize>(&self, mut table: Table, header: [&str; N], rows: impl IntoIterator<Item = [String; N]>) {
        table
            .load_style(presets::NOTHING)
            .set_content_arrangement(ContentArrangement::Dynamic)
            .set_header(header)
            .add_rows(rows);
        self.say(table.trim_fmt());
    }

    pub fn show_json(&self, value: &impl Serialize) {
        self.showed_json.set(true);
        let _ = writeln!(std::io::stdout(), "{}", serde_json::to_string_pretty(value).unwrap_or_default());
    }

    /// A message, on standard error.
    pub fn warn(&self, text: impl Display) {
        complain("note", AnsiColor::Yellow, text);
    }

    pub fn finish(&self, result: Result<()>) -> ExitCode {
        let messages = self.held.take();
        if !self.showed_json.get() && !messages.is_empty() {
            self.show_json(&serde_json::json!({ "messages": messages }));
        }
        let Err(faults) = result else { return ExitCode::SUCCESS };
        faults.0.iter().for_each(|fault| complain("error", AnsiColor::Red, fault));
        ExitCode::FAILURE
    }
}

fn complain(label: &str, colour: AnsiColor, text: impl Display) {
    let style = colour.on_default().bold();
    let _ = writeln!(anstream::stderr(), "{style}{label}:{style:#} {}", harmless(text));
}

/// Users' text must not be able to drive the terminal.
pub fn harmless(text: impl Display) -> String {
    text.to_string().replace(|letter: char| letter.is_control() && !matches!(letter, '\n' | '\t'), "\u{fffd}")
}
