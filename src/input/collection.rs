//! The umpire's list of scenic boards, and the scale of his figures (rule 7.3).

use super::map::Vocabulary;
use crate::{
    engine::{Collection, FigureScale},
    fault::Result,
    files::{
        Source,
        directory::Directory,
        limits,
        sheet::{self, Column, Table},
        typed,
        yaml::{self, Document, Field, Fields, Node, Outline, all, at_most},
    },
    ground::{Direction, Map, ScenicBoard, Sides, Terrain, TownSize},
    names, words,
};

const KEYS: [&str; 6] = ["name|number", "terrain|ground", "roads|road", "river|rivers", "town|size", "copies"];
const COLUMNS: &[Column] = &[
    &["name", "board", "number", "no"],
    &["terrain", "ground"],
    &["roads", "road"],
    &["river", "rivers"],
    &["town", "size"],
    &["copies", "quantity", "how many"],
];

/// What a file gives. It may leave out either part.
#[derive(Default)]
pub struct Listed {
    boards: Option<Vec<ScenicBoard>>,
    figures: Option<FigureScale>,
}

impl Listed {
    /// What it leaves out stays as it was.
    pub fn over(&self, old: &Collection) -> Collection {
        let boards = self.boards.as_ref().unwrap_or(&old.boards).clone();
        Collection { boards, figures: self.figures.unwrap_or(old.figures) }
    }
}

/// The terrain that a board may show: the usual kinds, and those of the campaign's maps.
pub struct Terrains<'a> {
    known: Directory<&'a Terrain>,
    standard: Vec<Terrain>,
    usual: Vocabulary,
}

impl<'a> Terrains<'a> {
    pub fn of(maps: impl IntoIterator<Item = &'a Map>) -> Self {
        let known = maps.into_iter().flat_map(Map::legend).map(|terrain| (terrain.name.as_str(), terrain));
        Self { known: known.collect(), standard: Terrain::standard(), usual: Vocabulary::default() }
    }

    /// A map may have its own word for one of the usual kinds, as a list may.
    fn find(&self, word: &str) -> Option<&Terrain> {
        let kind = |word| self.usual.meaning(word)?.terrain;
        self.known.get(word).or_else(|| {
            let wanted = kind(word)?;
            let mapped = self.known.names().find(|name| kind(name) == Some(wanted));
            mapped.and_then(|name| self.known.get(name)).or(self.standard.get(usize::from(wanted)))
        })
    }

    fn names(&self) -> Directory<()> {
        let usual = self.standard.iter().map(|terrain| terrain.name.as_str());
        usual.chain(TownSize::ALL.map(TownSize::name)).chain(self.known.names()).map(|name| (name, ())).collect()
    }
}

/// A spreadsheet, a list, or a file with `boards` and `figures`, which may be a whole scenario.
pub fn from_source(source: &Source, terrains: &Terrains) -> Result<Listed> {
    let document = if sheet::is_sheet_with(source, "terrain") { from_sheet(source)? } else { Document::parse(source)? };
    let root = document.root();
    if root.is_list() {
        return document.finish(boards(root, terrains).map(|boards| Listed { boards: Some(boards), figures: None }));
    }
    if root.has("theatres|theaters") {
        let is_ours = |(_, value): &(Field, Field)| matches!(names::key(value.key()).as_str(), "boards" | "figures");
        let ours = root.entries().unwrap_or_default().into_iter().filter(is_ours);
        let ours = Node::mapping(root.line(), ours.map(|(_, value)| (value.key(), value.node().clone())));
        return document.finish(whole_file(root.part(&ours), terrains));
    }
    document.finish(whole_file(root, terrains))
}

