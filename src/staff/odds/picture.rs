//! The odds as four bar charts.

use super::{Likely, Losses, Odds};
use crate::{
    draw::{
        lettering::Font,
        pen::{self, Anchor, FAINT_INK, INK, PAPER, Pen, Point},
    },
    words,
};

const SIZE: Point = Point(1_120.0, 800.0);
/// The area of one chart's bars.
const PLOT: Point = Point(460.0, 230.0);
const RULE: &str = "#ddd5c0";
const COLOURS: [&str; 4] = ["#27497c", "#9c3226", "#9c3226", "#9c3226"];
/// Totals at either end that together are less likely than this would draw no bar.
const UNSEEN: f64 = 0.000_5;
/// With no more bars than this, each has room for its figure.
const FEW_BARS: u64 = 12;

impl Odds {
    pub fn svg(&self) -> String {
        let drawing = Pen::layer(|pen| {
            pen.fill(&pen::rectangle(Point::default(), SIZE), PAPER);
            pen.text(Point(36.0, 52.0), Anchor::Start, &Font::Serif.at(28.0).line(&self.title()), INK);
            let note = Font::Plain.at(14.0).line("The chance of each total loss");
            pen.text(Point(SIZE.0 - 36.0, 52.0), Anchor::End, &note, FAINT_INK);
            for (place, (title, losses)) in (0_u8..).zip(self.lines()) {
                let corner = Point(76.0 + f32::from(place % 2) * 548.0, 146.0 + f32::from(place / 2) * 356.0);
                pen.at(corner, 1.0, |pen| chart(pen, title, losses, COLOURS[usize::from(place)]));
            }
        });
        pen::document(SIZE.0, SIZE.1, &self.title(), &drawing)
    }
}

fn chart(pen: &mut Pen, title: &str, losses: &Losses, colour: &str) {
    pen.text(Point(-40.0, -32.0), Anchor::Start, &Font::Bold.at(17.0).line(title), INK);
    let mean = Font::Plain.at(14.0).line(&format!("mean {:.2}", losses.mean.roughly()));
    pen.text(Point(PLOT.0, -32.0), Anchor::End, &mean, FAINT_INK);
    let totals = losses.likely(UNSEEN);
    let top = scale(pen, totals.iter().map(|total| total.chance).fold(0.0, f64::max));
    bars(pen, &totals, top, colour);
    pen.stroke(&format!("M0 {}h{}", PLOT.1, PLOT.0), INK, 1.0);
    pen.text(Point(PLOT.0 / 2.0, PLOT.1 + 42.0), Anchor::Middle, &Font::Plain.at(13.0).line("points lost"), FAINT_INK);
}

/// Rules the chart in round percentages, and gives the chance that its full height stands for.
fn scale(pen: &mut Pen, greatest: f64) -> f64 {
    let step = round_step(greatest * 100.0 / 5.0);
    let rules = (greatest * 100.0 / step).ceil().max(1.0) as u16;
    for rule in 0..=rules {
        let y = PLOT.1 * (1.0 - f32::from(rule) / f32::from(rules));
        pen.stroke(&format!("M{}h{}", Point(0.0, y), PLOT.0), RULE, 1.0);
        let figure = format!("{}%", (f64::from(rule) * step * 1_000.0).round() / 1_000.0);
        pen.text(Point(-7.0, y + 4.0), Anchor::End, &Font::Plain.at(12.0).line(&figure), FAINT_INK);
    }
    f64::from(rules) * step / 100.0
}

fn bars(pen: &mut Pen, totals: &[Likely<'_>], top: f64, colour: &str) {
    let (Some(first), Some(last)) = (totals.first(), totals.last()) else { return };
    let slots = last.points - first.points + 1;
    let slot = PLOT.0 / slots as f32;
    let width = if slot < 5.0 { slot + 0.1 } else { (slot * 0.8).min(90.0) };
    let middle = |points: u64| ((points - first.points) as f32 + 0.5) * slot;
    let mut outline = String::new();
    for total in totals {
        let (x, height) = (middle(total.points), PLOT.1 * (total.chance / top) as f32);
        outline += &pen::rectangle(Point(x - width / 2.0, PLOT.1 - height), Point(width, height));
        if slots <= FEW_BARS {
            let figure = Font::Plain.at(12.0).line(&format!("{:.1}%", total.chance * 100.0));
            pen.haloed(Point(x, PLOT.1 - height - 6.0), Anchor::Middle, &figure, INK);
        }
    }
    pen.fill(&outline, colour);
    let step = round_step(slots as f64 / FEW_BARS as f64).max(1.0) as u64;
    for points in (first.points..=last.points).filter(|points| points.is_multiple_of(step)) {
        let figure = Font::Plain.at(13.0).line(&words::thousands(points));
        pen.text(Point(middle(points), PLOT.1 + 19.0), Anchor::Middle, &figure, INK);
    }
}

/// The least of 1, 2, 5, 10, 20 and so on, up or down, that is at least this.
fn round_step(least: f64) -> f64 {
    let tens = 10_f64.powf(least.log10().floor());
    [1.0, 2.0, 5.0].map(|factor| factor * tens).into_iter().find(|&step| step >= least).unwrap_or(10.0 * tens)
}
