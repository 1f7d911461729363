//! Started by a double click: the desk opens, on a folder under Documents.

use std::{
    ffi::OsString,
    fs,
    io::{self, IsTerminal},
    path::Path,
    process::ExitCode,
};

use super::{Context, serve};
use crate::fault::{Fault, Result};

pub fn is_how_it_started(typed: &[OsString]) -> bool {
    matches!(typed, [program] if has_no_shell(Path::new(program)))
}

/// Windows makes a console for it, which it has to itself. In a terminal it shares the shell's.
#[cfg(windows)]
fn has_no_shell(_: &Path) -> bool {
    // SAFETY: the list has room for as many as it is said to.
    let sharers = unsafe { windows_sys::Win32::System::Console::GetConsoleProcessList([0; 2].as_mut_ptr(), 2) };
    sharers == 1 && io::stdout().is_terminal()
}

/// The Finder opens a Terminal in the home folder, and types the program's whole path there.
#[cfg(target_os = "macos")]
fn has_no_shell(program: &Path) -> bool {
    program.is_absolute() && io::stdout().is_terminal() && std::env::current_dir().ok() == dirs::home_dir()
}

/// A file manager gives it a screen, but no terminal, and does not read what it prints.
#[cfg(not(any(windows, target_os = "macos")))]
fn has_no_shell(_: &Path) -> bool {
    use rustix::fs::{FileType, fstat};
    let has_screen =
        ["DISPLAY", "WAYLAND_DISPLAY"].iter().any(|name| std::env::var_os(name).is_some_and(|it| !it.is_empty()));
    let is_read = fstat(io::stdout()).is_ok_and(|it| FileType::from_raw_mode(it.st_mode) == FileType::Fifo);
    has_screen && !is_read && !io::stdout().is_terminal() && fs::File::open("/dev/tty").is_err()
}

pub fn run(context: &Context) -> ExitCode {
    let opened = open_the_desk(context);
    let must_be_read = opened.is_err() && io::stdin().is_terminal();
    let status = context.finish(opened);
    if must_be_read {
        // The window goes when the program ends.
        context.say("Press Enter to close this window.");
        io::stdin().lines().next();
    }
    status
}

fn open_the_desk(context: &Context) -> Result<()> {
    let none =
        || Fault::new("this computer has no Documents folder", "Run `marchtable serve` in a folder of your choice.");
    let documents = dirs::document_dir().or_else(|| Some(dirs::home_dir()?.join("Documents"))).ok_or_else(none)?;
    let home = documents.join("marchtable");
    fs::create_dir_all(&home).map_err(|error| Fault::io(&home, "made", &error))?;
    context.warn(format_args!("Your campaigns are in {}. Keep this window open while you work.", home.display()));
    serve::in_the_browser(context, home)
}
