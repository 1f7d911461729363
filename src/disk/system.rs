//! Where Windows and macOS treat a file otherwise than Linux does.

use std::{
    fs::{self, File},
    io,
    path::Path,
    thread,
    time::Duration,
};

/// In milliseconds, and two and a half seconds in all.
const PAUSES: [u64; 9] = [5, 10, 20, 40, 80, 160, 320, 640, 1280];

/// A virus scanner or a syncing folder opens each new file for a moment, and Windows renames nothing that is open.
#[expect(clippy::disallowed_methods)]
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    patiently(|| fs::rename(from, to), |pause| thread::sleep(Duration::from_millis(pause)))
}

fn patiently(mut attempt: impl FnMut() -> io::Result<()>, mut wait: impl FnMut(u64)) -> io::Result<()> {
    for pause in PAUSES {
        match attempt() {
            Err(error) if is_in_use(&error) => wait(pause),
            outcome => return outcome,
        }
    }
    attempt()
}

/// Whether another program may have the file open.
fn is_in_use(error: &io::Error) -> bool {
    // Windows' ERROR_ACCESS_DENIED, ERROR_SHARING_VIOLATION and ERROR_LOCK_VIOLATION.
    error.kind() == io::ErrorKind::ResourceBusy || cfg!(windows) && matches!(error.raw_os_error(), Some(5 | 32 | 33))
}

/// Waits until what was written is on the disk.
#[expect(clippy::disallowed_methods)]
pub fn flush(file: &File) -> io::Result<()> {
    let flushed = file.sync_all();
    #[cfg(unix)]
    let flushed = flushed.or_else(|refusal| flush_plainly(file, refusal));
    flushed
}

/// A Mac asks the drive itself to empty its cache, which a network share refuses. Any other failure stands.
#[cfg(unix)]
fn flush_plainly(file: &File, refusal: io::Error) -> io::Result<()> {
    use rustix::io::Errno;
    match Errno::from_io_error(&refusal) {
        Some(number) if [Errno::NOTSUP, Errno::OPNOTSUPP, Errno::NOTTY, Errno::INVAL].contains(&number) => {
            Ok(rustix::fs::fsync(file)?)
        }
        _ => Err(refusal),
    }
}

/// A new file that only this user can open.
#[cfg(unix)]
pub fn create_private(path: &Path) -> io::Result<File> {
    use std::os::unix::fs::OpenOptionsExt;
    File::options().write(true).create_new(true).mode(0o600).open(path)
}

#[cfg(windows)]
pub use super::windows::create_private;

#[cfg(test)]
mod tests {
    use super::*;

    /// How it ends, and the milliseconds waited, when the first attempts fail in this way.
    fn after(failures: usize, kind: io::ErrorKind) -> (bool, u64) {
        let (mut errors, mut waited) = (std::iter::repeat_n(kind, failures), 0);
        let outcome = patiently(|| errors.next().map_or(Ok(()), |kind| Err(kind.into())), |pause| waited += pause);
        (outcome.is_ok(), waited)
    }

    #[test]
    fn only_a_file_in_use_is_waited_for_and_not_for_ever() {
        assert_eq!(after(0, io::ErrorKind::ResourceBusy), (true, 0));
        assert_eq!(after(3, io::ErrorKind::ResourceBusy), (true, 35));
        assert_eq!(after(99, io::ErrorKind::ResourceBusy), (false, 2555));
        assert_eq!(after(1, io::ErrorKind::NotFound), (false, 0));
    }

    #[cfg(unix)]
    #[test]
    fn a_share_that_refuses_a_full_sync_gets_a_plain_one_but_a_failing_disk_is_not_hidden() {
        let file = tempfile::tempfile().unwrap();
        assert!(flush_plainly(&file, rustix::io::Errno::NOTSUP.into()).is_ok());
        assert!(flush_plainly(&file, rustix::io::Errno::IO.into()).is_err());
    }
}
