#!/usr/bin/env python3
"""Writes a cluster dump of one shape and size to standard output, as JSON Lines.

    shapes.py SHAPE N | kube-diagnose check --from - --now 2026-06-01T12:00:00Z

Without arguments, it lists the shapes.
"""

import json
import sys
import uuid
from collections.abc import Callable, Iterator
from datetime import datetime, timedelta, timezone
from functools import cache
from typing import Any

Object = dict[str, Any]
Objects = Iterator[Object]
Shape = Callable[[int], Objects]

NOW = datetime(2026, 6, 1, 12, tzinfo=timezone.utc)
SHAPES: dict[str, Shape] = {}


def shape(function: Shape) -> Shape:
    SHAPES[function.__name__.replace("_", "-")] = function
    return function


# Builders


@cache
def ago(minutes: float) -> str:
    return (NOW - timedelta(minutes=minutes)).strftime("%Y-%m-%dT%H:%M:%SZ")


OLD, BROKE = ago(30_000), ago(60)


def owned_by(owner: Object) -> Object:
    meta = owner["metadata"]
    return {"apiVersion": owner["apiVersion"], "kind": owner["kind"], "name": meta["name"], "uid": meta["uid"],
            "controller": True, "blockOwnerDeletion": True}


def make(api: str, kind: str, ns: str, name: str, owner: Object | None = None,
         labels: dict[str, str] | None = None, **body: Any) -> Object:
    meta: Object = {"name": name, "creationTimestamp": OLD,
                    "uid": str(uuid.uuid5(uuid.NAMESPACE_URL, f"{kind}/{ns}/{name}"))}
    if ns:
        meta["namespace"] = ns
    if labels:
        meta["labels"] = labels
    if owner:
        meta["ownerReferences"] = [owned_by(owner)]
    return {"apiVersion": api, "kind": kind, "metadata": meta, **body}


def deleted(thing: Object, *finalizers: str) -> Object:
    thing["metadata"] |= {"deletionTimestamp": BROKE, "deletionGracePeriodSeconds": 0, "finalizers": list(finalizers)}
    return thing


def condition(kind: str, status: str, reason: str = "", message: str = "", since: str = BROKE) -> Object:
    return {"type": kind, "status": status, "reason": reason, "message": message, "lastTransitionTime": since}


def namespace(name: str) -> Object:
    return make("v1", "Namespace", "", name, spec={"finalizers": ["kubernetes"]}, status={"phase": "Active"})


def terminating(name: str, resource: str, finalizer: str, count: int = 1) -> Object:
    return deleted(namespace(name)) | {"status": {"phase": "Terminating", "conditions": [
        condition("NamespaceContentRemaining", "True", "SomeResourcesRemain",
                  f"Some resources are remaining: {resource} has {count} resource instances"),
        condition("NamespaceFinalizersRemaining", "True", "SomeFinalizersRemain",
                  f"Some content in the namespace has finalizers remaining: {finalizer} in {count} resource instances")]}}


def node(number: int, **labels: str) -> Object:
    name = f"node-{number}"
    ready = condition("Ready", "True", "KubeletReady", since=OLD) | {"lastHeartbeatTime": ago(0.3)}
    return make("v1", "Node", "", name, labels={"kubernetes.io/hostname": name, **labels}, spec={}, status={
        "conditions": [ready], "allocatable": {"cpu": "4", "memory": "8Gi", "pods": "110"},
        "nodeInfo": {"kubeletVersion": "v1.34.3", "containerRuntimeVersion": "containerd://1.7.25"}})


def cordoned(host: Object) -> Object:
    taint = {"key": "node.kubernetes.io/unschedulable", "effect": "NoSchedule", "timeAdded": BROKE}
    return host | {"spec": {"unschedulable": True, "taints": [taint]}}


def lost(host: Object) -> Object:
    host["status"]["conditions"] = [condition("Ready", "Unknown", "NodeStatusUnknown", "Kubelet stopped posting node status.")]
    taints = [{"key": "node.kubernetes.io/unreachable", "effect": effect, "timeAdded": BROKE}
              for effect in ("NoSchedule", "NoExecute")]
    return host | {"spec": {"taints": taints}}


