# source: https://github.com/kubernetes-sigs/controller-runtime/issues/100
# story: A Node owns a mirror pod, and a cluster-scoped custom resource, whose kind is served but not dumped, owns a DaemonSet; both are allowed.
# expect: healthy
# quiet: owner-reference-invalid, garbage-collector-stalled
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: cp-1, uid: fd28918a-a6b6-4227-80d4-ef6e2c6c9df2, creationTimestamp: '2026-04-02T12:00:00Z'}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-04-02T12:00:30Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:36Z'}], nodeInfo: {kubeletVersion: v1.33.4, containerRuntimeVersion: 'containerd://2.0.5'}}
- apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata: {name: kube-controller-manager, namespace: kube-system, uid: 8082f0cb-6ade-4556-970d-39d2ebdbf883, creationTimestamp: '2026-03-03T12:00:00Z'}
  spec: {holderIdentity: cp-1_b4d8f981-27ce-47aa-b483-f943f152482a, leaseDurationSeconds: 15, acquireTime: '2026-05-27T12:00:00.000000Z', renewTime: '2026-06-01T11:59:59.000000Z'}
- apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata: {name: kube-scheduler, namespace: kube-system, uid: efd2dcfd-5e5c-4c3d-bb51-229039ac770e, creationTimestamp: '2026-03-03T12:00:00Z'}
  spec: {holderIdentity: cp-1_cef39491-00bc-4234-8b17-5c91f9200e77, leaseDurationSeconds: 15, renewTime: '2026-06-01T11:59:59.000000Z'}
- apiVersion: v1
  kind: Pod
  metadata: {name: etcd-cp-1, namespace: kube-system, uid: 5a908c98-c9ec-4044-8214-8a633691a21c, creationTimestamp: '2026-05-12T12:00:00Z', annotations: {kubernetes.io/config.mirror: f29152b5515d3f22cd4a3f813c9ff8b1}, ownerReferences: [{apiVersion: v1, kind: Node, name: cp-1, uid: fd28918a-a6b6-4227-80d4-ef6e2c6c9df2, controller: true, blockOwnerDeletion: true}]}
  spec: {containers: [{name: etcd, image: 'registry.example.com/etcd:3.9'}], nodeName: cp-1}
  status: {phase: Running, startTime: '2026-05-12T12:00:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-05-12T12:00:06Z'}], containerStatuses: [{name: etcd, ready: true, restartCount: 0, state: {running: {startedAt: '2026-05-12T12:00:06Z'}}}]}
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: clusterpolicies.gpu.example.com, uid: a4dc1364-84c9-4cc4-869d-d453e6f44d39, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {group: gpu.example.com, scope: Cluster, names: {kind: ClusterPolicy, plural: clusterpolicies}, versions: [{name: v1, served: true, storage: true}], conversion: {strategy: None}}
  status: {storedVersions: [v1], conditions: [{type: Established, status: 'True', lastTransitionTime: '2026-05-02T12:00:00Z'}]}
- apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: device-plugin, namespace: gpu, uid: 1a73d3a1-4d01-4f4f-87e3-62b06cf52a44, creationTimestamp: '2026-05-02T12:00:00Z', ownerReferences: [{apiVersion: gpu.example.com/v1, kind: ClusterPolicy, name: default, uid: fda38525-03fa-433d-8188-f7a98a308753, controller: true, blockOwnerDeletion: true}]}
  spec: {selector: {matchLabels: {app: device-plugin}}, template: {metadata: {labels: {app: device-plugin}}, spec: {containers: [{name: plugin, image: 'registry.example.com/plugin:4.3'}]}}}
  status: {desiredNumberScheduled: 1, currentNumberScheduled: 1, updatedNumberScheduled: 1, numberReady: 1, numberAvailable: 1}
- apiVersion: v1
  kind: Pod
  metadata: {name: device-plugin-gjm4v, namespace: gpu, uid: 04e907fc-cb72-4b62-9c55-d12f62dfe6ed, creationTimestamp: '2026-05-23T12:00:00Z', labels: {app: device-plugin}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: device-plugin, uid: 1a73d3a1-4d01-4f4f-87e3-62b06cf52a44, controller: true, blockOwnerDeletion: true}]}
  spec: {containers: [{name: plugin, image: 'registry.example.com/plugin:4.3'}], nodeName: cp-1}
  status: {phase: Running, startTime: '2026-05-23T12:00:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-23T12:00:00Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-05-23T12:00:06Z'}], containerStatuses: [{name: plugin, ready: true, restartCount: 0, state: {running: {startedAt: '2026-05-23T12:00:06Z'}}}]}
