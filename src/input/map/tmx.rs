//! The parts of a Tiled file that a campaign map is made from.
//!
//! They are taken straight from the XML. The `tiled` crate unpacks a layer without limit, trusts the sizes that a file
//! claims and panics on a layer that is cut short.

use std::{collections::HashMap, io::Read, rc::Rc};

use base64::{Engine, engine::general_purpose::STANDARD};

use super::object::{Object, Point, Shape};
use crate::{
    fault::{Fault, refuse},
    files::{
        limits, typed,
        xml::{self, Element, Piece},
    },
};

/// The top four bits of a tile's number say how it is flipped or turned.
const UNFLIPPED: u32 = u32::MAX >> 4;

#[derive(Default)]
pub struct Tmx {
    pub size: (usize, usize),
    /// It has no edges but those of what is drawn.
    pub infinite: bool,
    /// Of a square, in pixels.
    pub scale: (f64, f64),
    /// A tile's height over its width, if the map is isometric.
    pub slant: Option<f64>,
    pub name: Option<String>,
    pub tilesets: Vec<Tileset>,
    /// From the bottom up, without the hidden.
    pub patches: Vec<Patch>,
    pub objects: Vec<Object>,
}

#[derive(Clone, Default)]
pub struct Tileset {
    pub first: u32,
    pub name: String,
    /// Its own file, if it has one.
    pub source: Option<String>,
    /// What each tile's class and properties call it.
    pub labels: Rc<HashMap<u32, Vec<String>>>,
    /// The part of a tile by which it hangs when it is an object: `bottomleft`, `center`.
    pub alignment: Option<String>,
}

impl Tmx {
    /// With the tile's number within it.
    pub fn tileset_of(&self, tile: u32) -> Option<(&Tileset, u32)> {
        self.tilesets.iter().rfind(|tileset| tileset.first <= tile).map(|tileset| (tileset, tile - tileset.first))
    }

    /// From pixels on the screen to those in which objects are placed.
    pub fn on_the_ground(&self, (right, down): Point) -> Point {
        self.slant.map_or((right, down), |slant| (down + right * slant, down - right * slant))
    }
}

/// A layer, or one chunk of an infinite map's.
#[derive(Default)]
pub struct Patch {
    pub layer: String,
    /// Its layer's class and name, and the classes of the groups above.
    pub labels: Vec<String>,
    pub corner: (i64, i64),
    pub width: usize,
    height: usize,
    /// In reading order, and 0 for none.
    pub tiles: Vec<u32>,
}

/// A map, or a tileset or a template in a file of its own.
pub fn read(text: &str) -> Result<Tmx, Fault> {
    let mut reader = Reader::default();
    xml::read(text, |piece| match piece {
        Piece::Open(element) => reader.open(&element),
        Piece::Close(name) => reader.close(name),
        Piece::Text(text) if reader.is_in("data") || reader.is_in("chunk") => {
            reader.data.push_str(text.trim());
            Ok(())
        }
        Piece::Text(_) => Ok(()),
    })?;
    Ok(reader.tmx)
}

/// An element that is open, with what it hands down.
struct Open {
    name: String,
    is_hidden: bool,
    /// In pixels.
    offset: (f64, f64),
    labels: Vec<String>,
}

#[derive(Default)]
struct Reader {
    tmx: Tmx,
    open: Vec<Open>,
    layer: String,
    tile: u32,
    patch: Patch,
    encoding: Option<String>,
    compression: Option<String>,
    data: String,
    tiles_so_far: usize,
}

impl Reader {
    fn is_in(&self, name: &str) -> bool {
        self.open.last().is_some_and(|open| open.name == name)
    }

    fn is_hidden(&self) -> bool {
        self.open.last().is_some_and(|open| open.is_hidden)
    }

    fn offset(&self) -> (f64, f64) {
        self.open.last().map_or((0.0, 0.0), |open| open.offset)
    }

    fn labels(&self) -> Vec<String> {
        self.open.iter().rev().flat_map(|open| open.labels.iter().cloned()).collect()
    }