def template(app: str, **more: Any) -> Object:
    return {"containers": [{"name": "app", "image": f"registry.example.com/{app}:1", "ports": [{"containerPort": 8080}], **more}]}


def workload(kind: str, ns: str, name: str, want: int = 1, ready: int = 0, owner: Object | None = None) -> Object:
    app = owner["metadata"]["name"] if owner else name
    spec = {"replicas": want, "selector": {"matchLabels": {"app": app}},
            "template": {"metadata": {"labels": {"app": app}}, "spec": template(app)}}
    return make("apps/v1", kind, ns, name, owner, {"app": app}, spec=spec,
                status={"replicas": want, "readyReplicas": ready, "availableReplicas": ready})


def deployment(ns: str, name: str, want: int = 1, ready: int = 0) -> tuple[Object, Object]:
    top = workload("Deployment", ns, name, want, ready)
    return top, workload("ReplicaSet", ns, f"{name}-5d8f7c9b6", want, ready, top)


def pod(owner: Object, number: int, host: int, state: Object | None = None, phase: str = "Running", **status: Any) -> Object:
    meta = owner["metadata"]
    spec = template(meta["labels"]["app"]) | {"nodeName": f"node-{host}"}
    ready = state is None
    container = {"name": "app", "image": spec["containers"][0]["image"], "ready": ready, "restartCount": 0,
                 "state": state or {"running": {"startedAt": OLD}}, **status}
    conditions = [condition("PodScheduled", "True", since=OLD), condition("Ready", str(ready), since=OLD if ready else BROKE)]
    return make("v1", "Pod", meta["namespace"], f"{meta['name']}-{number}", owner, meta["labels"], spec=spec,
                status={"phase": phase, "startTime": OLD, "conditions": conditions, "containerStatuses": [container]})


def waiting(reason: str, message: str = "") -> Object:
    return {"waiting": {"reason": reason, "message": message}}


def ended(code: int, reason: str = "Error", message: str = "") -> Object:
    return {"terminated": {"exitCode": code, "reason": reason, "message": message, "startedAt": ago(3), "finishedAt": ago(2)}}


def crashing(owner: Object, number: int, host: int, message: str = "", code: int = 1) -> Object:
    return pod(owner, number, host, waiting("CrashLoopBackOff"), restartCount=17, lastState=ended(code, message=message))


def pending(owner: Object, number: int, message: str, **spec: Any) -> Object:
    made = pod(owner, number, 0)
    del made["spec"]["nodeName"]
    made["spec"] |= spec
    return made | {"status": {"phase": "Pending", "conditions": [condition("PodScheduled", "False", "Unschedulable", message)]}}


def event(about: Object, reason: str, message: str) -> Object:
    meta = about["metadata"]
    target = {"apiVersion": about["apiVersion"], "kind": about["kind"], "name": meta["name"],
              "namespace": meta.get("namespace", ""), "uid": meta["uid"]}
    return make("v1", "Event", meta.get("namespace", "default"), f"{meta['name']}.{reason.lower()}", involvedObject=target,
                type="Warning", reason=reason, message=message, count=20, firstTimestamp=BROKE, lastTimestamp=ago(1))


def service(ns: str, name: str, selector: dict[str, str], port: int = 8080) -> Objects:
    made = make("v1", "Service", ns, name, spec={"type": "ClusterIP", "selector": selector, "ports": [{"port": 80, "targetPort": port}]})
    yield made
    yield make("discovery.k8s.io/v1", "EndpointSlice", ns, f"{name}-x", made, {"kubernetes.io/service-name": name},
               addressType="IPv4", endpoints=[])


def budget(ns: str, app: str, pods: int) -> Object:
    return make("policy/v1", "PodDisruptionBudget", ns, app, spec={"maxUnavailable": 0, "selector": {"matchLabels": {"app": app}}},
                status={"disruptionsAllowed": 0, "currentHealthy": pods, "desiredHealthy": pods, "expectedPods": pods})


def widget(ns: str, name: str, owner: Object | None = None) -> Object:
    return make("example.com/v1", "Widget", ns, name, owner)


