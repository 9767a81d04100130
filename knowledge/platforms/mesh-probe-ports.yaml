# Ports of a mesh's proxy, to which its injector redirects the probes of the pod's own containers.

# Istio.
- names: ['15020']
  examples: ['15020']

# Kuma.
- names: ['9001']
  examples: ['9001']
