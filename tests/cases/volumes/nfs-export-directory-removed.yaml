# source: https://github.com/alibaba/nacos/issues/5203
# story: The server answers, but the directory that the volume names is not there.
# expect: storage-access-denied PersistentVolume/pvc-61a7447d-9981-468f-8210-6964f01f9329
# mention: /nfs/nacos-0
# quiet: storage-unreachable, mount-path-invalid, hostpath-check-failed
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: n1, uid: 1ba5127f-e070-44f6-9854-f86f73b9c188, creationTimestamp: '2026-04-02T12:00:00Z'}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-04-02T12:00:30Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:36Z'}], nodeInfo: {kubeletVersion: v1.19.16, containerRuntimeVersion: 'docker://19.3.15'}}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data-nacos-0, namespace: registry, uid: 61a7447d-9981-468f-8210-6964f01f9329, creationTimestamp: '2026-05-02T12:00:00Z', finalizers: [kubernetes.io/pvc-protection]}
  spec: {accessModes: [ReadWriteOnce], volumeName: pvc-61a7447d-9981-468f-8210-6964f01f9329}
  status: {phase: Bound}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: pvc-61a7447d-9981-468f-8210-6964f01f9329, uid: 178845d5-e117-4c6f-9bc7-6120f16047dc, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {accessModes: [ReadWriteOnce], claimRef: {namespace: registry, name: data-nacos-0, uid: 61a7447d-9981-468f-8210-6964f01f9329}, nfs: {server: 192.0.2.121, path: /nfs/nacos-0}}
  status: {phase: Bound}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: nacos, namespace: registry, uid: e3b7ca7b-6d15-44a7-99b5-e501272eda11, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {replicas: 1, selector: {matchLabels: {app: nacos}}, template: {metadata: {labels: {app: nacos}}, spec: {containers: [{name: nacos, image: 'registry.example.com/nacos:5.5', volumeMounts: [{name: data, mountPath: /data}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: data-nacos-0}}]}}}
  status: {replicas: 1, updatedReplicas: 1, readyReplicas: 0, availableReplicas: 0}
- apiVersion: v1
  kind: Pod
  metadata: {name: nacos-0, namespace: registry, uid: 7117e7d3-fa0b-478b-a741-7c817bfab637, creationTimestamp: '2026-06-01T11:22:00Z', labels: {app: nacos}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: nacos, uid: e3b7ca7b-6d15-44a7-99b5-e501272eda11, controller: true, blockOwnerDeletion: true}]}
  spec: {containers: [{name: nacos, image: 'registry.example.com/nacos:5.5', volumeMounts: [{name: data, mountPath: /data}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: data-nacos-0}}], nodeName: n1}
  status: {phase: Pending, startTime: '2026-06-01T11:22:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:22:00Z'}, {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:22:00Z', reason: ContainersNotReady}], containerStatuses: [{name: nacos, ready: false, restartCount: 0, state: {waiting: {reason: ContainerCreating}}}]}
- apiVersion: v1
  kind: Event
  metadata: {name: nacos-0.18b4f154fb269a7a, namespace: registry, uid: 6f57b6d5-486a-4e78-96fe-303bbe82685c, creationTimestamp: '2026-06-01T11:25:00Z'}
  type: Warning
  reason: FailedMount
  involvedObject: {apiVersion: v1, kind: Pod, namespace: registry, name: nacos-0, uid: 7117e7d3-fa0b-478b-a741-7c817bfab637}
  message: "(combined from similar events): MountVolume.SetUp failed for volume \"pvc-61a7447d-9981-468f-8210-6964f01f9329\" : mount failed: exit status 32\nMounting command: systemd-run\nMounting arguments: --description=Kubernetes transient mount for /var/lib/kubelet/pods/7117e7d3-fa0b-478b-a741-7c817bfab637/volumes/kubernetes.io~nfs/pvc-61a7447d-9981-468f-8210-6964f01f9329 --scope -- mount -t nfs 192.0.2.121:/nfs/nacos-0 /var/lib/kubelet/pods/7117e7d3-fa0b-478b-a741-7c817bfab637/volumes/kubernetes.io~nfs/pvc-61a7447d-9981-468f-8210-6964f01f9329\nOutput: Running scope as unit run-82215.scope.\nmount.nfs: mounting 192.0.2.121:/nfs/nacos-0 failed, reason given by server: No such file or directory\n"
  count: 18
  firstTimestamp: '2026-06-01T11:25:00Z'
  lastTimestamp: '2026-06-01T11:59:00Z'
  source: {component: kubelet, host: n1}
