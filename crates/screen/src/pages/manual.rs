//! The manual as web pages, made from the Markdown in `docs`. Its contents page is the README's table.

use maud::{Markup, PreEscaped, html};
use pulldown_cmark::{CowStr, Event, Options, Parser, Tag, TagEnd};

use super::Frame;
use super::frame::logo;
use crate::Response;

const CONTENTS: &str = "index.html";
/// These are not about playing, and the standalone edition has no room for them.
const FOR_PROGRAMMERS: [&str; 3] = ["api.md", "architecture.md", "performance.md"];

/// The host brings these, since they lie outside this crate.
pub struct Manual<'a> {
    pub readme: &'a str,
    /// The files of `docs`, by their names.
    pub docs: Vec<(&'a str, &'a [u8])>,
}

impl Manual<'_> {
    /// Of its pages and pictures.
    pub fn names(&self) -> impl Iterator<Item = String> {
        self.docs.iter().filter_map(|(name, _)| self.address(name)).chain([CONTENTS.to_owned()])
    }

    pub fn file(&self, frame: &Frame, name: &str) -> Option<Response> {
        if name == CONTENTS {
            return Some(Response::html(self.page(frame, &self.contents())));
        }
        let (_, bytes) = self.docs.iter().find(|(source, _)| self.address(source).is_some_and(|own| own == name))?;
        Some(match name.ends_with(".png") {
            true => Response { status: 200, content_type: "image/png", is_attachment: false, body: bytes.to_vec() },
            false => Response::html(self.page(frame, &String::from_utf8_lossy(bytes))),
        })
    }

    /// The rows of the README's table that lead to a page which is here.
    fn contents(&self) -> String {
        let table = self.readme.lines().skip_while(|line| *line != "## Manual").skip(2);
        let leads_here = |row: &&str| {
            let link = row.split_once("](").and_then(|(_, rest)| rest.split_once(')'));
            link.is_none_or(|(link, _)| self.address(link).is_some())
        };
        let rows: Vec<&str> = table.take_while(|row| row.starts_with('|')).filter(leads_here).collect();
        format!("# The wilddie manual\n\n{}", rows.join("\n"))
    }

    /// Where a link of the Markdown leads among these pages, if it does.
    fn address(&self, link: &str) -> Option<String> {
        let (file, heading) = link.split_at(link.find('#').unwrap_or(link.len()));
        match file.trim_start_matches("docs/") {
            "" => Some(heading.to_owned()),
            "../README.md" if heading == "#manual" => Some(CONTENTS.to_owned()),
            file if FOR_PROGRAMMERS.contains(&file) || self.docs.iter().all(|(name, _)| *name != file) => None,
            file => Some(file.replace(".md", ".html") + heading),
        }
    }

    fn page(&self, frame: &Frame, markdown: &str) -> Markup {
        let title = markdown.lines().next().unwrap_or_default().trim_start_matches("# ");
        let body = html! {
            main.manual {
                nav aria-label="Manual" {
                    (logo()) a href=(CONTENTS) { "Contents" } a href="glossary.html" { "Glossary" }
                }
                (self.rendered(markdown))
            }
        };
        frame.document(title, "prose", body)
    }

    fn rendered(&self, markdown: &str) -> Markup {
        let mut is_linked = false;
        let events =
            Parser::new_ext(markdown, Options::ENABLE_TABLES).into_offset_iter().flat_map(|(event, source)| {
                let raw = |html: &'static str| Event::Html(html.into());
                match event {
                    Event::Start(Tag::Heading { level, classes, attrs, .. }) => {
                        vec![Event::Start(Tag::Heading { level, id: Some(anchor(&markdown[source])), classes, attrs })]
                    }
                    // A link to what is not here stays as plain text.
                    Event::Start(Tag::Link { link_type, dest_url, title, id }) => {
                        let address = if dest_url.contains("://") {
                            Some(dest_url)
                        } else {
                            self.address(&dest_url).map(CowStr::from)
                        };
                        is_linked = address.is_some();
                        Vec::from_iter(
                            address.map(|dest_url| Event::Start(Tag::Link { link_type, dest_url, title, id })),
                        )
                    }
                    Event::End(TagEnd::Link) if !is_linked => Vec::new(),
                    // On a phone, what is wide scrolls by itself, and the keyboard has to reach it.
                    Event::Start(Tag::Table(_)) => vec![raw("<div class=\"table\" tabindex=\"0\">"), event],
                    Event::Start(Tag::CodeBlock(_)) => vec![raw("<pre tabindex=\"0\"><code>")],
                    Event::End(TagEnd::Table) => vec![event, raw("</div>")],
                    _ => vec![event],
                }
            });
        let mut page = String::new();
        pulldown_cmark::html::push_html(&mut page, events);
        PreEscaped(page)
    }
}

/// The same as GitHub's, so that one link serves both.
fn anchor(heading: &str) -> CowStr<'static> {
    let words = heading.trim_start_matches('#').trim().to_lowercase();
    words.replace(' ', "-").replace(|letter: char| !letter.is_alphanumeric() && letter != '-', "").into()
}
