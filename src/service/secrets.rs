//! Finds out whether the Secrets that an object needs exist. Only their metadata is asked for.

use std::time::Duration;

use k8s_openapi::api::core::v1::Secret;
use kube::{Api, Client};
use tokio::time::timeout;

use crate::analysis::state::{Gap, State};

/// The state, once each of its Secrets has been looked up. One that may not be read stays a gap.
pub(super) async fn with_secrets_read(state: State, client: &Client, time_limit: Duration) -> State {
    let State::Well(gaps) = state else { return state };
    let mut remaining = Vec::new();
    for gap in gaps {
        if let Gap::Secret(secret) = &gap {
            let secrets = Api::<Secret>::namespaced(client.clone(), &secret.namespace);
            match timeout(time_limit, secrets.get_metadata_opt(&secret.name)).await {
                Ok(Ok(Some(_))) => continue,
                Ok(Ok(None)) => return State::lacks_secret(secret),
                _ => {}
            }
        }
        remaining.push(gap);
    }
    State::Well(remaining)
}
