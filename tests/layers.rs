//! Imports point one way, the verifier stands apart, and only its own folder knows a game.

#![allow(clippy::unwrap_used)]

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// What each top-level module may import, besides `base`.
const LAYERS: &[(&str, &[&str])] = &[
    ("base", &[]),
    ("text", &["data"]),
    ("data", &[]),
    ("sheet", &[]),
    ("config", &[]),
    ("search", &["text", "data"]),
    ("recount", &["data"]),
    ("print", &["text", "sheet"]),
    ("games", &["text", "data", "search", "recount", "sheet"]),
    ("list", &["text", "games"]),
    ("engine", &["text", "search", "sheet", "games", "list", "print"]),
    ("ideas", &["text", "config", "games", "list"]),
    ("api", &["games", "list", "print", "engine"]),
    ("http", &["config", "recount", "sheet", "games", "list", "print", "engine", "ideas"]),
    ("cli", &["config", "games", "list", "print", "engine", "http"]),
    ("main", &[]),
];

/// What each part of a game's folder may import, besides `base` and the game's `model`.
const PARTS_OF_A_GAME: &[(&str, &[&str])] = &[
    ("model", &[]),
    ("make", &["text", "data", "search"]),
    ("check", &["data", "recount"]),
    ("play", &["text"]),
    ("sheet", &["text", "sheet"]),
];

/// Crates that only one module may know.
const CONFINED: [(&str, &str); 3] =
    [("actix_web::", "http"), ("async_openai::", "ideas"), ("reqwest::", "ideas")];

/// A route that only bingo has needs bingo's own types.
const NAMES_A_GAME: &str = "http/routes/claims";

/// A path such as `crate::base::grid`, as its names.
type Names = Vec<String>;

fn files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

/// Every path in `source`, with groups spelled out: `a::{b, c}` gives `a::b` and `a::c`.
fn paths(source: &str) -> Vec<Names> {
    let mut found = Vec::new();
    let mut groups = Vec::new();
    let mut path = String::new();
    for c in source.chars() {
        if c.is_alphanumeric() || "_:$".contains(c) {
            path.push(c);
        } else if c == '{' && path.ends_with("::") {
            groups.push(path.clone());
        } else {
            if path.contains("::") && !path.ends_with("::") {
                found.push(path.split("::").map(String::from).collect());
            }
            if c == '}' {
                groups.pop();
            }
            path = groups.last().cloned().unwrap_or_default();
        }
    }
    found
}

/// The module of `modules` that `path` leads to, if it starts with `crate`, `self` or `super`.
fn resolve(from: &Names, path: &Names, modules: &BTreeMap<Names, String>) -> Option<Names> {
    let mut module = match path[0].as_str() {
        "crate" => Vec::new(),
        "self" | "super" => from.clone(),
        _ => return None,
    };
    for name in path.iter().filter(|name| !["crate", "self"].contains(&name.as_str())) {
        let child = [&module[..], std::slice::from_ref(name)].concat();
        match name.as_str() {
            "super" => _ = module.pop(),
            _ if modules.contains_key(&child) => module = child,
            _ => break,
        }
    }
    Some(module)
}

/// The code of each module, without its comments and the tests at its end.
fn modules() -> BTreeMap<Names, String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let module = |file: PathBuf| {
        let path = file.strip_prefix(&root).unwrap().with_extension("");
        let mut names: Names = path.iter().map(|name| name.to_str().unwrap().into()).collect();
        names.pop_if(|name| name == "mod" || name == "lib");
        let source = fs::read_to_string(&file).unwrap();
        let lines = source.lines().take_while(|line| *line != "mod tests {");
        (names, lines.filter(|line| !line.trim().starts_with("//")).collect::<Vec<_>>().join("\n"))
    };
    files(&root).into_iter().map(module).collect()
}

/// The other modules that each one names.
fn imports() -> BTreeMap<Names, Vec<Names>> {
    let modules = modules();
    let named_by = |(from, source): (&Names, &String)| {
        let targets = paths(source).into_iter().filter_map(|path| resolve(from, &path, &modules));
        (from.clone(), targets.filter(|to| to != from && !to.is_empty()).collect())
    };
    let imports: BTreeMap<_, Vec<_>> = modules.iter().map(named_by).collect();
    assert!(imports.values().flatten().count() > 500, "too few imports were found");
    imports
}

