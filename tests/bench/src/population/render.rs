//! The name and the JSON of each object.

use k8s_openapi::jiff::Timestamp;
use serde_json::{Value, json};

use super::{
    Invent, Object, Population, SLICE_SIZE, Sort, Workload, address,
    pods::{Pod, owner_references},
    template::fill,
    uid,
};

/// One CRD in this many has a schema of a megabyte.
const LARGE_SCHEMA_EVERY: u32 = 50;

/// An object's JSON without its braces.
pub(super) fn fields(object: &Value) -> String {
    let text = object.to_string();
    text[1..text.len() - 1].to_owned()
}

impl Population {
    /// As a list holds it: with no `kind`.
    pub fn item(&self, object: Object, version: u64) -> String {
        format!("{{{}}}", self.fields(object, version))
    }

    /// As a watch, a dump or etcd holds it.
    pub fn typed(&self, object: Object, version: u64) -> String {
        let resource = object.sort.resource();
        let (kind, api_version) = (resource.kind, resource.api_version);
        format!(r#"{{"kind":"{kind}","apiVersion":"{api_version}",{}}}"#, self.fields(object, version))
    }

    /// Its namespace, or an empty one, and its name.
    pub fn identity(&self, object: Object) -> (String, String) {
        let index = object.index;
        let workload = |index: u32| &self.workloads[index as usize];
        let beside = |workload: &Workload, suffix: String| (workload.namespace(), format!("{}{suffix}", workload.name));
        let pod = || Pod::new(self, object);
        match object.sort {
            Sort::Namespace => (String::new(), format!("team-{index}")),
            Sort::Node => (String::new(), format!("node-{index}")),
            Sort::NodeLease => ("kube-node-lease".into(), format!("node-{index}")),
            Sort::StorageClass => (String::new(), "standard".into()),
            Sort::Volume => (String::new(), format!("pvc-{}", uid(Sort::Claim, index))),
            Sort::Definition => (String::new(), format!("widgets.vendor-{index}.example.com")),
            Sort::Claim => (pod().namespace, format!("data-{}", pod().name)),
            Sort::Pod => (pod().namespace, pod().name),
            Sort::Event => (pod().namespace, pod().event_name()),
            Sort::Deployment | Sort::StatefulSet | Sort::DaemonSet | Sort::Service => {
                beside(workload(index), String::new())
            }
            Sort::ReplicaSet => {
                let (owner, age) = self.replica_sets[index as usize];
                beside(workload(owner), format!("-{}", Workload::revision_hash(owner, age)))
            }
            Sort::Slice => beside(workload(self.slices[index as usize].0), format!("-{}", super::suffix(index))),
        }
    }

    fn fields(&self, object: Object, version: u64) -> String {
        let mut body = match object.sort {
            Sort::Pod => return Pod::new(self, object).render(version),
            Sort::Event => return Pod::new(self, object).event(version),
            Sort::Node => return self.node(object.index, version),
            Sort::Deployment | Sort::StatefulSet | Sort::DaemonSet | Sort::ReplicaSet => {
                return self.controller(object, version);
            }
            Sort::Namespace => json!({"spec": {"finalizers": ["kubernetes"]}, "status": {"phase": "Active"}}),
            Sort::NodeLease => json!({"spec": {"holderIdentity": format!("node-{}", object.index),
                "leaseDurationSeconds": 40, "renewTime": format!("{:.6}", Timestamp::now())}}),
            Sort::StorageClass => json!({"provisioner": "disk.example.com", "volumeBindingMode": "Immediate"}),
            Sort::Volume | Sort::Claim => self.storage(object),
            Sort::Definition => definition(object.index),
            Sort::Service => self.service(object.index),
            Sort::Slice => self.slice(object),
        };
        let (namespace, name) = self.identity(object);
        let metadata = &mut body["metadata"];
        metadata["name"] = name.into();
        if !namespace.is_empty() {
            metadata["namespace"] = namespace.into();
        }
        metadata["uid"] = uid(object.sort, object.index).into();
        metadata["resourceVersion"] = version.to_string().into();
        metadata["creationTimestamp"] = self.long_ago().to_string().into();
        fields(&body)
    }

    fn node(&self, index: u32, version: u64) -> String {
        let image = |n| {
            let digest = Invent::about(Sort::Node, index + n, 1).digest();
            let image = format!("registry.example/team/service-{}", index + n);
            format!(r#"{{"names":["{image}@sha256:{digest}","{image}:2.14.1"],"sizeBytes":84211503}}"#)
        };
        fill!(
            "node",
            name = format!("node-{index}"),
            uid = uid(Sort::Node, index),
            version = version,
            created = self.long_ago(),
            now = self.now,
            zone = index % 3,
            ip = address(0xac10_0000, index),
            images = (0..30).map(image).collect::<Vec<_>>().join(","),
        )
    }

    fn controller(&self, object: Object, version: u64) -> String {
        let replica_set = object.sort == Sort::ReplicaSet;
        let (index, age) = if replica_set { self.replica_sets[object.index as usize] } else { (object.index, 0) };
        let workload = &self.workloads[index as usize];
        let wanted = if age == 0 { workload.replicas } else { 0 };
        let healthy = self.fault_of(workload).is_none();
        let ready = if healthy { wanted } else { 0 };
        let hash = Workload::revision_hash(index, age);

        let mut labels = format!(r#""app.kubernetes.io/name":"{}""#, workload.name);
        let mut settings = format!(r#""replicas":{wanted},"#);
        let mut status = json!({"replicas": wanted, "readyReplicas": ready, "availableReplicas": ready});
        let mut owner = String::new();
        match object.sort {
            Sort::ReplicaSet => {
                labels += &format!(r#","pod-template-hash":"{hash}""#);
                owner = owner_references(Sort::Deployment, &workload.name, &uid(Sort::Deployment, index));
            }
            Sort::DaemonSet => {
                settings.clear();
                status = json!({"desiredNumberScheduled": wanted, "currentNumberScheduled": wanted,
                    "updatedNumberScheduled": wanted, "numberMisscheduled": 0, "numberReady": ready,
                        "numberAvailable": ready});
            }
            Sort::StatefulSet => {
                settings += &format!(r#""serviceName":"{}","#, workload.name);
                settings += &format!(
                    r#""volumeClaimTemplates":[{}],"#,
                    json!({"metadata": {"name": "data"}, "spec": claim_spec()})
                );
                status["updatedReplicas"] = wanted.into();
                status["currentRevision"] = hash.clone().into();
                status["updateRevision"] = hash.into();
            }
            _ => {
                let since = if healthy { self.long_ago() } else { self.minutes_ago(30) }.to_string();
                let (available, reason) = if healthy {
                    ("True", "MinimumReplicasAvailable")
                } else {
                    ("False", "MinimumReplicasUnavailable")
                };
                status["updatedReplicas"] = wanted.into();
                status["conditions"] = json!([
                    {"type": "Progressing", "status": "True", "reason": "NewReplicaSetAvailable",
                        "lastTransitionTime": since},
                    {"type": "Available", "status": available, "reason": reason, "lastTransitionTime": since},
                ]);
            }
        }
        fill!(
            "controller",
            name = self.identity(object).1,
            namespace = workload.namespace(),
            uid = Invent::about(object.sort, index, age).uid(),
            version = version,
            created = self.minutes_ago(3 * 24 * 60 * i64::from(1 + if replica_set { age } else { 9 })),
            labels = labels,
            revision = 9 - age,
            workload = workload.name,
            owner_references = owner,
            spec_fields = workload.spec_fields(),
            settings = settings,
            spec = workload.spec(age, String::new(), String::new()),
            status = fields(&status),
        )
    }

    fn storage(&self, object: Object) -> Value {
        let (namespace, claim) = self.identity(Object::new(Sort::Claim, object.index));
        let (_, volume) = self.identity(Object::new(Sort::Volume, object.index));
        if object.sort == Sort::Claim {
            let mut spec = claim_spec();
            spec["volumeName"] = volume.into();
            return json!({"metadata": {"finalizers": ["kubernetes.io/pvc-protection"]}, "spec": spec,
                "status": {"phase": "Bound", "accessModes": ["ReadWriteOnce"], "capacity": {"storage": "20Gi"}}});
        }
        json!({
            "metadata": {"finalizers": ["kubernetes.io/pv-protection"]},
            "spec": {"capacity": {"storage": "20Gi"}, "accessModes": ["ReadWriteOnce"], "storageClassName": "standard",
                "persistentVolumeReclaimPolicy": "Delete", "volumeMode": "Filesystem",
                "csi": {"driver": "disk.example.com", "volumeHandle": uid(Sort::Volume, object.index),
                    "fsType": "ext4"},
                "claimRef": {"kind": "PersistentVolumeClaim", "apiVersion": "v1", "namespace": namespace, "name": claim,
                    "uid": uid(Sort::Claim, object.index)}},
            "status": {"phase": "Bound"},
        })
    }

    fn service(&self, index: u32) -> Value {
        let labels = json!({"app.kubernetes.io/name": self.workloads[index as usize].name});
        // Inside the test cluster's Service range, above the addresses that it hands out first.
        let ip = address(0xc612_8100, index).to_string();
        json!({
            "metadata": {"labels": labels},
            "spec": {"type": "ClusterIP", "clusterIP": ip, "clusterIPs": [ip], "ipFamilies": ["IPv4"],
                "selector": labels,
                "ports": [{"name": "http", "protocol": "TCP", "port": 80, "targetPort": "http"}],
                    "sessionAffinity": "None"},
            "status": {"loadBalancer": {}},
        })
    }

    fn slice(&self, object: Object) -> Value {
        let (index, first) = self.slices[object.index as usize];
        let workload = &self.workloads[index as usize];
        let endpoint = |ordinal| {
            let pod = Pod::new(self, Object { sort: Sort::Pod, index: workload.first_pod + ordinal, ..object });
            json!({"addresses": [pod.ip().to_string()], "nodeName": format!("node-{}", pod.node()),
                "conditions": {"ready": pod.is_ready(), "serving": pod.is_ready(), "terminating": false},
                "targetRef": {"kind": "Pod", "namespace": pod.namespace, "name": pod.name, "uid": pod.uid}})
        };
        json!({
            "metadata": {"labels": {"kubernetes.io/service-name": workload.name,
                    "endpointslice.kubernetes.io/managed-by": "endpointslice-controller.k8s.io"},
                "ownerReferences": [{"apiVersion": "v1", "kind": "Service", "name": workload.name,
                    "uid": uid(Sort::Service, index), "controller": true, "blockOwnerDeletion": true}]},
            "addressType": "IPv4",
            "ports": [{"name": "http", "protocol": "TCP", "port": 8080}],
            "endpoints": (first..workload.replicas.min(first + SLICE_SIZE)).map(endpoint).collect::<Vec<_>>(),
        })
    }
}

fn claim_spec() -> Value {
    json!({"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "20Gi"}},
        "storageClassName": "standard", "volumeMode": "Filesystem"})
}

fn definition(index: u32) -> Value {
    let description = "Sets one aspect of how the widget behaves. Where it is left out, the controller picks a value. ";
    let property = |n| (format!("setting{n}"), json!({"type": "string", "description": description.repeat(4)}));
    let count = if index.is_multiple_of(LARGE_SCHEMA_EVERY) { 2_400 } else { 40 };
    let spec = json!({"type": "object", "properties": (0..count).map(property).collect::<Value>()});
    let names = json!({"plural": "widgets", "singular": "widget", "kind": "Widget", "listKind": "WidgetList"});
    json!({
        "spec": {"group": format!("vendor-{index}.example.com"), "names": names, "scope": "Namespaced",
            "conversion": {"strategy": "None"},
            "versions": [{"name": "v1", "served": true, "storage": true,
                "schema": {"openAPIV3Schema": {"type": "object", "properties": {"spec": spec}}}}]},
        "status": {"acceptedNames": names, "storedVersions": ["v1"], "conditions": [
            {"type": "NamesAccepted", "status": "True", "reason": "NoConflicts", "message": "no conflicts found"},
            {"type": "Established", "status": "True", "reason": "InitialNamesAccepted"}]},
    })
}