    fn open(&mut self, element: &Element<'_>) -> Result<(), Fault> {
        if self.open.len() == limits::YAML_DEPTH {
            return refuse(limits::more_than(limits::YAML_DEPTH, "levels of nesting"), "Use fewer groups.");
        }
        // A tile's own objects are the shapes that it collides by.
        let hidden = self.is_hidden()
            || element.number("visible") == Some(0)
            || (self.is_in("tile") && element.name() == "objectgroup");
        let class = || element.get("class").or_else(|| element.get("type"));
        match element.name() {
            _ if hidden => {}
            "map" => self.map(element)?,
            "tileset" => self.tmx.tilesets.push(Tileset {
                first: element.number("firstgid").unwrap_or(1),
                name: name_of(element),
                source: element.get("source"),
                labels: Rc::default(),
                alignment: element.get("objectalignment").filter(|alignment| alignment != "unspecified"),
            }),
            "tile" if self.is_in("tileset") => {
                self.tile = element.number("id").unwrap_or(0);
                self.label_tile(class());
            }
            "tile" => self.patch.tiles.push(element.number("gid").unwrap_or(0)),
            "property" => self.property(element),
            "layer" => self.layer = name_of(element),
            "data" => {
                (self.encoding, self.compression) = (element.get("encoding"), element.get("compression"));
                self.begin_patch((0, 0), if self.tmx.infinite { (0, 0) } else { self.tmx.size })?;
            }
            "chunk" => {
                let [x, y] = ["x", "y"].map(|key| element.number::<i32>(key).unwrap_or(0).into());
                self.begin_patch((x, y), size_of(element))?;
            }
            "object" => self.object(element, class())?,
            "polyline" | "polygon" | "ellipse" | "point" | "text" if self.is_in("object") => self.shape(element),
            _ => {}
        }
        let own = ["offsetx", "offsety"].map(|key| element.number(key).unwrap_or(0.0));
        let ((east, south), (x, y)) = (self.offset(), self.tmx.on_the_ground(own.into()));
        let labels = match element.name() {
            "objectgroup" | "layer" => {
                class().iter().map(|class| typed::excerpt(class)).chain([name_of(element)]).collect()
            }
            "group" => class().iter().map(|class| typed::excerpt(class)).collect(),
            _ => Vec::new(),
        };
        self.open.push(Open {
            name: element.name().to_owned(),
            is_hidden: hidden,
            offset: (east + x, south + y),
            labels,
        });
        if self.tmx.tilesets.len() > limits::TILESETS {
            return refuse(limits::more_than(limits::TILESETS, "tilesets"), "Take out those not in use.");
        }
        Ok(())
    }

    fn close(&mut self, name: &str) -> Result<(), Fault> {
        if matches!(name, "data" | "chunk") && !self.is_hidden() {
            let (mut patch, data) = (std::mem::take(&mut self.patch), std::mem::take(&mut self.data));
            let wanted = patch.width * patch.height;
            if wanted > 0 && self.encoding.is_some() {
                patch.tiles = self.decode(&data, wanted).ok_or_else(|| damaged(&patch.layer))?;
            }
            if patch.tiles.len() != wanted {
                return Err(damaged(&patch.layer));
            }
            patch.tiles.iter_mut().for_each(|tile| *tile &= UNFLIPPED);
            self.tmx.patches.extend((wanted > 0).then_some(patch));
        }
        self.open.pop();
        Ok(())
    }

    fn map(&mut self, element: &Element<'_>) -> Result<(), Fault> {
        if let Some(shape) =
            element.get("orientation").filter(|shape| matches!(shape.as_str(), "hexagonal" | "staggered"))
        {
            let cause = format!("this map is {shape}, and a campaign is played on a grid of squares (rule 1.2)");
            return refuse(cause, "Draw it again as an orthogonal map.");
        }
        let [width, height]: [f64; 2] =
            ["tilewidth", "tileheight"].map(|key| element.number::<u32>(key).unwrap_or(1).max(1).into());
        // An isometric map measures its objects in tile heights both ways.
        let is_isometric = element.get("orientation").is_some_and(|shape| shape == "isometric");
        self.tmx.scale = (if is_isometric { height } else { width }, height);
        self.tmx.slant = is_isometric.then_some(height / width);
        (self.tmx.size, self.tmx.infinite) = (size_of(element), element.number("infinite") == Some(1));
        Ok(())
    }

    fn label_tile(&mut self, label: Option<String>) {
        if let (Some(tileset), Some(label)) = (self.tmx.tilesets.last_mut(), label) {
            Rc::make_mut(&mut tileset.labels).entry(self.tile).or_default().push(typed::excerpt(&label));
        }
    }

