//! A map from the Tiled editor. A tile's terrain comes from the legend, else its class or properties, else its layer.

use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    path::PathBuf,
};

use super::{
    Imported,
    object::{Object, Shape},
    outline::{Bounds, Outline},
    sketch::{Drawn, Sketch, Vocabulary},
    tmx::{self, Patch, Tileset, Tmx},
};
use crate::{
    fault::{Fault, Result, refuse},
    files::{Source, file_name, limits, typed, yaml},
    ground::Square,
    words,
};

const LEGEND_HEAD: &str = "\
# Say what each tile is. The number is the tile's ID in its tileset, as Tiled shows it. Use open, broken, marsh,
# woods, hills, river, water or mountains; road, bridge, pass or town; two of these, as in woods road; nothing, for
# scenery; or a terrain of your own, as in {name: vineyard, going: difficult, blocks_sight: false}.
";

/// The sketch, or the legend that must first be filled in.
pub fn read(source: &Source, vocabulary: &Vocabulary) -> Result<Result<Sketch, Imported>> {
    let in_file = |fault: Fault| fault.in_file(&source.name);
    let mut companions = Companions::default();
    let mut tmx = companions.with_tilesets(source)?;
    load_templates(source, &mut tmx.objects, &mut companions)?;
    let (origin, columns, rows) = extent(&tmx);
    let mut sketch = Sketch::new(tmx.name.clone().unwrap_or_default(), columns, rows).map_err(in_file)?;
    sketch.warnings = companions.warnings.into_iter().chain(sketch.too_small()).collect();
    // For each tile of no known terrain, its first square and how many it has.
    let mut unknown = BTreeMap::new();
    for patch in &tmx.patches {
        let (mut meanings, by_layer) =
            (HashMap::new(), patch.labels.iter().find_map(|label| vocabulary.meaning(label)));
        // A layer's offset may push some of it off the map.
        let is_on_map = |&((x, y), _): &((i64, i64), u32)| {
            (0..columns as i64).contains(&(x - origin.0)) && (0..rows as i64).contains(&(y - origin.1))
        };
        for ((x, y), tile) in tiles(patch).filter(is_on_map) {
            let square = Square::new((x - origin.0) as u16, (y - origin.1) as u16);
            match meanings.entry(tile).or_insert_with(|| meaning(&tmx, tile, vocabulary).or(by_layer)) {
                Some(drawn) => sketch.draw(square, *drawn),
                None => unknown.entry(tile).or_insert((square, 0_usize)).1 += 1,
            }
            if meanings.len().max(unknown.len()) > limits::KINDS_OF_TILE {
                let cause = limits::more_than(limits::KINDS_OF_TILE, "different tiles in use");
                return source.refuse(cause, "Hide the layers that are only scenery.");
            }
        }
    }
    if !unknown.is_empty() {
        return Ok(Err(legend_for(&tmx, &unknown)));
    }
    let (map, mut work) = (Bounds(columns as f64, rows as f64), 0);
    for object in &tmx.objects {
        let Some(drawn) = object.labels().find_map(|label| vocabulary.meaning(label)) else { continue };
        let outline = object.outline(&tmx, origin);
        // Each row of an area is tried against each of its sides.
        work +=
            outline.points().len() * if matches!(outline, Outline::Area(_)) { outline.rows(map).len() + 1 } else { 1 };
        if work > limits::TILES {
            let cause = limits::more_than(limits::TILES, "squares and corners in the objects");
            return source.refuse(cause, "Paint the terrain with tiles.");
        }
        work += draw_object(&mut sketch, object, &outline, drawn, map).map_err(in_file)?;
    }
    Ok(Ok(sketch))
}

fn parse(source: &Source) -> Result<Tmx> {
    source.no_larger_than(limits::TEXT_BYTES)?;
    Ok(tmx::read(&source.text()?).map_err(|fault| fault.in_file(&source.name))?)
}

/// What has come of reading the files that a map names.
#[derive(Default)]
struct Companions {
    /// By path, since templates share them with the map.
    tilesets: HashMap<PathBuf, Tileset>,
    bytes: usize,
    warnings: BTreeSet<Fault>,
}

impl Companions {
    /// A map or a template. A tileset that is missing is only a warning, since a legend can stand for it.
    fn with_tilesets(&mut self, source: &Source) -> Result<Tmx> {
        let mut tmx = parse(source)?;
        tmx.tilesets.sort_by_key(|tileset| tileset.first);
        for tileset in &mut tmx.tilesets {
            let Some(path) = tileset.source.take() else { continue };
            tileset.name = typed::excerpt(file_name(&path).trim_end_matches(".tsx"));
            let found = source.beside(&path).unwrap_or_else(|| file_name(&path).into());
            if !self.tilesets.contains_key(&found) {
                let Some(file) = source.companion(&path).transpose()? else {
                    let cause = format!("the tileset {} was not found", typed::excerpt(&path));
                    self.warnings.insert(Fault::new(cause, "Its tiles' classes were not read."));
                    continue;
                };
                self.bytes += file.bytes.len();
                if self.bytes > limits::TEXT_BYTES {
                    let cause = format!("the tilesets come to more than {}", limits::megabytes(limits::TEXT_BYTES));
                    return source.refuse(cause, "Take out those not in use.");
                }
                self.tilesets.insert(found.clone(), parse(&file)?.tilesets.pop().unwrap_or_else(|| tileset.clone()));
            }
            *tileset = Tileset { first: tileset.first, ..self.tilesets[&found].clone() };
        }
        let mut objects = std::mem::take(&mut tmx.objects);
        objects.iter_mut().for_each(|object| object.look_up_tile(&tmx));
        Ok(Tmx { objects, ..tmx })
    }
}

