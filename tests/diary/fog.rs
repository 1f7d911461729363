//! Rule 11.4: change only what the public cannot know, and the diary is the same to the byte.

use std::sync::LazyLock;

use proptest::{prelude::*, test_runner::RngSeed};

use super::*;

/// Two battles are fought on day 1, and are public after day 3. Everything here is hidden from those who read of them.
#[derive(Clone, Debug)]
struct Hidden {
    /// Of the two corps that meet at Gotha. Each rounds to 10,000.
    men: [u32; 2],
    /// Each rounds to 1,000.
    lost: [u32; 2],
    left: &'static str,
    verb: &'static str,
    retreat: &'static str,
    /// Each total costs the sides about 1,000 and 2,000 men.
    chart_total: u8,
    /// Two corps far to the north, which do not fight on any public day.
    reserve_name: String,
    reserve_men: [u32; 2],
    reserve_squares: [&'static str; 2],
    /// One comes up to the other, which withdraws.
    withdrawal: bool,
    /// They fight on day 3, inside the delay.
    late_battle: bool,
}

impl Hidden {
    fn plain() -> Self {
        Self {
            men: [10_000; 2],
            lost: [1_000; 2],
            left: "formed",
            verb: "attack",
            retreat: "F5",
            chart_total: 7,
            reserve_name: "Reserve".into(),
            reserve_men: [8_000; 2],
            reserve_squares: ["A1", "D1"],
            withdrawal: false,
            late_battle: false,
        }
    }

    fn scenario(&self) -> String {
        let Self { men, reserve_name, reserve_men, reserve_squares: [red, blue], .. } = self;
        let corps =
            |name: &str, men| format!("{{name: {name}, brigades: [{{name: Foot, arm: infantry, men: {men}}}]}}");
        let reds = [corps("1 Red", men[0]), corps("2 Red", 20_000), corps(&format!("R{reserve_name}"), reserve_men[0])];
        let blues = [corps("1 Blue", men[1]), corps("2 Blue", 10_000), corps("Guard", reserve_men[1])];
        format!(
            "name: Fog
start: 1813-08-01
rules: {{diary: {{delay: 1}}, chart: {{dice: umpire}}}}
theatres:
  - name: Elbe
    map: {{name: Elbe, grid: {:?}, roads: [A1-F1, A5-F5], towns: {{Gotha: D5}}}}
    armies:
      - side: Red
        order_of_battle: {{name: Red Army, corps: [{}]}}
        deploy: {{1 Red: C5, 2 Red: A9, R{reserve_name}: {red}}}
        headquarters: {red}
      - side: Blue
        order_of_battle: {{name: Blue Army, corps: [{}]}}
        deploy: {{1 Blue: E5, 2 Blue: C9, Guard: {blue}}}
        headquarters: {blue}
",
            "......\n".repeat(9),
            reds.join(", "),
            blues.join(", ")
        )
    }

    fn play(&self) -> Umpire {
        let Self { lost, left, verb, retreat, reserve_squares: [red, _], .. } = self;
        let (umpire, reserve) = (Umpire::with_scenario(&self.scenario()), format!("R{}", self.reserve_name));
        umpire.orders("Red Army", &format!("1 Red: {verb} D5\n2 Red: attack B9\n{reserve}: recce {red}"));
        let guard = if self.withdrawal { format!("attack {red}") } else { "hold".into() };
        umpire.orders("Blue Army", &format!("1 Blue: hold\n2 Blue: hold\nGuard: {guard}"));
        umpire.run(&["day"]);
        umpire.run(&["battle", "roll", "elbe-1-B9", "--dice", &self.chart_total.to_string()]);
        let report = format!(
            "winner: Red
losses:
  - {{army: Red Army, corps: 1 Red, brigade: Foot, men: {}}}
  - {{army: Blue Army, corps: 1 Blue, brigade: Foot, men: {}, state: {left}}}
retreats: [{{army: Blue Army, corps: 1 Blue, to: {retreat}}}]",
            lost[0], lost[1]
        );
        umpire.result("elbe-1-D5", &report);
        umpire.run(&["day"]);
        if self.late_battle {
            umpire.orders("Red Army", &format!("{reserve}: hold"));
            umpire
                .orders("Blue Army", &format!("Guard: attack {}", umpire.corps(&reserve)["square"].as_str().unwrap()));
        }
        umpire.run(&["day"]);
        for battle in waiting(&umpire) {
            umpire.run(&["battle", "roll", &battle, "--dice", "9"]);
        }
        umpire
    }
}

fn hidden() -> impl Strategy<Value = Hidden> {
    let one_of = |choices: &'static [&'static str]| prop::sample::select(choices);
    let battles = (
        prop::array::uniform2(9_000..11_000_u32),
        prop::array::uniform2(500..1_500_u32),
        one_of(&["formed", "shaken", "routed"]),
        one_of(&["attack", "engage"]),
        one_of(&["F5", "E4", "E6"]),
        7..=11_u8,
    );
    let squares = (one_of(&["A1", "B1"]), one_of(&["D1", "E1"]));
    let reserves = ("[a-z]{4,9}", prop::array::uniform2(1_000..30_000_u32), squares, any::<[bool; 2]>());
    (battles, reserves).prop_map(|((men, lost, left, verb, retreat, chart_total), reserves)| {
        let (reserve_name, reserve_men, squares, [withdrawal, late_battle]) = reserves;
        let reserve_squares = squares.into();
        Hidden {
            men,
            lost,
            left,
            verb,
            retreat,
            chart_total,
            reserve_name,
            reserve_men,
            reserve_squares,
            withdrawal,
            late_battle,
        }
    })
}

static PLAIN: LazyLock<Files> = LazyLock::new(|| diary(&Hidden::plain().play()));

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 5, max_shrink_iters: 0, rng_seed: RngSeed::Fixed(1813), failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn what_is_hidden_changes_no_byte(hidden in hidden()) {
        let other = diary(&hidden.play());
        prop_assert_eq!(differing(&PLAIN, &other), BTreeSet::new());
    }
}

#[test]
fn a_withdrawal_and_a_late_battle_are_hidden_until_the_end() {
    let umpire = Hidden { withdrawal: true, late_battle: true, ..Hidden::plain() }.play();
    let battles = umpire.json(&["battle", "list"]);
    let has =
        |kind: &str, day: u32| battles.as_array().unwrap().iter().any(|it| it["kind"] == kind && it["day"] == day);
    assert!(has("withdrawal", 1) && has("chart", 3), "{battles}");
    umpire.run(&["diary"]);
    assert_eq!(differing(&PLAIN, &diary(&umpire)), BTreeSet::new());
    assert!(!PLAIN.values().any(|file| String::from_utf8_lossy(file).contains("Guard")));
    umpire.run(&["end", "--reveal"]);
    for opened in ["orders-elbe-001.html", "maps/elbe-000.svg", "maps/elbe-003.svg"] {
        support::assert_has(&page(&umpire, opened), "Guard");
    }
    support::assert_has(&page(&umpire, "orders-elbe-001.html"), "withdrew without a fight");
}

#[test]
fn one_man_past_the_rounding_does_change_it() {
    let other = diary(&Hidden { men: [11_000, 10_000], ..Hidden::plain() }.play());
    let changed = differing(&PLAIN, &other);
    for name in ["index.html", "feed.xml", "day-001.html", "posts/battle-elbe-1-D5.md", "maps/battle-elbe-1-D5.png"] {
        assert!(changed.contains(name), "{name} is not among {changed:?}");
    }
}
