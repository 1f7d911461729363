//! Telling a plain "yes" from everything else. One word that is not known here makes it something else.

use std::collections::BTreeSet;

use crate::{engine::Theatre, forces::ArmyId};

const YES: &str = "yes yeah yep yup aye ok okay correct confirm confirmed agreed agree approved right fine good perfect \
    exactly indeed great sure oui ja si";
/// They agree only in a phrase.
const YES_PHRASES: [&str; 5] = ["go ahead", "spot on", "what i meant", "what i mean", "please do"];
/// They agree to something, though they are no plain yes.
const PART_YES: [&str; 9] =
    ["the rest", "otherwise", "else", "others", "remainder", "except", "apart from", "suggested", "suggestion"];
const PADDING: &str = "please that thats s this those these it its is are was all i what meant mean do go ahead spot on \
    looks look sounds quite very just absolutely thanks thank you many much so for the orders order and with by me to as \
    suggested suggestion sorry about typo confusion my mistake apologies oops sir cheers checking asking";
const GREETINGS: &str = "hi hello dear hey hallo morning evening afternoon sir";
const FAREWELLS: &str = "thanks thank cheers regards best yours sincerely ta bye wishes";
const COURTESIES: &str = "you many kind warm all the very again much faithfully good there";
/// With a capital they would pass for a name.
const NO_NAMES: &str = "no not nope dont never but except however although though unless if only also instead wait stop \
    cancel cancelled ignore scrap change wrong maybe perhaps actually later tomorrow hold halt move march attack retreat \
    advance withdraw recce stay defend north south east west hq headquarters corps cavalry ps nb";
const LONGEST_NAME: usize = 4;

/// The words that may stand in a signature, and those that may not.
pub struct Names {
    own: BTreeSet<String>,
    on_the_map: BTreeSet<String>,
}

impl Names {
    pub fn of(theatre: &Theatre, army: ArmyId) -> Self {
        let own = &theatre[army];
        let player = own.player.as_ref().and_then(|player| player.name.as_ref());
        let corps =
            theatre.corps_of(army).flat_map(|id| [Some(&theatre[id].name), theatre[id].commander.name.as_ref()]);
        let towns = theatre.map.towns().iter().map(|town| &town.name);
        let all = |names: Vec<&String>| names.into_iter().flat_map(|name| words(name)).map(|word| key(&word)).collect();
        Self {
            own: all([Some(&own.name), own.commander.name.as_ref(), player].into_iter().flatten().collect()),
            on_the_map: all(corps.flatten().chain(towns).collect()),
        }
    }

    fn could_be_one(&self, word: &str) -> bool {
        let (lower, is_capital) = (key(word), word.starts_with(char::is_uppercase));
        let is_free = !is_in(NO_NAMES, word) && !self.on_the_map.contains(&lower);
        word.chars().all(char::is_alphabetic) && (self.own.contains(&lower) || (is_capital && is_free))
    }
}

fn words(line: &str) -> Vec<String> {
    let joined = line.replace(['\'', '’'], "");
    joined.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).map(String::from).collect()
}

fn key(word: &str) -> String {
    deunicode::deunicode(word).to_lowercase()
}

fn is_in(list: &str, word: &str) -> bool {
    let word = key(word);
    list.split(' ').any(|listed| listed == word)
}

fn has_phrase(line: &[String], phrases: &[&str]) -> bool {
    let spaced = format!(" {} ", key(&line.join(" ")));
    phrases.iter().any(|phrase| spaced.contains(&format!(" {phrase} ")))
}

fn says_yes(line: &[String]) -> bool {
    // "Good evening" agrees to nothing.
    let is_a_wish =
        |place: usize| line.get(place + 1).is_some_and(|next| is_in("morning afternoon evening luck", next));
    (0..line.len()).any(|place| is_in(YES, &line[place]) && !is_a_wish(place)) || has_phrase(line, &YES_PHRASES)
}

