//! `promised.txt` lists every command, flag, route, JSON key and error code that programs may rely on. A line is never
//! changed or removed. To add those that are new, run this test with `WILDDIE_PROMISE=1`.

use std::collections::BTreeSet;
use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::Stdio;

use clap::{Arg, Command, Id};
use serde_json::Value;
use wilddie_language::line::tree;
use wilddie_screen::error_codes;

use crate::Home;

fn grammar(command: &Command, path: &str, inherited: &[&Id], shapes: &mut BTreeSet<String>) {
    shapes.insert(format!("command {path}"));
    for (nth, arg) in command.get_positionals().enumerate() {
        shapes.insert(format!("command {path}: word {} is {}", nth + 1, arg.get_id()));
    }
    // An option for every command is listed where it is declared.
    let is_own =
        |arg: &&Arg| !["help", "version"].contains(&arg.get_id().as_str()) && !inherited.contains(&arg.get_id());
    for arg in command.get_arguments().filter(is_own) {
        let value = if arg.get_action().takes_values() { " VALUE" } else { "" };
        let longs =
            arg.get_long().into_iter().chain(arg.get_all_aliases().unwrap_or_default()).map(|long| format!("--{long}"));
        let flags = longs.chain(arg.get_short().map(|short| format!("-{short}")));
        shapes.extend(flags.map(|flag| format!("command {path} {flag}{value}")));
    }
    let global: Vec<&Id> = command.get_arguments().filter(|arg| arg.is_global_set()).map(Arg::get_id).collect();
    for inner in command.get_subcommands().filter(|inner| inner.get_name() != "help") {
        grammar(inner, &format!("{path} {}", inner.get_name()), &global, shapes);
    }
}

/// A line for each key and each type that it may have, so that growth only ever adds lines.
fn keys(schema: &Value, path: &str, shapes: &mut BTreeSet<String>) {
    let many = |value: &Value| value.as_array().cloned().unwrap_or_else(|| vec![value.clone()]);
    let kinds: Vec<String> = many(&schema["type"])
        .iter()
        .chain([&schema["$ref"]])
        .filter_map(|kind| Some(kind.as_str()?.rsplit('/').next()?.to_owned()))
        .collect();
    shapes.extend((!kinds.is_empty()).then(|| format!("json {path}: {}", kinds.join(" or "))));
    for (key, inner) in schema["properties"].as_object().into_iter().flatten() {
        keys(inner, &format!("{path}.{key}"), shapes);
    }
    for (within, step) in [("items", "[]"), ("additionalProperties", ".*"), ("allOf", ""), ("oneOf", ""), ("anyOf", "")]
    {
        schema.get(within).into_iter().flat_map(many).for_each(|inner| keys(&inner, &format!("{path}{step}"), shapes));
    }
}

/// The body of a page, from a server of its own.
fn get(path: &str) -> String {
    let home = Home::new();
    let mut server = home.command("serve --json --no-open --port 0").stdout(Stdio::piped()).spawn().unwrap();
    let greeting = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let greeting: Value = serde_json::from_str(&greeting).unwrap();
    let (host, key) = (&greeting["url"].as_str().unwrap()["http://".len()..], greeting["key"].as_str().unwrap());
    let (mut stream, mut response) = (TcpStream::connect(host).unwrap(), String::new());
    write!(stream, "GET {path} HTTP/1.0\r\nHost: {host}\r\nAuthorization: Bearer {key}\r\n\r\n").unwrap();
    stream.read_to_string(&mut response).unwrap();
    server.kill().and_then(|()| server.wait()).unwrap();
    response.split_once("\r\n\r\n").unwrap().1.to_owned()
}

#[test]
fn all_that_was_promised_is_there_and_all_that_is_there_was_promised() {
    let document: Value = serde_json::from_str(&get("/api/openapi.json")).unwrap();
    let mut shapes: BTreeSet<String> =
        error_codes().iter().map(|code| format!("error {}: {}", code.word, code.status)).collect();
    grammar(&tree(), "wilddie", &[], &mut shapes);
    for (path, methods) in document["paths"].as_object().unwrap() {
        shapes.extend(
            methods.as_object().unwrap().keys().map(|method| format!("route {} {path}", method.to_uppercase())),
        );
    }
    for (name, schema) in document["components"]["schemas"].as_object().unwrap() {
        keys(schema, name, &mut shapes);
    }

    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cli/promised.txt");
    let promised: BTreeSet<String> = fs::read_to_string(&file).unwrap().lines().map(str::to_owned).collect();
    assert_eq!(promised.difference(&shapes).collect::<Vec<_>>(), [""; 0], "these promises are broken");
    if std::env::var_os("WILDDIE_PROMISE").is_some() {
        return fs::write(file, shapes.into_iter().map(|line| line + "\n").collect::<String>()).unwrap();
    }
    assert_eq!(
        shapes.difference(&promised).collect::<Vec<_>>(),
        [""; 0],
        "if these are to be kept for ever, promise them"
    );
}

#[test]
fn the_docs_page_explains_every_error_code() {
    let page = get("/docs");
    for code in error_codes() {
        assert!(page.contains(&format!("<code>{}</code>", code.word)) && !code.meaning.is_empty(), "{}", code.word);
    }
}
