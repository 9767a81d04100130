//! Finds the cluster as kubectl does.

use std::env;
use std::path::{Path, PathBuf};

use kube::config::{Config, KubeConfigOptions, Kubeconfig};

use super::Error;
use super::args;
use crate::model::redact;
use crate::sources::live;

pub(super) struct Target {
    pub config: Config,
    /// None inside a pod.
    pub context: Option<String>,
}

impl Target {
    /// `context prod`.
    pub fn name(&self) -> String {
        self.context.as_ref().map_or_else(|| "this pod's cluster".to_owned(), |context| format!("context {context}"))
    }

    pub fn connect(&self) -> Result<kube::Client, Error> {
        live::connect(self.config.clone()).map_err(|cause| self.failure(cause))
    }

    pub fn failure(&self, cause: live::Error) -> Error {
        let address = self.config.cluster_url.to_string();
        let cluster = format!("{} ({})", self.name(), redact(address.trim_end_matches('/')));
        match (&cause, self.config.auth_info.exec.as_ref().and_then(|exec| exec.command.clone())) {
            (live::Error::Login(_), Some(plugin)) => Error::Plugin { cluster, cause, plugin },
            _ => Error::Live { cluster, cause },
        }
    }
}

impl args::Kubeconfig {
    pub async fn target(&self) -> Result<Target, Error> {
        let files = self.files();
        if files.is_empty() {
            let config = Config::incluster().ok().filter(|_| self.context.is_none());
            return Ok(Target { config: config.ok_or(Error::NoKubeconfig)?, context: None });
        }
        let mut merged = Kubeconfig::default();
        for file in &files {
            let read = Kubeconfig::read_from(file).and_then(|next| merged.merge(next));
            merged = read.map_err(|error| unreadable(file, &error))?;
        }
        let context = self.context.clone().or(merged.current_context.clone()).filter(|name| !name.is_empty());
        let known: Vec<&str> = merged.contexts.iter().map(|named| named.name.as_str()).collect();
        let known_list = if known.is_empty() { "none".to_owned() } else { known.join(", ") };
        let Some(context) = context else { return Err(Error::NoContext { known: known_list }) };
        if !known.contains(&context.as_str()) {
            return Err(Error::UnknownContext { context, known: known_list });
        }
        let options = KubeConfigOptions { context: Some(context.clone()), ..KubeConfigOptions::default() };
        match Config::from_custom_kubeconfig(merged, &options).await {
            Ok(config) => Ok(Target { config, context: Some(context) }),
            Err(error) => Err(Error::Context { context, cause: error.to_string() }),
        }
    }

    /// kubectl passes over the files in `KUBECONFIG` that do not exist; kube's own loader fails on them.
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

    /// The flags that take kubectl to `context` from any terminal, each after a space.
    pub fn flags(&self, context: Option<&str>) -> String {
        let path = self.path.as_ref().map(|path| std::path::absolute(path).unwrap_or(path.clone()));
        let path = path.as_ref().map(|path| path.to_string_lossy());
        [("--kubeconfig", path.as_deref()), ("--context", context)]
            .into_iter()
            .filter_map(|(flag, value)| Some(format!(" {flag} {}", shlex::try_quote(value?).ok()?)))
            .collect()
    }
}

/// A YAML error goes on to quote the lines around it, which may hold a token.
fn unreadable(file: &Path, error: &kube::config::KubeconfigError) -> Error {
    let cause = match error {
        kube::config::KubeconfigError::ReadConfig(cause, _) => cause.to_string(),
        error => error.to_string().lines().next().unwrap_or_default().to_owned(),
    };
    Error::Kubeconfig { file: file.display().to_string(), cause }
}
