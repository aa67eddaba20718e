//! Parses one Markdown file into the page for one route.

use super::markdown::{self, Prose, Setting};

pub struct Page {
    /// The file's name without `.md`.
    pub name: String,
    pub title: String,
    pub description: String,
    /// The page's sort order and label in the header's menu, if it is listed there.
    pub menu: Option<(u32, String)>,
    /// The menu group that the page is listed under.
    pub group: String,
    pub prose: Prose,
}

impl Page {
    pub fn parse(name: &str, source: &str, setting: Setting) -> Result<Self, String> {
        let source = source.replace("\r\n", "\n");
        let (head, body) = source
            .strip_prefix("---\n")
            .and_then(|rest| rest.split_once("\n---\n"))
            .ok_or("a page starts with its title and description between two lines of ---")?;
        let field = |key: &str| {
            let value = head
                .lines()
                .find_map(|line| line.strip_prefix(key)?.strip_prefix(": "));
            value.ok_or(format!("the page has no {key}"))
        };
        let menu = field("menu").ok().map(|menu| {
            menu.split_once(' ')
                .and_then(|(place, label)| Some((place.parse().ok()?, label.to_owned())))
                .ok_or("menu takes a place and a label, such as `menu: 4 Rules`")
        });
        Ok(Self {
            name: name.to_owned(),
            title: field("title")?.to_owned(),
            description: field("description")?.to_owned(),
            menu: menu.transpose()?,
            group: field("group").unwrap_or("Other").to_owned(),
            prose: markdown::render(body, setting)?,
        })
    }

    /// The path below the site's root, with no slashes: empty for the home page.
    pub fn route(&self) -> &str {
        if self.name == "index" { "" } else { &self.name }
    }

    /// Returns the path at which a static file server looks for this page.
    pub fn file(&self) -> String {
        match self.name.as_str() {
            "index" | "404" => format!("{}.html", self.name),
            route => format!("{route}/index.html"),
        }
    }
}
