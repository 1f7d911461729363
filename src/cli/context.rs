//! What every command shares: the campaign folder, the terminal, and what the umpire may see.

use std::{
    cell::{Cell, RefCell},
    ffi::OsString,
    fmt::Display,
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
    rc::Rc,
};

use anstyle::{AnsiColor, Style};
use comfy_table::{ContentArrangement, Table, presets};
use serde::Serialize;

use crate::{
    fault::{Fault, Result},
    office::{Office, Warn},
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
    /// Why some of the output is missing.
    unwritten: RefCell<Option<Fault>>,
}

impl Context {
    pub fn new(folder: Option<PathBuf>, json: bool, whole_map: bool, typed: &[OsString]) -> Self {
        let names_folder =
            |word: &&OsString| *word == "-C" || folder.as_ref().is_some_and(|folder| folder.as_os_str() == *word);
        let typed =
            words::join(typed.iter().skip(1).filter(|word| !names_folder(word)).map(|word| word.display()), " ");
        let (held, showed_json, unwritten) = Default::default();
        Self { folder, json, whole_map, typed, held, showed_json, unwritten }
    }

    pub fn folder(&self) -> Result<PathBuf> {
        Office::locate(self.folder.as_deref().unwrap_or(Path::new(".")))
    }

    pub fn open(&self) -> Result<Office> {
        self.open_at(&self.folder()?)
    }

    pub fn open_at(&self, folder: &Path) -> Result<Office> {
        let mut office = Office::open(folder, notices())?;
        if self.whole_map {
            office.look(&self.typed)?;
        }
        Ok(office)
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

    /// For text with colours of its own, whose names have been through [`harmless`].
    pub fn say_styled(&self, text: impl Display) {
        self.wrote(writeln!(anstream::stdout(), "{text}"));
    }

    /// Notes how a write to standard output went. A closed pipe is no fault: its reader has had enough.
    pub fn wrote(&self, written: io::Result<()>) {
        if let Some(error) = written.err().filter(|error| error.kind() != io::ErrorKind::BrokenPipe) {
            let fault = Fault::io(Path::new("standard output"), "written", &error);
            let cure = "Send it somewhere else. Any step that the command took stands.".into();
            self.unwritten.replace(Some(Fault { cure, ..fault }));
        }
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

    /// Under `--json`, it is printed in place of all that is said. Otherwise nothing is.
    pub fn show_json(&self, value: &impl Serialize) {
        if self.json {
            self.showed_json.set(true);
            self.wrote(writeln!(io::stdout(), "{}", serde_json::to_string_pretty(value).unwrap_or_default()));
        }
    }

    /// A whole file, which JSON has as its `text`.
    pub fn show_text(&self, text: &str) {
        self.show_json(&serde_json::json!({ "text": text }));
        self.say(text.trim_end());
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
        let is_done = result.is_ok() && self.unwritten.borrow().is_none();
        let faults = result.err().unwrap_or_default().0.into_iter().chain(self.unwritten.take());
        faults.for_each(|fault| complain("error", AnsiColor::Red, worded(&fault)));
        if is_done { ExitCode::SUCCESS } else { ExitCode::FAILURE }
    }
}

/// With its remedy as a command.
pub fn worded(fault: &Fault) -> String {
    fault.worded(super::remedy::words)
}

/// For a fault that stops nothing.
pub fn notice(fault: &Fault) {
    complain("note", AnsiColor::Yellow, worded(fault));
}

pub fn notices() -> Warn {
    Rc::new(|fault| notice(&fault))
}

fn complain(label: &str, colour: AnsiColor, text: impl Display) {
    let style = colour.on_default().bold();
    let _ = writeln!(anstream::stderr(), "{style}{label}:{style:#} {}", harmless(text));
}

/// Users' text must not be able to drive the terminal.
pub fn harmless(text: impl Display) -> String {
    text.to_string().replace(|letter: char| letter.is_control() && !matches!(letter, '\n' | '\t'), "\u{fffd}")
}
