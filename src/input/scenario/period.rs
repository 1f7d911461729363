//! A scenario's `words`, and the `miles` or `km` and the `colours` of a scenario or of one theatre.

use std::sync::Arc;

use crate::{
    engine::Theatre,
    fault::{Faults, Result},
    files::{
        Source,
        directory::Directory,
        limits, typed,
        yaml::{self, Document, Field, Fields, Node, Outline},
    },
    forces::Side,
    ground::{Distance, Measure},
    names,
    period::{Colour, Noun, Words},
    words,
};

/// Those that one theatre may have of its own.
pub const OWN_KEYS: [&str; 3] = ["miles", "km|kilometres|kilometers", "colours|colors"];

/// A theatre's own scale and colours come before the scenario's.
pub fn read(scenario: &Fields<'_>, theatres: &mut [(Theatre, Fields<'_>)]) {
    let (square, common) = (scale(scenario), colours(scenario));
    check_sides(&common, theatres.iter().map(|(theatre, _)| theatre), "among the sides");
    let words = theatres.first().map(|(first, _)| words(scenario, first.words())).unwrap_or_default();
    for (theatre, fields) in theatres {
        let own = colours(fields);
        check_sides(&own, [&*theatre], "among this theatre's sides");
        set(theatre, &words, scale(fields).or(square), &[own, common.clone()].concat());
    }
}

/// The same keys, given apart from a scenario that has been read.
pub fn change(theatres: &mut [Theatre], keys: Outline) -> Result<()> {
    let document = Document::parse(&Source::new("", yaml::write(&keys.into())))?;
    let changed = document.root().fields("the period", &[&["words"][..], &OWN_KEYS].concat()).map(|fields| {
        let (square, choices) = (scale(&fields), colours(&fields));
        check_sides(&choices, &*theatres, "among the sides");
        for theatre in theatres {
            set(theatre, &words(&fields, theatre.words()), square, &choices);
        }
    });
    document.finish(changed).map_err(Faults::unplaced)
}

fn set(theatre: &mut Theatre, words: &Words, square: Option<Distance>, choices: &[Choice<'_>]) {
    theatre.period.words = words.clone();
    if square.is_some() {
        Arc::make_mut(&mut theatre.map).scale = square;
    }
    dress(theatre, choices);
}

/// Those given here, and for the rest those of `above`.
fn words(fields: &Fields<'_>, above: &Words) -> Words {
    let Some(given) = fields.get("words").and_then(|field| field.fields("the words", &["corps", "brigade"])) else {
        return above.clone();
    };
    let [corps, brigade] = above.nouns().map(|(key, above)| given.get(key).and_then(noun).unwrap_or(above.clone()));
    if corps.is(&brigade.one) || corps.is(&brigade.many) {
        let cause = format!("a corps and a brigade would both be called \"{corps}\"");
        given.whole().refuse::<()>(cause, "Give each a word of its own, as in {corps: brigade, brigade: regiment}.");
    }
    Words { corps, brigade }
}

/// `division`, or with its plural `[ala, alae]`, `ala/alae` or `{one: ala, many: alae}`.
fn noun(field: Field<'_>) -> Option<Noun> {
    let forms: Vec<_> = if field.is_mapping() {
        let fields = field.fields("a word", &["one|singular", "many|plural"])?;
        [fields.need("one")?].into_iter().chain(fields.get("many")).map(Field::name).collect::<Option<_>>()?
    } else {
        field.items().map(Field::name).collect::<Option<_>>()?
    };
    let forms = forms.iter().flat_map(|forms| forms.split(['/', ','])).map(|form| word(field, form.trim()));
    match &forms.collect::<Option<Vec<_>>>()?[..] {
        [one] => Some(Noun::regular(one)),
        [one, many] => Some(Noun { one: one.clone().into(), many: many.clone().into() }),
        _ => field.expected("a word, or a word and its plural", "Write it as division, or as [ala, alae]."),
    }
}

/// As it stands in the middle of a sentence. Initials keep their capitals.
fn word(field: Field<'_>, typed: &str) -> Option<String> {
    field.adopt(limits::check_length(typed, limits::WORD_LETTERS, "letters in this word"))?;
    let is_plain = typed.chars().all(|letter| letter.is_alphabetic() || " -'’".contains(letter));
    if !is_plain || !typed.starts_with(char::is_alphabetic) {
        return field.refuse(format!("\"{typed}\" is not a word"), "Use only letters, spaces and hyphens.");
    }
    let is_initials = typed.len() <= 3 && !typed.contains(char::is_lowercase);
    Some(if is_initials { typed.into() } else { typed.to_lowercase() })
}

/// The side of a square, if it is given here.
fn scale(fields: &Fields<'_>) -> Option<Distance> {
    let mut given = Measure::ALL.into_iter().filter_map(|measure| Some((fields.get(measure.name())?, measure)));
    let (field, measure) = given.next()?;
    if let Some((second, _)) = given.next() {
        return second.refuse("the scale is given both in miles and in km", "Keep one of them.");
    }
    let typed = field.as_text().unwrap_or_default().to_lowercase();
    let (figures, unit) = typed.split_at(typed.find(char::is_alphabetic).unwrap_or(typed.len()));
    let measure = if unit.is_empty() { Some(measure) } else { Measure::spelt(unit.trim()) };
    let is_within = |square: &Distance| (1..=limits::MILES_TO_A_SQUARE * 1000).contains(&square.thousandths);
    measure.and_then(|measure| Distance::read(figures.trim(), measure)).filter(is_within).or_else(|| {
        let wanted = format!("the distance across a square, above 0 and at most {}", limits::MILES_TO_A_SQUARE);
        field.expected(&wanted, "Write it in figures, such as 5 or 2.5.")
    })
}

/// A side's colour, and where it was given.
#[derive(Clone)]
struct Choice<'a> {
    side: Field<'a>,
    colour: Option<Colour>,
}

