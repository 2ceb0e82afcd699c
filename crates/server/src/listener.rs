//! Answering the connections of one listener.

use std::io;
use std::net::{SocketAddr, TcpListener};

use axum::Router;

pub async fn answer(listener: TcpListener, router: Router) -> io::Result<()> {
    listener.set_nonblocking(true)?;
    let listener = axum::serve::ListenerExt::tap_io(tokio::net::TcpListener::from_std(listener)?, |stream| {
        stream.set_nodelay(true).ok();
    });
    axum::serve(listener, router.into_make_service_with_connect_info::<SocketAddr>()).await
}
