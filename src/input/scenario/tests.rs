use super::*;

fn sources(files: &[(String, Vec<u8>)]) -> Vec<Source> {
    files.iter().map(|(path, bytes)| Source::new(path, bytes.clone())).collect()
}

#[test]
fn each_built_in_scenario_loads_and_so_do_its_copies() {
    let names: Vec<_> = built_in().into_iter().map(|(name, _)| name).collect();
    assert_eq!(names, ["1813", "helmstedt", "light"]);
    for name in names {
        let scenario = load(&name).unwrap();
        let copies = sources(&scenario.files);
        assert!(copies[0].text().unwrap().starts_with('#'), "the comments are kept");
        assert!(!copies[0].text().unwrap().contains("../"));
        assert_eq!(from_sources(copies[0].clone(), &copies[1..]).unwrap(), scenario);
    }
}
