//! Charges and pursuits.

use super::{
    record::{Deed, What},
    table::{Action, Contact, Table},
};
use crate::tactical::{
    chits::rules::{Aspect, Melee},
    geometry::{Base, least},
};

impl Table<'_> {
    pub fn charges(&mut self) {
        for who in self.shuffled(|stand| matches!(stand.action, Action::Charge(_) | Action::Pursue(_))) {
            match self.stands[who].action {
                _ if !self.stands[who].is_standing() => {}
                Action::Charge(target) => self.charge(who, target),
                Action::Pursue(quarry) if !self.is_in_melee(who) => self.pursue(who, quarry),
                _ => {}
            }
        }
    }

    /// One that is charged or threatened first can only meet the stand that it meant to charge.
    fn charge(&mut self, who: usize, target: usize) {
        let meets_him = self.contacts.iter().any(|contact| (contact.charger, contact.target) == (target, who));
        let is_barred = Melee::bar(&self.stands[who].troop, &self.stands[target].troop).is_some();
        let is_held = self.is_in_melee(who) || !self.stands[who].on_plan;
        if is_barred || !self.stands[target].is_here() || (is_held && !meets_him) {
            return;
        }
        if !self.test(who) {
            self.note(who, What::Balked);
        } else if meets_him {
            self.close(who, target, Aspect::Front);
        } else if !self.rush(who, target) {
            self.note(who, What::FellShort);
        }
    }

    fn pursue(&mut self, who: usize, quarry: usize) {
        self.note(who, What::Pursued);
        if self.stands[quarry].is_here() {
            self.rush(who, quarry);
        } else {
            let Base { centre, facing, .. } = self.stands[who].base;
            self.go(who, centre + facing * self.layout.size.length(), facing, true);
        }
    }

    /// Whether it reaches him.
    fn rush(&mut self, who: usize, target: usize) -> bool {
        let (at, to) = (self.stands[who].base.centre, self.stands[target].base.centre);
        let (from, end) = (self.stands[target].aspect(at), self.contact(who, target));
        match end {
            Some(end) => {
                self.shift(who, end, false);
                self.close(who, target, from);
            }
            None => self.go(who, to, at.toward(to).unwrap_or(self.stands[who].base.facing), true),
        }
        end.is_some()
    }

    fn close(&mut self, charger: usize, target: usize, from: Aspect) {
        self.contacts.push(Contact { charger, target, from, turn: self.turn });
        self.record.push(Deed::Charged { stand: charger, target, from });
        self.leave_the_plan(target);
        self.test(target);
    }

    /// Where a charge would end, square against the side of the target on which it began. None if it cannot get there.
    pub fn contact(&self, who: usize, target: usize) -> Option<Base> {
        let (stand, other) = (&self.stands[who], &self.stands[target]);
        let (base, (right, _)) = (other.base, other.base.offset_of(stand.base.centre));
        let out = match other.aspect(stand.base.centre) {
            _ if stand.base.offset_of(base.centre).1 <= 0.0 => return None,
            _ if base.width == base.depth => {
                let sides = [base.facing, base.facing.right(), -base.facing, -base.facing.right()];
                least(sides, |side| side.dot(base.centre - stand.base.centre))?
            }
            Aspect::Front => base.facing,
            Aspect::Flank => base.facing.right() * right.signum(),
            Aspect::Rear => -base.facing,
        };
        let (along, half) = (out.right(), stand.base.width / 2.0);
        let most = base.extent(along) + half / 3.0;
        let offsets =
            [(stand.base.centre - base.centre).dot(along).clamp(-half, half).clamp(-most, most), 0.0, most, -most];
        let face = base.centre + out * (base.extent(out) + stand.base.depth / 2.0 + 0.02);
        offsets.into_iter().map(|offset| Base { centre: face + along * offset, facing: -out, ..stand.base }).find(
            |end| {
                stand.base.centre.distance(end.centre) <= self.allowance(stand, end, true)
                    && self.has_room(who, end, 0.0)
                    && self.on_the_way(who, end.centre).is_some_and(|mut stands| stands.all(|(met, _)| met == target))
            },
        )
    }
}
