//! How the program is started: by a double click, by a person in a terminal, or by a script.

use std::{
    fs,
    process::{Child, Command, Stdio},
    thread,
    time::Duration,
};

use crate::{
    browser::{Browser, PHONE, file_url},
    open::Desk,
    support::{Umpire, assert_has, marchtable, program},
};

struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

/// A command on a computer with a screen, whose browser only notes the address that it is given.
fn at_a_screen(umpire: &Umpire, words: &[&str]) -> Command {
    let browser = umpire.write("browser.sh", format!("echo \"$1\" >> '{}'", umpire.path("opened").display()));
    let mut command = Command::new(words[0]);
    command
        .args(&words[1..])
        .env_clear()
        .env("PATH", "/usr/bin:/bin")
        .env("DISPLAY", ":none")
        .env("HOME", umpire.path(""));
    command.env("BROWSER", format!("/bin/sh {} %s", browser.display())).env("PROGRAM", program());
    command.current_dir(umpire.path("")).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    command
}

/// The first line of a file, once it has one.
fn wait_for(umpire: &Umpire, file: &str) -> String {
    for _ in 0..3000 {
        if let Some((line, _)) = fs::read_to_string(umpire.path(file)).unwrap_or_default().split_once('\n') {
            return line.trim().into();
        }
        thread::sleep(Duration::from_millis(20));
    }
    panic!("nothing was written in {file}");
}

#[test]
fn a_double_click_opens_the_desk_under_documents_with_the_demo_and_help() {
    let umpire = Umpire::idle();
    let mut program = Running(at_a_screen(&umpire, &["setsid", "sh", "-c", "exec $PROGRAM"]).spawn().unwrap());
    let (address, browser) = (wait_for(&umpire, "opened"), Browser::start());
    browser.visit(&address, "first-start");
    browser.press("[value=demo]");
    browser.wait_for("The demo has played 5 days");
    browser.look_over("demo-played");
    assert!(umpire.path("Documents/marchtable/demo/reports/diary/index.html").is_file());
    browser.press(".bar a[href='/help']");
    assert_has(&browser.text(), "Getting started");
    browser.press("a[href='desk.html']");
    browser.look_over("help");
    browser.press(".brand");
    browser.press("[value=close]");
    browser.look_over("closed");
    assert_has(&browser.text(), "The desk is closed");
    assert!(program.0.wait().unwrap().success());
}

#[test]
fn with_no_arguments_a_terminal_or_a_script_gets_the_help() {
    let umpire = Umpire::idle();
    for words in [&["script", "-qec", "$PROGRAM"][..], &["setsid", "-w", "sh", "-c", "$PROGRAM 2>&1"]] {
        let output = at_a_screen(&umpire, words).stdout(Stdio::piped()).output().unwrap();
        assert_has(&String::from_utf8_lossy(&output.stdout), "An evening:");
        assert_eq!(output.status.code(), Some(2));
    }
    assert_eq!(marchtable().stdout(Stdio::null()).output().unwrap().status.code(), Some(2));
    assert!(!umpire.path("Documents").exists());
}

#[test]
fn serve_opens_the_browser_only_for_a_person() {
    let umpire = Umpire::idle();
    let in_a_terminal = |more: &str, log: &str| {
        let mut command = at_a_screen(&umpire, &["script", "-qfc", &format!("exec $PROGRAM serve --port 0 {more}")]);
        let running =
            Running(command.stdin(Stdio::piped()).stdout(fs::File::create(umpire.path(log)).unwrap()).spawn().unwrap());
        (wait_for(&umpire, log), running)
    };
    let script = Desk::start(at_a_screen(&umpire, &[program().to_str().unwrap()]));
    assert_has(&script.page("/start"), "Play the demo");
    let _others = [in_a_terminal("--no-browser", "a"), in_a_terminal("--json", "b"), in_a_terminal("</dev/null", "c")];
    let (address, _person) = in_a_terminal("", "d");
    assert_eq!(wait_for(&umpire, "opened"), address);
    assert_eq!(umpire.read("opened").lines().count(), 1);
}

#[test]
fn the_manual_reads_as_files_with_no_desk() {
    let (umpire, browser) = (Umpire::idle(), Browser::start());
    assert_has(&umpire.run(&["manual", "--out", "manual"]), "index.html");
    browser.open(&file_url(&umpire.path("manual/index.html")), PHONE);
    browser.look_over("manual");
    browser.press("a[href='desk.html']");
    browser.look_over("manual-desk");
    assert_eq!(browser.script("return document.images.length"), 1);
}
