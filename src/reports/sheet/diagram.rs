//! The table drawn to scale, north up, with where each corps starts.

use std::collections::BTreeMap;

use super::{boards::Board, contents::Sheet, force::Corps, scenery::Tape};
use crate::{
    draw::{
        lettering::Font,
        look,
        pen::{self, Anchor, FAINT_INK, INK, Pen, Point, WHITE, rectangle},
    },
    ground::{Direction, Square},
    period::Livery,
    reports::map::counter,
    tactical::scenery::RIVER,
    tactical::{self, scenery::share_of_town},
};

/// What the boards of a usual table come to across, and the least and most for one board.
const ACROSS: f32 = 444.0;
const BOARD: (f32, f32) = (74.0, 148.0);
/// A smaller board has room only for the briefest of words.
const ROOMY: f32 = 110.0;
/// Round the boards, for the rulers and the compass.
const BORDER: f32 = 24.0;
/// Trees and houses are drawn this much smaller than in a battle's pictures.
const SIGNS: f32 = 0.7;
const CHIP_PITCH: f32 = 13.5;
const MOST_AT_AN_EDGE: usize = 4;

type Queue<'a> = Vec<(Livery, &'a Corps)>;

pub struct Diagram<'a> {
    sheet: &'a Sheet<'a>,
    /// By square, and by the edge of those that come on.
    starts: BTreeMap<(Square, Option<usize>), Queue<'a>>,
    /// The side of one.
    board: f32,
    /// The north-west corner of the boards, and their size together.
    origin: Point,
    table: Point,
    pub size: Point,
}

impl<'a> Diagram<'a> {
    pub fn of(sheet: &'a Sheet<'a>) -> Self {
        let mut starts = BTreeMap::<_, Queue>::new();
        for (side, corps) in sheet.sides.iter().flat_map(|force| force.corps.iter().map(|corps| (force.livery, corps)))
        {
            let place = (corps.arrival.square, corps.arrival.edge.map(|edge| edge as usize));
            starts.entry(place).or_default().push((side, corps));
        }
        starts.values_mut().for_each(|queue| queue.sort_by_key(|(_, corps)| corps.arrival.on_move));
        let [north, east, south, west] = [0, 1, 2, 3].map(|edge| {
            let queues = starts.iter().filter(|((_, by), _)| *by == Some(edge)).map(|(_, queue)| queue.len());
            BORDER.max(12.0 + queues.max().unwrap_or(0).min(MOST_AT_AN_EDGE) as f32 * CHIP_PITCH)
        });
        let squares = Point(sheet.setup.table.columns.into(), sheet.setup.table.rows.into());
        let board = (ACROSS / squares.0.max(squares.1)).clamp(BOARD.0, BOARD.1);
        let (origin, table) = (Point(west, north), squares * board);
        Self { sheet, starts, board, origin, table, size: origin + table + Point(east, south) }
    }

    /// A file of its own.
    pub fn svg(&self) -> String {
        pen::document(self.size.0, self.size.1, "The table, north up", &Pen::layer(|pen| self.draw(pen)))
    }

    pub fn draw(&self, pen: &mut Pen) {
        pen.fill(&rectangle(Point::default(), self.size), WHITE);
        pen.at(self.origin, SIGNS, |pen| tactical::print::table(pen, self.sheet.setup, self.board / SIGNS));
        pen.at(self.origin, 1.0, |pen| {
            self.rule(pen);
            self.name_rivers(pen);
            self.sheet.boards.iter().for_each(|board| self.label(pen, board));
            for (&(square, edge), queue) in &self.starts {
                match edge {
                    Some(edge) => self.coming_on(pen, self.middle(square), Direction::ALL[edge], queue),
                    None => self.placed(pen, square, queue),
                }
            }
            compass(pen, Point(self.table.0 + BORDER / 2.0, -8.0));
        });
    }

    fn middle(&self, square: Square) -> Point {
        let (setup, centre) = (self.sheet.setup, self.sheet.setup.centre_of(square));
        Point(centre.x, centre.y) * (self.board / setup.board_inches())
    }

