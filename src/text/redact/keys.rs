//! What the name of a field, a variable, a header or a flag says of its value.

/// One of these occurs in every name that counts, so that most text needs no closer look.
pub(super) const STEMS: &[&str] = &[
    "pass",
    "pw",
    "secret",
    "token",
    "key",
    "cred",
    "auth",
    "cookie",
    "sess",
    "sid",
    "sig",
    "salt",
    "pepper",
    "pin",
    "otp",
    "psk",
    "jwt",
    "bearer",
    "basic",
    "code",
    "seed",
    "mnemonic",
    "licen",
    "hmac",
    "ticket",
    "community",
    "kennwort",
    "senha",
    "contrasena",
    "wachtwoord",
    "_pat",
    "sas",
    "assertion",
    "verifier",
    "encrypt",
    "appid",
];

/// A word that ends with one of these names a password, as `PGPASSWORD` does.
const PASSWORDS: &[&str] = &[
    "password",
    "passwords",
    "passwd",
    "passphrase",
    "passcode",
    "pwd",
    "pw",
    "passwort",
    "kennwort",
    "senha",
    "contrasena",
    "wachtwoord",
    "passe",
    "requirepass",
    "masterauth",
    "storepass",
    "keypass",
    "sshpass",
    "dbpass",
    "apikey",
    "accesskey",
    "secretkey",
    "privatekey",
    "authkey",
    "appkey",
    "authtoken",
    "accesstoken",
    "apitoken",
    "clientsecret",
    "sessionid",
    "sessid",
    "mnemonic",
    "psk",
];

/// These name a credential after another word, as in `API_TOKEN`. Alone, they are also words of ordinary errors.
const CREDENTIALS: &[&str] = &[
    "token",
    "secret",
    "pass",
    "credential",
    "credentials",
    "creds",
    "auth",
    "authorization",
    "cookie",
    "cookies",
    "signature",
    "sig",
    "salt",
    "pepper",
    "pin",
    "otp",
    "totp",
    "jwt",
    "bearer",
    "hmac",
    "pat",
    "sas",
];

/// These name a credential only now and then.
const HINTS: &[&str] = &[
    "key",
    "keys",
    "secrets",
    "session",
    "sid",
    "seed",
    "license",
    "licence",
    "ticket",
    "community",
    "basic",
    "assertion",
    "verifier",
    "authentication",
];

/// A name may go on with these and still be that of the credential itself, as `client-key-data` is.
const FILLERS: &[&str] = &[
    "value",
    "data",
    "string",
    "str",
    "text",
    "plain",
    "raw",
    "base",
    "b",
    "hex",
    "bytes",
    "content",
    "hash",
    "encoded",
    "confirm",
    "confirmation",
    "old",
    "new",
    "header",
    "phrase",
    "json",
    "pem",
    "v",
    "in",
    "out",
];

/// A name that goes on with one of these is about a credential, and does not hold one.
const ABOUT: &[&str] = &[
    "name",
    "names",
    "namespace",
    "ref",
    "file",
    "path",
    "dir",
    "url",
    "uri",
    "endpoint",
    "host",
    "port",
    "addr",
    "address",
    "type",
    "kind",
    "method",
    "mode",
    "version",
    "id",
    "uid",
    "arn",
    "ttl",
    "timeout",
    "length",
    "size",
    "count",
    "enabled",
    "required",
    "policy",
    "error",
    "exception",
    "failed",
    "user",
    "username",
    "provider",
    "store",
    "source",
    "service",
    "server",
    "algorithm",
    "expiry",
    "expiration",
    "seconds",
    "stdin",
    "prefix",
    "issuer",
    "audience",
];

/// After one of these, `key` is a key of a map or a table, and `secret` is a Kubernetes Secret.
const OTHER_SENSES: &[&str] = &[
    "public",
    "pub",
    "host",
    "foreign",
    "partition",
    "sort",
    "range",
    "cache",
    "routing",
    "topology",
    "label",
    "annotation",
    "taint",
    "object",
    "idempotency",
    "index",
    "row",
    "unique",
    "duplicate",
    "map",
    "config",
    "group",
    "lock",
    "missing",
    "unknown",
    "invalid",
    "pull",
    "tls",
    "existing",
    "external",
    "sealed",
    "push",
    "cluster",
    "parameter",
    "tag",
];

/// After one of these, `key` and `code` are credentials. So they are after `secret`, but for the kubelet's message
/// about a key that a Secret lacks.
const KINDS_OF_KEY: &[&str] = &[
    "api",
    "access",
    "license",
    "licence",
    "private",
    "master",
    "encryption",
    "signing",
    "unseal",
    "recovery",
    "shared",
    "account",
    "auth",
    "activation",
    "verification",
    "subscription",
    "app",
    "application",
];

