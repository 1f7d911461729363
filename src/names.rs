//! Matching names as people type them, and turning them into folder names.

use crate::words;

/// The longest folder name. Deep folders must fit the path limit on Windows.
const LONGEST_SLUG: usize = 60;

/// What two spellings of one name share: no case, accents, spacing or punctuation.
pub fn key(name: &str) -> String {
    let sound = |letter| if is_ideograph(letter) { None } else { deunicode::deunicode_char(letter) };
    let plain = name
        .chars()
        .flat_map(|letter| sound(letter).unwrap_or_default().chars().chain(is_ideograph(letter).then_some(letter)));
    let mut key = String::with_capacity(name.len());
    let mut gap = false;
    for letter in plain {
        if !letter.is_alphanumeric() {
            gap = true;
            continue;
        }
        // `1/11 Line` is not `11/1 Line`.
        if gap && letter.is_ascii_digit() && key.ends_with(|last: char| last.is_ascii_digit()) {
            key.push(' ');
        }
        key.push(letter.to_ascii_lowercase());
        gap = false;
    }
    if key.is_empty() { name.trim().to_owned() } else { key }
}

/// Many Chinese signs sound alike, so they are kept as they are.
pub fn is_ideograph(letter: char) -> bool {
    matches!(letter, '\u{3400}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '\u{20000}'..='\u{323af}')
        && letter.is_alphabetic()
}

/// The key with umlauts spelt out, as in `Koesen`.
pub fn spelt_out_key(name: &str) -> String {
    use unicode_normalization::UnicodeNormalization;
    key(&name.nfd().map(|letter| if letter == '\u{308}' { 'e' } else { letter }).collect::<String>())
}

/// The one thing that goes by the typed name. An exact spelling wins over a loose one.
pub fn find<'a, T>(typed: &str, named: impl IntoIterator<Item = (&'a str, T)>) -> Result<T, Miss> {
    let mut named: Vec<_> = named.into_iter().collect();
    let wanted = key(typed);
    let tests: [&dyn Fn(&str) -> bool; 4] = [
        &|name| name == typed.trim(),
        &|name| key(name) == wanted,
        &|name| spelt_out_key(name) == spelt_out_key(typed),
        &|name| key(&deunicode::deunicode(name)) == wanted,
    ];
    for test in tests {
        let places: Vec<_> = (0..named.len()).filter(|&place| test(named[place].0)).collect();
        match places[..] {
            [] => {}
            [place] => return Ok(named.swap_remove(place).1),
            _ => return Err(Miss::Several(places.iter().map(|&place| named[place].0.to_owned()).collect())),
        }
    }
    let mut listed = std::collections::BTreeSet::new();
    let known: Vec<_> = named.iter().map(|(name, _)| *name).filter(|name| listed.insert(*name)).collect();
    let known = known.into_iter();
    Err(match nearest(typed, known.clone()) {
        Some(name) => Miss::Near(name.to_owned()),
        None => Miss::Unknown(known.take(Miss::LISTED + 1).map(str::to_owned).collect()),
    })
}

/// Why a name matched nothing.
#[derive(Debug, PartialEq, Eq)]
pub enum Miss {
    Near(String),
    Several(Vec<String>),
    /// The first few of the names that there are.
    Unknown(Vec<String>),
}

impl Miss {
    const LISTED: usize = 12;

    /// The cure, as a sentence.
    pub fn hint(&self) -> String {
        match self {
            Self::Near(name) => format!("Did you mean {name}?"),
            Self::Several(names) => format!("It could mean {}.", words::choices(names)),
            Self::Unknown(names) if names.is_empty() => "There is none to choose from.".into(),
            Self::Unknown(names) if names.len() > Self::LISTED => {
                format!("Choose from {} and the rest.", words::join(&names[..Self::LISTED], ", "))
            }
            Self::Unknown(names) => format!("Choose {}.", words::choices(names)),
        }
    }
}

