//! What years in a synced folder can do to a campaign.

use std::fs;

use crate::{
    BATTLE, RED_WINS, at_the_table,
    support::{Umpire, assert_has, files_in},
};

const JOURNAL: &str = "campaign/journal.jsonl";

fn edit_lines(umpire: &Umpire, edit: impl FnOnce(&mut Vec<String>)) {
    let mut lines: Vec<_> = umpire.read(JOURNAL).lines().map(str::to_owned).collect();
    edit(&mut lines);
    umpire.write(JOURNAL, lines.join("\n") + "\n");
}

fn set_aside(umpire: &Umpire) -> Vec<Vec<u8>> {
    files_in(&umpire.path("campaign/archive/set-aside")).into_values().collect()
}

#[test]
fn a_torn_or_zero_filled_last_line_is_set_aside_kept_and_reported() {
    for tail in [&b"{\"format\":1,\"line\":4,\"prev"[..], &[0; 4096], b"{\"format\":1,\0\0\0\0\n"] {
        let umpire = at_the_table();
        let (before, sound) = (umpire.json(&["status"]), umpire.read(JOURNAL));
        umpire.write(JOURNAL, [sound.as_bytes(), tail].concat());
        let output = umpire.output(&["status"]);
        assert_has(&String::from_utf8_lossy(&output.stderr), "archive/set-aside/torn-line-4");
        assert_eq!(set_aside(&umpire), [tail]);
        assert_eq!(umpire.json(&["status"]), before);
        umpire.result(BATTLE, RED_WINS);
        umpire.run(&["verify"]);
    }
}

#[test]
fn what_editors_do_to_line_endings_is_harmless() {
    let changes: [fn(String) -> String; 3] =
        [|text| text.replace('\n', "\r\n"), |text| format!("\u{feff}{text}\n\n"), |text| text.trim_end().into()];
    for change in changes {
        let umpire = at_the_table();
        let before = umpire.json(&["status"]);
        umpire.write(JOURNAL, change(umpire.read(JOURNAL)));
        for name in ["campaign/secret", "campaign/campaign.yaml"] {
            umpire.write(name, umpire.read(name).replace('\n', "\r\n"));
        }
        assert_eq!(umpire.json(&["status"]), before);
        umpire.result(BATTLE, RED_WINS);
        assert!(umpire.output(&["verify"]).stderr.is_empty());
    }
}

#[test]
fn damage_is_refused_by_line_and_recover_keeps_everything() {
    type Edit = fn(&mut Vec<String>);
    let edits: [(Edit, &str, u64); 5] = [
        (|lines| lines[1] = lines[1].replace("attack", "attock"), "line 2: the journal is damaged", 0),
        (|lines| lines[2] = lines[2].replace("D5", "D6"), "line 3: the journal is damaged", 0),
        (|lines| drop(lines.remove(1)), "line 2: the journal is damaged: step 2 is missing", 0),
        (|lines| lines.push(lines[2].clone()), "line 4: there is a sync conflict", 1),
        (|lines| lines.insert(2, "<<<<<<< ours".into()), "line 3: there is a sync conflict", 0),
    ];
    for (edit, cause, day_after) in edits {
        let umpire = at_the_table();
        edit_lines(&umpire, edit);
        let damaged = umpire.read(JOURNAL);
        for command in ["status", "day", "verify"] {
            let refusal = umpire.refused(&[command]);
            assert_has(&refusal, cause);
            assert_has(&refusal, "marchtable recover");
        }
        umpire.run(&["recover"]);
        assert_eq!(set_aside(&umpire), [damaged.as_bytes()]);
        assert_eq!(umpire.json(&["status"])["theatres"][0]["day"], day_after);
        assert_has(&umpire.refused(&["recover"]), "nothing to recover");
    }
}

#[test]
fn a_newer_format_is_refused_and_never_cut_short() {
    let umpire = at_the_table();
    edit_lines(&umpire, |lines| lines.push("{\"format\":99,\"new\":true}".into()));
    for command in ["status", "undo", "recover"] {
        assert_has(&umpire.refused(&[command]), "line 4: this line is in format 99, from a newer marchtable");
    }
}

#[test]
fn a_second_copy_of_the_journal_must_be_chosen_from_but_a_backup_is_no_conflict() {
    let here = at_the_table();
    here.write("campaign/journal.jsonl.bak", here.read(JOURNAL));
    let there = Umpire::with_copy_of(&here.folder());
    here.result(BATTLE, RED_WINS);
    there.run(&["battle", "roll", BATTLE]);
    here.write("campaign/journal-LAPTOP.jsonl", there.read(JOURNAL));
    assert_has(&here.refused(&["status"]), "journal-LAPTOP.jsonl: there is a sync conflict");
    assert_has(&here.refused(&["recover"]), "has 4, of which the first 3 are the same");
    here.run(&["recover", "--keep", "journal-LAPTOP.jsonl"]);
    assert_eq!(here.json(&["status"]), there.json(&["status"]));
    assert_eq!(set_aside(&here).len(), 2);
}

#[test]
fn editing_the_starting_files_changes_nothing_and_earns_a_hint() {
    let umpire = at_the_table();
    let before = umpire.json(&["status"]);
    umpire.write("campaign/campaign.yaml", umpire.read("campaign/campaign.yaml").replace("4000", "9000"));
    fs::remove_dir_all(umpire.path("campaign/.cache")).unwrap();
    assert_eq!(umpire.json(&["status"]), before);
    assert_has(&String::from_utf8_lossy(&umpire.output(&["status"]).stderr), "You have edited campaign.yaml");
}

#[test]
fn a_spoilt_or_stale_cache_is_ignored() {
    let umpire = at_the_table();
    let stale = fs::read(umpire.path("campaign/.cache/state")).unwrap();
    umpire.result(BATTLE, RED_WINS);
    let (now, fresh) = (umpire.json(&["status"]), fs::read(umpire.path("campaign/.cache/state")).unwrap());
    let spoilt: Vec<_> = fresh.iter().map(|&byte| if byte == b'4' { b'5' } else { byte }).collect();
    for cache in [stale, spoilt, Vec::new()] {
        umpire.write("campaign/.cache/state", cache);
        assert_eq!(umpire.json(&["status"]), now);
    }
}

#[test]
fn verify_names_a_changed_letter_and_a_wrong_secret() {
    let umpire = at_the_table();
    let letter = files_in(&umpire.path("campaign/archive/letters")).into_keys().next().unwrap();
    umpire.write(&format!("campaign/archive/letters/{letter}"), "1 Red: halt");
    assert_has(&umpire.refused(&["verify"]), &format!("{letter}: this archived file has been changed"));
    umpire.write("campaign/secret", "0".repeat(64));
    assert_has(&umpire.refused(&["verify"]), "this is not the campaign's secret");
}
