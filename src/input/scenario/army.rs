//! One army of a scenario: its side, its order of battle, where it stands and who plays it.

use chrono::NaiveDate;

use super::{
    Reading,
    away::{self, Away},
    commands::{self, ListedCommand},
    shelf::ORDERS_OF_BATTLE,
    under_way::days_since,
    within,
};
use crate::{
    files::{
        directory::Directory,
        limits, typed,
        yaml::{Field, Fields, all},
    },
    forces::{Commander, Expected, Player},
    ground::{Map, Square},
    input::{
        map::Places,
        order_of_battle::{self, ListedCorps, OrderOfBattle},
    },
    names,
    rules::PointRules,
};

/// The keys of a seat, be it an army or a command. Messages list an army's own between the two.
pub const SEAT_KEYS: [&[&str]; 2] = [
    &["orders", "letters", "sightings", "meetings", "depots", "convoys"],
    &["towns_seen", "bridges_seen", "couriers", "notes", "mail"],
];
const KEYS: [&[&str]; 5] = [
    &["side", "name", "commander", "order_of_battle", "tab", "deploy", "headquarters|hq", "base", "player"],
    &["commands", "returns"],
    SEAT_KEYS[0],
    &["garrisons", "detachments", "holds"],
    SEAT_KEYS[1],
];

/// An army before it has its place in a theatre.
pub struct ListedArmy<'a> {
    pub fields: Fields<'a>,
    pub name: String,
    pub side: String,
    pub commander: Commander,
    pub player: Option<Player>,
    pub headquarters: Square,
    /// The headquarters comes on with its first corps.
    pub is_absent: bool,
    pub base: Square,
    pub commands: Vec<ListedCommand<'a>>,
    /// A destroyed corps has no post.
    pub corps: Vec<(ListedCorps, Option<Post<'a>>)>,
    pub away: Vec<Away<'a>>,
}

/// A corps' entry under `deploy`.
pub struct Post<'a> {
    pub square: Square,
    pub field: Field<'a>,
    pub arrives: Option<(Field<'a>, NaiveDate)>,
    /// If it gives more than the square.
    pub more: Option<Fields<'a>>,
}

pub type Ground<'a> = (&'a Map, &'a Places);

impl Reading<'_> {
    /// `ground` is None if the map was faulty. The rest is still checked.
    pub(super) fn army<'a>(
        &mut self,
        field: Field<'a>,
        ground: Option<Ground<'_>>,
        points: PointRules,
    ) -> Option<ListedArmy<'a>> {
        let fields = field.fields("an army", &KEYS.concat())?;
        let side = fields.need("side").and_then(side);
        let player = fields.get("player").and_then(player);
        let commander = fields.get("commander").and_then(order_of_battle::commander);
        let [headquarters, base] = camps(&fields, ground);
        let name = fields.name("name");
        let tab = fields.name("tab").or(name.clone());
        let mut listed =
            fields.need("order_of_battle").and_then(|field| self.order_of_battle(field, points, tab.as_deref()));
        let away = listed.as_mut().and_then(|listed| away::take_out(&fields, listed, ground));
        let posts = self.deploy(&fields, listed.as_ref(), ground);
        let listed = listed?;
        let name = name.or(listed.name).or_else(|| self.name_by_title(field, listed.title))?;
        self.army_names.claim(&name, fields.get("name").unwrap_or(field), "armies");
        let corps: Vec<_> = listed.corps.into_iter().zip(posts?).collect();
        let commands = self.commands(&fields, &corps, ground)?;
        let is_his_own = |place: &usize| commands.iter().all(|command| !command.corps.contains(place));
        let own = (0..corps.len()).filter(is_his_own).filter_map(|place| corps[place].1.as_ref());
        // A chief whose commands are on the map is there too.
        let all = commands::headquarters_among(corps.iter().filter_map(|(_, post)| post.as_ref()));
        let own = commands::headquarters_among(own).filter(|&(_, is_absent)| !is_absent);
        let (headquarters, is_absent) = headquarters?.map(|square| (square, false)).or(own).or(all).or_else(|| {
            field.refuse(
                format!("{name} has no corps on the map"),
                "Give it some men, or a square for its headquarters.",
            )
        })?;
        Some(ListedArmy {
            name,
            side: side?,
            commander: commander.unwrap_or(listed.commander),
            player,
            headquarters,
            base: base?.unwrap_or(headquarters),
            is_absent,
            commands,
            corps,
            away: away?,
            fields,
        })
    }

    fn name_by_title(&mut self, field: Field<'_>, title: Option<String>) -> Option<String> {
        let cure = "Give the army a name.";
        let title = title.filter(|title| !title.is_empty()).or_else(|| field.refuse("this army has no name", cure))?;
        self.warnings.push(field.fault(format!("this army is given no name, so it is called {title}"), cure));
        Some(title)
    }

    fn order_of_battle(&mut self, field: Field<'_>, points: PointRules, army: Option<&str>) -> Option<OrderOfBattle> {
        // Past the limit no further file is read.
        within(field, &mut self.corps, 0, limits::CORPS, "corps")?;
        let listed = if field.is_mapping() {
            order_of_battle::read(field, points)?
        } else {
            let source = self.shelf.fetch(field, ORDERS_OF_BATTLE)?;
            let (listed, account) = field.adopt(order_of_battle::one_in(&source, points, army))?;
            // Several armies may be in one file.
            if !self.columns.iter().any(|column| account.columns.first() == Some(column)) {
                self.columns.extend(account.columns);
                self.warnings.extend(account.remarks);
            }
            listed
        };
        within(field, &mut self.corps, listed.corps.len(), limits::CORPS, "corps").map(|()| listed)
    }

    /// Each corps' post, in the order of battle.
    fn deploy<'a>(
        &mut self,
        fields: &Fields<'a>,
        listed: Option<&OrderOfBattle>,
        ground: Option<Ground<'_>>,
    ) -> Option<Vec<Option<Post<'a>>>> {
        let has_men = |corps: &ListedCorps| corps.brigades.iter().any(|brigade| !brigade.is_destroyed());
        let is_destroyed = listed.is_some_and(|listed| !listed.corps.iter().any(has_men));
        let deploy = if is_destroyed { fields.whole() } else { fields.need("deploy")? };
        let given = fields.get("deploy").map_or(Some(Vec::new()), Field::entries)?;
        let entries: Vec<_> = given.into_iter().map(|(key, field)| (key, post(field, ground))).collect();
        let corps = &listed?.corps;
        let places = Directory::places(corps.iter().map(|corps| &corps.name));
        let mut given = corps.iter().map(|_| None).collect::<Vec<_>>();
        // A misspelt name is one fault, not two.
        let all_known = all(entries.into_iter().map(|(key, post)| {
            let place = places.find(key, "in this army")?;
            if given[place].replace(post).is_some() {
                return key.refuse(format!("{} is deployed twice", corps[place].name), "Give it one square.");
            }
            Some(())
        }));
        all(corps.iter().zip(given).map(|(corps, given)| match given {
            Some(post) if has_men(corps) => post.map(Some),
            None if has_men(corps) => all_known.as_ref().and_then(|_| {
                deploy.refuse(format!("{} is not deployed", corps.name), "Give it a square or a town under deploy.")
            }),
            Some(_) => {
                let cause = format!("{} has no men, so it is not on the map (rule 2.2)", corps.name);
                self.warnings.push(deploy.fault(cause, "Leave it out of deploy."));
                Some(None)
            }
            None => Some(None),
        }))
    }
}

