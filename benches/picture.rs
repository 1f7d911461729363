//! A day's papers over a picture of 20 megapixels, beside the same on the plain map.

use std::{sync::Arc, time::Duration};

use marchtable::internals::{
    files::Source,
    ground::{Backdrop, Overprint},
    input::{
        map::picture,
        scenario::{self, Scenario},
    },
};

use crate::{field, long_campaign::Long, measure, papers};

const SIZE: (u32, u32) = (5472, 3648);

pub fn run() {
    let scan = Source::new("scan.jpg", papers::grainy(0, SIZE));
    measure::heading("plain", "picture");
    for (name, plain) in
        [("helmstedt", scenario::load("helmstedt").unwrap()), ("540 squares", field::Field::USUAL.scenario())]
    {
        let both = [plain.clone(), over(plain, &scan)].map(|scenario| Long::of(scenario, 0));
        let first = both.each_ref().map(|long| long.cost("report"));
        measure::compare_times(&format!("{name}: the first papers, once"), first[0].0, first[1].0);
        both.iter().for_each(Long::go_on_to_the_eve_of_a_battle);
        let mut costs = [Vec::new(), Vec::new()];
        for _ in 0..6 {
            for (long, costs) in both.iter().zip(&mut costs) {
                costs.push(long.cost("day"));
                long.run("undo --day");
            }
        }
        // The first round also draws the days that were played with no papers.
        let [plain, picture] = costs.map(|costs| {
            let times: Vec<Duration> = costs[1..].iter().map(|cost| cost.0).collect();
            (measure::median(times), costs[1..].iter().map(|cost| cost.1).max().unwrap())
        });
        measure::compare_times(&format!("{name}: a day with a battle, in CPU time"), plain.0, picture.0);
        measure::compare_memory(&format!("{name}: its resident memory"), plain.1, picture.1);
    }
}

fn over(mut scenario: Scenario, scan: &Source) -> Scenario {
    let file = picture::kept_as(scan);
    let mark = file.trim_end_matches(".jpg").rsplit('-').next().unwrap().into();
    let backdrop =
        Backdrop { file: file.clone(), mark, edges: [0, 0, SIZE.0, SIZE.1], overprint: Overprint::default() };
    Arc::make_mut(&mut scenario.theatres[0].map).picture = Some(backdrop);
    scenario.files.push((file, scan.bytes.clone()));
    scenario
}
