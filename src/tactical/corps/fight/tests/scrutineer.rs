//! Goes through a fight's record with a table of its own, and with the printed figures, and names the first breach.

use crate::{
    engine::{BattleReport, report::Casualties},
    forces::{Arm, Brigade, BrigadeState, Quality, Side, Weight},
    ground::Going,
    rules::Verb,
    tactical::{
        TableCorps, TableSetup,
        corps::{
            fight::record::{Deed, How, Pips},
            rules::{Combat, Formation, Order, State},
        },
        geometry::{Base, Point},
        scenery::Scenery,
    },
};

const SLACK: f32 = 0.05;

type Verdict = Result<(), String>;

fn require(holds: bool, breach: &str) -> Verdict {
    if holds { Ok(()) } else { Err(breach.into()) }
}

struct Unit<'a> {
    brigade: &'a Brigade,
    corps: usize,
    base: Option<Base>,
    formation: Formation,
    state: State,
    casualties: u32,
    is_lost: bool,
    moves_this_turn: u32,
    fired_on: u8,
}

struct General<'a> {
    side: Side,
    quality: Quality,
    corps: Option<&'a TableCorps>,
    at: Option<Point>,
    blind: Option<Base>,
    order: Order,
    objective: Point,
    rolled_on: u8,
    lost_turn_on: u8,
}

struct Scrutineer<'a> {
    setup: &'a TableSetup,
    scenery: Scenery,
    generals: Vec<General<'a>>,
    units: Vec<Unit<'a>>,
    hour: u8,
    /// Whose turn it is, his pips, and how often he or his blind has moved.
    who: usize,
    pips: i32,
    fires_free: bool,
    rides: u32,
    /// Where a brigade stood that has just retired, as from a charge that is still to be made.
    evaded_from: Option<Base>,
}

pub fn check(setup: &TableSetup, record: &[Deed], report: &BattleReport) -> Verdict {
    let mut table = Scrutineer::new(setup);
    for (place, deed) in record.iter().enumerate() {
        table.deed(*deed).map_err(|breach| format!("move {}, deed {place}: {breach}: {deed:?}", table.hour))?;
    }
    table.report(report)
}

impl Unit<'_> {
    fn pace(&self, is_horse: bool) -> f32 {
        let is_light = matches!(self.brigade.weight, Some(Weight::Light | Weight::Lancers));
        match (self.brigade.arm, self.formation) {
            (Arm::Infantry, formation) => [8.0, 6.0, 4.0, 2.0][formation as usize],
            (Arm::Cavalry, formation) => {
                12.0 + 2.0 * f32::from(u8::from(is_light) + u8::from(formation != Formation::Line))
            }
            (Arm::Artillery, Formation::Line) if self.brigade.weight == Some(Weight::Heavy) => 1.0,
            (Arm::Artillery, Formation::Line) => 2.0,
            (Arm::Artillery, _) if is_horse => 12.0,
            (Arm::Artillery, _) => 8.0,
        }
    }

    fn routs_at(&self) -> u32 {
        [6, 4, 3][self.brigade.arm as usize]
    }
}

