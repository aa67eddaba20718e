//! Assembles the published folder.
//!
//! Everything that must match (the two programs, the styles and the prose) goes in one folder named
//! by a hash of the whole site. A page names its folder, so releases cannot mix.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use lastpeg_links::{Key, Route};
use maud::{PreEscaped, Render, html};

use super::files::{self, Files};
use super::{Content, Error, Page, styles};

/// The JSON file, written by the `split` binary, that lists the files of each part of the program.
const PARTS: &str = "parts.json";
/// A group of the header with more links than this is a menu, even on a wide screen.
const MOST_IN_A_ROW: usize = 3;
const RELEASE_PREFIX: &str = "app-";

/// Writes the site to `out`, which may be the folder that holds the compiled `programs`.
pub fn write_site(project: &Path, programs: &Path, out: &Path, base: &str) -> Result<(), Error> {
    let compiled = programs_in(files::read_folder(programs)?);
    let site = assemble(project, compiled.clone(), base)?;
    if programs == out {
        compiled
            .keys()
            .try_for_each(|name| files::remove(&out.join(name)))?;
    }
    files::write_folder(out, &site)
}

/// Rebuilds a site's pages and styles, reusing its compiled programs. If a page has a mistake, the site is
/// left unchanged.
pub fn rewrite_site(project: &Path, out: &Path, base: &str) -> Result<(), Error> {
    let old = files::read_folder(out)?;
    let names: Vec<String> = old.keys().cloned().collect();
    let in_release = |(name, bytes): (String, Vec<u8>)| {
        Some((
            name.strip_prefix(RELEASE_PREFIX)?
                .split_once('/')?
                .1
                .to_owned(),
            bytes,
        ))
    };
    let site = assemble(
        project,
        programs_in(old.into_iter().filter_map(in_release).collect()),
        base,
    )?;
    files::write_folder(out, &site)?;
    let mut stale = names.iter().filter(|name| !site.contains_key(*name));
    stale.try_for_each(|name| files::remove(&out.join(name)))
}

fn programs_in(mut files: Files) -> Files {
    files.retain(|name, _| name.ends_with(".js") || name.ends_with(".wasm") || name == PARTS);
    files
}

fn assemble(project: &Path, mut release: Files, base: &str) -> Result<Files, Error> {
    let content = Content::load(project, base)?;
    let script = |name: &str| files::read_text(&project.join("scripts").join(name));
    let template = page_template(project, &script("boot.js")?)?;
    for name in ["worker-loader.js", "picture.js"] {
        release.insert(name.into(), script(name)?.into());
    }
    release.insert("site.css".into(), styles::joined(project)?.into());
    release.insert("pages.html".into(), prose_templates(&content).into());

    let mut site = files::read_folder(&project.join("public"))?;
    let service_worker = script("service-worker.js")?;
    let menus: Vec<_> = content
        .pages
        .iter()
        .map(|page| (&page.menu, &page.group))
        .collect();
    let mut hasher = DefaultHasher::new();
    (&release, &site, &template, &service_worker, menus, base).hash(&mut hasher);
    let folder = format!("{RELEASE_PREFIX}{:016x}/", hasher.finish());

    for page in &content.pages {
        let html = template
            .replace("{{preloads}}", &preloads(page, &release))
            .replace("{{fonts}}", fonts(page))
            .replace("{{base}}", base)
            .replace("{{release}}", &format!("{base}{folder}"))
            .replace("{{route}}", page.route())
            .replace("{{title}}", &page.title.render().0)
            .replace("{{description}}", &page.description.render().0)
            .replace("{{navigation}}", &menu(&content, page, base))
            .replace("{{prose}}", &page.prose.html);
        site.insert(page.file(), html.into());
    }
    for (name, bytes) in release {
        site.insert(format!("{folder}{name}"), bytes);
    }
    let service_worker = offline_list(&site, &folder) + &service_worker;
    site.insert("service-worker.js".into(), service_worker.into());
    Ok(site)
}

/// Returns JavaScript constants that tell the service worker which files to cache.
fn offline_list(site: &Files, folder: &str) -> String {
    let names = site.keys();
    let addresses: Vec<_> = names
        .map(|name| name.trim_end_matches("index.html"))
        .collect();
    let addresses = serde_json::Value::from(addresses);
    format!("const RELEASE = \"{folder}\";\nconst FILES = {addresses};\n")
}

/// Returns the fonts to preload. A font that arrives late is not used at all, so a page that needs the
/// italic must request it at once.
fn fonts(page: &Page) -> &'static str {
    let html = &page.prose.html;
    match html.contains("<em>") || html.contains("<figcaption>") {
        true => "literata literata-italic",
        false => "literata",
    }
}

fn page_template(project: &Path, boot: &str) -> Result<String, Error> {
    let source = files::read_text(&project.join("index.html"))?;
    let lines = source.split_inclusive('\n');
    let html: String = lines.filter(|line| !line.contains("data-trunk")).collect();
    Ok(html.replace("{{boot}}", &boot.replace("{{embed}}", Key::Embed.name())))
}

/// Lists the files to preload: the core program and this page's parts. Otherwise the parts would be
/// requested only after the core had arrived. Small parts come first, so that the core does not compete
/// with the large ones and can start while they load.
fn preloads(page: &Page, release: &Files) -> String {
    let parts = release
        .get(PARTS)
        .and_then(|list| serde_json::from_slice(list).ok());
    let parts: HashMap<String, Vec<String>> = parts.unwrap_or_default();
    let own = parts
        .get(match Route::named(page.route()) {
            Some(Route::Play) => "play",
            Some(Route::Learn | Route::Puzzles | Route::Progress | Route::Course) => "training",
            Some(Route::Watch | Route::Compare | Route::Practice) => "watch",
            _ => "figures",
        })
        .into_iter()
        .flatten();
    let mut own: Vec<String> = own.map(|part| format!("{part}.wasm")).collect();
    own.sort_by_key(|name| release.get(name).map(Vec::len));
    format!("site_bg.wasm site.js parts.js {}", own.join(" "))
}

/// Returns every page's prose as `<template>` elements, for the app to show when the route changes.
fn prose_templates(content: &Content) -> String {
    let templates = html! {
        @for page in &content.pages {
            template data-route=(page.route()) data-title=(page.title) data-description=(page.description) {
                (PreEscaped(&page.prose.html))
            }
        }
    };
    templates.into_string()
}

fn menu(content: &Content, current: &Page, base: &str) -> String {
    let pages = content.pages.iter();
    let mut entries: Vec<_> = pages
        .filter_map(|page| Some((page.menu.as_ref()?, page.route(), &page.group)))
        .collect();
    entries.sort();
    let links = html! {
        @for group in entries.chunk_by(|one, next| one.2 == next.2) {
            div.menu-group.long[group.len() > MOST_IN_A_ROW] {
                button type="button" data-menu aria-expanded="false" { (group[0].2) }
                div.menu-links {
                    @for &((_, label), route, _) in group {
                        a href={ (base) (route) } aria-current=[(route == current.route()).then_some("page")] { (label) }
                    }
                }
            }
        }
    };
    links.into_string()
}
