//! The text of an HTML mail or a Word document, as its reader sees it.

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

const BLOCKS: &[&str] = &[
    "p",
    "div",
    "li",
    "ul",
    "ol",
    "dl",
    "dt",
    "tr",
    "table",
    "blockquote",
    "pre",
    "hr",
    "h1",
    "h2",
    "h3",
    "h4",
    "h5",
    "h6",
    "section",
    "article",
    "header",
    "footer",
];
const UNSEEN: &[&str] = &["style", "script", "title", "template", "s", "del", "strike"];
const VOID: &[&str] = &["br", "hr", "img", "meta", "link", "input", "col", "wbr", "area", "base"];
/// Elements open at once. Deeper ones are read as if they were not there.
const DEEPEST: usize = 200;

/// How the text inside an element is shown.
#[derive(Clone, Copy, Default)]
struct Look {
    quoted: bool,
    unseen: bool,
    keeps_lines: bool,
}

#[derive(Default)]
struct Writer {
    text: String,
    /// A block has ended, so the next words start a line, unless they start a cell.
    wants_line: bool,
    /// The cells of this row so far, and whether the last is still empty.
    cells: usize,
    in_fresh_cell: bool,
}

impl Writer {
    fn at_line_start(&self) -> bool {
        self.text.is_empty() || self.text.ends_with('\n')
    }

    fn settle(&mut self, quoted: bool) {
        if std::mem::take(&mut self.wants_line) && !self.in_fresh_cell && !self.at_line_start() {
            self.text.push('\n');
        }
        if quoted && self.at_line_start() {
            self.text.push_str("> ");
        }
    }

    fn words(&mut self, words: &str, look: Look) {
        for letter in words.chars().filter(|_| !look.unseen) {
            match letter {
                '\n' if look.keeps_lines => self.line_break(),
                '\t' if look.keeps_lines => self.text.push('\t'),
                _ if !letter.is_ascii_whitespace() => {
                    self.settle(look.quoted);
                    self.in_fresh_cell = false;
                    self.text.push(if letter == '\u{a0}' { ' ' } else { letter });
                }
                _ if self.wants_line || self.at_line_start() || self.text.ends_with([' ', '\t']) => {}
                _ => self.text.push(' '),
            }
        }
    }

    fn line_break(&mut self) {
        if !self.in_fresh_cell {
            self.settle(false);
            self.text.push('\n');
        }
    }

    fn row(&mut self) {
        (self.cells, self.in_fresh_cell, self.wants_line) = (0, false, true);
    }

    fn cell(&mut self, quoted: bool) {
        if self.cells == 0 {
            self.settle(quoted);
        } else {
            // A line break at the end of the last cell does not end the row.
            self.text.truncate(self.text.trim_end_matches('\n').len());
            self.text.push('\t');
        }
        (self.cells, self.in_fresh_cell) = (self.cells + 1, true);
    }
}

/// A line for each line that is shown. Cells are parted by tabs, quoted mail starts with `>`, and what was struck out
/// is left out.
pub fn text(html: &str) -> String {
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    let (mut writer, mut open) = (Writer::default(), Vec::<(String, Look)>::new());
    for Ok(token) in Tokenizer::new_with_emitter(html, emitter) {
        let look = open.last().map(|&(_, look)| look).unwrap_or_default();
        match token {
            Token::String(words) => writer.words(&String::from_utf8_lossy(&words), look),
            Token::StartTag(tag) => {
                let name = String::from_utf8_lossy(&tag.name).into_owned();
                match name.as_str() {
                    "br" => writer.line_break(),
                    "tr" => writer.row(),
                    "td" | "th" => writer.cell(look.quoted),
                    name => writer.wants_line |= BLOCKS.contains(&name),
                }
                let look = look.inside(&name, &tag);
                // Elements that change nothing matter only inside one that does, whose end they must not be taken for.
                if !VOID.contains(&name.as_str()) && !tag.self_closing && open.len() < DEEPEST && look.is_special() {
                    open.push((name, look));
                }
            }
            Token::EndTag(tag) => {
                let name = String::from_utf8_lossy(&tag.name);
                writer.wants_line |= BLOCKS.contains(&&*name);
                if matches!(&*name, "tr" | "table") {
                    writer.row();
                }
                open.truncate(open.iter().rposition(|(open, _)| *open == name).unwrap_or(open.len()));
            }
            _ => {}
        }
    }
    writer.text
}

impl Look {
    fn inside(self, name: &str, tag: &StartTag<()>) -> Self {
        let style = tag.attributes.iter().find(|(key, _)| key.as_slice() == b"style");
        let style = style.map(|(_, value)| String::from_utf8_lossy(value).to_lowercase().replace(' ', ""));
        let styled = |rule| style.as_ref().is_some_and(|style| style.contains(rule));
        Self {
            // Gmail and Apple Mail indent the writer's own text with a blockquote that has no border.
            quoted: self.quoted || (name == "blockquote" && !(styled("border:none") && styled("40px"))),
            unseen: self.unseen || UNSEEN.contains(&name) || styled("line-through") || styled("display:none"),
            keeps_lines: self.keeps_lines || name == "pre" || styled("white-space:pre"),
        }
    }

    fn is_special(self) -> bool {
        self.quoted || self.unseen || self.keeps_lines
    }
}

/// The same for the XML of a `.docx`.
pub fn text_of_word(xml: &str) -> String {
    let (mut writer, mut in_text, mut struck) = (Writer::default(), false, false);
    for Ok(token) in Tokenizer::new(xml) {
        match token {
            Token::String(words) if in_text => {
                writer.words(&String::from_utf8_lossy(&words), Look { unseen: struck, ..Look::default() });
            }
            Token::StartTag(tag) => match tag.name.as_slice() {
                b"w:t" => in_text = !tag.self_closing,
                b"w:r" => struck = false,
                b"w:strike" | b"w:dstrike" => {
                    struck = tag.attributes.values().all(|value| !matches!(value.as_slice(), b"0" | b"false"))
                }
                b"w:p" => writer.wants_line = true,
                b"w:br" => writer.line_break(),
                b"w:tab" if tag.attributes.is_empty() => writer.words(" ", Look::default()),
                b"w:tr" => writer.row(),
                b"w:tc" => writer.cell(false),
                _ => {}
            },
            Token::EndTag(tag) if tag.name.as_slice() == b"w:tbl" => writer.row(),
            Token::EndTag(_) => in_text = false,
            _ => {}
        }
    }
    writer.text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_is_a_line_even_with_paragraphs_in_its_cells() {
        let html =
            "<table>\n<tr><td><p>A&amp;B</p></td> <td><br></td><td><p>hold<br></p></td></tr><tr><td>C<td>halt</table>D";
        assert_eq!(text(html), "A&B\t\thold\nC\thalt\nD");
    }

    #[test]
    fn quotes_are_marked_and_what_is_struck_out_is_gone() {
        let html =
            "<style>p{}</style><div>move <s>C<b>4</b></s>C5</div><blockquote><div>old<br>older</div></blockquote>new";
        assert_eq!(text(html), "move C5\n> old\n> older\nnew");
    }

    #[test]
    fn word_keeps_its_paragraphs() {
        let xml = "<w:p><w:r><w:t>mo</w:t></w:r><w:r><w:t>ve </w:t></w:r><w:r><w:rPr><w:strike/></w:rPr><w:t>C4</w:t>\
                   </w:r><w:r><w:t>C5</w:t></w:r></w:p><w:p><w:r><w:t>hold</w:t></w:r></w:p>";
        assert_eq!(text_of_word(xml), "move C5\nhold");
    }
}
