//! Pictures that are hard to draw, and a check that no lettering collides.

use std::sync::Arc;

use chrono::NaiveDate;
use resvg::usvg::{Group, Node, Rect};

use super::{Arrow, ArrowKind, BattleMark, Counter, Picture};
use crate::{
    draw::lettering,
    engine::Table,
    forces::Side,
    ground::{Going, Map, Square, Terrain},
    input::scenario,
    view::umpire::UmpireView,
    words,
};

/// Each text of a drawing, with the box that its ink fills.
pub fn texts(svg: &str) -> Vec<(String, Rect)> {
    fn gather(group: &Group, texts: &mut Vec<(String, Rect)>) {
        for node in group.children() {
            match node {
                Node::Group(inner) => gather(inner, texts),
                Node::Text(text) => texts.push((
                    text.chunks().iter().map(|chunk| chunk.text()).collect(),
                    text.flattened().bounding_box().transform(text.abs_transform()).unwrap(),
                )),
                _ => {}
            }
        }
    }
    let mut texts = Vec::new();
    gather(lettering::parse(svg).unwrap().root(), &mut texts);
    texts
}

/// Every text was set, lies on the paper, and touches no other. One that is lettered again in its own place may.
#[track_caller]
pub fn assert_legible(svg: &str) {
    let (texts, paper) = (texts(svg), lettering::parse(svg).unwrap().size());
    assert_eq!(texts.len(), svg.matches("<text ").count());
    for (place, one) in texts.iter().enumerate() {
        let ink = one.1;
        assert!(ink.left() >= 0.0 && ink.right() <= paper.width() && ink.bottom() <= paper.height(), "{one:?} is off");
        let collides = |other: &&(String, Rect)| *other != one && ink.intersect(&other.1).is_some();
        assert_eq!(texts[..place].iter().find(collides), None, "it collides with {one:?}");
    }
}

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

/// Every terrain, every kind of counter, stacks of every height in towns, and tables that overlap.
fn crowded(name: &str) -> Picture {
    let mut legend = Terrain::standard();
    legend.push(Terrain { mark: 'v', name: name.into(), going: Going::Difficult, blocks_sight: false });
    let mut map = Map::new(name.into(), 7, legend, (0..35).map(|place| place / 2 % 9).collect());
    map.lay_road(square("A3"), square("G3"));
    for at in ["A1", "B1", "C1", "E1", "G1", "B2", "C2", "D2", "B3", "G5"] {
        map.add_town(name.into(), square(at));
    }
    let mut picture = Picture::new(name.into(), name.into(), Arc::new(map), [name.into(), format!("Anti-{name}")]);
    let date = NaiveDate::from_ymd_opt(1813, 9, 28).unwrap();
    for (column, height) in (0..7).zip(1..) {
        let (at, side) = (|row| Square::new(column, row), Side::BOTH[height % 2]);
        let corps = |row| Counter { broken: column == 1, ..Counter::corps(at(row), side, name, "18,000") };
        let met = Counter {
            name: name.into(),
            strength: "about 18,000".into(),
            ..Counter::sighting(at(2), side, date, false)
        };
        picture.counters.extend((0..height).flat_map(|_| [corps(0), corps(1)]));
        picture.counters.extend(vec![met; height.min(3)]);
        picture.counters.extend([Counter::headquarters(at(1), side, name), Counter::sighting(at(3), side, date, true)]);
        let kind = [ArrowKind::Planned, ArrowKind::March, ArrowKind::Retreat][height % 3];
        picture.arrows.push(Arrow { side, kind, squares: vec![at(4), at(3)] });
    }
    for point in ["B2", "C2", "D2", "C3"].map(square) {
        picture.battles.push(BattleMark {
            table: Table { centre: point, columns: 3, rows: 3 },
            point,
            label: name.into(),
        });
    }
    picture
}

#[test]
fn no_name_however_long_or_odd_collides_with_another() {
    for name in ["4 Jäger", "Imperial Guard Cavalry", &"Щ".repeat(200), "<script>\"'&amp;\n]]>\u{0}"] {
        let svg = crowded(name).svg();
        assert_legible(&svg);
        assert!(!svg.contains("<script"));
    }
}

#[test]
fn the_maps_that_ship_name_every_town_and_corps_in_full() {
    for theatre in
        ["1813", "helmstedt", "light", "severn"].into_iter().flat_map(|name| scenario::load(name).unwrap().theatres)
    {
        let svg = Picture::umpires(&UmpireView::of(&theatre)).svg();
        assert_legible(&svg);
        let lettered = words::join(texts(&svg).into_iter().map(|(text, _)| text), " ");
        let towns = theatre.map.towns().iter().map(|town| &town.name);
        for name in towns.chain(theatre.corps.iter().map(|corps| &corps.name)) {
            assert!(lettered.contains(name), "{name} is not on the map of {}", theatre.name);
        }
        assert!(!lettered.contains('…'), "{lettered}");
    }
}

#[test]
#[should_panic = "it collides with"]
fn lettering_that_collides_is_caught() {
    let picture = crowded("Gotha");
    let title = r#"<text x="40" y="42" font-size="20" font-family="DejaVu Sans Condensed">Stray</text></svg>"#;
    assert_legible(&picture.svg().replace("</svg>", title));
}

#[test]
fn the_ground_is_the_same_under_every_overlay() {
    let (full, mut bare) = (crowded("Gotha"), crowded("Gotha"));
    let campaign = tempfile::tempdir().unwrap();
    let png = |picture: &Picture| picture.png_in(campaign.path());
    let before = png(&full);
    (bare.title, bare.counters, bare.arrows, bare.battles) = ("Other".into(), vec![], vec![], vec![]);
    assert_eq!(full.ground_svg(), bare.ground_svg());
    assert!(png(&bare) != before && png(&full) == before);
}
