//! The reader of letters, at ten times the size.

use marchtable::internals::{
    files::Source,
    forces::ArmyId,
    input::scenario,
    letters::{self, Dating},
};

use crate::measure::{self, time};

const ORDERS: &str = "Ney is to march on Mainz with all speed and dig in there. If pressed, he should retire on Metz. \
    The Poles stay where they are, and I shall ride with Victor to Baden.\n\n";
const CHAT: &str =
    "I spent the weekend painting hussars, and my wife says that the loft is full. See you on Thursday.\n";

/// The text that stands nth in a long letter.
type Piece = fn(usize) -> String;

const SHAPES: [(&str, Piece); 5] = [
    ("orders in sentences", |_| ORDERS.into()),
    ("a terse list", |_| "2 French: move D3\n4th - Baden, hold\n".into()),
    ("chat", |_| CHAT.into()),
    ("long lines with no full stop", |_| "Ney to Mainz and then Victor and the Poles, ".repeat(200) + "\n"),
    ("misspelt towns, no two alike", |place| format!("Ney to Ma{}nz\n", letters_of(place))),
];

fn letters_of(number: usize) -> String {
    number.to_string().bytes().map(|digit| char::from(digit - b'0' + b'a')).collect()
}

pub fn tenfold() {
    let rhine = Source::new("rhine.yaml", include_str!("../tests/post/rhine.yaml"));
    let theatre = scenario::from_sources(rhine, &[]).unwrap().theatres.remove(0);
    let read = |text: &str| {
        let source = Source::new("letter.txt", text);
        time(|| {
            let pages = letters::open(&source).remove(0).pages.unwrap();
            letters::read(&pages, &theatre, ArmyId(0), Dating::default())
        })
    };
    measure::heading("order form", "sentences");
    let (form, prose) =
        ("2 French: move Mainz then hold\n8 Polish: halt\n4 French: move Baden\n", [CHAT, ORDERS].concat());
    let [form, prose] = measure::medians(101, [&mut || read(form), &mut || read(&prose)]);
    measure::compare_times("an everyday letter", form, prose);

    measure::heading("100 kB", "1 MB");
    for (what, piece) in SHAPES {
        let [small, large] = [100_000, 1_000_000].map(|bytes| {
            let mut text = String::new();
            for place in 0.. {
                text += &piece(place);
                if text.len() >= bytes {
                    break;
                }
            }
            text
        });
        let [small, large] = measure::medians(5, [&mut || read(&small), &mut || read(&large)]);
        measure::compare_times(what, small, large);
    }
}