/// The known name that the typed one is a slip for, or the only one of which it is a part.
pub fn nearest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let wanted = key(typed);
    let known: Vec<_> = known.into_iter().map(|name| (key(name), name)).collect();
    let slips = (wanted.len() / 3).clamp(1, 4);
    let slip = known
        .iter()
        .filter(|(key, _)| key.len().abs_diff(wanted.len()) <= slips)
        .map(|(key, name)| (strsim::osa_distance(key, &wanted), *name))
        .filter(|&(distance, _)| distance <= slips)
        .min_by_key(|&(distance, _)| distance);
    let only = |fits: &dyn Fn(&str) -> bool| {
        let mut longer = known.iter().filter(|(key, _)| wanted.len() >= 3 && fits(key));
        longer.next().filter(|_| longer.next().is_none()).map(|(_, name)| *name)
    };
    // "VII Corps" is nearer to "VII Corps (Bavarian)" than to "III Corps".
    only(&|key| key.starts_with(&wanted)).or(slip.map(|(_, name)| name)).or_else(|| only(&|key| key.contains(&wanted)))
}

/// The name in lower case with hyphens, safe as a file name on any system.
pub fn slug(name: &str) -> String {
    let plain = deunicode::deunicode(name).to_ascii_lowercase().replace('\'', "");
    let mut slug =
        words::join(plain.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty()), "-");
    slug.truncate(LONGEST_SLUG);
    let slug = slug.trim_end_matches('-');
    let windows_device = matches!(
        slug.as_bytes(),
        b"con" | b"prn" | b"aux" | b"nul" | [b'c', b'o', b'm', b'0'..=b'9'] | [b'l', b'p', b't', b'0'..=b'9']
    );
    match slug {
        "" => "unnamed".into(),
        _ if windows_device => format!("{slug}-1"),
        _ => slug.into(),
    }
}

/// A slug for each name, no two alike: a later one that would clash takes a number.
pub fn distinct_slugs<'a>(names: impl IntoIterator<Item = &'a str>) -> Vec<String> {
    let mut taken = std::collections::HashSet::new();
    let mut slugs = Vec::new();
    for plain in names.into_iter().map(slug) {
        let (mut free, mut number) = (plain.clone(), 1);
        while !taken.insert(free.clone()) {
            number += 1;
            free = format!("{plain}-{number}");
        }
        slugs.push(free);
    }
    slugs
}

#[cfg(test)]
mod tests {
    use super::*;

    fn town(typed: &str) -> Result<usize, Miss> {
        find(typed, ["Gotha", "Bad Kösen", "Lützen"].into_iter().zip(0..))
    }

    #[test]
    fn case_accents_and_spacing_do_not_matter() {
        for typed in ["bad kosen", "BADKÖSEN", "Bad Koesen", " Bad-Ko\u{308}sen "] {
            assert_eq!(town(typed), Ok(1), "{typed}");
        }
    }

    #[test]
    fn a_near_miss_is_named_but_never_taken() {
        assert_eq!(town("Gohta"), Err(Miss::Near("Gotha".into())));
        assert_eq!(nearest("VII Corps", ["III Corps", "VII Corps (Bavarian)"]), Some("VII Corps (Bavarian)"));
        assert_eq!(town("Paris").unwrap_err().hint(), "Choose Gotha, Bad Kösen or Lützen.");
    }

    #[test]
    fn signs_that_sound_alike_are_different_names() {
        assert!(find("陕西", [("山西", 0)]).is_err());
        assert_eq!(find("陕西", [("山西", 0), ("陕西", 1)]), Ok(1));
        assert_eq!(find("Beijing", [("北京", 0)]), Ok(0));
    }

    #[test]
    fn numbers_keep_their_gaps() {
        assert_ne!(key("1/11 Line"), key("11/1 Line"));
    }

    #[test]
    fn slugs_are_safe_and_distinct() {
        let slugs = distinct_slugs(["Armée du Nord", "armee du nord!", "../..", "CON", "Русская", "Armee du Nord 2"]);
        assert_eq!(slugs, ["armee-du-nord", "armee-du-nord-2", "unnamed", "con-1", "russkaia", "armee-du-nord-2-2"]);
        assert_eq!(slug(&"a".repeat(200)).len(), LONGEST_SLUG);
    }
}
