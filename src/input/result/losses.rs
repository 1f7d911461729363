//! A report's rows of losses, in points, in men or in shares. A row of totals is checked, and never counted.

use std::collections::HashMap;

use super::{Contents, Reader};
use crate::{
    engine::{
        Muster,
        report::{Casualties, ReportedLoss},
    },
    fault::Fault,
    files::{
        limits, typed,
        yaml::{Field, Fields},
    },
    forces::{ArmyId, Brigade, BrigadeState, CorpsId, Points, Side},
    input::order_of_battle,
    names, words,
};

pub const KEYS: [&str; 13] = [
    "army",
    "corps",
    "division",
    "brigade",
    "strength",
    "casualties",
    "markers",
    "men|men_lost",
    "guns|guns_lost",
    "prisoners",
    "state|morale",
    "general",
    "successor",
];
/// Under `guns`: as many as go with the men.
pub const IN_STEP: &str = "in step";
/// What may be totalled, in the order of [`Sums`].
const COUNTED: [&str; 5] = ["casualties", "markers", "men", "prisoners", "guns"];

/// What a row has left out, which an amendment leaves as it was.
#[derive(Clone, Copy, Default)]
pub struct Unsaid {
    pub men: bool,
    pub prisoners: bool,
    pub guns: bool,
}

/// The rows that a total may be of.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Scope {
    SinceTotal,
    Corps(CorpsId),
    Army(ArmyId),
    Side(Side),
    All,
}

#[derive(Clone, Copy, Default)]
struct Sums {
    figures: [u64; 5],
    /// With those that go in step with the men.
    all_guns: u64,
    /// Each may have been rounded the other way.
    shares: u64,
}

