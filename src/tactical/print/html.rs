//! A paper as HTML.

use quick_xml::escape::partial_escape;

use crate::tactical::paper::{Block, Paper};

const STYLE: &str = "body{font:15px/1.4 system-ui,sans-serif;max-width:46em;margin:1em auto;padding:0 1em}\
table{border-collapse:collapse;margin:.5em 0}th,td{border:1px solid #999;padding:.15em .5em;text-align:left}";

/// Its blocks, to stand in a page under its title.
pub fn html(paper: &Paper) -> String {
    let row = |cells: &[String], tag: &str| {
        let cells = cells.iter().map(|cell| format!("<{tag}>{}</{tag}>", partial_escape(cell)));
        format!("<tr>{}</tr>\n", cells.collect::<Vec<_>>().concat())
    };
    let block = |block: &Block| match block {
        Block::Heading { text } => format!("<h3>{}</h3>\n", partial_escape(text)),
        Block::Paragraph { text } => format!("<p>{}</p>\n", partial_escape(text)),
        Block::Table { header, rows, .. } => {
            let body: String = rows.iter().map(|cells| row(cells, "td")).collect();
            format!("<table>\n{}{body}</table>\n", row(header, "th"))
        }
    };
    paper.blocks.iter().map(block).collect()
}

pub fn page(paper: &Paper) -> String {
    let (title, body) = (partial_escape(&paper.title), html(paper));
    format!(
        "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width,initial-scale=1\">\n\
         <title>{title}</title>\n<style>{STYLE}</style>\n<h1>{title}</h1>\n{body}</html>\n"
    )
}