    /// The boards' edges, with how far each is from the west or the north.
    fn rule(&self, pen: &mut Pen) {
        let (setup, Point(width, depth)) = (self.sheet.setup, self.table);
        let far = |boards: u16| f32::from(boards) * self.board;
        let down = (0..=setup.table.columns).map(|line| format!("M{} -3V{depth}", far(line)));
        let across = (0..=setup.table.rows).map(|line| format!("M-3 {}H{width}", far(line)));
        pen.stroke(&down.chain(across).collect::<String>(), INK, 0.6);
        pen.stroke(&rectangle(Point::default(), self.table), INK, 2.0);
        for (turn, way, lines) in [(0, 1.0, setup.table.columns), (-90, -1.0, setup.table.rows)] {
            pen.group(format_args!(r#"transform="rotate({turn})""#), |pen| {
                for line in (1..=lines).filter(|_| !self.sheet.is_on_screen) {
                    let mark = Font::Plain.at(7.5).line(&Tape::of(setup.tabletop).length(line.into()));
                    let anchor = if line == lines && turn == 0 { Anchor::End } else { Anchor::Middle };
                    pen.text(Point(way * far(line), -4.5), anchor, &mark, FAINT_INK);
                }
            });
        }
    }

    /// Each once, on a reach that is clear of crossings and of the table's edge if it has one.
    fn name_rivers(&self, pen: &mut Pen) {
        let setup = self.sheet.setup;
        let mut reaches: Vec<_> = setup.reaches().collect();
        reaches.sort_by_key(|reach| (&reach.bank.river, reach.is_at_the_edge, reach.bank.crossing.is_some()));
        reaches.dedup_by_key(|reach| &reach.bank.river);
        for reach in reaches {
            let (out, is_crossed) = (Point::toward(reach.bank.side), reach.bank.crossing.is_some());
            let along = if out.0 == 0.0 { Point(1.0, 0.0) } else { Point(0.0, 1.0) };
            // The west half of a join that runs east has the next board's label on it.
            let is_aside = is_crossed || along.1 == 0.0;
            let at = Point(reach.middle.x, reach.middle.y) * (self.board / setup.board_inches())
                + along * if is_aside { self.board * 0.31 } else { 0.0 }
                - out * if reach.is_at_the_edge { 8.0 } else { 1.0 };
            let name = reach.bank.river.trim_start_matches("the ");
            let name = Font::Serif.at(10.0).fit(name, self.board * if is_aside { 0.38 } else { 0.9 });
            look::river_name(pen, at, along.1 * -90.0, &name, 10.0);
        }
    }

    fn label(&self, pen: &mut Pen, board: &Board) {
        let (middle, is_roomy) = (self.middle(board.square), self.board >= ROOMY);
        let corner = middle - Point(self.board, self.board) * 0.5;
        let plate = |pen: &mut Pen, left, width| {
            pen.shape(&rectangle(corner + Point(left, 0.0), Point(width + 8.0, 13.0)), WHITE, INK, 0.6);
        };
        let square = Font::Bold.at(9.5).line(&board.square.to_string());
        let mut room = self.board - square.width() - 12.0;
        if let Some(number) = board.number.as_ref().filter(|_| !self.sheet.is_on_screen) {
            let name = Font::Bold.at(8.5).fit(number, room.min(70.0) - 18.0);
            let left = self.board - name.width() - 18.0;
            plate(pen, left, name.width() + 10.0);
            pen.text(corner + Point(left + 4.0, 9.8), Anchor::Start, &name, INK);
            let arrow = Font::Bold.at(9.0).line(["↑", "→", "↓", "←"][board.top as usize]);
            pen.text(corner + Point(self.board - 7.0, 9.8), Anchor::Middle, &arrow, INK);
            room -= name.width() + 22.0;
        }
        let terrain = Font::Plain.at(8.5).fit(if is_roomy { &board.terrain } else { "" }, room.max(8.0));
        plate(pen, 0.0, square.width() + if is_roomy { 3.0 + terrain.width() } else { 0.0 });
        pen.text(corner + Point(4.0, 10.0), Anchor::Start, &square, INK);
        pen.text(corner + Point(7.0 + square.width(), 10.0), Anchor::Start, &terrain, INK);
        let built = self.sheet.setup.boards.iter().find(|other| other.square == board.square);
        if let Some((town, built)) = board.town.as_ref().zip(built) {
            let half = self.board * share_of_town(built.town_size) / 2.0;
            if self.sheet.fortresses.contains(&board.square) {
                pen.stroke(&rectangle(middle - Point(half, half), Point(half, half) * 2.0), "#4a3f31", 2.4);
            }
            let name = Font::Serif.at(if is_roomy { 12.0 } else { 9.0 }).fit(town, self.board - 8.0);
            let above = (half + 4.0).min(self.board / 2.0 - 14.0 - name.set_in.size);
            pen.haloed(middle - Point(0.0, above), Anchor::Middle, &name, INK);
        }
    }

