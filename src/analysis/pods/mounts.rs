//! Which pods wait for their volumes right now, and what the kubelet last said about each volume.

use crate::analysis::View;
use crate::cause::{Aspect, Explanation, Fault};
use crate::knowledge::{Signal, VolumeError, storage_protocol};
use crate::model::{Claim, ContainerStatus, MINUTE, Observation, Phase, Pod, Remote, Source, Time, Volume};
use crate::text::{Kind, Name, Ref};

/// An error that is this much older than another on the same pod is taken to be about a volume that has mounted since.
const OUTDATED: u32 = 20 * MINUTE;
/// A kubelet's cache of a ConfigMap or Secret often misses its one-second deadline at first, and then fills.
const CACHE_WARM_UP: u32 = MINUTE;
/// The attach controller waits this long for a node to let go of a volume, and then detaches it by force.
const FORCED_DETACH: u32 = 6 * MINUTE;
/// Without Events, a wait shorter than this may be an image that is still being pulled.
const LONGEST_PULL: u32 = 15 * MINUTE;

pub struct StuckMount<'m> {
    pub pod: &'m Pod,
    /// By its name in the pod. Empty where no message says which volume it is.
    pub volume: Name,
    pub claim: Option<Ref>,
    pub persistent: Option<Ref>,
    /// For a claim, the source of its PersistentVolume.
    pub source: Option<&'m Source>,
    /// None where the mount hangs and the kubelet says nothing.
    pub observation: Option<&'m Observation>,
    pub since: Time,
}

impl<'m> StuckMount<'m> {
    pub fn error(&self) -> Option<&'m VolumeError> {
        if let Signal::Volume(_, error) = &self.observation?.topic.signal { Some(error) } else { None }
    }

    pub fn remote(&self) -> Option<&'m Remote> {
        if let Source::Remote(remote) = self.source? { Some(remote) } else { None }
    }

    /// Such as `nfs`: what the error shows, or else the volume's plugin.
    pub fn protocol(&self) -> Option<Name> {
        self.observation
            .and_then(|observation| storage_protocol(&observation.text))
            .or_else(|| Some(self.remote()?.plugin.into()))
    }

    pub fn node(&self) -> Ref {
        Ref::global(Kind::NODE, &self.pod.node)
    }

    /// The object that describes the storage: the PersistentVolume, or the workload for an inline volume.
    pub fn storage(&self, view: &View) -> Ref {
        self.persistent.clone().unwrap_or_else(|| view.workload_of(self.pod))
    }

    /// `claim shop/data`, or `volume data`.
    pub fn name(&self) -> String {
        match &self.claim {
            Some(claim) => format!("claim {}", claim.path()),
            None if self.volume.is_empty() => "a volume".into(),
            None => format!("volume {}", self.volume),
        }
    }

    pub fn fault<'v>(&self, culprit: Ref, explain: impl Fn() -> Explanation + 'v) -> Fault<'v> {
        let is_unreported = matches!(self.error(), None | Some(VolumeError::CacheNotReady));
        Fault::new(culprit, self.since, explain)
            .explains(&self.pod.key(), Aspect::Mount(self.volume.clone()))
            .may_be_lag_if(is_unreported)
    }

    pub fn explanation(&self, summary: String) -> Explanation {
        Explanation::new(summary).observation(&self.pod.key(), self.observation)
    }

    /// The other pods, on other nodes, that use the same claim.
    pub fn rivals<'v>(&self, view: &'v View) -> Vec<&'v Pod> {
        let mut users = self.claim.as_ref().map(|claim| view.users_of(claim)).unwrap_or_default();
        let holds =
            |user: &&Pod| user.phase != Phase::Pending || user.statuses().any(|(_, status)| !status.is_being_created());
        users.retain(|user| !user.node.is_empty() && user.node != self.pod.node && !user.has_ended() && holds(user));
        users
    }
}

/// In the order of their pods' namespaces and names.
pub fn stuck_mounts<'m>(view: &View<'m>) -> Vec<StuckMount<'m>> {
    let waiting = view.model.troubled_pods().filter(|pod| may_wait_for_volumes(pod));
    waiting.flat_map(|pod| stuck_mounts_of(view, pod)).collect()
}

fn stuck_mounts_of<'m>(view: &View<'m>, pod: &'m Pod) -> Vec<StuckMount<'m>> {
    let observations = view.model.observations_on(pod);
    // Sandboxes, pulls and starts all come after every volume has mounted.
    let after_mounts = |observation: &&Observation| {
        matches!(observation.topic.signal, Signal::Sandbox(_)) || observation.topic.signal.follows_sandbox()
    };
    let progress = observations.clone().filter(after_mounts).map(|observation| observation.last).max();
    let attached = |volume: &Name| {
        let attached = observations
            .clone()
            .filter(|observation| matches!(&observation.topic.signal, Signal::Attached(name) if name == volume));
        attached.map(|observation| observation.last).max()
    };
    let current = observations.clone().filter_map(|observation| {
        let Signal::Volume(volume, error) = &observation.topic.signal else { return None };
        let mended = observation.topic.reason == "FailedAttachVolume" && attached(volume) >= Some(observation.last);
        (Some(observation.last) > progress && !mended).then_some((volume, error, observation))
    });
    let (passed, mut current): (Vec<_>, Vec<_>) = current.partition(|(_, error, observation)| {
        **error == VolumeError::CacheNotReady && may_have_passed(view, observation)
    });
    if current.is_empty() {
        let latest = observations
            .clone()
            .filter(|observation| matches!(observation.topic.signal, Signal::Attached(_)))
            .map(|observation| observation.last)
            .max();
        if let Some(mount) = progress.is_none().then(|| silent_mount(view, pod, latest)).flatten() {
            return vec![mount];
        }
        current = passed;
    }
    let mut mounts: Vec<StuckMount> = most_informative(current)
        .map(|(volume, observation)| stuck_mount(view, pod, volume, Some(observation)))
        .collect();
    mounts.retain(|mount| {
        mount.error() != Some(&VolumeError::AttachedElsewhere)
            || !mount.rivals(view).is_empty()
            || view.reached(mount.since.plus(FORCED_DETACH))
    });
    mounts
}

