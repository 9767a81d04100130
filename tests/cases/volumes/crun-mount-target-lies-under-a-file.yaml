# source: https://github.com/containers/crun/issues/1307
# story: A parent of the mount path is a file in the image; the wording is from a Podman report.
# expect: mount-path-invalid Deployment/build/portage
# mention: unmask
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: worker-1, uid: 280f005d-8494-4aab-b044-c0326655b9f0, creationTimestamp: '2026-05-04T00:41:00Z', labels: {kubernetes.io/hostname: worker-1}}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-05-04T17:20:00Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:00Z'}], nodeInfo: {kubeletVersion: v1.34.1, containerRuntimeVersion: 'cri-o://1.34.1'}}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: portage, namespace: build, uid: 26437a8e-1f80-44e8-9bf5-08a062320fa3, creationTimestamp: '2026-06-01T11:13:00Z', generation: 1}
  spec: {replicas: 1, selector: {matchLabels: {app: portage}}, template: {metadata: {labels: {app: portage}}, spec: {containers: [{name: portage, image: 'registry.example.com/portage:2.4', volumeMounts: [{name: data, mountPath: /etc/portage/package.unmask/host.unmask, subPath: host.unmask}]}], volumes: [{name: data, configMap: {name: unmask}}]}}}
  status: {observedGeneration: 1, replicas: 1, readyReplicas: 0, availableReplicas: 0, updatedReplicas: 1, conditions: [{type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:13:00Z', reason: MinimumReplicasUnavailable}, {type: Progressing, status: 'False', lastTransitionTime: '2026-06-01T11:23:00Z', reason: ProgressDeadlineExceeded}]}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: portage-774d495bfc, namespace: build, uid: c730a7cb-a085-4a1f-9958-b1e68cd03260, creationTimestamp: '2026-06-01T11:13:00Z', generation: 1, labels: {app: portage, pod-template-hash: 774d495bfc}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: portage, uid: 26437a8e-1f80-44e8-9bf5-08a062320fa3, controller: true, blockOwnerDeletion: true}]}
  spec: {replicas: 1, selector: {matchLabels: {app: portage, pod-template-hash: 774d495bfc}}, template: {metadata: {labels: {app: portage, pod-template-hash: 774d495bfc}}, spec: {containers: [{name: portage, image: 'registry.example.com/portage:2.4', volumeMounts: [{name: data, mountPath: /etc/portage/package.unmask/host.unmask, subPath: host.unmask}]}], volumes: [{name: data, configMap: {name: unmask}}]}}}
  status: {observedGeneration: 1, replicas: 1, readyReplicas: 0, availableReplicas: 0}
- apiVersion: v1
  kind: Pod
  metadata: {name: portage-774d495bfc-m2rmx, namespace: build, uid: a8a9ea62-63a3-46aa-acfd-49403fcf6d85, creationTimestamp: '2026-06-01T11:13:00Z', labels: {app: portage, pod-template-hash: 774d495bfc}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: portage-774d495bfc, uid: c730a7cb-a085-4a1f-9958-b1e68cd03260, controller: true, blockOwnerDeletion: true}]}
  spec: {containers: [{name: portage, image: 'registry.example.com/portage:2.4', volumeMounts: [{name: data, mountPath: /etc/portage/package.unmask/host.unmask, subPath: host.unmask}]}], volumes: [{name: data, configMap: {name: unmask}}], nodeName: worker-1}
  status: {phase: Pending, startTime: '2026-06-01T11:13:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:13:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:13:00Z'}, {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:13:00Z', reason: ContainersNotReady}], containerStatuses: [{name: portage, image: 'registry.example.com/portage:2.4', ready: false, restartCount: 0, state: {waiting: {reason: CreateContainerError, message: 'container create failed: open `/var/lib/containers/storage/overlay/425c8d99d19bdd0b6cc60d5d32cbe54014c2b54b95523cf6941fa1c257c6f561/merged/etc/portage/package.unmask/host.unmask`: Not a directory

              '}}}]}
- apiVersion: v1
  kind: Event
  metadata: {name: portage-774d495bfc-m2rmx.18b4bee500fe7ee5, namespace: build, uid: 1b69567e-667c-460b-b924-dedecf7eda11, creationTimestamp: '2026-06-01T11:14:00Z'}
  involvedObject: {apiVersion: v1, kind: Pod, name: portage-774d495bfc-m2rmx, uid: a8a9ea62-63a3-46aa-acfd-49403fcf6d85, namespace: build, fieldPath: 'spec.containers{portage}'}
  type: Warning
  reason: Failed
  message: "Error: container create failed: open `/var/lib/containers/storage/overlay/425c8d99d19bdd0b6cc60d5d32cbe54014c2b54b95523cf6941fa1c257c6f561/merged/etc/portage/package.unmask/host.unmask`: Not a directory\n"
  count: 26
  firstTimestamp: '2026-06-01T11:14:00Z'
  lastTimestamp: '2026-06-01T11:59:00Z'
  source: {component: kubelet, host: worker-1}
