# source: https://github.com/thyarles/knsk/issues/25
# story: A script emptied the finalizers of a namespace; its Deployment and Service live on in a namespace that no longer exists.
# expect: healthy
# info: objects-stranded Namespace/old-storage
# quiet: namespace-stuck, garbage-collector-stalled
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: n1, uid: 6fe4564e-c6b5-413f-9d7b-3487b5ce3183, creationTimestamp: '2026-04-02T12:00:00Z'}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-04-02T12:00:30Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:36Z'}], nodeInfo: {kubeletVersion: v1.27.9, containerRuntimeVersion: 'containerd://1.7.11'}}
- apiVersion: v1
  kind: Pod
  metadata: {name: site, namespace: web, uid: 18b8d1ca-d007-4863-b08a-3c32f2af36ec, creationTimestamp: '2026-05-29T12:00:00Z'}
  spec: {containers: [{name: site, image: 'registry.example.com/site:2.3'}], nodeName: n1}
  status: {phase: Running, startTime: '2026-05-29T12:00:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-29T12:00:00Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-05-29T12:00:06Z'}], containerStatuses: [{name: site, ready: true, restartCount: 0, state: {running: {startedAt: '2026-05-29T12:00:06Z'}}}]}
- apiVersion: v1
  kind: Namespace
  metadata: {name: default, uid: 39c84a5c-4974-4f8b-8086-5cd2ae9b8e6b, creationTimestamp: '2026-03-03T12:00:00Z'}
  status: {phase: Active}
- apiVersion: v1
  kind: Namespace
  metadata: {name: kube-system, uid: 1d558fc8-4495-4810-b2ed-b1a4d2c70e60, creationTimestamp: '2026-03-03T12:00:00Z'}
  status: {phase: Active}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: provisioner, namespace: old-storage, uid: 0a819064-b8d7-45e7-920e-317f4812801c, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {replicas: 1, selector: {matchLabels: {app: provisioner}}, template: {metadata: {labels: {app: provisioner}}, spec: {containers: [{name: provisioner, image: 'registry.example.com/provisioner:1.8'}]}}}
  status: {replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: provisioner-67prb7c7b, namespace: old-storage, uid: 65b6a456-e948-4c1a-9b97-6655f0806491, creationTimestamp: '2026-05-02T12:00:00Z', labels: {app: provisioner, pod-template-hash: 67prb7c7b}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: provisioner, uid: 0a819064-b8d7-45e7-920e-317f4812801c, controller: true, blockOwnerDeletion: true}]}
  spec: {replicas: 1, selector: {matchLabels: {app: provisioner, pod-template-hash: 67prb7c7b}}}
  status: {replicas: 1, readyReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata: {name: provisioner-67prb7c7b-l96r7, namespace: old-storage, uid: 9b86243d-0d7d-4eee-b8f1-5c56e80b006d, creationTimestamp: '2026-05-12T12:00:00Z', labels: {app: provisioner, pod-template-hash: 67prb7c7b}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: provisioner-67prb7c7b, uid: 65b6a456-e948-4c1a-9b97-6655f0806491, controller: true, blockOwnerDeletion: true}]}
  spec: {containers: [{name: provisioner, image: 'registry.example.com/provisioner:1.8'}], nodeName: n1}
  status: {phase: Running, startTime: '2026-05-12T12:00:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-05-12T12:00:06Z'}], containerStatuses: [{name: provisioner, ready: true, restartCount: 0, state: {running: {startedAt: '2026-05-12T12:00:06Z'}}}]}
- apiVersion: v1
  kind: Service
  metadata: {name: provisioner-metrics, namespace: old-storage, uid: 928c0baa-f9fc-4e04-87fa-629525c86d9c, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {selector: {app: provisioner}, ports: [{port: 8080, targetPort: 8080}]}
- apiVersion: v1
  kind: Namespace
  metadata: {name: web, uid: 45bcbaec-0b05-42fe-9611-c7a554d154b6, creationTimestamp: '2026-03-03T12:00:00Z'}
  status: {phase: Active}