def widget_definition() -> Object:
    spec = {"group": "example.com", "scope": "Namespaced", "names": {"kind": "Widget", "plural": "widgets"},
            "versions": [{"name": "v1", "served": True, "storage": True}]}
    return make("apiextensions.k8s.io/v1", "CustomResourceDefinition", "", "widgets.example.com", spec=spec,
                status={"conditions": [condition("Established", "True", since=OLD)]})


def job(ns: str, name: str, owner: Object | None = None, **status: Any) -> Object:
    return make("batch/v1", "Job", ns, name, owner, {"app": name}, spec={"template": {"spec": template(name)}},
                status={"startTime": BROKE, **status})


def basics() -> Objects:
    """What keeps the core kinds known: a namespace, a healthy pod on its own node, and an old Event."""
    yield from (namespace("default"), namespace("shop"), node(999_999))
    top, replicas = deployment("default", "bystander", ready=1)
    healthy = pod(replicas, 0, 999_999)
    yield from (top, replicas, healthy, event(healthy, "Pulled", "pulled") | {"type": "Normal"})


def nodes(count: int) -> Objects:
    return map(node, range(count))


def hosts_for(pods: int) -> int:
    return max(1, pods // 30)


# Deletion


@shape
def finalizers(n: int) -> Objects:
    """N custom objects in one namespace, stuck on one finalizer."""
    yield widget_definition()
    for i in range(n):
        yield deleted(widget("shop", f"w-{i}"), "example.com/cleanup")


@shape
def finalizers_distinct(n: int) -> Objects:
    """N custom objects, each stuck on a finalizer of its own."""
    yield widget_definition()
    for i in range(n):
        yield deleted(widget("shop", f"w-{i}"), f"example.com/cleanup-{i}")


@shape
def finalizers_among_workloads(n: int) -> Objects:
    """N stuck custom objects, beside N healthy Deployments."""
    yield from finalizers(n)
    yield from healthy(n)


@shape
def pod_finalizers(n: int) -> Objects:
    """N finished pods of one Job, stuck on the Job controller's finalizer."""
    yield from nodes(hosts_for(n))
    yield (owner := job("shop", "batch"))
    for i in range(n):
        yield deleted(pod(owner, i, i % hosts_for(n), ended(0, "Completed"), "Succeeded"), "batch.kubernetes.io/job-tracking")


@shape
def foreground(n: int) -> Objects:
    """N Deployments in foreground deletion, each held by a pod with a finalizer."""
    yield from nodes(hosts_for(n))
    for i in range(n):
        top, replicas = deployment("shop", f"app-{i}")
        yield from (deleted(top, "foregroundDeletion"), deleted(replicas, "foregroundDeletion"))
        yield deleted(pod(replicas, 0, i % hosts_for(n), ended(0, "Completed"), "Succeeded"), "example.com/cleanup")


@shape
def foreground_stalled(n: int) -> Objects:
    """N Deployments in foreground deletion, which the garbage collector never begins."""
    yield from nodes(hosts_for(n))
    for i in range(n):
        top, replicas = deployment("shop", f"app-{i}", ready=1)
        yield from (deleted(top, "foregroundDeletion"), replicas, pod(replicas, 0, i % hosts_for(n)))


@shape
def namespaces(n: int) -> Objects:
    """N terminating namespaces, each held by one custom object."""
    yield widget_definition()
    for i in range(n):
        yield terminating(f"ci-{i}", "widgets.example.com", "example.com/cleanup")
        yield deleted(widget(f"ci-{i}", "w"), "example.com/cleanup")


@shape
def namespaces_discovery(n: int) -> Objects:
    """N terminating namespaces, all held by one dead APIService."""
    spec = {"group": "metrics.k8s.io", "version": "v1beta1", "service": {"namespace": "default", "name": "metrics"}}
    yield make("apiregistration.k8s.io/v1", "APIService", "", "v1beta1.metrics.k8s.io", spec=spec,
               status={"conditions": [condition("Available", "False", "ServiceNotFound", "service/metrics is not present")]})
    stale = condition("NamespaceDeletionDiscoveryFailure", "True", "DiscoveryFailed",
                      "Discovery failed for some groups, 1 failing: unable to retrieve the complete list of server APIs: "
                      "metrics.k8s.io/v1beta1: stale GroupVersion discovery: metrics.k8s.io/v1beta1")
    for i in range(n):
        yield deleted(namespace(f"ci-{i}")) | {"status": {"phase": "Terminating", "conditions": [stale]}}


@shape
def namespace_full(n: int) -> Objects:
    """One terminating namespace that holds N stuck custom objects."""
    yield from (widget_definition(), terminating("ci", "widgets.example.com", "example.com/cleanup", n))
    for i in range(n):
        yield deleted(widget("ci", f"w-{i}"), "example.com/cleanup")


@shape
def claims_in_use(n: int) -> Objects:
    """N deleted claims in one namespace, each still mounted by a running pod."""
    yield from nodes(hosts_for(n))
    for i in range(n):
        yield (owner := workload("StatefulSet", "shop", f"db-{i}", ready=1))
        user = pod(owner, 0, i % hosts_for(n))
        user["spec"]["volumes"] = [{"name": "data", "persistentVolumeClaim": {"claimName": f"data-{i}"}}]
        claim = make("v1", "PersistentVolumeClaim", "shop", f"data-{i}", spec={"volumeName": f"pv-{i}"}, status={"phase": "Bound"})
        yield from (user, deleted(claim, "kubernetes.io/pvc-protection"))


@shape
def orphans(n: int) -> Objects:
    """N running pods whose ReplicaSets are gone."""
    yield from nodes(hosts_for(n))
    yield deployment("shop", "other", 0)[1]
    for i in range(n):
        yield pod(deployment("shop", f"app-{i}")[1], 0, i % hosts_for(n))


@shape
def owner_chain(n: int) -> Objects:
    """A chain of N owners in foreground deletion, held by a finalizer at its end."""
    yield widget_definition()
    owner = None
    for i in range(n):
        yield (owner := deleted(widget("shop", f"w-{i}", owner), "foregroundDeletion" if i < n - 1 else "example.com/cleanup"))


@shape
def owner_cycle(n: int) -> Objects:
    """A ring of N owners in foreground deletion, one of which owns a crashing pod."""
    yield from (widget_definition(), node(0))
    for i in range(n):
        yield deleted(widget("shop", f"w-{i}", widget("shop", f"w-{(i + 1) % n}")), "foregroundDeletion")
    yield crashing(widget("shop", "w-0") | {"metadata": widget("shop", "w-0")["metadata"] | {"labels": {"app": "w"}}}, 0, 0)


# Workloads


@shape
def healthy(n: int) -> Objects:
    """N healthy single-pod Deployments in one namespace."""
    yield from nodes(hosts_for(n))
    for i in range(n):
        top, replicas = deployment("shop", f"app-{i}", ready=1)
        yield from (top, replicas, pod(replicas, 0, i % hosts_for(n)))


def failing(n: int, ns_of: Callable[[int], str]) -> Objects:
    yield from nodes(hosts_for(n))
    yield from map(namespace, sorted({ns_of(i) for i in range(n)}))
    for i in range(n):
        top, replicas = deployment(ns_of(i), f"app-{i}")
        host = i % hosts_for(n)
        yield from (top, replicas)
        if i % 4 == 0:
            yield crashing(replicas, 0, host, f"fatal: table t{i} is absent", 1 + i % 100)
        elif i % 4 == 1:
            message = f'Back-off pulling image "registry.example.com/app-{i}:1": not found'
            yield pod(replicas, 0, host, waiting("ImagePullBackOff", message), "Pending")
        elif i % 4 == 2:
            yield pod(replicas, 0, host, waiting("CreateContainerConfigError", f'secret "s-{i}" not found'), "Pending")
        else:
            stuck = pod(replicas, 0, host, waiting("ContainerCreating"), "Pending")
            stuck["spec"]["volumes"] = [{"name": "conf", "configMap": {"name": f"c-{i}"}}]
            yield stuck
            yield event(stuck, "FailedMount", f'MountVolume.SetUp failed for volume "conf" : configmap "c-{i}" not found')


@shape
def distinct_failures(n: int) -> Objects:
    """N single-pod Deployments that each fail differently, 20 to a namespace."""
    return failing(n, lambda i: f"team-{i // 20}")


@shape
def distinct_failures_one_namespace(n: int) -> Objects:
    """N single-pod Deployments that each fail differently, all in one namespace."""
    return failing(n, lambda i: "shop")


@shape
def one_deployment_crashing(n: int) -> Objects:
    """One Deployment of N crashing pods."""
    yield from nodes(hosts_for(n))
    top, replicas = deployment("shop", "app", n)
    yield from (top, replicas)
    for i in range(n):
        yield crashing(replicas, i, i % hosts_for(n))


@shape
def jobs_finished(n: int) -> Objects:
    """N completed Jobs in one namespace, each with its pod."""
    yield from nodes(hosts_for(n))
    for i in range(n):
        yield (run := job("shop", f"run-{i}", succeeded=1, completionTime=BROKE, conditions=[condition("Complete", "True")]))
        yield pod(run, 0, i % hosts_for(n), ended(0, "Completed"), "Succeeded")


def failed_runs(n: int, owner: Object | None) -> Objects:
    yield from nodes(hosts_for(n))
    gave_up = condition("Failed", "True", "BackoffLimitExceeded", "Job has reached the specified backoff limit")
    for i in range(n):
        yield (run := job("shop", f"run-{i}", owner, failed=1, conditions=[gave_up]))
        yield pod(run, 0, i % hosts_for(n), ended(1), "Failed")


@shape
def jobs_failed(n: int) -> Objects:
    """N failed Jobs in one namespace, each with its pod."""
    return failed_runs(n, None)


@shape
def jobs_mixed(n: int) -> Objects:
    """N finished Jobs of a pipeline in one namespace, each with a name of its own; one in ten failed."""
    for i in range(n):
        end = condition("Failed", "True", "BackoffLimitExceeded") if i % 10 == 0 else condition("Complete", "True")
        run = job("shop", f"build-{i}-test", conditions=[end])
        run["metadata"]["creationTimestamp"] = ago(60 + (n - i) / 60)
        yield run


@shape
def cronjob_failed(n: int) -> Objects:
    """One CronJob with N failed Jobs."""
    yield (owner := make("batch/v1", "CronJob", "shop", "run", spec={"schedule": "* * * * *"}, status={"lastScheduleTime": ago(1)}))
    yield from failed_runs(n, owner)


@shape
def cronjob_piles_up(n: int) -> Objects:
    """One CronJob whose N Jobs are all still active, since their image cannot be pulled."""
    yield from nodes(hosts_for(n))
    yield (owner := make("batch/v1", "CronJob", "shop", "run", spec={"schedule": "* * * * *"}, status={"lastScheduleTime": ago(1)}))
    for i in range(n):
        yield (run := job("shop", f"run-{i}", owner, active=1))
        stuck = pod(run, 0, i % hosts_for(n), waiting("ImagePullBackOff", 'Back-off pulling image "run:1"'), "Pending")
        stuck["spec"]["containers"][0]["image"] = stuck["status"]["containerStatuses"][0]["image"] = "run:1"
        yield stuck


@shape
def evicted(n: int) -> Objects:
    """N evicted pods of one Job, on ten nodes under disk pressure."""
    for host in nodes(10):
        host["status"]["conditions"].append(condition("DiskPressure", "True", "KubeletHasDiskPressure"))
        yield host
    yield (run := job("shop", "run", active=1, failed=n))
    for i in range(n):
        gone = pod(run, i, i % 10, ended(137, "ContainerStatusUnknown"), "Failed")
        gone["status"] |= {"reason": "Evicted", "message": f"The node was low on resource: ephemeral-storage. Available: {i}Ki."}
        yield gone


@shape
def sandboxes(n: int) -> Objects:
    """N pods, 20 to a Deployment, each with a sandbox error of its own."""
    yield from nodes(hosts_for(n))
    for i in range(n):
        top, replicas = deployment("shop", f"app-{i // 20}", 20)
        yield from (top, replicas) if i % 20 == 0 else ()
        yield (stuck := pod(replicas, i, i % hosts_for(n), waiting("ContainerCreating"), "Pending"))
        yield event(stuck, "FailedCreatePodSandBox",
                    f'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "{i:064x}": '
                    'plugin type="aws-cni" name="aws-cni" failed (add): add cmd: failed to assign an IP address to container')


# Storage and add-ons


def add_on_down(n: int, name: str, stick: Callable[[Object], Object]) -> Objects:
    yield from (*nodes(n), namespace("kube-system"), agents := workload("DaemonSet", "kube-system", name, n))
    for i in range(n):
        agent = crashing(agents, i, i)
        agent["spec"]["hostNetwork"] = True
        yield agent
    for i in range(n * 5):
        ns = f"team-{i // 400}"
        top, replicas = deployment(ns, f"app-{i // 20}", 20)
        yield from (namespace(ns),) if i % 400 == 0 else ()
        yield from (top, replicas) if i % 20 == 0 else ()
        stuck = pod(replicas, i, i % n, waiting("ContainerCreating"), "Pending")
        warning = stick(stuck)
        yield from (stuck, warning)


@shape
def csi_plugin_down(n: int) -> Objects:
    """A CSI node plugin that crashes on all N nodes, with five pods on each waiting for a mount."""
    def stick(stuck: Object) -> Object:
        stuck["spec"]["volumes"] = [{"name": "data", "csi": {"driver": "efs.csi.aws.com"}}]
        return event(stuck, "FailedMount", 'MountVolume.SetUp failed for volume "data" : kubernetes.io/csi: '
                     "mounter.SetUpAt failed to get CSI client: driver name efs.csi.aws.com not found in the list of "
                     "registered CSI drivers")
    return add_on_down(n, "efs-csi-node", stick)


@shape
def cni_down(n: int) -> Objects:
    """A network add-on that crashes on all N nodes, with five pods on each waiting for a sandbox."""
    message = ('Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "1432": '
               'plugin type="flannel" failed (add): open /run/flannel/subnet.env: no such file or directory')
    return add_on_down(n, "kube-flannel-ds", lambda stuck: event(stuck, "FailedCreatePodSandBox", message))


@shape
def claims_unbound(n: int) -> Objects:
    """A StatefulSet of N pending pods, whose claims nothing provisions."""
    yield make("storage.k8s.io/v1", "StorageClass", "", "fast", provisioner="ebs.csi.aws.com", volumeBindingMode="Immediate")
    yield (owner := workload("StatefulSet", "shop", "db", n))
    for i in range(n):
        yield make("v1", "PersistentVolumeClaim", "shop", f"data-db-{i}", spec={"storageClassName": "fast"}, status={"phase": "Pending"})
        yield pending(owner, i, "0/1 nodes are available: pod has unbound immediate PersistentVolumeClaims.",
                      volumes=[{"name": "data", "persistentVolumeClaim": {"claimName": f"data-db-{i}"}}])


@shape
def claims_half_unbound(n: int) -> Objects:
    """The same beside N running pods of that StatefulSet, on N/10 nodes."""
    yield from (*claims_unbound(n), *nodes(n // 10))
    owner = workload("StatefulSet", "shop", "db", n)
    yield from (pod(owner, n + i, i % (n // 10)) for i in range(n))


# Services


@shape
def services_no_match(n: int) -> Objects:
    """N Services that select nothing, in a namespace of N healthy single-pod Deployments."""
    yield from healthy(n)
    for i in range(n):
        yield from service("shop", f"old-{i}", {"app": f"retired-{i}"})


@shape
def services_of_crashing(n: int) -> Objects:
    """N crashing single-pod Deployments in one namespace, each behind a Service."""
    yield from nodes(hosts_for(n))
    for i in range(n):
        top, replicas = deployment("shop", f"app-{i}")
        yield from (top, replicas, crashing(replicas, 0, i % hosts_for(n)), *service("shop", f"app-{i}", {"app": f"app-{i}"}))


@shape
def services_scaled_to_zero(n: int) -> Objects:
    """A healthy namespace: N Deployments, half of them scaled to zero behind a Service."""
    yield from healthy(n // 2)
    for i in range(n // 2):
        yield from (*deployment("shop", f"idle-{i}", 0), *service("shop", f"idle-{i}", {"app": f"idle-{i}"}))


# Nodes and scheduling


def guarded(n: int, ns_of: Callable[[int], str]) -> Objects:
    yield from map(cordoned, nodes(hosts_for(n)))
    yield from map(namespace, sorted({ns_of(i) for i in range(n)}))
    for i in range(n):
        top, replicas = deployment(ns_of(i), f"app-{i}", ready=1)
        yield from (top, replicas, pod(replicas, 0, i % hosts_for(n)), budget(ns_of(i), f"app-{i}", 1))


@shape
def budgets(n: int) -> Objects:
    """N tight budgets, 20 to a namespace, whose pods are on cordoned nodes."""
    return guarded(n, lambda i: f"team-{i // 20}")


@shape
def budgets_one_namespace(n: int) -> Objects:
    """N tight budgets in one namespace, whose pods are on cordoned nodes."""
    return guarded(n, lambda i: "shop")


@shape
def one_budget(n: int) -> Objects:
    """One tight budget over a Deployment of N pods on cordoned nodes."""
    yield from map(cordoned, nodes(hosts_for(n)))
    top, replicas = deployment("shop", "app", n, n)
    yield from (top, replicas, budget("shop", "app", n))
    for i in range(n):
        yield pod(replicas, i, i % hosts_for(n))


def outage(n: int, replaced: bool) -> Objects:
    yield from map(lost, nodes(n))
    message = f"0/{n + 1} nodes are available: 1 Too many pods, {n} node(s) had untolerated taint {{node.kubernetes.io/unreachable: }}."
    for i in range(n * 30):
        ns = f"team-{i // 400}"
        top, replicas = deployment(ns, f"app-{i // 20}", 20)
        yield from (namespace(ns),) if i % 400 == 0 else ()
        yield from (top, replicas, *service(ns, f"app-{i // 20}", {"app": f"app-{i // 20}"})) if i % 20 == 0 else ()
        stranded = pod(replicas, i, i % n)
        stranded["status"]["conditions"][1] = condition("Ready", "False")
        yield deleted(stranded) if replaced else stranded
        if replaced:
            yield pending(replicas, n * 30 + i, message)


@shape
def nodes_lost(n: int) -> Objects:
    """N unreachable nodes with 30 pods each."""
    return outage(n, replaced=False)


@shape
def nodes_lost_replaced(n: int) -> Objects:
    """N unreachable nodes after five minutes: 30 terminating pods each, and their unschedulable replacements."""
    return outage(n, replaced=True)


def unplaced(n: int, replicas_each: int, host: Callable[[int], Object], message: str, **spec: Any) -> Objects:
    yield from map(host, range(n // 10))
    for i in range(n):
        ns = f"team-{i // 400}"
        top, replicas = deployment(ns, f"app-{i // replicas_each}", replicas_each)
        yield from (namespace(ns),) if i % 400 == 0 else ()
        yield from (top, replicas) if i % replicas_each == 0 else ()
        made = pending(replicas, i, f"0/{n // 10} nodes are available: {n // 10} {message}.", **spec)
        made["spec"]["containers"][0]["resources"] = {"requests": {"cpu": "8", "memory": "1Gi"}}
        yield made


def labelled(number: int) -> Object:
    return node(number, rack=f"r{number}", pool="general")


@shape
def unschedulable(n: int) -> Objects:
    """N single-pod Deployments too large for any of N/10 nodes, which all differ in labels."""
    return unplaced(n, 1, labelled, "Insufficient cpu")


@shape
def unschedulable_selector(n: int) -> Objects:
    """N single-pod Deployments that select none of N/10 nodes, which all differ in labels."""
    return unplaced(n, 1, labelled, "node(s) didn't match Pod's node affinity/selector", nodeSelector={"pool": "gpu"})


@shape
def unschedulable_cordoned(n: int) -> Objects:
    """N pods, 20 to a Deployment, too large for any of N/10 cordoned nodes."""
    return unplaced(n, 20, lambda i: cordoned(labelled(i)), "node(s) were unschedulable")


@shape
def unschedulable_other_pool(n: int) -> Objects:
    """N pods, 20 to a Deployment, that select another pool than that of N/10 unreachable nodes."""
    return unplaced(n, 20, lambda i: lost(labelled(i)), "node(s) had untolerated taint {node.kubernetes.io/unreachable: }",
                    nodeSelector={"pool": "gpu"})


# Custom resources, programs and what they call

def not_ready(thing: Object, message: str, **spec: Any) -> Object:
    return thing | {"spec": spec, "status": {"conditions": [condition("Ready", "False", "Failed", message)]}}


@shape
def resources_failing(n: int) -> Objects:
    """N custom objects that each fail with an error of their own, beside N healthy Deployments."""
    yield widget_definition()
    yield from healthy(n)
    for i in range(n):
        yield not_ready(widget("shop", f"w-{i}"), f"the table t{i} cannot be read")


@shape
def resources_under_one(n: int) -> Objects:
    """N custom objects that wait for one broken store."""
    yield from (widget_definition(), not_ready(make("example.com/v1", "Store", "shop", "main"), "it is sealed"))
    for i in range(n):
        yield not_ready(widget("shop", f"w-{i}"), "its store is not ready", storeRef={"name": "main"})


def callers(n: int, error: Callable[[int], str]) -> Objects:
    yield from nodes(hosts_for(n))
    for i in range(n):
        top, replicas = deployment("shop", f"app-{i}")
        yield from (top, replicas, crashing(replicas, 0, i % hosts_for(n), error(i)))
        yield from service("shop", f"app-{i}", {"app": f"app-{i}"})


@shape
def crash_loops(n: int) -> Objects:
    """N programs that each crash with output of their own."""
    return callers(n, lambda i: f"INFO starting\nFATAL the table t{i} is absent")


@shape
def logs(n: int) -> Objects:
    """N crashing programs, each with a log of 40 lines, as `kubectl cluster-info dump` prints them."""
    yield from callers(n, lambda i: "")
    for i in range(n):
        lines = [f"{BROKE} INFO request {line} of app-{i} served" for line in range(39)]
        of = f"logs for container app of pod shop/app-{i}-5d8f7c9b6-0 ===="
        yield {"text": "\n".join([f"==== START {of}", *lines, f"{BROKE} FATAL the table t{i} is absent", f"==== END {of}"])}


@shape
def no_quorum(n: int) -> Objects:
    """A StatefulSet of N pods, each of which crashes for lack of the others."""
    yield from (*nodes(hosts_for(n)), owner := workload("StatefulSet", "shop", "db", n))
    yield from (crashing(owner, i, i % hosts_for(n), "FATAL cluster has no quorum") for i in range(n))


@shape
def calls_in_a_ring(n: int) -> Objects:
    """N crashing programs, each of which cannot reach the next."""
    return callers(n, lambda i: f"dial tcp app-{(i + 1) % n}:80: connect: connection refused")


@shape
def calls_to_nothing(n: int) -> Objects:
    """N crashing programs, each of which calls a Service that does not exist."""
    return callers(n, lambda i: f"dial tcp: lookup db-{i} on 10.96.0.10:53: no such host")


@shape
def policies(n: int) -> Objects:
    """N crashing programs whose look-ups time out, each under a NetworkPolicy of its own that forgets DNS."""
    yield from callers(n, lambda i: "dial tcp: lookup db on 10.96.0.10:53: read udp 10.96.0.10:53: i/o timeout")
    for i in range(n):
        spec = {"podSelector": {"matchLabels": {"app": f"app-{i}"}}, "policyTypes": ["Egress"]}
        yield make("networking.k8s.io/v1", "NetworkPolicy", "shop", f"app-{i}", spec=spec)


def main() -> None:
    if len(sys.argv) != 3 or sys.argv[1] not in SHAPES:
        sys.exit("\n".join([__doc__ or "", *(f"{name:34}{function.__doc__}" for name, function in SHAPES.items())]))
    for objects in (basics(), SHAPES[sys.argv[1]](int(sys.argv[2]))):
        for thing in objects:
            print(thing.get("text") or json.dumps(thing, separators=(",", ":")))


if __name__ == "__main__":
    main()
