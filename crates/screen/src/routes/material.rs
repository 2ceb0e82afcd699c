//! Imports, templates and exports. Requests give bytes, never paths.

use std::hash::{DefaultHasher, Hash, Hasher};

use base64::prelude::{BASE64_STANDARD, Engine};
use maud::html;
use serde::Deserialize;
use utoipa::ToSchema;
use wilddie_campaign::{Asking, Code, Error, Reply, Request, Source};
use wilddie_language::line::{Query, Verb};

use super::commands::{Typed, parse, receipt_key};
use crate::{Job, Response, pages};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ImportBody {
    /// Stat blocks, a table, or a file in JSON or TOML.
    text: Option<String>,
    /// In place of `text`: the bytes of any file that `import` reads, such as a workbook, in Base64.
    base64: Option<String>,
    /// The options of `import`, such as `--count 6 --side foes` or `--dry-run`.
    #[serde(default)]
    options: String,
    /// The same text and options with the same key are applied once.
    idempotency_key: Option<String>,
}

impl ImportBody {
    fn request(self) -> Result<Request, Error> {
        let mut request = parse(&format!("import - {}", self.options))?;
        let (label, bytes) = match self.base64 {
            None => ("the text", self.text.unwrap_or_default().into_bytes()),
            Some(encoded) => {
                let bytes = BASE64_STANDARD.decode(encoded);
                ("the file", bytes.map_err(|error| Error::new(Code::Usage, format!("base64 is not valid: {error}")))?)
            }
        };
        request.sources = vec![Source { label: label.to_owned(), fallback_name: None, bytes }];
        Ok(request)
    }

    /// What makes two imports the same one, short enough to keep.
    fn digest(&self) -> String {
        let mut hasher = DefaultHasher::new();
        (&self.text, &self.base64, &self.options).hash(&mut hasher);
        format!("import {:016x}", hasher.finish())
    }
}

/// `POST /ui/import`, and `POST /api/import` with the `Idempotency-Key` header if there is one.
pub fn import(mut body: ImportBody, header_key: Option<String>) -> Result<Job, Error> {
    let key = receipt_key(body.idempotency_key.take().or(header_key), &body.digest())?;
    if body.text.is_some() == body.base64.is_some() {
        return Err(Error::new(Code::BadRequest, "give either text or base64"));
    }
    let request = body.request()?;
    Ok(Job::quick(move |campaign| {
        Ok(Response::json(&campaign.run_once(&request, Asking::TakeDefaults, key.as_deref())?))
    }))
}

/// `POST /ui/preview`
pub fn preview(mut body: ImportBody) -> Job {
    body.options.insert_str(0, "--dry-run ");
    dry_run(body.request())
}

#[derive(Deserialize)]
pub struct Chosen {
    template: String,
}

/// `POST /ui/library/preview`
pub fn preview_template(chosen: Chosen) -> Job {
    let words = ["library", "add", "--dry-run", "--", &chosen.template];
    dry_run(Request::from_words(words.map(str::to_owned).to_vec()))
}

#[derive(Deserialize)]
pub struct Choices {
    pub terms: Vec<String>,
    stand_in: Option<String>,
}

/// `POST /ui/maker`
pub fn maker(Choices { terms, stand_in }: Choices) -> Job {
    Job::quick(move |campaign| {
        let maker = campaign.snapshot(0)?.maker(&terms).map_err(super::commands::for_a_control)?;
        Ok(Response::html(pages::maker(&maker, stand_in.as_deref())))
    })
}

fn dry_run(request: Result<Request, Error>) -> Job {
    Job::quick(move |campaign| {
        Ok(Response::html(match request.and_then(|request| campaign.run(&request, Asking::TakeDefaults)) {
            Ok(Reply::Done(done)) => pages::preview(&done),
            Ok(_) => html! {},
            Err(error) => pages::why_not(&error.message),
        }))
    })
}

/// `GET /ui/export?line=…`. It is always an attachment, so that a printable sheet never runs as a page of the screen.
pub fn export(typed: Typed) -> Result<Job, Error> {
    let Some(Verb::Query(Query::Export(args))) = parse(&typed.line)?.line.verb else {
        return Err(Error::new(Code::BadRequest, "this route takes only `export`"));
    };
    Ok(Job::quick(move |campaign| {
        let file = Response::text("application/octet-stream", campaign.export(&args)?.export);
        Ok(Response { is_attachment: true, ..file })
    }))
}
