//! kubectl's connection flags, which win over the kubeconfig.

use kube::config::{AuthInfo, Cluster, Context, Kubeconfig};

/// Each is kubectl's flag of that name.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Overrides {
    pub server: Option<String>,
    pub cluster: Option<String>,
    pub user: Option<String>,
    pub token: Option<String>,
    pub as_user: Option<String>,
    pub as_group: Vec<String>,
    pub as_uid: Option<String>,
    pub certificate_authority: Option<String>,
    pub client_certificate: Option<String>,
    pub client_key: Option<String>,
    pub tls_server_name: Option<String>,
    pub insecure_skip_tls_verify: Option<bool>,
}

impl Overrides {
    /// The cluster and the user of the context, with the flags applied.
    pub(super) fn apply(&self, files: &Kubeconfig, context: &mut Context) -> Result<(Cluster, AuthInfo), String> {
        context.cluster = self.cluster.clone().unwrap_or(context.cluster.clone());
        let named =
            files.clusters.iter().find(|named| named.name == context.cluster).and_then(|named| named.cluster.clone());
        let mut cluster = named
            .or(self.server.as_ref().map(|_| Cluster::default()))
            .ok_or_else(|| format!("the kubeconfig has no cluster {:?}", context.cluster))?;
        let with_scheme = |url: &String| if url.contains("://") { url.clone() } else { format!("https://{url}") };
        cluster.server = self.server.as_ref().map(with_scheme).or(cluster.server);
        cluster.tls_server_name = self.tls_server_name.clone().or(cluster.tls_server_name);
        cluster.insecure_skip_tls_verify = self.insecure_skip_tls_verify.or(cluster.insecure_skip_tls_verify);
        if self.certificate_authority.is_some() {
            cluster.certificate_authority.clone_from(&self.certificate_authority);
            cluster.certificate_authority_data = None;
        }

        let name = self.user.as_ref().or(context.user.as_ref());
        let named = files.auth_infos.iter().find(|named| Some(&named.name) == name);
        if let (None, Some(name)) = (named, &self.user) {
            return Err(format!("the kubeconfig has no user {name:?}"));
        }
        let mut user = named.and_then(|named| named.auth_info.clone()).unwrap_or_default();
        self.apply_to_user(&mut user);
        Ok((cluster, user))
    }

    pub(super) fn apply_to_user(&self, user: &mut AuthInfo) {
        if let Some(token) = &self.token {
            (user.exec, user.auth_provider, user.token_file, user.username) = (None, None, None, None);
            user.token = Some(token.as_str().into());
        }
        if self.client_certificate.is_some() {
            (user.client_certificate, user.client_certificate_data) = (self.client_certificate.clone(), None);
        }
        if self.client_key.is_some() {
            (user.client_key, user.client_key_data) = (self.client_key.clone(), None);
        }
        if self.as_user.is_some() {
            (user.impersonate, user.impersonate_uid) = (self.as_user.clone(), self.as_uid.clone());
            user.impersonate_groups = Some(self.as_group.clone());
        }
    }

    /// The flags that take a printed command to the same cluster, as the same user. A token is never printed.
    pub fn flags(&self) -> Vec<(&'static str, &str)> {
        let single = [
            ("--server", &self.server),
            ("--cluster", &self.cluster),
            ("--user", &self.user),
            ("--certificate-authority", &self.certificate_authority),
            ("--as", &self.as_user),
        ];
        let single = single.into_iter().filter_map(|(flag, value)| Some((flag, value.as_deref()?)));
        single.chain(self.as_group.iter().map(|group| ("--as-group", group.as_str()))).collect()
    }
}
