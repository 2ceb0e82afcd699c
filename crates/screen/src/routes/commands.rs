//! Running and completing lines, for the screen and for programs alike.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use utoipa::ToSchema;
use wilddie_campaign::{Asking, Campaign, Code, Error, Reply, Request};
use wilddie_language::line::{Host, Query, Verb};
use wilddie_language::phrases::without_commands;

use super::screen::{Place, render};
use crate::pages::Focus;
use crate::{Job, Queue, Response};

const MAX_KEY_BYTES: usize = 200;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct CommandBody {
    /// As it would be typed at the prompt, such as `hit Rhea 5D`.
    line: String,
    /// Stop at players' rolls and at questions, and answer with `pending`.
    #[serde(default)]
    ask: bool,
    /// The same line with the same key is applied once. The `Idempotency-Key` header does the same.
    idempotency_key: Option<String>,
}

/// `POST /api/commands`, with the `Idempotency-Key` header if there is one.
pub fn run(body: CommandBody, header_key: Option<String>) -> Result<Job, Error> {
    let key = receipt_key(body.idempotency_key.or(header_key), &body.line)?;
    let asking = if body.ask { Asking::Ask } else { Asking::TakeDefaults };
    job(&body.line, move |campaign, request| campaign.run_once(request, asking, key.as_deref()))
}

#[derive(Deserialize)]
pub struct Sent {
    line: String,
    /// It comes from the command bar, and not from a control.
    typed: bool,
    idempotency_key: Option<String>,
    /// With this, the reply has the `screen` that follows from the command, which saves the page a request.
    focus: Option<Focus>,
}

/// `POST /ui/command`. It always asks, and its refusals and warnings name no command unless one was typed.
pub fn send(Sent { line, typed, idempotency_key, focus }: Sent, place: Box<dyn Place>) -> Result<Job, Error> {
    let reworded = move |error| if typed { error } else { for_a_control(error) };
    let key = receipt_key(idempotency_key, &line)?;
    let run = move |campaign: &mut Campaign, request: &Request| {
        let reply = campaign.run_with_care(request, key.as_deref());
        let reply = reply.map_err(|error| reworded(with_the_way_here(error, request)))?;
        let mut reply = if typed { json!(reply) } else { without_advice(&reply) };
        // The command is done, so a screen that cannot be drawn is left for the page to ask for.
        if let Some((keys, Ok(screen))) = reply.as_object_mut().zip(focus.map(|focus| render(campaign, focus, &*place)))
        {
            keys.insert("screen".to_owned(), screen.into_string().into());
        }
        Ok(reply)
    };
    job(&line, run).map_err(reworded)
}

/// The reply with no command named in its warnings.
pub(super) fn without_advice(reply: &Reply) -> Value {
    let mut reply = json!(reply);
    for warning in reply.get_mut("warnings").and_then(Value::as_array_mut).into_iter().flatten() {
        *warning = without_commands(warning.as_str().unwrap_or_default()).into();
    }
    reply
}

/// Most of what only the terminal can do has a control on the screen.
fn with_the_way_here(error: Error, request: &Request) -> Error {
    let way = match &request.line.verb {
        _ if error.code != Code::TerminalOnly => return error,
        Some(Verb::Host(Host::Import { .. })) => "press Add, or drop the file on the page",
        Some(Verb::Host(Host::Backup { .. } | Host::Restore(_))) => "click the campaign's name, at the top",
        Some(Verb::Map(_)) => "drop the file on the page",
        Some(Verb::Host(Host::Serve(_))) => "press Players",
        Some(Verb::Query(Query::Rules(_))) => "open Rules, and press Load a file",
        Some(Verb::Query(Query::Export(_))) => "leave out the file's name, and it is downloaded",
        _ => return error,
    };
    Error::new(error.code, format!("{}. On this screen, {way}", error.message))
}

/// Whoever pressed a button has no use for usage text, or for advice that names a command.
pub(super) fn for_a_control(error: Error) -> Error {
    match error.code {
        Code::Usage => Error::new(Code::Usage, "these choices do not go together, or one is missing"),
        code => Error::new(code, without_commands(without_key(&error.message))),
    }
}

/// A mistake in a rule starts with the rule's key. Its editor shows which rule is meant.
fn without_key(message: &str) -> &str {
    let is_key = |start: &str| start.contains('.') && !start.contains([' ', '"']);
    message.split_once(": ").filter(|(start, _)| is_key(start)).map_or(message, |(_, rest)| rest)
}

fn job<T: Serialize>(
    line: &str,
    run: impl FnOnce(&mut Campaign, &Request) -> Result<T, Error> + Send + 'static,
) -> Result<Job, Error> {
    let request = match parse(line) {
        Err(Error { code: Code::Help, message }) => {
            return Ok(Job::answered(Response::json(&json!({ "help": message }))));
        }
        request => request?,
    };
    let queue = match &request {
        request if request.is_simulation() => Queue::Simulations,
        request if request.asks_for_odds() => Queue::Odds,
        _ => Queue::Quick,
    };
    Ok(Job::queued(queue, request, move |campaign, request| Ok(Response::json(&run(campaign, request)?))))
}

/// `GET /api/state`
pub fn state() -> Job {
    Job::quick(|campaign| Ok(Response::json(&campaign.snapshot(0)?.view())))
}

#[derive(Deserialize)]
pub struct Typed {
    pub(super) line: String,
}

/// `POST /ui/complete`
pub fn complete(typed: Typed) -> Job {
    Job::quick(move |campaign| Ok(Response::json(&campaign.snapshot(0)?.complete(&typed.line))))
}

pub(super) fn parse(line: &str) -> Result<Request, Error> {
    let request = Request::from_text(line)?;
    if request.line.options.campaign.is_some() {
        return Err(Error::new(Code::TerminalOnly, "--campaign works only in the terminal"));
    }
    Ok(request)
}

/// The line is part of it, so that a key which is used again for another line does not swallow that one.
pub(super) fn receipt_key(idempotency_key: Option<String>, line: &str) -> Result<Option<String>, Error> {
    match idempotency_key {
        Some(key) if key.len() > MAX_KEY_BYTES => {
            Err(Error::new(Code::BadRequest, format!("an idempotency key is at most {MAX_KEY_BYTES} bytes")))
        }
        key => Ok(key.map(|key| format!("{key}\n{line}"))),
    }
}