impl<'a> Scrutineer<'a> {
    fn new(setup: &'a TableSetup) -> Self {
        let general = |side, quality, corps: Option<&'a TableCorps>| {
            let order = if corps.is_some_and(|it| it.arrival.orders == Verb::Hold) { Order::Hold } else { Order::Move };
            let objective = corps.map_or(Point::default(), |corps| setup.centre_of(corps.objective));
            General { side, quality, corps, at: None, blind: None, order, objective, rolled_on: 0, lost_turn_on: 0 }
        };
        let mut generals: Vec<_> = Side::BOTH.map(|side| general(side, setup.side(side).chief.quality, None)).into();
        let mut units = Vec::new();
        for (side, corps) in setup.corps() {
            for (_, brigade) in &corps.brigades {
                let mut unit = Unit {
                    brigade,
                    corps: generals.len(),
                    base: None,
                    formation: Formation::Line,
                    state: [State::Formed, State::Shaken, State::Routed][brigade.state as usize],
                    casualties: brigade.markers(setup.points).0,
                    is_lost: false,
                    moves_this_turn: 0,
                    fired_on: 0,
                };
                unit.state = if unit.casualties >= unit.routs_at() { State::Routed } else { unit.state };
                units.push(unit);
            }
            generals.push(general(side, corps.commander.quality, Some(corps)));
        }
        Self {
            setup,
            scenery: Scenery::of(setup),
            generals,
            units,
            hour: 0,
            who: 0,
            pips: 0,
            fires_free: false,
            rides: 0,
            evaded_from: None,
        }
    }

    fn base(&self, unit: usize) -> Result<Base, String> {
        self.units[unit].base.ok_or_else(|| "it is not on the table".into())
    }

    fn side(&self, unit: usize) -> Side {
        self.generals[self.units[unit].corps].side
    }

    fn order(&self, unit: usize) -> Order {
        self.generals[self.units[unit].corps].order
    }

    fn bases(&self, side: Side) -> impl Iterator<Item = Base> {
        let units = (0..self.units.len()).filter(move |&unit| self.side(unit) == side);
        let blinds = self.generals.iter().filter(move |it| it.side == side).filter_map(|it| it.blind);
        units.filter_map(|unit| self.units[unit].base).chain(blinds)
    }

    fn gap_to_the_enemy(&self, side: Side, base: &Base) -> f32 {
        self.bases(side.enemy()).map(|enemy| enemy.gap(base)).fold(f32::MAX, f32::min)
    }

    fn pay(&mut self, pips: i32) -> Verdict {
        self.pips -= pips;
        require(self.pips >= 0, "more pips are spent than he has")
    }

    /// For something that the commander whose turn it is has a brigade do.
    fn bid(&mut self, unit: usize, pips: i32) -> Verdict {
        let general = &self.generals[self.who];
        require(self.units[unit].corps == self.who, "it is not its corps' turn")?;
        let reach = if general.corps.is_some_and(|corps| corps.army == "Spanish") { 1.0 } else { 8.0 };
        let base = self.base(unit)?;
        require(general.at.is_some_and(|at| base.distance_to(at) <= reach + SLACK), "it is out of reach")?;
        self.pay(pips)
    }

    /// Its own old place must have been cleared.
    fn has_room(&self, base: &Base) -> Verdict {
        let size = self.setup.inches();
        let is_on =
            |at: Point| [(at.x, size.x), (at.y, size.y)].iter().all(|(it, side)| (-SLACK..=side + SLACK).contains(it));
        require(base.corners().into_iter().all(is_on), "it is off the table")?;
        require(self.scenery.going_at(base.centre) != Going::Blocked, "it stands on blocked ground")?;
        require(!Side::BOTH.iter().any(|&side| self.bases(side).any(|other| other.overlaps(base))), "two bases overlap")
    }

    fn deed(&mut self, deed: Deed) -> Verdict {
        match deed {
            Deed::Move(hour) => self.next_move(hour),
            Deed::Turn { who, pips, source } => self.turn(who, pips, source),
            Deed::Ordered { corps, order, objective } => self.ordered(corps, order, objective),
            Deed::Rode { who, to, paid } => self.rode(who, to, paid),
            Deed::Blind { corps, to, .. } => self.blind(corps, to),
            Deed::Revealed { corps, spotted } => {
                let blind = self.generals[corps].blind.take().ok_or("it was on no blind")?;
                require(
                    !spotted || self.gap_to_the_enemy(self.generals[corps].side, &blind) <= 24.0,
                    "spotted too far off",
                )
            }
            Deed::Shifted { stand, to, formation, how, .. } => self.shifted(stand, to, formation, how),
            Deed::Garrisoned { stand } => self.bid(stand, 1),
            Deed::Rallied { stand, .. } => {
                let general = self.generals[self.who].at.unwrap_or_default();
                require(self.base(stand)?.distance_to(general) <= 1.0 + SLACK, "he rallies without touching")?;
                self.bid(stand, 1)
            }
            Deed::Fired { guns, target, .. } => self.fired(guns, target),
            Deed::Skirmished { stands, .. } => {
                require(
                    matches!(self.order(stands[0]), Order::Hold | Order::Engage),
                    "it skirmishes against its orders",
                )?;
                require(self.base(stands[0])?.gap(&self.base(stands[1])?) <= 4.0, "it skirmishes out of range")?;
                self.bid(stands[0], 1)
            }
            Deed::Fought { combat: Combat::Firefight, stands, .. } => {
                require(matches!(self.order(stands[0]), Order::Hold | Order::Engage), "it fires against its orders")?;
                require(self.units[stands[0]].state == State::Formed, "it starts a firefight unformed")?;
                require(self.base(stands[0])?.gap(&self.base(stands[1])?) <= 2.0, "a firefight out of range")?;
                self.bid(stands[0], 1)
            }
            Deed::Fought { stands, combat, .. } => {
                require(stands.map(|unit| self.units[unit].brigade.arm) == combat.arms(), "the wrong combat")?;
                self.at_close_quarters(stands, Some(combat))
            }
            Deed::Caught { stands, .. } => self.at_close_quarters(stands, None),
            Deed::Became { stand, casualties, state } => {
                let unit = &mut self.units[stand];
                require(casualties as u32 >= unit.casualties, "casualties come back")?;
                (unit.casualties, unit.state) = (casualties as u32, state);
                require(unit.casualties < unit.routs_at() || state == State::Routed, "it stands past its limit")
            }
            Deed::Left { stand, lost } => {
                self.base(stand)?;
                (self.units[stand].base, self.units[stand].is_lost) = (None, lost);
                Ok(())
            }
        }
    }

    fn gives_up(&self, side: Side) -> bool {
        let units = || (0..self.units.len()).filter(|&unit| self.side(unit) == side);
        2 * units().filter(|&unit| self.units[unit].state >= State::Shaken).count() >= units().count()
    }

    fn next_move(&mut self, hour: u8) -> Verdict {
        require(self.hour == 0 || !Side::BOTH.iter().any(|&side| self.gives_up(side)), "a beaten side plays on")?;
        require(self.units.iter().all(|unit| unit.state != State::Disordered), "disorder outlasts the move")?;
        self.hour += 1;
        require(hour == self.hour && hour <= self.setup.moves(), "the moves are miscounted")
    }

    fn turn(&mut self, who: usize, pips: i32, source: Pips) -> Verdict {
        let general = &self.generals[who];
        let is_on_a_blind = general.corps.is_some() && (general.blind.is_some() || general.at.is_none());
        let bonus = 3 - general.quality as i32 - if is_on_a_blind { 2 } else { 0 };
        match source {
            Pips::Rolled => require((2..=5).contains(&(pips - bonus)), "a roll of pips that cannot be")?,
            Pips::None => require(general.quality == Quality::Poor && pips == 0, "a turn is wrongly lost")?,
            Pips::FromTheChief => {
                require(general.lost_turn_on == self.hour, "pips go to a corps that did not lose its turn")?;
                self.chief_touches(who)?;
                self.pay(pips)?;
            }
        }
        let general = &mut self.generals[who];
        require(source == Pips::FromTheChief || general.rolled_on < self.hour, "he has two turns")?;
        general.rolled_on = self.hour;
        general.lost_turn_on = if source == Pips::None { self.hour } else { 0 };
        (self.who, self.pips, self.fires_free, self.rides) = (who, pips, source == Pips::None, 0);
        self.evaded_from = None;
        self.units.iter_mut().for_each(|unit| unit.moves_this_turn = 0);
        Ok(())
    }

    fn chief_touches(&mut self, corps: usize) -> Verdict {
        let (chief, general) = (&self.generals[self.who], &self.generals[corps]);
        let touches = chief.at.zip(general.at).is_some_and(|(one, other)| one.distance(other) <= 1.0 + SLACK);
        require(chief.corps.is_none() && chief.side == general.side && touches, "his chief is not with him")?;
        self.pay(general.quality as i32 + 1)
    }

    fn ordered(&mut self, corps: usize, order: Order, objective: Point) -> Verdict {
        if self.who == corps {
            require(order == Order::Halt, "he changes his own orders")?;
            self.pay(self.generals[corps].quality as i32 + 1)?;
        } else {
            self.chief_touches(corps)?;
        }
        (self.generals[corps].order, self.generals[corps].objective) = (order, objective);
        Ok(())
    }

    fn rode(&mut self, who: usize, to: Point, paid: bool) -> Verdict {
        let (side, blind) = (self.generals[who].side, self.generals[who].blind);
        let Some(from) = self.generals[who].at.replace(to) else { return Ok(()) };
        if !paid {
            return require(blind.is_some_and(|blind| blind.contains(to)) || from.distance(to) < 1.0, "he rides free");
        }
        self.rides += 1;
        let is_free = self.gap_to_the_enemy(side, &Base::upright(from, 0.0, 0.0)) > 4.0 - SLACK;
        require(who == self.who && from.distance(to) <= 16.0 + SLACK, "he rides too far")?;
        require(self.rides == 1 || is_free, "he rides again near the enemy")?;
        self.pay(1)
    }

    fn blind(&mut self, corps: usize, to: Base) -> Verdict {
        let (side, order) = (self.generals[corps].side, self.generals[corps].order);
        let from = self.generals[corps].blind.take();
        self.has_room(&to)?;
        self.generals[corps].blind = Some(to);
        let Some(from) = from else {
            let arrival = self.generals[corps].corps.ok_or("a chief on a blind")?.arrival;
            let Some(edge) = arrival.edge else { return require(self.hour == 0, "it is placed late") };
            let inside = (self.setup.entry_of(&arrival) - to.centre).dot(Point::of(edge));
            return require(
                self.hour >= arrival.on_move && inside <= to.depth,
                "it comes on early, or not by its edge",
            );
        };
        let far = from.centre.distance(to.centre);
        require(corps == self.who && far <= if from.width > 6.0 { 4.0 } else { 8.0 } + SLACK, "a blind goes too far")?;
        if far > 0.0 {
            self.rides += 1;
            require(!matches!(order, Order::Hold | Order::Halt), "a blind moves against its orders")?;
            require(
                self.rides == 1 || self.gap_to_the_enemy(side, &from) > 16.0 - SLACK,
                "a blind moves again near the enemy",
            )?;
        }
        self.pay(1)
    }

    fn shifted(&mut self, unit: usize, to: Base, formation: Formation, how: How) -> Verdict {
        match how {
            How::Placed => require(self.units[unit].base.is_none(), "it is placed twice")?,
            How::Advanced | How::Charged | How::AdvancedAndReformed | How::SteppedBack => {
                self.marched(unit, to, how)?
            }
            How::Reformed | How::Reacted => require(self.base(unit)?.centre == to.centre, "it moves as it reforms")?,
            How::ChargedUnbidden => self.stays_within(unit, to, 1.0)?,
            How::Retired | How::Ran => self.keeps_to_passable_ground(self.base(unit)?.centre, to.centre)?,
            How::SwappedBack => require(self.base(unit)?.gap(&to) <= 4.0, "a swap from too far")?,
            How::SwappedForward => {}
        }
        match how {
            How::Advanced | How::Charged | How::Reformed => self.bid(unit, 1)?,
            How::AdvancedAndReformed | How::SteppedBack => self.bid(unit, 2)?,
            How::SwappedForward => self.bid(unit, 3)?,
            _ => {}
        }
        self.evaded_from = self.units[unit].base.take().filter(|_| how == How::Retired);
        // The other of a swap has still to leave.
        if how != How::SwappedBack {
            self.has_room(&to)?;
        }
        (self.units[unit].base, self.units[unit].formation) = (Some(to), formation);
        Ok(())
    }

    fn keeps_to_passable_ground(&self, from: Point, to: Point) -> Verdict {
        let steps = from.distance(to) as u32 + 1;
        let is_blocked =
            |step: u32| self.scenery.going_at(from + (to - from) * (step as f32 / steps as f32)) == Going::Blocked;
        // It may cut a corner between two of the places at which it looks.
        require(!(1..steps).any(|step| is_blocked(step) && is_blocked(step + 1)), "it crosses blocked ground")
    }

    fn stays_within(&self, unit: usize, to: Base, share: f32) -> Verdict {
        let (it, from) = (&self.units[unit], self.base(unit)?);
        let is_slowed = |at: Point| {
            self.scenery.going_at(at) == Going::Difficult
                && !(it.formation == Formation::March && self.scenery.is_on_road(at))
        };
        let share = if is_slowed(from.centre) || is_slowed(to.centre) { share / 2.0 } else { share };
        let pace = it.pace(self.generals[it.corps].corps.is_some_and(TableCorps::is_mounted));
        require(from.centre.distance(to.centre) <= pace * share + SLACK, "it moves too far")?;
        require(from.facing.dot(to.facing) >= 0.706, "it turns more than 45°")?;
        self.keeps_to_passable_ground(from.centre, to.centre)
    }

    fn marched(&mut self, unit: usize, to: Base, how: How) -> Verdict {
        self.stays_within(unit, to, if matches!(how, How::Advanced | How::Charged) { 1.0 } else { 0.5 })?;
        self.units[unit].moves_this_turn += 1;
        let (it, from, side) = (&self.units[unit], self.base(unit)?, self.side(unit));
        let (before, after) = (self.gap_to_the_enemy(side, &from), self.gap_to_the_enemy(side, &to));
        let is_guns = it.brigade.arm == Arm::Artillery;
        require(it.state <= State::Disordered, "the shaken or routed are moved")?;
        require(
            it.moves_this_turn <= 1 + u32::from(is_guns) || before > 16.0 - SLACK,
            "it moves again near the enemy",
        )?;
        let stop = if self.scenery.going_at(from.centre) == Going::Difficult { 2.0 } else { 4.0 };
        let is_on_its_board = Base::upright(self.generals[it.corps].objective, 24.0, 24.0).contains(to.centre);
        let obeys = match (self.order(unit), how) {
            (Order::Attack, How::SteppedBack) => false,
            (Order::Attack, _) => true,
            (Order::Hold | Order::Engage, How::Charged) => {
                before <= 8.0 || self.evaded_from.is_some_and(|it| it.gap(&from) <= 8.0)
            }
            (_, How::Charged) => false,
            (Order::Engage, _) => true,
            (Order::Hold, How::Advanced | How::AdvancedAndReformed) => is_on_its_board,
            (Order::Move, _) => after >= before.min(stop) - SLACK,
            (Order::Hold | Order::Halt | Order::Withdraw, _) => after >= before - SLACK,
        };
        require(obeys, "it moves against its orders")
    }

    fn fired(&mut self, guns: usize, target: usize) -> Verdict {
        let (it, from, to) = (&self.units[guns], self.base(guns)?, self.base(target)?);
        let long = match it.brigade.weight {
            Some(Weight::Heavy) => 20.0,
            Some(Weight::Light | Weight::Lancers) => 14.0,
            _ => 16.0,
        };
        require(it.state == State::Formed && it.formation == Formation::Line, "guns fire unformed or limbered")?;
        require(it.corps == self.who && self.side(guns) != self.side(target), "guns fire out of turn, or at friends")?;
        require(it.fired_on < self.hour && from.gap(&to) <= long + SLACK, "guns fire twice, or out of range")?;
        let (right, ahead) = from.offset_of(to.centre);
        require(right.abs() <= ahead + SLACK, "guns fire outside 45°")?;
        let lane = Base::strip(from.front(), to.centre, 2.0 - SLACK);
        let is_in_the_way = |friend: Base| friend != from && friend.overlaps(&lane) && friend.gap(&from) < 8.0;
        require(!self.bases(self.side(guns)).any(is_in_the_way), "guns fire past a friend")?;
        self.units[guns].fired_on = self.hour;
        self.pay(i32::from(!self.fires_free))
    }

    fn at_close_quarters(&self, units: [usize; 2], combat: Option<Combat>) -> Verdict {
        let [attacker, defender] = units.map(|unit| &self.units[unit]);
        let (is_cavalry, order) = (attacker.brigade.arm == Arm::Cavalry, self.order(units[0]));
        require(self.side(units[0]) != self.side(units[1]), "friends fight")?;
        require(self.base(units[0])?.gap(&self.base(units[1])?) <= 0.6, "a combat with no contact")?;
        // Pursuers are disordered by the combat that they have won.
        require(
            attacker.state == State::Formed || (is_cavalry && attacker.state == State::Disordered),
            "it attacks unformed",
        )?;
        require(is_cavalry || defender.brigade.arm != Arm::Cavalry, "infantry charges cavalry")?;
        let is_a_square = defender.formation == Formation::Square && defender.state == State::Formed;
        require(!(is_cavalry && is_a_square), "cavalry charges a square")?;
        let may_engage = order == Order::Engage && combat.is_none_or(|combat| combat == Combat::Inside);
        require(is_cavalry || order == Order::Attack || may_engage, "infantry attacks against its orders")
    }

    fn report(&self, report: &BattleReport) -> Verdict {
        let beaten = Side::BOTH.map(|side| self.gives_up(side));
        require(beaten.contains(&true) || self.hour == self.setup.moves(), "the game ends early")?;
        let winner = Side::BOTH.into_iter().find(|side| !beaten[side.index()] && beaten[side.enemy().index()]);
        require(report.winner == winner, "the wrong winner")?;
        let ids = self.setup.corps().flat_map(|(_, corps)| corps.brigades.iter().map(|(id, _)| (corps.id, *id)));
        let mut rows = report.losses.iter().peekable();
        for (unit, id) in self.units.iter().zip(ids) {
            let (left, began) =
                (unit.brigade.points_left(self.setup.points).0, unit.brigade.markers(self.setup.points).0);
            let lost = if unit.is_lost { left } else { (unit.casualties - began).min(left) };
            let state = BrigadeState::ALL[(unit.state as usize).saturating_sub(1)];
            let reported =
                match rows.next_if(|row| (row.corps, row.brigade) == id).map(|row| (row.casualties, row.state)) {
                    Some((Casualties::New(points), Some(state))) => (points.0, state),
                    _ => (0, unit.brigade.state),
                };
            require(reported == (lost, state), "the report is not what the table shows")?;
        }
        require(rows.next().is_none(), "the report has a row too many")
    }
}
