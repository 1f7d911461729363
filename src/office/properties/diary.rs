//! The diary of a campaign long enough for the annals to forget.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    io::Cursor,
    path::{Path, PathBuf},
    rc::Rc,
};

use crate::{
    campaign::Undoing,
    engine::Letter,
    fault::Fault,
    files::Source,
    forces::{ArmyId, CorpsId, Order, Unit},
    input::scenario,
    office::{Late, Office, journal},
    reports::{
        Edition, Press, Reach,
        diary::{FOLDER, rebuild, update},
        paper,
    },
    rules::Verb,
    view::public::PublicView,
};

const SCENARIO: &str = "
name: Long
start: 1813-08-01
theatres:
  - name: Elbe
    map: &map {name: Plain, grid: \".....\\n.....\\n.....\", roads: [A2-E2], towns: {Gotha: C2}}
    armies:
      - side: Red
        order_of_battle: {name: Red Army, corps: [{name: 1 Red, brigades: &big [{name: Foot, arm: infantry, men: 90000}]}]}
        deploy: {1 Red: A2}
      - side: Blue
        order_of_battle: {name: Blue Army, corps: [{name: 1 Blue, brigades: &small [{name: Foot, arm: infantry, men: 40000}]}]}
        deploy: {1 Blue: E2}
  - name: Ebro
    map: *map
    armies:
      - {side: Red, order_of_battle: {name: Rose Army, corps: [{name: 1 Rose, brigades: *big}]}, deploy: {1 Rose: A2}}
      - {side: Blue, order_of_battle: {name: Sky Army, corps: [{name: 1 Sky, brigades: *small}]}, deploy: {1 Sky: E2}}
";

fn start(folder: &Path) -> Office {
    let scenario = scenario::from_sources(Source::new("long.yaml", SCENARIO), &[]).unwrap();
    Office::rehearse(&folder.join("campaign"), scenario, "long").unwrap()
}

/// Every sixteenth day, each corps attacks the other.
fn play(campaign: &mut Office, index: usize) {
    let theatre = campaign.theatres[index].clone();
    for army in (0..2).filter(|_| theatre.day % 16 == 1) {
        let order = Order { via: Vec::from_iter(theatre.corps[1 - army].square), ..Order::new(Verb::Attack) };
        let orders = vec![(Unit::Corps(CorpsId(army)), order)];
        let letter = Letter::new(ArmyId(army), theatre.day + 1, orders);
        campaign.take_orders(index, [letter]).unwrap();
    }
    campaign.play_day(Some(index), Late::default()).unwrap();
}

fn files(campaign: &Office) -> BTreeMap<String, blake3::Hash> {
    let folders = ["", "maps", "posts"].map(|inner| fs::read_dir(campaign.folder().join(FOLDER).join(inner)).unwrap());
    let paths = folders.into_iter().flatten().map(|entry| entry.unwrap().path()).filter(|path| path.is_file());
    paths.map(|path| (path.display().to_string(), blake3::hash(&fs::read(path).unwrap()))).collect()
}

#[track_caller]
fn assert_a_rebuild_changes_nothing(campaign: &Office) {
    let day_by_day = files(campaign);
    rebuild(campaign.campaign()).unwrap();
    let rebuilt = files(campaign);
    let names = day_by_day.keys().chain(rebuilt.keys());
    let differ: BTreeSet<_> = names.filter(|&name| day_by_day.get(name) != rebuilt.get(name)).collect();
    assert!(differ.is_empty(), "{differ:#?}");
}

/// With the journal out of reach, so that reading the history is a fault.
fn update_from_the_annals(campaign: &Office, index: usize) -> Vec<Fault> {
    let (journal, aside) = (campaign.folder().join(journal::FILE), campaign.folder().join("aside"));
    crate::disk::rename(&journal, &aside).unwrap();
    let faults = update(campaign.campaign(), &[index], Reach::Today, None);
    crate::disk::rename(&aside, &journal).unwrap();
    faults
}

#[test]
fn day_by_day_needs_no_history_and_gives_what_a_rebuild_gives() {
    let scratch = tempfile::tempdir().unwrap();
    let mut campaign = start(scratch.path());
    assert_eq!(update(campaign.campaign(), &[0, 1], Reach::Today, None), []);
    for day in 1..=70 {
        // The Ebro falls ten days behind.
        for index in (0..2).filter(|&index| index == 0 || day % 7 != 0) {
            play(&mut campaign, index);
            assert_eq!(update_from_the_annals(&campaign, index), [], "day {day}");
        }
    }
    let recent = PublicView::recent(&campaign).unwrap();
    assert_eq!((recent.theatres[0].battles_fought, recent.theatres[0].battles.len()), (5, 5));
    assert_a_rebuild_changes_nothing(&campaign);
    campaign.end(Some(0)).unwrap();
    assert_eq!(update(campaign.campaign(), &[0], Reach::Past, None), []);
    play(&mut campaign, 1);
    assert_eq!(update_from_the_annals(&campaign, 1), []);
    assert_a_rebuild_changes_nothing(&campaign);
}

#[test]
fn a_theatre_months_behind_the_others_has_its_pages_from_the_history() {
    let scratch = tempfile::tempdir().unwrap();
    let mut campaign = start(scratch.path());
    (0..58).for_each(|_| play(&mut campaign, 0));
    (0..3).for_each(|_| play(&mut campaign, 1));
    rebuild(campaign.campaign()).unwrap();
    play(&mut campaign, 1);
    assert_ne!(update_from_the_annals(&campaign, 1), []);
    assert_eq!(update(campaign.campaign(), &[1], Reach::Today, None), []);
    assert_a_rebuild_changes_nothing(&campaign);
}

#[test]
fn the_annals_do_not_grow() {
    let scratch = tempfile::tempdir().unwrap();
    let mut campaign = start(scratch.path());
    let mut size_after = |days| {
        (0..days).for_each(|_| play(&mut campaign, 0));
        serde_json::to_vec(&campaign.annals).unwrap().len()
    };
    let (on_day_96, on_day_384) = (size_after(96), size_after(288));
    assert!(on_day_384 < on_day_96 * 5 / 4, "{on_day_96} bytes grew to {on_day_384}");
}

fn papers(folder: &Path) -> BTreeMap<PathBuf, blake3::Hash> {
    let of = |path: PathBuf| match path.is_dir() {
        true => papers(&path),
        false => BTreeMap::from([(path.clone(), blake3::hash(&fs::read(path).unwrap()))]),
    };
    paper::files_in(folder).flat_map(of).collect()
}

#[test]
fn going_back_a_few_days_gives_what_the_whole_history_gives() {
    let scratch = tempfile::tempdir().unwrap();
    let mut campaign = start(scratch.path());
    // To the turn of a month, with a battle on its way into the diary, and the Ebro behind.
    (0..31).for_each(|_| play(&mut campaign, 0));
    (0..17).for_each(|_| play(&mut campaign, 1));
    let mut campaign = Office::open(campaign.folder(), Rc::new(|fault| panic!("{fault}"))).unwrap();
    (0..5).for_each(|_| play(&mut campaign, 0));
    let mut battles = Vec::new();
    campaign.each_encounter(|index, theatre, it| battles.extend((index == 0).then(|| theatre.battle_id(it)))).unwrap();
    let amend = |campaign: &mut Office, id: &str, report: &str| {
        let mut photo = Cursor::new(Vec::new());
        image::RgbImage::new(4, 4).write_to(&mut photo, image::ImageFormat::Png).unwrap();
        let photos = vec![Source::new("a.png", photo.into_inner())];
        campaign.amend_battle(id, &Source::new("r.yaml", report), photos, None).unwrap();
    };
    let check = |campaign: &Office| {
        assert!(campaign.campaign().history().unwrap().state() == campaign.campaign().state);
        let kept_up = papers(&campaign.folder().join("reports"));
        rebuild(campaign.campaign()).unwrap();
        assert_eq!(Press::of(campaign.campaign()).run(&[0, 1], Edition::Corrected(u32::MAX)), []);
        let rebuilt = papers(&campaign.folder().join("reports"));
        let differ = kept_up.keys().chain(rebuilt.keys()).filter(|&name| kept_up.get(name) != rebuilt.get(name));
        assert_eq!(Vec::from_iter(differ), [""; 0].map(Path::new));
    };
    amend(&mut campaign, &battles[2], "losses: [{corps: 1 Red, brigade: Foot, men: 9000}]");
    check(&campaign);
    assert!(campaign.campaign().recent_history(|_| true).unwrap().first_day(0) > 30);
    for _ in 0..4 {
        campaign.undo(Some(0), Undoing::LastDay).unwrap();
        check(&campaign);
    }
    campaign.redo(None).unwrap();
    check(&campaign);
    amend(&mut campaign, &battles[1], "story: Long ago.");
    play(&mut campaign, 1);
    play(&mut campaign, 0);
    check(&campaign);
    for _ in 0..5 {
        campaign.undo(None, Undoing::LastStep).unwrap();
        check(&campaign);
    }
}
