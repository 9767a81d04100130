//! What an error in a program's own words means.

use serde::{Deserialize, Serialize};

use super::addresses::{Address, port_in};
use super::cut::{between, unescaped};
use crate::knowledge::matcher::{Message, Wordings, table};
use crate::text::Name;

pub(super) static ERRORS: Wordings<Problem> = table!("messages/program-errors.yaml");

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Problem {
    DnsLoop,
    Forbidden,
    /// A kubelet has no serving certificate.
    KubeletCertificate,
    /// No DNS server answered.
    DnsUnreachable,
    /// The name does not resolve. Some libraries say this too where no DNS server answered.
    Unresolved,
    TooManyConnections,
    /// The server that it calls takes no writes.
    ReadOnlyServer,
    Credentials,
    CertificateExpired,
    CertificateUntrusted,
    NoSpace,
    ReadOnly,
    TooManyFiles,
    AddressInUse,
    PermissionDenied,
    NoQuorum,
    Refused,
    TimedOut,
    /// A connection fails, and the error does not say how.
    Unreachable,
    VariableUnset,
    BadFlag,
    BadConfiguration,
    OutOfMemory,
    FileMissing,
    FileExists,
    /// It only says that the program gave up.
    Aftermath,
    Waiting,
}

impl Problem {
    /// Whether it is about something that the program calls.
    pub fn has_peer(self) -> bool {
        use Problem::*;
        self.is_no_connection()
            || matches!(
                self,
                DnsUnreachable
                    | Unresolved
                    | TooManyConnections
                    | ReadOnlyServer
                    | Credentials
                    | CertificateExpired
                    | CertificateUntrusted
            )
    }

    pub fn is_no_connection(self) -> bool {
        matches!(self, Self::Refused | Self::TimedOut | Self::Unreachable | Self::Waiting)
    }
}

/// A snapshot stores this.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ProgramError {
    pub problem: Problem,
    /// The path, variable or port that it is about. Empty where it names none.
    pub subject: Name,
    pub peers: Box<[Address]>,
    pub denial: Option<Box<Denial>>,
}

/// A request that RBAC refused.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Denial {
    pub user: Name,
    pub verb: Name,
    pub resource: Name,
    pub group: Name,
    /// Empty at the cluster's scope.
    pub namespace: Name,
}

impl Denial {
    pub(super) fn parse(line: &str) -> Option<Self> {
        let line = unescaped(line);
        let (_, rest) = line.split_once("is forbidden: User ")?;
        let word = |text: &str| {
            text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-./:".contains(&byte)).then(|| Name::new(text))
        };
        Some(Self {
            user: word(between(rest, "\"", "\"")?)?,
            verb: word(between(rest, " cannot ", " ")?)?,
            resource: word(between(rest, " resource \"", "\"")?)?,
            group: word(between(rest, "API group \"", "\"")?)?,
            namespace: word(between(rest, "in the namespace \"", "\"").unwrap_or_default())?,
        })
    }
}

impl ProgramError {
    /// The line must have been redacted, since parts of it are kept.
    pub fn parse(line: &str) -> Option<Self> {
        let (problem, found) = ERRORS.find(&Message::new(line))?;
        let is_variable =
            |name: &str| name.len() > 2 && name.bytes().all(|byte| matches!(byte, b'A'..=b'Z' | b'0'..=b'9' | b'_'));
        let subject = match problem {
            Problem::VariableUnset if !is_variable(found.text()) => return None,
            Problem::AddressInUse => {
                let after_colons = line
                    .split(':')
                    .skip(1)
                    .filter_map(|rest| rest.split(|c: char| !c.is_ascii_digit()).next()?.parse::<u16>().ok());
                let port = port_in(line).or(after_colons.filter(|port| *port >= 80).last());
                port.map(|port| Name::new(&port.to_string())).unwrap_or_default()
            }
            _ if problem.has_peer() || problem == Problem::Aftermath => Name::EMPTY,
            _ => found.name(),
        };
        let peers = if problem.has_peer() { Address::all_in_error(line) } else { Vec::new() };
        let denial = (problem == Problem::Forbidden).then(|| Denial::parse(line)).flatten();
        Some(Self { problem, subject, peers: peers.into(), denial: denial.map(Box::new) })
    }
}
