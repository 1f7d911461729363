//! A stand-alone battle written in stands, and set up by the game's own rules.

use super::{
    fight::{self, Aim, Body, Layout, Plan, SPACING, Unit},
    rules::{ARMS, Deployment, Formation, Rules},
};
use crate::{
    fault::Fault,
    files::yaml::{Field, Fields, all, at_most},
    forces::Side,
    ground::Direction,
    names,
    tactical::{
        Dice, MOST_UNITS, OwnBattle, conversion,
        geometry::{Base, Point},
        scenery::Scenery,
        stand_alone::{MOST_PATCHES, patch},
    },
};

const KEYS: [&str; 8] = ["name", "width", "depth", "turns", "scenery", "roads", "attacker", "defender"];
const BODY_KEYS: [&str; 8] = ["name", "east", "south", "stands", "formation", "plan", "from_turn", "via"];
const AIMS: [(&str, Aim); 4] =
    [("attack", Aim::Attack), ("hold", Aim::Hold), ("support", Aim::Support), ("reserve", Aim::Reserve)];
const DEFENDER: Side = Side::First;
const ATTACKER: Side = Side::Second;
const LONGEST_TABLE: u32 = 240;
const MOST_TURNS: u32 = 50;
/// Of roads, and of the points on one road or one route.
const MOST_POINTS: usize = 20;
/// The width of a road.
const ROAD: f32 = 2.0;

pub fn read(field: Field<'_>, rules: Rules) -> Option<OwnBattle> {
    let fields = field.fields("a battle of chits", &KEYS)?;
    let measure = |key, default| Some(fields.maybe(key, |it| it.number(24..=LONGEST_TABLE))?.unwrap_or(default) as f32);
    let (width, depth) = (measure("width", 72), measure("depth", 48));
    let (size, turns) = (Point::new(width?, depth?), fields.maybe("turns", |field| field.number(1..=MOST_TURNS)));
    let scenery = scenery(&fields, size);
    let armies = ["attacker", "defender"].map(|key| fields.need(key)?.fields("an army", &["side", "edge", "bodies"]));
    let [Some(attacker), Some(defender)] = armies else { return None };
    let [one, other] = [&defender, &attacker].map(|army| army.need("side").and_then(Field::name));
    let edges = Direction::NAMES;
    let edge = defender.need("edge")?.choice(&edges)?;
    if attacker.maybe("edge", |field| field.choice(&edges))?.is_some_and(|own| own != edge.opposite()) {
        let cure = format!("Give {}, or leave it out.", edge.opposite().name());
        return attacker.get("edge")?.refuse("the attacker sets up to the defender's front", cure);
    }
    let sides = [one?, other?];
    if names::key(&sides[0]) == names::key(&sides[1]) {
        return attacker.get("side")?.refuse(format!("both sides are called {}", sides[0]), "Give them two names.");
    }
    let layout = Layout {
        name: fields.maybe("name", Field::name)?.unwrap_or_else(|| format!("{} against {}", sides[1], sides[0])),
        sides,
        size,
        ruling: 12.0,
        scenery: scenery?,
        turns: turns?.unwrap_or(30),
        bodies: Vec::new(),
        units: Vec::new(),
    };
    let mut reader = Reader { layout, rules: &rules, places: Vec::new() };
    all([reader.army(&defender, DEFENDER, edge), reader.army(&attacker, ATTACKER, edge.opposite())])?;
    all([
        reader.check_room(),
        reader.check_attacker(),
        reader.check_reserve(DEFENDER),
        reader.check_reserve(ATTACKER),
    ])?;
    let (sides, layout) = (reader.layout.sides.clone(), reader.layout);
    let fight = Box::new(move |dice: &mut Dice, account| fight::of_stands(&layout, &rules, dice, account));
    Some(OwnBattle { sides, counted_in: "points of CV", fight })
}

