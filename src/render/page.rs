//! Wrapped, coloured lines for a terminal.

use anstyle::{AnsiColor, Style};
use textwrap::{Options, WordSeparator, WordSplitter, WrapAlgorithm};

use super::escape;

pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const PLAIN: Style = Style::new();
pub const RED: Style = AnsiColor::Red.on_default().bold();
pub const YELLOW: Style = AnsiColor::Yellow.on_default().bold();
pub const GREEN: Style = AnsiColor::Green.on_default().bold();
pub const BLUE: Style = AnsiColor::Blue.on_default().bold();
pub const CYAN: Style = AnsiColor::Cyan.on_default();

/// All text reaches a terminal through here, and has its control characters escaped on the way.
pub struct Page {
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
            escape::prose(text).split(' ').map(word).collect::<Vec<_>>().join(" ") + trailing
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
        self.text += &format!("{margin}{style}{}{style:#}\n", escape::line(text));
    }

    /// Rows that are longer than `width` are cut.
    pub fn table(&mut self, headings: &[&str], mut rows: Vec<Vec<String>>, width: usize) {
        rows.insert(0, headings.iter().map(|heading| heading.to_string()).collect());
        let mut widths = vec![0; headings.len()];
        for row in &rows {
            for (widest, cell) in widths.iter_mut().zip(row) {
                *widest = cell.chars().count().max(*widest);
            }
        }
        for (number, row) in rows.iter().enumerate() {
            let padded: Vec<String> = row.iter().zip(&widths).map(|(cell, width)| format!("{cell:width$}")).collect();
            let mut line = padded.join("  ").trim_end().to_owned();
            if line.chars().count() > width {
                line = line.chars().take(width - 1).chain(['…']).collect();
            }
            self.verbatim("", if number == 0 { BOLD } else { PLAIN }, &line);
        }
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
