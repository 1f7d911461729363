//! Messages as the desk gives them. They are written once, for the command line, and here name pages and fields.

use crate::{fault::Fault, words};

/// What is said at the terminal, and what stands for it on the desk. `…` is any text within a line.
const ON_THE_DESK: &[(&str, &str)] = &[
    ("The umpire can name the army with --army.", "Choose its army under “Whose letter”."),
    ("the umpire can name the army with --army", "choose its army under “Whose letter”"),
    ("Leave out --army", "Set “Whose letter” to tell from its sender"),
    ("Add --army with", "Say which army:"),
    ("It can be taken for the next day with --any-date.", "Look it over, and accept it for the next day."),
    ("`marchtable orders tray` lists them", "The Tray page lists them"),
    ("See `marchtable orders tray`, or go on with `…`.", "Settle it under Tray. Or, under Today, go on without it."),
    ("Give your own version, as in `…`, or", "Write your own version, or"),
    ("with --any-date", "by ticking “Take them for the next day”"),
    ("`marchtable send` mails a correction", "the correction waits under Papers"),
    ("with `marchtable player set`", "under Players"),
    ("with `marchtable player list`", "under Players"),
    ("`marchtable player list` shows", "the Players page shows"),
    (", as in --from umpire@example.org", " under “Have the desk send the mail”"),
    ("Check --user and …. Many", "Check your login and password. Many"),
    ("Set … in the environment, and send again.", "Give your password, and send again."),
    ("and --security", "and its security"),
    ("`marchtable battle list` shows", "the Battles page shows"),
    ("use `marchtable undo`, or `marchtable battle amend … FILE`", "undo it under History, or amend it on its page"),
    ("see `marchtable rule stand --help`", "make a ruling under Rulings"),
    ("with `marchtable battle result … FILE`, or use the chart with `marchtable battle roll …`", "under Battles"),
    ("Enter it with `marchtable battle result`", "Enter it under Battles"),
    ("with `marchtable battle amend`", "by amending the result, under Battles"),
    (
        "Take them with `marchtable orders add FILE`, or go on with … the program writes them.",
        "Take them under Orders. Or, under Today, go on without them or let the program write them.",
    ),
    ("`marchtable diary` writes its diary again", "Its diary is under Papers"),
    ("`marchtable export` the campaign", "save the campaign as a scenario, under Papers,"),
    ("with `marchtable rule` or `marchtable player`", "under Rulings or Players"),
    ("`marchtable export`, edit", "save the campaign as a scenario, under Papers, edit"),
    ("`marchtable log` shows", "History shows"),
    ("See `marchtable log`", "See History"),
    ("with `marchtable undo`", "under History"),
    ("`marchtable verify` checks", "“Check the campaign”, under History, checks"),
    ("with `marchtable rule place`", "under Rulings"),
    ("with `marchtable rule new-corps`", "under Rulings"),
    ("`marchtable rule new-secret --why REASON` starts", "the Rulings page starts"),
    ("Choose with `marchtable recover --keep FILE`", "Choose one below"),
    ("run `marchtable recover` to go on", "press Recover to go on"),
    ("Run `marchtable recover` to see how the two differ and choose one", "Choose one below"),
    (", or name another game with --rules", ", or settle it on the chart"),
    ("`marchtable referee …` lists what it settles", "The Referee page lists what it settles"),
];

/// Words with which a cause begins in our own voice. Any other may be a name, a key or what was typed.
const OPENERS: &str = "a after all an another at between both each it its more night no none nothing only several that \
    the there these this those two what you your";

pub fn for_the_desk(message: &str) -> String {
    let reword = |message: String, &(old, new): &(&str, &str)| {
        let (mut done, mut rest) = (String::new(), message.as_str());
        while let Some((start, end)) = find(rest, old) {
            done += &rest[..start];
            let starts_sentence = done.ends_with(". ");
            done += &if starts_sentence { words::capital(new) } else { new.into() };
            rest = &rest[end..];
        }
        done + rest
    };
    ON_THE_DESK.iter().fold(message.into(), reword)
}

fn find(text: &str, phrase: &str) -> Option<(usize, usize)> {
    let mut pieces = phrase.split('…');
    let first = pieces.next()?;
    let start = text.find(first)?;
    let past = |at: usize, piece: &str| Some(at + text[at..].lines().next()?.find(piece)? + piece.len());
    Some((start, pieces.try_fold(start + first.len(), past)?))
}

pub fn sentence(fault: &Fault) -> String {
    let text = for_the_desk(&fault.to_string());
    let first = text.split(' ').next();
    let is_ours = fault.file.is_none() && OPENERS.split(' ').any(|opener| Some(opener) == first);
    if is_ours { words::capital(&text) } else { text }
}

#[cfg(test)]
mod tests {
    use std::{fs, path::Path};

    use super::*;

    #[test]
    fn a_cure_names_the_page_and_what_was_typed_keeps_its_case() {
        let cure = "Enter it with `marchtable battle result a FILE`, or use the chart with `marchtable battle roll a`.";
        let rows = [
            ("the day waits", cure, "The day waits. Enter it under Battles."),
            ("there is none", "`marchtable battle list` shows them.", "There is none. The Battles page shows them."),
            ("bob@example,org is wrong", "", "bob@example,org is wrong."),
            ("nobody is not an address", "", "nobody is not an address."),
        ];
        for (cause, cure, wanted) in rows {
            assert_eq!(sentence(&Fault::new(cause, cure)), wanted);
        }
    }

    fn sources(path: &Path) -> String {
        match fs::read_dir(path) {
            _ if path.ends_with("desk") => String::new(),
            Ok(entries) => entries.map(|entry| sources(&entry.unwrap().path())).collect(),
            Err(_) => fs::read_to_string(path).unwrap_or_default(),
        }
    }

    #[test]
    fn each_phrase_is_still_said_somewhere() {
        let all = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
        let all: String = all.split("\\\n").map(str::trim_start).collect();
        for piece in ON_THE_DESK.iter().flat_map(|(old, _)| old.split('…')) {
            assert!(all.contains(piece), "no message now says {piece:?}: bring ON_THE_DESK up to date");
        }
    }
}
