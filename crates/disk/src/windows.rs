//! Where Windows treats files otherwise. On other systems these do nothing special.

use std::io::{self, ErrorKind};
use std::path::Path;
use std::time::{Duration, Instant};

use wilddie_campaign::Error;
use wilddie_campaign::file_name::is_device;

const SHARING_VIOLATION: i32 = 32;
const PATIENCE: Duration = Duration::from_secs(5);
const PAUSE: Duration = Duration::from_millis(20);

/// What is written to a device is lost, and a colon would hide it inside another file.
pub fn check_file_name(path: &Path) -> Result<(), Error> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let cause = match cfg!(windows) {
        true if is_device(&name) => "Windows takes that name for a device",
        true if name.contains(':') => "on Windows a file's name cannot have a colon",
        _ => return Ok(()),
    };
    Err(Error::bad_value(format!("{cause}; choose another name")).at(path.display()))
}

/// Windows moves or replaces no file that is open. A server or a virus scanner has one open for only a moment.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    let is_open = |error: &io::Error| {
        cfg!(windows)
            && (error.kind() == ErrorKind::PermissionDenied || error.raw_os_error() == Some(SHARING_VIOLATION))
    };
    let started = Instant::now();
    loop {
        match std::fs::rename(from, to) {
            Err(error) if is_open(&error) && started.elapsed() < PATIENCE => std::thread::sleep(PAUSE),
            Err(error) if is_open(&error) => {
                return Err(io::Error::other(
                    "another program has it open, or it is read-only; close that and try again",
                ));
            }
            done => return done,
        }
    }
}
