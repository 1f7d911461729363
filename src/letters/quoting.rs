//! Parts what a player has just written from the mail that he answers or passes on.
//!
//! It goes by shape alone, so that it holds in any language. What the shape leaves open is settled by the post, which
//! knows what was sent.

use super::{
    Line,
    letterhead::{self, Letterhead},
};

#[derive(Default)]
pub struct Reply {
    /// A quoted line stands here as an empty one.
    pub new: Vec<Line>,
    pub signature: Vec<Line>,
    pub quoted: Vec<Quote>,
    /// The lines from which an earlier mail may be quoted, or the writer may only have made a heading.
    pub seams: Vec<usize>,
}

/// An earlier mail, or as much of one as was kept.
#[derive(Clone, Debug, Default)]
pub struct Quote {
    /// Without their first quote mark.
    pub lines: Vec<Line>,
    /// None if nothing but the marks tells that it is a quote. The writer may mean them as bullets.
    pub head: Option<Letterhead>,
    /// It has no marks, so nothing tells where it ends.
    pub is_open: bool,
}

/// In a reply, a rule with a title may be all that stands above the earlier mail.
pub fn split(lines: Vec<Line>, is_reply: bool) -> Reply {
    let (mut reply, mut in_signature, mut place) = (Reply::default(), false, 0);
    let blank = |line: &Line| Line { number: line.number, text: String::new() };
    let mut rules = Vec::new();
    while let Some(line) = lines.get(place) {
        let above = place.checked_sub(1).map(|above| &lines[above]);
        match letterhead::find(&lines[place..], above).filter(|_| !is_quoted(line)) {
            Some(head) if head.is_sure || heads_marks(&lines[place + head.length..]) => {
                let (own, rest) = lines[place..].split_at(head.length);
                reply.drop_rule_above(head.is_block);
                if !heads_marks(rest) {
                    reply.quoted.push(Quote { lines: rest.to_vec(), head: Some(head), is_open: true });
                    return reply;
                }
                reply.new.extend(own.iter().map(blank));
                (place, in_signature) = (place + head.length, false);
                reply.quoted.push(Quote { lines: Vec::new(), head: Some(head), is_open: false });
                continue;
            }
            Some(_) => reply.seams.push(line.number),
            None if is_reply && letterhead::is_titled_rule(&line.text) => rules.push(line.number),
            None => {}
        }
        if is_quoted(line) {
            if reply.quoted.is_empty() {
                reply.quoted.push(Quote::default());
            }
            reply.quoted.last_mut().into_iter().for_each(|quote| quote.lines.push(unquoted(line)));
            reply.new.push(blank(line));
            in_signature = false;
        } else if line.text == "-- " {
            in_signature = true;
        } else if !in_signature {
            reply.new.push(Line { number: line.number, text: without_chat_stamp(&line.text).to_owned() });
        } else if !is_blank(line) {
            reply.signature.push(line.clone());
        }
        place += 1;
    }
    reply.quoted.iter_mut().for_each(Quote::take_own_head);
    // Several are the writer's own headings.
    if rules.len() == 1 && reply.quoted.is_empty() {
        reply.seams.extend(rules);
    }
    reply
}

impl Reply {
    /// `-----Original Message-----` belongs to the headers under it.
    fn drop_rule_above(&mut self, is_block: bool) {
        let above = self.new.iter_mut().rev().take(3).find(|line| !is_blank(line));
        if let Some(rule) =
            above.filter(|line| letterhead::is_rule(&line.text) || (is_block && letterhead::is_titled_rule(&line.text)))
        {
            rule.text.clear();
        }
    }
}

impl Quote {
    /// Apple Mail puts the marks before the headers too.
    fn take_own_head(&mut self) {
        let tops = self.lines.iter().enumerate().filter(|(_, line)| !is_blank(line)).take(2);
        let found = tops.into_iter().find_map(|(top, _)| Some((top, letterhead::find(&self.lines[top..], None)?)));
        if let Some((top, head)) = found.filter(|_| self.head.is_none()) {
            self.lines.drain(..top + head.length);
            self.head = Some(head);
        }
    }

    /// For the receipt: "lines 7 to 31, quoted from an earlier mail".
    pub fn told(&self) -> Vec<Line> {
        let runs = self.lines.chunk_by(|above, below| above.number + 1 == below.number);
        let tell = |run: &[Line]| {
            let mut filled = run.iter().filter(|line| !is_blank(line));
            let first = filled.next()?;
            let (number, start) = (first.number, crate::files::typed::excerpt(&first.text));
            let lines = filled
                .next_back()
                .map_or(format!("line {number}"), |last| format!("lines {number} to {}", last.number));
            Some(Line { number: 0, text: format!("{lines}, quoted from an earlier mail: \"{start}\"") })
        };
        runs.filter_map(tell).collect()
    }
}

fn heads_marks(below: &[Line]) -> bool {
    below.iter().take(5).find(|line| !is_blank(line)).is_some_and(is_quoted)
}

/// A chat program puts `[05/10/2026, 19:02] Paul: ` or `05/10/2026, 19:02 - Paul: ` before each message.
fn without_chat_stamp(line: &str) -> &str {
    let message = || {
        let (stamp, rest) =
            line.strip_prefix('[').map_or_else(|| line.split_once(" - "), |rest| rest.split_once("] "))?;
        let is_stamp = stamp.starts_with(|first: char| first.is_ascii_digit())
            && stamp.contains(':')
            && stamp.contains(['/', '.'])
            && stamp.chars().all(|letter| !letter.is_alphabetic() || "apmAPM".contains(letter));
        rest.split_once(": ").filter(|_| is_stamp).map(|(_, message)| message)
    };
    message().unwrap_or(line)
}

pub fn is_blank(line: &Line) -> bool {
    line.text.trim().is_empty()
}

pub fn is_quoted(line: &Line) -> bool {
    line.text.trim_start().starts_with('>')
}

fn unquoted(line: &Line) -> Line {
    let text = line.text.trim_start().strip_prefix('>').unwrap_or(&line.text);
    Line { number: line.number, text: text.strip_prefix(' ').unwrap_or(text).to_owned() }
}
