//! Where the campaign is, and the files that commands name.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use wilddie_campaign::{Code, Error, MAX_FILE_BYTES, MAX_MAP_BYTES, Request, Source};
use wilddie_disk::check_file_name;
use wilddie_language::line::{Host, Query, Verb};

/// A script holds all of its files at once.
const MAX_SCRIPT_FILES_BYTES: usize = 64 << 20;

pub fn named_campaign(option: Option<&Path>) -> Option<PathBuf> {
    let from_environment = || std::env::var_os("WILDDIE_CAMPAIGN").filter(|path| !path.is_empty()).map(PathBuf::from);
    option.map(Path::to_owned).or_else(from_environment)
}

/// `-` is standard input.
pub fn read(path: &Path) -> Result<Source, Error> {
    read_up_to(path, MAX_FILE_BYTES, "split it")
}

fn read_up_to(path: &Path, most: usize, advice: &str) -> Result<Source, Error> {
    let piped = path == Path::new("-");
    let label = if piped { "standard input".to_owned() } else { path.display().to_string() };
    let too_large = || Error::new(Code::BadImport, format!("{label} is over {} MiB; {advice}", most >> 20));
    if !piped && path.metadata().is_ok_and(|file| file.len() > most as u64) {
        return Err(too_large());
    }
    let reader: io::Result<Box<dyn Read>> =
        if piped { Ok(Box::new(io::stdin())) } else { File::open(path).map(|file| Box::new(file) as _) };
    let mut bytes = Vec::new();
    let read = reader.and_then(|reader| reader.take(most as u64 + 1).read_to_end(&mut bytes));
    match read {
        Err(error) => Err(Error::new(Code::BadImport, format!("cannot read {label}: {error}"))),
        // A pipe does not tell its length beforehand.
        Ok(size) if size > most => Err(too_large()),
        Ok(_) => {
            let stem = path.file_stem().filter(|_| !piped);
            Ok(Source { label, fallback_name: stem.map(|stem| stem.to_string_lossy().replace(['-', '_'], " ")), bytes })
        }
    }
}

/// Reads the files that a request names, which are found from `folder`.
pub fn attach(request: &mut Request, folder: &Path) -> Result<(), Error> {
    let locate = |file: &Path| if file == Path::new("-") { file.to_owned() } else { folder.join(file) };
    let sources: Vec<_> = match &request.line.verb {
        Some(Verb::Host(Host::Import { files, .. })) => files.iter().map(|file| read(&locate(file))).collect(),
        Some(Verb::Query(Query::Rules(args))) => Vec::from_iter(args.file().map(|file| read(&locate(file)))),
        Some(Verb::Map(args)) => Vec::from_iter(
            args.file().map(|file| read_up_to(&locate(file), MAX_MAP_BYTES, "export it at fewer pixels a square")),
        ),
        _ => return Ok(()),
    };
    request.sources = sources.into_iter().collect::<Result<_, _>>()?;
    Ok(())
}

/// The same for each line of a script.
pub fn attach_all(requests: &mut [(String, Request)], folder: &Path) -> Result<(), Error> {
    let mut bytes = 0;
    for (place, request) in requests {
        attach(request, folder).map_err(|error| error.at(&place))?;
        bytes += request.sources.iter().map(|source| source.bytes.len()).sum::<usize>();
        if bytes > MAX_SCRIPT_FILES_BYTES {
            let message = format!("a script reads at most {} MiB of files; split it", MAX_SCRIPT_FILES_BYTES >> 20);
            return Err(Error::new(Code::BadImport, message).at(place));
        }
    }
    Ok(())
}

/// Makes a file that is whole or absent, and never in place of another.
pub fn write_new(path: &Path, text: &str) -> Result<(), Error> {
    check_file_name(path)?;
    let write = || {
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        // Made as any other file is, so that it has the user's usual permissions.
        let mut file = tempfile::Builder::new().make_in(folder, |draft| File::create_new(draft))?;
        file.write_all(text.as_bytes())?;
        file.as_file().sync_all()?;
        file.persist_noclobber(path).map_err(io::Error::from)
    };
    write().map(drop).map_err(|error| {
        match error.kind() {
            io::ErrorKind::AlreadyExists => Error::new(Code::BadValue, "it already exists; name a new file"),
            io::ErrorKind::NotFound => Error::new(Code::BadValue, "its folder does not exist"),
            kind => Error::new(Code::BadValue, format!("it cannot be written ({kind})")),
        }
        .at(path.display())
    })
}