pub fn has_a_word_of_assent(line: &str) -> bool {
    let line = words(line);
    says_yes(&line) || has_phrase(&line, &PART_YES)
}

/// Whether a subject is empty, or is itself a yes.
pub fn is_about_nothing(subject: &str) -> bool {
    words(subject).iter().all(|word| is_in(YES, word) || is_in("re my your orders please", word))
}

/// A greeting, a yes with its padding, a farewell and a signature, of which only the yes is needed.
pub fn is_plain_yes<'a>(lines: impl Iterator<Item = &'a str>, names: &Names) -> bool {
    let (mut agreed, mut is_signing) = (false, false);
    for text in lines {
        let line = words(text);
        if agreed && is_a_footer(text, &line) {
            continue;
        }
        let has = |list| line.iter().any(|word| is_in(list, word));
        let is_known =
            |word: &&String| [YES, PADDING, GREETINGS, FAREWELLS, COURTESIES].iter().any(|list| is_in(list, word));
        let strange: Vec<_> = line.iter().filter(|word| !is_known(word)).collect();
        let is_a_signature = is_signing || (agreed && strange.len() == line.len());
        // "Yes Tom" has room for one name.
        let room =
            if has(GREETINGS) || has(FAREWELLS) || is_a_signature { LONGEST_NAME } else { says_yes(&line).into() };
        if text.contains('?') || strange.len() > room || !strange.iter().all(|word| names.could_be_one(word)) {
            return false;
        }
        agreed |= says_yes(&line);
        is_signing |= agreed && has(FAREWELLS);
    }
    agreed
}

/// What a phone adds, an address, a telephone number, or the "Tom wrote:" that stood above a quote.
fn is_a_footer(text: &str, all: &[String]) -> bool {
    const SHORTEST_NUMBER: usize = 7;
    let lower = key(&all.join(" "));
    let is_added = ["sent from ", "get outlook "].iter().any(|start| lower.starts_with(start));
    let is_number = text.chars().filter(char::is_ascii_digit).count() >= SHORTEST_NUMBER
        && all.iter().all(|word| word.parse::<u64>().is_ok() || is_in("tel phone mob mobile t m", word));
    let is_address = text.split_whitespace().count() == 1 && (text.contains('@') || text.contains("www."));
    let leads_a_quote = all.len() <= 8 && ["wrote:", "writes:"].iter().any(|end| text.trim_end().ends_with(end));
    let is_harmless = !all.iter().any(|word| is_in(NO_NAMES, word));
    (((is_added && all.len() <= 6) || leads_a_quote) && is_harmless) || is_number || is_address
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_yes(text: &str) -> bool {
        let set = |words: &str| words.split(' ').map(String::from).collect();
        is_plain_yes(text.lines(), &Names { own: set("paul soult"), on_the_map: set("ney mainz french") })
    }

    #[test]
    fn a_yes_may_be_polite() {
        for text in [
            "yes",
            "Yes please",
            "OK.",
            "Correct!",
            "confirmed, thanks",
            "Hi Tom,\n\nYes, that's what I meant. Sorry about the typo.\n\nKind regards,\nPaul Martin\n+44 1632 960123",
            "Good evening Tom\nGo ahead\n\npaul\nSent from my iPhone",
            "Yes Tom, all correct\nMarshal Soult",
        ] {
            assert!(is_yes(text), "{text}");
        }
    }

    #[test]
    fn anything_more_or_less_is_no_yes() {
        for text in [
            "",
            "Thanks",
            "Good morning",
            "No",
            "That's not right",
            "Yes?",
            "yes, but wait for my next",
            "Yes\nBut Hold",
            "Yes, Mainz",
            "Yes\nNey",
            "Yes, E5",
            "ok, I will send them again tonight",
            "Yes\nThanks\nPS leave the cavalry",
            "YES BUT NOT TODAY",
        ] {
            assert!(!is_yes(text), "{text}");
        }
    }
}
