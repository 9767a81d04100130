//! Finds credentials by their own shape: private keys, tokens with a vendor's prefix, and random words.

use std::ops::Range;

use super::keys::camel_parts;

/// How tokens start, and how many characters follow at least.
const PREFIXES: &[(&str, usize)] = &[
    ("eyJ", 16),
    ("AKIA", 16),
    ("ASIA", 16),
    ("AIza", 30),
    ("ya29.", 20),
    ("ghp_", 20),
    ("gho_", 20),
    ("ghu_", 20),
    ("ghs_", 20),
    ("ghr_", 20),
    ("github_pat_", 20),
    ("glpat-", 16),
    ("glrt-", 16),
    ("glsa_", 20),
    ("xoxa-", 10),
    ("xoxb-", 10),
    ("xoxp-", 10),
    ("xoxr-", 10),
    ("xoxs-", 10),
    ("sk_live_", 12),
    ("sk_test_", 12),
    ("rk_live_", 12),
    ("whsec_", 16),
    ("hvs.", 20),
    ("hvb.", 20),
    ("npm_", 30),
    ("hf_", 30),
    ("SG.", 32),
    ("dckr_pat_", 16),
    ("dop_v1_", 32),
    ("shpat_", 24),
    ("AGE-SECRET-KEY-", 20),
];

/// How the hashes of passwords start.
const HASHES: &[&str] = &["$2a$", "$2b$", "$2y$", "$apr1$", "$argon2", "$5$", "$6$", "$y$", "$pbkdf2", "$scrypt$"];

const SHORTEST_RANDOM: usize = 10;
const SHORTEST_BASE64: usize = 24;

pub(super) fn find(text: &str) -> Vec<Range<usize>> {
    let mut found = Vec::new();
    if text.contains("PRIVATE KEY") {
        private_keys(text, &mut found);
    }
    let mut previous = "";
    for (start, word) in runs(text, |c| !c.is_whitespace() && !"\"'`,;()[]{}<>".contains(c)) {
        // Names, digests and UIDs have no capitals, and so most words end here.
        let may_be_one =
            word.len() >= SHORTEST_RANDOM && word.contains(|c: char| c.is_ascii_uppercase() || "_$.-".contains(c));
        if may_be_one {
            let shift = |span: Range<usize>| start + span.start..start + span.end;
            found.extend(prefixed_tokens(word).map(shift));
            if !is_about_an_identifier(previous) {
                found.extend(random_parts(word).into_iter().map(shift));
            }
        }
        previous = word;
    }
    found
}

/// Each longest run of such characters, with its position.
fn runs(text: &str, is_part: impl Fn(char) -> bool + Copy) -> impl Iterator<Item = (usize, &str)> {
    let mut done = 0;
    std::iter::from_fn(move || {
        let start = done + text[done..].find(is_part)?;
        done = text[start..].find(|c| !is_part(c)).map_or(text.len(), |length| start + length);
        Some((start, &text[start..done]))
    })
}

fn is_base64(c: char) -> bool {
    c.is_ascii_alphanumeric() || "+/=".contains(c)
}

/// The tokens and hashes in a word that start with their own mark.
fn prefixed_tokens(word: &str) -> impl Iterator<Item = Range<usize>> {
    let tokens = runs(word, |c| c.is_ascii_alphanumeric() || "_-.".contains(c)).filter(|(_, token)| {
        let has_prefix =
            |(prefix, least): &(&str, usize)| token.strip_prefix(prefix).is_some_and(|rest| rest.len() >= *least);
        PREFIXES.iter().any(has_prefix) || token.starts_with("sk-") && token.split('-').any(|part| part.len() >= 24)
    });
    let hash =
        word.find('$').filter(|at| word.len() - at >= 20 && HASHES.iter().any(|mark| word[*at..].starts_with(mark)));
    tokens.map(|(start, token)| start..start + token.trim_end_matches('.').len()).chain(hash.map(|at| at..word.len()))
}

/// Whether this word says that the next is an image or the ID of a request, which people need in order to ask about it.
fn is_about_an_identifier(word: &str) -> bool {
    let word = word.trim_end_matches([':', '=']);
    let is_one_of = |words: &[&str]| words.iter().any(|other| word.eq_ignore_ascii_case(other));
    is_one_of(&["image", "id", "requestid", "request_id", "request-id", "hostid", "trace_id", "traceid", "reference"])
}

