use super::*;

fn rows(bytes: impl Into<Vec<u8>>) -> Result<Vec<(usize, String)>> {
    let rows =
        read_all(&Source::new("a.csv", bytes), Spread::Down)?.remove(0).rows.into_iter().filter(|row| !row.is_blank());
    Ok(rows.map(|row| (row.line, row.cells.join("¦"))).collect())
}

#[test]
fn the_separator_is_found_whatever_the_cells_hold() {
    for text in [
        "Corps,Men\n\"4, French\",\"4,000\"\n",
        "Corps, Men\n \"4, French\" , \"4,000\"\n",
        "Corps;Men\n4, French;4,000\n",
        "Corps\tMen\r\n4, French\t4,000",
        "Corps | Men\n4, French | 4,000\n",
    ] {
        assert_eq!(rows(text).unwrap(), [(1, "Corps¦Men".into()), (2, "4, French¦4,000".into())], "{text}");
    }
    assert_eq!(rows("sep=;\na,b,c;d\n").unwrap(), [(2, "a,b,c¦d".into())]);
}

#[test]
fn a_row_knows_its_line_past_blank_lines_and_long_cells() {
    let lines: Vec<_> = rows("\na,b\n\n\n\"c\nd\",e\n,\nf,g").unwrap().into_iter().map(|(line, _)| line).collect();
    assert_eq!(lines, [2, 5, 8]);
}

#[test]
fn an_open_quotation_mark_does_not_swallow_the_rest() {
    assert_eq!(rows("a,b\n\"c,d\ne,f\n").unwrap_err().0[0].line, Some(2));
    assert_eq!(rows("6\" howitzer,\"say \"\"a\"\" \"\"b\"\"\"").unwrap()[0].1, "6\" howitzer¦say \"a\" \"b\"");
}

#[test]
fn text_that_looks_like_a_formula_is_guarded_and_reads_back() {
    let names = ["=1+1", "+Guard", "-", "@Home", "'=odd", "=\"x\"", "Légère, \"the\""];
    let page = Page { title: "Test", rows: vec![names.map(Cell::from).into()] };
    for format in [Format::Csv, Format::Tsv, Format::Xlsx] {
        assert_eq!(rows(page.write(format).unwrap()).unwrap(), [(1, names.join("¦"))], "{format:?}");
    }
    let csv = String::from_utf8(page.write(Format::Csv).unwrap()).unwrap();
    assert!(csv.starts_with("\u{feff}'=1+1,'+Guard,'-,'@Home,''=odd,"), "{csv}");
}

#[test]
fn a_workbook_gives_numbers_as_they_are_shown() {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    workbook.add_worksheet().set_name("Empty").unwrap();
    workbook.add_worksheet().write_row(2, 1, [4000.0, 3_599.999_999_999_9, 1.125]).unwrap();
    assert_eq!(rows(workbook.save_to_buffer().unwrap()).unwrap(), [(3, "¦4000¦3600¦1.1250".into())]);
}

#[test]
fn a_small_workbook_with_a_vast_range_is_refused() {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    let sheet = workbook.add_worksheet();
    for row in 0..100 {
        sheet.write_string(row, 16_383, "far").unwrap();
    }
    assert!(rows(workbook.save_to_buffer().unwrap()).unwrap_err().to_string().contains("cells, which is the limit"));
}
