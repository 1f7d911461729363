//! Refusals: each names the file, the line, the cause and the cure.

use std::{fmt, io, path::Path};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fault {
    pub file: Option<String>,
    pub line: Option<usize>,
    /// A clause in lower case, with no full stop: "there is no 7 French in this army".
    pub cause: String,
    /// A whole sentence: "Did you mean 4 French?"
    pub cure: String,
    /// What else the umpire can do. Each front says it in its own words, after the cure.
    pub remedy: Option<Box<Remedy>>,
    pub variant: Option<Box<Variant>>,
}

/// The cause, for a reader who is not to have it as it stands.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Variant {
    /// Without the strengths and names in it, for an umpire who commands an army.
    Discreet(String),
    Pointer(Pointer),
}

/// A cause that points to another line, in its parts, for a page whose reader sees no file.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pointer {
    pub clause: String,
    /// What stands before and after the place.
    around: [&'static str; 2],
    pub line: usize,
}

impl Pointer {
    /// The cause, with a place such as "on line 4".
    pub fn cause(&self, place: &str) -> String {
        format!("{}{} {place}{}", self.clause, self.around[0], self.around[1])
    }
}

/// A way out of a fault that is a command at the terminal, and a page or a field on the desk.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Remedy {
    FindCampaign,
    Recover,
    ChooseJournal,
    Verify,
    SeeLog,
    Undo,
    StartFromExport,
    /// In place of editing the starting files.
    MakeRuling,
    RenewSecret,
    LookAtWholeMap,
    /// Whose letter it is.
    NameTheArmy,
    NameNoArmy,
    /// One of these, which share a corps' name.
    ChooseArmy(String),
    RecordAddress,
    SeePlayers,
    AllowBothSides,
    TakeForNextDay,
    /// A letter in the tray.
    AcceptForNextDay,
    SeeTray,
    GiveOwnVersion(u64),
    /// That army's, or go on without them.
    TakeOrders(String),
    /// That army's letter, or go on without it.
    SettleTray(String),
    SeeBattles,
    SettleBattle(String),
    CorrectResult(String),
    Amend,
    MakeStand,
    PlaceCorps,
    BringInCorps,
    SeeDiary,
    SendCorrection,
    MakeDrafts,
    GiveSender,
    GivePassword,
    GiveItEachTime,
    SetUpTheMail,
    SetUpTheMailbox,
    GiveMailboxLogin,
    GiveMailboxPassword,
    CheckMailboxLogin,
    SetDeadline,
    SeeDeadlines,
    SetUpTheBlog,
    CheckLogin,
    CheckSecurity,
    Publish,
    GiveBlogPassword,
    /// Whether a new address is that of the same blog.
    SayWhichBlog,
    /// Whether the post of this name is on the blog.
    SayIfPosted(String),
    ChooseGame,
    /// From its file.
    BringGame,
    SeeProcedures(&'static str),
    SeeFigures,
    ImportMap,
}

impl Fault {
    pub fn new(cause: impl Into<String>, cure: impl Into<String>) -> Self {
        Self { file: None, line: None, cause: cause.into(), cure: cure.into(), remedy: None, variant: None }
    }

    /// For a fault whose only cure is the remedy.
    pub fn remedied(cause: impl Into<String>, remedy: Remedy) -> Self {
        Self::new(cause, "").with(remedy)
    }

    pub fn with(self, remedy: Remedy) -> Self {
        Self { remedy: Some(Box::new(remedy)), ..self }
    }

    pub fn discreetly(self, cause: String) -> Self {
        Self { variant: Some(Box::new(Variant::Discreet(cause))), ..self }
    }

    /// The cause goes on to name that line, with these words before and after it.
    pub fn pointing(self, before: &'static str, line: usize, after: &'static str) -> Self {
        let pointer = Pointer { clause: self.cause, around: [before, after], line };
        let cause = pointer.cause(&format!("on line {line}"));
        Self { cause, variant: Some(Box::new(Variant::Pointer(pointer))), ..self }
    }

    pub fn pointer(&self) -> Option<&Pointer> {
        if let Variant::Pointer(pointer) = self.variant.as_deref()? { Some(pointer) } else { None }
    }

    /// All of it, with its remedy in a front's words.
    pub fn worded(&self, words: fn(&Remedy) -> String) -> String {
        self.remedy.as_ref().map_or_else(|| self.to_string(), |remedy| format!("{self} {}", words(remedy)))
    }

    pub fn in_file(self, file: impl fmt::Display) -> Self {
        Self { file: Some(file.to_string()), ..self }
    }

    pub fn at(self, file: impl fmt::Display, line: usize) -> Self {
        Self { line: Some(line), ..self.in_file(file) }
    }

    /// `doing` finishes "cannot be …": read, written, made.
    pub fn io(path: &Path, doing: &str, error: &io::Error) -> Self {
        let (why, cure) = match error.kind() {
            // On Windows, a `*.eml` that matches nothing is an invalid name.
            io::ErrorKind::NotFound | io::ErrorKind::InvalidFilename => {
                ("there is no such file or folder".into(), "Check the name and the folder.")
            }
            io::ErrorKind::IsADirectory => ("it is a folder".into(), "Name a file."),
            io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => {
                ("permission is denied".into(), "Check that you may use it, and that no other program has it open.")
            }
            // Windows' ERROR_SHARING_VIOLATION.
            _ if cfg!(windows) && error.raw_os_error() == Some(32) => {
                ("another program has it open".into(), "Close it there, and try again.")
            }
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded | io::ErrorKind::FileTooLarge => {
                ("there is no room on the disk".into(), "Free some space and try again.")
            }
            _ => (error.to_string(), "Check the disk and try again."),
        };
        Self::new(format!("cannot be {doing}: {why}"), cure).in_file(path.display())
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.file, self.line) {
            (Some(file), Some(line)) => write!(f, "{file}, line {line}: ")?,
            (Some(file), None) => write!(f, "{file}: ")?,
            (None, _) => {}
        }
        write!(f, "{}.", self.cause)?;
        if !self.cure.is_empty() {
            write!(f, " {}", self.cure)?;
        }
        Ok(())
    }
}

/// Everything that is wrong, at once. Nothing has changed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Faults(pub Vec<Fault>);

pub type Result<T, E = Faults> = std::result::Result<T, E>;

/// One fault, as the error of either kind.
pub fn refuse<T, E: From<Fault>>(cause: impl Into<String>, cure: impl Into<String>) -> Result<T, E> {
    Err(Fault::new(cause, cure).into())
}

impl Faults {
    pub fn push(&mut self, fault: Fault) {
        self.0.push(fault);
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// For what the user typed into no file.
    pub fn unplaced(self) -> Self {
        self.0.into_iter().map(|fault| Fault { file: None, line: None, ..fault }).collect()
    }

    /// The value if nothing is wrong. Otherwise the faults by file and line, each once.
    pub fn or<T>(mut self, value: T) -> Result<T> {
        self.0.sort_by(|a, b| (&a.file, a.line).cmp(&(&b.file, b.line)));
        let mut seen = std::collections::BTreeSet::new();
        self.0.retain(|fault| seen.insert(fault.clone()));
        if self.is_empty() { Ok(value) } else { Err(self) }
    }
}

impl From<Fault> for Faults {
    fn from(fault: Fault) -> Self {
        Self(vec![fault])
    }
}

impl FromIterator<Fault> for Faults {
    fn from_iter<I: IntoIterator<Item = Fault>>(faults: I) -> Self {
        Self(faults.into_iter().collect())
    }
}

impl fmt::Display for Faults {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&crate::words::join(&self.0, "\n"))
    }
}
