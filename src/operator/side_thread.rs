//! Renews the Lease and serves the endpoints on a thread of their own, so that no pass makes them late.

use std::sync::Arc;

use tokio::net::TcpListener;
use tokio::sync::oneshot;

use super::election::Elector;
use super::error::Error;
use super::state::State;
use super::{http, metrics};
use crate::runtime::run_on_this_thread;
use crate::sources::live::Live;

pub(super) struct SideThread {
    stop: oneshot::Sender<()>,
    /// It gives the error with which the thread could not start, or closes when the thread has ended.
    ended: oneshot::Receiver<Error>,
}

impl SideThread {
    /// A client's connections are driven by the thread that made it, so `connect` is called on the new one.
    pub fn start(
        state: &Arc<State>,
        live: &Live,
        listener: TcpListener,
        connect: impl FnOnce() -> Result<kube::Client, Error> + Send + 'static,
    ) -> Result<Self, Error> {
        let (registry, state) = (metrics::registry(state, live), state.clone());
        let ((stop, stopped), (fail, ended)) = (oneshot::channel(), oneshot::channel());
        let listener = listener.into_std().map_err(Error::Thread)?;
        let work = async move {
            let (listener, client) = (TcpListener::from_std(listener).map_err(Error::Thread)?, connect()?);
            let mut elector = Elector::new(&state, client);
            tokio::select! {
                _ = stopped => {}
                never = elector.campaign() => match never {},
                never = http::serve(listener, &state, &registry) => match never {},
            }
            elector.resign().await;
            Ok(())
        };
        let run = move || {
            if let Err(error) = run_on_this_thread(work).map_err(Error::Thread).flatten() {
                fail.send(error).ok();
            }
        };
        std::thread::Builder::new().name("lease-and-http".into()).spawn(run).map_err(Error::Thread)?;
        Ok(Self { stop, ended })
    }

    /// Returns only if the thread ends unasked.
    pub async fn failure(&mut self) -> Error {
        (&mut self.ended).await.unwrap_or_else(|_| Error::Thread(std::io::Error::other("it ended")))
    }

    /// Waits until it has freed the Lease.
    pub async fn stop(self) {
        if self.stop.send(()).is_ok() {
            self.ended.await.ok();
        }
    }
}

#[cfg(test)]
mod tests {
    use std::io::{Read, Write};
    use std::time::Duration;

    use super::super::fake_server::{FakeServer, Reach};
    use super::*;
    use crate::model::Catalog;

    fn get(address: std::net::SocketAddr, path: &str) -> String {
        let (mut stream, mut answer) = (std::net::TcpStream::connect(address).unwrap(), String::new());
        // Only so that a failure ends: no answer could come before this thread goes on.
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        write!(stream, "GET {path} HTTP/1.1\r\nHost: test\r\n\r\n").unwrap();
        stream.read_to_string(&mut answer).unwrap();
        answer
    }

    #[tokio::test]
    async fn the_lease_and_the_endpoints_go_on_while_a_pass_is_held_for_30_seconds() {
        let server = FakeServer::default();
        let (state, _) = server.replica(&[]);
        let live = Live::start(state.client.clone(), Catalog::built_in(), None);
        let listener = http::listen("127.0.0.1:0").await.unwrap();
        let address = listener.local_addr().unwrap();
        let connect = move || Ok(server.client(tokio::sync::watch::Sender::new(Reach::Whole)));
        let side_thread = SideThread::start(&state, &live, listener, connect).unwrap();

        // As a pass does, it holds both the model and the main thread.
        live.with_model(|_| {
            for _ in 0..10 {
                std::thread::sleep(Duration::from_secs(3));
                assert!(get(address, "/healthz").starts_with("HTTP/1.1 200"));
                assert!(get(address, "/metrics").contains("kube_diagnose_leader 1"));
            }
        });
        side_thread.stop().await;
        assert_eq!(state.write_deadline(), None);
    }
}