fn colours<'a>(fields: &Fields<'a>) -> Vec<Choice<'a>> {
    let mut named = Directory::default();
    let choice = |(side, value): (Field<'a>, Field<'a>)| {
        named.claim_name(side, "sides")?;
        Some(Choice { side, colour: colour(value) })
    };
    fields.entries("colours").into_iter().filter_map(choice).collect()
}

fn colour(field: Field<'_>) -> Option<Colour> {
    let typed = field.as_text().unwrap_or_default();
    Colour::read(typed).or_else(|| {
        let cure = match names::nearest(&typed::excerpt(typed), Colour::names()) {
            Some(near) if !typed.is_empty() => format!("Did you mean {near}?"),
            _ => format!(
                "Write {}, or figures in quotes, as in \"#8a8d91\".",
                words::join(Colour::names().take(11), ", ")
            ),
        };
        field.expected("a colour", cure)
    })
}

/// Refuses each that names no side of these theatres. `place` finishes "there is no …".
fn check_sides<'t>(choices: &[Choice<'_>], theatres: impl IntoIterator<Item = &'t Theatre>, place: &str) {
    let sides: Directory<()> = theatres.into_iter().flat_map(|it| &it.sides).map(|side| (side.as_str(), ())).collect();
    choices.iter().for_each(|choice| _ = sides.find(choice.side, place));
}

/// The first choice for a side counts. A side with none keeps its standard colour, unless the other's is like that.
fn dress(theatre: &mut Theatre, choices: &[Choice<'_>]) -> Option<()> {
    let chosen = theatre.sides.each_ref().map(|side| {
        let is_its = |typed: &str| names::find(typed, [(side.as_str(), ())]).is_ok();
        let choice = choices.iter().find(|choice| choice.side.as_text().is_some_and(is_its))?;
        Some((choice.side, choice.colour?))
    });
    let (field, given) = chosen.into_iter().flatten().max_by_key(|(field, _)| field.line())?;
    let colours = Side::BOTH.map(|side| match (chosen[side.index()], theatre.livery(side).colour()) {
        (Some((_, own)), _) => own,
        (None, standard) if standard.is_like(given) => theatre.livery(side.enemy()).colour(),
        (None, standard) => standard,
    });
    if colours[0].is_like(colours[1]) {
        let [first, second] = [0, 1].map(|side| format!("{} in {}", theatre.sides[side], colours[side].as_typed()));
        return field.refuse(format!("{first} and {second} could not be told apart"), "Give one another colour.");
    }
    theatre.period.colours = Some(colours);
    Some(())
}

/// Adds the words to a scenario's outline, and the scale and colours too if all theatres have the same.
pub fn write_common(outline: Outline, theatres: &[Theatre]) -> Outline {
    let Some(first) = theatres.first() else { return outline };
    let noun = |noun: &Noun| match *noun == Noun::regular(&noun.one) {
        true => Node::of(noun),
        false => Node::list(0, [&noun.one, &noun.many].map(Node::of)),
    };
    let outline = outline.mapping("words", first.words().own().map(|(key, own)| (key, noun(own))));
    if are_alike(theatres) { write(outline, first) } else { outline }
}

/// Adds the rest to a theatre's outline.
pub fn write_own(outline: Outline, theatres: &[Theatre], index: usize) -> Outline {
    if are_alike(theatres) { outline } else { write(outline, &theatres[index]) }
}

fn are_alike(theatres: &[Theatre]) -> bool {
    let own = |theatre: &Theatre| (theatre.map.scale, theatre.period.colours.map(|it| (it, theatre.sides.clone())));
    theatres.windows(2).all(|pair| own(&pair[0]) == own(&pair[1]))
}

fn write(outline: Outline, theatre: &Theatre) -> Outline {
    let colours = theatre.sides.iter().zip(theatre.period.colours.into_iter().flatten());
    let outline = outline.mapping("colours", colours.map(|(side, colour)| (side, Node::of(colour.as_typed()))));
    theatre.map.scale.into_iter().fold(outline, |outline, square| outline.text(square.measure.name(), square.figures()))
}
