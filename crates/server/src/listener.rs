//! Answering the connections of one listener.

use std::io;
use std::net::{SocketAddr, TcpListener};
use std::sync::Arc;

use axum::serve::ListenerExt;
use tokio::sync::oneshot;

use crate::app::App;
use crate::doors::Door;

/// Dropping this closes the port, and each of its connections once that has had its answer.
pub struct Listening {
    _open: oneshot::Sender<()>,
}

impl Listening {
    pub fn start(socket: TcpListener, door: Door, app: &Arc<App>) -> io::Result<Listening> {
        socket.set_nonblocking(true)?;
        let socket = tokio::net::TcpListener::from_std(socket)?.tap_io(|stream| {
            stream.set_nodelay(true).ok();
        });
        let (_open, closed) = oneshot::channel();
        let service = door.router(app.clone()).into_make_service_with_connect_info::<SocketAddr>();
        let serve = axum::serve(socket, service).with_graceful_shutdown(async { closed.await.unwrap_or_default() });
        tokio::spawn(serve.into_future());
        Ok(Listening { _open })
    }
}
