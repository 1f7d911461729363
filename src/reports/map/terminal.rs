//! The map in letters, for a terminal 80 columns wide. Colour adds to it, but nothing depends on colour.

use std::{collections::BTreeMap, fmt::Write, ops::Range};

use anstyle::{AnsiColor, RgbColor, Style};

use super::{ArrowKind, Counter, CounterKind, Picture, marks, scenery};
use crate::{
    draw::{lettering::printable, look::Look},
    forces::Side,
    ground::{Crossing, Direction, Map, Square},
    names, words,
};

const CELL: usize = 6;
/// The place of the road in a cell.
const MIDDLE: usize = 2;
/// A wider map is printed in strips.
const COLUMNS_IN_A_STRIP: usize = 12;
/// A map with more squares than this gets one line for a row, and not three.
const MOST_SQUARES_AT_FULL_HEIGHT: usize = 600;
const LONGEST_NAME: usize = 32;
/// By the sides that a road leaves: north 1, east 2, south 4 and west 8.
const JUNCTIONS: [char; 16] = [' ', '╵', '╶', '└', '╷', '│', '┌', '├', '╴', '┘', '─', '┴', '┐', '┤', '┬', '┼'];

/// One line of a strip, letter by letter.
type Letters = Vec<(char, Style)>;

impl Picture {
    /// With ANSI colours. Names cannot drive the terminal.
    pub fn terminal(&self) -> String {
        let (stacks, bold) = (self.stacks(), Style::new().bold());
        let mut text = format!("{bold}{}. {}{bold:#}\n", printable(&self.title), printable(&self.date));
        let columns: Vec<_> = (0..self.map.columns()).collect();
        for strip in columns.chunks(COLUMNS_IN_A_STRIP) {
            let letters = strip.iter().map(|&column| format!("  {:<4}", Square::column_letters(column)));
            let _ = writeln!(text, "\n{bold}     {}{bold:#}", letters.collect::<String>().trim_end());
            for row in 0..self.map.rows() {
                let squares: Vec<_> = strip.iter().map(|&column| Square::new(column, row)).collect();
                self.write_row(&mut text, &squares, &stacks);
            }
        }
        let _ = writeln!(text, "\n{}", legend(&self.map));
        Side::BOTH.into_iter().for_each(|side| self.write_forces(&mut text, side));
        for (place, (square, row)) in marks::by_square(&self.marks).into_iter().enumerate() {
            let facts = words::join(row.iter().map(|mark| mark.in_words(&self.sides)), ", ");
            let line = printable(&format!("{}: {facts}", self.map.place(square)));
            let _ = writeln!(text, "{}{line}", if place == 0 { "\n" } else { "" });
        }
        for battle in &self.battles {
            let _ = writeln!(text, "\n* {}. The table is {}.", printable(&battle.label), battle.table);
        }
        text.trim_end().into()
    }

    fn style_of(&self, side: Side) -> Style {
        let livery = self.livery(side);
        let Some(own) = livery.own else {
            return [AnsiColor::BrightBlue, AnsiColor::BrightRed][livery.shape.index()].on_default().bold();
        };
        // As a ground, since black or white letters would be lost on some terminals.
        let [ink, ground] = [own.lettering(), own].map(|colour| RgbColor::from(colour.bytes()));
        ink.on(ground).bold()
    }

    fn write_row(&self, text: &mut String, squares: &[Square], stacks: &BTreeMap<Square, Vec<&Counter>>) {
        let mut lines: [Letters; 3] = std::array::from_fn(|_| vec![(' ', Style::new()); squares.len() * CELL]);
        let cells = || squares.iter().copied().zip((0..).step_by(CELL));
        cells().for_each(|(square, left)| ground(&mut lines, left, &self.map, square));
        for (square, left) in cells() {
            if let Some(town) = self.map.town_at(square) {
                let has_town = |east| square.offset(east, 0).and_then(|next| self.map.town_at(next)).is_some();
                let name = cut(&town.name, if has_town(-1) || has_town(1) { CELL - 1 } else { 2 * CELL - 1 });
                let span = centred(&mut lines[2], left, &name, Style::new().italic());
                // A wood's letters must not run into the name.
                for place in [span.start.wrapping_sub(1), span.end] {
                    if let Some(letter) = lines[2].get_mut(place).filter(|letter| letter.1.get_fg_color().is_some()) {
                        letter.0 = ' ';
                    }
                }
            }
            if let Some([top, rest @ ..]) = stacks.get(&square).map(Vec::as_slice) {
                centred(&mut lines[1], left, &tag(top, !rest.is_empty()), self.style_of(top.side));
            }
        }
        for battle in self.battles.iter().filter(|battle| battle.point.row == squares[0].row) {
            if let Some((_, left)) = cells().find(|&(square, _)| square == battle.point) {
                centred(&mut lines[0], left, "*****", AnsiColor::Yellow.on_default().bold());
            }
        }
        let has_river_above = squares.iter().any(|&square| self.map.river_runs_by(square, Direction::North));
        let shown = if self.map.area() > MOST_SQUARES_AT_FULL_HEIGHT { usize::from(!has_river_above)..2 } else { 0..3 };
        for place in shown {
            let number = if place == 1 { (squares[0].row + 1).to_string() } else { String::new() };
            let _ = writeln!(text, "{}", format!("{number:>4} {}", styled(&lines[place])).trim_end());
        }
    }

