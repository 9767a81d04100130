//! The cluster's certificates, and the clients and servers made from them.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};
use kube::config::{KubeConfigOptions, Kubeconfig};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use serde_json::json;
use tokio_rustls::TlsAcceptor;

use crate::sandbox::HOST;
use crate::shell::{Shell, quoted};

#[derive(Clone)]
pub struct Credentials {
    shell: Shell,
}

impl Credentials {
    /// Makes a CA, the API server's and the administrator's certificates, and the shell's kubeconfig.
    pub(crate) async fn create(shell: &Shell) -> Result<Self> {
        let credentials = Self { shell: shell.clone() };
        credentials.request("ca", "-subj /CN=testbed-ca").await?;
        credentials
            .issue(
                "server",
                "/CN=testbed",
                &format!("IP:127.0.0.1,IP:{HOST},IP:198.18.128.1,DNS:kubernetes.default.svc"),
            )
            .await?;
        credentials.issue("admin", "/O=system:masters/CN=admin", "DNS:admin").await?;
        shell.run(&format!("openssl genrsa -out {} 2048", quoted(credentials.file("sa.key")))).await?;
        let file = |name| credentials.file(name);
        let cluster = json!({"server": format!("https://{HOST}:6443"), "certificate-authority": file("ca.crt")});
        let user = json!({"client-certificate": file("admin.crt"), "client-key": file("admin.key")});
        let kubeconfig = json!({
            "apiVersion": "v1", "kind": "Config", "current-context": "testbed",
            "clusters": [{"name": "testbed", "cluster": cluster}],
            "users": [{"name": "admin", "user": user}],
            "contexts": [{"name": "testbed", "context": {"cluster": "testbed", "user": "admin"}}],
        });
        shell.feed(&format!("umask 077 && cat >{}", quoted(&shell.kubeconfig)), &kubeconfig.to_string()).await?;
        Ok(credentials)
    }

    /// `ca.crt`, or the `.crt` or `.key` of `server`, `admin` or an issued name.
    pub fn file(&self, name: &str) -> PathBuf {
        self.shell.scratch.join(name)
    }

    /// Signs `NAME.crt` with the cluster's CA, for names such as `DNS:hook.shop.svc`.
    pub async fn issue(&self, name: &str, subject: &str, alternative_names: &str) -> Result<()> {
        let signed = "-CA ca.crt -CAkey ca.key -addext basicConstraints=CA:FALSE";
        self.request(name, &format!("-subj {subject} {signed} -addext subjectAltName={alternative_names}")).await
    }

    async fn request(&self, name: &str, options: &str) -> Result<()> {
        let folder = quoted(&self.shell.scratch);
        let key = format!("-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout {name}.key");
        self.shell.run(&format!("cd {folder} && openssl req -x509 -days 30 {key} -out {name}.crt {options}")).await?;
        Ok(())
    }

    /// TLS for a server of the test's own. With `server`, it passes for the API server.
    pub fn acceptor(&self, name: &str) -> Result<TlsAcceptor> {
        self.acceptor_offering(name, &[])
    }

    /// The same, for a server that offers these protocols, such as `h2`.
    pub(crate) fn acceptor_offering(&self, name: &str, protocols: &[&str]) -> Result<TlsAcceptor> {
        let certificate = CertificateDer::from_pem_file(self.file(&format!("{name}.crt")))?;
        let key = PrivateKeyDer::from_pem_file(self.file(&format!("{name}.key")))?;
        let mut config = rustls::ServerConfig::builder_with_provider(Arc::new(provider()))
            .with_safe_default_protocol_versions()?
            .with_no_client_auth()
            .with_single_cert(vec![certificate], key)?;
        config.alpn_protocols = protocols.iter().map(|protocol| protocol.as_bytes().to_vec()).collect();
        Ok(TlsAcceptor::from(Arc::new(config)))
    }
}

#[allow(deprecated, reason = "ring lacks post-quantum key exchange, which a test cluster does not need")]
fn provider() -> rustls::crypto::CryptoProvider {
    rustls::crypto::ring::default_provider()
}

pub(crate) async fn client(kubeconfig: &Path) -> Result<kube::Client> {
    provider().install_default().ok();
    let file = Kubeconfig::read_from(kubeconfig).with_context(|| format!("read {}", kubeconfig.display()))?;
    let mut config = kube::Config::from_custom_kubeconfig(file, &KubeConfigOptions::default()).await?;
    config.proxy_url = None;
    config.default_retry = false;
    // The API server names a field's manager after the user agent, and most writes here are the node's.
    config.headers.push((http::header::USER_AGENT, http::HeaderValue::from_static("kubelet")));
    Ok(config.try_into()?)
}
