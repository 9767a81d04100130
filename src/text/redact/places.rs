//! Finds credentials that have no name, by their place in an address, a command, a call or a statement.

use std::ops::Range;
use std::sync::{LazyLock, OnceLock};

use aho_corasick::AhoCorasick;
use regex_lite::Regex;

use super::values::ValueShape;

struct Place {
    /// One of these must occur, in any case, so that most text meets no pattern at all.
    hints: &'static [&'static str],
    /// The group that matches is the credential. It may use the [`PARTS`].
    pattern: &'static str,
}

/// With these, one pattern reads a command both as a shell's line and as a list in any language.
const PARTS: [(&str, &str); 5] = [
    ("<arguments>", r"(?:[^;|&\n]*?<gap>)??"),
    ("<value>", r#"(?:"([^"\n]*)"|'([^'\n]*)'|([^\s"'\],-][^\s"'\]]*))"#),
    ("<word>", r#"[^\s"',]+"#),
    ("<gap>", r#"["']?,?[ \t]*[ \t,]["']?"#),
    ("<space>", r#"(?:["'],\s*|[ \t]+)"#),
];

const PLACES: &[Place] = &[
    // Addresses. A password may hold any mark, so it ends at the last `@`, and in quotes it may hold a space.
    Place { hints: &["://"], pattern: r#"://[^\s/:"']*:([^\s"']+)@"# },
    Place { hints: &["://"], pattern: r#""\w+://[^\s/:"']*:([^\s"@/]*[^\s"@/\d][^\s"@/]* [^"@\n]*)@[\w.-]+[:/"]"# },
    Place { hints: &["://"], pattern: r"://([\w-]{12,})@" },
    Place {
        hints: &["@"],
        pattern: r#"(?:^|[\s"'=(])[\w.-]+:([^\s"'/][^\s"']*)@(?:tcp\(|unix\(|\(|[\w.-]+(?::\d+\b|/))"#,
    },
    Place { hints: &["invalid port"], pattern: r#"invalid port ":([^"]+)" after host"# },
    Place {
        hints: &["sqlplus", "jdbc:oracle", "expdp", "impdp", "sqlldr", "rman"],
        pattern: concat!(
            r"(?:\b(?:sqlplus|expdp|impdp|sqlldr|rman target)(?:<gap>-\w+)*<gap>(?:userid=)?|jdbc:oracle:\w+:)",
            r"\w+/([^\s@]+)",
        ),
    },
    Place {
        hints: &["hooks.slack.com", "/api/webhooks/", "api.telegram.org", "/webhookb2/"],
        pattern: r"(?:hooks\.slack\.com/\w+/|/api/webhooks/|api\.telegram\.org/bot|/webhookb2/)([\w/:@-]+)",
    },
    // A record that prints no names: an address, a user and a password.
    Place { hints: &["(jdbc:", "{jdbc:", "[jdbc:"], pattern: r"[({\[]jdbc:[^\s,]+, ?[\w.@-]+, ?([^\s,)}\]=]+)[,)}\]]" },
    // A field of a form that is sent in parts.
    Place { hints: &["form-data"], pattern: r#"(?i)\bname="[\w-]*(?:password|secret|token)"[\r\n]+(\S+)"# },
    // A line of `.pgpass`.
    Place { hints: &[":5432:", ":*:"], pattern: r#"[\w.*-]:(?:5432|\*):[\w*-]+:[\w*-]+:([^\s"']+)"# },
    // Flags of one letter, which mean a password to some programs only.
    Place {
        hints: &["mysql", "mariadb", "mongo", "sshpass", "login", "cqlsh", "useradd", "usermod", "7z", "unrar"],
        pattern: concat!(
            r"\b(?:mysql\w*|mariadb[\w-]*|mongo\w*|sshpass|login|cqlsh|user(?:add|mod)|7za?|unrar)",
            r"<gap><arguments>-p<space>?<value>",
        ),
    },
    Place {
        hints: &["sqlcmd", "mosquitto_", "ipmitool", "zip", "bcp"],
        pattern: r"\b(?:sqlcmd|mosquitto_\w+|ipmitool|zip|unzip|bcp)<gap><arguments>[-/]P<space>?<value>",
    },
    Place { hints: &["ldap"], pattern: r"\bldap[a-z]+<gap><arguments>-w<space>?<value>" },
    Place { hints: &["-cli"], pattern: r"\b(?:redis|valkey|keydb)-cli<gap><arguments>-a<space><value>" },
    Place {
        hints: &["openssl", "ssh-keygen"],
        pattern: r"\b(?:openssl|ssh-keygen)<gap><arguments>-[kKN]<space><value>",
    },
    Place { hints: &["snmp"], pattern: r"\bsnmp\w+<gap><arguments>-[cAX]<space><value>" },
    // To any program, `-p` after a user is a password, unless it is a port.
    Place {
        hints: &[" -u", "'-u", "\"-u", "--user"],
        pattern: concat!(
            r#"[\s"'](?:-[uU]|--user(?:name)?)[=\s"',]*<word>"#,
            r#"<gap><arguments>-[pPw]<gap>([\d:]*[^\s"'\],\d:/-][^\s"'\]]*)"#,
        ),
    },
    // A user and a password in one argument.
    Place {
        hints: &["curl", "wget", "etcdctl", "--user", "-user ", " -u ", "http ", "smbclient", "rpcclient"],
        pattern: concat!(
            r#"[\s"'](?:-[a-zA-Z]*[uU]|-a|--(?:proxy-)?user)(?:=|<gap>)?"#,
            r#"[\w.@\\/-]*[:%,](\d*[^\s"'\]\d/][^\s"'\]]*)"#,
        ),
    },
    Place { hints: &["chpasswd"], pattern: r#"\w:([^\s"'|]+)["']?\s*\|\s*(?:sudo )?chpasswd"# },
    // A password that is piped to the program that wants it.
    Place {
        hints: &["-stdin", "kinit", "sudo -S", "passwd"],
        pattern: r"\b(?:echo|printf)(?: -n)? <value>\s*\|[^;|&\n]*(?:-stdin|\bkinit|\bsudo -S|\b(?:smb)?passwd)\b",
    },
    // Commands that take the credential at a fixed place.
    Place {
        hints: &["alias", "host add", "unseal", "htpasswd", "add_user", "change_password", "authenticate_user"],
        pattern: concat!(
            r"\b(?:mc<gap>(?:alias<gap>set|config host add)(?:<gap><word>){3}|vault<gap>operator<gap>unseal",
            r"|htpasswd<gap>-\w*b\w*(?:<gap><word>){1,2}|(?:add_user|change_password|authenticate_user)<gap><word>)",
            r"<space><value>",
        ),
    },
    Place {
        hints: &["securestring", "net use"],
        pattern: concat!(
            r"(?i)(?:ConvertTo-SecureString(?: -String)?",
            r"|\bnet use (?:\w: )?\S+(?: /user:\S+)?|\bnet user \S+) <value>",
        ),
    },
    Place { hints: &["vault login"], pattern: r"vault login ([\w.]*\d[\w.]*)" },
    // Commands of mail servers and Redis, as a client's trace shows them.
    Place {
        hints: &["auth ", " login "],
        pattern: r#"\b(?:AUTH (?:PLAIN |LOGIN |[a-z]+ )?|\w*\d LOGIN \S+ )([a-zA-Z]*[\d+=][^\s"']*)"#,
    },
    // The arguments in a stack's frames: the password follows the server and the user, or the user alone.
    Place {
        hints: &["connect(", "connection(", "__construct(", "pdo(", "mysqli("],
        pattern: r#"(?i)(?:connect|connection|__construct|pdo|mysqli)\(["'][^"']*["'], ?["'][^"']*["'], ?<value>"#,
    },
    Place {
        hints: &["login(", "authenticate(", "bind(", "bind_s(", "attempt("],
        pattern: concat!(
            r"(?i)(?:login|authenticate|bind|bind_s|attempt)\(",
            r#"(?:[^"'(),]*(?:\([^()]*\))?, ?)?["'][^"']*["'], ?<value>"#,
        ),
    },
    // SQL, and the access lists of Redis.
    Place { hints: &["set password"], pattern: r"(?i)\bset password (?:for \S+ )?= ?(?:password\()?'([^']*)'" },
    Place { hints: &[" on >"], pattern: r#"(?i)user \S+ on >([^\s"']+)"# },
    Place { hints: &["identified "], pattern: r"(?i)\bidentified (?:with \S+ )?(?:by|as) (?:password )?'([^']*)'" },
    Place { hints: &["identified by"], pattern: r#"(?:IDENTIFIED BY|\buser \w+ identified by) "?([^\s"';]+)"# },
];

pub(super) fn find(text: &str) -> Vec<Range<usize>> {
    static HINTS: LazyLock<Option<(AhoCorasick, Vec<usize>)>> = LazyLock::new(|| {
        let hints = PLACES.iter().flat_map(|place| place.hints);
        let owners = PLACES.iter().enumerate().flat_map(|(index, place)| place.hints.iter().map(move |_| index));
        Some((AhoCorasick::builder().ascii_case_insensitive(true).build(hints).ok()?, owners.collect()))
    });
    let mut found = Vec::new();
    let Some((hints, owners)) = HINTS.as_ref() else { return found };
    let mut is_hinted = [false; PLACES.len()];
    for hint in hints.find_overlapping_iter(text) {
        is_hinted[owners[hint.pattern().as_usize()]] = true;
    }
    // Most URLs have no user, and most of the `@` are in an image's digest.
    let has_user = text.match_indices('@').any(|(at, _)| !text[at..].starts_with("@sha256:"));
    for (index, place) in PLACES.iter().enumerate() {
        let is_about_users = matches!(place.hints, ["://" | "@"]);
        if !is_hinted[index] || is_about_users && !has_user {
            continue;
        }
        for groups in compiled(index).into_iter().flat_map(|pattern| pattern.captures_iter(text)) {
            let credential = groups.iter().skip(1).flatten().next();
            found.extend(
                credential
                    .filter(|value| ValueShape::of(value.as_str()) != ValueShape::Harmless)
                    .map(|value| value.range()),
            );
        }
    }
    found
}

/// A pattern is compiled when it is first needed, and most never are.
fn compiled(index: usize) -> Option<&'static Regex> {
    static COMPILED: [OnceLock<Option<Regex>>; PLACES.len()] = [const { OnceLock::new() }; PLACES.len()];
    let spelt_out =
        || PARTS.iter().fold(PLACES[index].pattern.to_owned(), |whole, (name, part)| whole.replace(name, part));
    COMPILED[index].get_or_init(|| Regex::new(&spelt_out()).ok()).as_ref()
}

#[test]
fn every_pattern_compiles_and_has_a_group() {
    for (index, place) in PLACES.iter().enumerate() {
        assert!(compiled(index).is_some_and(|pattern| pattern.captures_len() > 1), "{}", place.pattern);
    }
}
