# source: https://github.com/kubernetes-sigs/nfs-subdir-external-provisioner/issues/102
# story: The provisioner's own inline volume points at a server outside the cluster's network.
# expect: storage-unreachable Deployment/nfs/nfs-client-provisioner
# mention: 192.0.2.54
# quiet: mount-failed
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: worker-2, uid: cf12fb78-bc88-4193-8f79-a9ab4bc6c972, creationTimestamp: '2026-04-02T12:00:00Z'}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-04-02T12:00:30Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:36Z'}], nodeInfo: {kubeletVersion: v1.20.10, containerRuntimeVersion: 'cri-o://1.20.5'}}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: nfs-client-provisioner, namespace: nfs, uid: 80f35f48-eb54-4844-bc8b-83ff1d503bd0, creationTimestamp: '2026-06-01T10:40:00Z'}
  spec: {replicas: 1, selector: {matchLabels: {app: nfs-client-provisioner}}, template: {metadata: {labels: {app: nfs-client-provisioner}}, spec: {containers: [{name: nfs-client-provisioner, image: 'registry.example.com/nfs-client-provisioner:3.6', env: [{name: PROVISIONER_NAME, value: example.com/nfs}], volumeMounts: [{name: nfs-client-root, mountPath: /data}]}], volumes: [{name: nfs-client-root, nfs: {server: 192.0.2.54, path: /share}}]}}}
  status: {replicas: 1, updatedReplicas: 1, readyReplicas: 0, availableReplicas: 0}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: nfs-client-provisioner-xq8g6sdn8, namespace: nfs, uid: 67a61ca7-703d-4f92-9ace-eaa0211ddba0, creationTimestamp: '2026-06-01T10:40:00Z', labels: {app: nfs-client-provisioner, pod-template-hash: xq8g6sdn8}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: nfs-client-provisioner, uid: 80f35f48-eb54-4844-bc8b-83ff1d503bd0, controller: true, blockOwnerDeletion: true}]}
  spec: {replicas: 1, selector: {matchLabels: {app: nfs-client-provisioner, pod-template-hash: xq8g6sdn8}}}
  status: {replicas: 1, readyReplicas: 0}
- apiVersion: v1
  kind: Pod
  metadata: {name: nfs-client-provisioner-xq8g6sdn8-st82f, namespace: nfs, uid: c58fa5ec-c9db-4a96-9f30-e413bdabe057, creationTimestamp: '2026-06-01T10:40:00Z', labels: {app: nfs-client-provisioner, pod-template-hash: xq8g6sdn8}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: nfs-client-provisioner-xq8g6sdn8, uid: 67a61ca7-703d-4f92-9ace-eaa0211ddba0, controller: true, blockOwnerDeletion: true}]}
  spec: {containers: [{name: nfs-client-provisioner, image: 'registry.example.com/nfs-client-provisioner:3.6', env: [{name: PROVISIONER_NAME, value: example.com/nfs}], volumeMounts: [{name: nfs-client-root, mountPath: /data}]}], volumes: [{name: nfs-client-root, nfs: {server: 192.0.2.54, path: /share}}], nodeName: worker-2}
  status: {phase: Pending, startTime: '2026-06-01T10:40:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T10:40:00Z'}, {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T10:40:00Z', reason: ContainersNotReady}], containerStatuses: [{name: nfs-client-provisioner, ready: false, restartCount: 0, state: {waiting: {reason: ContainerCreating}}}]}
- apiVersion: v1
  kind: Event
  metadata: {name: nfs-client-provisioner-xq8g6sdn8-st82f.18b4f09f5ede5d28, namespace: nfs, uid: f5712838-4e85-4f89-bb92-3ac1de7354e4, creationTimestamp: '2026-06-01T11:12:00Z'}
  type: Warning
  reason: FailedMount
  involvedObject: {apiVersion: v1, kind: Pod, namespace: nfs, name: nfs-client-provisioner-xq8g6sdn8-st82f, uid: c58fa5ec-c9db-4a96-9f30-e413bdabe057}
  message: "(combined from similar events): MountVolume.SetUp failed for volume \"nfs-client-root\" : mount failed: exit status 32\nMounting command: systemd-run\nMounting arguments: --description=Kubernetes transient mount for /var/lib/kubelet/pods/c58fa5ec-c9db-4a96-9f30-e413bdabe057/volumes/kubernetes.io~nfs/nfs-client-root --scope -- mount -t nfs 192.0.2.54:/share /var/lib/kubelet/pods/c58fa5ec-c9db-4a96-9f30-e413bdabe057/volumes/kubernetes.io~nfs/nfs-client-root\nOutput: Running scope as unit run-21419.scope.\nmount.nfs: Connection timed out\n"
  count: 11
  firstTimestamp: '2026-06-01T11:12:00Z'
  lastTimestamp: '2026-06-01T11:58:00Z'
  source: {component: kubelet, host: worker-2}
- apiVersion: v1
  kind: Event
  metadata: {name: nfs-client-provisioner-xq8g6sdn8-st82f.18b4eefc4b60a75c, namespace: nfs, uid: 07d80dbe-7126-4e3a-9cba-c560d3aa69c1, creationTimestamp: '2026-06-01T10:42:00Z'}
  type: Warning
  reason: FailedMount
  involvedObject: {apiVersion: v1, kind: Pod, namespace: nfs, name: nfs-client-provisioner-xq8g6sdn8-st82f, uid: c58fa5ec-c9db-4a96-9f30-e413bdabe057}
  message: 'Unable to attach or mount volumes: unmounted volumes=[nfs-client-root], unattached volumes=[nfs-client-root]: timed out waiting for the condition'
  count: 34
  firstTimestamp: '2026-06-01T10:42:00Z'
  lastTimestamp: '2026-06-01T11:59:00Z'
  source: {component: kubelet, host: worker-2}
