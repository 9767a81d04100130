//! Reads a ClusterDiagnosis from a cluster.

use std::time::Duration;

use kube::{Api, Client};

use crate::api::ClusterDiagnosis;
use crate::sources::live::innermost;

/// The diagnosis whose spec also applies to `check` and `why`.
pub(super) const DEFAULT_DIAGNOSIS: &str = "cluster";

#[derive(Debug, thiserror::Error)]
pub(super) enum ReadError {
    /// The object does not exist, or its CRD does not.
    #[error("it does not exist")]
    Absent,
    #[error("this user may not read it")]
    Forbidden,
    #[error("{0}")]
    Failed(String),
}

pub(super) async fn get(client: Client, name: &str, timeout: Duration) -> Result<ClusterDiagnosis, ReadError> {
    match tokio::time::timeout(timeout, Api::all(client).get(name)).await {
        Ok(Ok(diagnosis)) => Ok(diagnosis),
        Ok(Err(kube::Error::Api(status))) => Err(match status.code {
            404 => ReadError::Absent,
            403 => ReadError::Forbidden,
            code => ReadError::Failed(format!("HTTP {code}: {}", status.message)),
        }),
        Ok(Err(error)) => Err(ReadError::Failed(innermost(&error))),
        Err(_) => Err(ReadError::Failed(format!("no answer within {timeout:?}"))),
    }
}
