//! The text of an HTML mail, as its reader sees it.

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};
use simplecss::{AttributeOperator, Declaration, DeclarationTokenizer, PseudoClass, Rule, StyleSheet};

use super::layout::{Layout, Shown, Span};

const BLOCKS: &str = "p div li ul ol dl dt blockquote pre hr h1 h2 h3 h4 h5 h6 section article header footer caption";
const VOID: &str = "br hr img meta link input col wbr area base";
/// Elements that the next of their kind closes.
const UNCLOSED: &str = "p li dt dd tr td th";
/// The classes of what mail programs put around a quoted mail, where that is not a `blockquote`.
const CONTAINERS: &[&str] = &["yahoo_quoted", "protonmail_quote", "zmail_extra"];
/// Elements open at once. Deeper ones are read as if they were not there.
const DEEPEST: usize = 200;
/// Rules of style that hide or strike out. Each is tried on every element.
const MOST_RULES: usize = 100;
/// The parts of a rule's selector, and the elements that it is tried on. The cost is the one to the power of the other.
const LONGEST_SELECTOR: usize = 4;
const LONGEST_PATH: usize = 16;

/// How the text inside an element is shown.
#[derive(Clone, Copy, Default)]
struct Look {
    depth: usize,
    unseen: bool,
    struck: bool,
    keeps_lines: bool,
}

struct Open {
    name: String,
    tag: StartTag<()>,
    look: Look,
}

/// The innermost of these elements.
#[derive(Clone, Copy)]
struct Path<'a>(&'a [Open]);

fn tokens(html: &str) -> impl Iterator<Item = Token> {
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    Tokenizer::new_with_emitter(html, emitter).flatten()
}

fn is_one_of(names: &str, name: &str) -> bool {
    names.split(' ').any(|known| known == name)
}

pub fn shown(html: &str) -> Shown {
    let css = style_sheets(html);
    let mut rules = StyleSheet::parse(&css).rules;
    rules.retain(|rule| {
        let is_short =
            || rule.selector.to_string().split_whitespace().filter(|part| *part != ">").count() <= LONGEST_SELECTOR;
        rule.declarations.iter().any(|said| hides(said) || strikes(said)) && is_short()
    });
    rules.sort_by_key(|rule| !rule.declarations.iter().any(strikes));
    rules.truncate(MOST_RULES);
    let (mut layout, mut open) = (Layout::default(), Vec::<Open>::new());
    for token in tokens(html) {
        let look = open.last().map(|open| open.look).unwrap_or_default();
        match token {
            Token::String(text) => write(&mut layout, &String::from_utf8_lossy(&text), look),
            Token::StartTag(tag) => start(&mut layout, &mut open, tag, &rules),
            Token::EndTag(tag) => {
                let name = String::from_utf8_lossy(&tag.name);
                match &*name {
                    "tr" => layout.end_row(),
                    "table" => layout.close_table(),
                    name if is_one_of(BLOCKS, name) => layout.end_block(),
                    _ => {}
                }
                open.truncate(open.iter().rposition(|open| open.name == name).unwrap_or(open.len()));
            }
            _ => {}
        }
    }
    layout.finish()
}

fn style_sheets(html: &str) -> String {
    let (mut css, mut in_style) = (String::new(), false);
    for token in tokens(html) {
        match token {
            Token::String(text) if in_style => css += &String::from_utf8_lossy(&text),
            Token::StartTag(tag) => in_style = tag.name.as_slice() == b"style",
            Token::EndTag(_) => in_style = false,
            _ => {}
        }
    }
    // Outlook puts its styles inside a comment.
    css.replace("<!--", "").replace("-->", "")
}

fn write(layout: &mut Layout, text: &str, look: Look) {
    match look {
        Look { unseen: true, .. } | Look { struck: true, depth: 1.., .. } => {}
        Look { struck: true, .. } => layout.strike(text),
        Look { keeps_lines: true, .. } => {
            for line in text.split_inclusive('\n') {
                layout.write(line.trim_end_matches('\n'), look.depth);
                if line.ends_with('\n') {
                    layout.line_break(look.depth);
                }
            }
        }
        _ => layout.write(&text.replace('\t', " "), look.depth),
    }
}

fn start(layout: &mut Layout, open: &mut Vec<Open>, tag: StartTag<()>, rules: &[Rule]) {
    let name = String::from_utf8_lossy(&tag.name).into_owned();
    if is_one_of(UNCLOSED, &name) {
        let inside = open.iter().rposition(|open| is_one_of("table ul ol dl div blockquote", &open.name)).unwrap_or(0);
        open.truncate(
            open[inside..].iter().position(|open| open.name == name).map_or(open.len(), |place| inside + place),
        );
    }
    let look = open.last().map(|open| open.look).unwrap_or_default();
    let span = |key| attribute(&tag, key).trim().parse().unwrap_or(1);
    match name.as_str() {
        "br" if !look.unseen => layout.line_break(look.depth),
        "table" => layout.open_table(),
        "tr" => layout.end_row(),
        "td" | "th" => layout.open_cell(Span { columns: span("colspan"), rows: span("rowspan"), continues: false }),
        "dd" => layout.write(" ", look.depth),
        name if is_one_of(BLOCKS, name) => layout.end_block(),
        _ => {}
    }
    if !is_one_of(VOID, &name) && !tag.self_closing && open.len() < DEEPEST {
        open.push(Open { name, tag, look });
        let look = Path(&open[open.len().saturating_sub(LONGEST_PATH)..]).look(rules);
        open.last_mut().into_iter().for_each(|open| open.look = look);
    }
}

