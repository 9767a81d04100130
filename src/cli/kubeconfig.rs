//! The kubectl flags that select a cluster.

use crate::service::Kubeconfig;

/// The flags that take kubectl to this cluster from any folder, each after a space.
pub(super) fn flags(Kubeconfig { path, context }: &Kubeconfig) -> String {
    let path = path.as_ref().map(|path| std::path::absolute(path).unwrap_or(path.clone()));
    let path = path.as_ref().map(|path| path.to_string_lossy());
    [("--kubeconfig", path.as_deref()), ("--context", context.as_deref())]
        .into_iter()
        .filter_map(|(flag, value)| Some(format!(" {flag} {}", shlex::try_quote(value?).ok()?)))
        .collect()
}
