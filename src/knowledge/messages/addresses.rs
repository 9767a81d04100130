//! The hosts and ports that an error, a variable or an argument names.

use std::fmt;
use std::net::Ipv4Addr;
use std::sync::LazyLock;

use regex_lite::Regex;
use serde::{Deserialize, Serialize};

use crate::knowledge::matcher::{Message, Wordings, table};
use crate::text::Name;

pub(super) static HOSTS: Wordings<Name> = table!("messages/hosts.yaml");

const MOST_ADDRESSES: usize = 4;
/// `main.go:72` is a place in a program, and no address.
const SOURCE_FILES: [&str; 14] =
    ["go", "py", "js", "ts", "java", "kt", "rb", "rs", "c", "cc", "cpp", "cs", "php", "conf"];

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Address {
    pub host: Name,
    pub port: Option<u16>,
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.port {
            Some(port) => write!(f, "{}:{port}", self.host),
            None => self.host.fmt(f),
        }
    }
}

impl Address {
    /// Reads a host with or without a port, such as `db` or `db:5432`.
    pub fn parse(text: &str) -> Option<Self> {
        let (host, port) = match text.split_once(':') {
            Some((host, port)) => (host, Some(port.parse().ok()?)),
            None => (text, None),
        };
        let host = host.trim_end_matches('.');
        let is_name = host.len() <= 253
            && host.starts_with(|first: char| first.is_ascii_alphanumeric())
            && host.contains(|c: char| c.is_ascii_lowercase())
            && host.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-' | b'.' | b'_'));
        let is_source = host.rsplit_once('.').is_some_and(|(_, ending)| SOURCE_FILES.contains(&ending));
        let is_host = is_name && !is_source || host.parse::<Ipv4Addr>().is_ok();
        if is_host { Some(Self { host: host.into(), port }) } else { None }
    }

    pub fn ip(&self) -> Option<Ipv4Addr> {
        self.host.parse().ok()
    }

    /// Finds the addresses that are written as URLs, as `host:port`, and as bare IP addresses.
    pub fn all_in(text: &str) -> Vec<Self> {
        static PATTERN: LazyLock<Option<Regex>> = LazyLock::new(|| {
            Regex::new(r"://(?:[^\s/]*@)?([\w.-]+(?::\d+)?)|( on |\b)([\w.-]+:\d{2,5}|\d+\.\d+\.\d+\.\d+)\b(->|@)?")
                .ok()
        });
        let found = PATTERN.iter().flat_map(|pattern| pattern.captures_iter(text)).filter_map(|parts| {
            let address = Self::parse(parts.get(1).or(parts.get(3))?.as_str())?;
            // Go names the DNS server after `on`, and its own end of a connection before `->`.
            if parts.get(4).is_some() || address.port == Some(53) { None } else { Some(address) }
        });
        found.take(MOST_ADDRESSES).collect()
    }

    /// What an error says that the program tried to reach, the likeliest first.
    pub(super) fn all_in_error(line: &str) -> Vec<Self> {
        let named = HOSTS.find(&Message::new(line)).and_then(|(_, found)| Self::parse(found.text()));
        let mut all: Vec<Self> = named.into_iter().chain(Self::all_in(line)).collect();
        let port = all.iter().find_map(|address| address.port).or_else(|| port_in(line));
        for address in &mut all {
            address.port = address.port.or(port);
        }
        all.dedup();
        all
    }
}

/// The telling words of a Service's name that are in the line, in any letter case.
pub fn mentions<'s>(line: &str, service: &'s str) -> Vec<&'s str> {
    let line = line.to_ascii_lowercase();
    service.split('-').filter(|word| word.len() > 3 && *word != "service" && line.contains(word)).collect()
}

/// The number in `port 5432` or `port=5432`.
pub(super) fn port_in(line: &str) -> Option<u16> {
    let lower = line.to_ascii_lowercase();
    let words: Vec<&str> = lower.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    words.windows(2).find_map(|pair| match pair {
        ["port", number] => number.parse().ok(),
        _ => None,
    })
}

#[test]
fn an_error_names_its_peer_and_not_its_own_end_or_its_source_file() {
    for (line, expected) in [
        ("db.go:31: dial tcp 10.96.0.20:5432: connect: connection refused", "10.96.0.20:5432"),
        ("lookup db on 10.96.0.10:53: read udp 10.244.1.5:4100->10.96.0.10:53: i/o timeout", "db"),
        (r#"connection to server at "db" (10.96.0.20), port 5432 failed"#, "db:5432 10.96.0.20:5432"),
        ("11:57:40 cannot reach postgres://me:pw@db.shop:5432/orders", "db.shop:5432"),
        ("read tcp 10.244.1.5:4100->10.96.0.20:6379: i/o timeout", "10.96.0.20:6379"),
    ] {
        let found: Vec<String> = Address::all_in_error(line).iter().map(Address::to_string).collect();
        assert_eq!(found.join(" "), expected, "{line}");
    }
}
