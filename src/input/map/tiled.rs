//! A map from the Tiled editor. A tile's terrain comes from the legend, else its class or properties, else its layer.

use std::collections::{BTreeMap, HashMap};

use super::{
    Imported,
    sketch::{Drawn, Sketch, Vocabulary},
    tmx::{self, Object, Patch, Tileset, Tmx},
};
use crate::{
    fault::{Fault, Result},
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
    let mut tmx = parse(source)?;
    let warnings = load_tilesets(source, &mut tmx.tilesets)?;
    load_templates(source, &mut tmx.objects)?;
    let (origin, columns, rows) = extent(&tmx);
    let mut sketch = Sketch::new(tmx.name.clone().unwrap_or_default(), columns, rows).map_err(in_file)?;
    sketch.warnings = warnings.into_iter().chain(sketch.too_small()).collect();
    // For each tile of no known terrain, its first square and how many it has.
    let mut unknown = BTreeMap::new();
    for patch in &tmx.patches {
        let (mut meanings, by_layer) = (HashMap::new(), vocabulary.meaning(&patch.layer));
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
                return Err(source.fault(cause, "Hide the layers that are only scenery.").into());
            }
        }
    }
    if !unknown.is_empty() {
        return Ok(Err(legend_for(&tmx, &unknown)));
    }
    let square_at = |(x, y): (f64, f64)| {
        let along = |pixels: f64, scale: f64, origin: i64, squares: usize| {
            ((pixels / scale).floor() - origin as f64).clamp(0.0, (squares - 1) as f64) as u16
        };
        Square::new(along(x, tmx.scale.0, origin.0, columns), along(y, tmx.scale.1, origin.1, rows))
    };
    for object in &tmx.objects {
        let squares: Vec<_> = object.points().into_iter().map(square_at).collect();
        draw_object(&mut sketch, object, &squares, vocabulary).map_err(in_file)?;
    }
    Ok(Ok(sketch))
}

fn parse(source: &Source) -> Result<Tmx> {
    source.no_larger_than(limits::TEXT_BYTES)?;
    Ok(tmx::read(&source.text()?).map_err(|fault| fault.in_file(&source.name))?)
}

/// Reads those that are in files of their own. One that is missing is only a warning, since a legend can stand for it.
fn load_tilesets(source: &Source, tilesets: &mut [Tileset]) -> Result<Vec<Fault>> {
    let (mut warnings, mut bytes) = (Vec::new(), 0);
    tilesets.sort_by_key(|tileset| tileset.first);
    for tileset in tilesets {
        let Some(path) = tileset.source.take() else { continue };
        tileset.name = typed::excerpt(file_name(&path).trim_end_matches(".tsx"));
        let Some(found) = source.beside(&path).filter(|path| path.is_file()) else {
            let cause = format!("the tileset {} was not found", typed::excerpt(&path));
            warnings.push(Fault::new(cause, "Its tiles' classes were not read."));
            continue;
        };
        let file = Source::open(&found)?;
        bytes += file.bytes.len();
        if bytes > limits::TEXT_BYTES {
            let cause = format!("the tilesets come to more than {}", limits::megabytes(limits::TEXT_BYTES));
            return Err(source.fault(cause, "Take out those not in use.").into());
        }
        if let Some(own) = parse(&file)?.tilesets.pop() {
            *tileset = Tileset { first: tileset.first, ..own };
        }
    }
    Ok(warnings)
}

fn load_templates(source: &Source, objects: &mut [Object]) -> Result<()> {
    let mut templates = HashMap::new();
    for object in objects {
        let Some(path) = object.template.take() else { continue };
        if !templates.contains_key(&path) {
            if templates.len() == limits::TILESETS {
                return Err(source
                    .fault(limits::more_than(limits::TILESETS, "templates"), "Detach the objects from some.")
                    .into());
            }
            let Some(found) = source.beside(&path).filter(|path| path.is_file()) else {
                let cause = format!("the template {} was not found", typed::excerpt(&path));
                return Err(source.fault(cause, "Put it beside the map, or detach its objects in Tiled.").into());
            };
            let file = Source::open(&found)?;
            if file.bytes.len() > limits::TEMPLATE_BYTES {
                return Err(file
                    .fault(
                        limits::more_than(limits::TEMPLATE_BYTES, "bytes in a template"),
                        "Detach its objects in Tiled.",
                    )
                    .into());
            }
            templates.insert(path.clone(), parse(&file)?.objects.pop().unwrap_or_default());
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
    let Some(tileset) = tmx.tilesets.iter().rfind(|tileset| tileset.first <= tile) else {
        return (format!("tile {tile}"), &[]);
    };
    let id = tile - tileset.first;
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

/// A town is a named object, and a road is a line, each known by its class or its layer. Others are scenery.
fn draw_object(sketch: &mut Sketch, object: &Object, squares: &[Square], vocabulary: &Vocabulary) -> Result<(), Fault> {
    let drawn =
        object.class.iter().chain(&object.layers).find_map(|label| vocabulary.meaning(label)).unwrap_or_default();
    match *squares {
        [square] if drawn.town && object.name.trim().is_empty() => sketch.draw(square, drawn),
        [square] if drawn.town => sketch.name_town(square, &object.name)?,
        _ if drawn.road => {
            for pair in squares.windows(2) {
                sketch.links.extend(staircase(pair[0], pair[1]));
                if sketch.links.len() > limits::ROAD_STEPS {
                    return Err(Fault::new(limits::more_than(limits::ROAD_STEPS, "steps of road"), "Draw each once."));
                }
            }
        }
        _ => {}
    }
    Ok(())
}

/// The steps that keep nearest to a straight line, since a road links only squares that share a side (rule 1.4).
fn staircase(from: Square, to: Square) -> Vec<(Square, Square)> {
    let (across, down) = (u32::from(from.column.abs_diff(to.column)), u32::from(from.row.abs_diff(to.row)));
    let nearer = |at: u16, end: u16| if at < end { at + 1 } else { at - 1 };
    let (mut at, mut steps) = (from, Vec::new());
    while at != to {
        let (gone_across, gone_down) =
            (u32::from(at.column.abs_diff(from.column)), u32::from(at.row.abs_diff(from.row)));
        let next = if (2 * gone_across + 1) * down < (2 * gone_down + 1) * across {
            Square::new(nearer(at.column, to.column), at.row)
        } else {
            Square::new(at.column, nearer(at.row, to.row))
        };
        steps.push((at, next));
        at = next;
    }
    steps
}
