# The controller of a finalizer that finalizers.yaml lacks is sought by the labels of its domain and by its field
# manager. These are so common that they point at no controller.

- names: [io, com, org, net, dev, sh, co, k8s, x-k8s, kubernetes, sigs, finalizer, finalizers]
  examples: [io, x-k8s]

- names: [manager, operator, controller, controller-manager, main, unknown]
  examples: [manager]

# Clients, and the default names of client libraries.
- names: ['kubectl*', helm, Go-http-client, OpenAPI-Generator]
  examples: [kubectl-client-side-apply, Go-http-client]

# Finalizers that every operator made with one framework uses. The object's API group tells their controllers apart.
- names: [kopf.zalando.org/KopfFinalizerMarker, helm.sdk.operatorframework.io/uninstall-release, uninstall-helm-release]
  examples: [kopf.zalando.org/KopfFinalizerMarker]