impl Reader<'_> {
    /// `read` holds those that were given in a game's own units.
    pub(super) fn losses<'f>(&self, report: &Fields<'f>, read: &mut Contents) -> Vec<Fields<'f>> {
        let (mut with_generals, mut sums, mut totals) = (Vec::new(), HashMap::<Scope, Sums>::new(), Vec::new());
        let (mut scopes, mut is_whole, in_units) = (vec![Scope::All], true, read.report.losses.len());
        for row in report.items("losses").filter_map(|row| row.fields("a row of losses", &KEYS)) {
            if self.is_total(&row) {
                let so_far: Vec<_> = scopes.iter().filter_map(|scope| sums.get(scope).copied()).collect();
                sums.remove(&Scope::SinceTotal);
                totals.push((row, so_far));
                continue;
            }
            let (line, loss) = (row.whole().line(), self.loss(&row));
            is_whole &= loss.is_some();
            let Some((loss, unsaid)) = loss else { continue };
            let (corps, key) = (&self.theatre[loss.corps], (loss.corps, loss.brigade));
            scopes = vec![
                Scope::SinceTotal,
                Scope::Corps(loss.corps),
                Scope::Army(corps.army),
                Scope::Side(corps.side),
                Scope::All,
            ];
            scopes.iter().for_each(|&scope| self.add(sums.entry(scope).or_default(), &loss, &row));
            // A game's units tell of the men, and a row beside them of the prisoners and the guns.
            match read.report.losses[..in_units]
                .iter_mut()
                .find(|it| (it.corps, it.brigade) == key && unsaid.men && loss.state.is_none())
            {
                Some(whole) => {
                    (whole.prisoners, whole.guns) =
                        (whole.prisoners.saturating_add(loss.prisoners), loss.guns.or(whole.guns))
                }
                None => {
                    read.report.losses.push(loss);
                    read.lines[1].push(line);
                }
            }
            let before = read.unsaid.entry(key).or_insert(unsaid);
            (before.prisoners, before.guns) = (before.prisoners && unsaid.prisoners, before.guns && unsaid.guns);
            with_generals.extend(row.get("general").is_some().then_some(row));
        }
        for (row, so_far) in totals.into_iter().filter(|_| is_whole) {
            let named = self.scopes_named(&row).into_iter().map(|scope| sums.get(&scope).copied().unwrap_or_default());
            // One that names a corps, an army or a side may stand anywhere.
            let whole = sums.get(&Scope::All).copied().unwrap_or_default();
            check_total(&row, &so_far.into_iter().chain(named).chain([whole]).collect::<Vec<_>>());
        }
        with_generals
    }

    fn is_total(&self, row: &Fields<'_>) -> bool {
        let lowest = ["brigade", "division", "corps", "army"].into_iter().find_map(|key| row.as_text(key));
        let is_a_brigade =
            |name: &str| self.battle.corps.iter().any(|it| self.theatre[it.corps].brigade_named(name).is_ok());
        lowest.is_some_and(|name| typed::says_total(name) && !is_a_brigade(name))
    }

    fn scopes_named(&self, row: &Fields<'_>) -> Vec<Scope> {
        let texts = ["brigade", "corps", "army"].into_iter().filter_map(|key| row.as_text(key));
        let keys: Vec<_> = texts.map(|text| names::key(&typed::without_total(text))).collect();
        let all = self.battle.corps.iter().flat_map(|entry| {
            let (corps, side) = (&self.theatre[entry.corps], self.theatre.side_name(entry.side));
            let army = self.theatre[corps.army].name.as_str();
            [
                (corps.name.as_str(), Scope::Corps(entry.corps)),
                (army, Scope::Army(corps.army)),
                (side, Scope::Side(entry.side)),
            ]
        });
        all.filter(|(name, _)| keys.contains(&names::key(&typed::without_total(name))))
            .map(|(_, scope)| scope)
            .collect()
    }

    fn add(&self, sums: &mut Sums, loss: &ReportedLoss, row: &Fields<'_>) {
        let (brigade, rules) = (self.as_mustered(loss), self.theatre.rules_of_the_day().points);
        let (points, markers, men) = match loss.casualties {
            Casualties::New(points) => (points.0, 0, brigade.loss_of_points(points, rules).men),
            Casualties::Markers(all) => {
                (0, all.0, brigade.loss_of_points(Points(all.0.saturating_sub(brigade.markers(rules).0)), rules).men)
            }
            Casualties::Men(men) => (0, 0, men),
        };
        let figures = [points, markers, men, loss.prisoners, loss.guns.unwrap_or(0)];
        sums.figures.iter_mut().zip(figures).for_each(|(sum, figure)| *sum += u64::from(figure));
        sums.all_guns += u64::from(loss.guns.unwrap_or(brigade.loss_of_men(men + loss.prisoners, rules).guns));
        sums.shares += u64::from(COUNTED.iter().any(|key| row.get(key).is_some_and(is_share)));
    }

    pub(super) fn as_mustered(&self, loss: &ReportedLoss) -> Brigade {
        let Muster { men, guns, state } = self.began(loss.corps, loss.brigade.0);
        Brigade { men, guns, state, ..self.theatre[loss.corps][loss.brigade].clone() }
    }

    fn began(&self, corps: CorpsId, brigade: usize) -> Muster {
        let began = self.battle.entry(corps).and_then(|entry| entry.muster.get(brigade));
        began.copied().unwrap_or(Muster { men: 0, guns: 0, state: Default::default() })
    }

    /// `Some(None)` for destroyed. The game's own words come before those of other rules.
    fn state(&self, field: Field<'_>) -> Option<Option<BrigadeState>> {
        let typed = typed::excerpt(field.text()?);
        let states = || Vec::from_iter(self.states().iter().map(|(name, state)| (name.as_str(), *state)));
        let is_gone = ["eliminated", "wipedout"].contains(&&*names::key(&typed));
        (BrigadeState::named(&typed).map(Some))
            .or_else(|| names::find(&typed, states()).ok())
            .or_else(|| order_of_battle::state_named(&typed).map(Some))
            .or(is_gone.then_some(None))
            .or_else(|| field.choice(&states()))
    }

    fn loss(&self, row: &Fields<'_>) -> Option<(ReportedLoss, Unsaid)> {
        let text = |key| row.as_text(key).map(names::key);
        let state = row.maybe("state", |field| self.state(field));
        let (is_destroyed, state) = (state == Some(Some(None)), state.map(Option::flatten));
        let who = self.roll_call.corps(row).and_then(|corps| Some((corps, self.roll_call.brigade(corps, row)?)));
        // Its figures are checked even if its name is not known.
        let began = who.map(|(corps, brigade)| self.began(corps, brigade.0));
        let (all_men, all_guns) = began.map_or((limits::MEN, limits::GUNS), |began| (began.men, began.guns));
        let casualties = casualties(row, all_men);
        let prisoners = row.maybe("prisoners", |field| amount(field, all_men, limits::MEN));
        let guns = match text("guns") {
            Some(word) if word == names::key(IN_STEP) => Some(None),
            _ => row.maybe("guns", |field| amount(field, all_guns, limits::GUNS)),
        };
        let ((corps, brigade), mut casualties, mut prisoners) = (who?, casualties?, prisoners?.unwrap_or(0));
        if is_destroyed {
            casualties = Casualties::Men(all_men.saturating_sub(prisoners));
        } else if casualties == Casualties::Men(all_men + 1 - prisoners.min(all_men))
            && row.get("prisoners").is_some_and(is_share)
        {
            // Two shares that make the whole were both rounded up.
            prisoners = prisoners.saturating_sub(1);
        }
        let loss = ReportedLoss { corps, brigade, casualties, prisoners, guns: guns?, state: state? };
        let unsaid = Unsaid {
            men: !is_destroyed && COUNTED[..3].iter().all(|key| row.get(key).is_none()),
            prisoners: row.get("prisoners").is_none(),
            guns: row.get("guns").is_none(),
        };
        row.get("strength")
            .map_or(Some(()), |strength| check_strength(strength, all_men, &loss))
            .map(|()| (loss, unsaid))
    }
}

