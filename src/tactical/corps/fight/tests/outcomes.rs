//! What the generals' play comes to over many seeded fights: its cost, its length, and the worth of numbers.

use super::*;

const WEST: Option<Direction> = Some(Direction::West);
const EAST: Option<Direction> = Some(Direction::East);
const OPEN: &str = ".........";
/// The mean losses in men on the campaign's chart, for the winner and the loser.
const CHART: [f64; 2] = [760.0, 1560.0];

/// Abreast in one column of boards, and the fourth behind the first.
fn army(count: usize, column: char, edge: Option<Direction>) -> Vec<TableCorps> {
    [2, 1, 3, 2].iter().take(count).map(|row| corps(&format!("{column}{row}"), edge)).collect()
}

fn with(mut setup: TableSetup, change: impl Fn(&mut Vec<(BrigadeId, Brigade)>)) -> TableSetup {
    setup.sides.iter_mut().flat_map(|force| &mut force.corps).for_each(|corps| change(&mut corps.brigades));
    setup
}

/// Infantry from the best to the worst, and light cavalry.
fn mixed(setup: TableSetup) -> TableSetup {
    use Grade::*;
    with(setup, |brigades| {
        for ((_, brigade), [class, firepower, skirmish]) in
            brigades.iter_mut().zip([[A, B, A], [B, B, A], [B, C, B], [C, C, B]])
        {
            brigade.grades = Grades { class, firepower, skirmish };
        }
        brigades[4].1.weight = Some(Weight::Light);
    })
}

fn mean(values: impl Iterator<Item = u64> + Clone) -> f64 {
    values.clone().sum::<u64>() as f64 / values.count() as f64
}

#[track_caller]
fn assert_is_near_the_chart(setup: &TableSetup) {
    let all = fixtures::fights(&CORPS, setup, 200);
    let decided = all.iter().filter_map(|fought| Some((fought.report.winner?, fought.lost)));
    let lost = [
        mean(decided.clone().map(|(winner, lost)| lost[winner.index()])),
        mean(decided.clone().map(|(winner, lost)| lost[winner.enemy().index()])),
    ];
    let moves = mean(all.iter().map(|fought| fought.moves.into()));
    let is_near = |role: usize| (0.5..=1.5).contains(&(lost[role] / CHART[role]));
    assert!(is_near(0) && is_near(1) && moves >= 8.0, "{lost:?} men in {moves} moves");
    // Generals who never fought would lose few men too.
    assert!(decided.clone().count() >= all.len() / 2, "{} decided", decided.count());
}

#[test]
fn an_even_meeting_costs_about_what_the_chart_does() {
    assert_is_near_the_chart(&mirrored());
    let from_the_south = vec![corps("B3", Some(Direction::South))];
    assert_is_near_the_chart(&mixed(setup(&map("h.......b"), [army(1, 'A', WEST), from_the_south])));
}

#[test]
fn an_even_attack_costs_about_what_the_chart_does() {
    assert_is_near_the_chart(&setup(&map(OPEN), [army(1, 'A', WEST), army(1, 'B', None)]));
    assert_is_near_the_chart(&mixed(setup(&map(".w.....h."), [army(1, 'A', WEST), army(1, 'C', None)])));
}

#[test]
fn an_even_fight_of_infantry_alone_costs_about_what_the_chart_does() {
    assert_is_near_the_chart(&with(mirrored(), |brigades| brigades.truncate(4)));
}

#[track_caller]
fn assert_four_beat_three(setup: &TableSetup) {
    let [four, three] = fixtures::wins(&fixtures::fights(&CORPS, setup, 200));
    assert!(10 * four >= 7 * (four + three) && four + three >= 200 / 4, "{four} to {three}");
}

#[test]
fn four_corps_beat_three_that_meet_them() {
    assert_four_beat_three(&setup(&map(OPEN), [army(4, 'A', WEST), army(3, 'C', EAST)]));
}

#[test]
fn four_corps_beat_three_that_hold() {
    assert_four_beat_three(&setup(&map(OPEN), [army(4, 'A', WEST), army(3, 'B', None)]));
}

#[test]
fn four_mixed_corps_beat_three_that_attack_them_over_rough_ground() {
    assert_four_beat_three(&mixed(setup(&map("b.w...h.."), [army(4, 'B', None), army(3, 'C', EAST)])));
}