    /// Up from the foot of the board, to leave its scenery in sight.
    fn placed(&self, pen: &mut Pen, square: Square, queue: &Queue) {
        let (middle, most) = (self.middle(square), ((self.board / 2.0 / CHIP_PITCH) as usize).max(2));
        let mut banks = self.sheet.setup.boards.iter().filter(|it| it.square == square).flat_map(|it| &it.banks);
        let river = if banks.any(|bank| bank.side == Direction::South) { self.board * RIVER / 2.0 + 2.0 } else { 0.0 };
        let above = (queue.len().min(most) - 1) as f32 * CHIP_PITCH + river;
        self.chips(pen, middle + Point(0.0, self.board / 2.0 - 10.0 - above), CHIP_PITCH, queue, most);
    }

    /// A queue outside the edge, with the first to come on nearest the table.
    fn coming_on(&self, pen: &mut Pen, middle: Point, edge: Direction, queue: &Queue) {
        let out = Point::toward(edge);
        let gate = middle + out * (self.board / 2.0);
        let (back, barb) = (gate + out * 10.0, out.turned() * 9.0);
        pen.fill(&format!("M{}L{} {}z", gate + out, back + barb, back - barb), INK);
        let (turn, way) = [(0, -1.0), (90, -1.0), (0, 1.0), (-90, -1.0)][edge as usize];
        pen.group(format_args!(r#"transform="translate({gate}) rotate({turn})""#), |pen| {
            self.chips(pen, Point(0.0, way * 17.0), way * CHIP_PITCH, queue, MOST_AT_AN_EDGE);
        });
    }

    /// A slim counter for each corps. If there are too many, the last line counts the rest.
    fn chips(&self, pen: &mut Pen, first: Point, pitch: f32, queue: &Queue, most: usize) {
        let shown = if queue.len() > most { &queue[..most - 1] } else { queue };
        let (row, chip) = (|place: usize| first + Point(0.0, place as f32 * pitch), Point(self.board * 0.86, 12.0));
        let inset = chip.0 / 2.0 - 5.0;
        for (place, (side, corps)) in shown.iter().enumerate() {
            let ink = &counter::blank(pen, *side, row(place), chip);
            let brief = corps.arrival.edge.map(|_| corps.arrival.on_move.to_string()).unwrap_or_default();
            let beside = |when: &str| {
                let when = Font::Plain.at(8.5).line(when);
                (Font::Bold.at(9.0).fit(&corps.name, 2.0 * inset - when.width() - 4.0), when)
            };
            let (name, when) =
                Some(beside(&corps.when)).filter(|(name, _)| !name.is_cut()).unwrap_or_else(|| beside(&brief));
            pen.text(row(place) + Point(-inset, 3.2), Anchor::Start, &name, ink);
            pen.text(row(place) + Point(inset, 3.2), Anchor::End, &when, ink);
        }
        if shown.len() < queue.len() {
            let rest = Font::Bold.at(8.5).line(&format!("and {} more", queue.len() - shown.len()));
            pen.haloed(row(shown.len()) + Point(0.0, 3.2), Anchor::Middle, &rest, INK);
        }
    }
}

fn compass(pen: &mut Pen, at: Point) {
    pen.shape(&format!("M{}l-5 17 5-4z", at - Point(0.0, 3.0)), WHITE, INK, 0.7);
    pen.shape(&format!("M{}l5 17-5-4z", at - Point(0.0, 3.0)), INK, INK, 0.7);
    pen.text(at - Point(0.0, 6.0), Anchor::Middle, &Font::Serif.at(10.0).line("N"), INK);
}
