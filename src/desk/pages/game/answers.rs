//! The answers to the page's questions. They are made into a game's file, so that one reader judges both.

use std::collections::BTreeMap;

use crate::{
    desk::refusal::Refusal,
    fault::{Fault, Faults, Result},
    files::{
        Source,
        yaml::{self, Document, Field, Fields, Node},
    },
    forces::{Arm, BrigadeState},
    rules::ChosenGame,
    tactical::{
        DESTROYED,
        game_file::{self, GameFile, units},
    },
    words,
};

/// What the questions have no room for is typed as in a file.
const MORE_UNITS: &str = "more-units";
const MORE_STATES: &str = "more-states";
const AS_IN_A_FILE: [&str; 4] = [MORE_UNITS, MORE_STATES, "figures", "procedures"];

const MEASURE: &str = "artillery-measure";
const OTHER_SIZES: [&str; 2] = ["small", "large"];

/// Each field, with the label under which it is quoted.
pub fn questions() -> Vec<(String, String)> {
    let plain = [
        ("name", "The game’s name"),
        ("hit", "Its word for a loss"),
        (MEASURE, "What artillery is counted in"),
        (MORE_UNITS, "Other units"),
        ("sharing", "How a brigade is shared"),
        (MORE_STATES, "Other states"),
        ("spent", "A unit with nothing left"),
        ("lasting", "What the campaign keeps"),
        ("figures", "Figures"),
        ("procedures", "Procedures"),
    ];
    let parts = ["name", "size", "hits", "small-size", "small-hits", "large-size", "large-hits"];
    let of_arm = |arm: Arm| {
        parts.map(|part| {
            (format!("{}-{part}", arm.name()), format!("{}, {}", words::capital(arm.name()), part.replace('-', " ")))
        })
    };
    let states = on_the_map().map(|state| (state_field(state), format!("The word for {state}")));
    let plain = plain.into_iter().map(|(field, label)| (field.into(), label.into()));
    plain.chain(Arm::ALL.into_iter().flat_map(of_arm)).chain(states).collect()
}

fn on_the_map() -> impl Iterator<Item = &'static str> {
    BrigadeState::ALL.into_iter().map(|state| state.name()).chain([DESTROYED])
}

fn state_field(state: &str) -> String {
    format!("state-{state}")
}

/// By field.
#[derive(Default)]
pub struct Answers(BTreeMap<String, String>);

