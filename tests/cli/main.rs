//! The built program, run as a user runs it.

mod docs;
mod durability;
mod exporting;
mod files;
mod library;
#[cfg(target_os = "linux")]
mod memory;
mod mistakes;
mod output;
#[cfg(unix)]
mod play;
#[cfg(unix)]
mod pty;
mod restoring;
mod scripts;
mod shapes;
mod starting;

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;
use wilddie_language::line::split;

const CAMPAIGN: &str = "table.wilddie";

/// A folder that is the working folder and the home, so that no test touches the real ones.
struct Home(TempDir);

#[derive(Debug)]
struct Ran {
    code: Option<i32>,
    out: String,
    err: String,
}

impl Home {
    fn new() -> Home {
        Home(tempfile::tempdir().unwrap())
    }

    fn with(lines: &[&str]) -> Home {
        let home = Home::new();
        for line in lines {
            home.ok(line);
        }
        home
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.path(name), bytes).unwrap();
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_wilddie"));
        command.args(split(line).unwrap()).current_dir(&self.0).env("WILDDIE_CAMPAIGN", CAMPAIGN).env("TERM", "xterm");
        for folder in ["HOME", "XDG_DATA_HOME", "APPDATA"] {
            command.env(folder, self.0.path());
        }
        for colour in ["NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE"] {
            command.env_remove(colour);
        }
        command
    }

    fn run(&self, line: &str) -> Ran {
        let output = self.command(line).stdin(Stdio::null()).output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Ran { code: output.status.code(), out, err }
    }

    #[track_caller]
    fn ok(&self, line: &str) -> String {
        let ran = self.run(line);
        assert_eq!(ran.code, Some(0), "`{line}`: {ran:?}");
        ran.out
    }

    #[track_caller]
    fn json(&self, line: &str) -> Value {
        serde_json::from_str(&self.ok(&format!("--json {line}"))).unwrap()
    }

    /// The cause must be on standard error, and nothing on standard output.
    #[track_caller]
    fn fails(&self, line: &str, code: i32, cause: &str) {
        let ran = self.run(line);
        assert!(ran.code == Some(code) && ran.err.contains(cause) && ran.out.is_empty(), "`{line}`: {ran:?}");
    }
}
