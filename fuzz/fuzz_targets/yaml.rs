//! Any YAML that is read is written as text that reads back the same.

#![no_main]

use marchtable::internals::files::{
    Source,
    yaml::{Document, write},
};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(document) = Document::parse(&Source::new("a.yaml", bytes)) else { return };
    let text = write(document.root().node());
    let again = Document::parse(&Source::new("b.yaml", text.as_str())).expect(&text);
    assert_eq!(write(again.root().node()), text);
});
