//! The characters that a reader does not see. They can hide words from a person that a language model still reads.

/// Whether a terminal acts on it, or it hides or reorders the text around it.
pub fn is_active(c: char) -> bool {
    c.is_control() || is_invisible(c)
}

/// Unicode's format characters (Cf), its separators of lines and paragraphs, and its default-ignorable code points,
/// among which are the tags, the variation selectors and the fillers.
pub fn is_invisible(c: char) -> bool {
    !c.is_ascii()
        && matches!(c,
            '\u{ad}' | '\u{34f}' | '\u{600}'..='\u{605}' | '\u{61c}' | '\u{6dd}' | '\u{70f}' | '\u{890}' | '\u{891}'
            | '\u{8e2}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}' | '\u{180b}'..='\u{180f}'
            | '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{3164}'
            | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{ffa0}' | '\u{fff0}'..='\u{fffb}' | '\u{110bd}' | '\u{110cd}'
            | '\u{13430}'..='\u{1343f}' | '\u{1bca0}'..='\u{1bca3}' | '\u{1d173}'..='\u{1d17a}'
            | '\u{e0000}'..='\u{e0fff}')
}

/// The text with a visible mark in place of each invisible character.
pub fn visible(text: &str) -> String {
    text.replace(is_invisible, "\u{fffd}")
}

/// The text without the joiners and selectors that only shape an emoji or a letter, where a mark would be noise.
pub(super) fn without_shaping(text: &str) -> String {
    let (mut plain, mut previous) = (String::with_capacity(text.len()), ' ');
    for c in text.chars() {
        if previous.is_ascii() || !matches!(c, '\u{200c}' | '\u{200d}' | '\u{fe0e}' | '\u{fe0f}') {
            plain.push(c);
        }
        previous = c;
    }
    plain
}

#[test]
fn what_hides_is_marked_and_what_shows_is_kept() {
    assert_eq!(visible("a\u{e0041}\u{e0100}\u{2062}\u{3164}\u{ad}\u{202e}b"), format!("a{}b", "\u{fffd}".repeat(6)));
    let shown = "é e\u{301} 日本語 مرحبا ⚠ \u{a0}\n";
    assert_eq!(visible(shown), shown);
    assert_eq!(without_shaping("⚠\u{fe0f} s\u{200d}h"), "⚠ s\u{200d}h");
}
