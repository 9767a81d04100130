# The controller of a finalizer that finalizers.yaml lacks is sought by the labels of its domain and by its field
# manager. These are so common that they point at no controller.

- names: [io, com, org, net, dev, sh, co, k8s, x-k8s, kubernetes, sigs, finalizer, finalizers]
  examples: [io, x-k8s]

- names: [manager, operator, controller, controller-manager, main, unknown]
  examples: [manager]

# Clients, and the default names of client libraries.
- names: ['kubectl*', helm, Go-http-client, OpenAPI-Generator]
  examples: [kubectl-client-side-apply, Go-http-client]
