# Lines of a container's log.
# Meanings: collector-sync, no-log.

- meaning: collector-sync
  phrases: [dependency graph builder]
  examples:
  - timed out waiting for dependency graph builder sync during GC sync (attempt 4)

- meaning: collector-sync
  phrases: [garbage collector]
  with: [to sync, syncing garbage, synced garbage, are synced, not synced]
  examples:
  - unable to sync caches for garbage collector
  - Waiting for caches to sync for garbage collector
  - Caches are synced for garbage collector
  - 'syncing garbage collector with updated resources from discovery (attempt 1): added: []'

- meaning: no-log
  phrases: [unable to retrieve container logs, failed to try resolving symlinks in path]
  examples:
  - unable to retrieve container logs for containerd://ab12
  - 'failed to try resolving symlinks in path "/var/log/pods/shop_web_1/app/1.log": lstat /var/log/pods/shop_web_1/app/1.log: no such file or directory'
