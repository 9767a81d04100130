//! The JSON of pods, of their templates, and of their Events.

use k8s_openapi::jiff::{SignedDuration, Timestamp};
use serde_json::json;

use super::{
    Invent, Object, Population, Sort, Stage, Workload, address,
    faults::{self, Fault, State},
    render::fields,
    suffix,
    template::fill,
    uid,
};

const READY: &str = r#""status":"True""#;
const UNREADY: &str =
    r#""status":"False","reason":"ContainersNotReady","message":"containers with unready status: [app]""#;

pub(super) struct Pod<'a> {
    population: &'a Population,
    object: Object,
    workload_index: u32,
    workload: &'a Workload,
    fault: &'static Fault,
    created: Timestamp,
    pub name: String,
    pub namespace: String,
    pub uid: String,
    owner: String,
}

impl Workload {
    pub(super) fn namespace(&self) -> String {
        format!("team-{}", self.namespace)
    }

    pub(super) fn revision_hash(index: u32, age: u32) -> String {
        suffix(index * 16 + age) + &suffix(index)
    }

    fn image(&self, age: u32) -> String {
        format!("registry.example/{}/{}:2.{}.1", self.namespace(), self.name, 14 - age)
    }

    /// The fields of a pod spec. A pod has `volumes` and `mounts` beyond those of its template.
    pub(super) fn spec(&self, age: u32, mut volumes: String, mut mounts: String) -> String {
        let fault = self.fault.unwrap_or(&faults::NONE);
        if !fault.volume.is_empty() {
            volumes += &format!(r#"{{"name":"data",{}}},"#, fault.volume);
        }
        if !fault.volume.is_empty() || self.sort == Sort::StatefulSet {
            mounts += &format!(r#"{{"name":"data",{}"mountPath":"/data"}},"#, fault.mount);
        }
        let variable = |n| format!(r#"{{"name":"APP_SETTING_{n}","value":"https://{}.internal/{n}"}},"#, self.name);
        fill!(
            "pod-spec",
            workload = self.name,
            image = self.image(age),
            volumes = volumes,
            mounts = mounts,
            env = (0..self.variables).map(variable).collect::<String>() + fault.env,
            cpu = fault.cpu,
            container = fault.container,
        )
    }

    pub(super) fn spec_fields(&self) -> String {
        let variable =
            |n| format!(r#","k:{{\"name\":\"APP_SETTING_{n}\"}}":{{".":{{}},"f:name":{{}},"f:value":{{}}}}"#);
        fill!("pod-spec-fields", env = (0..self.variables).map(variable).collect::<String>())
    }
}

pub(super) fn owner_references(sort: Sort, name: &str, uid: &str) -> String {
    let kind = sort.resource().kind;
    format!(
        concat!(
            r#""ownerReferences":[{{"apiVersion":"apps/v1","kind":"{kind}","name":"{name}","uid":"{uid}","#,
            r#""controller":true,"blockOwnerDeletion":true}}],"#
        ),
        kind = kind,
        name = name,
        uid = uid,
    )
}

/// Real replicas fail at times of their own, so a model cannot share those.
fn scatter(pod: u32, seconds: u32) -> SignedDuration {
    SignedDuration::from_secs((pod * 7 % seconds).into())
}

impl<'a> Pod<'a> {
    pub(super) fn new(population: &'a Population, object: Object) -> Self {
        let (workload_index, workload) = population.workload_of(object.index);
        let (fault, created) = match (object.stage, population.fault_of(workload)) {
            (Stage::Stray(since), _) => (&faults::ABSENT_TAG, since),
            (Stage::Starting(since), _) => (&Fault { state: State::Mounting, ..faults::NONE }, since),
            (Stage::Settled, Some(fault)) => (fault, population.minutes_ago(30) - scatter(object.index, 600)),
            (Stage::Settled, None) => (&faults::NONE, population.long_ago()),
        };
        let owner = match workload.sort {
            Sort::Deployment => format!("{}-{}", workload.name, Workload::revision_hash(workload_index, 0)),
            _ => workload.name.clone(),
        };
        let name = match (object.stage, workload.sort) {
            (Stage::Stray(_), _) => format!("stray-{}", object.index),
            (_, Sort::StatefulSet) => format!("{owner}-{}", object.index - workload.first_pod),
            _ => format!("{owner}-{}", suffix(object.index + u32::from(object.generation) * 1_000_000)),
        };
        let uid = Invent::about(Sort::Pod, object.index, object.generation.into()).uid();
        Self {
            population,
            object,
            workload_index,
            workload,
            fault,
            created,
            name,
            namespace: workload.namespace(),
            uid,
            owner,
        }
    }

    pub(super) fn is_ready(&self) -> bool {
        matches!(self.fault.state, State::Ready)
    }

    pub(super) fn node(&self) -> u32 {
        self.object.index % self.population.nodes
    }

    pub(super) fn ip(&self) -> std::net::Ipv4Addr {
        address(0x0a00_0000, self.object.index + u32::from(self.object.generation % 16) * 1_000_000)
    }

    pub(super) fn render(&self, version: u64) -> String {
        let Self { workload, workload_index, .. } = *self;
        let token = format!("kube-api-access-{}", suffix(self.object.index + 7 + u32::from(self.object.generation)));
        let mut volumes = fill!("token-volume", name = token);
        let mounts = format!(
            r#"{{"name":"{token}","readOnly":true,"mountPath":"/var/run/secrets/kubernetes.io/serviceaccount"}},"#
        );
        let hash = Workload::revision_hash(workload_index, 0);
        let (owner_sort, revision_labels) = match workload.sort {
            Sort::Deployment => (Sort::ReplicaSet, format!(r#""pod-template-hash":"{hash}""#)),
            Sort::StatefulSet => {
                let (name, ordinal) = (&self.name, self.object.index - workload.first_pod);
                volumes += &format!(r#"{{"name":"data","persistentVolumeClaim":{{"claimName":"data-{name}"}}}},"#);
                let own = format!(
                    r#""apps.kubernetes.io/pod-index":"{ordinal}","statefulset.kubernetes.io/pod-name":"{name}""#
                );
                (Sort::StatefulSet, format!(r#""controller-revision-hash":"{hash}",{own}"#))
            }
            sort => (sort, format!(r#""controller-revision-hash":"{hash}","pod-template-generation":"1""#)),
        };
        let owner_uid = uid(owner_sort, workload_index);
        let stray = matches!(self.object.stage, Stage::Stray(_));
        let scheduled = !matches!(self.fault.state, State::Unschedulable(_));
        fill!(
            "pod",
            name = self.name,
            namespace = self.namespace,
            uid = self.uid,
            version = version,
            created = self.created,
            changed = Timestamp::from_second(self.created.as_second() + (version % 600) as i64).unwrap_or_default(),
            workload = if stray { "stray" } else { &workload.name },
            owner = self.owner,
            owner_uid = owner_uid,
            owner_references =
                if stray { String::new() } else { owner_references(owner_sort, &self.owner, &owner_uid) },
            revision_labels = revision_labels,
            checksum = Invent::about(Sort::Deployment, workload_index, 1).digest(),
            spec_fields = workload.spec_fields(),
            spec = workload.spec(0, volumes, mounts),
            node_name = if scheduled { format!(r#""nodeName":"node-{}","#, self.node()) } else { String::new() },
            ip = self.ip(),
            status = self.status(),
        )
    }

    fn status(&self) -> String {
        let image = self.workload.image(0);
        let digest = Invent::about(Sort::Pod, self.object.index, 1 << 16 | u32::from(self.object.generation)).digest();
        let container = format!("containerd://{digest}");
        let waiting =
            |reason: &str, message: &str| json!({"waiting": {"reason": reason, "message": self.say(message)}});
        let (phase, state, last_state, restarts) = match self.fault.state {
            State::Unschedulable(message) => {
                let condition = json!({"type": "PodScheduled", "status": "False", "lastProbeTime": null,
                    "lastTransitionTime": self.created.to_string(), "reason": "Unschedulable", "message": message});
                return format!(r#""phase":"Pending","conditions":[{condition}]"#);
            }
            State::Ready | State::Unready => {
                ("Running", json!({"running": {"startedAt": self.created.to_string()}}), json!({}), 0)
            }
            State::Mounting => ("Pending", waiting("ContainerCreating", ""), json!({}), 0),
            State::Waiting(reason, message) => ("Pending", waiting(reason, message), json!({}), 0),
            State::CrashLoop(code, reason, message) => {
                // A finding waits for the log of a run that has just ended, and the first status must have them all.
                let ended =
                    (self.population.now - SignedDuration::from_secs(15) - scatter(self.object.index, 285)).to_string();
                let last = json!({"terminated": {"exitCode": code, "reason": reason, "message": self.say(message),
                    "startedAt": ended, "finishedAt": ended, "containerID": container}});
                let back_off = "back-off 5m0s restarting failed container=app pod={pod}";
                ("Running", waiting("CrashLoopBackOff", back_off), last, 10 + self.object.index % 4)
            }
        };
        let has_sandbox = !matches!(self.fault.state, State::Mounting | State::Waiting("ContainerCreating", _));
        let ip = self.ip();
        let image_id = Invent::about(Sort::Deployment, self.workload_index, 2).digest();
        fill!(
            "pod-status",
            phase = phase,
            created = self.created,
            sandbox = if has_sandbox { "True" } else { "False" },
            readiness = if self.is_ready() { READY } else { UNREADY },
            host_ip = address(0xac10_0000, self.node()),
            addresses =
                if has_sandbox { format!(r#""podIP":"{ip}","podIPs":[{{"ip":"{ip}"}}],"#) } else { String::new() },
            state = state,
            last_state = last_state,
            ready = self.is_ready(),
            restarts = restarts,
            image = image,
            container_ids = match phase {
                "Running" => format!(r#""imageID":"{image}@sha256:{image_id}","containerID":"{container}","#),
                _ => r#""imageID":"","#.to_owned(),
            },
            started = matches!(self.fault.state, State::Ready | State::Unready),
        )
    }

    pub(super) fn event_name(&self) -> String {
        format!("{}.18f2c4a09be1d37a", self.name)
    }

    pub(super) fn event(&self, version: u64) -> String {
        let (level, reason, message) = self.fault.event.unwrap_or(("Normal", "Started", "Started container app"));
        let repeats = reason != "Started";
        let last = if repeats { self.population.now - scatter(self.object.index, 10) } else { self.created };
        let node = format!("node-{}", self.node());
        fields(&json!({
            "metadata": {"name": self.event_name(), "namespace": self.namespace, "resourceVersion": version.to_string(),
                "uid": uid(Sort::Event, self.object.index), "creationTimestamp": self.created.to_string()},
            "involvedObject": {"kind": "Pod", "apiVersion": "v1", "namespace": self.namespace, "name": self.name,
                "uid": self.uid, "fieldPath": if reason == "FailedMount" { "" } else { "spec.containers{app}" }},
            "type": level, "reason": reason, "message": self.say(message), "count": if repeats { 20 } else { 1 },
            "firstTimestamp": self.created.to_string(), "lastTimestamp": last.to_string(), "eventTime": null,
            "source": {"component": "kubelet", "host": node}, "reportingComponent": "kubelet",
                "reportingInstance": node,
        }))
    }

    fn say(&self, message: &str) -> String {
        message
            .replace("{pod}", &format!("{}_{}({})", self.name, self.namespace, self.uid))
            .replace("{uid}", &self.uid)
            .replace("{image}", &self.workload.image(0))
    }
}
