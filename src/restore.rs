//! `restore`: listing a campaign's backups, and going back to one.

use std::path::Path;

use wilddie_campaign::{Code, Error};
use wilddie_disk::{latest_backup, list_backups};
use wilddie_language::line::RestoreArgs;

use crate::print;

pub fn restore(campaign: &Path, args: &RestoreArgs, json: bool) -> Result<(), Error> {
    let backup = match &args.file {
        Some(file) if file.exists() => file.clone(),
        Some(name) => {
            let listed = list_backups(campaign).into_iter().find(|backup| Path::new(&backup.name) == name);
            listed.map_or(name.clone(), |backup| backup.path)
        }
        None if args.latest => latest_backup(campaign).ok_or_else(|| {
            let message = "it has no automatic backup that is whole; name a file that `backup` wrote";
            Error::new(Code::BadValue, message).at(campaign.display())
        })?,
        None => {
            print::backups::list(campaign, &list_backups(campaign), json);
            return Ok(());
        }
    };
    print::backups::restored(&backup, &wilddie_disk::restore(campaign, &backup)?, json);
    Ok(())
}