    fn write_forces(&self, text: &mut String, side: Side) {
        let counters: Vec<_> = self.counters.iter().filter(|counter| counter.side == side).collect();
        let name = |counter: &Counter| match counter.kind {
            CounterKind::Headquarters => format!("HQ {}", cut(&counter.name, LONGEST_NAME)),
            _ if counter.name.is_empty() => self.period.words.say("{A_corps}"),
            _ => cut(&counter.name, LONGEST_NAME),
        };
        let Some(width) = counters.iter().map(|counter| name(counter).chars().count()).max() else { return };
        let style = self.style_of(side);
        let _ = writeln!(text, "\n{style}{}{style:#}", printable(&self.sides[side.index()]));
        for counter in counters {
            let seen = match counter.kind {
                CounterKind::Sighting { date, .. } => format!("seen {}", words::date(date)),
                _ => String::new(),
            };
            let broken = if counter.broken { "broken" } else { "" };
            let place = printable(&self.map.place(counter.square));
            let facts = [&place, &printable(&counter.strength), broken, &seen];
            let facts = words::join(facts.iter().filter(|fact| !fact.is_empty()), ", ");
            let _ = writeln!(text, "  {style}{:<5}{style:#} {:<width$}  {facts}", tag(counter, false), name(counter));
        }
        for (kind, heading) in
            [(ArrowKind::March, "Marched"), (ArrowKind::Retreat, "Retreated"), (ArrowKind::Planned, "Planned")]
        {
            let arrows = self.arrows.iter().filter(|arrow| arrow.side == side && arrow.kind == kind);
            let ends = arrows.filter_map(|arrow| Some((arrow.squares.first()?, arrow.squares.get(1..)?.last()?)));
            let moves = words::join(ends.map(|(from, to)| format!("{from} to {to}")), ", ");
            if !moves.is_empty() {
                let _ = writeln!(text, "  {heading}: {moves}");
            }
        }
    }
}

fn ground(lines: &mut [Letters; 3], left: usize, map: &Map, square: Square) {
    let terrain = map.terrain(square);
    let (look, road) = (Look::standard(terrain), Style::new());
    if look == Some(Look::Open) {
        lines[1][left + MIDDLE] = ('.', Style::new().dimmed());
    } else {
        let mark = (one_letter(terrain.mark), terrain_colour(look).on_default());
        lines.iter_mut().for_each(|line| [0, 2, 4].into_iter().for_each(|place| line[left + place] = mark));
    }
    for side in map.road_sides(square) {
        match side {
            Direction::North => lines[0][left + MIDDLE] = ('│', road),
            Direction::South => lines[2][left + MIDDLE] = ('│', road),
            Direction::West => lines[1][left..left + MIDDLE].fill(('─', road)),
            Direction::East => lines[1][left + MIDDLE..left + CELL].fill(('─', road)),
        }
    }
    // A square shows the rivers to its east and its north, since its town's name is to the south.
    for side in
        map.banks(square).filter(|side| side.squares()[usize::from(side.across() == Direction::South)] == square)
    {
        let (water, crossing) = (AnsiColor::Blue.on_default(), map.crossing(side).map(|it| (crossing_sign(it), road)));
        if side.across() == Direction::East {
            lines.iter_mut().for_each(|line| line[left + CELL - 1] = ('║', water));
            lines[1][left + CELL - 1] = crossing.unwrap_or(('║', water));
        } else {
            lines[0][left..left + CELL - 1].fill(('═', water));
            lines[0][left + MIDDLE] = crossing.unwrap_or(('═', water));
        }
    }
    match map.road_sides(square).map(|side| 1 << side as usize).sum::<usize>() {
        _ if map.fortresses.contains(&square) => lines[1][left + MIDDLE] = ('▣', road),
        _ if map.town_at(square).is_some() => lines[1][left + MIDDLE] = ('■', road),
        0 => {}
        sides => lines[1][left + MIDDLE] = (JUNCTIONS[sides], road),
    }
}

