//! `wait`: follows rollouts until they are done, or until a cause appears that will not pass by itself.

use std::path::PathBuf;
use std::time::Duration;

use serde_json::Value;
use tokio::time::Instant;

use super::answer::{Answer, Note, Subject, Topic, count_by_severity};
use super::engine::{self, Cause};
use super::error::Error;
use super::follow::Follower;
use super::kinds;
use super::load::Source;
use super::stored::DEFAULT_DIAGNOSIS;
use super::why::bad_state;
use crate::analysis::View;
use crate::api::{Spec, Status};
use crate::cause::Fault;
use crate::diagnosis::Outcome;
use crate::model::{Checks, Facts, Health, Kind, Model, Phase, Pod, Ref, Workload, controller};
use crate::sources::dump;

/// How long a verdict must stand. A container that crashes at once is ready for a moment, and a ConfigMap may be applied
/// just after its pods.
const STEADY: Duration = Duration::from_secs(5);

/// An object as the user names it.
pub struct Named {
    pub kind: String,
    pub name: String,
    pub namespace: Option<String>,
}

impl Named {
    /// Reads `KIND/NAME`.
    pub fn parse(text: &str) -> Option<Self> {
        let (kind, name) =
            text.split_once('/').filter(|(kind, name)| !kind.is_empty() && !name.is_empty() && !name.contains('/'))?;
        Some(Self { kind: kind.into(), name: name.into(), namespace: None })
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Done,
    Going,
    Doomed,
    Unseen,
}

/// The workloads and pods in these manifests.
pub fn workloads_in(paths: &[PathBuf]) -> Result<Vec<Named>, Error> {
    let mut found = Vec::new();
    let mut collect = |kind: &Kind, _: &str, json: &[u8]| {
        let object: Value = serde_json::from_slice(json).unwrap_or_default();
        let field = |name: &str| object["metadata"][name].as_str().map(String::from);
        if let Some(name) = field("name").filter(|_| kind.is_workload() || *kind == Kind::POD) {
            found.push(Named { kind: kind.as_str().into(), name, namespace: field("namespace") });
        }
    };
    dump::read(paths, Checks::default(), &|_| {}, Some(&mut collect))?;
    let file = || paths.iter().map(|path| dump::name_of(path)).collect::<Vec<_>>().join(", ");
    if found.is_empty() { Err(Error::NoWorkload { file: file() }) } else { Ok(found) }
}

/// One answer for each object. All are `Topic::RolledOut`, or else only those that are at fault are given.
pub async fn wait(
    source: &Source,
    request_timeout: Duration,
    named: &[Named],
    seconds: u32,
) -> Result<Vec<Answer>, Error> {
    let (began, cluster) = (Instant::now(), source.kubeconfig.find_cluster().await?);
    let home = |it: &Named| {
        it.namespace.clone().or(source.namespace.clone()).unwrap_or(cluster.config.default_namespace.clone())
    };
    let only = named.first().map(home).filter(|first| named.iter().all(|it| home(it) == *first));
    let follower = Follower::start(&cluster, source, only, request_timeout).await?;
    let resolve = |it: &Named| {
        let unknown = || Error::UnknownKind { word: it.kind.clone(), place: cluster.name() };
        let (kind, namespaced) =
            follower.live.with_model(|model| kinds::in_model(&it.kind, model)).ok_or_else(unknown)?;
        Ok(Ref::new(kind, &if namespaced { home(it) } else { String::new() }, &it.name))
    };
    let objects = named.iter().map(resolve).collect::<Result<Vec<Ref>, Error>>()?;
    let kinds: Vec<Kind> = objects.iter().map(|it| it.kind.clone()).collect();
    let mut since = vec![(Stage::Going, began); objects.len()];
    loop {
        let (judged, now) =
            follower.pass(&kinds, |outcome| (judge(outcome, &follower.spec, &objects), outcome.view.now)).await;
        for (known, (stage, _)) in since.iter_mut().zip(&judged).filter(|(known, new)| known.0 != new.0) {
            *known = (*stage, Instant::now());
        }
        let is_late = began.elapsed().as_secs() >= seconds.into();
        let steadily = |wanted: Stage| {
            move |(stage, at): &(Stage, Instant)| *stage == wanted && (is_late || at.elapsed() >= STEADY)
        };
        if let Some((object, _)) = objects.iter().zip(&since).find(|(_, it)| steadily(Stage::Unseen)(it)) {
            return Err(follower.live.with_model(|model| unseen(model, object, cluster.name())));
        }
        let shown = match (since.iter().all(steadily(Stage::Done)), since.iter().any(steadily(Stage::Doomed))) {
            (true, _) => Stage::Done,
            (_, true) => Stage::Doomed,
            _ if is_late => Stage::Going,
            _ => continue,
        };
        let answer = |(object, (_, causes)): (Ref, (Stage, Vec<Cause>))| {
            let (findings, chains): (Vec<_>, Vec<_>) = causes.into_iter().filter(|_| shown != Stage::Done).unzip();
            Answer {
                name: DEFAULT_DIAGNOSIS.into(),
                topic: if shown == Stage::Done { Topic::RolledOut } else { Topic::Health },
                spec: follower.spec.clone(),
                status: Status {
                    counts: count_by_severity(&findings),
                    findings,
                    last_checked_time: Some(now.into()),
                    ..Status::default()
                },
                subject: Some(Subject { object, chains }),
                conclusive: shown == Stage::Done,
                place: cluster.name(),
                now,
                notes: (shown == Stage::Going).then_some(Note::TimedOut(seconds)).into_iter().collect(),
                kubeconfig: cluster.kubeconfig.clone(),
            }
        };
        return Ok(objects.into_iter().zip(judged).filter(|(_, (stage, _))| *stage == shown).map(answer).collect());
    }
}

fn unseen(model: &Model, object: &Ref, place: String) -> Error {
    if model.is_complete(&object.kind, &object.namespace) {
        return Error::NoSuchObject { object: object.to_string(), place };
    }
    Error::UnseenObject { object: object.to_string(), place, resource: object.kind.as_str().into() }
}

fn judge(outcome: &Outcome, spec: &Spec, objects: &[Ref]) -> Vec<(Stage, Vec<Cause>)> {
    let (view, report) = (outcome.view, engine::unlimited_report(outcome, spec));
    let stage = |object: &Ref| {
        let dooms = |fault: &Fault| {
            let mut suffering = fault.symptoms().map(|symptom| symptom.object);
            outcome.registry.rules().get(fault.rule()).is_some_and(|rule| rule.is_settled(fault))
                && suffering.any(|it| is_of_newest_revision(view, &it, object))
        };
        match view.model.uid_of(object) {
            None => Stage::Unseen,
            _ if report.stale || view.model.get::<Workload>(object).is_some_and(|it| it.facts.unobserved) => {
                Stage::Going
            }
            _ if report.graph.trees(&outcome.faults).any(|tree| tree.faults().any(dooms)) => Stage::Doomed,
            _ if is_done(view.model, object) => Stage::Done,
            _ => Stage::Going,
        }
    };
    objects.iter().map(|object| (stage(object), engine::causes(outcome, &report, object))).collect()
}

/// A rollout may be the mend of what the old pods suffer from, so those do not count.
fn is_of_newest_revision(view: &View, part: &Ref, whole: &Ref) -> bool {
    let workload = |key: &Ref| view.model.get::<Workload>(key).map(|it| it.facts);
    let mut owners = view.with_controllers(part);
    match (workload(whole), view.model.pod(part)) {
        _ if view.with_controllers(part).all(|it| it != *whole) => false,
        (Some(own), _) if whole.kind == Kind::DEPLOYMENT => owners
            .find(|it| it.kind == Kind::REPLICA_SET)
            .is_none_or(|set| workload(&set).is_some_and(|it| it.revision == own.revision)),
        // A Job tries again by itself, and has failed only when it says so.
        (Some(own), Some(pod)) if own.batch.is_some() => pod.phase == Phase::Pending,
        (Some(own), Some(pod)) if controller(&pod.template.owners).is_some() => {
            let revision = |pod: &Pod| pod.template.label("controller-revision-hash").cloned();
            let newest = view.pods_of(whole).into_iter().max_by_key(|it| it.created);
            own.updated > 0 && newest.is_some_and(|newest| revision(newest) == revision(pod))
        }
        _ => true,
    }
}

fn is_done(model: &Model, object: &Ref) -> bool {
    match model.get::<Facts>(object).map(|it| it.facts) {
        Some(Facts::Workload(job)) if object.kind == Kind::JOB => job.conditions.when_true("Complete").is_some(),
        Some(Facts::Workload(_)) if object.kind == Kind::CRON_JOB => true,
        Some(Facts::Workload(it)) => {
            let is_updated = it.manual_rollout || object.kind == Kind::REPLICA_SET || it.updated >= it.desired;
            is_updated && it.current == it.desired && it.ready >= it.desired
        }
        Some(Facts::Custom(custom)) => custom.health == Health::Well,
        Some(Facts::Node(node)) => node.error.is_none(),
        _ => bad_state(object, model).is_none(),
    }
}
