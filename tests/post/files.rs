//! Orders in every kind of file.

use std::io::{Cursor, Write};

use crate::{assert_all_mean_the_same, rhine, support::assert_has};

const PLAIN: &str = "2 French: move Würzburg\n8 Polish: hold\n";

fn workbook() -> Vec<u8> {
    let mut book = rust_xlsxwriter::Workbook::new();
    let rows = [
        ["Orders for 1 August", "", ""],
        ["Unit", "Destination", "Order"],
        ["2 French", "E4", "Move"],
        ["8 Polish", "", "Hold"],
    ];
    book.add_worksheet().write_row_matrix(1, 1, rows).unwrap();
    book.save_to_buffer().unwrap()
}

fn word_document() -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    archive.start_file("word/document.xml", zip::write::SimpleFileOptions::default()).unwrap();
    PLAIN.lines().for_each(|line| write!(archive, "<w:p><w:r><w:t>{line}</w:t></w:r></w:p>").unwrap());
    archive.finish().unwrap().into_inner()
}

#[test]
fn every_kind_of_file_gives_the_same_orders() {
    assert_all_mean_the_same(&[
        ("plain.txt", PLAIN.into()),
        ("old-mac.txt", PLAIN.replace('\n', "\r").into()),
        ("windows.txt", encoding_rs::WINDOWS_1252.encode(PLAIN).0.into()),
        ("wide.txt", format!("\u{feff}{PLAIN}").encode_utf16().flat_map(u16::to_le_bytes).collect()),
        (
            "form.txt",
            "From: Third French Army\nTo: Umpire\nDate: 1/8/1813\nSubject: Orders\n\n2nd\tMove E04\n8th\tHold".into(),
        ),
        (
            "mapping.yaml",
            "orders:\n  2 French: move E4  # at last\n  8 Polish: hold\narmy: Third French Army\ndate: 1813-08-01"
                .into(),
        ),
        ("list.yaml", "orders:\n- {corps: 2 French, order: move, to: [E4]}\n- {order: hold, corps: 8 Polish}".into()),
        ("script.json", r#"{"orders": {"2 French": {"verb": "move", "route": ["E4"]}, "8 Polish": "hold"}}"#.into()),
        ("commas.csv", "Corps,Order,Route,Then,Notes\n2 French,Move,E4,,the long way\n,,,,\n8 Polish,Hold,-,,".into()),
        ("own-columns.csv", "#;Corps;Square;Men;Order;To\n1;2 French;B4;9000;move;E4\n2;8 Polish;C6;8000;hold;".into()),
        ("no-header.tsv", "2 French\tmove\tE4\n8 Polish\thold\t".into()),
        ("pasted.txt", "Corps,Order,Route\n2 French,move,E4\n8 Polish,hold,\n\nThanks, Paul".into()),
        ("book.xlsx", workbook()),
        ("word.docx", word_document()),
    ]);
}

#[test]
fn a_cell_that_is_not_understood_is_refused_by_its_row() {
    let umpire = rhine();
    umpire.write("a.csv", "Corps;Order;Route;Notes\n2 French;move;E4;\n4 French;attack;Mainz;only if it is empty");
    assert_has(&umpire.refused(&["orders", "add", "a.csv"]), "a.csv, line 3: orders cannot depend on");
    umpire.write("b.csv", "Corps;Order;Route;Speed\n2 French;move;E4;forced");
    assert_has(&umpire.refused(&["orders", "add", "b.csv"]), "b.csv, line 2: \"forced\"");
    umpire.write("c.yaml", "army: Third French Army\norders:\n  2 French: move Mianz");
    assert_has(&umpire.refused(&["orders", "add", "c.yaml"]), "c.yaml, line 3: there is no Mianz");
}

#[test]
fn a_letter_past_the_limits_is_refused() {
    let umpire = rhine();
    umpire.write("long.txt", "2 French: hold\n".repeat(100_000));
    assert_has(&umpire.refused(&["orders", "add", "long.txt"]), "longer than 1 MB");
    umpire.write("wide.txt", format!("2 French: move {}", "C4 D4 ".repeat(2_000)));
    assert_has(&umpire.refused(&["orders", "add", "wide.txt"]), "line 1: there are more than 10,000 letters");
    umpire.write("far.txt", format!("2 French: move {}", "C4 D4 ".repeat(101)));
    assert_has(&umpire.refused(&["orders", "add", "far.txt"]), "more than 200 places");
}
