//! Loads the pages in `content/`, which has one Markdown file for each route.

use std::path::Path;

use super::{Error, Page, Setting, files, links};

pub struct Content {
    pub pages: Vec<Page>,
}

impl Content {
    /// Reads, renders and checks every page.
    pub fn load(project: &Path, base: &str) -> Result<Self, Error> {
        let nodes = &files::read_text(&project.join("docs/nodes.tsv"))?;
        let setting = Setting { base, nodes };
        let mut pages = Vec::new();
        for (file, bytes) in files::read_folder(&project.join("content"))? {
            let Some(name) = file.strip_suffix(".md") else {
                continue;
            };
            let page = Page::parse(name, &String::from_utf8_lossy(&bytes), setting);
            pages.push(page.map_err(|mistake| Error::Page {
                page: name.to_owned(),
                mistake,
            })?);
        }
        let content = Self::linked(pages)?;
        for link in links::of_the_program().map(|link| link.to_string()) {
            let checked = links::check(&link, None, &content.pages);
            checked.map_err(|mistake| Error::Needed { link, mistake })?;
        }
        Ok(content)
    }

    /// Collects the pages, or fails if any link within the site is broken.
    pub fn linked(pages: Vec<Page>) -> Result<Self, Error> {
        for page in &pages {
            for link in &page.prose.links {
                links::check(link, Some(page), &pages).map_err(|why| Error::Page {
                    page: page.name.clone(),
                    mistake: format!("in the link to {link}: {why}"),
                })?;
            }
        }
        Ok(Self { pages })
    }
}