    /// `terrain: woods`, or `road: true`.
    fn property(&mut self, element: &Element<'_>) {
        let (key, value) = (name_of(element).to_lowercase(), element.get("value").unwrap_or_default());
        match (self.open.iter().rev().nth(1).map(|owner| owner.name.as_str()), key.as_str()) {
            (Some("map"), "name") => self.tmx.name = Some(typed::excerpt(&value)),
            (Some("tile"), "terrain" | "type" | "class" | "ground") => self.label_tile(Some(value)),
            (Some("tile"), _) if value == "true" => self.label_tile(Some(key)),
            _ => {}
        }
    }

    fn begin_patch(&mut self, corner: (i64, i64), (width, height): (usize, usize)) -> Result<(), Fault> {
        self.tiles_so_far = self.tiles_so_far.saturating_add(width.saturating_mul(height));
        if self.tiles_so_far > limits::TILES {
            return refuse(limits::more_than(limits::TILES, "tiles in all the layers"), "Use a smaller map.");
        }
        let squares = |pixels: f64, scale: f64| i64::from((pixels / scale).round() as i32);
        let ((east, south), scale) = (self.offset(), self.tmx.scale);
        let corner = (corner.0 + squares(east, scale.0), corner.1 + squares(south, scale.1));
        self.patch =
            Patch { layer: self.layer.clone(), labels: self.labels(), corner, width, height, tiles: Vec::new() };
        self.data.clear();
        Ok(())
    }

    /// Never unpacks more than one byte past what the layer should hold.
    fn decode(&self, data: &str, wanted: usize) -> Option<Vec<u32>> {
        if self.encoding.as_deref()? == "csv" {
            return data.split_terminator(',').take(wanted + 1).map(|tile| tile.trim().parse().ok()).collect();
        }
        let packed = STANDARD.decode(data.replace(char::is_whitespace, "")).ok()?;
        let unpacker: Box<dyn Read> = match self.compression.as_deref() {
            None | Some("") => Box::new(packed.as_slice()),
            Some("zlib") => Box::new(flate2::bufread::ZlibDecoder::new(packed.as_slice())),
            Some("gzip") => Box::new(flate2::bufread::GzDecoder::new(packed.as_slice())),
            Some("zstd") => Box::new(zstd::Decoder::with_buffer(packed.as_slice()).ok()?),
            Some(_) => return None,
        };
        let mut bytes = Vec::new();
        unpacker.take(4 * wanted as u64 + 1).read_to_end(&mut bytes).ok()?;
        let (tiles, rest) = bytes.as_chunks();
        rest.is_empty().then(|| tiles.iter().map(|&tile| u32::from_le_bytes(tile)).collect())
    }

    fn object(&mut self, element: &Element<'_>, class: Option<String>) -> Result<(), Fault> {
        if self.tmx.objects.len() == 2 * limits::TOWNS {
            return refuse(limits::more_than(2 * limits::TOWNS, "objects"), "Hide the layers that are scenery.");
        }
        let ((east, south), [x, y]) = (self.offset(), ["x", "y"].map(|key| element.number(key).unwrap_or(0.0)));
        self.tmx.objects.push(Object {
            name: element.get("name").unwrap_or_default(),
            class: class.map(|class| typed::excerpt(&class)),
            layers: self.labels(),
            template: element.get("template"),
            anchor: (east + x, south + y),
            size: ["width", "height"].map(|key| element.number(key)),
            rotation: element.number("rotation"),
            gid: element.number::<u32>("gid").map(|tile| tile & UNFLIPPED),
            ..Object::default()
        });
        Ok(())
    }

    fn shape(&mut self, element: &Element<'_>) {
        let Some(object) = self.tmx.objects.last_mut() else { return };
        let point = |pair: &str| {
            let (east, south) = pair.split_once(',')?;
            Some((east.parse().ok()?, south.parse().ok()?))
        };
        let points = element.get("points").unwrap_or_default().split_whitespace().filter_map(point).collect();
        object.shape = Some(match element.name() {
            "polyline" => Shape::Line(points),
            "polygon" => Shape::Polygon(points),
            "ellipse" => Shape::Ellipse,
            "point" => Shape::Point,
            _ => Shape::Text,
        });
    }
}

fn name_of(element: &Element<'_>) -> String {
    typed::excerpt(&element.get("name").unwrap_or_default())
}

fn size_of(element: &Element<'_>) -> (usize, usize) {
    (element.number("width").unwrap_or(0), element.number("height").unwrap_or(0))
}

fn damaged(layer: &str) -> Fault {
    Fault::new(format!("the layer \"{layer}\" does not hold one tile for each square"), "Save it again from Tiled.")
}
