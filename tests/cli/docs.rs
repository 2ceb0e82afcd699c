//! Every example in the README and the manual is run. The blocks of a page share one campaign and go in order.
//!
//! | Fence | What is done with it |
//! |---|---|
//! | `console` | Each `$ wilddie` line is run, and must print what follows it. `...` stands for any lines. |
//! | `wilddie` | It is run as a script, and must draw no warning |
//! | `text` | Each line must be in what the block before it printed |
//! | `statblock` | It is imported as a dry run |
//! | `LANGUAGE NAME` | It is saved as a file of that name, which a later block must use |
//! | `sh` | For what needs a shell or a server: each `wilddie` line must fit the grammar |

use std::fs;
use std::path::{Path, PathBuf};

use wilddie_campaign::Request;

use crate::Home;

fn pages() -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let files = [root.to_owned(), root.join("docs")].into_iter().flat_map(|folder| folder.read_dir().unwrap());
    let pages = files.map(|file| file.unwrap().path()).filter(|path| path.extension().is_some_and(|end| end == "md"));
    pages.map(|path| (path.clone(), fs::read_to_string(path).unwrap().replace("\r\n", "\n"))).collect()
}

fn fits(expected: &[&str], printed: &[&str]) -> bool {
    match expected {
        [] => printed.is_empty(),
        ["...", rest @ ..] => (0..=printed.len()).any(|skipped| fits(rest, &printed[skipped..])),
        [line, rest @ ..] => printed.first() == Some(line) && fits(rest, &printed[1..]),
    }
}

fn printed(home: &Home, line: &str) -> Result<String, String> {
    let ran = home.run(line);
    if ran.code == Some(0) { Ok(ran.out + &ran.err) } else { Err(format!("`{line}` failed: {}", ran.err)) }
}

/// Answers with what the block printed.
fn try_block(home: &Home, fence: &str, body: &str, before: &str, later: &str) -> Result<String, String> {
    match fence.split(' ').collect::<Vec<_>>()[..] {
        ["console"] => {
            for step in body.split("$ wilddie ").skip(1) {
                let (line, expected) = step.split_once('\n').unwrap();
                let said = match expected.starts_with("refused:") {
                    true => home.run(line).err,
                    false => printed(home, line)?,
                };
                if !fits(&expected.lines().collect::<Vec<_>>(), &said.lines().map(str::trim_end).collect::<Vec<_>>()) {
                    return Err(format!("`{line}` printed:\n{said}"));
                }
            }
        }
        ["wilddie"] => {
            home.write("block", body);
            let said = printed(home, "run block --seed 1")?;
            return if said.contains("warning:") { Err(said) } else { Ok(said) };
        }
        ["statblock"] => {
            home.write("block", body);
            return printed(home, "import block --dry-run");
        }
        ["text"] => {
            if let Some(line) = body.lines().find(|line| !before.contains(line.trim())) {
                return Err(format!("`{line}` is not in:\n{before}"));
            }
        }
        ["sh"] => {
            for line in body.lines().filter(|line| line.starts_with("wilddie")) {
                Request::from_text(line).map_err(|error| format!("`{line}`: {error}"))?;
            }
        }
        [_, name] if later.contains(name) => home.write(name, body),
        _ => return Err(format!("nothing tries a block fenced as `{fence}`")),
    }
    Ok(String::new())
}

#[test]
fn every_example_works() {
    let (mut failures, mut blocks) = (Vec::new(), 0);
    for (path, page) in pages() {
        let (home, mut before) = (Home::new(), String::new());
        let mut rest = page.as_str();
        while let Some((_, block)) = rest.split_once("\n```") {
            let (block, later) = block.split_once("```").unwrap();
            let (fence, body) = block.split_once('\n').unwrap();
            before = try_block(&home, fence, body, &before, later).unwrap_or_else(|failure| {
                failures.push(format!("{}: {failure}", path.display()));
                String::new()
            });
            (rest, blocks) = (later, blocks + 1);
        }
    }
    assert!(failures.is_empty() && blocks > 20, "of {blocks} blocks:\n{}", failures.join("\n"));
}

#[test]
fn every_link_leads_somewhere() {
    let anchor = |heading: &str| {
        let words = heading.trim_start_matches('#').trim().to_lowercase();
        words.replace(' ', "-").replace(|letter: char| !letter.is_alphanumeric() && letter != '-', "")
    };
    for (path, page) in pages() {
        let links = page.split("](").skip(1).filter_map(|rest| Some(rest.split_once(')')?.0));
        for link in links.filter(|link| !link.contains("://")) {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            let has_heading = || {
                fs::read_to_string(&target)
                    .unwrap()
                    .lines()
                    .any(|line| line.starts_with('#') && anchor(line) == heading)
            };
            assert!(target.exists() && (heading.is_empty() || has_heading()), "{}: {link}", path.display());
        }
    }
}

#[test]
fn every_command_in_the_index_of_rules_fits_the_grammar() {
    let (_, page) = pages().into_iter().find(|(path, _)| path.ends_with("rules.md")).unwrap();
    let cells = page.lines().filter_map(|row| row.split(" | ").nth(1));
    let commands: Vec<&str> = cells.flat_map(|cell| cell.split('`').skip(1).step_by(2)).collect();
    let misfits: Vec<_> = commands.iter().filter(|command| Request::from_text(command).is_err()).collect();
    assert!(misfits.is_empty() && commands.len() > 100, "of {}: {misfits:?}", commands.len());
}
