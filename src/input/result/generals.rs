//! The generals in a report: who fell, and who takes his place (rule 7.7).

use super::Reader;
use crate::{
    engine::generals::{Fate, Post, ReportedGeneral},
    files::{
        typed,
        yaml::{Field, Fields},
    },
    forces::{Commander, Quality},
    input::order_of_battle::{self, words_of},
    names, words,
};

const KEYS: [&str; 7] = ["general|name", "fate", "successor|succeeded_by", "army", "corps", "division", "brigade"];
/// What stands for an army's own commander, in the place of a corps.
pub const HEADQUARTERS: &str = "Headquarters";
/// The fate that takes another back.
pub const UNHURT: &str = "unhurt";

/// The words for each fate. Of two in one cell, such as "wounded and captured", the earlier here counts.
const FATES: [(&str, Option<Fate>); 5] = [
    ("killed dead died dies kia mortally", Some(Fate::Killed)),
    ("captured taken prisoner pow", Some(Fate::Captured)),
    ("slightly lightly slight", Some(Fate::SlightlyWounded)),
    ("wounded wound wia injured", Some(Fate::Wounded)),
    ("unhurt unharmed unwounded safe ok fine", None),
];
const IDLE: &str = "is was and badly severely seriously in action";
const RANKS: &str = "general gen marshal major maj lieutenant lt brigadier brig colonel col sir the";

/// A general that a report speaks of. None if he is unhurt.
pub type Told = (Post, Option<ReportedGeneral>);

fn is_among(list: &str, typed: &str) -> bool {
    words_of(typed).iter().any(|word| list.split(' ').any(|known| known == word))
}

/// `Some(None)` for one who is unhurt.
pub fn fate_in(text: &str) -> Option<Option<Fate>> {
    FATES.iter().find(|(words, _)| is_among(words, text)).map(|&(_, fate)| fate)
}

/// `Picton`, from `Picton (killed)`.
fn name_in(text: &str) -> String {
    let is_name =
        |word: &&str| !is_among(IDLE, word) && fate_in(word).is_none() && word.contains(char::is_alphanumeric);
    words::join(typed::excerpt(text).split([' ', '(', ')', ':', ',']).filter(is_name), " ")
}

/// `Kempt`, or `Kempt (gifted)`, as [`Reader::successor`] reads it.
pub fn written(general: &Commander) -> Option<String> {
    let name = general.name.as_ref()?;
    Some(if general.quality == Quality::Average {
        name.clone()
    } else {
        format!("{name} ({})", general.quality.name())
    })
}