fn attribute(tag: &StartTag<()>, key: &str) -> String {
    let found = tag.attributes.iter().find(|(name, _)| name.as_slice() == key.as_bytes());
    found.map(|(_, value)| String::from_utf8_lossy(value).into_owned()).unwrap_or_default()
}

fn says(declaration: &Declaration, name: &str, value: &str) -> bool {
    declaration.name.to_lowercase().starts_with(name) && declaration.value.to_lowercase().contains(value)
}

fn hides(said: &Declaration) -> bool {
    says(said, "display", "none") || says(said, "visibility", "hidden")
}

fn strikes(said: &Declaration) -> bool {
    says(said, "text-decoration", "line-through")
}

impl Path<'_> {
    fn look(self, rules: &[Rule]) -> Look {
        let Some(Open { name, tag, look }) = self.0.last() else { return Look::default() };
        let style = attribute(tag, "style").to_lowercase();
        // The library stops at the first declaration that it cannot read, and Word writes many.
        let own: Vec<_> = style.split(';').flat_map(DeclarationTokenizer::from).collect();
        let ruled = rules.iter().filter(|rule| rule.selector.matches(&self)).flat_map(|rule| &rule.declarations);
        let all: Vec<_> = ruled.chain(&own).collect();
        let class = attribute(tag, "class");
        // The writer's own indent is a `blockquote` too, but with margins and no bar at its side.
        let has_bar = own.iter().any(|said| says(said, "border", "solid"));
        let is_cited = attribute(tag, "type") == "cite" || class.contains("quote") || has_bar;
        let is_quote = match name.as_str() {
            "blockquote" => is_cited || own.is_empty(),
            _ => CONTAINERS.iter().any(|known| class.contains(known)) || attribute(tag, "name") == "quote",
        };
        Look {
            depth: (look.depth + usize::from(is_quote)).min(9),
            unseen: look.unseen
                || is_one_of("style script title template", name)
                || tag.attributes.keys().any(|key| key.as_slice() == b"hidden")
                || all.iter().any(|said| hides(said)),
            struck: look.struck || is_one_of("s del strike", name) || all.iter().any(|said| strikes(said)),
            keeps_lines: look.keeps_lines || name == "pre" || own.iter().any(|said| says(said, "white-space", "pre")),
        }
    }
}

impl simplecss::Element for Path<'_> {
    fn parent_element(&self) -> Option<Self> {
        self.0.split_last().map(|(_, outer)| Self(outer)).filter(|outer| !outer.0.is_empty())
    }

    fn prev_sibling_element(&self) -> Option<Self> {
        None
    }

    fn has_local_name(&self, name: &str) -> bool {
        self.0.last().is_some_and(|open| open.name.eq_ignore_ascii_case(name))
    }

    fn attribute_matches(&self, key: &str, operator: AttributeOperator<'_>) -> bool {
        self.0
            .last()
            .map(|open| attribute(&open.tag, key))
            .is_some_and(|value| !value.is_empty() && operator.matches(&value))
    }

    fn pseudo_class_matches(&self, _: PseudoClass<'_>) -> bool {
        false
    }
}

#[cfg(test)]
mod tests {
    fn text(html: &str) -> String {
        crate::words::join(super::shown(html).lines.iter().map(|line| &line.text), "\n")
    }

    #[test]
    fn a_row_is_a_line_even_with_paragraphs_in_its_cells() {
        let html =
            "<table>\n<tr><td><p>A&amp;B</p></td> <td><br></td><td><p>hold<br></p></td></tr><tr><td>C<td>halt</table>D";
        assert_eq!(text(html), "A&B\t\thold\nC\thalt\nD");
    }

    #[test]
    fn merged_cells_are_spread_and_a_frame_is_no_row() {
        let html = "<table><tr><td>A<td rowspan=2>attack<td>E5<tr><td>B<td>D3<tr><td colspan=2>C<td>F1</table>";
        assert_eq!(text(html), "A\tattack\tE5\nB\tattack\tD3\nC\t\tF1");
        assert_eq!(text("<table><tr><td><img><td>A holds<br>B halts</table>"), "A holds\nB halts");
    }

    #[test]
    fn quotes_are_marked_and_an_indent_is_not() {
        let html =
            "<blockquote type=cite><div>old<br>older</div></blockquote><blockquote style='margin:0 0 0 40px'>new";
        assert_eq!(text(html), "> old\n> older\nnew");
        assert_eq!(text("<div class='ydp1yahoo_quoted'><div>old</div></div>new"), "> old\nnew");
    }

    #[test]
    fn what_is_struck_out_or_hidden_is_gone() {
        let css = "<style><!-- @font-face {font-family:x} div .a, span.b {mso-x:\"y\"; text-decoration: line-through} \
                   #c {display:none} --></style>";
        let html = format!(
            "{css}<div>move <s>C<b>4</b></s><i class='z a'>C3</i><span class=b>C2</span><b id=c>C1</b>C5</div>\
             <p style='font:12px \"X\";text-decoration-line:line-through'>halt<p class=a>hold"
        );
        assert_eq!(text(&html), "move C5\nhold");
        assert_eq!(super::shown(&html).struck, ["\"C4C3C2\", which is struck out", "\"halt\", which is struck out"]);
    }
}
