//! The furniture of a list: bullets and numbers, which say nothing, and the head of a table that is typed with strokes.

use super::{
    dates, lexicon,
    names::Names,
    numbers::{self, Style},
    phrases::Phrase,
    roster::Form,
    tag::Tag,
    tokens::{Cursor, Kind},
};

impl Names<'_> {
    /// Past a smile, or the bullet or number with which a line opens.
    pub fn past_ornament<'t>(&self, at: Cursor<'t>, opens_line: bool) -> Option<Cursor<'t>> {
        let mouth = at.next().skip(&["-"]);
        if matches!(at.key(), ":" | ";")
            && !at.is_joined()
            && mouth.is_joined()
            && matches!(mouth.key(), ")" | "(" | "d" | "p")
        {
            return Some(mouth.next());
        }
        if !opens_line || self.is_addressed(at) || self.places.with_its_square(at).is_some() {
            return None;
        }
        // `## 4 French` is a title, but `# 4 French: halt` may be an order that was struck out.
        let commands = |at| lexicon::tag(at).is_some_and(|(tag, _)| tag.commands() || tag == Tag::To);
        let is_bullet = matches!(at.kind()?, Kind::Dash | Kind::Colon)
            || at.key() == "#" && !at.rest_of_line().walk().any(commands)
            || (at.is(Kind::Arrow) || matches!(at.typed(), "o" | "+")) && self.mention(at.next()).is_some();
        if is_bullet { Some(at.next()) } else { self.past_item_number(at) }
    }

    /// `4. French` is a name, but `4. Polish Corps` is the fourth item.
    fn past_item_number<'t>(&self, at: Cursor<'t>) -> Option<Cursor<'t>> {
        let end = self.past_list_number(at).filter(|_| dates::find(at).is_none())?;
        let is_item = match self.corps.find(at) {
            // `D. H. Hill`, though D is also a number.
            Some(own) if own.form == Form::Commander && own.end.at > end.at => false,
            // `E. Paget`.
            None => {
                numbers::of(at.key()).is_some()
                    || self.mention(end).is_none_or(|next| next.fits.len() < 2 || next.form != Form::Commander)
            }
            Some(own) if own.form == Form::Name => {
                own.fits.is_empty() && self.mention(end).is_some_and(|next| next.fits.len() == 1)
            }
            Some(own) if own.fits.is_empty() || self.only_corps().is_some() => true,
            Some(own) if own.form == Form::Number(Style::Roman) => self.mention(end).is_some(),
            Some(_) => end.rest_of_line().walk().any(|at| self.mention(at).is_some_and(|other| !other.fits.is_empty())),
        };
        is_item.then_some(end)
    }

    /// `1.`, `2)`, `(a)`, `3 -`.
    pub fn past_list_number<'t>(&self, start: Cursor<'t>) -> Option<Cursor<'t>> {
        let at = start.rest_of_line().skip(&["("]);
        let is_number = matches!(numbers::of(at.key()), Some((..100, Style::Figures | Style::Roman)));
        let is_letter = matches!(at.key().as_bytes(), [b'a'..=b'k']) && lexicon::past("headquarters", at).is_none();
        let closes = match at.next().key() {
            "." | ")" => is_number || is_letter,
            "o" => is_number && at.next().typed() == "º" && self.mention(at.next().next()).is_some(),
            "-" | "–" | ":" | "\t" => is_number && self.numbers_an_item(start),
            _ => false,
        };
        closes.then(|| start.moved_to(at.next().next().skip(&[")"]).at))
    }

    /// `1 - 4 Corps` may mean four corps, unless the army has no first corps or the lines around count on from it.
    fn numbers_an_item(&self, at: Cursor) -> bool {
        let item = |line: Cursor| {
            let (number, _) = numbers::of(line.key()).filter(|_| line.next().key() == at.next().key())?;
            self.mention(line.next().next()).map(|_| number)
        };
        let Some(number) = item(at) else { return false };
        self.corps.find(at).is_none_or(|mention| mention.fits.is_empty())
            || item(at.next_line()) == Some(number + 1)
            || at.previous().and_then(|above| item(above.whole_line())).is_some_and(|above| above + 1 == number)
    }
}

/// Under the head `Corps / order / if beaten`, the last place of each row is where its corps falls back to.
pub fn mark_refuges(sentences: &mut [Vec<Phrase>]) {
    let mut is_under_it = false;
    for row in sentences {
        let is_a_row = row.iter().filter(|own| own.key == "/").count() > 1;
        let last_cell = row.iter().rposition(|own| own.key == "/").filter(|_| is_a_row);
        let is_a_head = row.iter().all(|own| own.square.is_none()) && row[0].tag == Tag::Heading;
        match last_cell.map(|place| &mut row[place..]) {
            Some([_, .., last])
                if is_a_head && matches!(last.tag, Tag::FallBack | Tag::LineOfRetreat | Tag::Beaten) =>
            {
                row.iter_mut().for_each(|own| own.tag = Tag::Heading);
                is_under_it = true;
            }
            Some([stroke, place]) if is_under_it && place.square.is_some() => {
                *stroke = Phrase { key: "", ..Phrase::new(Tag::IfBeaten, stroke.at, stroke.end) };
            }
            Some(_) => {}
            None => is_under_it = false,
        }
    }
}
