//! Reads a ClusterDiagnosis from a cluster.

use std::time::Duration;

use kube::{Api, Client};

use crate::api::ClusterDiagnosis;
use crate::sources::live::innermost;

#[derive(Debug, thiserror::Error)]
pub(super) enum Unread {
    /// The object or its whole CRD.
    #[error("it does not exist")]
    Absent,
    #[error("this user may not read it")]
    Forbidden,
    #[error("{0}")]
    Failed(String),
}

pub(super) async fn get(client: Client, name: &str, patience: Duration) -> Result<ClusterDiagnosis, Unread> {
    match tokio::time::timeout(patience, Api::all(client).get(name)).await {
        Ok(Ok(diagnosis)) => Ok(diagnosis),
        Ok(Err(kube::Error::Api(status))) => Err(match status.code {
            404 => Unread::Absent,
            403 => Unread::Forbidden,
            code => Unread::Failed(format!("HTTP {code}: {}", status.message)),
        }),
        Ok(Err(error)) => Err(Unread::Failed(innermost(&error))),
        Err(_) => Err(Unread::Failed(format!("no answer within {patience:?}"))),
    }
}
