//! Makes the release's ClusterRole the owner of what the operator creates, so that uninstalling deletes it.

use k8s_openapi::api::rbac::v1::ClusterRole;
use k8s_openapi::apimachinery::pkg::apis::meta::v1::OwnerReference;
use kube::{Api, Resource};

use super::options::Options;
use super::request::{self, Failure};

/// Read anew each time, so that an operator whose release is being uninstalled re-creates nothing.
pub(super) async fn references(
    client: kube::Client,
    options: &Options,
) -> Result<Option<Vec<OwnerReference>>, Failure> {
    let Some(name) = &options.owner_cluster_role else { return Ok(None) };
    let roles = Api::<ClusterRole>::all(client);
    let role = request::send("read the owning ClusterRole", roles.get(name)).await?;
    Ok(role.owner_ref(&()).map(|owner| vec![owner]))
}
