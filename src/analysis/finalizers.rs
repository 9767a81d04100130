//! Which controller should remove a finalizer, and whether it runs. Nothing in the API says, so names must tell.

use super::view::View;
use crate::model::*;

pub const CLAIM_PROTECTION: &str = "kubernetes.io/pvc-protection";
pub const VOLUME_PROTECTION: &str = "kubernetes.io/pv-protection";
pub const CRD_CLEANUP: &str = "customresourcecleanup.apiextensions.k8s.io";
pub const FOREGROUND: &str = "foregroundDeletion";
pub const ORPHAN: &str = "orphan";

#[derive(Clone, PartialEq)]
pub enum ControllerState {
    Running(Ref),
    /// It has no ready pod.
    Broken(Ref),
    /// No workload looks like it.
    Gone,
    /// It is part of the control plane or the cloud, where it cannot be seen.
    Outside,
    Unknown,
}

#[derive(Clone)]
pub struct FinalizerController {
    pub state: ControllerState,
    pub known: Option<&'static Known>,
    /// The workloads that may be it and that have no ready pod.
    pub broken: Vec<Ref>,
}

pub struct Known {
    /// A part of the finalizer.
    marker: &'static str,
    pub name: &'static str,
    /// Parts of its workloads' names. None where it runs outside the cluster's workloads.
    workloads: &'static [&'static str],
    /// What removing the finalizer by hand loses.
    pub loss: &'static str,
}

impl Known {
    /// The finalizer asks its controller to delete everything that the object manages.
    pub fn cascades(&self) -> bool {
        ["argocd.argoproj.io", "finalizers.fluxcd.io"].contains(&self.marker)
    }

    pub fn is_controller_manager(&self) -> bool {
        self.name == CONTROLLER_MANAGER
    }
}

const CONTROLLER_MANAGER: &str = "the controller manager";
const LOAD_BALANCER: &str = "The cloud's load balancer stays, and is billed, until you delete it by hand.";
const LEFT_RUNNING: &str = "What it deployed keeps running, unmanaged.";

const fn known(
    marker: &'static str,
    name: &'static str,
    workloads: &'static [&'static str],
    loss: &'static str,
) -> Known {
    Known { marker, name, workloads, loss }
}

static KNOWN: &[Known] = &[
    known(CLAIM_PROTECTION, CONTROLLER_MANAGER, &[], ""),
    known(VOLUME_PROTECTION, CONTROLLER_MANAGER, &[], ""),
    known("kubernetes.io/pv-controller", CONTROLLER_MANAGER, &[], ""),
    known("batch.kubernetes.io/job-tracking", CONTROLLER_MANAGER, &[], ""),
    known(FOREGROUND, "the garbage collector", &[], ""),
    known(CRD_CLEANUP, "the API server", &[], ""),
    known("service.kubernetes.io/load-balancer-cleanup", "the cloud controller manager", &[], LOAD_BALANCER),
    known("gke.io", "GKE's own controller", &[], LOAD_BALANCER),
    known("gke.networking.io", "GKE's own controller", &[], LOAD_BALANCER),
    known("eks.amazonaws.com", "EKS's own controller", &[], LOAD_BALANCER),
    known("k8s.aws/", "the AWS Load Balancer Controller", &["load-balancer-controller", "alb-ingress"], LOAD_BALANCER),
    known(
        "external-provisioner.volume",
        "the volume's CSI provisioner",
        &["csi", "provisioner"],
        "The disk stays, and is billed, until you delete it by hand.",
    ),
    known(
        "external-attacher/",
        "the volume's CSI attacher",
        &["csi", "attacher"],
        "The disk may stay attached to its node.",
    ),
    known(
        "snapshot.storage.kubernetes.io",
        "the snapshot controller",
        &["snapshot-controller"],
        "The snapshot may stay in the storage system.",
    ),
    known("argocd.argoproj.io", "Argo CD's application controller", &["application-controller"], LEFT_RUNNING),
    known(
        "finalizers.fluxcd.io",
        "Flux",
        &["kustomize-controller", "helm-controller", "source-controller"],
        LEFT_RUNNING,
    ),
    known(
        "rook.io",
        "the Rook operator",
        &["rook-ceph-operator"],
        "Its data stays on the nodes' disks, and the old cluster returns at a reinstall unless you wipe them.",
    ),
    known("longhorn.io", "Longhorn's manager", &["longhorn-manager"], "Replicas stay on the nodes' disks."),
    known(
        "cattle.io",
        "Rancher",
        &["rancher", "cattle-cluster-agent", "fleet-controller"],
        "What Rancher made for it stays behind.",
    ),
    known(
        "karpenter.",
        "Karpenter",
        &["karpenter"],
        "The cloud instance keeps running, and is billed, until you delete it by hand.",
    ),
    known(
        "crossplane.io",
        "Crossplane or its provider",
        &["crossplane", "provider-"],
        "The cloud resource stays, and is billed, until you delete it by hand.",
    ),
];

