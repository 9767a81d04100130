//! Wrapped, coloured lines for a terminal.

use anstyle::{AnsiColor, Style};
use textwrap::{Options, WordSeparator, WordSplitter, WrapAlgorithm};

use super::inert;

pub(in crate::cli) const BOLD: Style = Style::new().bold();
pub(in crate::cli) const DIM: Style = Style::new().dimmed();
pub(in crate::cli) const PLAIN: Style = Style::new();
pub(in crate::cli) const RED: Style = AnsiColor::Red.on_default().bold();
pub(in crate::cli) const YELLOW: Style = AnsiColor::Yellow.on_default().bold();
pub(in crate::cli) const GREEN: Style = AnsiColor::Green.on_default().bold();
pub(in crate::cli) const BLUE: Style = AnsiColor::Blue.on_default().bold();
pub(in crate::cli) const CYAN: Style = AnsiColor::Cyan.on_default();

const WIDTH: usize = 80;
const NARROWEST: usize = 40;

/// The columns that standard output gets.
pub(in crate::cli) fn width() -> usize {
    let terminal = terminal_size::terminal_size_of(std::io::stdout()).map(|(columns, _)| usize::from(columns.0));
    terminal.unwrap_or(WIDTH).clamp(NARROWEST, WIDTH)
}

/// All text reaches a terminal through here, and is made inert on the way.
pub(in crate::cli) struct Page {
    text: String,
    width: usize,
}

impl Page {
    pub fn new(width: usize) -> Self {
        Self { text: String::new(), width }
    }

    /// A paragraph of `spans`, after `first` on its first line and `later` on the others.
    pub fn wrap(&mut self, first: &str, later: &str, spans: &[(Style, &str)]) {
        // Each word is painted alone, so that no colour runs on into the margin of the next line.
        let paint = |&(style, text): &(Style, &str)| {
            let word = |word: &str| if word.is_empty() { String::new() } else { format!("{style}{word}{style:#}") };
            let trailing = if text.ends_with(' ') { " " } else { "" };
            inert::prose(text).split(' ').map(word).collect::<Vec<_>>().join(" ") + trailing
        };
        let options = Options::new(self.width)
            .initial_indent(first)
            .subsequent_indent(later)
            .word_separator(WordSeparator::AsciiSpace)
            .word_splitter(WordSplitter::NoHyphenation)
            .wrap_algorithm(WrapAlgorithm::FirstFit);
        for line in textwrap::wrap(&spans.iter().map(paint).collect::<String>(), options) {
            self.text += line.trim_end();
            self.text.push('\n');
        }
    }

    /// A line that is never wrapped, so that it can be pasted.
    pub fn verbatim(&mut self, margin: &str, style: Style, text: &str) {
        self.text += &format!("{margin}{style}{}{style:#}\n", inert::line(text));
    }

    /// One empty line, however often it is asked for.
    pub fn gap(&mut self) {
        if !self.text.is_empty() && !self.text.ends_with("\n\n") {
            self.text.push('\n');
        }
    }

    pub fn finish(self) -> String {
        self.text
    }
}
