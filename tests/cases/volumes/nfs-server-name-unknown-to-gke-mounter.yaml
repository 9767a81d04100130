# source: https://github.com/2i2c-org/infrastructure/pull/3141
# story: The node's mounter cannot resolve the server's short name; a fully qualified one fixed it.
# expect: storage-unreachable PersistentVolume/home-nfs
# mention: nfs-01
# quiet: storage-access-denied, mount-helper-missing
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: gke-user-1, uid: 7e589046-f2e6-4723-b3b8-81f3c7758d5a, creationTimestamp: '2026-04-02T12:00:00Z'}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-04-02T12:00:30Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:36Z'}], nodeInfo: {kubeletVersion: v1.27.4-gke.900, containerRuntimeVersion: 'containerd://1.7.2'}}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: home, namespace: hub, uid: 7429a18d-cc7f-4538-9780-cc8ced07c541, creationTimestamp: '2026-05-02T12:00:00Z', finalizers: [kubernetes.io/pvc-protection]}
  spec: {accessModes: [ReadWriteMany], volumeName: home-nfs}
  status: {phase: Bound}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: home-nfs, uid: 347768c8-e800-486b-9d70-cd34afafa64b, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {accessModes: [ReadWriteMany], claimRef: {namespace: hub, name: home, uid: 7429a18d-cc7f-4538-9780-cc8ced07c541}, nfs: {server: nfs-01, path: /export/homes}}
  status: {phase: Bound}
- apiVersion: v1
  kind: Pod
  metadata: {name: jupyter-a, namespace: hub, uid: 859f4f00-1484-4d9a-a43e-e6ef9af35010, creationTimestamp: '2026-06-01T11:17:00Z'}
  spec: {containers: [{name: notebook, image: 'registry.example.com/notebook:4.4', volumeMounts: [{name: data, mountPath: /data}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: home}}], nodeName: gke-user-1}
  status: {phase: Pending, startTime: '2026-06-01T11:17:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:17:00Z'}, {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:17:00Z', reason: ContainersNotReady}], containerStatuses: [{name: notebook, ready: false, restartCount: 0, state: {waiting: {reason: ContainerCreating}}}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: jupyter-b, namespace: hub, uid: 58fe9b8c-6fd5-4ce9-a9fe-69eed6a8d377, creationTimestamp: '2026-06-01T11:48:00Z'}
  spec: {containers: [{name: notebook, image: 'registry.example.com/notebook:5.4', volumeMounts: [{name: data, mountPath: /data}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: home}}], nodeName: gke-user-1}
  status: {phase: Pending, startTime: '2026-06-01T11:48:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:48:00Z'}, {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:48:00Z', reason: ContainersNotReady}], containerStatuses: [{name: notebook, ready: false, restartCount: 0, state: {waiting: {reason: ContainerCreating}}}]}
- apiVersion: v1
  kind: Event
  metadata: {name: jupyter-a.18b4f0e53d0ce73f, namespace: hub, uid: e1acc208-b900-42fc-b5cb-502330b24ed9, creationTimestamp: '2026-06-01T11:17:00Z'}
  type: Warning
  reason: FailedMount
  involvedObject: {apiVersion: v1, kind: Pod, namespace: hub, name: jupyter-a, uid: 859f4f00-1484-4d9a-a43e-e6ef9af35010}
  message: "MountVolume.SetUp failed for volume \"home-nfs\" : mount failed: exit status 1\nMounting command: /home/kubernetes/containerized_mounter/mounter\nMounting arguments: mount -t nfs -o soft,timeo=600 nfs-01:/export/homes /var/lib/kubelet/pods/859f4f00-1484-4d9a-a43e-e6ef9af35010/volumes/kubernetes.io~nfs/home-nfs\nOutput: Mount failed: mount failed: exit status 32\nMounting command: chroot\nMounting arguments: [/home/kubernetes/containerized_mounter/rootfs mount -t nfs -o soft,timeo=600 nfs-01:/export/homes /var/lib/kubelet/pods/859f4f00-1484-4d9a-a43e-e6ef9af35010/volumes/kubernetes.io~nfs/home-nfs]\nOutput: mount.nfs: Failed to resolve server nfs-01: Name or service not known\n"
  count: 29
  firstTimestamp: '2026-06-01T11:17:00Z'
  lastTimestamp: '2026-06-01T11:59:00Z'
  source: {component: kubelet, host: gke-user-1}
- apiVersion: v1
  kind: Event
  metadata: {name: jupyter-b.18b4f2964de0d7ce, namespace: hub, uid: 7964918d-30d8-407e-97bc-bb5e87522425, creationTimestamp: '2026-06-01T11:48:00Z'}
  type: Warning
  reason: FailedMount
  involvedObject: {apiVersion: v1, kind: Pod, namespace: hub, name: jupyter-b, uid: 58fe9b8c-6fd5-4ce9-a9fe-69eed6a8d377}
  message: "MountVolume.SetUp failed for volume \"home-nfs\" : mount failed: exit status 1\nMounting command: /home/kubernetes/containerized_mounter/mounter\nMounting arguments: mount -t nfs -o soft,timeo=600 nfs-01:/export/homes /var/lib/kubelet/pods/58fe9b8c-6fd5-4ce9-a9fe-69eed6a8d377/volumes/kubernetes.io~nfs/home-nfs\nOutput: Mount failed: mount failed: exit status 32\nMounting command: chroot\nMounting arguments: [/home/kubernetes/containerized_mounter/rootfs mount -t nfs -o soft,timeo=600 nfs-01:/export/homes /var/lib/kubelet/pods/58fe9b8c-6fd5-4ce9-a9fe-69eed6a8d377/volumes/kubernetes.io~nfs/home-nfs]\nOutput: mount.nfs: Failed to resolve server nfs-01: Name or service not known\n"
  count: 13
  firstTimestamp: '2026-06-01T11:48:00Z'
  lastTimestamp: '2026-06-01T11:59:00Z'
  source: {component: kubelet, host: gke-user-1}
