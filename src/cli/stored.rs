//! Reads a ClusterDiagnosis from a cluster.

use std::time::Duration;

use kube::{Api, Client};

use crate::api::ClusterDiagnosis;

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
        Ok(Err(error)) => {
            // The outer layers say only "ServiceError: client error".
            let causes = std::iter::successors(Some(&error as &dyn std::error::Error), |error| error.source());
            Err(Unread::Failed(
                crate::model::Text::new(&causes.last().map(ToString::to_string).unwrap_or_default()).to_string(),
            ))
        }
        Err(_) => Err(Unread::Failed(format!("no answer within {patience:?}"))),
    }
}
