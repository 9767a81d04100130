# source: none; derived from Kubernetes' documented behaviour
# story: The directory behind a subPath went stale; the waiting reason is the one that a missing ConfigMap gives.
# expect: mount-path-invalid Deployment/blog/php
# mention: subPath
# quiet: config-source-missing
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: n1, uid: 030a85b6-cb32-4be7-8e1a-92ff8b53cb52, creationTimestamp: '2026-04-02T12:00:00Z'}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-04-02T12:00:30Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:36Z'}], nodeInfo: {kubeletVersion: v1.33.2, containerRuntimeVersion: 'cri-o://1.33.1'}}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: content, namespace: blog, uid: 25dd1cce-9be6-4bfe-938b-25da8d275255, creationTimestamp: '2026-05-02T12:00:00Z', finalizers: [kubernetes.io/pvc-protection]}
  spec: {accessModes: [ReadWriteMany], volumeName: pvc-25dd1cce-9be6-4bfe-938b-25da8d275255}
  status: {phase: Bound}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: pvc-25dd1cce-9be6-4bfe-938b-25da8d275255, uid: 8556224c-9d5d-4572-8c37-6f56a0bc8d0f, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {accessModes: [ReadWriteMany], claimRef: {namespace: blog, name: content, uid: 25dd1cce-9be6-4bfe-938b-25da8d275255}, csi: {driver: nfs.csi.k8s.io, volumeHandle: vol-c775b6820dc464aff}}
  status: {phase: Bound}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: php, namespace: blog, uid: c275bc61-e44a-4edd-9d07-81fd5699ac31, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {replicas: 1, selector: {matchLabels: {app: php}}, template: {metadata: {labels: {app: php}}, spec: {containers: [{name: php, image: 'registry.example.com/php:5.9', volumeMounts: [{name: data, mountPath: /data, subPath: site}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: content}}]}}}
  status: {replicas: 1, updatedReplicas: 1, readyReplicas: 0, availableReplicas: 0}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: php-dqtjwtdwg, namespace: blog, uid: d442a957-ddbd-4b1b-a8d0-500c0951db26, creationTimestamp: '2026-05-02T12:00:00Z', labels: {app: php, pod-template-hash: dqtjwtdwg}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: php, uid: c275bc61-e44a-4edd-9d07-81fd5699ac31, controller: true, blockOwnerDeletion: true}]}
  spec: {replicas: 1, selector: {matchLabels: {app: php, pod-template-hash: dqtjwtdwg}}}
  status: {replicas: 1, readyReplicas: 0}
- apiVersion: v1
  kind: Pod
  metadata: {name: php-dqtjwtdwg-fw4gs, namespace: blog, uid: 502a6fca-6c29-45ef-a900-fd6a28759f7a, creationTimestamp: '2026-06-01T11:08:00Z', labels: {app: php, pod-template-hash: dqtjwtdwg}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: php-dqtjwtdwg, uid: d442a957-ddbd-4b1b-a8d0-500c0951db26, controller: true, blockOwnerDeletion: true}]}
  spec: {containers: [{name: php, image: 'registry.example.com/php:5.9', volumeMounts: [{name: data, mountPath: /data, subPath: site}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: content}}], nodeName: n1}
  status: {phase: Pending, startTime: '2026-06-01T11:08:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:08:00Z'}, {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:08:00Z', reason: ContainersNotReady}], containerStatuses: [{name: php, ready: false, restartCount: 0, state: {waiting: {reason: CreateContainerConfigError, message: failed to prepare subPath for volumeMount "data" of container "php"}}}]}
- apiVersion: v1
  kind: Event
  metadata: {name: php-dqtjwtdwg-fw4gs.18b4f06a49e0fb3a, namespace: blog, uid: 84496e79-9057-446a-bbbf-429c14cc04b6, creationTimestamp: '2026-06-01T11:08:12Z'}
  type: Warning
  reason: Failed
  involvedObject: {apiVersion: v1, kind: Pod, namespace: blog, name: php-dqtjwtdwg-fw4gs, uid: 502a6fca-6c29-45ef-a900-fd6a28759f7a, fieldPath: 'spec.containers{php}'}
  message: 'Error: failed to prepare subPath for volumeMount "data" of container "php"'
  count: 230
  firstTimestamp: '2026-06-01T11:08:12Z'
  lastTimestamp: '2026-06-01T11:58:00Z'
  source: {component: kubelet, host: n1}