fn point(fields: &Fields<'_>, size: Point) -> Option<Point> {
    let [east, south] =
        [("east", size.x), ("south", size.y)].map(|(key, most)| fields.need(key)?.number(0..=most as u32));
    Some(Point::new(east? as f32, south? as f32))
}

fn route<'a>(points: impl Iterator<Item = Field<'a>>, size: Point) -> Option<Vec<Point>> {
    all(at_most(points, MOST_POINTS, "points")?
        .into_iter()
        .map(|it| point(&it.fields("a point", &["east", "south"])?, size)))
}

fn scenery(fields: &Fields<'_>, size: Point) -> Option<Scenery> {
    let on_the_table = |field: Field<'_>| {
        let patch = patch(field, size.x.max(size.y) as u32)?;
        let is_on = patch.area.centre.x <= size.x && patch.area.centre.y <= size.y;
        is_on.then_some(patch).or_else(|| field.refuse("this scenery is off the table", "Bring its middle onto it."))
    };
    let patches =
        all(at_most(fields.items("scenery"), MOST_PATCHES, "pieces of scenery")?.into_iter().map(on_the_table));
    let roads =
        all(at_most(fields.items("roads"), MOST_POINTS, "roads")?.into_iter().map(|road| route(road.items(), size)))?;
    // A stretch begins half its width behind its first point, as those of the campaign's boards do.
    let stretch = |ends: &[Point]| Some(Base::strip(ends[0] - ends[0].toward(ends[1])? * (ROAD / 2.0), ends[1], ROAD));
    Some(Scenery {
        crossings: Vec::new(),
        patches: patches?,
        roads: roads.iter().flat_map(|road| road.windows(2).filter_map(stretch)).collect(),
    })
}

struct Reader<'a> {
    layout: Layout,
    rules: &'a Rules,
    /// Where each body is in the file.
    places: Vec<Field<'a>>,
}

impl<'a> Reader<'a> {
    fn army(&mut self, army: &Fields<'a>, side: Side, edge: Direction) -> Option<()> {
        let bodies = at_most(army.need("bodies")?.items(), MOST_UNITS, "bodies")?;
        if bodies.is_empty() {
            return army.whole().refuse("this army has no troops", "List at least one body of stands.");
        }
        all(bodies.into_iter().map(|field| self.body(field, side, Point::of(edge)))).map(drop)
    }

    /// Its stands are side by side, from its own left to its right.
    fn body(&mut self, field: Field<'a>, side: Side, home: Point) -> Option<()> {
        let (fields, size) = (field.fields("a body of troops", &BODY_KEYS)?, self.layout.size);
        let (name, at) = (fields.need("name").and_then(Field::name), point(&fields, size));
        let aim = fields.maybe("plan", |field| field.choice(&AIMS));
        let from_turn = fields.maybe("from_turn", |field| field.number(1..=self.layout.turns));
        let via = route(fields.items("via"), size);

        let formation = fields.maybe("formation", |field| field.choice(&Formation::NAMES[..2]));

        let listed = at_most(fields.need("stands")?.items(), MOST_UNITS, "stands")?;
        if self.layout.units.len() + listed.len() > MOST_UNITS {
            return field.refuse(format!("the battle has more than {MOST_UNITS} stands"), "Use fewer.");
        }
        let arms = all(listed.into_iter().map(|stand| stand.choice(&ARMS)))?;
        if arms.is_empty() {
            return field.refuse("this body has no stands", "List them, as in [infantry, battery, cavalry].");
        }
        let aim = aim?.unwrap_or(if side == ATTACKER { Aim::Attack } else { Aim::Hold });
        let plan = Plan { from_turn: from_turn?.unwrap_or(1), via: via?, aim, objective: size * 0.5 };
        let (formation, body) = (formation?.unwrap_or(Formation::Line), self.layout.bodies.len());
        self.layout.bodies.push(Body { name: name?, side, home, at: at?, facing: -home, arrives: None, plan });
        self.places.push(field);
        let (letter, before) = (conversion::letters(&self.layout.sides)[side.index()], self.bases(side).count());
        self.layout.units.extend(arms.iter().enumerate().map(|(file, &arm)| {
            let right = (file as f32 - (arms.len() - 1) as f32 / 2.0) * (self.rules.forces.width + SPACING);
            Unit {
                name: format!("{letter}{}", before + file + 1),
                body,
                arm,
                formation,
                markers: 0,
                slot: (right, 0.0),
            }
        }));
        Some(())
    }

