//! The past, whole or from some day on: which steps still stand, and each day as it ended.

use std::{
    borrow::Cow,
    collections::{BTreeMap, BTreeSet},
};

use super::{Chronicle, JOURNAL, Line, Part, State, Step, Subject, Tales};
use crate::{
    engine::{Event, Theatre, ruling::Record},
    fault::{Fault, Result},
};

/// Parts of lines: each is a line's number and a theatre.
type Parts = Vec<(u64, usize)>;

pub struct History {
    /// As things stood before the first of the lines.
    beginning: State,
    lines: Vec<Line>,
    undone: BTreeSet<(u64, usize)>,
    /// Each undo's line, with what it took back and can still be put back, the latest last.
    redoable: Vec<(u64, Parts)>,
}

/// How much an undo takes back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Undoing {
    LastStep,
    /// The last day, with its battles and the rulings since. Letters, the tray, notes, instalments and players stay.
    /// So do amendments of older battles, which the undo's own line works out again.
    LastDay,
}

impl History {
    pub fn new(lines: Vec<Line>) -> Result<Self> {
        let Some(Step::Began(beginning)) = lines.first().map(|line| &line.step) else {
            return Err(damaged(1, "the journal does not begin with a scenario").into());
        };
        Self::of(State::begin(beginning), lines)
    }

    /// Only the lines since the campaign was in this state. None if one of them takes back or puts back an earlier step.
    pub fn after(state: State, lines: Vec<Line>) -> Option<Self> {
        let first = lines.first().map_or(0, |line| line.number);
        let reaches_back = |line: &Line| matches!(&line.step, Step::Undo(parts) | Step::Redo(parts) if parts.iter().any(|&(line, _)| line < first));
        (!lines.iter().any(reaches_back)).then(|| Self::of(state, lines).ok())?
    }

    fn of(beginning: State, lines: Vec<Line>) -> Result<Self> {
        let (mut undone, mut redoable) = (BTreeSet::new(), Vec::<(u64, Parts)>::new());
        for line in &lines {
            if line.parts.iter().any(|part| part.theatre >= beginning.theatres.len()) {
                return Err(damaged(line.number as usize, "this line names a theatre that the campaign lacks").into());
            }
            match &line.step {
                Step::Undo(parts) => {
                    undone.extend(parts);
                    redoable.push((line.number, parts.clone()));
                }
                Step::Redo(parts) => {
                    undone.retain(|part| !parts.contains(part));
                    for (number, undo) in &mut redoable {
                        // The amendments that the undo kept are now back in their old places.
                        undone.extend(undo.extract_if(.., |part| parts.contains(part)).map(|(_, at)| (*number, at)));
                    }
                }
                // What was undone in a theatre no longer fits once something else has happened there.
                _ => redoable.iter_mut().for_each(|(_, undo)| {
                    undo.retain(|&(_, theatre)| line.parts.iter().all(|part| part.theatre != theatre))
                }),
            }
            redoable.retain(|(_, undo)| !undo.is_empty());
        }
        Ok(Self { beginning, lines, undone, redoable })
    }

    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    /// The first day that it can show. Of the days after that it has every step.
    pub fn first_day(&self, index: usize) -> u32 {
        self.beginning.theatres[index].day
    }

    /// Whether it reaches back past every battle that it amends.
    pub fn has_what_it_amends(&self) -> bool {
        self.parts().all(|(_, part)| part.first_amended().is_none_or(|day| day > self.first_day(part.theatre)))
    }

    pub fn is_undone(&self, line: u64, theatre: usize) -> bool {
        self.undone.contains(&(line, theatre))
    }

    /// The parts that still stand, oldest first.
    pub fn parts(&self) -> impl DoubleEndedIterator<Item = (&Line, &Part)> {
        let all = self.lines.iter().flat_map(|line| line.parts.iter().map(move |part| (line, part)));
        all.filter(|(line, part)| !self.is_undone(line.number, part.theatre))
    }

    fn events(&self, index: usize) -> impl Iterator<Item = &Event> {
        self.parts().filter(move |(_, part)| part.theatre == index).flat_map(|(_, part)| &part.events)
    }