pub fn post<'a>(field: Field<'a>, ground: Option<Ground<'_>>) -> Option<Post<'a>> {
    let keys = [
        "at|square",
        "arrives",
        "order_of_march",
        "retreated",
        "duty",
        "supply",
        "fatigue",
        "entrenched",
        "released",
        "under_chief",
    ];
    let more = field.is_mapping().then(|| field.fields("a corps' place", &keys)).flatten();
    let at = more.as_ref().map_or(Some(field), |more| more.need("at"))?;
    let arrives = more.as_ref().map_or(Some(None), |more| more.maybe("arrives", |date| Some((date, date.date()?))));
    Some(Post { square: standing_room(at, ground?, &typed::excerpt(field.key()))?, field, arrives: arrives?, more })
}

/// The day at whose dawn a corps comes on (rule 21.5).
pub fn day_due(date: Field<'_>, start: NaiveDate) -> Option<u32> {
    days_since(start, date.date()?).map(|days| days + 1).or_else(|| {
        let cause = format!("this arrival is not in a campaign that starts on {}", crate::words::date(start));
        date.refuse(cause, "Give that date or a later one, or leave out \"arrives\".")
    })
}

/// A corps' square, or when and where it is due.
pub fn whereabouts(square: Option<Square>, day: Option<u32>) -> (Option<Square>, Option<Expected>) {
    (square.filter(|_| day.is_none()), square.zip(day).map(|(square, day)| Expected { day, square }))
}

/// A seat's headquarters and its base, where they are given.
pub fn camps(seat: &Fields<'_>, ground: Option<Ground<'_>>) -> [Option<Option<Square>>; 2] {
    ["headquarters", "base"].map(|key| seat.maybe(key, |field| standing_room(field, ground?, &format!("the {key}"))))
}

/// A square that a corps can be in (rule 1.4).
fn standing_room(field: Field<'_>, (map, places): Ground<'_>, who: &str) -> Option<Square> {
    let square = places.read(field)?;
    if map.can_hold_a_corps(square) {
        return Some(square);
    }
    let cause = format!("{who} cannot be at {square}, which is {} with no road", map.terrain(square).name);
    field.refuse(cause, "Choose another square, or run a road through that one.")
}

pub fn side(field: Field<'_>) -> Option<String> {
    let name = field.name()?;
    if names::key(&name) == "draw" {
        return field.refuse("a side cannot be named draw", "A battle report uses that word when nobody wins.");
    }
    Some(name)
}

/// A name and an address, or just one of them.
pub fn player(field: Field<'_>) -> Option<Player> {
    let email = |field: Field<'_>| {
        typed::email(field.text()?).or_else(|| field.expected("one e-mail address", "Write it as player@example.org."))
    };
    if field.is_mapping() {
        let fields = field.fields("a player", &["name", "email|mail|address"])?;
        return Some(Player { name: fields.name("name"), email: fields.maybe("email", email)? });
    }
    let text = field.name()?;
    if !text.contains('@') {
        return Some(Player { name: Some(text), email: None });
    }
    let name = text.rsplit_once('<').map(|(name, _)| name.trim_matches([' ', '"']).to_owned());
    Some(Player { name: name.filter(|name| !name.is_empty()), email: Some(email(field)?) })
}
