//! Lists the folders that are compiled in, so that adding a language or a file of the web page is
//! only adding the file.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?);

    let catalogues = watched_files("assets/locales")?;
    let mut tags: Vec<_> = catalogues.iter().filter_map(|name| name.strip_suffix(".ftl")).collect();
    tags.sort_unstable();
    fs::write(out.join("locales.rs"), format!("sources!{tags:?}"))?;

    fs::write(out.join("web.rs"), format!("files!{:?}", watched_files("assets/web")?))
}

/// The files below a folder, in order. Cargo runs this script again when they change.
fn watched_files(folder: &str) -> io::Result<Vec<String>> {
    println!("cargo::rerun-if-changed={folder}");
    let mut names = files_below(Path::new(folder))?;
    names.sort();
    Ok(names)
}

/// Paths from the folder, with `/` on every system. Hidden files and backups are an editor's.
fn files_below(folder: &Path) -> io::Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with('.') || name.ends_with('~') {
            continue;
        }
        if entry.file_type()?.is_dir() {
            names.extend(files_below(&entry.path())?.iter().map(|inner| format!("{name}/{inner}")));
        } else {
            names.push(name);
        }
    }
    Ok(names)
}
