//! The pictures that a piece of Markdown places, and the files that they name.

use std::{
    fs,
    ops::Range,
    path::{Path, PathBuf},
};

use percent_encoding::percent_decode_str;
use pulldown_cmark::{Event, LinkType, Parser, Tag, TagEnd};

use super::{Source, file_name, typed};

/// In bytes, from a picture's `(` to its `)`.
const LONGEST_NAME: usize = 1_000;

/// `![Caption](move-1.jpg)`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placed {
    pub range: Range<usize>,
    pub line: usize,
    /// Plain text.
    pub caption: String,
    pub name: String,
}

/// In order, and without those on the web. Markdown would take a name with a space in it, or an indented line, for
/// mere text. Here they place their picture, and so does a link to a picture's file that lacks its `!`.
pub fn placed(text: &str) -> Vec<Placed> {
    let mut all = inline(text);
    all.extend(by_reference(text));
    all.sort_by_key(|picture| picture.range.start);
    let (mut end, mut line) = (0, 1);
    all.retain_mut(|picture| {
        let is_wanted = picture.range.start >= end && !is_on_the_web(&picture.name);
        if is_wanted {
            picture.line = line + text[end..picture.range.start].matches('\n').count();
            (end, line) = (picture.range.end, picture.line + text[picture.range.clone()].matches('\n').count());
        }
        is_wanted
    });
    all
}

/// The text with something else in the place of each picture for which there is something.
pub fn replace(text: &str, mut with: impl FnMut(&Placed) -> Option<String>) -> String {
    let (mut changed, mut end) = (String::new(), 0);
    for picture in placed(text) {
        if let Some(other) = with(&picture) {
            changed.extend([&text[end..picture.range.start], &other]);
            end = picture.range.end;
        }
    }
    changed + &text[end..]
}

/// What places a picture. [`placed`] gives the caption and the name back.
pub fn place(caption: &str, name: &str) -> String {
    let mut safe = String::new();
    for letter in typed::one_line(caption).chars() {
        safe.extend(r"\[]*_`<&".contains(letter).then_some('\\').into_iter().chain([letter]));
    }
    let safe = safe.replace(r"\& ", "& ");
    if name.contains([' ', '(', ')']) { format!("![{safe}](<{name}>)") } else { format!("![{safe}]({name})") }
}

/// A name for a file that [`place`] can write, and that is not taken.
pub fn name_for(file: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let name = typed::one_line(file_name(file)).replace(['<', '>', '"', '%', ':'], "-");
    let (stem, ending) = name.rsplit_once('.').unwrap_or((&name, "jpg"));
    let stem: String = stem.chars().take(100).collect();
    let ending: String = ending.chars().take(10).collect();
    let names = [format!("{stem}.{ending}")].into_iter().chain((2..).map(|number| format!("{stem}-{number}.{ending}")));
    names.into_iter().find(|name| !is_taken(name)).unwrap_or_default()
}

/// Whatever their case, and however their accents and spaces are written.
pub fn are_alike(one: &str, other: &str) -> bool {
    let plain = |name: &str| typed::one_line(&percent_decode_str(name).decode_utf8_lossy()).to_lowercase();
    plain(one) == plain(other)
}

/// The file of that name, counted from the folder of the one that names it.
pub fn beside(source: &Source, name: &str) -> Option<PathBuf> {
    let decoded = percent_decode_str(name).decode_utf8_lossy();
    let paths: Vec<_> = [name, &decoded].into_iter().filter_map(|name| source.beside(name)).collect();
    paths.iter().find(|path| path.is_file()).cloned().or_else(|| {
        let folder = paths.last()?.parent()?;
        let files = fs::read_dir(Path::new(".").join(folder)).ok()?.flatten().map(|file| file.file_name());
        let mut alike = files.filter(|file| are_alike(&file.to_string_lossy(), file_name(&decoded)));
        alike.next().filter(|_| alike.next().is_none()).map(|file| folder.join(file))
    })
}

fn is_on_the_web(name: &str) -> bool {
    name.split_once("://").is_some_and(|(scheme, _)| ["http", "https"].iter().any(|it| it.eq_ignore_ascii_case(scheme)))
}

fn is_a_picture(name: &str) -> bool {
    let ending = name.rsplit_once('.').map_or("", |(_, ending)| ending);
    ["jpg", "jpeg", "png"].iter().any(|known| known.eq_ignore_ascii_case(ending))
}

