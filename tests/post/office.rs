//! Spreadsheets and Word documents, as they look on screen.

use std::io::{Cursor, Write};

use rust_xlsxwriter::{ExcelDateTime, Format, Note, Workbook, Worksheet};

use crate::{
    assert_all_mean_the_same,
    mail::fate_of,
    rhine,
    support::{Umpire, assert_has},
};

const ROWS: [[&str; 3]; 3] = [["Corps", "Order", "To"], ["2 French", "move", "E4"], ["8 Polish", "hold", ""]];
const THIRD: [&str; 3] = ["4 French", "attack", "Mainz"];

fn workbook(change: impl FnOnce(&mut Worksheet)) -> Vec<u8> {
    let mut book = Workbook::new();
    change(book.add_worksheet().write_row_matrix(0, 0, ROWS).unwrap());
    book.save_to_buffer().unwrap()
}

fn zipped(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        archive.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn struck() -> Format {
    Format::new().set_font_strikethrough()
}

/// The days for which the letter would be taken.
fn days(umpire: &Umpire, name: &str, bytes: Vec<u8>) -> Vec<u64> {
    umpire.write(name, bytes);
    let preview = umpire.json(&["orders", "add", name, "--dry-run"]);
    preview["letters"][0]["receipt"]["days"]
        .as_array()
        .unwrap()
        .iter()
        .map(|day| day["day"].as_u64().unwrap())
        .collect()
}

#[test]
fn what_is_hidden_or_struck_out_of_a_workbook_is_left_out() {
    let hidden_row = workbook(|sheet| _ = sheet.write_row(3, 0, THIRD).unwrap().set_row_hidden(3));
    let mut hidden_tab = Workbook::new();
    hidden_tab.add_worksheet().write_row_matrix(0, 0, ROWS).unwrap();
    hidden_tab.add_worksheet().write_row(0, 0, THIRD).unwrap().set_hidden(true);
    assert_all_mean_the_same(&[
        ("row.xlsx", hidden_row.clone()),
        ("tab.xlsx", hidden_tab.save_to_buffer().unwrap()),
        ("column.xlsx", workbook(|sheet| _ = sheet.write_column(0, 3, ["Via", "Mainz"]).unwrap().set_column_hidden(3))),
        ("struck.xlsx", workbook(|sheet| _ = sheet.write_row_with_format(3, 0, THIRD, &struck()))),
        (
            "word.xlsx",
            workbook(|sheet| {
                _ = sheet.write_rich_string(1, 2, &[(&struck(), "Mainz "), (&Format::new().set_bold(), "E4")])
            }),
        ),
    ]);
    let umpire = rhine();
    umpire.write("a.xlsx", hidden_row);
    assert_has(&umpire.run(&["orders", "add", "a.xlsx"]), "row 4, which is hidden");
}

#[test]
fn half_a_struck_row_or_a_note_beside_one_holds_the_letter() {
    let half = workbook(|sheet| _ = sheet.write_row(3, 0, THIRD).unwrap().write_with_format(3, 1, "attack", &struck()));
    assert_has(&fate_of(&rhine(), "a.xlsx", half), "line 4: \"attack\" is struck out, but the rest of its row is not");
    let noted =
        workbook(|sheet| _ = sheet.insert_note(1, 2, &Note::new("only if it is empty").add_author_prefix(false)));
    assert_has(&fate_of(&rhine(), "a.xlsx", noted), "line 2: there is a note beside this row: \"only if it is empty\"");
}

#[test]
fn a_merged_cell_counts_in_every_row_or_square_that_it_covers() {
    let merged = workbook(|sheet| {
        sheet.merge_range(3, 1, 4, 1, "attack", &Format::new()).unwrap();
        sheet.write_column(3, 0, ["4 French", "12 Baden"]).unwrap().write_column(3, 2, ["C2", "B1"]).unwrap();
    });
    assert_has(&fate_of(&rhine(), "a.xlsx", merged), "12 Baden: attack B1");

    let (umpire, mut book) = (Umpire::idle(), Workbook::new());
    let map = book.add_worksheet().write_row(1, 1, ["A", "B", "C"]).unwrap().write_column(2, 0, [1, 2, 3]).unwrap();
    for (text, [top, left, bottom, right]) in
        [("The Saale", [0, 0, 0, 3]), ("woods", [2, 1, 3, 2]), ("river", [2, 3, 4, 3])]
    {
        map.merge_range(top.into(), left, bottom.into(), right, text, &Format::new()).unwrap();
    }
    umpire.write("map.xlsx", book.save_to_buffer().unwrap());
    umpire.run(&["map", "import", "map.xlsx", "--out", "map.yaml"]);
    assert_has(&umpire.read("map.yaml"), "  w w =\n  w w =\n  . . =\n");
}

#[test]
fn a_date_counts_in_a_cell_on_a_tab_and_in_the_page_header() {
    let umpire = rhine();
    let dated = |serial: f64, format: &str| {
        workbook(|sheet| {
            _ = sheet.write(0, 3, "Date").unwrap().write_column_with_format(
                1,
                3,
                [serial; 2],
                &Format::new().set_num_format(format),
            )
        })
    };
    let this_year = ExcelDateTime::from_ymd(2026, 8, 3).unwrap().to_excel();
    assert_eq!(days(&umpire, "1813.xlsx", dated(-31_561.0, "yyyy-mm-dd")), [2]);
    assert_eq!(days(&umpire, "typed.xlsx", dated(this_year, "d-mmm")), [3]);
    assert_eq!(days(&umpire, "written.xlsx", dated(this_year + 90.0, "yyyy-mm-dd")), [1]);
    assert_has(
        &fate_of(&umpire, "a.xlsx", dated(this_year, "yyyy-mm-dd")),
        "2026-08-03 may be meant for 3 August 1813",
    );
    assert_eq!(days(&umpire, "tab.xlsx", workbook(|sheet| _ = sheet.set_name("4 August"))), [4]);
    assert_eq!(days(&umpire, "short.xlsx", workbook(|sheet| _ = sheet.set_name("Aug2"))), [2]);
    let header = "&L&\"Arial,Bold\"&14Orders for 5 August&RPage &P";
    assert_eq!(days(&umpire, "header.xlsx", workbook(|sheet| _ = sheet.set_header(header))), [5]);
}

#[test]
fn libreoffice_s_workbook_is_read_in_the_same_way() {
    let cell = |more: &str, text: &str| {
        format!(r#"<table:table-cell office:value-type="string" {more}><text:p>{text}</text:p></table:table-cell>"#)
    };
    let row = |more: &str, cells: &[String]| format!("<table:table-row {more}>{}</table:table-row>", cells.concat());
    let rows = [
        row("", &ROWS[0].map(|text| cell("", text))),
        row(r#"table:visibility="collapse""#, &THIRD.map(|text| cell("", text))),
        row("", &THIRD.map(|text| cell(r#"table:style-name="gone""#, text))),
        row(
            "",
            &[
                cell("", "2 French"),
                cell("", "move"),
                cell("", r#"<text:span text:style-name="gone">Mainz </text:span>E4"#),
            ],
        ),
        row("", &[cell("", "8 Polish"), cell(r#"table:number-rows-spanned="2""#, "hold")]),
        row("", &[cell("", "12 Baden"), "<table:covered-table-cell/>".into()]),
    ];
    let content = format!(
        r#"<office:document-content><office:automatic-styles><style:style style:name="gone"><style:text-properties
        style:text-line-through-style="solid"/></style:style></office:automatic-styles><office:body><office:spreadsheet>
        <table:table table:name="Sheet1">{}</table:table></office:spreadsheet></office:body></office:document-content>"#,
        rows.concat()
    );
    let book = zipped(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest/>"),
        ("content.xml", &content),
    ]);
    assert_eq!(fate_of(&rhine(), "a.ods", book), "2 French: move Würzburg (E4), 8 Polish: hold, 12 Baden: hold");
}

fn run(formats: &str, text: &str) -> String {
    format!("<w:r><w:rPr>{formats}</w:rPr><w:t>{text}</w:t></w:r>")
}

fn paragraph(text: &str) -> String {
    format!("<w:p>{}</w:p>", run("", text))
}

/// `linked` is the kind and the text of one more part.
fn document(body: &str, linked: [&str; 2]) -> Vec<u8> {
    let styles = r#"<w:styles><w:style w:styleId="Gone"><w:rPr><w:strike/></w:rPr></w:style>
        <w:style w:styleId="Old"><w:basedOn w:val="Gone"/></w:style></w:styles>"#;
    zipped(&[
        ("word/document.xml", &format!("<w:document><w:body>{body}</w:body></w:document>")),
        ("word/styles.xml", styles),
        (
            "word/_rels/document.xml.rels",
            &format!(r#"<Relationship Id="r1" Type="x/{}" Target="more.xml"/>"#, linked[0]),
        ),
        ("word/more.xml", &paragraph(linked[1])),
    ])
}

#[test]
fn what_word_does_not_show_is_left_out() {
    let with = |gone: &str| {
        let first = format!("<w:p>{}{gone}{}</w:p>", run("", "2 French: move "), run("", "W&#252;rzburg"));
        document(&(first + &paragraph("8 Polish: hold")), ["", ""])
    };
    let mainz = run("", "Mainz, ");
    let boxed = format!("<w:txbxContent>{}</w:txbxContent>", paragraph("8 Polish: hold"));
    let text_box = format!("<w:p><w:r><mc:Choice>{boxed}</mc:Choice><mc:Fallback>{boxed}</mc:Fallback></w:r></w:p>");
    assert_all_mean_the_same(&[
        ("moved.docx", with(&format!("<w:moveFrom>{mainz}</w:moveFrom>"))),
        ("deleted.docx", with("<w:del><w:r><w:delText>Mainz, </w:delText></w:r></w:del>")),
        ("struck.docx", with(&run("<w:dstrike/>", "Mainz, "))),
        ("hidden.docx", with(&run("<w:vanish/>", "Mainz, "))),
        ("styled.docx", with(&run(r#"<w:rStyle w:val="Old"/>"#, "Mainz, "))),
        ("no-ending", with("")),
        ("box.docx", document(&(paragraph("2 French: move E4") + &text_box), ["", ""])),
        (
            "restored.docx",
            document(
                &format!(
                    "<w:p>{}</w:p>{}",
                    run("<w:rPrChange><w:rPr><w:strike/></w:rPr></w:rPrChange>", "2 French: move E4"),
                    paragraph("8 Polish: hold")
                ),
                ["", ""],
            ),
        ),
    ]);
}

#[test]
fn word_s_tables_headers_and_comments_count() {
    let umpire = rhine();
    let cell = |formats: &str, text: &str| format!("<w:tc><w:tcPr>{formats}</w:tcPr>{}</w:tc>", paragraph(text));
    let table = format!(
        "<w:tbl><w:tr>{}{}</w:tr><w:tr>{}{}</w:tr><w:tr><w:trPr><w:del/></w:trPr>{}{}</w:tr></w:tbl>",
        cell("", "2 French"),
        cell(r#"<w:vMerge w:val="restart"/>"#, "hold"),
        cell("", "8 Polish"),
        cell("<w:vMerge/>", ""),
        cell("", "4 French"),
        cell("", "attack Mainz"),
    );
    assert_eq!(fate_of(&umpire, "a.docx", document(&table, ["", ""])), "2 French: hold, 8 Polish: hold");
    let headed = format!(r#"{table}<w:sectPr><w:headerReference w:type="default" r:id="r1"/></w:sectPr>"#);
    assert_eq!(days(&umpire, "a.docx", document(&headed, ["header", "Orders for 2 August 1813"])), [2]);
    assert_has(
        &fate_of(&umpire, "a.docx", document(&table, ["comments", "Not yet"])),
        "a comment or a footnote: \"Not yet\"",
    );
}

#[test]
fn each_old_office_file_gets_its_own_cure() {
    let umpire = rhine();
    for (name, cure) in [("RE orders.msg", "In Outlook"), ("orders.doc", ".docx"), ("orders.xls", ".xlsx")] {
        assert_has(&fate_of(&umpire, name, [b"\xd0\xcf\x11\xe0".as_slice(), &[0; 508]].concat()), cure);
    }
}
