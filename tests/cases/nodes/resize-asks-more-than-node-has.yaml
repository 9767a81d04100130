# source: https://github.com/kubernetes/kubernetes/issues/126033
# story: A running pod was patched to 100 CPUs on a node with 4; before 1.33 only status.resize says so.
# expect: resize-stuck Pod/lab/solver
# mention: infeasible | 100
# quiet: pod-unschedulable, cpu-quota-rejected
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: lab-1, uid: 25558a50-4598-46c8-93d3-05fcfe072c24, creationTimestamp: '2026-04-22T12:00:00Z'}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 15Gi, pods: '110'}
    conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-04-22T12:00:30Z', lastHeartbeatTime: '2026-06-01T11:58:30Z'}]
    nodeInfo: {kubeletVersion: v1.30.9, containerRuntimeVersion: 'containerd://1.7.24', osImage: Ubuntu 22.04.5 LTS, kernelVersion: 5.15.0-139-generic, architecture: amd64}
- apiVersion: v1
  kind: Pod
  metadata: {name: solver, namespace: lab, uid: 7b179f58-60e8-4f57-b17e-c7ba1bc43725, creationTimestamp: '2026-06-01T07:00:00Z'}
  spec: {nodeName: lab-1, containers: [{name: solver, image: 'registry.example.com/solver:3.7.1', resources: {requests: {cpu: '100', memory: 1Gi}, limits: {cpu: '100', memory: 1Gi}}}]}
  status:
    phase: Running
    resize: Infeasible
    startTime: '2026-06-01T07:00:00Z'
    podIP: 192.0.2.101
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-06-01T07:00:08Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T07:00:00Z'}]
    containerStatuses:
    - name: solver
      image: 'registry.example.com/solver:3.7.1'
      ready: true
      started: true
      restartCount: 0
      state: {running: {startedAt: '2026-06-01T07:00:06Z'}}
      allocatedResources: {cpu: '1', memory: 1Gi}
      resources: {requests: {cpu: '1', memory: 1Gi}, limits: {cpu: '1', memory: 1Gi}}
