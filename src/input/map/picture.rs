//! A map's `picture`.

use crate::{
    disk,
    fault::{Fault, Result, refuse},
    files::{
        Source, limits, pictures, scan, typed,
        yaml::{Field, Fields, Node, Outline},
    },
    ground::{Backdrop, Map, Overprint},
    input::result::photos,
    names,
};

const EDGES: [&str; 4] = ["left", "top", "right", "bottom"];
/// More would leave nothing to see.
const MOST_FADE: u8 = 90;

/// Gives the picture that a field names, under the name by which the map is to know it.
pub type Fetch<'a> = &'a mut dyn FnMut(Field<'_>) -> Option<Source>;

/// The picture that lies beside a file, which may not have come from the disk.
pub fn beside(file: &Source, field: Field<'_>) -> Option<Source> {
    let name = field.text()?.trim();
    if let Some(given) = file.given(name) {
        return Some(given);
    }
    let Some(path) = pictures::beside(file, name) else {
        let name = typed::excerpt(name);
        return match file.beside("") {
            Some(_) => field.refuse(
                format!("there is no picture {name}"),
                "Check its name. A path is counted from the folder of the file that names it.",
            ),
            None => field.refuse(format!("the picture {name} did not come with the map"), "Choose both files at once."),
        };
    };
    field.adopt(photos::open(name, &path))
}

/// Its path in a campaign. With its content in its name, an export never writes it over another.
pub fn kept_as(picture: &Source) -> String {
    let (mark, ending) = (disk::mark(&picture.bytes), if scan::is_jpeg(&picture.bytes) { "jpg" } else { "png" });
    format!("pictures/{}-{mark}.{ending}", names::slug(picture.stem().trim_end_matches(&mark)))
}

/// `belgium.jpg`, or `{file: belgium.jpg, left: 40, …}`. An edge that is left out is the picture's own.
pub(super) fn read(field: Field<'_>, map: &Map, fetch: Fetch) -> Option<Backdrop> {
    let keys = ["file", "left", "top", "right", "bottom", "terrain", "roads", "towns", "fade"];
    let fields = if field.is_mapping() { Some(field.fields("a picture", &keys)?) } else { None };
    let overprint = fields.as_ref().map_or(Some(Overprint::default()), overprint);
    let named = fields.as_ref().map_or(Some(field), |fields| fields.need("file"))?;
    let picture = fetch(named)?;
    let size = named.adopt(size(&picture))?;
    let given = EDGES.map(|key| fields.as_ref().and_then(|fields| fields.get(key)));
    let across = span([given[0], given[2]], field, (size.0, "wide"), (map.columns(), "columns"));
    let down = span([given[1], given[3]], field, (size.1, "high"), (map.rows(), "rows"));
    let ([left, right], [top, bottom]) = across.zip(down)?;
    let mark = disk::mark(&picture.bytes);
    Some(Backdrop { file: picture.name, mark, edges: [left, top, right, bottom], overprint: overprint? })
}

/// The right way up, if it is a picture that can be drawn.
pub fn size(picture: &Source) -> Result<(u32, u32), Fault> {
    let name = typed::excerpt(picture.file_name());
    if picture.bytes.len() > limits::FILE_BYTES {
        let cause = limits::past(&format!("{name} is larger than"), limits::FILE_BYTES);
        return refuse(cause, "Save it as a JPEG, or save a smaller copy.");
    }
    photos::check(picture)?;
    let size = scan::upright_size(&picture.bytes).filter(|_| !scan::is_cut_short(&picture.bytes));
    size.ok_or_else(|| Fault::new(format!("{name} is damaged or cut short"), "Give a sound copy."))
}

/// Two opposite edges.
fn span(
    given: [Option<Field<'_>>; 2],
    whole: Field<'_>,
    (length, way): (u32, &str),
    (squares, lines): (u16, &str),
) -> Option<[u32; 2]> {
    let edge = |field: Option<Field<'_>>, usual: u32| {
        let Some(field) = field else { return Some(usual) };
        let text = field.text()?.trim().to_lowercase();
        let figures = text.trim_end_matches("px").trim_end_matches("pixels").trim();
        match typed::whole_number(figures.strip_prefix(typed::is_dash).unwrap_or(figures)) {
            None => field.expected("a whole number of pixels", "Count them from the picture's top left corner."),
            Some(pixels) if pixels > length.into() || figures.starts_with(typed::is_dash) => field.refuse(
                format!("{} is {figures}, outside the picture, which is {length} pixels {way}", field.key()),
                format!("Give a number from 0 to {length}."),
            ),
            Some(pixels) => Some(pixels as u32),
        }
    };
    let (near, far) = edge(given[0], 0).zip(edge(given[1], length))?;
    if far < near + u32::from(squares) {
        return given[1].or(given[0]).unwrap_or(whole).refuse(
            format!("from pixel {near} to pixel {far} there is no room for the grid's {squares} {lines}"),
            "Count every edge from the picture's top left corner, so that right is more than left, and bottom than top.",
        );
    }
    Some([near, far])
}

fn overprint(fields: &Fields<'_>) -> Option<Overprint> {
    let usual = Overprint::default();
    let switches = [("terrain", usual.terrain), ("roads", usual.roads), ("towns", usual.towns)];
    let [terrain, roads, towns] = switches.map(|(key, usual)| fields.or(key, usual, Field::switch));
    let fade = fields.or("fade", usual.fade, |field| {
        let figures = Node::text(field.line(), field.text()?.trim_end_matches(['%', ' ']));
        field.part(&figures).number(0..=MOST_FADE)
    });
    Some(Overprint { terrain: terrain?, roads: roads?, towns: towns?, fade: fade? })
}

pub(super) fn tree(picture: &Backdrop) -> Outline {
    let (usual, Overprint { terrain, roads, towns, fade }) = (Overprint::default(), picture.overprint);
    let outline = Outline::default().text("file", &picture.file);
    (EDGES.into_iter().zip(picture.edges))
        .fold(outline, |outline, (key, pixels)| outline.text(key, pixels))
        .unless("terrain", terrain, usual.terrain)
        .unless("roads", roads, usual.roads)
        .unless("towns", towns, usual.towns)
        .maybe("fade", (fade != usual.fade).then(|| format!("{fade}%")))
}
