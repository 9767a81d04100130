# source: https://github.com/jupyterhub/zero-to-jupyterhub-k8s/issues/1618
# story: With a newer image the runtime cannot exec the hook at all (exit 126), and the kubelet kills the container each time.
# expect: poststart-hook-failed Pod/hub/jupyter-c
# quiet: poststart-hook-hung
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: n1, uid: 90cac2c2-2999-4885-97b8-9ada5754dc3e, creationTimestamp: '2026-04-02T12:00:00Z'}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-04-02T12:00:30Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:36Z'}], nodeInfo: {kubeletVersion: v1.17.17, containerRuntimeVersion: 'docker://18.9.9'}}
- apiVersion: v1
  kind: Pod
  metadata: {name: jupyter-c, namespace: hub, uid: 6d539546-08ec-484e-81ed-554abef375b8, creationTimestamp: '2026-06-01T11:38:00Z'}
  spec: {containers: [{name: notebook, image: 'registry.example.com/notebook:3.8', lifecycle: {postStart: {exec: {command: [sh, -c, cp -r /srv/examples .]}}}}], restartPolicy: OnFailure, nodeName: n1}
  status: {phase: Running, startTime: '2026-06-01T11:38:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:38:00Z'}, {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:38:00Z', reason: ContainersNotReady}], containerStatuses: [{name: notebook, ready: false, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=notebook pod=jupyter-c_hub(6d539546-08ec-484e-81ed-554abef375b8)}}, lastState: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-06-01T11:56:30Z', finishedAt: '2026-06-01T11:57:00Z'}}}]}
- apiVersion: v1
  kind: Event
  metadata: {name: jupyter-c.18b4f20d6653f04f, namespace: hub, uid: f2ed4336-c146-4e10-96af-663cb69f9847, creationTimestamp: '2026-06-01T11:38:12Z'}
  type: Warning
  reason: FailedPostStartHook
  involvedObject: {apiVersion: v1, kind: Pod, namespace: hub, name: jupyter-c, uid: 6d539546-08ec-484e-81ed-554abef375b8, fieldPath: 'spec.containers{notebook}'}
  message: 'Exec lifecycle hook ([sh -c cp -r /srv/examples .]) for Container "notebook" in Pod "jupyter-c_hub(6d539546-08ec-484e-81ed-554abef375b8)" failed - error: command ''sh -c cp -r /srv/examples .'' exited with 126: , message: "OCI runtime exec failed: exec failed: container_linux.go:348: starting container process caused \"chdir to cwd (\\\"/home/jovyan\\\") set in config.json failed: permission denied\": unknown\r\n"'
  count: 9
  firstTimestamp: '2026-06-01T11:38:12Z'
  lastTimestamp: '2026-06-01T11:56:30Z'
  source: {component: kubelet, host: n1}
- apiVersion: v1
  kind: Event
  metadata: {name: jupyter-c.18b4f20d66fb03db, namespace: hub, uid: 19bbc620-4310-49db-82ee-9765aad7e4d6, creationTimestamp: '2026-06-01T11:38:12Z'}
  type: Normal
  reason: Killing
  involvedObject: {apiVersion: v1, kind: Pod, namespace: hub, name: jupyter-c, uid: 6d539546-08ec-484e-81ed-554abef375b8, fieldPath: 'spec.containers{notebook}'}
  message: FailedPostStartHook
  count: 9
  firstTimestamp: '2026-06-01T11:38:12Z'
  lastTimestamp: '2026-06-01T11:56:30Z'
  source: {component: kubelet, host: n1}