fn whole_file(root: Field<'_>, terrains: &Terrains) -> Option<Listed> {
    let fields = root.fields("a list of boards and figures", &["boards", "figures"])?;
    if !root.has("boards|figures") {
        return root.refuse("it lists neither boards nor figures", "Begin the list with a line that says boards:.");
    }
    let (boards, figures) = (fields.maybe("boards", |it| boards(it, terrains)), fields.maybe("figures", figures));
    // A key with nothing under it empties that part.
    Some(Listed {
        boards: boards?.or_else(|| root.has("boards").then(Vec::new)),
        figures: figures?.or_else(|| root.has("figures").then(FigureScale::default)),
    })
}

/// The `boards` and `figures` of a scenario or a theatre. `fetch` gives the file that `boards` may name.
pub fn within(
    fields: &Fields<'_>,
    terrains: &Terrains,
    fetch: impl FnOnce(Field<'_>) -> Option<Source>,
) -> Option<Listed> {
    let listed = fields.maybe("boards", |field| match field.as_text() {
        Some(_) => field.adopt(from_source(&fetch(field)?, terrains)),
        None => Some(Listed { boards: Some(boards(field, terrains)?), figures: None }),
    });
    let (figures, listed) = (fields.maybe("figures", figures)?, listed?.unwrap_or_default());
    Some(Listed { figures: figures.or(listed.figures), ..listed })
}

/// Whether a spreadsheet is a list of boards, and not a map or an order of battle.
pub fn has_headings(source: &Source) -> bool {
    Table::find(source, COLUMNS, &[&["name"], &["terrain"]]).is_ok()
}

fn from_sheet(source: &Source) -> Result<Document> {
    let table = Table::find(source, COLUMNS, &[&["name"]])?;
    table.refuse_unread(source, COLUMNS)?;
    let keys: Vec<_> = COLUMNS.iter().map(|column| column[0]).collect();
    let rows = table.records().filter(|record| record.entries(&keys).next().is_some());
    let rows = rows.filter(|record| record.text("name").is_none_or(|name| names::key(name) != "total"));
    let boards = rows.map(|record| Node::mapping(record.row.line, record.entries(&keys)));
    Ok(Document::new(&source.name, Node::list(table.line(), boards)))
}

fn boards(field: Field<'_>, terrains: &Terrains) -> Option<Vec<ScenicBoard>> {
    let (mut taken, mut count) = (Directory::default(), 0);
    all(at_most(field.items(), limits::BOARDS, "boards")?.into_iter().map(|field| {
        let board = board(field, terrains, &mut taken)?;
        let was_within = count <= limits::BOARDS;
        count += board.copies as usize;
        if was_within && count > limits::BOARDS {
            return field.refuse(limits::more_than(limits::BOARDS, "boards with their copies"), "List fewer.");
        }
        Some(board)
    }))
}

fn board(field: Field<'_>, terrains: &Terrains, taken: &mut Directory<usize>) -> Option<ScenicBoard> {
    let fields = field.fields("a board", &KEYS)?;
    let name = fields.need("name").and_then(|field| {
        let name = field.name()?;
        let Err(line) = taken.add(&name, field.line()) else { return Some(name) };
        let cause = format!("there are two boards named {}; the other is on line {line}", typed::excerpt(&name));
        field.refuse(cause, "Give each a name of its own, or list it once with its number of copies.")
    });
    let ground = fields.maybe("terrain", |field| ground(field, terrains));
    let [roads, river] = ["roads", "river"].map(|key| fields.maybe(key, sides));
    let town = fields.maybe("town", |field| match field.as_text().and_then(typed::switch) {
        Some(is_town) => Some(is_town.then_some(TownSize::Town)),
        None => field.choice(&TownSize::NAMES).map(Some),
    });
    let copies = fields.maybe("copies", |field| field.number(1..=limits::BOARDS as u32));
    let ((terrain, built), roads) = (ground?.unwrap_or_default(), roads?.unwrap_or_default());
    let river = river?
        .or_else(|| terrain.filter(|it| it.is_river()).map(|_| Direction::across(roads.iter()).into_iter().collect()));
    Some(ScenicBoard {
        name: name?,
        terrain: terrain.and_then(Terrain::scenery).map(Into::into),
        town: town?.unwrap_or(built),
        roads,
        river: river.unwrap_or_default(),
        copies: copies?.unwrap_or(1),
    })
}

/// `woods`, or `village` for one on open ground.
fn ground<'a>(field: Field<'_>, terrains: &'a Terrains<'_>) -> Option<(Option<&'a Terrain>, Option<TownSize>)> {
    let word = field.name()?;
    match (terrains.find(&word), TownSize::named(&names::key(&word))) {
        (None, None) => field.refuse_with(|| {
            let known = terrains.names();
            let cure = match names::nearest(&word, known.names()) {
                Some(near) => format!("Did you mean {near}?"),
                None => format!("Use {}. Any other must be in a map's legend.", words::choices(known.names().take(20))),
            };
            (format!("{} is no terrain", typed::excerpt(&word)), cure)
        }),
        (terrain, size) => Some((terrain, size.filter(|_| terrain.is_none()))),
    }
}

