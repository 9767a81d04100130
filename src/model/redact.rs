//! Recognises credentials in free text by their shape, and replaces them.

use std::borrow::Cow;
use std::sync::LazyLock;

use aho_corasick::AhoCorasick;
use regex_lite::Regex;

/// A way in which credentials show. `$1` and `$2` in the pattern are the parts around the credential, which stay.
struct Leak {
    /// Lower-case words of which one must occur, so that most text meets no pattern at all.
    hints: &'static [&'static str],
    pattern: &'static str,
}

/// The names under which a credential is kept, with whatever goes before them. A bare `secret` or `token` is left out,
/// since errors end sentences with those.
macro_rules! field {
    () => {
        r"(?:pass(?:word|wd|phrase)|pwd|\w[_-](?:pass|secret|token)|(?:api|access|account|private|secret|signing)[_-]?key(?:_base)?)"
    };
}
const FIELD_HINTS: &[&str] = &["pass", "pwd", "secret", "token", "key"];

const LEAKS: &[Leak] = &[
    // A private key, whole or without its start.
    Leak {
        hints: &["private key"],
        pattern: r"(?s)(-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----).*?(-----END [A-Z ]*-----|$)",
    },
    Leak {
        hints: &["private key"],
        pattern: r"()(?:[A-Za-z0-9+/=]{16,}\s+)+(?:[A-Za-z0-9+/=]+\s+)?(-----END [A-Z ]*PRIVATE KEY)",
    },
    // Addresses: URLs, MySQL's and Oracle's forms, and URLs whose path is the credential.
    Leak { hints: &["@"], pattern: r#"(://[^\s/:"']*:)[^\s"']+(@)"# },
    Leak { hints: &["@"], pattern: r#"(://)[A-Za-z0-9_-]{12,}(@)"# },
    Leak { hints: &["@tcp(", "@unix("], pattern: r#"(\w:)[^\s"']+(@(?:tcp|unix)\()"# },
    Leak { hints: &["sqlplus", "jdbc:oracle"], pattern: r"((?:sqlplus(?:\s+-\w+)*\s+|jdbc:oracle:\w+:)\w+/)[^\s@]+()" },
    Leak {
        hints: &["hooks.slack.com", "/api/webhooks/", "api.telegram.org"],
        pattern: r"(hooks\.slack\.com/\w+/|/api/webhooks/|api\.telegram\.org/bot)[\w/:-]+()",
    },
    // Headers.
    Leak {
        hints: &["authorization"],
        pattern: r#"(?i)(authorization\\*["']?\s*[:=]\s*\\*["'\[]?(?:basic|bearer|digest|token|negotiate|apikey) )[^\s"'\\\]]+()"#,
    },
    Leak {
        hints: &["authorization"],
        pattern: r#"(Authorization\\*["']?\s*[:=]\s*\\*["'\[]?)(?:\w+ )?[\w.~+/=-]*\d[\w.~+/=-]*()"#,
    },
    Leak { hints: &["cookie:"], pattern: r#"(?i)(\bcookie:\s*\[?[\w-]+=)[^\n"'\]]+()"# },
    // A field in any language's notation: in quotes, with spaces around `=`, as Go prints it, as XML, as an env entry.
    Leak {
        hints: FIELD_HINTS,
        pattern: concat!("(?i)(", field!(), r#"\\*["']?\s*(?:=>|:|\s=|=\s)\s*\\*["'])[^"'\\]+()"#),
    },
    Leak { hints: &["pass", "auth"], pattern: r#"(?i)(["'](?:pass|auth)\\*["']\s*:\s*\\*["'])[^"'\\]+()"# },
    Leak { hints: FIELD_HINTS, pattern: concat!("(?i)(", field!(), r#"\s+=\s*)[^\s;"'>]+()"#) },
    Leak {
        hints: &["pass"],
        pattern: r#"(?i)((?:password:|\w_pass:\s+|-passin\s+pass:|-passout\s+pass:))[^\s"'\\\]}]+()"#,
    },
    Leak { hints: FIELD_HINTS, pattern: concat!(r"(?i)(<[\w-]*", field!(), ">)[^<]+()") },
    Leak { hints: &["value"], pattern: concat!("(?i)(", field!(), r#"\\*",\s*\\*"value\\*":\s*\\*")[^"\\]+()"#) },
    // A password may hold the `,` or `&` that otherwise ends a value.
    Leak {
        hints: &["password=", "_base="],
        pattern: r#"(?i)((?:password|secret_key_base)=)[^\s,&"'\\]+(?:[,&][^\s,&"'=]+)*($|[\s"',&])"#,
    },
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
        pattern: r#"(?i)(\b(?:token|secret):?\s+)[A-Za-z_+]*\d[A-Za-z0-9_+=]{11,}[A-Za-z0-9_+/=]*()"#,
    },
    // Flags that take the credential as the next word.
    Leak {
        hints: &["-pass", "-token", "-secret", "-api", "-access-key", "-requirepass", "storepass", "keypass"],
        pattern: r#"(?i)((?:^|[\s\["'])--?(?:[a-z]+-)*(?:password|passwd|pass|passphrase|token|secret|api-?key|access-key|secret-key|requirepass|\w*storepass|keypass)\s+)(?:"[^"]*"|'[^']*'|[^\s"'\]-][^\s"'\]]*)()"#,
    },
    Leak {
        hints: &["curl", "wget", "etcdctl"],
        pattern: r#"(\s(?:-[a-zA-Z]*u|--user)[\s=]*["']?[^\s:"']+:)[^\s"'\]]+()"#,
    },
    Leak {
        hints: &["mysql", "mariadb", "mongo", "sshpass", "login", "cqlsh"],
        pattern: r#"(\b(?:mysql\w*|mariadb[\w-]*|mongo\w*|sshpass|login|cqlsh)\b(?:[^;|&\n]|\\\n)*?\s-p\s?)(?:"[^"]*"|'[^']*'|[^\s"'\]]+)()"#,
    },
    Leak {
        hints: &["sqlcmd", "mosquitto_", "ldap"],
        pattern: r#"(\b(?:(?:sqlcmd|mosquitto_\w+)\b[^;|&\n]*?\s-P|ldap[a-z]+\b[^;|&\n]*?\s-w)\s?)(?:"[^"]*"|'[^']*'|[^\s"'\]]+)()"#,
    },
    // Commands that take the credential at a fixed place.
    Leak {
        hints: &["secret_access_key", "alias set", "vault ", "htpasswd"],
        pattern: r#"((?:set aws_secret_access_key|mc alias set \S+ \S+ \S+|vault operator unseal|htpasswd -\w*b\w* \S+ \S+) )[^\s"'\]-][^\s"'\]]*()"#,
    },
    Leak { hints: &["vault login"], pattern: r"(vault login )[\w.]*\d[\w.]*()" },
    Leak { hints: &["chpasswd"], pattern: r#"(\w:)[^\s"'|]+(["']?\s*\|\s*(?:sudo )?chpasswd)"# },
    Leak { hints: &["-cli"], pattern: r#"((?:redis|valkey)-cli\b[^;|&\n]*?\s-a\s)(?:"[^"]*"|'[^']*'|[^\s"'\]]+)()"# },
    Leak {
        hints: &["identified by", "password '"],
        pattern: r"(?i)((?:identified by|(?:with|login|encrypted|(?:user|role) \S+) password) )'[^']*'()",
    },
    Leak { hints: &["add_user", "change_password"], pattern: r#"((?:add_user|change_password) \S+ )[^\s"'\]]+()"# },
    // Tokens that announce themselves.
    Leak {
        hints: &[
            "eyj",
            "akia",
            "asia",
            "ghp_",
            "gho_",
            "ghu_",
            "ghs_",
            "ghr_",
            "glpat-",
            "xox",
            "sk-",
            "sk_",
            "aiza",
            "hvs.",
            "github_pat_",
            "npm_",
            "hf_",
            "sg.",
        ],
        pattern: r"()\b(?:eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*|(?:AKIA|ASIA)[A-Z0-9]{16}|gh[pousr]_\w{20,}|glpat-[\w-]{16,}|xox[abprs]-[\w-]{10,}|sk-[\w-]{32,}|sk_live_\w{16,}|AIza[\w-]{30,}|hvs\.[\w-]{20,}|github_pat_\w{20,}|(?:npm|hf)_[A-Za-z0-9]{30,}|SG\.[\w-]{16,}\.[\w-]{16,})()",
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
            "app:hunter2@tcp(db:3306)/shop",
            "jdbc:oracle:thin:app/hunter2@db:1521:ORCL",
            "smtp://me@example.com:hunter2@mail:587",
            "https://hooks.slack.com/services/T0/B0/hunter2",
            "Server=db; Password = hunter2;",
            "{ user: 'app', password: 'hunter2' }",
            r#"{:api_key=>"hunter2"} {"auth":"hunter2"} {"name":"DB_PASSWORD","value":"hunter2"}"#,
            "Config{User:app Password:hunter2} <password>hunter2</password> DB_PASS: hunter2",
            "password=a,hunter2&hunter2 SECRET_KEY_BASE=hunter2",
            "Authorization: hunter2",
            "map[Authorization:[Basic hunter2]]",
            "Cookie: a=1; session=hunter2",
            "mysqladmin ping \\\n  -uroot -phunter2",
            "sqlcmd -U sa -P hunter2; ldapsearch -x -w hunter2; keytool -storepass hunter2; curl -su a:hunter2",
            "vault operator unseal hunter2; vault login hunter2; echo root:hunter2 | chpasswd",
            "ALTER USER app PASSWORD 'hunter2'",
            "github_pat_hunter2hunter2hunter2",
            "AAAAAAAAAAAAhunter2AAAA\nhunter2=\n-----END PRIVATE KEY-----",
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
            "couldn't find key password in Secret app1/postgresql",
            "vault login failed: permission denied",
            "pull access denied, authorization failed: no basic auth credentials",
            "failed to sync secret cache: timed out waiting for the condition",
            "failed to fetch anonymous token: unexpected status: 401 Unauthorized",
            "pull registry.example.com:5000/app@sha256:0123456789abcdef failed",
            "mkdir -p /run/secrets/kubernetes.io: read-only file system",
        ] {
            assert_eq!(redact(text), text);
        }
    }
}
