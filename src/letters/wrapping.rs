//! Joins the lines that a mail program has broken.

use super::Line;

/// Mail programs break a line that would be longer than the first of these, and leave none longer than the second.
const NARROWEST: usize = 70;
const WIDEST: usize = 80;

/// Those wrapped as `format=flowed` (RFC 3676).
pub fn unflow(lines: Vec<Line>, deletes_space: bool) -> Vec<Line> {
    let depth = |line: &Line| line.text.bytes().take_while(|&byte| byte == b'>').count();
    let mut joined: Vec<Line> = Vec::with_capacity(lines.len());
    let mut flows = false;
    for mut line in lines {
        let quoted = depth(&line);
        if quoted == 0 && line.text.starts_with(' ') && !line.text.starts_with(" >") {
            line.text.remove(0);
        }
        let will_flow = quoted == 0 && line.text.ends_with(' ') && line.text != "-- ";
        match joined.last_mut().filter(|_| flows && quoted == 0 && line.text != "-- ") {
            Some(last) => {
                last.text.truncate(last.text.len() - usize::from(deletes_space && last.text.ends_with(' ')));
                last.text.push_str(&line.text);
            }
            None => joined.push(line),
        }
        flows = will_flow;
    }
    joined
}

/// Those broken with no mark, where a line is full and its sentence plainly goes on.
pub fn unwrap(lines: Vec<Line>) -> Vec<Line> {
    let width = |line: &Line| line.text.trim_end().chars().count();
    let widest = lines.iter().filter(|line| line.text.contains(' ')).map(width).max().unwrap_or(0);
    if widest > WIDEST {
        return lines;
    }
    let (mut joined, mut last_width) = (Vec::<Line>::with_capacity(lines.len()), 0);
    for line in lines {
        let word = line.text.split(' ').next().unwrap_or_default().chars().count();
        let is_full = std::mem::replace(&mut last_width, width(&line)) + 1 + word > widest.max(NARROWEST);
        match joined.last_mut().filter(|last| is_full && goes_on(&last.text, &line.text)) {
            Some(last) => {
                last.text.truncate(last.text.trim_end().len());
                last.text.extend([" ", &line.text]);
            }
            None => joined.push(line),
        }
    }
    joined
}

fn goes_on(above: &str, below: &str) -> bool {
    let (Some(last), Some(first)) = (above.split_whitespace().next_back(), below.split(' ').next()) else {
        return false;
    };
    let is_labelled = below.chars().take(30).any(|sign| sign == ':');
    let is_item = first.ends_with([')', '.']) && first.len() <= 3 && below.len() > 3;
    let is_square = |word: &str| {
        let word = word.trim_end_matches([',', '.']);
        word.starts_with(|sign: char| sign.is_ascii_alphabetic()) && word.ends_with(|sign: char| sign.is_ascii_digit())
    };
    let is_open = last.starts_with(char::is_lowercase) || last.ends_with([',', '>', '-']);
    let is_cut = is_open || first.starts_with(char::is_lowercase) || (is_square(last) && is_square(first));
    let is_prose = first.starts_with(char::is_alphanumeric) && !below.contains(['\t', '|']) && !below.contains("   ");
    is_cut && is_prose && !last.ends_with(['.', '!', '?', ':', ';']) && !is_labelled && !is_item
}

/// A route of `B5 > C5 > D5` may be broken just before a `>`, which is then no quote mark.
pub fn mend_routes(lines: Vec<Line>) -> Vec<Line> {
    let (mut joined, mut is_full) = (Vec::<Line>::with_capacity(lines.len()), false);
    for line in lines {
        let first = line.text.strip_prefix("> ").and_then(|rest| rest.split(' ').next()).unwrap_or_default();
        let is_route = line.text.matches('>').count() > 1 || line.text.split(' ').count() <= 5;
        let goes_on = is_full && is_route && first.starts_with(char::is_alphabetic) && !line.text.contains(':');
        is_full = (goes_on || !line.text.starts_with('>'))
            && line.text.contains(" > ")
            && line.text.chars().count() + 2 > NARROWEST - 10;
        match joined.last_mut().filter(|_| goes_on) {
            Some(last) => last.text.extend([" ", &line.text]),
            None => joined.push(line),
        }
    }
    joined
}
