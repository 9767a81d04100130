# Why a lifecycle hook failed. Only the error is matched, without the hook's own command.
# Meanings: not-in-image, container-gone.

- meaning: not-in-image
  phrases: [not found, no such file]
  with: ['exec: "$name"']
  examples:
  - 'exec failed: unable to start container process: exec: "sh": executable file not found in $PATH: unknown'
  - 'exec: \"/hooks/stop\": stat /hooks/stop: no such file or directory'

- meaning: container-gone
  phrases: [stopped container, stopped state, container not running, CONTAINER_EXITED, no such container]
  examples:
  - 'OCI runtime exec failed: exec failed: cannot exec in a stopped container: unknown'
  - 'failed to exec in container: failed to create exec "31613d65": cannot exec in a stopped state: unknown'
  - container not running (31613d654c1a)
  - 'failed to exec in container: container is in CONTAINER_EXITED state'
  - 'Error: No such container: 31613d654c1a'