/// The parts of a word that look random, but for those in a path or in an image's name.
fn random_parts(word: &str) -> Vec<Range<usize>> {
    if !word.contains(|c: char| c.is_ascii_uppercase()) {
        return Vec::new();
    }
    let mut found = Vec::new();
    for (start, run) in runs(word, |c| is_base64(c) && c != '=') {
        let is_in_a_path = word[..start].ends_with(['.', '-', '_']) && run.contains('/');
        if run.len() >= SHORTEST_BASE64 && !is_in_a_path && !run.split('/').any(is_folder) && is_random(run) {
            found.push(start..word.len() - word[start + run.len()..].trim_start_matches('=').len());
        }
    }
    // A single slash between two plain words may part a user from a password.
    let is_path = word.starts_with('/') || word.contains(['.', ':']) || word.matches('/').count() > 1;
    let path = word.find('/').filter(|_| is_path && !word.contains("://"));
    let end = path.map_or(word.len(), |slash| if word[slash..].contains(['?', '=']) { word.len() } else { slash });
    let mut floor = 0;
    for (start, run) in runs(&word[..end], |c| c.is_ascii_alphanumeric()) {
        if start >= floor && run.len() >= SHORTEST_RANDOM && is_random(run) {
            // What is joined to it is a part of the same credential.
            let is_joined = |c: char| c.is_ascii_alphanumeric() || "_-+~!#$*^".contains(c);
            let first = floor + word[floor..start].trim_end_matches(is_joined).len();
            floor = word.len() - word[start..].trim_start_matches(is_joined).len();
            found.push(first..floor);
        }
    }
    found
}

/// Base64 has a `/` in every 64 characters, and seldom a plain word between two.
fn is_folder(part: &str) -> bool {
    part.len() >= 3 && part.bytes().all(|byte| byte.is_ascii_lowercase())
}

/// Whether the letters fall into scraps, as random ones do. Those of `Http2ConnectionHandler` fall into words.
fn is_random(run: &str) -> bool {
    let has = |test: fn(&u8) -> bool| run.as_bytes().iter().any(test);
    if !has(u8::is_ascii_uppercase) || !has(u8::is_ascii_lowercase) {
        return false;
    }
    let (mut scraps, mut words) = (0, 0);
    for (start, letters) in runs(run, |c| c.is_ascii_alphabetic()) {
        for part in camel_parts(letters) {
            let is_cut_by_a_digit = start > 0 && part.starts_with(|first: char| first.is_ascii_lowercase());
            let has_vowel = part.contains(|c: char| "aeiouy".contains(c.to_ascii_lowercase()));
            if part.len() <= 2 || is_cut_by_a_digit || !has_vowel {
                scraps += 1;
            } else {
                words += 1;
            }
        }
    }
    let least = if has(u8::is_ascii_digit) { 3 } else { 6 };
    scraps >= least && 2 * scraps > 3 * words
}

/// Whole keys, and what is left of those that lack their first line or their last.
fn private_keys(text: &str, found: &mut Vec<Range<usize>>) {
    let (mut opened, mut is_cut) = (None, false);
    for (start, label) in runs(text, |c| c.is_ascii_alphanumeric() || c == ' ') {
        let end = text.len() - text[start + label.len()..].trim_start_matches('-').len();
        match label.split(' ').next().filter(|_| label.contains("PRIVATE KEY")) {
            Some("BEGIN") => is_cut |= opened.replace(end).is_some(),
            Some("END") if let Some(body) = opened.take() => {
                found.push(body..text[..start].trim_end_matches('-').len())
            }
            Some("END") => is_cut = true,
            _ => {}
        }
    }
    if !is_cut && opened.is_none() {
        return;
    }
    // Each line may start with a time. Only the last line of a key is short.
    let mut follows_key = false;
    for (start, run) in runs(text, is_base64) {
        let is_word = run.bytes().skip(1).all(|byte| byte.is_ascii_lowercase());
        let is_long =
            run.len() >= 16 && run.contains(|c: char| c.is_ascii_uppercase()) && !run.split('/').any(is_folder);
        let rest = &text[start + run.len()..];
        let ends_line = rest.is_empty() || rest.starts_with(['\r', '\n', '"']) || rest.starts_with(" -----");
        if !is_word && (is_long || follows_key && ends_line) {
            found.push(start..start + run.len());
        }
        follows_key = is_long || follows_key && !ends_line;
    }
}
