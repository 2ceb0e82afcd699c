//! Listening, and which route goes where.

use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, TcpListener};
use std::path::PathBuf;
use std::sync::Arc;

use axum::extract::DefaultBodyLimit;
use axum::{Router, middleware};
use wilddie_campaign::{Code, Error};

use crate::app::App;
use crate::failure::Problem;
use crate::listener::answer;
use crate::open::OpenCampaign;
use crate::{api, assets, campaigns, guard, key, lan, players, screen};

const USUAL_PORT: u16 = 8606;
const MAX_BODY_BYTES: usize = 256 * 1024;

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
}

pub struct Server {
    listener: TcpListener,
    lan: Option<TcpListener>,
    trouble: Option<Error>,
    app: Arc<App>,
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
        let listener = match config.port {
            None => bind(USUAL_PORT).or_else(|_| bind(0)).map_err(cannot_serve)?,
            Some(port) => bind(port).map_err(|error| match error.kind() {
                ErrorKind::AddrInUse => Error::new(
                    Code::Busy,
                    format!("port {port} is in use; choose another with --port, or leave it out"),
                ),
                _ => cannot_serve(error),
            })?,
        };
        let port = listener.local_addr().map_err(cannot_serve)?.port();
        let key = key::load_or_make(config.key_file.as_deref()).map_err(cannot_serve)?;
        let app = App::new(campaign, config.remember, port, key).map_err(cannot_serve)?;
        Ok(Server { listener, lan: None, trouble, app: Arc::new(app) })
    }

    /// Why the campaign cannot be opened, if the screen starts with its backups in place of it.
    pub fn trouble(&self) -> Option<&Error> {
        self.trouble.as_ref()
    }

    /// Lets phones reach the players' pages, and answers with what their links start with.
    pub fn open_to_lan(&mut self, address: Option<Ipv4Addr>) -> Result<String, Error> {
        self.lan = Some(lan::listen(&self.app, address)?);
        Ok(self.app.lan_url().unwrap_or_default())
    }

    pub fn url(&self) -> String {
        format!("http://{}:{}", Ipv4Addr::LOCALHOST, self.app.port)
    }

    pub fn key(&self) -> &str {
        &self.app.key
    }

    /// Until the process is ended. That is safe at any moment, because each command is one transaction.
    pub fn run(self) -> Result<(), Error> {
        let Server { listener, lan, app, .. } = self;
        let serve = async {
            tokio::spawn(app.clone().watch());
            if let Some(lan) = lan {
                tokio::spawn(answer(lan, lan::router(app.clone())));
            }
            answer(listener, router(app)).await
        };
        let runtime = tokio::runtime::Builder::new_current_thread().max_blocking_threads(4).enable_all().build();
        runtime.and_then(|runtime| runtime.block_on(serve)).map_err(cannot_serve)
    }
}

fn router(app: Arc<App>) -> Router {
    Router::new()
        .merge(api::routes())
        .merge(screen::routes())
        .merge(campaigns::routes())
        .merge(lan::routes())
        .fallback(async || Problem::not_found())
        .method_not_allowed_fallback(async || Problem::wrong_method())
        .layer(middleware::from_fn_with_state(app.clone(), guard::require_key))
        .merge(players::routes(&app))
        .merge(assets::routes())
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
        .layer(middleware::from_fn_with_state(app.clone(), guard::require_own_site))
        .with_state(app)
}