impl Answers {
    pub fn from_fields<'a>(typed: impl Fn(&str) -> &'a str) -> Self {
        Self(questions().into_iter().map(|(field, _)| (field.clone(), typed(&field).into())).collect())
    }

    pub fn get(&self, field: &str) -> &str {
        self.0.get(field).map_or("", String::as_str)
    }

    fn is_given(&self, field: &str) -> bool {
        !self.get(field).trim().is_empty()
    }

    /// Those that give the game of this file.
    pub fn of(file: &Source) -> Result<Self> {
        let (game, document, mut answers) = (GameFile::read(file)?, Document::parse(file)?, Self::default());
        let taken = document.root().fields("a table game", &game_file::KEYS).and_then(|it| answers.take(&game, &it));
        document.finish(taken.map(|()| answers))
    }

    fn set(&mut self, field: impl Into<String>, text: &str) {
        self.0.insert(field.into(), text.into());
    }

    fn copy(&mut self, field: impl Into<String>, from: Option<Field<'_>>) {
        self.set(field, from.and_then(|from| from.node().as_text()).unwrap_or_default().trim());
    }

    fn take(&mut self, game: &GameFile, fields: &Fields<'_>) -> Option<()> {
        self.set("name", &game.name);
        self.set("sharing", if game.fills_units { "full" } else { "even" });
        self.set("spent", game.spent().name());
        for key in ["hit", "lasting"] {
            self.copy(key, fields.get(key));
        }
        for key in ["figures", "procedures"] {
            self.set(key, &fields.get(key).map(|field| yaml::write(field.node())).unwrap_or_default());
        }
        self.take_units(game, fields)?;
        let (states, mut more): (Vec<_>, _) = (on_the_map().map(|state| (state, state)).collect(), Vec::new());
        for (_, value) in fields.entries("states") {
            match state_field(value.choice(&states)?) {
                field if self.is_given(&field) => more.push((value.key(), value.node().clone())),
                field => self.set(field, value.key().trim()),
            }
        }
        if !more.is_empty() {
            self.set(MORE_STATES, &yaml::write(&Node::mapping(0, more)));
        }
        Some(())
    }

    fn take_units(&mut self, game: &GameFile, fields: &Fields<'_>) -> Option<()> {
        let listed = yaml::all(fields.items("units").map(|unit| unit.fields("a unit", &units::KEYS)))?;
        let arm_of = |unit: &Fields<'_>| unit.need("arm")?.choice(&Arm::NAMES);
        let is_plain = |unit: &Fields<'_>| unit.get("class").or(unit.get("type")).is_none();
        // An arm that is left out takes hits as the first unit does, which must then stay the first.
        let keeps_its_order = game.lacks().next().is_some()
            && listed.first().is_some_and(|first| !is_plain(first) || arm_of(first) != Some(Arm::Infantry));
        let mut more = String::new();
        self.set(MEASURE, "guns");
        for unit in &listed {
            if keeps_its_order || !is_plain(unit) {
                let line = yaml::write(&Node::mapping(0, [("units", Node::list(0, [unit.whole().node().clone()]))]));
                more.extend(line.lines().skip(1).map(|line| format!("{}\n", line.strip_prefix("  ").unwrap_or(line))));
                continue;
            }
            let arm = arm_of(unit)?;
            if arm == Arm::Artillery && unit.get("men").is_some() {
                self.set(MEASURE, "men");
            }
            self.copy(format!("{}-name", arm.name()), unit.get("name"));
            self.take_size(arm.name(), unit);
            for (size, field) in OTHER_SIZES.into_iter().filter_map(|size| Some((size, unit.get(size)?))) {
                self.take_size(&format!("{}-{size}", arm.name()), &field.fields("a size of unit", &units::SIZE_KEYS)?);
            }
        }
        self.set(MORE_UNITS, &more);
        Some(())
    }

    fn take_size(&mut self, of: &str, size: &Fields<'_>) {
        self.copy(format!("{of}-size"), size.get("men").or(size.get("guns")));
        self.copy(format!("{of}-hits"), size.get("hits"));
    }

    /// As a campaign stores it. Each fault is beside the field that it came from.
    pub fn game(&self) -> Result<ChosenGame, Refusal> {
        let mut file = File { answers: self, fields: Vec::new(), faults: Faults::default() };
        let document = Document::new("", file.tree());
        let read = document.finish(GameFile::chosen_at(document.root(), ""));
        let game = read.map_err(|faults| file.faults.0.extend(faults.0)).ok();
        match std::mem::take(&mut file.faults).or(game) {
            Ok(Some(game)) => Ok(game),
            refused => Err(file.refusal(refused.err().unwrap_or_default())),
        }
    }
}

/// The file that the answers make, in which each has lines of its own.
struct File<'a> {
    answers: &'a Answers,
    /// For each line, its field and its number there.
    fields: Vec<(String, usize)>,
    /// In what is typed as in a file, and could not be parsed.
    faults: Faults,
}

