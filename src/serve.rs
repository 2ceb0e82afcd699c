//! Starting the server, and telling the GM where it is.

use wilddie_campaign::Error;
use wilddie_disk::{CampaignFile, data_folder};
use wilddie_language::line::ServeArgs;
use wilddie_server::{Config, Server};

use crate::print;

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
    let config = Config { campaign, must_exist, remember, port: args.port, seed, key_file };
    let mut server = Server::listen(config)?;
    print::warn(server.trouble().map(ToString::to_string).as_slice());
    let lan = match args.lan_address {
        Some(address) => Some(server.open_to_lan(Some(address))?),
        // The GM can play on without the phones, and let them connect from the screen later.
        None if args.lan => server.open_to_lan(None).inspect_err(|error| eprintln!("warning: {error}")).ok(),
        None => None,
    };
    let link = format!("{}/?key={}", server.url(), server.key());
    if json {
        println!("{}", serde_json::json!({ "url": server.url(), "key": server.key(), "lan": lan }));
    } else {
        let phones = lan.map(|lan| format!("; phones reach {lan} by the codes under Players")).unwrap_or_default();
        println!("The GM's screen is at {link} (Ctrl-C stops it){phones}");
    }
    if !args.no_open && open::that_detached(&link).is_err() {
        eprintln!("No browser could be started; open that link yourself.");
    }
    server.run()
}
