//! Why an image does not pull.

use super::{Connection, Wording};

/// From the least telling to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum PullError {
    Other,
    Unreachable(Connection),
    RateLimited,
    DiskFull,
    Denied,
    /// The registry's firewall refuses the node's address, whatever the credentials.
    AddressRefused,
    /// Docker Hub and others answer alike for a private repository and for none.
    DeniedOrAbsent,
    NotFound,
    WrongPlatform,
    ObsoleteFormat,
    InvalidName,
    NeverPull,
}

/// Whether a container with this waiting reason is waiting for its image.
pub fn is_pull_reason(reason: &str) -> bool {
    let reasons = ["ErrImagePull", "ImagePullBackOff", "InvalidImageName", "ErrImageNeverPull", "ImageInspectError"];
    reasons.contains(&reason) || ["RegistryUnavailable", "SignatureValidationFailed"].contains(&reason)
}

impl PullError {
    pub fn parse(message: &str) -> Self {
        let wording = Wording::of(message);
        let known = wording.first(&[
            (Self::NeverPull, &["pull policy of never"]),
            (Self::InvalidName, &["couldn't parse image", "invalid reference format"]),
            (Self::AddressRefused, &["is not allowed access", "vpcservicecontrols", "ip address is not allowed"]),
            (Self::DiskFull, &["no space left on device"]),
            (
                Self::WrongPlatform,
                &["no match for platform", "no matching manifest for", "no image found in manifest list"],
            ),
            (Self::WrongPlatform, &["no image found in image index", "cannot be used on this platform"]),
            (Self::ObsoleteFormat, &["schema 1", "schema version 1", "manifest.v1+prettyjws"]),
            (Self::RateLimited, &["toomanyrequests", "too many requests", "rate limit", "pull qps exceeded"]),
            (
                Self::DeniedOrAbsent,
                &["repository does not exist or may require", "requested access to the resource is denied"],
            ),
            (Self::NotFound, &["code = notfound", "manifest unknown", "name unknown"]),
            (Self::Denied, &["unauthorized", "403 forbidden", "authentication required", "no basic auth credentials"]),
            (Self::Denied, &["denied:", "access denied", "authorization failed", "invalid username/password"]),
            (Self::NotFound, &[": not found", "404 not found", "\" not found", "not found in repository"]),
        ]);
        known.or(Connection::parse(&wording).map(Self::Unreachable)).unwrap_or(Self::Other)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn messages_parse() {
        for (message, expected) in [
            (r#"failed to resolve reference "a/b:1": a/b:1: not found"#, PullError::NotFound),
            ("manifest for a/b:1 not found: manifest unknown: manifest unknown", PullError::NotFound),
            ("code = NotFound desc = no match for platform in manifest: not found", PullError::WrongPlatform),
            ("pull access denied, repository does not exist or may require authorization", PullError::DeniedOrAbsent),
            ("failed to fetch anonymous token: unexpected status: 401 Unauthorized", PullError::Denied),
            ("429 Too Many Requests - Server message: toomanyrequests", PullError::RateLimited),
            ("dial tcp: lookup a on 192.0.2.1:53: no such host", PullError::Unreachable(Connection::Unresolved)),
            (
                "tls: failed to verify certificate: x509: certificate has expired",
                PullError::Unreachable(Connection::Tls),
            ),
            (r#"Back-off pulling image "a/b:1""#, PullError::Other),
        ] {
            assert_eq!(PullError::parse(message), expected, "{message}");
        }
    }
}
