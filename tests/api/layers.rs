//! Imports point one way.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// Each module may import those on earlier lines only.
const LAYERS: &[&[&str]] = &[
    &["bidi", "wording"],
    &["json_reader"],
    &["model"],
    &["input", "geometry", "text", "config"],
    &["word_match"],
    &["blocklist", "catalogue", "dictionary"],
    &["list", "generate", "verify", "print", "token"],
    &["engine", "ideas"],
    &["http"],
    &["cli"],
    &["error"],
    &["lib", "main", "printer"],
];

/// Crates that only one module may know.
const CONFINED: [(&str, &str); 3] =
    [("actix_web::", "http"), ("async_openai::", "ideas"), ("reqwest::", "ideas")];

fn files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

fn layer(module: &str) -> usize {
    LAYERS
        .iter()
        .position(|layer| layer.contains(&module))
        .unwrap_or_else(|| panic!("{module} has no layer"))
}

/// The top-level modules named after `crate::`, also within braces.
fn imports(source: &str) -> Vec<&str> {
    let is_name = |c: char| c.is_alphanumeric() || c == '_';
    let mut found = Vec::new();
    for rest in source.split("crate::").skip(1) {
        let paths = rest.strip_prefix('{').map_or(vec![rest], |group| {
            group.split(['}', ';']).next().unwrap().split(',').collect()
        });
        found
            .extend(paths.into_iter().filter_map(|path| path.trim().split(|c| !is_name(c)).next()));
    }
    found
}

#[test]
fn no_module_imports_a_sibling_or_anything_above_it() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut checked = 0;
    for file in files(&root) {
        let top = file.strip_prefix(&root).unwrap().iter().next().unwrap().to_str().unwrap();
        let (module, source) = (top.trim_end_matches(".rs"), fs::read_to_string(&file).unwrap());
        for import in imports(&source).into_iter().filter(|import| *import != module) {
            assert!(layer(import) < layer(module), "{} imports {import}", file.display());
            assert!(
                module != "verify" || !["text", "word_match"].contains(&import),
                "the verifier must read entries itself"
            );
            checked += 1;
        }
        for (name, owner) in CONFINED {
            assert!(module == owner || !source.contains(name), "{} uses {name}", file.display());
        }
    }
    assert!(checked > 100, "only {checked} imports were found");
}

/// A path such as `crate::model::grid`, as its names.
type Names = Vec<String>;

/// Every path in `source`, with groups spelled out: `a::{b, c}` gives `a::b` and `a::c`.
fn paths(source: &str) -> Vec<Names> {
    let (mut found, mut groups, mut path) = (Vec::new(), Vec::new(), String::new());
    for c in source.chars() {
        if c.is_alphanumeric() || c == '_' || c == ':' {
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
        let mut names = Names::from_iter(path.iter().map(|name| name.to_str().unwrap().into()));
        names.pop_if(|name| name == "mod" || name == "lib");
        let source = fs::read_to_string(&file).unwrap();
        let lines = source.lines().take_while(|line| *line != "mod tests {");
        (names, Vec::from_iter(lines.filter(|line| !line.trim().starts_with("//"))).join("\n"))
    };
    files(&root).into_iter().map(module).collect()
}

/// Every module that `start` imports, directly or through others.
fn reached<'a>(start: &Names, imports: &'a BTreeMap<&Names, Vec<Names>>) -> BTreeSet<&'a Names> {
    let (mut reached, mut waiting) = (BTreeSet::new(), Vec::from_iter(&imports[start]));
    while let Some(module) = waiting.pop() {
        if reached.insert(module) {
            waiting.extend(&imports[module]);
        }
    }
    reached
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let modules = modules();
    let imports = BTreeMap::from_iter(modules.iter().map(|(from, source)| {
        let targets = paths(source).into_iter().filter_map(|path| resolve(from, &path, &modules));
        (from, Vec::from_iter(targets.filter(|to| to != from)))
    }));
    assert!(imports.values().flatten().count() > 500, "too few imports were found");
    let in_circles = modules.keys().filter(|module| reached(module, &imports).contains(module));
    let names = Vec::from_iter(in_circles.map(|module| format!("src/{}", module.join("/"))));
    assert!(names.is_empty(), "these import themselves through others: {names:?}");
}
