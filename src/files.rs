//! Where the campaign is, and the files that commands name.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use wilddie_campaign::grammar::{Host, Query, Verb};
use wilddie_campaign::{Code, Error, MAX_FILE_BYTES, Request, Source};

pub fn named_campaign(option: Option<&Path>) -> Option<PathBuf> {
    let from_environment = || std::env::var_os("WILDDIE_CAMPAIGN").filter(|path| !path.is_empty()).map(PathBuf::from);
    option.map(Path::to_owned).or_else(from_environment)
}

pub fn data_folder() -> Result<PathBuf, Error> {
    let homeless =
        |_| Error::new(Code::Storage, "there is no home folder to keep a campaign in; name one with --campaign");
    Ok(etcetera::choose_base_strategy().map_err(homeless)?.data_dir().join("wilddie"))
}

/// `-` is standard input.
pub fn read(path: &Path) -> Result<Source, Error> {
    let piped = path == Path::new("-");
    let label = if piped { "standard input".to_owned() } else { path.display().to_string() };
    let reader: io::Result<Box<dyn Read>> =
        if piped { Ok(Box::new(io::stdin())) } else { File::open(path).map(|file| Box::new(file) as _) };
    let mut bytes = Vec::new();
    let read = reader.and_then(|reader| reader.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes));
    match read {
        Err(error) => Err(Error::new(Code::BadImport, format!("cannot read {label}: {error}"))),
        Ok(size) if size > MAX_FILE_BYTES => {
            Err(Error::new(Code::BadImport, format!("{label} is over {} MiB; split it", MAX_FILE_BYTES >> 20)))
        }
        Ok(_) => {
            let stem = path.file_stem().filter(|_| !piped);
            Ok(Source { label, fallback_name: stem.map(|stem| stem.to_string_lossy().replace(['-', '_'], " ")), bytes })
        }
    }
}

/// Reads the files that a request names, which are found from `folder`.
pub fn attach(request: &mut Request, folder: &Path) -> Result<(), Error> {
    let files: Vec<&Path> = match &request.line.verb {
        Some(Verb::Host(Host::Import { files, .. })) => files.iter().map(PathBuf::as_path).collect(),
        Some(Verb::Query(Query::Rules(args))) => args.file().into_iter().collect(),
        _ => return Ok(()),
    };
    let locate = |file: &Path| if file == Path::new("-") { file.to_owned() } else { folder.join(file) };
    request.sources = files.into_iter().map(|file| read(&locate(file))).collect::<Result<_, _>>()?;
    Ok(())
}
