//! Version numbers, as values that compare.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Major, minor and patch, without a vendor's suffix.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Version(pub u32, pub u32, pub u32);

impl Version {
    pub const FIRST: Self = Self(0, 0, 0);
    pub const LAST: Self = Self(u32::MAX, 0, 0);

    /// Reads `v1.30.9-eks-5d632ec`, `containerd://1.7.25` and `5.4.0-42-generic` alike.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.rsplit("://").next()?.trim_start_matches('v');
        let mut numbers = text.split(|c: char| !c.is_ascii_digit() && c != '.').next()?.split('.').map(str::parse);
        Some(Self(numbers.next()?.ok()?, numbers.next()?.ok()?, numbers.next().and_then(Result::ok).unwrap_or(0)))
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}.{}", self.0, self.1, self.2)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn versions_lose_their_suffixes() {
        assert_eq!(Version::parse("v1.27.2+k3s1"), Some(Version(1, 27, 2)));
        assert_eq!(Version::parse("containerd://2.1.4-azure"), Some(Version(2, 1, 4)));
        assert_eq!(Version::parse("latest"), None);
    }
}
