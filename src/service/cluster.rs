//! Finds the cluster as kubectl does.

use std::env;
use std::path::{Path, PathBuf};

use kube::config::{Config, KubeConfigOptions};

use super::error::Error;
use crate::model::redact;
use crate::sources::live;

/// Names a cluster. What is left out defaults as in kubectl.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Kubeconfig {
    pub path: Option<PathBuf>,
    pub context: Option<String>,
}

/// A cluster that has been looked up, and not yet contacted.
pub struct Cluster {
    pub config: Config,
    /// It has the context's name, except inside a pod.
    pub kubeconfig: Kubeconfig,
}

impl Kubeconfig {
    pub async fn find_cluster(&self) -> Result<Cluster, Error> {
        let files = self.files();
        if files.is_empty() {
            let config = Config::incluster().ok().filter(|_| self.context.is_none());
            return Ok(Cluster { config: config.ok_or(Error::NoKubeconfig)?, kubeconfig: self.clone() });
        }
        let mut merged = kube::config::Kubeconfig::default();
        for file in &files {
            let read = kube::config::Kubeconfig::read_from(file).and_then(|next| merged.merge(next));
            merged = read.map_err(|error| unreadable(file, &error))?;
        }
        let context = self.context.clone().or(merged.current_context.clone()).filter(|name| !name.is_empty());
        let known: Vec<String> = merged.contexts.iter().map(|named| named.name.clone()).collect();
        let Some(context) = context else { return Err(Error::NoContext { known }) };
        if !known.contains(&context) {
            return Err(Error::UnknownContext { context, known });
        }
        let options = KubeConfigOptions { context: Some(context.clone()), ..KubeConfigOptions::default() };
        match Config::from_custom_kubeconfig(merged, &options).await {
            Ok(config) => Ok(Cluster { config, kubeconfig: Self { path: self.path.clone(), context: Some(context) } }),
            Err(error) => Err(Error::Context { context, cause: error.to_string() }),
        }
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
        let context = self.kubeconfig.context.as_ref();
        context.map_or_else(|| "this pod's cluster".to_owned(), |context| format!("context {context}"))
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
