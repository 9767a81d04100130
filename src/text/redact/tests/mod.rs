//! Every form in `credentials.txt` is redacted, and every message in `ordinary.txt` stays whole.

use std::time::{Duration, Instant};

use proptest::prelude::*;

use super::*;
use crate::knowledge::Output;
use crate::text::Text;

/// A password as a machine makes one.
const RANDOM: &str = "Zq7hunter2Xk";
/// A password as a person makes one. Its shape gives nothing away, so only its name or its place can.
const PLAIN: &str = "sunflower42x";

fn lines(file: &'static str) -> impl Iterator<Item = &'static str> {
    file.lines().filter(|line| !line.is_empty() && !line.starts_with("# "))
}

fn spelt_out(form: &str, credential: &str) -> String {
    let key_line = "MIIEvQIBADANBgkqhkiG9w0BAQEFAASC§AgEAAoIBAQC7VJTUt9Us8cKj";
    let form = form.replace('¤', key_line).replace('↵', "\n").replace('␛', "\x1b").replace('¶', "PRIVATE");
    form.replace('§', credential)
}

/// The forms whose credential shows in a message, or in what is kept of a log.
fn escaping(file: &'static str, credential: &str) -> Vec<&'static str> {
    let escapes = |form: &&str| {
        let text = spelt_out(form, credential);
        assert!(text.contains(credential), "{form}");
        format!("{} {} {:?}", redact(&text), Text::new(&text), Output::read(&text)).contains(credential)
    };
    lines(file).filter(escapes).collect()
}

#[test]
fn a_credential_is_known_by_its_name_or_its_place() {
    for credential in [RANDOM, PLAIN] {
        let escaping = escaping(include_str!("credentials.txt"), credential);
        assert!(escaping.is_empty(), "{credential} escapes in:\n{}", escaping.join("\n"));
    }
}

#[test]
fn a_random_word_needs_no_name() {
    assert_eq!(escaping(include_str!("unnamed.txt"), RANDOM), [""; 0]);
    let mut random = fastrand::Rng::with_seed(1);
    for (length, least) in [(12, 750), (20, 900), (32, 950)] {
        let words = (0..1000).map(|_| (0..length).map(|_| random.alphanumeric()).collect::<String>());
        let caught = words.filter(|word| redact(&format!("cannot parse {word} here")) == "cannot parse REDACTED here");
        let caught = caught.count();
        assert!(caught >= least, "{caught} of 1,000 words of {length} characters");
    }
}

#[test]
fn ordinary_messages_stay_whole() {
    let messages = lines(include_str!("ordinary.txt")).map(|line| spelt_out(line, ""));
    let changed: Vec<String> = messages.filter(|text| redact(text) != *text).map(|text| redact(&text).into()).collect();
    assert!(changed.is_empty(), "{}", changed.join("\n"));
}

#[test]
fn the_cases_stay_whole_but_for_the_one_with_credentials() {
    let mut changed = Vec::new();
    for file in crate::generated::case_files() {
        let case = std::fs::read_to_string(&file).unwrap();
        let case: Vec<&str> =
            case.lines().filter(|line| line.contains("message: ") || line.contains("note: ")).collect();
        if case.iter().any(|line| redact(line) != *line) {
            changed.push(file.file_name().unwrap().to_owned());
        }
    }
    assert_eq!(changed, ["crash-message-holds-credentials.yaml"]);
}

#[test]
fn only_the_credential_changes() {
    for form in [
        r#"{"msg":"GET /c?sv=1\u0026sig=§\u0026se=2 failed","body":"{\"password\":\"§\",\"user\":\"app\"}"}"#,
        "next=postgres%3A%2F%2Fapp%3A§%40db%3A5432 failed",
        "mount -o username=app,password=§,vers=3.0 //host/share",
        "Command '['mysqldump', '-u', 'root', '-p§', 'shop']' failed",
        "{Host:db Token:§} is not valid",
        "bad key:↵-----BEGIN ¶ KEY-----↵¤↵fatal: cannot start",
    ] {
        assert_eq!(redact(&spelt_out(form, PLAIN)), spelt_out(&form.replace('¤', "§"), MARK));
    }
}

#[test]
fn all_of_an_awkward_password_goes() {
    for (text, expected) in [
        (r#"{"password":"a\"b c","user":"app"}"#, r#"{"password":"REDACTED","user":"app"}"#),
        ("password=a%20b%26c&user=app", "password=REDACTED&user=app"),
        ("amqp://app:a%40b/c@d@mq:5672", "amqp://app:REDACTED@mq:5672"),
        ("pass\u{200b}word=a,b'c;d next", "pass\u{200b}word=REDACTED next"),
    ] {
        assert_eq!(redact(text), expected);
    }
}

#[test]
fn redacting_again_changes_nothing() {
    for form in lines(include_str!("credentials.txt")) {
        let once = redact(&spelt_out(form, PLAIN)).into_owned();
        assert_eq!(redact(&once), once, "{form}");
    }
}

/// Work that grew with the square of the length would take 16 times as long for one long text as for 16 short ones.
/// The two are of one size in all, so that a busy machine interrupts them alike.
#[test]
fn the_work_grows_with_the_length() {
    let time = |text: String, repeats: usize| {
        let once = |_| {
            let start = Instant::now();
            for _ in 0..repeats {
                redact(&text);
            }
            start.elapsed()
        };
        (0..3).map(once).min().unwrap()
    };
    for piece in
        ["key=", "key:", "token ", "key='", "\\", "%25", "a://b:@", "mysql ", " -u a", "Aa1/", "PRIVATE KEY", "a,"]
    {
        let [short, long] = [2_000, 32_000].map(|bytes| time(piece.repeat(bytes / piece.len()), 32_000 / bytes));
        assert!(long < 5 * short + Duration::from_millis(20), "{piece}: {short:?}, then {long:?}");
    }
}

const AWKWARD_TEXT: &str = concat!(
    "(password|token|cookie|Bearer |-p|-u |://|-----END PRIVATE KEY|-----BEGIN PRIVATE KEY",
    r#"|\\u00e9|%C3|[ =:@"'\\%&\[(,é\n\x1b\u{200b}aZ7]){0,24}"#,
);

proptest! {
    #[test]
    fn no_text_makes_it_panic(text in AWKWARD_TEXT) {
        Output::read(&redact(&text));
    }
}