fn load_templates(source: &Source, objects: &mut [Object], companions: &mut Companions) -> Result<()> {
    let mut templates = HashMap::new();
    for object in objects {
        let Some(path) = object.template.take() else { continue };
        if !templates.contains_key(&path) {
            if templates.len() == limits::TILESETS {
                return source
                    .refuse(limits::more_than(limits::TILESETS, "templates"), "Detach the objects from some.");
            }
            let Some(file) = source.companion(&path).transpose()? else {
                let cause = format!("the template {} was not found", typed::excerpt(&path));
                return source.refuse(cause, "Put it beside the map, or detach its objects in Tiled.");
            };
            if file.bytes.len() > limits::TEMPLATE_BYTES {
                return file.refuse(
                    limits::more_than(limits::TEMPLATE_BYTES, "bytes in a template"),
                    "Detach its objects in Tiled.",
                );
            }
            templates.insert(path.clone(), companions.with_tilesets(&file)?.objects.pop().unwrap_or_default());
        }
        object.inherit(&templates[&path]);
    }
    Ok(())
}

/// Each tile that is not empty, with its column and row.
fn tiles(patch: &Patch) -> impl Iterator<Item = ((i64, i64), u32)> {
    let rows = patch.tiles.chunks(patch.width).zip(patch.corner.1..);
    let tiles = rows.flat_map(|(row, y)| row.iter().zip(patch.corner.0..).map(move |(&tile, x)| ((x, y), tile)));
    tiles.filter(|&(_, tile)| tile != 0)
}

/// The north-west corner, the columns and the rows.
fn extent(tmx: &Tmx) -> ((i64, i64), usize, usize) {
    if !tmx.infinite {
        return ((0, 0), tmx.size.0, tmx.size.1);
    }
    let boxes = tmx.patches.iter().flat_map(tiles).map(|(at, _)| (at, at));
    let whole = boxes.reduce(|(low, high), ((x, y), _)| ((low.0.min(x), low.1.min(y)), (high.0.max(x), high.1.max(y))));
    whole.map_or(((0, 0), 0, 0), |(low, high)| (low, (high.0 - low.0 + 1) as usize, (high.1 - low.1 + 1) as usize))
}

/// The tile's name in a legend, such as `ground 12`, and what its tileset calls it.
fn describe(tmx: &Tmx, tile: u32) -> (String, &[String]) {
    let Some((tileset, id)) = tmx.tileset_of(tile) else { return (format!("tile {tile}"), &[]) };
    // Two tilesets may share a name.
    let is_twin = tmx.tilesets.iter().any(|other| other.name == tileset.name && other.first < tileset.first);
    let name = if is_twin {
        format!("{} from {}, {id}", tileset.name, tileset.first)
    } else {
        format!("{} {id}", tileset.name)
    };
    (name.trim().to_owned(), tileset.labels.get(&id).map_or(&[], Vec::as_slice))
}

fn meaning(tmx: &Tmx, tile: u32, vocabulary: &Vocabulary) -> Option<Drawn> {
    let (name, labels) = describe(tmx, tile);
    let by_labels = || labels.iter().filter_map(|label| vocabulary.meaning(label)).reduce(Drawn::under);
    vocabulary.own_meaning(&name).or_else(by_labels)
}

fn legend_for(tmx: &Tmx, unknown: &BTreeMap<u32, (Square, usize)>) -> Imported {
    let (mut tiles, mut legend) = (Vec::new(), LEGEND_HEAD.to_owned());
    for (&tile, &(first, squares)) in unknown {
        let (name, labels) = describe(tmx, tile);
        let called = labels.first().map(|label| format!("\"{label}\", ")).unwrap_or_default();
        let squares = words::count(squares, "square", "squares");
        legend += &format!("{}:    # {called}{squares}, the first at {first}\n", yaml::scalar(&name));
        tiles.push(name);
    }
    Imported::NeedsLegend { tiles, legend }
}

/// An object is known by its class, its tile or its layer. Others are scenery. Gives how many squares it fills.
fn draw_object(
    sketch: &mut Sketch,
    object: &Object,
    outline: &Outline,
    drawn: Drawn,
    map: Bounds,
) -> Result<usize, Fault> {
    let name = object.name.trim();
    let squares: Vec<_> = match (outline, &object.shape) {
        _ if drawn.town => {
            let Some(square) = outline.middle(map) else {
                let which = if name.is_empty() { "a town".into() } else { typed::excerpt(name) };
                return refuse(format!("{which} is off the map"), "Move it on to the map, or hide it.");
            };
            if !name.is_empty() {
                sketch.name_town(square, name)?;
            }
            vec![square]
        }
        (_, Some(Shape::Text)) => Vec::new(),
        // A road goes along a line and round a polygon, and is linked to nothing beside them.
        (_, Some(Shape::Line(_) | Shape::Polygon(_))) if drawn.road => {
            sketch.links.extend(outline.steps(map).take(limits::ROAD_STEPS + 1));
            if sketch.links.len() > limits::ROAD_STEPS {
                return refuse(limits::more_than(limits::ROAD_STEPS, "steps of road"), "Draw each once.");
            }
            Vec::new()
        }
        (Outline::Line(_), _) => outline.steps(map).flat_map(<[_; 2]>::from).take(limits::TILES).collect(),
        _ => outline.inside(map).collect(),
    };
    let is_small =
        squares.is_empty() && !matches!(object.shape, Some(Shape::Text | Shape::Line(_) | Shape::Polygon(_)));
    let small = outline.middle(map).filter(|_| is_small);
    squares.iter().copied().chain(small).for_each(|square| sketch.draw(square, drawn));
    Ok(squares.len())
}
