//! Finds the cluster as kubectl does.

use std::env;
use std::path::{Path, PathBuf};

use kube::config::{Config, KubeConfigOptions, NamedAuthInfo, NamedCluster, NamedContext};

use super::error::Error;
use super::overrides::Overrides;
use crate::sources::live::{self, proxy::proxy_for};
use crate::text::redact;

/// Names a cluster. What is left out defaults as in kubectl.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Kubeconfig {
    pub path: Option<PathBuf>,
    pub context: Option<String>,
    pub overrides: Overrides,
}

/// A cluster that has been looked up, and not yet contacted.
pub struct Cluster {
    pub config: Config,
    /// It has the context's name, where one is used.
    pub kubeconfig: Kubeconfig,
}

impl Kubeconfig {
    pub async fn find_cluster(&self) -> Result<Cluster, Error> {
        let mut files = self.read()?;
        let context = self.context.clone().or(files.current_context.clone()).filter(|name| !name.is_empty());
        let known: Vec<String> = files.contexts.iter().map(|named| named.name.clone()).collect();
        let mut chosen = match &context {
            Some(name) if let Some(named) = files.contexts.iter().find(|named| named.name == *name) => {
                named.context.clone().unwrap_or_default()
            }
            None if self.overrides.server.is_some() || self.overrides.cluster.is_some() => Default::default(),
            _ if self.files().is_empty() => return self.in_pod(),
            Some(context) => return Err(Error::UnknownContext { context: context.clone(), known }),
            None => return Err(Error::NoContext { known }),
        };
        let failed = |cause: String| Error::Context { context: context.clone().unwrap_or_default(), cause };
        let (mut cluster, user) = self.overrides.apply(&files, &mut chosen).map_err(failed)?;
        // kube would choose among the environment's proxies by rules that are not kubectl's.
        let own_proxy = cluster.proxy_url.replace("http://unused".into()).filter(|url| !url.is_empty());
        let name = || "chosen".to_owned();
        (chosen.cluster, chosen.user) = (name(), Some(name()));
        files.clusters = vec![NamedCluster { name: name(), cluster: Some(cluster), ..Default::default() }];
        files.auth_infos = vec![NamedAuthInfo { name: name(), auth_info: Some(user), ..Default::default() }];
        files.contexts = vec![NamedContext { name: name(), context: Some(chosen), ..Default::default() }];
        let options = KubeConfigOptions { context: Some(name()), ..KubeConfigOptions::default() };
        let mut config =
            Config::from_custom_kubeconfig(files, &options).await.map_err(|error| failed(error.to_string()))?;
        config.proxy_url = match own_proxy {
            Some(url) => Some(url.parse().map_err(|_| failed("its proxy-url is not a URL".into()))?),
            None => proxy_for(&config.cluster_url, |name| env::var(name).ok()),
        };
        Ok(Cluster { config, kubeconfig: Self { context, ..self.clone() } })
    }

    /// The names of all contexts.
    pub fn contexts(&self) -> Result<Vec<String>, Error> {
        let names: Vec<String> = self.read()?.contexts.into_iter().map(|named| named.name).collect();
        if names.is_empty() { Err(Error::NoContext { known: names }) } else { Ok(names) }
    }

    fn in_pod(&self) -> Result<Cluster, Error> {
        if self.context.is_some() {
            return Err(Error::NoKubeconfig);
        }
        let mut config = Config::incluster().map_err(|_| Error::NoKubeconfig)?;
        self.overrides.apply_to_user(&mut config.auth_info);
        config.proxy_url = proxy_for(&config.cluster_url, |name| env::var(name).ok());
        Ok(Cluster { config, kubeconfig: self.clone() })
    }

    fn read(&self) -> Result<kube::config::Kubeconfig, Error> {
        let mut merged = kube::config::Kubeconfig::default();
        for file in self.files() {
            let read = kube::config::Kubeconfig::read_from(&file).and_then(|next| merged.merge(next));
            merged = read.map_err(|error| unreadable(&file, &error))?;
        }
        Ok(merged)
    }

    /// kubectl skips the files in `KUBECONFIG` that do not exist; kube's own loader fails on them.
    fn files(&self) -> Vec<PathBuf> {
        if let Some(path) = &self.path {
            return vec![path.clone()];
        }
        let mut files: Vec<PathBuf> = match env::var_os("KUBECONFIG").filter(|list| !list.is_empty()) {
            Some(list) => env::split_paths(&list).collect(),
            None => env::home_dir().map(|home| home.join(".kube").join("config")).into_iter().collect(),
        };
        files.retain(|file| file.exists());
        files
    }
}

impl Cluster {
    /// Such as `context prod`.
    pub(super) fn name(&self) -> String {
        let Kubeconfig { context, overrides, .. } = &self.kubeconfig;
        match (&overrides.server, &overrides.cluster, context) {
            (Some(server), ..) => format!("server {}", redact(server)),
            (_, Some(cluster), _) => format!("cluster {cluster}"),
            (.., Some(context)) => format!("context {context}"),
            _ => "this pod's cluster".to_owned(),
        }
    }

    pub(super) fn connect(&self) -> Result<kube::Client, Error> {
        live::connect(self.config.clone()).map_err(|cause| self.error(cause))
    }

    /// Adds the cluster's name and address to the cause.
    pub(super) fn error(&self, cause: live::Error) -> Error {
        let address = self.config.cluster_url.to_string();
        let cluster = format!("{} ({})", self.name(), redact(address.trim_end_matches('/')));
        match (&cause, self.config.auth_info.exec.as_ref().and_then(|exec| exec.command.clone())) {
            (live::Error::Login(_), Some(plugin)) => Error::Plugin { cluster, cause, plugin },
            (live::Error::Login(_), None) if self.config.auth_info.auth_provider.is_some() => {
                Error::Expired { cluster, cause }
            }
            _ => Error::Live { cluster, cause },
        }
    }
}

/// Keeps only the first line of a YAML error. The rest quotes the file, which may hold a token.
fn unreadable(file: &Path, error: &kube::config::KubeconfigError) -> Error {
    let cause = match error {
        kube::config::KubeconfigError::ReadConfig(cause, _) => cause.to_string(),
        error => error.to_string().lines().next().unwrap_or_default().to_owned(),
    };
    Error::Kubeconfig { file: file.display().to_string(), cause }
}