/// Every module that `start` imports, directly or through others.
fn reached<'a>(start: &Names, imports: &'a BTreeMap<Names, Vec<Names>>) -> BTreeSet<&'a Names> {
    let mut reached = BTreeSet::new();
    let mut waiting: Vec<_> = imports[start].iter().collect();
    while let Some(module) = waiting.pop() {
        if reached.insert(module) {
            waiting.extend(&imports[module]);
        }
    }
    reached
}

fn allowed(table: &[(&str, &'static [&str])], name: &str) -> &'static [&'static str] {
    table.iter().find(|row| row.0 == name).unwrap_or_else(|| panic!("{name} has no row")).1
}

/// The game whose folder holds this module, and the part of that folder.
fn place_in_a_game(module: &Names) -> Option<(&str, Option<&str>)> {
    let game = module.get(1).filter(|name| module[0] == "games" && *name != "kind")?;
    Some((game, module.get(2).map(String::as_str)))
}

#[test]
fn a_module_imports_only_what_its_row_allows() {
    for (from, targets) in imports().iter().filter(|(from, _)| !from.is_empty()) {
        let allowed = allowed(LAYERS, &from[0]);
        for to in targets.iter().filter(|to| to[0] != from[0] && to[0] != "base") {
            assert!(allowed.contains(&to[0].as_str()), "{from:?} imports {to:?}");
        }
    }
    for (module, source) in modules().iter().filter(|(module, _)| !module.is_empty()) {
        for (name, owner) in CONFINED {
            assert!(module[0] == owner || !source.contains(name), "{module:?} uses {name}");
        }
    }
}

#[test]
fn a_part_of_a_game_imports_only_its_model_and_what_its_row_allows() {
    for (from, targets) in &imports() {
        let Some((game, Some(part))) = place_in_a_game(from) else { continue };
        for to in targets.iter().filter(|to| to[0] != "base") {
            let is_own =
                [part, "model"].iter().any(|&own| place_in_a_game(to) == Some((game, Some(own))));
            let is_allowed = allowed(PARTS_OF_A_GAME, part).contains(&to[0].as_str());
            assert!(is_own || is_allowed, "{from:?} imports {to:?}");
        }
    }
}

#[test]
fn the_verifier_reaches_no_generator_and_spells_for_itself() {
    let imports = imports();
    let part =
        |module: &Names, name| place_in_a_game(module).is_some_and(|(_, part)| part == Some(name));
    let in_folder = |module: &Names, name: &str| module.first().is_some_and(|top| top == name);
    let verifier: Vec<_> = imports
        .keys()
        .filter(|module| part(module, "check") || in_folder(module, "recount"))
        .collect();
    assert!(verifier.len() >= 10, "the verifier was not found");
    for module in verifier {
        for other in reached(module, &imports) {
            let is_barred =
                part(other, "make") || in_folder(other, "text") || in_folder(other, "search");
            assert!(!is_barred, "{module:?} reaches {other:?}");
        }
    }
}

#[test]
fn nothing_outside_a_game_imports_it_or_tests_for_its_name() {
    let modules = modules();
    let imports = imports();
    let games: BTreeSet<_> =
        modules.keys().filter_map(place_in_a_game).map(|(game, _)| game).collect();
    assert!(games.len() >= 4, "the games were not found");
    for (from, source) in &modules {
        if ["games", NAMES_A_GAME].contains(&from.join("/").as_str()) || is_test(from) {
            continue;
        }
        let own = place_in_a_game(from).map(|(game, _)| game);
        for &game in games.iter().filter(|&&game| Some(game) != own) {
            let is_imported =
                imports[from].iter().filter_map(place_in_a_game).any(|(to, _)| to == game);
            let name = format!("\"{}\"", game.replace('_', "-"));
            let is_tested = ["== ", "!= ", "named("]
                .iter()
                .any(|test| source.contains(&format!("{test}{name}")))
                || source.contains(&format!("{name} =>"));
            assert!(!is_imported && !is_tested, "{from:?} knows {game}");
        }
    }
}

fn is_test(module: &Names) -> bool {
    module.last().is_some_and(|name| name.ends_with("tests"))
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let imports = imports();
    let in_circles = imports.keys().filter(|module| reached(module, &imports).contains(module));
    let names: Vec<_> = in_circles.map(|module| format!("src/{}", module.join("/"))).collect();
    assert!(names.is_empty(), "these import themselves through others: {names:?}");
}
