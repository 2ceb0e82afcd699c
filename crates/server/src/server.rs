//! Starting the server, and running it.

use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, TcpListener};
use std::path::PathBuf;
use std::sync::Arc;

use tokio::runtime::{Builder, Runtime};
use wilddie_campaign::{Code, Error};
use wilddie_screen::pages::{Manual, USUAL_PUBLIC_PORT};

use crate::app::App;
use crate::doors::Door;
use crate::keys;
use crate::listener::Listening;
use crate::network::Wifi;
use crate::open::OpenCampaign;

const USUAL_PORT: u16 = 8606;

pub struct Config {
    pub campaign: PathBuf,
    /// The campaign has been played, so if its file has gone, its backups are offered and no new one is made.
    pub must_exist: bool,
    /// Whether a switch of campaign also becomes the default for later runs and for the terminal.
    pub remember: bool,
    pub port: Option<u16>,
    /// It makes the dice of this campaign repeatable, until another is opened.
    pub seed: Option<u64>,
    /// Where the GM's key is kept, so that an open page outlives a restart of the server.
    pub key_file: Option<PathBuf>,
    pub manual: Manual<'static>,
}

/// It listens from the start, and answers once it is run.
pub struct Server {
    runtime: Runtime,
    trouble: Option<Error>,
    app: Arc<App>,
    _listening: Listening,
}

fn cannot_serve(error: io::Error) -> Error {
    Error::new(Code::Storage, format!("the server cannot run: {error}"))
}

impl Server {
    /// On the loopback address only. A file that is not a campaign is refused now, and not on the first request.
    pub fn listen(config: Config) -> Result<Server, Error> {
        let path = std::path::absolute(&config.campaign).map_err(cannot_serve)?;
        let campaign = OpenCampaign { file: OpenCampaign::new(&path, config.must_exist).file.seeded(config.seed) };
        let trouble = campaign.check()?;
        let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
        let socket = match config.port {
            None => bind(USUAL_PORT).or_else(|_| bind(0)).map_err(cannot_serve)?,
            Some(port) => bind(port).map_err(|error| match error.kind() {
                ErrorKind::AddrInUse => Error::new(
                    Code::Busy,
                    format!("port {port} is in use; choose another with --port, or leave it out"),
                ),
                _ => cannot_serve(error),
            })?,
        };
        let start = || {
            let key = keys::load_or_make(config.key_file.as_deref())?;
            let app = Arc::new(App::new(campaign, config.remember, socket.local_addr()?.port(), key, config.manual)?);
            let runtime = Builder::new_current_thread().max_blocking_threads(4).enable_all().build()?;
            let _listening = runtime.block_on(async { Listening::start(socket, Door::Own, &app) })?;
            Ok(Server { runtime, trouble, app, _listening })
        };
        start().map_err(cannot_serve)
    }

    /// Why the campaign cannot be opened, if the screen starts with its backups in place of it.
    pub fn trouble(&self) -> Option<&Error> {
        self.trouble.as_ref()
    }

    /// Lets phones reach the players' pages, and answers with what their links start with.
    pub fn open_to_lan(&self, address: Option<Ipv4Addr>) -> Result<String, Error> {
        let _inside = self.runtime.enter();
        self.app.open_wifi(address)?;
        Ok(self.app.network.borrow().wifi.as_ref().map(Wifi::url).unwrap_or_default())
    }

    /// Answers with the link for the GM's tablet.
    pub fn admit_tablet(&self) -> Result<String, Error> {
        let _inside = self.runtime.enter();
        self.app.admit_tablet()?;
        Ok(self.app.network.borrow().wifi.as_ref().and_then(Wifi::tablet_link).unwrap_or_default())
    }

    /// Answers with the public URL as links have it, and with the port to forward it to.
    pub fn go_online(&self, url: &str, port: Option<u16>) -> Result<(String, u16), Error> {
        let _inside = self.runtime.enter();
        self.app.go_online(url.parse()?, port.unwrap_or(USUAL_PUBLIC_PORT))?;
        let network = self.app.network.borrow();
        Ok(network.online.as_ref().map(|online| (online.url.to_string(), online.port)).unwrap_or_default())
    }

    pub fn url(&self) -> String {
        format!("http://{}:{}", Ipv4Addr::LOCALHOST, self.app.port)
    }

    pub fn key(&self) -> &str {
        &self.app.key
    }

    /// Until the process is ended. That is safe at any moment, because each command is one transaction.
    pub fn run(self) -> ! {
        self.runtime.block_on(self.app.watch())
    }
}
