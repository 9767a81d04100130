//! Free text from the cluster, made safe to keep: bounded, and with credentials redacted.

use std::borrow::Cow;
use std::fmt;
use std::ops::Deref;
use std::sync::LazyLock;

use aho_corasick::AhoCorasick;
use regex_lite::Regex;
use serde::{Deserialize, Deserializer, Serialize};

use super::Name;

const LONGEST: usize = 1000;
/// How much of a message is read at all, so that a huge one costs no more than a long one.
const LONGEST_READ: usize = 8192;

/// A message, a command or a program's output, of at most 1 kB.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Text(Name);

impl Text {
    pub fn new(raw: &str) -> Self {
        if raw.is_empty() {
            return Self::default();
        }
        Self(Name::new(&clip(redact(&readable_part(raw)).trim(), LONGEST)))
    }
}

impl Deref for Text {
    type Target = str;
    fn deref(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl<'de> Deserialize<'de> for Text {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        super::name::scalar(deserializer, Self::new)
    }
}

/// Both ends of a long message, cut between words so that no credential loses the key that gives it away.
pub(super) fn readable_part(raw: &str) -> Cow<'_, str> {
    if raw.len() <= LONGEST_READ {
        return raw.into();
    }
    let (head, tail) = ends(raw, LONGEST_READ / 2, LONGEST_READ / 2);
    let head = head.rsplit_once(char::is_whitespace).map_or(head, |(whole_words, _)| whole_words);
    let tail = tail.split_once(char::is_whitespace).map_or("", |(_, whole_words)| whole_words);
    format!("{head} … {tail}").into()
}

/// At most `bytes` of the text, without its middle: Kubernetes puts the step first and the cause last.
pub fn clip(text: &str, bytes: usize) -> Cow<'_, str> {
    if text.len() <= bytes {
        return text.into();
    }
    let room = bytes.saturating_sub(" … ".len());
    let (head, tail) = ends(text, room * 2 / 5, room - room * 2 / 5);
    format!("{head} … {tail}").into()
}

fn ends(text: &str, head: usize, tail: usize) -> (&str, &str) {
    let tail = text.ceil_char_boundary(text.len().saturating_sub(tail));
    (text.get(..text.floor_char_boundary(head)).unwrap_or_default(), text.get(tail..).unwrap_or_default())
}

/// Whether a terminal acts on it, or it hides or reorders the text around it.
pub fn is_active(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
}

/// A way in which credentials show. `$1` and `$2` in the pattern are the parts around the credential, which stay.
struct Leak {
    /// Lower-case words of which one must occur, so that most text meets no pattern at all.
    hints: &'static [&'static str],
    pattern: &'static str,
}