fn crossing_sign(crossing: Crossing) -> char {
    match crossing {
        Crossing::Bridge => '╬',
        Crossing::Ford => ':',
        Crossing::BrokenBridge => 'x',
    }
}

/// The signs for rivers, and a line for each with its crossings.
fn rivers(map: &Map) -> String {
    let signs = Crossing::ALL.map(|crossing| format!("   {} {}", crossing_sign(crossing), crossing.name())).concat();
    let lines = map.rivers().iter().map(|river| {
        let crossed = river.sides.iter().filter_map(|&side| Some(format!("{} {side}", map.crossing(side)?.name())));
        let crossed = Some(words::join(crossed, ", ")).filter(|it| !it.is_empty()).unwrap_or("no crossing".into());
        format!("\n{}: {crossed}", cut(&river.name, LONGEST_NAME))
    });
    if map.rivers().is_empty() { String::new() } else { format!("\n║ river{signs}{}", lines.collect::<String>()) }
}

/// A mark that is two columns wide would bend the grid.
fn one_letter(mark: char) -> char {
    printable(&mark.to_string()).chars().next().filter(|&letter| letter < '\u{2600}').unwrap_or('?')
}

fn terrain_colour(look: Option<Look>) -> AnsiColor {
    match look {
        Some(Look::Woods) => AnsiColor::Green,
        Some(Look::River | Look::Water) => AnsiColor::Blue,
        Some(Look::Marsh) => AnsiColor::Cyan,
        Some(Look::Hills | Look::Broken) => AnsiColor::Yellow,
        Some(_) => AnsiColor::BrightBlack,
        None => AnsiColor::Magenta,
    }
}

/// `[4F]` for 4 French. The second side's brackets are round.
fn tag(counter: &Counter, more: bool) -> String {
    let is_number =
        |word: &str| word.starts_with(char::is_numeric) || word.chars().all(|letter| "ivx".contains(letter));
    let initials = |word: &str| if is_number(word) { word.into() } else { word.chars().take(1).collect() };
    let short = match counter.kind {
        CounterKind::Headquarters => "HQ".into(),
        _ if counter.name.is_empty() => "?".into(),
        _ => names::slug(&counter.name).split('-').map(initials).collect::<Vec<String>>().concat().to_uppercase(),
    };
    let (open, close) = [('[', ']'), ('(', ')')][counter.side.index()];
    format!("{open}{short:.3}{}{close}", if more { "+" } else { "" })
}

fn cut(name: &str, most: usize) -> String {
    let name = printable(name);
    if name.chars().count() <= most { name } else { name.chars().take(most - 1).chain(['…']).collect() }
}

fn centred(line: &mut Letters, left: usize, text: &str, style: Style) -> Range<usize> {
    let length = text.chars().count();
    let start = (left + MIDDLE).saturating_sub(length.saturating_sub(1) / 2).min(line.len().saturating_sub(length));
    line.iter_mut().skip(start).zip(text.chars()).for_each(|(place, letter)| *place = (letter, style));
    start..start + length
}

fn styled(line: &Letters) -> String {
    let runs = line.chunk_by(|one, next| one.1 == next.1);
    runs.map(|run| format!("{0}{1}{0:#}", run[0].1, run.iter().map(|letter| letter.0).collect::<String>())).collect()
}

fn legend(map: &Map) -> String {
    let terrains = scenery::terrains(map)
        .map(|(terrain, _)| format!("{} {}", one_letter(terrain.mark), cut(&terrain.name, LONGEST_NAME)));
    let walled = if map.fortresses.is_empty() { "" } else { "▣ walled town   " };
    format!(
        "{}\n─ road   ■ town   {walled}+ more in the square   * battle{}",
        words::join(terrains, "   "),
        rivers(map)
    )
}
