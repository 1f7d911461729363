//! A theatre's `rulings`: those made for days to come, when a campaign is taken over (rule 10.1).

use super::under_way::UnderWay;
use crate::{
    engine::{
        Kind, Ruled, Ruling, Theatre,
        ruling::{Directed, Directive},
    },
    files::{
        directory::Directory,
        typed,
        yaml::{Field, Fields, Node, Outline},
    },
    forces::{CorpsId, Unit},
    input::settings::{self, Fetch},
};

const KEYS: [&str; 11] =
    ["date", "set", "to", "army", "corps", "stands", "battle", "retreat", "replacements", "fill", "why"];

impl UnderWay<'_> {
    pub(super) fn ruling(&mut self, field: Field<'_>, fetch: &mut Fetch<'_>) -> Option<()> {
        let fields = field.fields("a ruling", &KEYS)?;
        let day = self.day_to_come(fields.need("date")?)?;
        if let Some(key) = fields.get("set") {
            let (key, to) = (key.text()?, fields.need("to")?);
            let change = match settings::is_the_game(key) {
                true => Ruling::change_of_game(self.theatre, &settings::game(to, fetch)?, Some(day)),
                false => Ruling::change_of_rule(self.theatre, key, to.text()?, Some(day)),
            };
            if let Ruling::Rules { now, later, .. } = field.adopt(change)? {
                (self.theatre.rules, self.theatre.rule_changes) = (*now, later);
            }
            return Some(());
        }
        let (army, name) = (self.seat(fields.need("army")?)?, fields.need("corps")?);
        let unit @ Unit::Corps(corps) = self.units[army.0].find(name, "in that army")? else {
            return name.refuse("this is not a corps", "Name a corps or a detachment.");
        };
        let (what, why) = (self.directed(corps, &fields)?, typed::one_line(fields.need("why")?.text()?));
        let ruled = Ruled { what: what.sentence(self.theatre, corps, day), why, armies: vec![army], units: vec![unit] };
        self.theatre.directives.push(Directive { day, corps, what, ruled });
        Some(())
    }

    fn directed(&self, corps: CorpsId, fields: &Fields<'_>) -> Option<Directed> {
        let brigades: Directory<_> = self.theatre[corps].brigade_names().collect();
        let given = ["stands", "battle", "retreat", "replacements", "fill"].map(|key| fields.get(key));
        match given {
            [Some(stands), None, None, None, None] => stands.switch().map(Directed::Stand),
            [None, Some(to), None, None, None] => {
                to.choice(&[Kind::Table, Kind::Chart].map(|to| (to.name(), Directed::Send(to))))
            }
            [None, None, Some(to), None, None] => self.places.read(to).map(Directed::Retreat),
            [None, None, None, Some(to), None] => brigades.find(to, "in that corps").map(Directed::Replacements),
            [None, None, None, None, Some(to)] => brigades.find(to, "in that corps").map(Directed::Fill),
            _ => fields
                .whole()
                .refuse("a ruling says one thing", "Give set, stands, battle, retreat, replacements or fill."),
        }
    }
}

pub fn tree(theatre: &Theatre) -> impl Iterator<Item = Node> {
    // Replacements wait for the corps' next rest, however long ago they were ruled.
    let on = |day: u32| Outline::default().text("date", theatre.date_of(day.max(theatre.day + 1)));
    let settings = theatre.rule_changes.iter().map(move |it| on(it.day).text("set", &it.key).node("to", it.tree()));
    let on_the_map = theatre.directives.iter().filter(|it| theatre[it.corps].square.is_some());
    let directives = on_the_map.map(move |&Directive { day, corps, what, ref ruled }| {
        let corps = &theatre[corps];
        let whose = on(day).text("army", &theatre[corps.army].name).text("corps", &corps.name);
        let what = match what {
            Directed::Stand(stands) => whose.text("stands", stands),
            Directed::Send(to) => whose.text("battle", to.name()),
            Directed::Retreat(to) => whose.text("retreat", to),
            Directed::Replacements(brigade) => whose.text("replacements", &corps[brigade].name),
            Directed::Fill(brigade) => whose.text("fill", &corps[brigade].name),
        };
        what.text("why", &ruled.why)
    });
    settings.chain(directives).map(Node::from)
}
