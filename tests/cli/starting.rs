//! Starting on each platform: by a double click, with a small stack, and with names that Windows takes otherwise.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Command, Stdio};

use crate::Home;

/// The front page of a server that this starts.
fn front_page(mut command: Command) -> String {
    // With no programs to be found, no browser is started.
    let mut server = command.env("PATH", "").stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut said = BufReader::new(server.stdout.take().unwrap()).lines();
    let greeting = said.next().unwrap().unwrap();
    let (host, key) = greeting.split_once("http://").unwrap().1.split_once("/?key=").unwrap();
    let (mut stream, mut page) = (TcpStream::connect(host).unwrap(), String::new());
    write!(stream, "GET / HTTP/1.0\r\nHost: {host}\r\nAuthorization: Bearer {key}\r\n\r\n").unwrap();
    stream.read_to_string(&mut page).unwrap();
    server.kill().and_then(|()| server.wait()).unwrap();
    page
}

#[test]
fn a_double_click_on_the_program_or_on_a_campaign_serves_the_screen() {
    let home = Home::with(&["--campaign 'Friday nights.wilddie' add character Zephyrine"]);
    let mut bare = home.command("");
    bare.env_remove("WILDDIE_CAMPAIGN");
    assert!(front_page(bare).contains("Welcome to wilddie"));
    assert!(front_page(home.command("'Friday nights.wilddie'")).contains("Zephyrine"));
    home.fails("gone.wilddie", 2, "gone.wilddie");
}

/// Windows gives a program 1 MB, and its frames are larger than those of Linux.
#[cfg(target_os = "linux")]
#[test]
fn half_the_stack_that_windows_gives_is_enough() {
    let home = Home::with(&["sample"]);
    let cramped = |line: &str| {
        let (usual, mut command) = (home.command(line), Command::new("/bin/sh"));
        command.args(["-c", r#"ulimit -s 512 && exec "$@""#, "sh"]).arg(usual.get_program()).args(usual.get_args());
        command.envs(usual.get_envs().filter_map(|(name, value)| Some((name, value?)))).current_dir(home.path(""));
        command
    };
    for line in ["help", "demo", "odds attack Rhea g1", "odds repair --help", "sim --trials 5", "recovery", "export"] {
        let ran = cramped(line).output().unwrap();
        assert!(ran.status.success(), "{line}: {ran:?}");
    }
    assert!(front_page(cramped("serve --no-open --port 0")).contains("Rhea"));
}

#[cfg(windows)]
#[test]
fn nothing_is_written_to_a_device_or_hidden_behind_a_colon() {
    let home = Home::with(&["add character Rhea"]);
    for (name, cause) in [("NUL", "a device"), ("con.toml", "a device"), ("'Part 2: Dusk.toml'", "a colon")] {
        for line in [format!("--campaign {name} note lost"), format!("backup {name}"), format!("export -o {name}")] {
            home.fails(&line, 1, cause);
        }
    }
    assert_eq!(home.path("").read_dir().unwrap().count(), 1);
}
