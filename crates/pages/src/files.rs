//! File access whose errors name the file.

use std::collections::BTreeMap;
use std::path::Path;
use std::{fs, io};

use super::Error;

/// File contents, keyed and sorted by relative URL path.
pub type Files = BTreeMap<String, Vec<u8>>;

fn at(path: &Path) -> impl Fn(io::Error) -> Error {
    move |source| Error::Io {
        path: path.to_owned(),
        source,
    }
}

pub fn read_text(path: &Path) -> Result<String, Error> {
    fs::read_to_string(path).map_err(at(path))
}

/// Reads every file below `folder`, except the hidden files that editors and file managers leave behind.
pub fn read_folder(folder: &Path) -> Result<Files, Error> {
    let mut files = Files::new();
    for entry in fs::read_dir(folder).map_err(at(folder))? {
        let entry = entry.map_err(at(folder))?;
        let (path, name) = (entry.path(), entry.file_name().display().to_string());
        if name.starts_with('.') {
            continue;
        }
        if path.is_dir() {
            let inner = read_folder(&path)?.into_iter();
            files.extend(inner.map(|(inner, bytes)| (format!("{name}/{inner}"), bytes)));
        } else {
            files.insert(name, fs::read(&path).map_err(at(&path))?);
        }
    }
    Ok(files)
}

pub fn write_folder(folder: &Path, files: &Files) -> Result<(), Error> {
    for (name, bytes) in files {
        let path = folder.join(name);
        let parent = path.parent().unwrap_or(folder);
        fs::create_dir_all(parent).map_err(at(parent))?;
        fs::write(&path, bytes).map_err(at(&path))?;
    }
    Ok(())
}

/// Removes a file, and also its folder if that is then empty.
pub fn remove(path: &Path) -> Result<(), Error> {
    fs::remove_file(path).map_err(at(path))?;
    path.parent().map(fs::remove_dir);
    Ok(())
}