/// How surely a name is that of a credential, the least sure first.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(super) enum Key {
    /// `code`, which is a credential only in the query of a URL.
    InQuery,
    /// `key` or `session`: it takes a value that looks like a credential.
    Hint,
    /// `secret`, which in a cluster mostly comes before the name of a Secret.
    Secret,
    /// `token` or `auth`, or a name such as `db-secret` that an object could have too.
    Likely,
    /// `password` or `API_TOKEN`.
    Certain,
}

impl Key {
    pub fn named(name: &str) -> Option<Self> {
        let mut words = words(name);
        while words.len() > 1 && words.last().is_some_and(|last| FILLERS.contains(&last.as_str())) {
            words.pop();
        }
        let (last, before) = words.split_last()?;
        let (last, previous) = (last.as_str(), before.last().map(String::as_str));
        let may_name_an_object = name.trim_start_matches('-').contains('-')
            && !name.starts_with('-')
            && !name.contains(|c: char| c.is_ascii_uppercase() || c == '_');
        // The random end of a pod's name can spell `pw` by chance.
        let is_password = |word: &str| {
            let may_end_it = |password: &str| password.len() > 3 || !may_name_an_object;
            PASSWORDS.iter().any(|password| word == *password || may_end_it(password) && word.ends_with(password))
        };
        let compound = if may_name_an_object { Self::Likely } else { Self::Certain };
        match (previous, last) {
            _ if is_password(last) => Some(compound),
            (Some("session" | "secret"), "id") | (Some("auth" | "access" | "otp" | "recovery"), "code") => {
                Some(Self::Likely)
            }
            (None, "encrypt") if name.starts_with('-') => Some(Self::Likely),
            (None, "code" | "appid") => Some(Self::InQuery),
            (Some(previous), "key" | "keys" | "secret") if OTHER_SENSES.contains(&previous) => Some(Self::Hint),
            (None, "secret") if name.starts_with('-') => Some(Self::Likely),
            (None, "secret") => Some(Self::Secret),
            (Some(_), "key" | "keys") => Some(compound),
            (Some(_), _) if CREDENTIALS.contains(&last) => Some(compound),
            _ if CREDENTIALS.contains(&last) || last.ends_with("token") || last.ends_with("secret") => {
                Some(Self::Likely)
            }
            _ if HINTS.contains(&last) || last.ends_with("key") => Some(Self::Hint),
            _ if ABOUT.contains(&last) => None,
            // The telling word comes earlier, as in `PASSWORD_FOR_ADMIN`.
            _ if before.iter().any(|word| is_password(word) || word == "secret" || word == "token") => {
                let is_variable = name.contains('_');
                Some(if is_variable { Self::Likely } else { Self::Hint })
            }
            _ => None,
        }
    }

    /// In a sentence, the word before says which kind of key is meant.
    pub fn after(self, before: &str) -> Self {
        let Some(before) = before.strip_suffix(' ').filter(|_| self <= Self::Hint) else { return self };
        let word = &before[before.trim_end_matches(|c: char| c.is_ascii_alphabetic()).len()..];
        let is_secret = word.eq_ignore_ascii_case("secret") && !before.ends_with("non-existent secret");
        if is_secret || KINDS_OF_KEY.iter().any(|kind| word.eq_ignore_ascii_case(kind)) { Self::Likely } else { self }
    }
}

/// The words of a name in any convention, in lower case and without digits: `APIKey2` gives `api` and `key`.
fn words(name: &str) -> Vec<String> {
    let mut words = Vec::new();
    for run in name.split(|c: char| !c.is_ascii_alphabetic()) {
        words.extend(camel_parts(run).map(str::to_ascii_lowercase));
    }
    words
}

/// The parts of a run of ASCII letters, each of which starts at a capital: `APIKey` gives `API` and `Key`.
pub(super) fn camel_parts(letters: &str) -> impl Iterator<Item = &str> {
    let mut rest = letters;
    std::iter::from_fn(move || {
        let capitals = rest.bytes().take_while(u8::is_ascii_uppercase).count();
        let small = rest.bytes().skip(capitals).take_while(u8::is_ascii_lowercase).count();
        let length = if capitals > 1 && small > 0 { capitals - 1 } else { capitals + small };
        let part;
        (part, rest) = rest.split_at(length);
        Some(part).filter(|part| !part.is_empty())
    })
}
