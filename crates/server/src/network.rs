//! Opening and closing the ways by which other devices reach wilddie. None of them outlasts the server.

use std::io::ErrorKind;
use std::net::{Ipv4Addr, SocketAddrV4, TcpListener};
use std::sync::Arc;

use axum::routing::post;
use axum::{Json, Router};
use serde::Deserialize;
use serde_json::{Value, json};
use wilddie_campaign::{Code, Error};

use crate::app::{App, State};
use crate::doors::Door;
use crate::extract::Body;
use crate::failure::Problem;
use crate::listener::Listening;
use crate::public_url::PublicUrl;
use crate::{addresses, keys};

#[derive(Default)]
pub struct Network {
    pub wifi: Option<Wifi>,
    pub online: Option<Online>,
}

pub struct Wifi {
    pub address: SocketAddrV4,
    pub tablet_key: Option<String>,
    _listening: Listening,
}

pub struct Online {
    pub url: PublicUrl,
    pub port: u16,
    _listening: Listening,
}

impl Wifi {
    pub fn url(&self) -> String {
        format!("http://{}", self.address)
    }

    pub fn tablet_link(&self) -> Option<String> {
        self.tablet_key.as_ref().map(|key| format!("{}/?key={key}", self.url()))
    }
}

impl App {
    /// Without an address it stays where it is, or takes the likeliest. If it fails, the Wi-Fi stays as it was.
    pub fn open_wifi(self: &Arc<App>, wanted: Option<Ipv4Addr>) -> Result<(), Error> {
        let present = self.network.borrow().wifi.as_ref().map(|wifi| *wifi.address.ip());
        let likeliest = || addresses::of_this_computer().first().map(|address| address.ip);
        let Some(ip) = wanted.or(present).or_else(likeliest) else {
            return Err(Error::new(Code::Storage, "this computer is on no private network; join the players' Wi-Fi"));
        };
        if ip.is_unspecified() || ip == Ipv4Addr::LOCALHOST {
            return Err(Error::new(Code::Usage, "--lan-address takes the address by which phones reach this computer"));
        } else if present == Some(ip) {
            return Ok(());
        }
        let address = SocketAddrV4::new(ip, self.port);
        let _listening = TcpListener::bind(address).and_then(|socket| Listening::start(socket, Door::Wifi, self));
        let _listening = _listening.map_err(|error| {
            Error::new(Code::Storage, format!("cannot listen on {address} ({}); try another address", error.kind()))
        })?;
        self.network.send_modify(|network| {
            let tablet_key = network.wifi.take().and_then(|wifi| wifi.tablet_key);
            network.wifi = Some(Wifi { address, tablet_key, _listening });
        });
        Ok(())
    }

    /// A tablet that has a key keeps it.
    pub fn admit_tablet(self: &Arc<App>) -> Result<(), Error> {
        let key = keys::make().map_err(|error| Error::new(Code::Storage, error.to_string()))?;
        self.open_wifi(None)?;
        self.change_wifi(|wifi| wifi.tablet_key = wifi.tablet_key.take().or(Some(key)));
        Ok(())
    }

    fn change_wifi(&self, change: impl FnOnce(&mut Wifi)) {
        self.network.send_modify(|network| network.wifi.as_mut().map_or((), change));
    }

    pub fn go_online(self: &Arc<App>, url: PublicUrl, port: u16) -> Result<(), Error> {
        let listen = || {
            let socket = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
            let port = socket.local_addr()?.port();
            Listening::start(socket, Door::Public, self).map(|_listening| Online { url, port, _listening })
        };
        let online = listen().map_err(|error| match error.kind() {
            _ if port == self.port => Error::bad_value(format!(
                "\"{port}\" is the port of the GM's screen, which must never be public; choose another"
            )),
            ErrorKind::AddrInUse => {
                Error::new(Code::Busy, format!("the public port \"{port}\" is in use; choose another"))
            }
            kind => Error::bad_value(format!("the public port \"{port}\" cannot be used ({kind}); choose another")),
        })?;
        self.network.send_modify(|network| network.online = Some(online));
        Ok(())
    }
}

#[derive(Deserialize)]
struct WifiBody {
    address: Option<Ipv4Addr>,
}

#[derive(Deserialize)]
struct OnlineBody {
    url: String,
    port: u16,
}

fn done(change: Result<(), Error>) -> Result<Json<Value>, Problem> {
    Ok(change.map(|()| Json(json!({})))?)
}

pub fn routes() -> Router<Arc<App>> {
    let wifi = async |app: State, Body(WifiBody { address })| done(app.open_wifi(address));
    let online =
        async |app: State, Body(OnlineBody { url, port })| done(url.parse().and_then(|url| app.go_online(url, port)));
    let off = |close: fn(&App)| {
        post(async move |app: State| {
            close(&app);
            done(Ok(()))
        })
    };
    Router::new()
        .route("/ui/network/wifi", post(wifi))
        .route("/ui/network/wifi/off", off(|app| app.network.send_modify(|network| network.wifi = None)))
        .route("/ui/network/online", post(online))
        .route("/ui/network/online/off", off(|app| app.network.send_modify(|network| network.online = None)))
        .route("/ui/network/tablet", post(async |app: State| done(app.admit_tablet())))
        .route("/ui/network/tablet/off", off(|app| app.change_wifi(|wifi| wifi.tablet_key = None)))
}