impl Reader<'_> {
    /// Those under `generals`, and those on a row of `losses`.
    pub(super) fn generals(&self, report: &Fields<'_>, on_rows: &[Fields<'_>]) -> Vec<Told> {
        let mut told: Vec<_> = on_rows.iter().filter_map(|row| self.general(row)).collect();
        for item in report.items("generals") {
            if !item.is_mapping() {
                told.extend(self.by_name(item, item));
            } else if KEYS.iter().any(|key| item.has(key)) {
                told.extend(item.fields("a general", &KEYS).and_then(|row| self.general(&row)));
            } else {
                told.extend(item.entries().into_iter().flatten().filter_map(|(name, fate)| self.by_name(name, fate)));
            }
        }
        let mut kept: Vec<Told> = Vec::new();
        for (field, one) in &told {
            let successor = one.1.as_ref().and_then(|it| it.successor.as_ref()?.name.as_ref());
            if let Some(name) = successor.filter(|name| self.has_fallen(name, one.0, told.iter().map(|it| &it.1))) {
                field.refuse::<()>(format!("{name} has fallen too, and cannot take command"), "Name another, or none.");
            }
            match kept.iter().find(|other| other.0 == one.0) {
                None => kept.push(one.clone()),
                Some(other) if other == one => {}
                Some(_) => _ = field.refuse::<()>("this general is listed twice, and not alike", "Give him one row."),
            }
        }
        kept
    }

    /// Whether a general of that name, in the army that has the post, can lead no longer.
    pub(super) fn has_fallen<'t>(&self, name: &str, post: Post, told: impl IntoIterator<Item = &'t Told>) -> bool {
        told.into_iter().filter_map(|(_, it)| it.as_ref()).any(|it| {
            it.fate != Fate::SlightlyWounded
                && self.theatre.army_with(it.post) == self.theatre.army_with(post)
                && self.theatre.commander_of(it.post).name.as_deref() == Some(name)
        })
    }

    fn by_name<'f>(&self, name: Field<'f>, fate: Field<'f>) -> Option<(Field<'f>, Told)> {
        let fate = read_fate(fate)?;
        let post = self.named(name, &self.posts)?;
        Some((name, (post, fate.map(|fate| ReportedGeneral { post, fate, successor: None }))))
    }

    fn general<'f>(&self, row: &Fields<'f>) -> Option<(Field<'f>, Told)> {
        let fate = read_fate(row.get("fate").or(row.get("general")).or_else(|| row.need("fate"))?);
        let is_staff = row.as_text("corps").is_some_and(|it| names::key(it) == names::key(HEADQUARTERS));
        let (army, corps) = match row.get("corps").filter(|_| !is_staff) {
            Some(_) => (None, Some(self.roll_call.corps(row)?)),
            None => (row.maybe("army", |field| self.roll_call.army(field))?, None),
        };
        let army = army.or(corps.map(|corps| self.theatre[corps].army));
        let brigade = corps.filter(|_| row.get("brigade").is_some());
        let brigade = brigade
            .map_or(Some(None), |corps| self.roll_call.brigade(corps, row).map(|it| Some(Post::Brigade(corps, it))))?;
        let mut posts: Vec<_> = self
            .posts
            .iter()
            .copied()
            .filter(|&it| army.is_none_or(|army| self.theatre.army_with(it) == army))
            .collect();
        let post = match row.get("general").filter(|it| it.as_text().is_none_or(|text| !name_in(text).is_empty())) {
            Some(name) => {
                // The row's own brigade or corps tells namesakes apart. He may be written on any row.
                for near in [&|it: Post| Some(it) == brigade, &|it: Post| corps.is_some() && it.corps() == corps]
                    as [&dyn Fn(Post) -> bool; 2]
                {
                    let near: Vec<_> = posts.iter().copied().filter(|&it| near(it)).collect();
                    if !self.bearing(name.as_text().unwrap_or_default(), &near).is_empty() {
                        posts = near;
                        break;
                    }
                }
                self.named(name, &posts)?
            }
            None => {
                let division = row.get("division").filter(|_| brigade.is_none()).and_then(Field::name);
                let is_it = |it: &&Post| {
                    matches!(**it, Post::Division(of, first) if Some(of) == corps
                    && self.theatre[of][first].division.as_ref().map(|it| names::key(&it.name)) == division.as_deref().map(names::key))
                };
                let lower =
                    [brigade, posts.iter().find(is_it).copied(), corps.map(Post::Corps).filter(|_| division.is_none())];
                let own = if corps.is_some() {
                    lower.into_iter().flatten().find(|it| posts.contains(it))
                } else {
                    army.map(Post::Army)
                };
                self.highest(own.or_else(|| {
                    row.whole().refuse(
                        "this does not say which general",
                        self.theatre.words().say("Give his name, or his {corps}."),
                    )
                })?)
            }
        };
        let successor = row.maybe("successor", |field| self.successor(field, post))?;
        Some((row.whole(), (post, fate?.map(|fate| ReportedGeneral { post, fate, successor }))))
    }

    /// The highest post of the general who holds this one.
    fn highest(&self, post: Post) -> Post {
        self.posts.iter().copied().find(|&higher| self.theatre.is_held_with(post, higher)).unwrap_or(post)
    }

    /// The generals who go by a name, or else whose names have all its words.
    fn bearing(&self, typed: &str, posts: &[Post]) -> Vec<Post> {
        let typed = name_in(typed);
        let plain: Vec<_> = words_of(&typed).into_iter().filter(|word| !is_among(RANKS, word)).collect();
        let tests: [&dyn Fn(&str) -> bool; 2] = [&|name| names::key(&name_in(name)) == names::key(&typed), &|name| {
            !plain.is_empty() && plain.iter().all(|word| words_of(name).contains(word))
        }];
        let fitting = |test: &dyn Fn(&str) -> bool| {
            let fit = posts.iter().filter(|&&post| self.theatre.commander_of(post).name.as_deref().is_some_and(test));
            Vec::from_iter(fit.map(|&post| self.highest(post)).collect::<std::collections::BTreeSet<_>>())
        };
        tests.into_iter().map(fitting).find(|fit| !fit.is_empty()).unwrap_or_default()
    }

    fn named(&self, field: Field<'_>, posts: &[Post]) -> Option<Post> {
        let typed = name_in(field.text()?);
        match self.bearing(&typed, posts)[..] {
            [post] => Some(post),
            [] => {
                let known =
                    posts.iter().filter_map(|&post| Some((self.theatre.commander_of(post).name.as_deref()?, ())));
                let hint = names::find(&typed, known).err().map(|miss| miss.hint()).unwrap_or_default();
                let cure = format!(
                    "{hint} For one who has no name, give only his {corps} and his fate.",
                    corps = self.theatre.words().corps
                );
                field.refuse(format!("no general called {typed} was in this battle"), cure)
            }
            ref several => {
                let commands = words::choices(several.iter().map(|&post| self.theatre.name_of_post(post)));
                field.refuse(
                    format!("more than one {typed} was in this battle"),
                    format!("Give what he led: {commands}."),
                )
            }
        }
    }

    /// One who was there keeps his quality. A new man is average, unless he is given another.
    fn successor(&self, field: Field<'_>, post: Post) -> Option<Commander> {
        let given = order_of_battle::commander(field)?;
        let Some(text) = given.name.as_deref().filter(|_| !field.is_mapping()) else { return Some(given) };
        let rated = text.strip_suffix(')').and_then(|it| it.rsplit_once(" ("));
        if let Some((name, quality)) =
            rated.and_then(|(name, quality)| Some((name, Quality::named(&names::key(quality))?)))
        {
            return Some(Commander { name: Some(name.into()), quality });
        }
        let army = self.theatre.army_with(post);
        let friends: Vec<_> = self.posts.iter().copied().filter(|&it| self.theatre.army_with(it) == army).collect();
        Some(if let [known] = self.bearing(text, &friends)[..] {
            self.theatre.commander_of(known).clone()
        } else {
            given
        })
    }
}

fn read_fate(field: Field<'_>) -> Option<Option<Fate>> {
    let fates = words::choices(Fate::ALL.iter().rev().map(|fate| fate.name()).chain([UNHURT]));
    fate_in(field.text()?)
        .or_else(|| field.refuse("this does not say what befell the general", format!("Write {fates}.")))
}
