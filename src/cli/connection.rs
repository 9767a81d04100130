//! The flags that name a cluster.

use std::path::PathBuf;

use clap::{Args, ValueHint};

use super::error::Error;
use crate::service;

#[derive(Debug, Args)]
#[command(next_help_heading = "Cluster")]
pub(super) struct Kubeconfig {
    /// The kubeconfig [default: the files in $KUBECONFIG, else ~/.kube/config]
    #[arg(long = "kubeconfig", value_name = "FILE", value_hint = ValueHint::FilePath)]
    path: Option<PathBuf>,
    /// The kubeconfig's context [default: its current one]; `check` takes several
    #[arg(long, value_name = "NAME")]
    pub context: Vec<String>,
    #[command(flatten)]
    overrides: Overrides,
}

#[derive(Args, Clone, Debug)]
#[command(next_help_heading = "Connection, as in kubectl")]
struct Overrides {
    /// The API server's address
    #[arg(short, long, value_name = "URL", hide_short_help = true)]
    server: Option<String>,
    /// The kubeconfig's cluster
    #[arg(long, value_name = "NAME", hide_short_help = true)]
    cluster: Option<String>,
    /// The kubeconfig's user
    #[arg(long, value_name = "NAME", hide_short_help = true)]
    user: Option<String>,
    /// A bearer token
    #[arg(long, hide_short_help = true)]
    token: Option<String>,
    /// The user to impersonate
    #[arg(long = "as", value_name = "USER")]
    as_user: Option<String>,
    /// A group to impersonate; may be repeated
    #[arg(long, value_name = "GROUP", requires = "as_user", hide_short_help = true)]
    as_group: Vec<String>,
    /// The UID to impersonate
    #[arg(long, value_name = "UID", requires = "as_user", hide_short_help = true)]
    as_uid: Option<String>,
    /// The authority that signed the server's certificate
    #[arg(long, value_name = "FILE", hide_short_help = true)]
    certificate_authority: Option<String>,
    /// The client's certificate
    #[arg(long, value_name = "FILE", hide_short_help = true)]
    client_certificate: Option<String>,
    /// The key of that certificate
    #[arg(long, value_name = "FILE", hide_short_help = true)]
    client_key: Option<String>,
    /// The name to expect in the server's certificate
    #[arg(long, value_name = "NAME", hide_short_help = true)]
    tls_server_name: Option<String>,
    /// Do not check the server's certificate
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    #[arg(hide_short_help = true)]
    insecure_skip_tls_verify: Option<bool>,
}

impl Kubeconfig {
    pub fn to_service(&self) -> Result<service::Kubeconfig, Error> {
        match self.context.as_slice() {
            [_, _, ..] => Err(Error::OnlyOne("--context")),
            one => Ok(self.with_context(one.first().cloned())),
        }
    }

    pub fn with_context(&self, context: Option<String>) -> service::Kubeconfig {
        let flags = self.overrides.clone();
        let overrides = service::Overrides {
            server: flags.server,
            cluster: flags.cluster,
            user: flags.user,
            token: flags.token,
            as_user: flags.as_user,
            as_group: flags.as_group,
            as_uid: flags.as_uid,
            certificate_authority: flags.certificate_authority,
            client_certificate: flags.client_certificate,
            client_key: flags.client_key,
            tls_server_name: flags.tls_server_name,
            insecure_skip_tls_verify: flags.insecure_skip_tls_verify,
        };
        service::Kubeconfig { path: self.path.clone(), context, overrides }
    }
}
