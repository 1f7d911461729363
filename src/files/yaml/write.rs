//! A tree as YAML that a person can read and edit, and that reads back as the same tree.

use serde::{Serialize, Serializer};
use serde_saphyr::{DoubleQuoted, FlowMap, FlowSeq, ser_options};

use super::{Node, Value, parse::HARD_SPACES};

/// A list or mapping stays on one line if its values are plain, and have no more letters than this.
const ONE_LINE: usize = 120;

pub fn write(root: &Node) -> String {
    match &root.value {
        Value::Mapping(entries) => written(&Entries(entries)),
        _ => written(root),
    }
}

fn written(value: &impl Serialize) -> String {
    let options = ser_options! {
        compact_list_indent: false, folded_wrap_chars: usize::MAX, yaml_12: true, no_lang_directive: true
    };
    let text = serde_saphyr::to_string_with_options(value, options).expect("every key is text");
    // Our reader takes a bare hard space for a slip. Each stands in double quotes, where it can be escaped.
    HARD_SPACES.iter().fold(text, |text, &space| text.replace(space, &format!("\\u{:04x}", u32::from(space))))
}

/// The text as one YAML value on one line, fit to stand between brackets.
pub fn scalar(text: &str) -> String {
    let list = written(&FlowSeq([Node::of(text)]));
    list["[".len()..list.len() - "]\n".len()].to_owned()
}

impl Serialize for Node {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match &self.value {
            Value::Text(text, _) if self.is_blank() && !text.trim().is_empty() => serializer.serialize_unit(),
            Value::Text(text, _) if text.contains(HARD_SPACES) => DoubleQuoted(&**text).serialize(serializer),
            // The tree holds only text, but a figure in quotes would look odd to the umpire.
            Value::Text(text, _) => match (text.parse::<u64>(), text.parse::<bool>()) {
                (Ok(number), _) if number.to_string() == **text => number.serialize(serializer),
                (_, Ok(switch)) => switch.serialize(serializer),
                _ => text.serialize(serializer),
            },
            Value::List(items) if is_short(items.iter()) => FlowSeq(items).serialize(serializer),
            Value::List(items) => items.serialize(serializer),
            Value::Mapping(entries) if is_short(entries.iter().flat_map(|(key, value)| [key, value])) => {
                FlowMap(Entries(entries)).serialize(serializer)
            }
            Value::Mapping(entries) => Entries(entries).serialize(serializer),
        }
    }
}

struct Entries<'a>(&'a [(Node, Node)]);

impl Serialize for Entries<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // Keys match whatever their spacing, and the library cannot be told to quote one.
        let spaced = |key: &Node| Node::of(key.as_text().unwrap_or_default().replace(HARD_SPACES, " "));
        serializer.collect_map(self.0.iter().map(|(key, value)| (spaced(key), value)))
    }
}

fn is_short<'a>(nodes: impl Iterator<Item = &'a Node>) -> bool {
    let lengths = nodes.map(|node| node.as_text().filter(|text| !text.contains('\n')).map(|text| text.len() + 2));
    lengths.sum::<Option<usize>>().is_some_and(|length| length <= ONE_LINE)
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::{super::parse::parse, *};
    use crate::files::Source;

    #[test]
    fn awkward_text_reads_back_as_a_key_a_value_and_between_brackets() {
        let texts = "No|null|~|4000|007|4.000|true|3:2|a: b|a, b|[a]|{a}|a #b|- a|*a|&a|@a|? a|'a'|\"a\"|a\\b| a |a\nb|a\n b\n|\
                     \ta|a\u{a0}b|a\u{202f}b|a\u{2028}b|a\u{85}b|\u{feff}a|\u{1b}|a\r\nb|---|<<|a:|Kösen|";
        for text in texts.split('|') {
            let short = Node::mapping(0, [(text, Node::of(text))]);
            let tree = Node::mapping(0, [(text, Node::of(text)), ("short", short)]);
            let yaml = format!("{}list: [{}]\n", write(&tree), scalar(text));
            let read =
                parse(&Source::new("a.yaml", &*yaml).text().unwrap()).unwrap_or_else(|fault| panic!("{fault}\n{yaml}"));
            let Value::Mapping(entries) = &read.value else { panic!("{yaml}") };
            let (Value::Mapping(short), Value::List(list)) = (&entries[1].1.value, &entries[2].1.value) else {
                panic!("{yaml}")
            };
            for key in [&entries[0].0, &short[0].0] {
                assert_eq!(key.as_text(), Some(&*text.replace(HARD_SPACES, " ")), "{yaml}");
            }
            for node in [&entries[0].1, &short[0].1, &list[0]] {
                assert_eq!((node.as_text(), node.is_blank()), (Some(text), text.is_empty()), "{yaml}");
            }
            assert!(!scalar(text).contains('\n'), "{yaml}");
        }
    }

    fn trees() -> impl Strategy<Value = Node> {
        let text = || prop_oneof![20 => r#"[-a1 \n\t:,#'"|>?&*!%~.\[\]{}\\é]{0,6}"#, 1 => "[a ]{1100}"];
        text().prop_map(Node::of).prop_recursive(4, 24, 3, move |inner| {
            let mapping = prop::collection::btree_map(text(), inner.clone(), 0..3)
                .prop_map(|entries| Node::mapping(0, entries.iter().map(|(key, node)| (key.as_str(), node.clone()))));
            prop_oneof![prop::collection::vec(inner, 0..3).prop_map(|items| Node::list(0, items)), mapping]
        })
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 3000, rng_seed: RngSeed::Fixed(1813), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn any_tree_reads_back_the_same(tree in trees()) {
            let tree = Node::mapping(0, [("tree", tree)]);
            let yaml = write(&tree);
            let read = parse(&yaml).unwrap_or_else(|fault| panic!("{fault}\n{yaml}"));
            prop_assert_eq!(serde_json::to_value(&read).unwrap(), serde_json::to_value(&tree).unwrap(), "{}", yaml);
        }
    }
}