impl File<'_> {
    /// Gives the first of the lines that it takes for the field.
    fn lines_for(&mut self, field: &str, count: usize) -> usize {
        let first = self.fields.len() + 1;
        self.fields.extend((1..=count).map(|number| (field.into(), number)));
        first
    }

    fn needed(&mut self, field: &str) -> Node {
        Node::text(self.lines_for(field, 1), self.answers.get(field).trim())
    }

    fn optional(&mut self, field: &str) -> Option<Node> {
        self.answers.is_given(field).then(|| self.needed(field))
    }

    fn parsed(&mut self, field: &str) -> Option<Node> {
        let text = Some(self.answers.get(field)).filter(|_| self.answers.is_given(field))?;
        let first = self.lines_for(field, text.lines().count() + 1);
        let parsed = Document::parse(&Source::new("", "\n".repeat(first - 1) + text));
        let place = |fault: Fault| Fault { line: fault.line.or(Some(first)), ..fault };
        let document = parsed.map_err(|faults| self.faults.0.extend(faults.0.into_iter().map(place))).ok()?;
        Some(document.root().node().clone())
    }

    fn tree(&mut self) -> Node {
        let mut entries = vec![("name", self.optional("name")), ("hit", self.optional("hit"))];
        let first = self.lines_for("infantry-name", 1);
        let mut units: Vec<_> = Arm::ALL.into_iter().filter_map(|arm| self.unit(arm)).collect();
        if let Some(more) = self.parsed(MORE_UNITS) {
            units.extend(Document::new("", more).root().items().map(|unit| unit.node().clone()));
        }
        entries.extend([("units", Some(Node::list(first, units))), ("sharing", self.optional("sharing"))]);
        entries.extend([("states", self.states()), ("spent", self.spent()), ("lasting", self.optional("lasting"))]);
        entries.extend(["figures", "procedures"].map(|key| (key, self.parsed(key))));
        Node::mapping(first, entries.into_iter().filter_map(|(key, node)| Some((key, node?))))
    }

    /// None if all its fields are blank.
    fn unit(&mut self, arm: Arm) -> Option<Node> {
        let measure = if arm == Arm::Artillery && self.answers.get(MEASURE) != "men" { "guns" } else { "men" };
        let (answers, arm) = (self.answers, arm.name());
        let is_begun = |of: &str| {
            answers.0.keys().any(|field| field.starts_with(of) && field != MEASURE && answers.is_given(field))
        };
        let size = |file: &mut Self, of: &str| {
            [(measure, file.needed(&format!("{of}-size"))), ("hits", file.needed(&format!("{of}-hits")))]
        };
        let name = is_begun(arm).then(|| self.needed(&format!("{arm}-name")))?;
        let line = name.line;
        let mut entries = vec![("name", name), ("arm", Node::text(line, arm))];
        entries.extend(size(self, arm));
        for other in OTHER_SIZES {
            let of = format!("{arm}-{other}");
            if is_begun(&of) {
                let size = size(self, &of);
                entries.push((other, Node::mapping(size[0].1.line, size)));
            }
        }
        Some(Node::mapping(line, entries))
    }

    fn states(&mut self) -> Option<Node> {
        let worded: Vec<_> =
            on_the_map().filter_map(|state| Some((self.optional(&state_field(state))?, state))).collect();
        let mut entries: Vec<_> =
            worded.iter().map(|(word, state)| (word.clone(), Node::text(word.line, state))).collect();
        if let Some(more) = self.parsed(MORE_STATES) {
            let more = Document::new("", more);
            let listed = more.root().called("a state").entries();
            match more.finish(listed) {
                Ok(listed) => entries.extend(listed.iter().map(|(word, it)| (word.node().clone(), it.node().clone()))),
                Err(faults) => self.faults.0.extend(faults.0),
            }
        }
        Some(Node { line: entries.first()?.0.line, value: yaml::Value::Mapping(entries.into()) })
    }

    /// In the game's own word, since it may use the campaign's for something else.
    fn spent(&mut self) -> Option<Node> {
        let state = self.optional("spent")?;
        let word = self.answers.get(&state_field(state.as_text()?)).trim();
        Some(if word.is_empty() { state } else { Node::text(state.line, word) })
    }

    fn field_at(&self, line: usize) -> Option<&(String, usize)> {
        self.fields.get(line.checked_sub(1)?)
    }

    fn refusal(&self, faults: Faults) -> Refusal {
        let told = |fault: Fault| {
            let mut cause = self.pointing_at_a_field(&fault).unwrap_or_else(|| fault.cause.clone());
            if let Some((field, number)) = fault.line.and_then(|line| self.field_at(line))
                && AS_IN_A_FILE.contains(&field.as_str())
            {
                cause = format!("at line {number}, {cause}");
            }
            Fault { cause, ..fault }
        };
        Refusal::placed(faults.0.into_iter().map(told).collect(), |fault| Some(self.field_at(fault.line?)?.0.clone()))
    }

    /// A cause may point to another line of the file, which the umpire never sees.
    fn pointing_at_a_field(&self, fault: &Fault) -> Option<String> {
        let pointer = fault.pointer()?;
        let (field, number) = self.field_at(pointer.line)?;
        let (_, label) = questions().into_iter().find(|(other, _)| other == field)?;
        let line = if AS_IN_A_FILE.contains(&field.as_str()) { format!("on line {number} ") } else { String::new() };
        Some(pointer.cause(&format!("{line}under “{label}”")))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        desk::pages::game::roster,
        tactical::{Ruleset, game_file::STARTERS},
    };

    fn starter() -> Answers {
        Answers::of(&Source::new("game.yaml", STARTERS[0].2)).unwrap()
    }

    #[test]
    fn a_file_that_is_made_into_answers_gives_the_same_game() {
        let others = [
            "units: [{name: horse, arm: Cavalry, men: 500, hits: 2}, {name: foot, arm: infantry, men: 900, hits: 5}]",
            "Units:
  - {name: 'no', arm: infantry, men: 800, hits: 3}
  - {name: gun, arm: artillery, men: 200, hits: 1 per 3 guns}
  - {name: guard, arm: infantry, class: A, men: 600, hits: 4, large: {men: 900, hits: 5}}
  - {name: lancers, arm: cavalry, type: lancers, men: all, hits: 2}
hits: wound
sharing: full
states: {blown: formed, fresh: formed, routed: Shaken, 'a, b': routed, fled: routed, gone: destroyed}
spent: routed",
        ];
        for text in STARTERS.map(|(.., text)| text).into_iter().chain(others) {
            let file = Source::new("game.yaml", text);
            let made = Answers::of(&file).unwrap().game().unwrap_or_else(|refusal| panic!("{refusal}\n{text}"));
            let papers = |game: &ChosenGame| {
                (
                    roster(game).unwrap(),
                    Ruleset::of(game).unwrap().quick_reference(&Default::default(), &Default::default()),
                )
            };
            assert_eq!(papers(&made), papers(&GameFile::chosen(&file).unwrap()), "{text}");
        }
    }

    #[test]
    fn each_fault_is_beside_its_field_and_all_are_listed() {
        let rows = [
            ("infantry-hits", "lots", "hits should be a whole number"),
            ("cavalry-small-size", "900", "The small size has 900 men"),
            ("artillery-name", " ", "name is blank"),
            ("lasting", "150%", "lasting should be a share"),
            ("state-routed", "Steady", "the other is under “The word for formed”"),
            (MORE_STATES, "blown", "keys and values"),
            (MORE_UNITS, "\r\n- {name: a, arm: cavlry, men: 5, hits: 1}", "At line 2, arm should be"),
            ("figures", "Move: 6\nMove: 8", "At line 2, Move is given twice, first on line 1 under “Figures”"),
            ("procedures", "- {name: p, dice: 2x6, hits_on: 4}", "At line 1, dice should be"),
        ];
        let mut answers = starter();
        rows.iter().for_each(|(field, typed, _)| answers.set(*field, typed));
        let complaints = answers.game().unwrap_err().complaints;
        assert_eq!(complaints.len(), rows.len(), "{complaints:#?}");
        for (field, _, wanted) in rows {
            let is_it =
                |it: &crate::desk::refusal::Complaint| it.field.as_deref() == Some(field) && it.text.contains(wanted);
            assert!(complaints.iter().any(is_it), "{field}: {complaints:#?}");
        }
        assert_eq!(Answers::default().game().unwrap_err().complaints[0].field.as_deref(), Some("infantry-name"));
    }
}
