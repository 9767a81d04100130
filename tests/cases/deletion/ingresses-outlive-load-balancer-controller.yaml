# source: https://github.com/kubernetes/kubernetes/issues/95983
# story: The AWS load balancer controller was removed before its Ingresses, so nothing clears their finalizer; removing it by hand leaks the load balancers.
# expect: finalizer-stuck Ingress/games/arcade
# mention: ingress.k8s.aws/resources
# quiet: garbage-collector-stalled
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: ip-192-0-2-21.example.com, uid: 76d67525-1508-4a8d-837f-5ac42ba903f1, creationTimestamp: '2026-04-02T12:00:00Z'}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-04-02T12:00:30Z', reason: KubeletReady, lastHeartbeatTime: '2026-06-01T11:59:36Z'}], nodeInfo: {kubeletVersion: v1.29.10-eks-94953ac, containerRuntimeVersion: 'containerd://1.7.23'}}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: coredns, namespace: kube-system, uid: 15ab12b1-0b99-42d8-a70d-1b81e5b397c4, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec: {replicas: 1, selector: {matchLabels: {app: coredns}}, template: {metadata: {labels: {app: coredns}}, spec: {containers: [{name: coredns, image: 'registry.example.com/coredns:5.8'}]}}}
  status: {replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: coredns-xh2gbrw8q, namespace: kube-system, uid: 69893954-47c3-4737-8272-da942ca4b81a, creationTimestamp: '2026-05-02T12:00:00Z', labels: {app: coredns, pod-template-hash: xh2gbrw8q}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: coredns, uid: 15ab12b1-0b99-42d8-a70d-1b81e5b397c4, controller: true, blockOwnerDeletion: true}]}
  spec: {replicas: 1, selector: {matchLabels: {app: coredns, pod-template-hash: xh2gbrw8q}}}
  status: {replicas: 1, readyReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata: {name: coredns-xh2gbrw8q-j4gj6, namespace: kube-system, uid: 0bbe15fa-ebf4-4bcc-9614-4277211f60b2, creationTimestamp: '2026-05-23T12:00:00Z', labels: {app: coredns, pod-template-hash: xh2gbrw8q}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: coredns-xh2gbrw8q, uid: 69893954-47c3-4737-8272-da942ca4b81a, controller: true, blockOwnerDeletion: true}]}
  spec: {containers: [{name: coredns, image: 'registry.example.com/coredns:5.8'}], nodeName: ip-192-0-2-21.example.com}
  status: {phase: Running, startTime: '2026-05-23T12:00:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-23T12:00:00Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-05-23T12:00:06Z'}], containerStatuses: [{name: coredns, ready: true, restartCount: 0, state: {running: {startedAt: '2026-05-23T12:00:06Z'}}}]}
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: arcade, namespace: games, uid: 9b773ec7-d3d8-4c3c-acc1-1ef314735299, creationTimestamp: '2026-05-12T12:00:00Z', deletionTimestamp: '2026-06-01T07:00:00Z', deletionGracePeriodSeconds: 0, finalizers: [ingress.k8s.aws/resources]}
  spec: {ingressClassName: alb, defaultBackend: {service: {name: arcade, port: {number: 80}}}}
  status: {loadBalancer: {ingress: [{hostname: arcade.elb.example.com}]}}
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: arcade-admin, namespace: games, uid: 4066469b-8b1e-4c9b-837c-61799df30755, creationTimestamp: '2026-05-23T12:00:00Z', deletionTimestamp: '2026-06-01T08:00:00Z', deletionGracePeriodSeconds: 0, finalizers: [ingress.k8s.aws/resources]}
  spec: {ingressClassName: alb, defaultBackend: {service: {name: arcade-admin, port: {number: 80}}}}
  status: {loadBalancer: {ingress: [{hostname: arcade-admin.elb.example.com}]}}