    /// One theatre's steps that stand, but for those about to be `undone`.
    pub fn record(&self, index: usize, undone: &[(u64, usize)]) -> Record<'_> {
        let parts =
            self.parts().filter(|(line, part)| part.theatre == index && !undone.contains(&(line.number, index)));
        Record::new(&self.beginning.theatres[index], parts.map(|(_, part)| &*part.events))
    }

    pub fn state(&self) -> State {
        let mut state = self.beginning.clone();
        for line in &self.lines {
            state.apply(line, |theatre| self.is_undone(line.number, theatre));
        }
        state
    }

    /// Shows one theatre as each of its days ended, from the first to the present. Battles and troops are as amended since.
    pub fn each_day(&self, index: usize, mut visit: impl FnMut(&Theatre)) {
        let mut retellings = BTreeMap::<_, Vec<_>>::new();
        for event in self.events(index) {
            event.retells().into_iter().for_each(|day| retellings.entry(day).or_default().push(event));
            if let Event::Reopened { day, point } = *event {
                let is_void = |old: &&Event| matches!(**old, Event::Amended { point: at, .. } if at == point);
                retellings.entry(day).or_default().retain(|old| !is_void(old));
            }
        }
        let mut theatre = self.beginning.theatres[index].clone();
        let mut end_day = |theatre: &Theatre| {
            let mut retold = Cow::Borrowed(theatre);
            retellings.get(&theatre.day).into_iter().flatten().for_each(|event| retold.to_mut().look_back(event));
            visit(&retold);
        };
        for event in self.events(index) {
            if matches!(event, Event::DayBegan { .. }) {
                end_day(&theatre);
            }
            theatre.apply(event);
        }
        end_day(&theatre);
    }

    /// A theatre's finished days: all that are here, and what the annals remembered of those before.
    pub fn chronicle(&self, index: usize) -> Chronicle {
        let mut chronicle = self.beginning.annals.of(index);
        self.events(index).for_each(|event| chronicle.amend(&self.beginning.theatres[index], event));
        self.each_day(index, |day| chronicle.close_day(day));
        chronicle
    }

    /// All that was told in these lines, and what the state remembered before them.
    pub fn tales(&self) -> Tales {
        let mut tales = self.beginning.tales.clone();
        self.lines.iter().for_each(|line| tales.apply(line, |theatre| self.is_undone(line.number, theatre)));
        tales
    }

    /// Whether [`Self::tales`] has all the instalments of this subject.
    pub(super) fn remembers(&self, subject: Subject) -> bool {
        self.beginning.remembers(subject)
    }

    /// Whether these parts of lines are all of instalments.
    pub fn are_tellings(&self, parts: &[(u64, usize)]) -> bool {
        let mut lines = self.lines.iter().filter(|line| parts.iter().any(|&(number, _)| number == line.number));
        lines.all(|line| matches!(line.step, Step::Told(_)))
    }

    /// None if that day has not been played.
    pub fn theatre_on(&self, index: usize, day: u32) -> Option<Theatre> {
        let mut found = None;
        self.each_day(index, |theatre| {
            if theatre.day == day {
                found = Some(theatre.clone());
            }
        });
        found
    }

    /// What an undo would take back, in every theatre or in one. Empty if there is nothing.
    pub fn to_undo(&self, only: Option<usize>, undoing: Undoing) -> Parts {
        let standing = || {
            self.parts()
                .rev()
                .filter(|(line, _)| !matches!(line.step, Step::Seat))
                .filter(move |(line, part)| line.number > 1 && only.is_none_or(|theatre| theatre == part.theatre))
        };
        let target = standing()
            .map(|(line, _)| line)
            .find(|line| undoing == Undoing::LastStep || matches!(line.step, Step::Day));
        let Some(target) = target else { return Vec::new() };
        let in_target = |theatre| {
            target.parts.iter().any(|part| part.theatre == theatre) && !self.is_undone(target.number, theatre)
        };
        standing()
            .take_while(|(line, _)| line.number >= target.number)
            .filter(|(line, part)| {
                in_target(part.theatre) && (line.number == target.number || !outlives_a_day(&line.step))
            })
            .map(|(line, part)| (line.number, part.theatre))
            .collect()
    }

    /// What the last undo took back, in every theatre or in one. Empty if there is nothing.
    pub fn to_redo(&self, only: Option<usize>) -> Parts {
        let wanted = |(_, undo): &(u64, Parts)| {
            undo.iter().copied().filter(|&(_, theatre)| only.is_none_or(|only| only == theatre)).collect::<Parts>()
        };
        self.redoable.iter().rev().map(wanted).find(|parts| !parts.is_empty()).unwrap_or_default()
    }
}

fn damaged(line: usize, cause: &str) -> Fault {
    Fault::new(cause, "Put back a good copy of the journal.").at(JOURNAL, line)
}

fn outlives_a_day(step: &Step) -> bool {
    matches!(step, Step::Letter(_) | Step::Tray(_) | Step::Note | Step::Told(_) | Step::Player)
}
