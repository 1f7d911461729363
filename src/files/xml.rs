//! XML as a stream of pieces, so that its size and depth cost no memory.

use quick_xml::{
    Reader,
    escape::unescape,
    events::{BytesStart, Event},
};

use super::typed;
use crate::fault::Fault;

pub enum Piece<'a> {
    Open(Element<'a>),
    /// With the element's name. An empty element opens and closes like any other.
    Close(&'a str),
    /// An entity is a piece of its own.
    Text(&'a str),
}

pub struct Element<'a>(&'a BytesStart<'a>);

impl Element<'_> {
    pub fn name(&self) -> &str {
        self.0.name().0
    }

    /// The length of its attributes as they are written.
    pub fn size(&self) -> usize {
        self.0.attributes_raw().len()
    }

    pub fn get(&self, key: &str) -> Option<String> {
        self.find(|name| name == key)
    }

    /// By its name without a prefix, which each program may choose for itself.
    pub fn get_local(&self, key: &str) -> Option<String> {
        self.find(|name| local(name) == key)
    }

    fn find(&self, is_wanted: impl Fn(&str) -> bool) -> Option<String> {
        let found =
            self.0.attributes().with_checks(false).map_while(Result::ok).find(|found| is_wanted(found.key.0))?;
        Some(unescape(&found.value).ok()?.into_owned())
    }

    /// An Office file's switch, such as `<strike/>`, is on unless its value says otherwise.
    pub fn is_on(&self) -> bool {
        !matches!(self.get_local("val").as_deref(), Some("0" | "false" | "off"))
    }

    pub fn number<T: std::str::FromStr>(&self, key: &str) -> Option<T> {
        self.get(key)?.trim().parse().ok()
    }
}

/// A name without its prefix.
pub fn local(name: &str) -> &str {
    name.rsplit(':').next().unwrap_or(name)
}

/// Hands each piece to `take`. A fault is given the line that was reached.
pub fn read(text: &str, mut take: impl FnMut(Piece<'_>) -> Result<(), Fault>) -> Result<(), Fault> {
    let broken = |why: &str| Fault::new(format!("the XML is broken: {}", typed::excerpt(why)), "Save the file again.");
    let (mut reader, mut depth) = (Reader::from_str(text), 0_usize);
    reader.config_mut().expand_empty_elements = true;
    loop {
        let taken = match reader.read_event() {
            Ok(Event::Start(start)) => {
                depth += 1;
                take(Piece::Open(Element(&start)))
            }
            Ok(Event::End(end)) => {
                depth = depth.saturating_sub(1);
                take(Piece::Close(end.name().0))
            }
            Ok(Event::Text(text)) => take(Piece::Text(&text)),
            Ok(Event::CData(text)) => take(Piece::Text(&text)),
            Ok(Event::GeneralRef(entity)) => {
                take(Piece::Text(&unescape(&format!("&{};", &*entity)).unwrap_or_default()))
            }
            Ok(Event::Eof) if depth == 0 => return Ok(()),
            Ok(Event::Eof) => Err(broken("it stops short")),
            Ok(_) => Ok(()),
            Err(error) => Err(broken(&error.to_string())),
        };
        taken.map_err(|fault| {
            let read = text.bytes().take(reader.buffer_position() as usize);
            Fault { line: fault.line.or(Some(1 + read.filter(|&byte| byte == b'\n').count())), ..fault }
        })?;
    }
}