/// Words that are in many finalizers, groups and field managers, and so point at no controller.
const COMMON: &[&str] = &[
    "io",
    "com",
    "org",
    "net",
    "dev",
    "sh",
    "co",
    "k8s",
    "x-k8s",
    "kubernetes",
    "sigs",
    "finalizer",
    "finalizers",
    "manager",
    "operator",
    "controller",
    "controller-manager",
    "main",
    "helm",
    "unknown",
    "Go-http-client",
    "OpenAPI-Generator",
];

/// `strimzi` for `topic.strimzi.io/cleanup`.
fn maker(name: &str) -> Option<&str> {
    let domain = name.split('/').next()?;
    domain.rsplit('.').skip(usize::from(domain.contains('.'))).find(|label| label.len() > 2 && !COMMON.contains(label))
}

impl FinalizerController {
    /// `added_by` is the field manager that set the finalizer, where that is known.
    pub fn find(view: &View, finalizer: &str, group: &str, added_by: Option<&Name>) -> Self {
        let known = KNOWN.iter().find(|known| finalizer.contains(known.marker));
        if known.is_some_and(|known| known.workloads.is_empty()) {
            return Self { state: ControllerState::Outside, known, broken: Vec::new() };
        }
        let program = added_by
            .map(Name::as_str)
            .filter(|name| name.len() > 4 && !COMMON.contains(name) && !name.starts_with("kubectl"));
        let makers = [maker(finalizer), maker(group).filter(|_| group.contains('.'))];
        let is_it = |workload: &Item<Workload>| match known {
            Some(known) => known.workloads.iter().any(|part| workload.key.name.contains(part)),
            None => {
                let names = names_of(view, *workload);
                let has = |word: &str| names.iter().any(|name| name.contains(word));
                let controls = ["operator", "controller", "manager"].into_iter().any(has);
                let by_maker = |maker: &&str| {
                    workload.key.name == **maker || controls && (has(maker) || workload.key.namespace.contains(maker))
                };
                program.is_some_and(has) || makers.iter().flatten().any(by_maker)
            }
        };
        let kinds = [Kind::DEPLOYMENT, Kind::STATEFUL_SET, Kind::DAEMON_SET];
        let (running, broken): (Vec<_>, Vec<_>) = kinds
            .iter()
            .flat_map(|kind| view.model.all::<Workload>(kind))
            .filter(is_it)
            .partition(|workload| workload.ready > 0);
        let everywhere = view.model.has_seen(&Kind::DEPLOYMENT)
            && !matches!(view.model.coverage(&Kind::DEPLOYMENT), Some(Coverage::SyncedIn(_)));
        let state = match (running.first(), broken.first()) {
            (Some(workload), _) => ControllerState::Running(workload.key.clone()),
            (None, Some(workload)) => ControllerState::Broken(workload.key.clone()),
            (None, None) if everywhere => ControllerState::Gone,
            (None, None) => ControllerState::Unknown,
        };
        Self { state, known, broken: broken.iter().map(|workload| workload.key.clone()).collect() }
    }
}

/// The workload's name, and those of its containers and their images, without registries.
fn names_of<'v>(view: &'v View, workload: Item<'v, Workload>) -> Vec<&'v str> {
    let containers = workload.facts.template.iter().flat_map(|template| &template.containers);
    let shape = view.families_of(workload.key).first().map(|family| family.shape);
    let images =
        shape.into_iter().flat_map(|shape| &shape.containers).map(|container| match container.image.split_once('/') {
            Some((registry, path)) if registry.contains(['.', ':']) => path,
            _ => &container.image,
        });
    containers.chain([&workload.key.name]).map(Name::as_str).chain(images).collect()
}

#[cfg(test)]
mod tests {
    use super::maker;

    #[test]
    fn a_finalizer_names_its_maker() {
        assert_eq!(maker("strimzi.io/topic-operator"), Some("strimzi"));
        assert_eq!(maker("finalizer.acme.cert-manager.io"), Some("cert-manager"));
        assert_eq!(maker("machine.cluster.x-k8s.io"), Some("cluster"));
        assert_eq!(maker("finalizer"), None);
    }
}
