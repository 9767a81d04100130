# source: none; derived from Kubernetes' documented behaviour
# story: A StatefulSet was restored into a cluster that does not serve the kind of its owner; the collector retries it for ever and emits nothing.
# expect: owner-reference-invalid StatefulSet/cache/sessions
# mention: RedisCluster
# quiet: garbage-collector-stalled
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: n1, uid: 0a25b245-22ab-4dda-91ac-5a5522bb5e60, creationTimestamp: '2026-04-02T12:00:00Z'}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-04-02T12:00:30Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:36Z'}], nodeInfo: {kubeletVersion: v1.28.15, containerRuntimeVersion: 'containerd://1.7.22'}}
- apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata: {name: kube-controller-manager, namespace: kube-system, uid: fedd6ed5-d73f-4023-8e62-323c578186ae, creationTimestamp: '2026-03-03T12:00:00Z'}
  spec: {holderIdentity: cp-1_eb783af8-22ec-431f-85f8-1484bfd335c1, leaseDurationSeconds: 15, acquireTime: '2026-05-27T12:00:00.000000Z', renewTime: '2026-06-01T11:59:59.000000Z'}
- apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata: {name: kube-scheduler, namespace: kube-system, uid: 58b02920-a1a5-4790-a316-2a29587d2933, creationTimestamp: '2026-03-03T12:00:00Z'}
  spec: {holderIdentity: cp-1_2c4d9b1e-b2a9-45b4-a8f3-8ca8a8faa223, leaseDurationSeconds: 15, renewTime: '2026-06-01T11:59:59.000000Z'}
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: backups.ops.example.com, uid: d26ee56f-adb4-448a-9f47-40e1b384452c, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {group: ops.example.com, scope: Namespaced, names: {kind: Backup, plural: backups}, versions: [{name: v1, served: true, storage: true}], conversion: {strategy: None}}
  status: {storedVersions: [v1], conditions: [{type: Established, status: 'True', lastTransitionTime: '2026-05-02T12:00:00Z'}]}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: sessions, namespace: cache, uid: 9f91d59e-bd39-4bfb-9957-2c152be058bf, creationTimestamp: '2026-05-02T12:00:00Z', ownerReferences: [{apiVersion: cache.example.com/v1alpha1, kind: RedisCluster, name: sessions, uid: 193d59db-85a9-402c-932a-33dfc1752835, controller: true, blockOwnerDeletion: true}]}
  spec: {replicas: 1, selector: {matchLabels: {app: sessions}}, template: {metadata: {labels: {app: sessions}}, spec: {containers: [{name: redis, image: 'registry.example.com/redis:3.5'}]}}}
  status: {replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata: {name: sessions-0, namespace: cache, uid: 728faebc-a088-4ecc-963a-550c20b97ce9, creationTimestamp: '2026-05-22T12:00:00Z', labels: {app: sessions}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: sessions, uid: 9f91d59e-bd39-4bfb-9957-2c152be058bf, controller: true, blockOwnerDeletion: true}]}
  spec: {containers: [{name: redis, image: 'registry.example.com/redis:3.5'}], nodeName: n1}
  status: {phase: Running, startTime: '2026-05-22T12:00:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-22T12:00:00Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-05-22T12:00:06Z'}], containerStatuses: [{name: redis, ready: true, restartCount: 0, state: {running: {startedAt: '2026-05-22T12:00:06Z'}}}]}
