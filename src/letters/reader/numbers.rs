//! Numbers as they stand in the names of corps and in dates: `4`, `4th`, `IV`, `Fourth`.

use super::tokens::Cursor;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Figures,
    /// `4th`.
    Nth,
    Roman,
    /// `Fourth`.
    Ordinal,
    /// `Four`.
    Cardinal,
}

const ORDINALS: &str = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth \
    fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth";
const CARDINALS: &str = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen \
    sixteen seventeen eighteen nineteen twenty";
const ENDINGS: [&str; 8] = ["st", "nd", "rd", "th", "eme", "er", "re", "e"];
const ROMAN_UNITS: [&str; 10] = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"];

/// The number that one word spells.
pub fn of(word: &str) -> Option<(u32, Style)> {
    let listed = |list: &str| (1..).zip(list.split(' ')).find(|&(_, name)| name == word).map(|(number, _)| number);
    let stems = || ENDINGS.iter().filter_map(|ending| word.strip_suffix(ending));
    (word.parse().ok().map(|number| (number, Style::Figures)))
        .or_else(|| Some((stems().find_map(|stem| stem.parse().ok())?, Style::Nth)))
        .or_else(|| {
            Some((
                roman(word).or_else(|| ENDINGS[..5].iter().find_map(|ending| roman(word.strip_suffix(ending)?)))?,
                Style::Roman,
            ))
        })
        .or_else(|| Some((listed(ORDINALS)?, Style::Ordinal)))
        .or_else(|| Some((listed(CARDINALS)?, Style::Cardinal)))
        .or_else(|| (word == "thirtieth").then_some((30, Style::Ordinal)))
}

/// The number that stands here, `twenty-first` among them.
pub fn find(at: Cursor) -> Option<(u32, Style, Cursor)> {
    let tens = [("twenty", 20), ("thirty", 30)].into_iter().find(|&(word, _)| word == at.key());
    let units = at.next().skip(&["-"]);
    match (tens, of(units.key())) {
        (Some((_, tens)), Some((number @ ..10, style @ (Style::Ordinal | Style::Cardinal)))) => {
            Some((tens + number, style, units.next()))
        }
        _ => of(at.key()).map(|(number, style)| (number, style, at.next())),
    }
}

/// Up to XXXIX.
fn roman(word: &str) -> Option<u32> {
    let units = word.trim_start_matches('x');
    let tens = word.len() - units.len();
    let number = tens * 10 + ROMAN_UNITS.iter().position(|&spelt| spelt == units)?;
    u32::try_from(number).ok().filter(|number| (1..40).contains(number))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_gives_the_number() {
        for word in ["14", "14th", "14e", "xiv", "xivth", "xiveme", "fourteenth", "fourteen"] {
            assert_eq!(of(word).map(|(number, _)| number), Some(14), "{word}");
        }
        for word in ["", "th", "vie", "mix", "iiii", "c5"] {
            assert_eq!(of(word), None, "{word}");
        }
    }
}
