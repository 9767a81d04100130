//! Patterns in which `*` stands for any characters.

/// Whether the pattern matches the whole of the text.
pub fn matches(pattern: &str, text: &str) -> bool {
    let mut pieces = pattern.split('*');
    let Some(rest) = text.strip_prefix(pieces.next().unwrap_or_default()) else { return false };
    let Some(last) = pieces.next_back() else { return rest.is_empty() };
    pieces.try_fold(rest, |rest, piece| Some(rest.split_once(piece)?.1)).is_some_and(|rest| rest.ends_with(last))
}

#[test]
fn a_star_is_any_characters_and_the_rest_is_exact() {
    assert!(matches("ovn*", "ovnkube") && matches("*/a/*/c", "/x/a/b/c") && matches("*", "") && matches("a", "a"));
    assert!(!matches("ovn*", "kubeovn") && !matches("a*a", "a") && !matches("a", "ab") && !matches("*/b/*", "/a/b"));
}
