# Why a connection failed, in the words of Go and libc. Image pulls, mounts, probes, hooks and webhooks all use this.
# Meanings: tls, unresolved, refused, no-route, timed-out, reset.

- meaning: tls
  phrases: [': x509:', 'x509: certificate', ': tls:', certificate signed by, http response to https client]
  unconfirmed: ['= x509:', '= tls:', 'tls: failed to verify']
  examples:
  - 'Post "https://admission.ingress.svc:443/validate?timeout=10s": x509: certificate signed by unknown authority'
  - 'Head "https://registry.example.com/v2/": tls: failed to verify certificate: x509: certificate has expired'
  - 'Get "https://registry.example.com:5000/v2/": http: server gave HTTP response to HTTPS client'

- meaning: unresolved
  phrases:
  - 'dial tcp: lookup'
  - no such host
  - failed to resolve server
  - could not resolve
  - name or service not known
  - temporary failure in name resolution
  - server misbehaving
  - no address associated
  examples:
  - 'dial tcp: lookup registry.example.com on [::1]:53: read udp [::1]:42256->[::1]:53: read: connection refused'
  - 'dial tcp: lookup mirror.example.com on 192.0.2.53:53: no such host'
  - 'dial tcp: lookup mirror.example.com on 127.0.0.53:53: server misbehaving'
  - 'dial tcp: lookup mirror.example.com: Temporary failure in name resolution'
  - 'mount.nfs: Failed to resolve server nfs-01: Name or service not known'
  - 'mount.nfs: Failed to resolve server nfs-01: No address associated with hostname'
  - 'mount error: could not resolve address for files.example.com: Unknown error'

- meaning: refused
  phrases: [connection refused]
  examples:
  - 'dial tcp 192.0.2.101:9080: connect: connection refused'

- meaning: no-route
  phrases: [no route to host, network is unreachable, host is down, host is unreachable]
  examples:
  - 'dial tcp 192.0.2.10:443: connect: no route to host'
  - 'dial tcp [2001:db8::1]:443: connect: network is unreachable'
  - 'mount error(112): Host is down'
  - 'iscsiadm: cannot make connection to 192.0.2.65: Host is unreachable'

- meaning: timed-out
  phrases: [timed out, i/o timeout, deadline exceeded, client.timeout exceeded, handshake timeout]
  unconfirmed: [timeout exceeded]
  examples:
  - 'mount.nfs: Connection timed out'
  - 'dial tcp 192.0.2.10:443: i/o timeout'
  - 'timeout: failed to connect service "192.0.2.143:8080" within 1s: context deadline exceeded'
  - 'net/http: request canceled while waiting for connection (Client.Timeout exceeded while awaiting headers)'
  - 'Head "https://registry.example.com/v2/docs/manifests/2.4": net/http: TLS handshake timeout'

- meaning: reset
  phrases: [connection reset, ': eof', unexpected eof]
  examples:
  - 'read tcp 192.0.2.1:50312->192.0.2.101:8080: read: connection reset by peer'
  - 'Get "http://192.0.2.101:8080/healthz": EOF'
  - 'failed to copy: unexpected EOF'
