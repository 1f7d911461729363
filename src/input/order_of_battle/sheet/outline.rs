//! Divisions that are kept in the brigades' own column. Their rows are told from brigades' by their names and their sums.

use super::line::Line;
use crate::{
    fault::{Fault, refuse},
    input::order_of_battle::brigade::words_of,
    words,
};

fn has_word(name: &str, wanted: &[&str]) -> bool {
    words_of(name).iter().any(|word| wanted.contains(&word.as_str()))
}

/// Not `Corps Artillery`, which only belongs to one.
pub fn is_corps(name: &str) -> bool {
    has_word(name, &["corps", "korps"])
        && !is_a_part(name)
        && !has_word(name, &["division", "div", "artillery", "troops"])
}

/// Not `1st Division Battery`, or `1st Brigade, 2nd Division`.
pub fn is_division(name: &str) -> bool {
    has_word(name, &["division", "div", "divn", "wing"]) && !is_a_part(name) && !has_word(name, &["artillery"])
}

fn is_brigade(name: &str) -> bool {
    has_word(name, &["brigade", "bde", "brig"])
}

fn is_a_part(name: &str) -> bool {
    is_brigade(name) || has_word(name, &["battery", "bty", "regiment", "regt"])
}

/// The brigades of which a row is the sum.
pub enum Span {
    Below(usize),
    Above(usize),
}

/// `above` and `below` are the brigades next to it that may be its own. None if it is a brigade itself.
pub fn span(line: &Line<'_>, name: &str, above: &[Line<'_>], below: &[Line<'_>]) -> Result<Option<Span>, Fault> {
    let all = (!below.is_empty()).then_some(Span::Below(below.len()));
    // A brigade may head its regiments in the same way.
    let is_named = is_division(name)
        || has_word(name, &["reserve", "column", "corps", "command"])
        || (is_brigade(name) && !below.first().and_then(Line::name).is_some_and(is_brigade));
    if line.has_kind() && !is_division(name) {
        return Ok(None);
    }
    let Some(men) = line.men().filter(|&men| men > 0) else {
        let is_empty = line.men().is_none() && (line.guns().is_none() || !line.has_kind());
        return Ok(all.filter(|_| is_named && is_empty));
    };
    // Cavalry that happen to be as many are not an infantry division's brigades.
    let is_like = |first: &Line<'_>| !line.has_kind() || first.arm() == line.arm();
    let is_whole = |own: &[Line<'_>]| {
        is_like(&own[0]) && (own.len() > 1 || !line.has_kind() || own[0].name().is_some_and(is_brigade))
    };
    let sums = |lines: &mut dyn Iterator<Item = &Line<'_>>| -> Vec<u64> {
        let add = |sum: &mut u64, line: &Line<'_>| {
            *sum += line.men().unwrap_or(0);
            Some(*sum)
        };
        lines.scan(0, add).collect()
    };
    // A battery that gives no men adds nothing, and is counted in.
    let fitting = |sums: &[u64]| sums.iter().rposition(|&sum| sum == men).map(|last| last + 1);
    let (up, down) = (sums(&mut above.iter().rev()), sums(&mut below.iter()));
    if let Some(count) = fitting(&up).filter(|&count| is_whole(&above[above.len() - count..])) {
        return Ok(Some(Span::Above(count)));
    } else if let Some(count) = fitting(&down).filter(|&count| is_whole(&below[..count])) {
        return Ok(Some(Span::Below(count)));
    } else if !line.has_kind() {
        return Ok(all.filter(|_| is_named));
    }
    let brigades = below.iter().take_while(|it| is_like(it) && it.name().is_some_and(is_brigade)).count();
    match down[..brigades].iter().skip(1).find(|sum| sum.abs_diff(men) * 4 <= men) {
        Some(&sum) => refuse(
            format!(
                "{name} has {} men, but the brigades under it come to {}",
                words::thousands(men),
                words::thousands(sum)
            ),
            "If it is their total, mend it. If it has troops of its own, add a column headed Division.",
        ),
        None => Ok(None),
    }
}