    /// Each stand's body and base.
    fn bases(&self, side: Side) -> impl Iterator<Item = (usize, Base)> + Clone {
        let own = self.layout.units.iter().filter(move |unit| self.layout.bodies[unit.body].side == side);
        own.map(|unit| (unit.body, unit.base(&self.layout.bodies[unit.body], &self.rules.forces)))
    }

    /// Each body of a side is refused once at most, for the first fault in its stands.
    fn check(&self, side: Side, check: impl Fn(&Body, usize, &Base) -> Result<(), Fault>) -> Option<()> {
        let of_one = |(place, field): (usize, &Field<'_>)| {
            let mut own = self.bases(side).filter(|(body, _)| *body == place);
            field.adopt(own.try_for_each(|(_, base)| check(&self.layout.bodies[place], place, &base)))
        };
        all(self.places.iter().enumerate().map(of_one)).map(drop)
    }

    fn check_room(&self) -> Option<()> {
        let has_room = |body: &Body, place: usize, base: &Base| {
            let under = self.bases(body.side).find(|(other, its)| *other < place && its.overlaps(base));
            let cause = match under {
                _ if !self.layout.holds(base) => format!("{} is partly off the table", body.name),
                Some((other, _)) => format!("{} stands on top of {}", body.name, self.layout.bodies[other].name),
                None => return Ok(()),
            };
            let file = self.rules.forces.width + SPACING;
            Err(Fault::new(cause, format!("Move it. East and south give its middle, and each stand takes {file}\".")))
        };
        all(Side::BOTH.map(|side| self.check(side, has_room))).map(drop)
    }

    /// How far the line of a side reaches along a way. Its reserves are no part of it.
    fn reach(&self, side: Side, way: Point, with_reserves: bool) -> f32 {
        let counts = |(body, _): &(usize, Base)| with_reserves || self.layout.bodies[*body].plan.aim != Aim::Reserve;
        self.bases(side)
            .filter(counts)
            .map(|(_, base)| base.centre.dot(way) + base.extent(way))
            .fold(f32::MIN, f32::max)
    }

    fn check_attacker(&self) -> Option<()> {
        let home = self.layout.bodies.last()?.home;
        let [front, left, right] = [home, home.right(), -home.right()].map(|way| self.reach(DEFENDER, way, true));
        self.check(ATTACKER, |body, _, base| {
            self.rules
                .deployment
                .check_distance(&body.name, base.centre.dot(home) - base.extent(home) - front + 0.01)?;
            let past = |way: Point, flank: f32| base.centre.dot(way) + base.extent(way) - flank;
            Deployment::check_flanks(&body.name, past(home.right(), left).max(past(-home.right(), right)))
        })
    }

    fn check_reserve(&self, side: Side) -> Option<()> {
        let is_reserve = |body: &Body| body.plan.aim == Aim::Reserve;
        let reserve = self.bases(side).filter(|(body, _)| is_reserve(&self.layout.bodies[*body])).count();
        let (stands, deployment) = (self.bases(side).count(), &self.rules.deployment);
        self.check(side, |body, _, base| {
            if !is_reserve(body) {
                return Ok(());
            }
            deployment.check_reserve(reserve, stands)?;
            let behind = base.centre.dot(body.home) - base.extent(body.home) - self.reach(side, body.home, false);
            deployment.check_behind(&body.name, behind + 0.01)
        })
    }
}
