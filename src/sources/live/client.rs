//! Makes the one client through which everything reaches the API server.

use hyper_util::client::legacy::{Builder, connect::HttpConnector};
use hyper_util::rt::{TokioExecutor, TokioTimer};
use kube::client::{Body, ConfigExt};
use kube::{Client, Config};
use tower::{BoxError, ServiceBuilder};

use super::{error::Error, fetch::Failure};
use crate::model::Text;

/// For each connection, and so the most that a response's headers may take. With hyper's own limit, which kube's client
/// keeps, the peak of a relist of 150,000 pods is 66.6 MiB in place of 60.6.
const READ_BUFFER: usize = 32 << 10;

/// A client that sends each request once. kube's own retries would hide a sick server for minutes, and add to its load.
#[allow(deprecated, reason = "ring lacks post-quantum key exchange, and is the provider that kube is built with")]
pub fn connect(mut config: Config) -> Result<Client, Error> {
    // Fails only where a provider is installed already.
    let _ = rustls::crypto::ring::default_provider().install_default();
    config.default_retry = false;
    let client = if config.proxy_url.is_some() { Client::try_from(config) } else { direct(config) };
    client.map_err(|error| match Failure::unsent(&error) {
        Failure::Login(cause) => Error::Login(cause),
        _ => Error::Configuration(Text::new(&error.to_string()).to_string()),
    })
}

/// It has no time-out for reading or writing, since every request has a deadline of its own.
fn direct(config: Config) -> kube::Result<Client> {
    let login = config.auth_layer()?;
    let mut tcp = HttpConnector::new();
    tcp.enforce_http(false);
    tcp.set_connect_timeout(config.connect_timeout);
    let connections = Builder::new(TokioExecutor::new())
        .pool_timer(TokioTimer::new())
        .http1_max_buf_size(READ_BUFFER)
        .build::<_, Body>(config.rustls_https_connector_with_connector(tcp)?);
    let service = ServiceBuilder::new()
        .layer(config.base_uri_layer())
        .option_layer(login)
        .layer(config.extra_headers_layer()?)
        .map_err(BoxError::from)
        .service(connections);
    Ok(Client::new(service, config.default_namespace))
}
