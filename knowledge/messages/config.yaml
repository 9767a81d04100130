# A ConfigMap or Secret that is absent, or lacks a key. It applies to volumes and to a container's environment.
# Meanings: {config: secret}, {config: config-map}. $name is the object and $key the key.

- meaning: {config: config-map}
  phrases:
  - couldn't find key $key in configmap $name
  - 'non-existent config key: $key'
  - configmap "$name" not found
  - configmaps "$name" not found
  examples:
  - couldn't find key db-host in ConfigMap orders/api-settings
  - 'MountVolume.SetUp failed for volume "cfg" : configmap references non-existent config key: app.yaml'
  - 'MountVolume.SetUp failed for volume "cfg" : configmap "old-config" not found'
  - configmaps "settings" not found

- meaning: {config: secret}
  phrases:
  - couldn't find key $key in secret $name
  - 'non-existent secret key: $key'
  - secret "$name" not found
  - secrets "$name" not found
  examples:
  - couldn't find key webClientSecret in Secret portal/sso-config
  - 'MountVolume.SetUp failed for volume "certs" : references non-existent secret key: ca.crt'
  - 'MountVolume.SetUp failed for volume "certs" : secret "injector-tls" not found'
  - secrets "tls" not found
