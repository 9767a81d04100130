//! Opens a connection to a server, through the proxy that kubectl would choose.

use std::net::IpAddr;
use std::time::Duration;

use http::Uri;
use hyper_rustls::{ConfigBuilderExt, HttpsConnectorBuilder, MaybeHttpsStream};
use hyper_util::client::legacy::connect::HttpConnector;
use hyper_util::client::legacy::connect::proxy::{SocksV5, Tunnel};
use hyper_util::client::proxy::matcher::{Intercept, Matcher};
use hyper_util::rt::TokioIo;
use rustls::ClientConfig;
use tokio::net::TcpStream;
use tower::util::BoxCloneSyncService;
use tower::{BoxError, ServiceExt};

/// Gives a stream to the server, on which TLS is still to be spoken.
pub type Connector = BoxCloneSyncService<Uri, MaybeHttpsStream<TokioIo<TcpStream>>, BoxError>;

/// The proxy that the environment names for a server, by the rules of Go's HTTP client.
pub fn proxy_for(server: &Uri, variable: impl Fn(&str) -> Option<String>) -> Option<Uri> {
    let either_case = |name: &str| variable(name).filter(|value| !value.is_empty()).or(variable(&name.to_lowercase()));
    let host = server.host()?.trim_matches(['[', ']']);
    if host == "localhost" || host.parse::<IpAddr>().is_ok_and(|address| address.is_loopback()) {
        return None;
    }
    let is_plain = server.scheme_str() == Some("http");
    let proxy = either_case(if is_plain { "HTTP_PROXY" } else { "HTTPS_PROXY" }).filter(|value| !value.is_empty())?;
    let own_port = format!(":{}", server.port_u16().unwrap_or(if is_plain { 80 } else { 443 }));
    let exempt = either_case("NO_PROXY").unwrap_or_default();
    let exempt = exempt.split(',').map(|entry| entry.trim().trim_end_matches(&own_port).replace("*.", "."));
    let exempt: Vec<String> = exempt.filter(|entry| !entry.is_empty()).collect();
    if exempt.iter().any(|entry| entry == "*") {
        return None;
    }
    Matcher::builder().all(&proxy).no(exempt.join(",")).build().intercept(server)?;
    if proxy.contains("://") { proxy } else { format!("http://{proxy}") }.parse().ok()
}

/// Trusts the system's authorities, or Mozilla's where there are none, as in the operator's image.
#[allow(deprecated, reason = "it takes the provider that `connect` installs")]
pub fn public_tls() -> ClientConfig {
    let roots = ClientConfig::builder().with_native_roots();
    roots.unwrap_or_else(|_| ClientConfig::builder().with_webpki_roots()).with_no_client_auth()
}

pub fn connector(server: &Uri, proxy: Option<&Uri>, timeout: Option<Duration>) -> Result<Connector, &'static str> {
    let mut tcp = HttpConnector::new();
    tcp.enforce_http(false);
    tcp.set_connect_timeout(timeout);
    let Some(proxy) = proxy else {
        return Ok(Connector::new(tcp.map_response(MaybeHttpsStream::Http).map_err(BoxError::from)));
    };
    let matcher = Matcher::builder().all(proxy.to_string()).build();
    let proxy: Intercept = matcher.intercept(server).ok_or("the proxy must be http://, https:// or socks5://")?;
    let address = proxy.uri().clone();
    if address.scheme_str().is_some_and(|scheme| scheme.starts_with("socks5")) {
        let mut socks = SocksV5::new(address, tcp);
        if let Some((user, password)) = proxy.raw_auth() {
            socks = socks.with_auth(user.into(), password.into());
        }
        return Ok(Connector::new(socks.map_response(MaybeHttpsStream::Http).map_err(BoxError::from)));
    }
    let tls = HttpsConnectorBuilder::new().with_tls_config(public_tls()).https_or_http().enable_http1();
    let mut tunnel = Tunnel::new(address, tls.wrap_connector(tcp));
    if let Some(login) = proxy.basic_auth() {
        tunnel = tunnel.with_auth(login.clone());
    }
    Ok(Connector::new(tunnel.map_err(BoxError::from)))
}

#[test]
fn a_proxy_is_chosen_as_kubectl_chooses_it() {
    for (server, proxy, exempt, expected) in [
        ("https://api.corp.com", "http://proxy:3128", "", Some("http://proxy:3128/")),
        ("https://api.corp.com", "proxy:3128", "other.com,", Some("http://proxy:3128/")),
        ("https://api.corp.com", "proxy:3128", "corp.com", None),
        ("https://api.corp.com", "proxy:3128", "*.corp.com", None),
        ("https://api.corp.com:6443", "proxy:3128", "api.corp.com:6443", None),
        ("https://api.notcorp.com", "proxy:3128", "corp.com", Some("http://proxy:3128/")),
        ("https://10.96.0.1", "proxy:3128", "10.96.0.0/12", None),
        ("https://10.96.0.1", "proxy:3128", "*", None),
        ("https://127.0.0.1:6443", "proxy:3128", "", None),
        ("https://[::1]:6443", "proxy:3128", "", None),
        ("http://api.corp.com", "proxy:3128", "", None),
    ] {
        let variable = |name: &str| match name {
            "https_proxy" => Some(proxy.to_owned()),
            "NO_PROXY" => Some(exempt.to_owned()),
            _ => None,
        };
        let chosen = proxy_for(&server.parse().unwrap(), variable).map(|uri| uri.to_string());
        assert_eq!(chosen.as_deref(), expected, "{server} with NO_PROXY={exempt}");
    }
}
