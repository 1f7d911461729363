//! The best reading of a letter, in the plain form.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{engine::Theatre, words};

/// By day. It is kept apart from its dates, since an undo may change which day is the next.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Suggestion(pub BTreeMap<u32, DaysOrders>);

/// With no orders, it is "no change".
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct DaysOrders {
    /// Each corps' name and its order.
    pub orders: Vec<(String, String)>,
    pub messages: Vec<String>,
}

impl Suggestion {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn first_day(&self) -> Option<u32> {
        self.0.keys().next().copied()
    }

    /// With a later letter's orders in place of its own, corps by corps.
    pub fn amended_by(&self, later: &Self) -> Self {
        let mut days = self.0.clone();
        later.0.iter().for_each(|(&day, sheet)| days.entry(day).or_default().amend(sheet));
        Self(days)
    }

    /// Whether a later letter has something in place of all that this one says.
    pub fn is_replaced_by(&self, later: &Self) -> bool {
        self.0.iter().all(|(day, sheet)| {
            later.0.get(day).is_some_and(|new| {
                sheet.orders.iter().all(|(name, _)| new.orders.iter().any(|(other, _)| other == name))
                    && sheet.messages.len() <= new.messages.len()
            })
        })
    }

    /// As a letter to hand in today. What was for a day that is gone stands under the next.
    pub fn letter(&self, theatre: &Theatre) -> String {
        let next = theatre.day + 1;
        let mut days = BTreeMap::<_, DaysOrders>::new();
        self.0.iter().for_each(|(&day, sheet)| days.entry(day.max(next)).or_default().amend(sheet));
        let part = |(&day, sheet): (&u32, &DaysOrders)| {
            let date = (day > next).then(|| format!("Orders for {}", words::date(theatre.date_of(day))));
            let orders = sheet.orders.iter().map(|(name, order)| format!("{name}: {order}"));
            let unchanged = sheet.orders.is_empty().then(|| "No change".to_owned());
            let lines = date.into_iter().chain(orders).chain(unchanged).chain(sheet.messages.iter().cloned());
            lines.map(|line| line + "\n").collect::<String>()
        };
        // The empty line between two days also ends a message.
        words::join(days.iter().map(part), "\n")
    }
}

impl DaysOrders {
    fn amend(&mut self, later: &Self) {
        for (name, order) in &later.orders {
            match self.orders.iter_mut().find(|(other, _)| other == name) {
                Some((_, old)) => old.clone_from(order),
                None => self.orders.push((name.clone(), order.clone())),
            }
        }
        self.messages.retain(|message| !later.messages.contains(message));
        self.messages.extend(later.messages.iter().cloned());
    }
}
