//! The Windows program under Wine, beside this machine's. `.ci/wine` sets that up and runs these.

#[path = "../support/browser.rs"]
mod browser;
#[path = "../support/mail_server.rs"]
mod mail_server;
#[path = "../desk/open.rs"]
#[allow(dead_code)]
mod open;
#[path = "../support/mod.rs"]
mod support;

use std::{
    fs,
    io::{BufRead, BufReader},
    os::unix::fs::PermissionsExt,
    process::{Command, Stdio},
};

use browser::{Browser, DESKTOP};
use open::Desk;
use support::{SMALL, Umpire, assert_has, files_in, program};

#[track_caller]
fn on_linux(umpire: &Umpire, words: &[&str]) -> String {
    let output =
        Command::new(env!("CARGO_BIN_EXE_marchtable")).args(words).current_dir(umpire.path("")).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn wine(file: &str) -> Command {
    let mut command = Command::new("wine");
    command.arg(program().with_file_name(file));
    command
}

#[test]
fn the_demo_gives_the_same_papers_as_on_linux() {
    let umpire = Umpire::idle();
    assert_has(&umpire.run(&["demo", "windows"]), r"windows\reports\diary\index.html");
    on_linux(&umpire, &["demo", "linux"]);
    let [windows, linux] = ["windows/reports", "linux/reports"].map(|folder| files_in(&umpire.path(folder)));
    assert!(linux.len() > 200 && windows.keys().eq(linux.keys()));
    for name in linux.keys().filter(|name| [".txt", ".yaml", ".md"].iter().any(|end| name.ends_with(end))) {
        assert_eq!(String::from_utf8_lossy(&windows[name]), String::from_utf8_lossy(&linux[name]), "{name}");
    }
    on_linux(&umpire, &["-C", "windows", "verify"]);
}

#[test]
fn a_campaign_made_on_linux_plays_on_with_the_same_dice() {
    let linux = Umpire::idle();
    on_linux(&linux, &["demo", "campaign", "--days", "2"]);
    let windows = Umpire::with_copy_of(&linux.folder());
    let mut fights = 0;
    for day in 3..=4 {
        let letters = format!("{}/campaign/demo/day-{day}", env!("CARGO_MANIFEST_DIR"));
        let both = |words: &[&str]| (windows.run(words), on_linux(&linux, &[&["-C", "campaign"], words].concat()));
        both(&["orders", "add", &letters]);
        both(&["day"]);
        let battles = windows.json(&["battle", "list"]).as_array().unwrap().clone();
        for battle in battles.iter().filter(|battle| battle["winner"].is_null()) {
            let id = battle["id"].as_str().unwrap();
            both(&["battle", "fight", id, "--out", "result.yaml"]);
            assert_eq!(windows.read("result.yaml"), linux.read("result.yaml"));
            both(&["battle", "result", id, "result.yaml"]);
            fights += 1;
        }
        let (here, there) = both(&["status", "--json"]);
        assert_eq!(here, there);
    }
    let events = |umpire: &Umpire| {
        let parts = |line| serde_json::from_str::<serde_json::Value>(line).unwrap()["parts"].to_string();
        umpire.read("campaign/journal.jsonl").lines().map(parts).collect::<String>()
    };
    assert!(fights > 0 && events(&linux) == events(&windows));
    windows.run(&["verify"]);
}

#[test]
fn the_desk_is_served_with_its_papers_and_help() {
    let (umpire, browser) = (Umpire::with_scenario(SMALL), Browser::start());
    let desk = Desk::of(&umpire);
    umpire.orders("Red Army", "1 Red: attack Gotha");
    assert_has(&desk.act("/", &[("do", "day")]), "Gotha");
    browser.open(&desk.address, DESKTOP);
    for path in [
        "/",
        "/map",
        "/papers",
        "/papers/battles/elbe-1-D5/sheet.html",
        "/papers/diary/index.html",
        "/help/desk.html",
        "/start",
    ] {
        browser.open(&desk.url(path), DESKTOP);
        browser.assert_sound();
        assert!(!browser.text().contains(r"\\?\"), "{path}");
    }
    assert_has(&browser.text(), r"It is made in Z:\");
    for outside in ["..%5Csecret", "..%5Ccampaign.yaml", "diary%5C..%5C..%5Ccampaign.yaml"] {
        assert_eq!(desk.get(&format!("/papers/{outside}")).status, 404);
    }
}

#[test]
fn wildcards_are_expanded_paths_are_plain_and_the_secret_is_private() {
    let umpire = Umpire::with_scenario(SMALL);
    umpire.write("red.eml", "From: a@example.org\n\n1 Red: move Gotha");
    umpire.write("Blücher.eml", "From: b@example.org\n\n2 Blue: move I3");
    umpire.run(&["player", "set", "Red Army", "--email", "a@example.org"]);
    umpire.run(&["player", "set", "Blue Army", "--email", "b@example.org"]);
    let taken = umpire.run(&["orders", "add", "*.eml"]);
    ["1 Red: move", "2 Blue: move"].iter().for_each(|order| assert_has(&taken, order));
    assert_has(&umpire.refused(&["orders", "add", "*.txt"]), "no such file");
    let lost = support::marchtable().arg("status").current_dir(umpire.path("")).output().unwrap();
    assert_has(&String::from_utf8_lossy(&lost.stderr), r" in Z:\");
    // Wine turns a file's list of who may open it into these. It counts the user's own group as him.
    let others = |file| fs::metadata(umpire.folder().join(file)).unwrap().permissions().mode() & 0o007;
    assert_eq!((others("secret"), others("journal.jsonl") != 0), (0, true));
}

#[test]
fn a_file_that_a_scanner_holds_is_waited_for_but_not_for_ever() {
    let umpire = Umpire::with_scenario(SMALL);
    let hold = |milliseconds| {
        umpire.write("out.yaml", "");
        let mut scanner = wine("scanner.exe");
        let mut scanner = scanner
            .args(["out.yaml", milliseconds])
            .current_dir(umpire.path(""))
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        assert_has(&BufReader::new(scanner.stdout.take().unwrap()).lines().next().unwrap().unwrap(), "held");
        scanner
    };
    let mut scanner = hold("1500");
    umpire.run(&["export", "--out", "out.yaml"]);
    assert!(scanner.wait().unwrap().success() && umpire.read("out.yaml").contains("Gotha"));
    let mut scanner = hold("600000");
    assert_has(&umpire.refused(&["export", "--out", "out.yaml"]), "program has it open");
    scanner.kill().and_then(|()| scanner.wait()).unwrap();
}

#[test]
fn the_credential_manager_keeps_a_password() {
    let (umpire, server) = (Umpire::with_scenario(SMALL), mail_server::Server::with_login("tom", "sesame"));
    umpire.run(&["player", "set", "Red Army", "--email", "red@example.org"]);
    umpire.write("campaign/mail.yaml", format!("{{server: '{}', from: tom@example.org, user: tom}}", server.address));
    let typed = fs::File::open(umpire.write("typed", "sesame\r\n")).unwrap();
    assert!(umpire.command(&["password", "keep"]).stdin(typed).status().unwrap().success());
    assert_has(&umpire.run(&["send"]), "1 mail sent");
    assert_has(&umpire.run(&["password", "forget"]), "is taken out of");
    assert_has(&umpire.refused(&["remind"]), "there is no password");
}

#[test]
fn the_systems_verifier_refuses_a_certificate_that_it_does_not_know() {
    let (umpire, server) = (Umpire::with_scenario(SMALL), mail_server::Server::secure("tom", "sesame"));
    umpire.run(&["player", "set", "Red Army", "--email", "red@example.org"]);
    let said =
        umpire.refused(&["send", "--server", &server.address, "--from", "tom@example.org", "--security", "starttls"]);
    assert_has(&said, "certificate");
}