/// `[north, south]`, `north to south`, `N-S` or `NS`.
fn sides(field: Field<'_>) -> Option<Sides> {
    let of_word = |item: Field<'_>, word: &str| {
        // `wes` is a slip, and not three sides.
        let are_initials = word.len() <= 2 || word.chars().all(char::is_uppercase);
        let word = word.to_lowercase();
        let initial = |letter| Direction::ALL.into_iter().find(|side| side.name().starts_with(letter));
        let edge = ["top", "right", "bottom", "left"].into_iter().position(|edge| edge == word);
        match word.as_str() {
            "" | "to" | "and" | "none" | "no" => Some(Vec::new()),
            _ if let Some(place) = edge => Some(vec![Direction::ALL[place]]),
            _ if are_initials && let Some(sides) = word.chars().map(initial).collect() => Some(sides),
            _ => Some(vec![item.part(&Node::text(item.line(), &word)).choice(&Direction::NAMES)?]),
        }
    };
    let of_item =
        |item: Field<'_>| all(item.name()?.split(|sign: char| !sign.is_alphanumeric()).map(|word| of_word(item, word)));
    Some(all(field.items().map(of_item))?.into_iter().flatten().flatten().collect())
}

fn figures(field: Field<'_>) -> Option<FigureScale> {
    let fields = field.fields("a scale of figures", &["infantry|foot", "cavalry|horse", "guns"])?;
    let scale = |key, most| fields.maybe(key, |field| field.number(1..=most));
    let [infantry, cavalry, guns] =
        [scale("infantry", limits::MEN), scale("cavalry", limits::MEN), scale("guns", limits::GUNS)];
    Some(FigureScale { infantry: infantry?, cavalry: cavalry?, guns: guns? })
}

/// As a file of its own. Empty if there is nothing to list.
pub fn text(collection: &Collection) -> String {
    let is_listed = *collection != Collection::default();
    if is_listed { yaml::write(&write(Outline::default(), collection).into()) } else { String::new() }
}

/// Adds the two keys to a scenario or a theatre.
pub fn write(outline: Outline, collection: &Collection) -> Outline {
    let sides = |sides: Sides| words::join(sides.iter().map(Direction::name), ", ");
    let board = |board: &ScenicBoard| {
        Outline::default()
            .text("name", &board.name)
            .text("terrain", board.terrain.as_deref().unwrap_or_default())
            .text("roads", sides(board.roads))
            .text("river", sides(board.river))
            .maybe("town", board.town.map(TownSize::name))
            .maybe("copies", (board.copies > 1).then_some(board.copies))
            .into()
    };
    let FigureScale { infantry, cavalry, guns } = collection.figures;
    let figures = Outline::default().maybe("infantry", infantry).maybe("cavalry", cavalry).maybe("guns", guns);
    outline.list("boards", collection.boards.iter().map(board)).node("figures", figures)
}