fn inline(text: &str) -> Vec<Placed> {
    let (mut all, bytes, mut at) = (Vec::new(), text.as_bytes(), 0);
    // Where each open bracket, or its `!`, stands.
    let mut open = Vec::new();
    while at < bytes.len() {
        match bytes[at..] {
            [b'\\', b'!' | b'[' | b']' | b'\\', ..] => at += 1,
            [b'\n', b'\n', ..] => open.clear(),
            [b'!', b'[', ..] => {
                open.push(at);
                at += 1;
            }
            [b'[', ..] => open.push(at),
            [b']', ..] => {
                if let Some(start) = open.pop()
                    && let Some((inside, length)) = in_brackets(&text[at + 1..])
                    && let (name, title) = name_and_title(inside)
                    && (bytes[start] == b'!' || is_a_picture(name) && !text[..start].ends_with('!'))
                {
                    let caption = Some(caption(text[start..=at].trim_start_matches('!'))).filter(|it| !it.is_empty());
                    let caption = caption.unwrap_or_else(|| typed::one_line(title));
                    at += length;
                    all.push(Placed { range: start..at + 1, line: 0, caption, name: name.into() });
                    open.clear();
                }
            }
            _ => {}
        }
        at += 1;
    }
    all
}

/// What stands in the round brackets that begin the text, and their length.
fn in_brackets(text: &str) -> Option<(&str, usize)> {
    let opens = text.starts_with(" (") as usize + 1;
    let inside = text.strip_prefix('(').or_else(|| text.strip_prefix(" ("))?;
    let (mut depth, mut is_quoted) = (0, false);
    for (at, byte) in inside.bytes().enumerate().take(LONGEST_NAME).take_while(|&(_, byte)| byte != b'\n') {
        match byte {
            b'<' if at == 0 => is_quoted = true,
            b'>' => is_quoted = false,
            _ if is_quoted => {}
            b'(' => depth += 1,
            b')' if depth == 0 => return Some((inside[..at].trim(), opens + at + 1)),
            b')' => depth -= 1,
            _ => {}
        }
    }
    None
}

fn name_and_title(inside: &str) -> (&str, &str) {
    let titled = ['"', '\''].into_iter().find_map(|quote| inside.strip_suffix(quote)?.split_once(&format!(" {quote}")));
    let (name, title) = titled.unwrap_or((inside, ""));
    (name.trim().trim_matches(['<', '>', '"']), title)
}

/// `[The *first* move]` without its marks.
fn caption(opening: &str) -> String {
    words_of(&mut Parser::new(&format!("!{}(a)", typed::one_line(opening))))
}

/// Up to the end of the picture.
fn words_of<'a>(events: &mut impl Iterator<Item = Event<'a>>) -> String {
    let mut words = String::new();
    for event in events.take_while(|event| *event != Event::End(TagEnd::Image)) {
        match event {
            Event::Text(text) | Event::Code(text) | Event::InlineHtml(text) => words.push_str(&text),
            Event::SoftBreak | Event::HardBreak => words.push(' '),
            _ => {}
        }
    }
    typed::one_line(&words)
}

/// `![Caption][one]`, with `[one]: move-1.jpg` elsewhere.
fn by_reference(text: &str) -> Vec<Placed> {
    let (mut all, mut events) = (Vec::new(), Parser::new(text).into_offset_iter());
    while let Some((event, range)) = events.next() {
        if let Event::Start(Tag::Image { link_type, dest_url, .. }) = event
            && link_type != LinkType::Inline
        {
            let caption = words_of(&mut events.by_ref().map(|(event, _)| event));
            all.push(Placed { range, line: 0, caption, name: dest_url.into() });
        }
    }
    all
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_picture_is_found_however_it_is_written() {
        let text = "![The *first* [move]](a.jpg) and ![](<b (2).jpg> \"A title\")\n\n    ![Two\nlines](move 3 (1).JPG)\n\
                    > ![c] (C:\\photos\\c.png)\n\n![d][ref] \\![no](e.jpg) [f](f.jpg) [no](f.txt) ![no](HTTPS://example.org/g.jpg)\n\n\
                    [ref]: d.jpg";
        let found: Vec<_> = placed(text).iter().map(|it| format!("{} {}|{}", it.line, it.caption, it.name)).collect();
        let wanted = [
            "1 The first [move]|a.jpg",
            "1 A title|b (2).jpg",
            "3 Two lines|move 3 (1).JPG",
            "5 c|C:\\photos\\c.png",
            "7 d|d.jpg",
            "7 f|f.jpg",
        ];
        assert_eq!(found, wanted);
    }

    #[test]
    fn what_is_placed_is_read_back() {
        for (caption, file) in [("1. *A* <b> &amp; [c\\", "IMG (1.jpg"), ("`x` ![y](z)", "a/\"b\" 100%>.png")] {
            let name = name_for(file, |_| false);
            let [picture] = &placed(&place(caption, &name))[..] else { panic!("{caption}") };
            assert_eq!((&*picture.caption, &picture.name), (caption, &name));
        }
    }
}