fn is_share(field: Field<'_>) -> bool {
    field.as_text().is_some_and(|text| text.trim_end().ends_with('%'))
}

/// A number, or a share of `all` such as `40%`. To the nearest, but some loss is never none.
fn amount(field: Field<'_>, all: u32, most: u32) -> Option<u32> {
    if !is_share(field) {
        return field.number(0..=most);
    }
    let share =
        field.text()?.trim_end_matches(['%', ' ', '\u{a0}', '\u{202f}']).trim().replace(',', ".").parse::<f64>();
    match share {
        Ok(share) if (0.0..=100.0).contains(&share) => {
            Some(((f64::from(all) * share / 100.0).round() as u32).max(u32::from(share > 0.0)).min(all))
        }
        _ => field.expected("a share from 0% to 100%", "Write it as 40%."),
    }
}

fn casualties(row: &Fields<'_>, all: u32) -> Option<Casualties> {
    let count = |key| row.maybe(key, |field| amount(field, all, limits::MEN));
    let (new, men) = (count("casualties"), count("men"));
    let markers = row.maybe("markers", |field| field.number(0..=limits::MEN));
    // The blank form gives every brigade a nought, which need not be rubbed out.
    match (new?.filter(|&new| new > 0), markers?, men?.filter(|&men| men > 0)) {
        (Some(men), None, None) if row.get("casualties").is_some_and(is_share) => Some(Casualties::Men(men)),
        (new, None, None) => Some(Casualties::New(Points(new.unwrap_or(0)))),
        (None, Some(markers), None) => Some(Casualties::Markers(Points(markers))),
        (None, None, Some(men)) => Some(Casualties::Men(men)),
        _ => row.whole().refuse("this loss is counted in two ways", "Give one of casualties, markers and men."),
    }
}

/// An umpire may type the survivors over the form's Strength, and think that he has given the loss.
fn check_strength(field: Field<'_>, began: u32, loss: &ReportedLoss) -> Option<()> {
    let text = field.text()?;
    let digits = || text.chars().filter(char::is_ascii_digit).collect::<String>().parse().ok();
    match typed::whole_number(text).or_else(digits) {
        Some(typed)
            if typed != u64::from(began) && loss.casualties == Casualties::New(Points(0)) && loss.prisoners == 0 =>
        {
            let [began, typed] = [began.into(), typed].map(words::thousands);
            let cause = format!("the strength is {typed}, but it began with {began} men and no loss is given");
            let fault =
                Fault::new(cause, "Leave the strength as it was, and put the loss under Casualties or Men lost.");
            field.adopt(Err(fault.discreetly("the strength does not fit what it began with".into())))
        }
        _ => Some(()),
    }
}

/// Each figure must be what some of the rows come to. A share is of a strength that the row does not give.
fn check_total(row: &Fields<'_>, sums: &[Sums]) {
    for (place, things) in COUNTED.into_iter().enumerate() {
        let Some(field) = row.get(things).filter(|&field| !is_share(field)) else { continue };
        let Some(total) = field.number(0..=u64::from(u32::MAX)) else { continue };
        let fits = |sums: &Sums| {
            let [.., men, prisoners, _] = sums.figures;
            let also = match things {
                "casualties" => men,
                "men" => men + prisoners,
                "guns" => sums.all_guns,
                _ => sums.figures[place],
            };
            [sums.figures[place], also].iter().any(|sum| sum.abs_diff(total) <= sums.shares)
        };
        if !sums.iter().any(fits) {
            let nearest = sums.iter().map(|sums| sums.figures[place]).min_by_key(|sum| sum.abs_diff(total));
            let [total, nearest] = [total, nearest.unwrap_or(0)].map(words::thousands);
            let cause = format!("the total is {total} {things}, but the rows come to {nearest}");
            let fault = Fault::new(cause, "Mend the total, or the row that is wrong.");
            field.adopt::<()>(Err(fault.discreetly("the total is not what the rows come to".into())));
        }
    }
}
