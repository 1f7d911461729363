//! The top folders of `src/` import one way. Tests may reach anywhere to set their scene, so they do not count.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use petgraph::{algo::astar, graph::DiGraph};

/// For a folder and one that it imports, a file that does so.
type Imports = BTreeMap<(String, String), PathBuf>;

fn first_word(code: &str) -> &str {
    code.trim_start().split(|letter: char| !letter.is_alphanumeric() && letter != '_').next().unwrap()
}

/// The first name of each path that follows `root`, whether there is one or a group in braces.
fn names_after<'a>(root: &str, code: &'a str) -> Vec<&'a str> {
    let mut names = Vec::new();
    for (start, _) in code.match_indices(root) {
        let (paths, mut depth) = (&code[start + root.len()..], 0);
        names.push(first_word(paths));
        for (place, letter) in paths.char_indices() {
            depth += i32::from(letter == '{') - i32::from(letter == '}');
            match (depth, letter) {
                (..=0, _) => break,
                (1, '{' | ',') => names.push(first_word(&paths[place + 1..])),
                _ => {}
            }
        }
    }
    names.retain(|name| !name.is_empty());
    names
}

/// Reads a module and all that it declares. `module` is its path under `src/`.
fn gather(module: &Path, imports: &mut Imports) {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let files = [module.with_extension("rs"), module.join("mod.rs"), "lib.rs".into()];
    let file = files.into_iter().find(|file| source.join(file).is_file()).unwrap();
    let text = fs::read_to_string(source.join(&file)).unwrap().replace("\r\n", "\n");
    let lines = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
    let code: Vec<_> = lines.filter(|line| !line.trim_start().starts_with("//")).collect();
    for (place, line) in code.iter().enumerate() {
        let declared = line.strip_suffix(';').and_then(|line| line.split_once("mod "));
        if let Some((visibility, inner)) = declared
            && (visibility.is_empty() || visibility.starts_with("pub"))
            && code[..place].last() != Some(&"#[cfg(test)]")
        {
            gather(&module.join(inner), imports);
        }
    }
    let Some(folder) = module.iter().next().and_then(|folder| folder.to_str()) else { return };
    let code = code.join("\n");
    for root in ["crate::".into(), "super::".repeat(module.iter().count())] {
        for name in names_after(&root, &code).into_iter().filter(|&name| name != folder) {
            imports.entry((folder.into(), name.into())).or_insert_with(|| file.clone());
        }
    }
}

/// The shortest ring through each import, once each.
fn rings(imports: &Imports) -> Vec<String> {
    let (mut graph, mut nodes) = (DiGraph::<&String, ()>::new(), BTreeMap::new());
    for (from, to) in imports.keys() {
        let [from, to] = [from, to].map(|name| *nodes.entry(name).or_insert_with(|| graph.add_node(name)));
        graph.add_edge(from, to, ());
    }
    let mut rings = Vec::new();
    for (from, to) in imports.keys() {
        let Some((_, ring)) = astar(&graph, nodes[to], |node| node == nodes[from], |_| 1, |_| 0) else { continue };
        let mut steps = Vec::from_iter(ring.iter().zip(ring.iter().cycle().skip(1)).map(|(&from, &to)| {
            let (from, to) = (graph[from].clone(), graph[to].clone());
            format!("{from} imports {to} in {}", imports[&(from.clone(), to.clone())].display())
        }));
        steps.sort();
        rings.push(steps.join("; "));
    }
    rings.sort();
    rings.dedup();
    rings
}

#[test]
fn no_folders_import_each_other_directly_or_in_a_ring() {
    let mut imports = Imports::new();
    gather(Path::new(""), &mut imports);
    assert!(imports.contains_key(&("engine".into(), "ground".into())), "the source was not read");
    let rings = rings(&imports);
    assert!(rings.is_empty(), "these folders import each other:\n{}", rings.join("\n"));
}

#[test]
fn a_ring_is_named_with_its_files() {
    let files = [
        ("post", "use crate::{\n    engine::{Event, reports},\n    view,\n};"),
        ("view", "fn day() -> u32 { crate::reports::day() }"),
        ("reports", "use crate::post::Due;"),
    ];
    let imports = files.iter().flat_map(|&(folder, code)| {
        names_after("crate::", code)
            .into_iter()
            .map(move |name| ((folder.into(), name.into()), format!("{folder}.rs").into()))
    });
    assert_eq!(
        rings(&imports.collect()),
        ["post imports view in post.rs; reports imports post in reports.rs; view imports reports in view.rs"]
    );
}
