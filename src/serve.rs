//! Starting the server, and telling the GM where it is.

use std::path::Path;

use wilddie_campaign::Error;
use wilddie_campaign::grammar::ServeArgs;
use wilddie_web::{Config, Server};

use crate::files;

/// With `remember`, a switch of campaign on the screen lasts into later runs.
pub fn serve(campaign: &Path, remember: bool, args: &ServeArgs, json: bool) -> Result<(), Error> {
    let key_file = files::data_folder().ok().map(|folder| folder.join("gm-key"));
    let config = Config { campaign: campaign.to_owned(), remember, port: args.port, key_file };
    let server = Server::listen(config)?;
    let link = format!("{}/?key={}", server.url(), server.key());
    match json {
        true => println!("{}", serde_json::json!({ "url": server.url(), "key": server.key() })),
        false => println!("The GM's screen is at {link} (Ctrl-C stops it)"),
    }
    if !args.no_open && open::that_detached(&link).is_err() {
        eprintln!("No browser could be started; open that link yourself.");
    }
    server.run()
}
