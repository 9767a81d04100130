# The krew manifest. The release workflow fills in the variables, and attaches it as diagnose.yaml.
apiVersion: krew.googlecontainertools.github.com/v1alpha2
kind: Plugin
metadata:
  name: diagnose
spec:
  version: v${VERSION}
  homepage: ${HOMEPAGE}
  shortDescription: Name the object to fix, with evidence
  description: |
    Finds the root causes of what is wrong in a cluster or a dump. For each it
    names the one object to fix, shows the evidence, and gives the commands.
    It only reads, and needs nothing installed in the cluster.
  platforms:
    - selector: {matchLabels: {os: linux, arch: amd64}}
      uri: ${HOMEPAGE}/releases/download/v${VERSION}/kube-diagnose-linux-amd64.tar.gz
      sha256: "${SHA256_LINUX_AMD64}"
      bin: kube-diagnose
    - selector: {matchLabels: {os: linux, arch: arm64}}
      uri: ${HOMEPAGE}/releases/download/v${VERSION}/kube-diagnose-linux-arm64.tar.gz
      sha256: "${SHA256_LINUX_ARM64}"
      bin: kube-diagnose
    - selector: {matchLabels: {os: darwin, arch: amd64}}
      uri: ${HOMEPAGE}/releases/download/v${VERSION}/kube-diagnose-darwin-amd64.tar.gz
      sha256: "${SHA256_DARWIN_AMD64}"
      bin: kube-diagnose
    - selector: {matchLabels: {os: darwin, arch: arm64}}
      uri: ${HOMEPAGE}/releases/download/v${VERSION}/kube-diagnose-darwin-arm64.tar.gz
      sha256: "${SHA256_DARWIN_ARM64}"
      bin: kube-diagnose
    - selector: {matchLabels: {os: windows, arch: amd64}}
      uri: ${HOMEPAGE}/releases/download/v${VERSION}/kube-diagnose-windows-amd64.tar.gz
      sha256: "${SHA256_WINDOWS_AMD64}"
      bin: kube-diagnose.exe
