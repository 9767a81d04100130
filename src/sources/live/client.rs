//! Makes the one client through which everything reaches the API server.

use std::sync::Arc;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use http::HeaderValue;
use http::header::USER_AGENT;
use hyper_rustls::{FixedServerNameResolver, HttpsConnectorBuilder};
use hyper_util::client::legacy::Builder;
use hyper_util::rt::{TokioExecutor, TokioTimer};
use kube::client::{Body, ConfigExt};
use kube::config::AuthInfo;
use kube::{Client, Config};
use rustls::ClientConfig;
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use rustls::sign::{CertifiedKey, SingleCertAndKey};
use secrecy::ExposeSecret;
use tower::{BoxError, ServiceBuilder};

use super::{error::Error, fetch::Failure, proxy};
use crate::text::Text;

/// Each connection has this much, so it is also the most that a response's headers may take. kube's client keeps
/// hyper's own limit, with which the buffers grow large during a list.
const READ_BUFFER: usize = 32 << 10;
const AGENT: &str = concat!("kube-diagnose/", env!("CARGO_PKG_VERSION"));

/// A client that sends each request once: retries would hide a sick server for minutes, and add to its load. It has no
/// time-out for reading or writing, since every request has a deadline of its own.
#[allow(deprecated, reason = "ring lacks post-quantum key exchange, and is the provider that kube is built with")]
pub fn connect(config: Config) -> Result<Client, Error> {
    // This fails only where a provider is installed already.
    let _ = rustls::crypto::ring::default_provider().install_default();
    build(config).map_err(|error| match error.downcast_ref().map(Failure::unsent) {
        Some(Failure::Login(cause)) => Error::Login(cause),
        _ => Error::Configuration(Text::new(&error.to_string()).to_string()),
    })
}

fn build(mut config: Config) -> Result<Client, BoxError> {
    config.headers.push((USER_AGENT, HeaderValue::from_static(AGENT)));
    let login = config.auth_layer()?;
    if login.is_some() {
        // The plugin has given a token. kube would run it again, to see whether it gives a certificate.
        config.auth_info.exec = None;
    }
    let mut https = HttpsConnectorBuilder::new().with_tls_config(tls(&mut config)?).https_or_http();
    if let Some(name) = config.tls_server_name.clone() {
        https = https.with_server_name_resolver(FixedServerNameResolver::new(name.try_into()?));
    }
    let tcp = proxy::connector(&config.cluster_url, config.proxy_url.as_ref(), config.connect_timeout)?;
    let connections = Builder::new(TokioExecutor::new())
        .pool_timer(TokioTimer::new())
        .http1_max_buf_size(READ_BUFFER)
        .build::<_, Body>(https.enable_http1().wrap_connector(tcp));
    let service = ServiceBuilder::new()
        .layer(config.base_uri_layer())
        .option_layer(login)
        .layer(config.extra_headers_layer()?)
        .map_err(BoxError::from)
        .service(connections);
    Ok(Client::new(service, config.default_namespace))
}

/// kube has rustls parse the client's certificate, and that refuses X.509 v1, which MicroK8s issues. So the certificate
/// is added here, unparsed.
fn tls(config: &mut Config) -> Result<ClientConfig, BoxError> {
    let identity = take_identity(&mut config.auth_info)?;
    // kube would load the system's authorities, which nothing then uses. A machine may even have none.
    if config.cluster_url.scheme_str() == Some("http") {
        config.root_cert.get_or_insert_default();
    }
    let mut tls = config.rustls_client_config()?;
    if let Some((certificates, key)) = identity
        && !tls.client_auth_cert_resolver.has_certs()
    {
        let chain = CertificateDer::pem_slice_iter(&certificates).collect::<Result<_, _>>();
        let chain = chain.map_err(|_| "the client certificate is not PEM")?;
        let key = PrivateKeyDer::from_pem_slice(&key).map_err(|_| "the client key is not an unencrypted PEM key")?;
        let key = tls.crypto_provider().key_provider.load_private_key(key)?;
        tls.client_auth_cert_resolver = Arc::new(SingleCertAndKey::from(CertifiedKey::new(chain, key)));
    }
    Ok(tls)
}

type Pem = Vec<u8>;

/// The client's certificates and its key.
fn take_identity(user: &mut AuthInfo) -> Result<Option<(Pem, Pem)>, BoxError> {
    let load = |data: Option<String>, file: Option<String>| match (data, file) {
        (Some(data), _) => {
            let decoded = BASE64_STANDARD.decode(data.split_whitespace().collect::<String>());
            decoded.map(Some).map_err(|_| "the client certificate or its key is not base64".to_owned())
        }
        (None, Some(file)) => std::fs::read(&file).map(Some).map_err(|cause| format!("read {file}: {cause}")),
        (None, None) => Ok(None),
    };
    let certificates = load(user.client_certificate_data.take(), user.client_certificate.take())?;
    let key = load(user.client_key_data.take().map(|key| key.expose_secret().into()), user.client_key.take())?;
    if certificates.is_some() != key.is_some() {
        return Err("the user has a client certificate or a key, and needs both".into());
    }
    Ok(certificates.zip(key))
}

#[tokio::test]
async fn a_connection_that_breaks_is_told_from_one_that_never_comes_about() {
    use tokio::io::AsyncReadExt;

    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let address = format!("http://{}", listener.local_addr().unwrap());
    let client = connect(Config::new(address.parse().unwrap())).unwrap();
    let failure = async || super::fetch::get(&client, "/", "*/*", std::time::Duration::from_secs(60)).await.err();
    let hang_up = async { listener.accept().await.unwrap().0.read(&mut [0; 4096]).await.unwrap() };
    let (broken, _) = tokio::join!(failure(), hang_up);
    assert!(matches!(broken, Some(Failure::Broken(_))), "{broken:?}");
    drop(listener);
    assert!(matches!(failure().await, Some(Failure::Unreachable(_))));
}
