//! Starting the server, and telling the GM where it is.

use include_dir::{Dir, File, include_dir};
use wilddie_campaign::Error;
use wilddie_disk::{CampaignFile, data_folder};
use wilddie_language::line::ServeArgs;
use wilddie_server::{Config, Manual, Server};

use crate::print;

static DOCS: Dir = include_dir!("$CARGO_MANIFEST_DIR/docs");

fn manual() -> Manual<'static> {
    let named = |file: &'static File| Some((file.path().to_str()?, file.contents()));
    Manual { readme: include_str!("../README.md"), docs: DOCS.files().filter_map(named).collect() }
}

/// With `remember`, a switch of campaign on the screen lasts into later runs.
pub fn serve(
    file: &CampaignFile,
    remember: bool,
    args: &ServeArgs,
    seed: Option<u64>,
    json: bool,
) -> Result<(), Error> {
    let key_file = data_folder().ok().map(|folder| folder.join("gm-key"));
    let (campaign, must_exist) = (file.path().to_owned(), file.must_exist());
    let server =
        Server::listen(Config { campaign, must_exist, remember, port: args.port, seed, key_file, manual: manual() })?;
    print::warn(server.trouble().map(ToString::to_string).as_slice());
    let lan = match args.lan_address {
        Some(address) => Some(server.open_to_lan(Some(address))?),
        // The GM can play on without the phones, and let them connect from the screen later.
        None if args.lan || args.tablet => {
            server.open_to_lan(None).inspect_err(|error| eprintln!("warning: {error}")).ok()
        }
        None => None,
    };
    let tablet = (args.tablet && lan.is_some()).then(|| server.admit_tablet()).transpose()?;
    let online = args.public_url.as_deref().map(|url| server.go_online(url, args.public_port)).transpose()?;

    let link = format!("{}/?key={}", server.url(), server.key());
    if json {
        let (url, key, (public_url, public_port)) = (server.url(), server.key(), online.unzip());
        let ways = serde_json::json!({
            "url": url, "key": key, "lan": lan, "tablet": tablet, "public_url": public_url, "public_port": public_port,
        });
        println!("{ways}");
    } else {
        println!("The GM's screen is at {link}");
        lan.inspect(|lan| println!("Phones on this Wi-Fi reach {lan}, by the codes under Players."));
        tablet.inspect(|tablet| println!("Your tablet reaches the screen at {tablet}, or by its code under Players."));
        online.inspect(|(url, port)| println!("For players online, forward {url} to http://127.0.0.1:{port}."));
        println!("Keep this window open while you play. Closing it, or Ctrl-C, stops wilddie and loses nothing.");
    }
    if !args.no_open && open::that_detached(&link).is_err() {
        eprintln!("No browser could be started; open that link yourself.");
    }
    server.run()
}
