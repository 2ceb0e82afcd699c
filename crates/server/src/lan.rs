//! The listener for the local network. It has the players' routes alone, so the GM's are never on the network.

use std::net::{IpAddr, Ipv4Addr, SocketAddrV4, TcpListener};
use std::sync::Arc;

use axum::routing::post;
use axum::{Router, middleware};
use wilddie_campaign::{Code, Error};

use crate::app::{App, State};
use crate::failure::Problem;
use crate::{assets, guard, listener, players};

/// For a GM who started without `--lan`.
pub fn routes() -> Router<Arc<App>> {
    let open = async |app: State| {
        if app.lan.get().is_none() {
            tokio::spawn(listener::answer(listen(&app, None)?, router(app.0.clone())));
        }
        Ok::<_, Problem>(axum::Json(serde_json::json!({})))
    };
    Router::new().route("/ui/lan", post(open))
}

pub fn listen(app: &App, address: Option<Ipv4Addr>) -> Result<TcpListener, Error> {
    let address = address.map_or_else(own_address, Ok)?;
    if address.is_unspecified() || address == Ipv4Addr::LOCALHOST {
        return Err(Error::new(Code::Usage, "--lan-address takes the address by which phones reach this computer"));
    }
    let address = SocketAddrV4::new(address, app.port);
    let listener = TcpListener::bind(address).map_err(|error| {
        Error::new(Code::Storage, format!("cannot listen on {address} ({error}); try another --lan-address or --port"))
    })?;
    app.lan.get_or_init(|| address);
    Ok(listener)
}

fn own_address() -> Result<Ipv4Addr, Error> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let addresses =
        interfaces.iter().filter_map(|one| if let IpAddr::V4(address) = one.ip() { Some(address) } else { None });
    likeliest(addresses).ok_or_else(|| {
        let message = "this computer is on no private network; join the players' Wi-Fi, or start with --lan-address";
        Error::new(Code::Storage, message)
    })
}

/// Home routers and hotspots hand out 192.168; 172 is more often a container's bridge. A public address is never
/// guessed.
fn likeliest(addresses: impl Iterator<Item = Ipv4Addr>) -> Option<Ipv4Addr> {
    addresses
        .filter(Ipv4Addr::is_private)
        .min_by_key(|address| [192, 10, 172].iter().position(|first| *first == address.octets()[0]))
}

pub fn router(app: Arc<App>) -> Router {
    players::routes(&app)
        .merge(assets::routes())
        .fallback(async || players::stranger())
        .layer(middleware::from_fn_with_state(app.clone(), guard::require_own_site))
        .with_state(app)
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_home_network_is_preferred_and_a_public_address_is_never_taken() {
        let pick =
            |all: &[&str]| super::likeliest(all.iter().map(|one| one.parse().unwrap())).map(|one| one.to_string());
        assert_eq!(pick(&["127.0.0.1", "172.17.0.1", "192.168.1.20", "10.8.0.2"]).unwrap(), "192.168.1.20");
        assert_eq!(pick(&["172.17.0.1", "10.8.0.2"]).unwrap(), "10.8.0.2");
        assert_eq!(pick(&["127.0.0.1", "203.0.113.9"]), None);
    }
}
