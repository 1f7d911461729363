//! The umpire's own words, for one commander's report.

use crate::{
    campaign::Campaign,
    engine::{Event, Note},
    fault::{Fault, Result},
    files::{limits, typed},
    forces::ArmyId,
    journal::Step,
    words,
};

impl Campaign {
    /// Records a note for the army's coming report or, with `today`, for the one just written.
    /// Gives the day of that report. The caller writes the papers.
    pub fn note(&mut self, (index, army): (usize, ArmyId), text: &str, today: bool) -> Result<u32> {
        let (theatre, text) = (&self.state.theatres[index], tidy(text)?);
        // While a battle waits, the coming report is today's. After the end there is no other.
        let day = theatre.day + u32::from(theatre.today.night_fell && !today && !theatre.ended);
        self.record(Step::Note, index, Event::Noted(Note { army, day, text }))?;
        Ok(day)
    }
}

/// Its lines are kept, but no character that could drive a terminal or turn the text around.
fn tidy(text: &str) -> Result<String, Fault> {
    if text.chars().count() > limits::STORY_LETTERS {
        return Err(Fault::new(limits::more_than(limits::STORY_LETTERS, "letters in the note"), "Shorten it."));
    }
    let text = words::join(text.lines().map(typed::one_line), "\n");
    match text.trim() {
        "" => Err(Fault::new("the note is empty", "Put its words in quotes, after the army's name.")),
        text => Ok(text.into()),
    }
}