/// The kubelet reports no mount that succeeds, so an error that it no longer repeats may be over.
fn may_have_passed(view: &View, observation: &Observation) -> bool {
    observation.last.after(observation.first) < CACHE_WARM_UP || view.reached(observation.last.plus(OUTDATED))
}

/// From 1.28 the kubelet does not report a mount that hangs.
fn silent_mount<'m>(view: &View<'m>, pod: &'m Pod, attached: Option<Time>) -> Option<StuckMount<'m>> {
    let external =
        |source: &Source| !matches!(source, Source::Local | Source::HostPath(_) | Source::Config(_) | Source::Image(_));
    let (volume, _) = pod.template.volumes.iter().find(|(_, source)| external(source))?;
    let mut mount = stuck_mount(view, pod, volume, None);
    mount.since = mount.since.max(attached.unwrap_or_default());
    let untouched = pod.statuses().next().is_some()
        && pod.statuses().all(|(_, status)| status.is_being_created() && status.exit().is_none());
    let silent = view.model.is_complete(&Kind::EVENT, pod.namespace()) || view.reached(mount.since.plus(LONGEST_PULL));
    (untouched && silent).then_some(mount)
}

/// Messages name a claim's volume by its PersistentVolume.
fn stuck_mount<'m>(
    view: &View<'m>,
    pod: &'m Pod,
    named: &Name,
    observation: Option<&'m Observation>,
) -> StuckMount<'m> {
    let model = view.model;
    let bound = |claim: &Ref| model.get::<Claim>(claim).and_then(|claim| claim.facts.volume.nonempty().cloned());
    let reserved = model.get::<Volume>(&Ref::global(Kind::VOLUME, named)).map(|volume| &volume.facts.claim.name);
    let inline = pod.template.volumes.iter().find(|(volume, _)| volume == named);
    let by_name = pod.claims().find(|(volume, _)| *volume == named);
    let by_volume = || {
        let named_here =
            pod.claims().find(|(_, claim)| bound(claim).as_ref() == Some(named) || reserved == Some(&claim.name));
        let mut unknown = pod.claims().filter(|(_, claim)| bound(claim).is_none());
        let is_token = named.starts_with("kube-api-access-") || named.is_empty();
        named_here.or(unknown.next().filter(|_| unknown.next().is_none() && inline.is_none() && !is_token))
    };
    let (volume, claim, persistent) = match by_name {
        Some((volume, claim)) => (volume, Some(claim.clone()), bound(&claim)),
        None => by_volume().map_or((named, None, None), |(volume, claim)| (volume, Some(claim), Some(named.clone()))),
    };
    let persistent = persistent.map(|name| Ref::global(Kind::VOLUME, &name));
    let source = match &persistent {
        Some(key) => model.get::<Volume>(key).map(|volume| &volume.facts.source),
        None => inline.map(|(_, source)| source),
    };
    let started = pod.started().filter(|_| pod.phase == Phase::Pending);
    let since = started.or(observation.map(|observation| observation.first)).unwrap_or(pod.created);
    StuckMount { pod, volume: volume.clone(), claim, persistent, source, observation, since }
}

fn may_wait_for_volumes(pod: &Pod) -> bool {
    let has_sandbox = pod
        .trouble
        .as_ref()
        .is_some_and(|trouble| trouble.state.conditions.when_true("PodReadyToStartContainers").is_some());
    // After its node has rebooted, a pod waits with its containers ended.
    let idle = |status: &ContainerStatus| status.is_being_created() || status.has_ended();
    pod.is_active()
        && !pod.ready
        && !pod.node.is_empty()
        && !has_sandbox
        && pod.statuses().all(|(_, status)| idle(status))
}

/// For each volume, the observation that says most about what is wrong with it now. The observations come newest first.
fn most_informative<'m>(
    mut observations: Vec<(&'m Name, &'m VolumeError, &'m Observation)>,
) -> impl Iterator<Item = (&'m Name, &'m Observation)> {
    let newest = observations
        .iter()
        .find(|(_, error, _)| **error != VolumeError::TimedOut)
        .map(|(.., observation)| observation.last);
    let has_cause =
        observations.iter().any(|(_, error, _)| !matches!(error, VolumeError::TimedOut | VolumeError::CacheNotReady));
    observations.retain(|(_, error, observation)| match error {
        // The cache has filled since, or the other volume's mount would say the same.
        VolumeError::CacheNotReady if has_cause => false,
        VolumeError::TimedOut => newest.is_none(),
        // The kubelet reports these once, or only while it works on them, so their age means nothing.
        VolumeError::AttachedElsewhere | VolumeError::ChangingOwnership => true,
        _ => newest.is_none_or(|newest| newest.after(observation.last) <= OUTDATED),
    });
    observations
        .sort_by_key(|(volume, error, _)| (*volume, matches!(error, VolumeError::Other | VolumeError::CacheNotReady)));
    observations.dedup_by_key(|(volume, ..)| *volume);
    observations.into_iter().map(|(volume, _, observation)| (volume, observation))
}
