//! Converts Markdown to HTML, including the site's own `figure`, `nodes`, `program` and `revision` blocks.

use lastpeg_figures::Figure;
use lastpeg_links::Link;
use maud::Render;
use pulldown_cmark::{
    CodeBlockKind, Event, HeadingLevel, Options, Parser, Tag, TagEnd, TextMergeStream, html,
};

use super::{figure, nodes, program, revision};

const OPTIONS: Options = Options::ENABLE_SMART_PUNCTUATION
    .union(Options::ENABLE_TABLES)
    .union(Options::ENABLE_FOOTNOTES)
    .union(Options::ENABLE_HEADING_ATTRIBUTES);

/// The inputs for rendering a page, apart from its own text.
#[derive(Clone, Copy)]
pub struct Setting<'a> {
    /// The site's sub-path, with a slash at each end.
    pub base: &'a str,
    /// The contents of `docs/nodes.tsv`.
    pub nodes: &'a str,
}

/// A page's rendered body, with the figures, links and anchors that were found in it.
#[derive(Default)]
pub struct Prose {
    pub html: String,
    pub figures: Vec<Figure>,
    /// Every link's address, as written.
    pub links: Vec<String>,
    pub anchors: Vec<String>,
}

pub fn render(source: &str, setting: Setting) -> Result<Prose, String> {
    let mut prose = Prose::default();
    prose.html = prose.convert(source, setting)?;
    Ok(prose)
}

impl Prose {
    fn convert(&mut self, source: &str, setting: Setting) -> Result<String, String> {
        let mut events = TextMergeStream::new(Parser::new_ext(source, OPTIONS));
        let mut output = Vec::new();
        let markup = |html: String| Event::Html(html.into());
        let (mut cited, mut defined) = (Vec::new(), 0);
        while let Some(event) = events.next() {
            let event = match event {
                Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) if is_ours(&info) => {
                    let body = events.by_ref().map_while(|event| match event {
                        Event::Text(text) => Some(text.to_string()),
                        _ => None,
                    });
                    markup(self.block(&info, &body.collect::<String>(), setting)?)
                }
                Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) if &*info != "text" => {
                    return Err(format!(
                        "a block is figure, nodes, program, revision or text, not \"{info}\""
                    ));
                }
                Event::Start(Tag::Heading { level, id, .. }) if level != HeadingLevel::H1 => {
                    let id = id.ok_or("each heading needs a lasting name, such as {#the-jump}")?;
                    let name = self.anchor(&id)?;
                    let link = self.link(&format!("#{id}"), "", setting);
                    markup(format!(r#"<{level} id="{name}" tabindex="-1">{link}"#))
                }
                Event::End(TagEnd::Heading(level)) if level != HeadingLevel::H1 => {
                    markup(format!("</a></{level}>\n"))
                }
                Event::Start(Tag::Link {
                    dest_url, title, ..
                }) => markup(self.link(&dest_url, &title, setting)),
                Event::FootnoteReference(name) => {
                    cited.extend(Some(name.clone()).filter(|name| !cited.contains(name)));
                    Event::FootnoteReference(name)
                }
                Event::Start(Tag::FootnoteDefinition(name)) => {
                    // Footnotes are numbered in order of first citation but listed in order of definition,
                    // so the two orders must agree.
                    if cited.get(defined) != Some(&name) {
                        return Err(format!(
                            "the source [^{name}] is not listed in the order of citing"
                        ));
                    }
                    defined += 1;
                    self.anchor(&name)?;
                    Event::Start(Tag::FootnoteDefinition(name))
                }
                // A wide table scrolls by itself, and a keyboard must be able to reach it.
                Event::Start(Tag::Table(columns)) => {
                    output.push(markup(r#"<div class="table" tabindex="0">"#.into()));
                    Event::Start(Tag::Table(columns))
                }
                Event::End(TagEnd::Table) => {
                    output.push(event);
                    markup("</div>\n".into())
                }
                Event::Text(text) if text.contains("[^") || text.contains("](") => {
                    return Err(format!("a link or source is broken in \"{text}\""));
                }
                event => event,
            };
            output.push(event);
        }
        let mut html = String::new();
        html::push_html(&mut html, output.into_iter());
        // The router ignores a link that has a target. The browser then follows it, and moves the focus as
        // well.
        Ok(html.replace(r##"<a href="#"##, r##"<a target="_self" href="#"##))
    }

    fn block(&mut self, info: &str, body: &str, setting: Setting) -> Result<String, String> {
        if info == "program" {
            return Ok(program::html().into_string());
        }
        if info == "revision" {
            return Ok(revision::table().into_string());
        }
        let Some(settings) = info.strip_prefix("figure ") else {
            return self.convert(&nodes::table(setting.nodes)?, setting);
        };
        let mistake = |why: String| format!("in the figure `{settings}`: {why}");
        let figure: Figure = settings.parse().map_err(mistake)?;
        if body.trim().is_empty() {
            return Err(mistake("it needs a caption".into()));
        }
        let html = figure::html(
            settings,
            &figure,
            &maud::PreEscaped(self.convert(body, setting)?),
        );
        self.figures.push(figure);
        Ok(html.into_string())
    }

    fn anchor(&mut self, id: &str) -> Result<String, String> {
        if self.anchors.iter().any(|taken| taken == id) {
            return Err(format!("two things are named #{id}"));
        }
        self.anchors.push(id.to_owned());
        Ok(escape(id))
    }

    /// Records a link and returns its opening tag. The Markdown title is used as CSS classes, since a
    /// tooltip would not show on a phone anyway.
    fn link(&mut self, address: &str, classes: &str, setting: Setting) -> String {
        self.links.push(address.to_owned());
        let href = match address
            .strip_prefix('/')
            .map(|path| format!("{}{path}", setting.base))
        {
            Some(whole) => whole
                .split_once('?')
                .map_or(whole.clone(), |(path, query)| Link::join(path, query)),
            None => address.to_owned(),
        };
        match classes {
            "" => format!(r#"<a href="{}">"#, escape(&href)),
            _ => format!(
                r#"<a href="{}" class="{}">"#,
                escape(&href),
                escape(classes)
            ),
        }
    }
}

fn is_ours(info: &str) -> bool {
    info == "nodes" || info == "program" || info == "revision" || info.starts_with("figure ")
}

/// Escapes text for the few tags that cannot use `html!`, because they are opened and closed separately.
fn escape(text: &str) -> String {
    text.render().into_string()
}
