//! Installs what a test needs and the machine lacks.

use std::process::{Command, Stdio};

pub fn is_root() -> bool {
    Command::new("id").arg("-u").output().is_ok_and(|id| id.stdout.trim_ascii() == b"0")
}

/// From Debian's packages, if that needs no password. The caller looks again, and says what to do if it failed.
pub fn install(packages: &[&str]) {
    let apt = |arguments: &[&str]| {
        let sudo: &[&str] = if is_root() { &[] } else { &["sudo", "-n"] };
        let words = [sudo, &["env", "DEBIAN_FRONTEND=noninteractive", "apt-get"], arguments].concat();
        Command::new(words[0]).args(&words[1..]).stdin(Stdio::null()).output()
    };
    let _ = apt(&["update"]).and_then(|_| apt(&[&["install", "-y"], packages].concat()));
}
