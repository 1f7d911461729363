//! Orders that name a bridge or a ford (rule 3.6).

use super::meaning;
use crate::{engine::Theatre, files::Source, input::scenario};

/// 1 Red is at C5, west of the Saale, which has a bridge at Jena and fords at E2/F2 and E7/F7. The Ilm has one ford.
fn saale() -> Theatre {
    let rivers =
        "      rivers: {Saale: [E1/F1 to E7/F7], The Ilm: [H1/I1 to H3/I3]}\n      fords: [E2/F2, E7/F7, H2/I2]\n";
    let text = include_str!("../../../../tests/support/small.yaml")
        .replace("      towns: {Gotha: D5}", &format!("{rivers}      towns: {{Jena: E5, Gera: H5, Camburg: F2}}"));
    scenario::from_sources(Source::new("saale.yaml", text), &[]).unwrap().theatres.remove(0)
}

#[test]
fn a_crossing_is_named_by_its_side_its_town_or_its_river() {
    let theatre = saale();
    let cases: [(&str, &[&str]); 7] = [
        (
            "move E2, F2, H5",
            &[
                "move Gera via E2/F2",
                "move to Gera via the ford at F2/E2",
                "march on Gera by the ford at Camburg",
                "march by Camburg ford to Gera",
                "ford the Saale at Camburg and march to Gera",
                "cross the Saale at Camburg and march to Gera",
                "move to Gera by the ford between E2 and F2",
            ],
        ),
        (
            "move E5, F5, H5",
            &[
                "move to Gera via the Saale bridge",
                "move to Gera by way of the bridge",
                "move to Gera, crossing the river Saale at Jena",
            ],
        ),
        ("move E5 then hold", &["hold the bridge at Jena", "defend the bridge over the Saale"]),
        (
            "move E2, F2",
            &["cross the Saale at Camburg", "cross the river at Camburg", "cross over the Saale by the ford at F2"],
        ),
        ("move A2, B1", &["move B1 via the bridge at A2"]),
        ("attack E2, F2", &["attack the ford at Camburg"]),
        ("move H2", &["move to the Ilm ford", "move to the ford on the Ilm"]),
    ];
    let all = cases.iter().flat_map(|(wanted, orders)| orders.iter().map(move |order| (format!("1: {wanted}"), order)));
    let read = all.map(|(wanted, order)| (wanted, order, meaning(&theatre, &format!("1 Red: {order}"))));
    let wrong: Vec<_> = read.filter(|(wanted, _, got)| got.as_ref() != Ok(wanted)).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn one_that_is_in_doubt_or_not_there_is_refused() {
    for (order, cause) in [
        ("move Gera via the Saale ford", "could mean E2/F2 or E7/F7"),
        ("move Gera via the ford at Jena", "no such crossing"),
        ("move Gera via the bridge at Camburg", "no such crossing"),
        ("attack Gera by way of the ford", "could mean E2/F2, E7/F7 or H2/I2"),
        ("cross by the ford and march to Gera", "could mean"),
        ("ford the Saale and march to Gera", "could mean E2/F2 or E7/F7"),
        ("move Gera via E3/F3", "no such crossing"),
        ("move Gera via the Ilm bridge", "no such crossing"),
        ("cross the Saale at E3 and march to Gera", "no such crossing"),
    ] {
        let meaning = meaning(&saale(), &format!("1 Red: {order}"));
        assert!(meaning.as_ref().is_err_and(|why| why.contains(cause)), "{order}: {meaning:?}");
    }
}
