//! The API's documentation, drawn from its OpenAPI document and its error codes, so that it cannot differ from them.

use maud::{Markup, html};
use serde_json::Value;

use super::Frame;

/// One of the words that a failure can have as its code.
pub struct ErrorCode {
    pub word: &'static str,
    pub status: u16,
    pub meaning: &'static str,
}

/// Neighbours that mean the same, as the rules' refusals do, share a row.
fn errors(codes: &[ErrorCode]) -> Markup {
    html! {
        table #errors {
            @for row in codes.chunk_by(|one, next| (one.status, one.meaning) == (next.status, next.meaning)) {
                tr {
                    th scope="row" { (row[0].status) }
                    td { @for (nth, one) in row.iter().enumerate() { @if nth > 0 { ", " } code { (one.word) } } }
                    td { (row[0].meaning) }
                }
            }
        }
    }
}

fn entries(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten()
}

fn text<'a>(object: &'a Value, key: &str) -> &'a str {
    object[key].as_str().unwrap_or_default()
}

/// A schema in a phrase.
fn kind(schema: &Value) -> Markup {
    let named = schema["$ref"].as_str().and_then(|path| path.rsplit('/').next());
    let types = schema["type"].as_array().map_or(vec![&schema["type"]], |types| types.iter().collect());
    html! {
        @if let Some(name) = named {
            a href={ "#" (name) } { (name) }
        } @else if let Some(choices) = schema["oneOf"].as_array() {
            @for (nth, choice) in choices.iter().enumerate() { @if nth > 0 { " or " } (kind(choice)) }
        } @else if schema["items"].is_object() {
            "list of " (kind(&schema["items"]))
        } @else {
            (types.iter().map(|name| name.as_str().unwrap_or("any")).collect::<Vec<_>>().join(" or "))
        }
    }
}

fn shape(schema: &Value) -> Markup {
    html! {
        @if let Some(parts) = schema["allOf"].as_array() {
            @for part in parts { (shape(part)) }
        } @else if schema["properties"].is_object() {
            table {
                @for (key, property) in entries(&schema["properties"]) {
                    tr {
                        th scope="row" { code { (key) } }
                        td { (kind(property)) }
                        td { (text(property, "description")) }
                    }
                }
            }
        } @else {
            p { "The keys of " (kind(schema)) "." }
        }
    }
}

pub fn docs(api: &Value, codes: &[ErrorCode]) -> Markup {
    let body = html! {
        main {
            h1 { "The wilddie HTTP API" }
            p {
                "Send the key that " code { "wilddie serve --json" } " prints as "
                code { "Authorization: Bearer KEY" } ". "
                "Routes and keys on this page keep working in every later release; new ones may be added. "
                "The same is in the " a href="/api/openapi.json" { "OpenAPI document" } "."
            }
            h2 { "Routes" }
            @for (path, methods) in entries(&api["paths"]) {
                @for (method, operation) in entries(methods) {
                    h3 { code { (method.to_uppercase()) " " (path) } }
                    p { (text(operation, "summary")) ". " (text(operation, "description")) }
                    @for (_, content) in entries(&operation["requestBody"]["content"]) {
                        p { "Body: " (kind(&content["schema"])) }
                    }
                    @for (_, content) in entries(&operation["responses"]["200"]["content"]) {
                        p { "Answer: " (kind(&content["schema"])) }
                    }
                }
            }
            h2 { "Errors" }
            p {
                "A failure changes nothing, and answers with " a href="#Failure" { "Failure" } ". "
                "Its code never changes; its message may."
            }
            (errors(codes))
            h2 { "Shapes" }
            @for (name, schema) in entries(&api["components"]["schemas"]) {
                h3 id=(name) { (name) }
                p { (text(schema, "description")) }
                (shape(schema))
            }
        }
    };
    Frame::served().document("The wilddie HTTP API", "prose", body)
}
