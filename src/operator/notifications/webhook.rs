//! One POST to the webhook. Its address is a credential, so no log line or error holds it.

use std::time::Duration;

use bytes::Bytes;
use http::header::CONTENT_TYPE;
use http::{Request, Uri};
use http_body_util::Full;
use hyper_rustls::{HttpsConnector, HttpsConnectorBuilder};
use hyper_util::client::legacy::Client;
use hyper_util::rt::TokioExecutor;
use k8s_openapi::jiff::Timestamp;
use rustls::pki_types::CertificateDer;
use rustls::pki_types::pem::PemObject;
use rustls::{ClientConfig, RootCertStore};
use tokio::time::timeout;

use crate::operator::error::Error;
use crate::sources::live::proxy::{Connector, connector, proxy_for, public_tls};
use crate::sources::live::retry_after;

const ADDRESS: &str = "KUBE_DIAGNOSE_WEBHOOK_URL";
const AUTHORITY: &str = "KUBE_DIAGNOSE_WEBHOOK_CA";
const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);
/// It is long, since a message that gets no answer is sent again, though it may have arrived.
const ANSWER_TIMEOUT: Duration = Duration::from_secs(20);

pub(in crate::operator) struct Webhook {
    address: Uri,
    client: Client<HttpsConnector<Connector>, Full<Bytes>>,
}

#[derive(Debug, PartialEq)]
pub(super) struct Refusal {
    pub cause: String,
    /// After how many seconds the receiver asks for the next try.
    pub retry_after: Option<u32>,
}

impl Webhook {
    /// None where notifications are off. `variable` reads the environment.
    pub fn new(variable: impl Fn(&str) -> Option<String>) -> Result<Option<Self>, Error> {
        let setting = |name| variable(name).filter(|text| !text.trim().is_empty());
        let Some(text) = setting(ADDRESS) else { return Ok(None) };
        let is_web = |address: &Uri| matches!(address.scheme_str(), Some("http" | "https"));
        let address =
            text.trim().parse().ok().filter(is_web).ok_or(Error::Webhook("it is not an http:// or https:// URL"))?;
        let proxy = proxy_for(&address, &variable);
        let tcp = connector(&address, proxy.as_ref(), Some(CONNECT_TIMEOUT)).map_err(Error::Webhook)?;
        let trust = setting(AUTHORITY).map_or_else(|| Ok(public_tls()), |pem| trusting(&pem))?;
        let tls = HttpsConnectorBuilder::new().with_tls_config(trust).https_or_http().enable_http1();
        let client = Client::builder(TokioExecutor::new()).pool_max_idle_per_host(0).build(tls.wrap_connector(tcp));
        Ok(Some(Self { address, client }))
    }

    /// It follows no redirection, which would send the message to an address that nobody has set.
    pub(super) async fn post(&self, body: String) -> Result<(), Refusal> {
        let refusal = |cause: &str| Refusal { cause: cause.into(), retry_after: None };
        let request = Request::post(&self.address).header(CONTENT_TYPE, "application/json").body(Full::from(body));
        let request = request.map_err(|_| refusal("its address is not valid"))?;
        match timeout(ANSWER_TIMEOUT, self.client.request(request)).await {
            Ok(Ok(answer)) if answer.status().is_success() => Ok(()),
            Ok(Ok(answer)) => Err(Refusal {
                cause: format!("it answers {}", answer.status()),
                retry_after: retry_after(answer.headers(), Timestamp::now().into()),
            }),
            Ok(Err(error)) if error.is_connect() => Err(refusal("no connection, or its certificate is not trusted")),
            Ok(Err(_)) | Err(_) => Err(refusal("it does not answer")),
        }
    }
}

/// Trusts these authorities, and no others.
#[allow(deprecated, reason = "it takes the provider that `connect` installs")]
fn trusting(pem: &str) -> Result<ClientConfig, Error> {
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(CertificateDer::pem_slice_iter(pem.as_bytes()).flatten());
    if roots.is_empty() {
        return Err(Error::Webhook("KUBE_DIAGNOSE_WEBHOOK_CA holds no certificate in PEM form"));
    }
    Ok(ClientConfig::builder().with_root_certificates(roots).with_no_client_auth())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_authority_that_is_no_certificate_is_refused_at_the_start() {
        let variable = |name: &str| match name {
            ADDRESS => Some("https://localhost/hook".into()),
            AUTHORITY => Some("/etc/ssl/ca.crt".into()),
            _ => None,
        };
        assert!(Webhook::new(variable).err().unwrap().to_string().contains("holds no certificate"));
    }
}
