# source: https://github.com/oomichi/try-kubernetes/issues/49
# story: An old mount says "bad superblock" when the node has no NFS client; nothing is damaged.
# expect: mount-helper-missing Node/k8s-node01
# mention: nfs-common | nfs-utils | mount.nfs
# quiet: filesystem-damaged
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: k8s-node01, uid: 6995f8fc-6574-41cd-8065-84c0aebd4077, creationTimestamp: '2026-04-02T12:00:00Z'}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-04-02T12:00:30Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:36Z'}], nodeInfo: {kubeletVersion: v1.17.17, containerRuntimeVersion: 'docker://19.3.15'}}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: files, namespace: share, uid: 0eda0866-6107-4cd0-b8b0-5f59dd305f82, creationTimestamp: '2026-06-01T11:15:00Z', finalizers: [kubernetes.io/pvc-protection]}
  spec: {accessModes: [ReadWriteMany], volumeName: files}
  status: {phase: Bound}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: files, uid: fa4955da-7abf-480f-8c1f-38e0352731d0, creationTimestamp: '2026-06-01T11:15:00Z'}
  spec: {accessModes: [ReadWriteMany], claimRef: {namespace: share, name: files, uid: 0eda0866-6107-4cd0-b8b0-5f59dd305f82}, nfs: {server: 192.0.2.117, path: /exports}}
  status: {phase: Bound}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: browser, namespace: share, uid: 5198eb7b-a1b2-4b1b-b29f-5dffeb462283, creationTimestamp: '2026-06-01T11:16:00Z'}
  spec: {replicas: 1, selector: {matchLabels: {app: browser}}, template: {metadata: {labels: {app: browser}}, spec: {containers: [{name: browser, image: 'registry.example.com/browser:5.0', volumeMounts: [{name: data, mountPath: /data}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: files}}]}}}
  status: {replicas: 1, updatedReplicas: 1, readyReplicas: 0, availableReplicas: 0}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: browser-g5l6j9rzs, namespace: share, uid: b879d06a-9908-456e-89a2-fc2a339f96e9, creationTimestamp: '2026-06-01T11:16:00Z', labels: {app: browser, pod-template-hash: g5l6j9rzs}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: browser, uid: 5198eb7b-a1b2-4b1b-b29f-5dffeb462283, controller: true, blockOwnerDeletion: true}]}
  spec: {replicas: 1, selector: {matchLabels: {app: browser, pod-template-hash: g5l6j9rzs}}}
  status: {replicas: 1, readyReplicas: 0}
- apiVersion: v1
  kind: Pod
  metadata: {name: browser-g5l6j9rzs-nhl72, namespace: share, uid: b59a28a8-6d2e-499f-8bb4-0e955c2056a2, creationTimestamp: '2026-06-01T11:16:00Z', labels: {app: browser, pod-template-hash: g5l6j9rzs}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: browser-g5l6j9rzs, uid: b879d06a-9908-456e-89a2-fc2a339f96e9, controller: true, blockOwnerDeletion: true}]}
  spec: {containers: [{name: browser, image: 'registry.example.com/browser:5.0', volumeMounts: [{name: data, mountPath: /data}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: files}}], nodeName: k8s-node01}
  status: {phase: Pending, startTime: '2026-06-01T11:16:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:16:00Z'}, {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:16:00Z', reason: ContainersNotReady}], containerStatuses: [{name: browser, ready: false, restartCount: 0, state: {waiting: {reason: ContainerCreating}}}]}
- apiVersion: v1
  kind: Event
  metadata: {name: browser-g5l6j9rzs-nhl72.18b4f0e53a7c80c8, namespace: share, uid: f5779c77-351c-454b-8d49-2fb5ec2851c0, creationTimestamp: '2026-06-01T11:17:00Z'}
  type: Warning
  reason: FailedMount
  involvedObject: {apiVersion: v1, kind: Pod, namespace: share, name: browser-g5l6j9rzs-nhl72, uid: b59a28a8-6d2e-499f-8bb4-0e955c2056a2}
  message: "(combined from similar events): MountVolume.SetUp failed for volume \"files\" : mount failed: exit status 32\nMounting command: systemd-run\nMounting arguments: --description=Kubernetes transient mount for /var/lib/kubelet/pods/b59a28a8-6d2e-499f-8bb4-0e955c2056a2/volumes/kubernetes.io~nfs/files --scope -- mount -t nfs 192.0.2.117:/exports /var/lib/kubelet/pods/b59a28a8-6d2e-499f-8bb4-0e955c2056a2/volumes/kubernetes.io~nfs/files\nOutput: Running scope as unit run-57283.scope.\nmount: wrong fs type, bad option, bad superblock on 192.0.2.117:/exports,\n       missing codepage or helper program, or other error\n       (for several filesystems (e.g. nfs, cifs) you might\n       need a /sbin/mount.<type> helper program)\n\n       In some cases useful info is found in syslog - try\n       dmesg | tail or so.\n"
  count: 21
  firstTimestamp: '2026-06-01T11:17:00Z'
  lastTimestamp: '2026-06-01T11:59:00Z'
  source: {component: kubelet, host: k8s-node01}
