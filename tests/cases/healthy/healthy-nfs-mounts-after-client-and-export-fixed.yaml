# source: https://github.com/nmaupu/freenas-provisioner/issues/44
# story: Someone installed the NFS client, then opened the firewall, then fixed the export; the pod runs, with three kinds of Warning behind it.
# expect: healthy
# quiet: mount-helper-missing, storage-unreachable, storage-access-denied
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: n1, uid: df325930-1c88-45a8-8af0-83b365297ddd, creationTimestamp: '2026-04-02T12:00:00Z'}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-04-02T12:00:30Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:36Z'}], nodeInfo: {kubeletVersion: v1.29.4, containerRuntimeVersion: 'containerd://1.7.16'}}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: files, namespace: share, uid: 2b3c75d6-3ce9-4f6b-a967-2769d13036a0, creationTimestamp: '2026-06-01T11:10:00Z', finalizers: [kubernetes.io/pvc-protection]}
  spec: {accessModes: [ReadWriteMany], volumeName: files}
  status: {phase: Bound}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: files, uid: a1034ab0-2e79-4de8-9e16-eec3ff443f35, creationTimestamp: '2026-06-01T11:10:00Z'}
  spec: {accessModes: [ReadWriteMany], claimRef: {namespace: share, name: files, uid: 2b3c75d6-3ce9-4f6b-a967-2769d13036a0}, nfs: {server: 192.0.2.222, path: /tank/files}}
  status: {phase: Bound}
- apiVersion: v1
  kind: Pod
  metadata: {name: browser, namespace: share, uid: 369c783d-a768-4dd0-b697-aff40215cb5c, creationTimestamp: '2026-06-01T11:10:00Z'}
  spec: {containers: [{name: browser, image: 'registry.example.com/browser:2.6', volumeMounts: [{name: data, mountPath: /data}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: files}}], nodeName: n1}
  status: {phase: Running, startTime: '2026-06-01T11:10:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:10:00Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:54:00Z'}], containerStatuses: [{name: browser, ready: true, restartCount: 0, state: {running: {startedAt: '2026-06-01T11:54:00Z'}}}]}
- apiVersion: v1
  kind: Event
  metadata: {name: browser.18b4f0836fe609af, namespace: share, uid: 18afcf4c-c606-4575-9462-87b3ec819113, creationTimestamp: '2026-06-01T11:10:00Z'}
  type: Warning
  reason: FailedMount
  involvedObject: {apiVersion: v1, kind: Pod, namespace: share, name: browser, uid: 369c783d-a768-4dd0-b697-aff40215cb5c}
  message: "MountVolume.SetUp failed for volume \"files\" : mount failed: exit status 32\nMounting command: mount\nMounting arguments: -t nfs 192.0.2.222:/tank/files /var/lib/kubelet/pods/369c783d-a768-4dd0-b697-aff40215cb5c/volumes/kubernetes.io~nfs/files\nOutput: mount: /var/lib/kubelet/pods/369c783d-a768-4dd0-b697-aff40215cb5c/volumes/kubernetes.io~nfs/files: bad option; for several filesystems (e.g. nfs, cifs) you might need a /sbin/mount.<type> helper program.\n"
  count: 17
  firstTimestamp: '2026-06-01T11:10:00Z'
  lastTimestamp: '2026-06-01T11:29:00Z'
  source: {component: kubelet, host: n1}
- apiVersion: v1
  kind: Event
  metadata: {name: browser.18b4f1d2b6631f91, namespace: share, uid: a8f0ac7c-f6ef-457e-ab49-cb8e9b7ca4a1, creationTimestamp: '2026-06-01T11:34:00Z'}
  type: Warning
  reason: FailedMount
  involvedObject: {apiVersion: v1, kind: Pod, namespace: share, name: browser, uid: 369c783d-a768-4dd0-b697-aff40215cb5c}
  message: "MountVolume.SetUp failed for volume \"files\" : mount failed: exit status 32\nMounting command: mount\nMounting arguments: -t nfs 192.0.2.222:/tank/files /var/lib/kubelet/pods/369c783d-a768-4dd0-b697-aff40215cb5c/volumes/kubernetes.io~nfs/files\nOutput: mount.nfs: Connection timed out\n"
  count: 2
  firstTimestamp: '2026-06-01T11:34:00Z'
  lastTimestamp: '2026-06-01T11:39:00Z'
  source: {component: kubelet, host: n1}
- apiVersion: v1
  kind: Event
  metadata: {name: browser.18b4f23484240d4b, namespace: share, uid: 683d8741-8e8a-4d22-837b-35e31aafe3d7, creationTimestamp: '2026-06-01T11:41:00Z'}
  type: Warning
  reason: FailedMount
  involvedObject: {apiVersion: v1, kind: Pod, namespace: share, name: browser, uid: 369c783d-a768-4dd0-b697-aff40215cb5c}
  message: "MountVolume.SetUp failed for volume \"files\" : mount failed: exit status 32\nMounting command: mount\nMounting arguments: -t nfs 192.0.2.222:/tank/files /var/lib/kubelet/pods/369c783d-a768-4dd0-b697-aff40215cb5c/volumes/kubernetes.io~nfs/files\nOutput: mount.nfs: access denied by server while mounting 192.0.2.222:/tank/files\n"
  count: 6
  firstTimestamp: '2026-06-01T11:41:00Z'
  lastTimestamp: '2026-06-01T11:52:00Z'
  source: {component: kubelet, host: n1}