const LEAKS: &[Leak] = &[
    Leak { hints: &["private key"], pattern: r"(?s)(-----BEGIN [A-Z ]*PRIVATE KEY-----).*?(-----END [A-Z ]*-----|$)" },
    Leak { hints: &["@"], pattern: r#"(://[^\s/:@"']*:)[^\s"']+(@)"# },
    Leak { hints: &["@"], pattern: r#"(://)[A-Za-z0-9_-]{20,}(@)"# },
    Leak { hints: &["authorization"], pattern: r#"(?i)(authorization\\*["']?\s*[:=]\s*\\*["']?\w+ )[^\s"'\\\]]+()"# },
    Leak { hints: &["bearer "], pattern: r"(?i)(\bbearer )[A-Za-z0-9._~+/=-]{12,}()" },
    // key=value, in any spelling of the key.
    Leak {
        hints: &["pass", "pwd=", "secret=", "token=", "key=", "id=", "credential", "sig=", "signature=", "auth="],
        pattern: r#"(?i)((?:pass(?:word|wd|phrase)?\d?|pwd|secret|token|(?:api|access|account|private|secret|client|license|auth|master|encryption)[_.-]?key(?:_?id)?|[_?&,]key|credentials?|\bsig|signature|_auth)=)(?:REDACTED\b|\\*"[^"]*"|'[^']*'|[^\s,&"']+)()"#,
    },
    // "key": "value", and key: value where the key cannot be the end of a sentence in an error.
    Leak {
        hints: &["pass", "secret", "token", "key"],
        pattern: r#"(?i)((?:password|passwd|secret|token|(?:api|access|account|private|secret)[_-]?key)\\*["']\s*:\s*\\*["'])[^"'\\]+()"#,
    },
    Leak {
        hints: &["pass", "secret", "token", "key"],
        pattern: r#"(?i)((?:password|passwd|\w[_-]secret|(?:access|auth|api|vault|private|session)[_-]?token|(?:api|access|account|private|secret)[_-]?key)\s*:\s+)[^\s,"']+()"#,
    },
    Leak {
        hints: &["token", "secret"],
        pattern: r#"(?i)(\b(?:token|secret):?\s+)[A-Za-z_+/]*\d[A-Za-z0-9_+/=]{11,}()"#,
    },
    // Flags that take the credential as the next word.
    Leak {
        hints: &["-pass", "-token", "-secret", "-api", "-access-key", "-requirepass"],
        pattern: r#"(?i)((?:^|[\s\["'])--?(?:[a-z]+-)*(?:password|passwd|pass|passphrase|token|secret|api-?key|access-key|secret-key|requirepass)\s+)(?:"[^"]*"|'[^']*'|[^\s"'\]-][^\s"'\]]*)()"#,
    },
    Leak { hints: &["curl", "wget"], pattern: r#"(\s(?:-u|--user)[\s=]*["']?[^\s:"']+:)[^\s"'\]]+()"# },
    Leak {
        hints: &["mysql", "mariadb", "mongo", "sshpass", "login"],
        pattern: r#"(\b(?:mysql\w*|mariadb[\w-]*|mongo\w*|sshpass|login)\b[^;|&\n]*?\s-p\s?)(?:"[^"]*"|'[^']*'|[^\s"'\]]+)()"#,
    },
    Leak { hints: &["-cli"], pattern: r#"((?:redis|valkey)-cli\b[^;|&\n]*?\s-a\s)(?:"[^"]*"|'[^']*'|[^\s"'\]]+)()"# },
    Leak { hints: &["identified by", "password '"], pattern: r"(?i)((?:identified by|with password) )'[^']*'()" },
    Leak { hints: &["add_user", "change_password"], pattern: r#"((?:add_user|change_password) \S+ )[^\s"'\]]+()"# },
    // Tokens that announce themselves.
    Leak {
        hints: &[
            "eyj", "akia", "asia", "ghp_", "gho_", "ghu_", "ghs_", "ghr_", "glpat-", "xox", "sk-", "sk_", "aiza",
            "hvs.",
        ],
        pattern: r"()\b(?:eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*|(?:AKIA|ASIA)[A-Z0-9]{16}|gh[pousr]_\w{20,}|glpat-[\w-]{16,}|xox[abprs]-[\w-]{10,}|sk-[\w-]{32,}|sk_live_\w{16,}|AIza[\w-]{30,}|hvs\.[\w-]{20,})()",
    },
];

/// The text with every credential that can be recognised replaced.
pub fn redact(text: &str) -> Cow<'_, str> {
    static PATTERNS: LazyLock<Vec<(&Leak, Regex)>> =
        LazyLock::new(|| LEAKS.iter().filter_map(|leak| Some((leak, Regex::new(leak.pattern).ok()?))).collect());
    static HINTS: LazyLock<Option<AhoCorasick>> = LazyLock::new(|| {
        AhoCorasick::builder().ascii_case_insensitive(true).build(LEAKS.iter().flat_map(|leak| leak.hints)).ok()
    });
    if HINTS.as_ref().is_some_and(|hints| !hints.is_match(text)) {
        return text.into();
    }
    let lower = text.to_ascii_lowercase();
    let mut text = Cow::Borrowed(text);
    for (leak, pattern) in PATTERNS.iter() {
        if leak.hints.iter().any(|hint| lower.contains(hint))
            && let Cow::Owned(redacted) = pattern.replace_all(&text, "${1}REDACTED${2}")
        {
            text = redacted.into();
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_pattern_compiles() {
        for leak in LEAKS {
            assert_eq!(Regex::new(leak.pattern).unwrap().captures_len(), 3, "{}", leak.pattern);
        }
    }

    #[test]
    fn credentials_are_redacted() {
        for text in [
            "-t cifs -o dir_mode=0777,username=acct,password=hunter2+x/y==,vers=3.0 //host/share",
            "-t ceph -o name=admin,secret=hunter2== mon:/",
            "dial postgres://app:hunter2@db:5432/shop failed",
            "dial amqp://app:hun/ter@hunter2@mq failed",
            "git clone https://hunter2hunter2hunter2x@example.com/repo",
            "curl -H 'Authorization: Basic hunter2' localhost",
            "curl -H \"X-Api-Key: hunter2\" localhost",
            "curl -u admin:hunter2 localhost",
            "[sh -c mysql -u root -phunter2 -e 'select 1']",
            "redis-cli -h cache -a hunter2 ping",
            "register --token hunter2 --verbose",
            "register --db-password 'a hunter2'",
            "PGPASSWORD=hunter2 psql",
            "export API_TOKEN=\"a hunter2\"; run",
            "AWS_SECRET_ACCESS_KEY=hunter2 aws s3 ls",
            r#"message: "{\"password\":\"hunter2\"}""#,
            "password: hunter2",
            "login failed for token hunter2hunter2hunter2",
            "GET /blob?sv=1&sig=hunter2&se=2",
            "create user app identified by 'hunter2'",
            "rabbitmqctl add_user app hunter2",
            "token eyJhunter2abc.eyJzdWIiOiIx.c2ln",
            "-----BEGIN RSA PRIVATE KEY-----\nhunter2\n-----END RSA PRIVATE KEY-----",
        ] {
            let redacted = redact(text);
            assert!(!redacted.contains("hunter2") && redacted.contains("REDACTED"), "{redacted}");
            assert_eq!(redact(&redacted), redacted);
        }
    }

    #[test]
    fn ordinary_messages_stay_whole() {
        for text in [
            r#"MountVolume.SetUp failed for volume "tls" : secret "web-tls" not found"#,
            "references non-existent secret key: tls.crt",
            "couldn't find key password in Secret shop/db",
            "failed to sync secret cache: timed out waiting for the condition",
            "failed to fetch anonymous token: unexpected status: 401 Unauthorized",
            "pull registry.example.com:5000/app@sha256:0123456789abcdef failed",
            "mkdir -p /run/secrets/kubernetes.io: read-only file system",
        ] {
            assert_eq!(redact(text), text);
        }
    }

    #[test]
    fn a_huge_message_keeps_both_ends_and_leaks_nothing_at_the_cut() {
        let text = Text::new(&format!("step: {} password={} the cause", "é ".repeat(500_000), "hunter2".repeat(900)));
        assert!(text.len() <= LONGEST && text.starts_with("step: ") && text.ends_with("the cause"));
        assert!(!text.contains("hunter2"));
    }
}
