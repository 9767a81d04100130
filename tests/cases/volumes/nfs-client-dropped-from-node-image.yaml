# source: https://github.com/kubernetes-sigs/provider-aws-test-infra/pull/232
# story: Removing rpcbind from the node image removed nfs-common too; two workloads with different servers fail on the new node.
# expect: mount-helper-missing Node/ip-192-0-2-49.example.com
# mention: nfs-common | nfs-utils | mount.nfs
# quiet: storage-unreachable, storage-access-denied
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: ip-192-0-2-49.example.com, uid: c86c4288-2169-4523-adba-c6052a4672d9, creationTimestamp: '2026-06-01T10:00:00Z'}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-06-01T10:00:30Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:36Z'}], nodeInfo: {kubeletVersion: v1.29.0, containerRuntimeVersion: 'containerd://1.7.11'}}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: uploads, namespace: cms, uid: 15608666-7852-44d0-8d70-6b199a394d0c, creationTimestamp: '2026-05-02T12:00:00Z', finalizers: [kubernetes.io/pvc-protection]}
  spec: {accessModes: [ReadWriteMany], volumeName: uploads}
  status: {phase: Bound}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: uploads, uid: b3604a54-3fb4-48af-89a6-80eb3f3aca61, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {accessModes: [ReadWriteMany], claimRef: {namespace: cms, name: uploads, uid: 15608666-7852-44d0-8d70-6b199a394d0c}, nfs: {server: 192.0.2.95, path: /export/uploads}}
  status: {phase: Bound}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: cms, namespace: cms, uid: d5f96c3f-f788-4148-b176-8cfb9d8ff5fa, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {replicas: 1, selector: {matchLabels: {app: cms}}, template: {metadata: {labels: {app: cms}}, spec: {containers: [{name: cms, image: 'registry.example.com/cms:5.4', volumeMounts: [{name: data, mountPath: /data}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: uploads}}]}}}
  status: {replicas: 1, updatedReplicas: 1, readyReplicas: 0, availableReplicas: 0}
- apiVersion: v1
  kind: Pod
  metadata: {name: cms-0, namespace: cms, uid: 9e98cc1c-0620-48a5-9133-b17ed13322cf, creationTimestamp: '2026-06-01T10:20:00Z', labels: {app: cms}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: cms, uid: d5f96c3f-f788-4148-b176-8cfb9d8ff5fa, controller: true, blockOwnerDeletion: true}]}
  spec: {containers: [{name: cms, image: 'registry.example.com/cms:5.4', volumeMounts: [{name: data, mountPath: /data}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: uploads}}], nodeName: ip-192-0-2-49.example.com}
  status: {phase: Pending, startTime: '2026-06-01T10:20:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T10:20:00Z'}, {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T10:20:00Z', reason: ContainersNotReady}], containerStatuses: [{name: cms, ready: false, restartCount: 0, state: {waiting: {reason: ContainerCreating}}}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: indexer, namespace: tools, uid: 637c74f8-9ccf-44a5-af7a-a3034dd019c8, creationTimestamp: '2026-06-01T11:20:00Z'}
  spec: {containers: [{name: indexer, image: 'registry.example.com/indexer:4.8', volumeMounts: [{name: docs, mountPath: /data}]}], volumes: [{name: docs, nfs: {server: 192.0.2.96, path: /docs}}], nodeName: ip-192-0-2-49.example.com}
  status: {phase: Pending, startTime: '2026-06-01T11:20:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:20:00Z'}, {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:20:00Z', reason: ContainersNotReady}], containerStatuses: [{name: indexer, ready: false, restartCount: 0, state: {waiting: {reason: ContainerCreating}}}]}
- apiVersion: v1
  kind: Event
  metadata: {name: cms-0.18b4edc8f1d1b5fa, namespace: cms, uid: 3ec9461f-d89d-411a-9012-f3f55f9db1d8, creationTimestamp: '2026-06-01T10:20:00Z'}
  type: Warning
  reason: FailedMount
  involvedObject: {apiVersion: v1, kind: Pod, namespace: cms, name: cms-0, uid: 9e98cc1c-0620-48a5-9133-b17ed13322cf}
  message: "MountVolume.SetUp failed for volume \"uploads\" : mount failed: exit status 32\nMounting command: mount\nMounting arguments: -t nfs 192.0.2.95:/export/uploads /var/lib/kubelet/pods/9e98cc1c-0620-48a5-9133-b17ed13322cf/volumes/kubernetes.io~nfs/uploads\nOutput: mount: /var/lib/kubelet/pods/9e98cc1c-0620-48a5-9133-b17ed13322cf/volumes/kubernetes.io~nfs/uploads: bad option; for several filesystems (e.g. nfs, cifs) you might need a /sbin/mount.<type> helper program.\n"
  count: 57
  firstTimestamp: '2026-06-01T10:20:00Z'
  lastTimestamp: '2026-06-01T11:59:00Z'
  source: {component: kubelet, host: ip-192-0-2-49.example.com}
- apiVersion: v1
  kind: Event
  metadata: {name: indexer.18b4f10f2431027f, namespace: tools, uid: 394b2798-bc68-47c4-90c5-023af76ee64a, creationTimestamp: '2026-06-01T11:20:00Z'}
  type: Warning
  reason: FailedMount
  involvedObject: {apiVersion: v1, kind: Pod, namespace: tools, name: indexer, uid: 637c74f8-9ccf-44a5-af7a-a3034dd019c8}
  message: "MountVolume.SetUp failed for volume \"docs\" : mount failed: exit status 32\nMounting command: mount\nMounting arguments: -t nfs 192.0.2.96:/docs /var/lib/kubelet/pods/637c74f8-9ccf-44a5-af7a-a3034dd019c8/volumes/kubernetes.io~nfs/docs\nOutput: mount: /var/lib/kubelet/pods/637c74f8-9ccf-44a5-af7a-a3034dd019c8/volumes/kubernetes.io~nfs/docs: bad option; for several filesystems (e.g. nfs, cifs) you might need a /sbin/mount.<type> helper program.\n"
  count: 27
  firstTimestamp: '2026-06-01T11:20:00Z'
  lastTimestamp: '2026-06-01T11:59:00Z'
  source: {component: kubelet, host: ip-192-0-2-49.example.com}
