//! JSON text with `<holes>`. Text keeps the API server's field order, and fills fast enough to replay.

use std::fmt::{Display, Write};

/// Literal text, and the hole after it.
pub struct Template(Vec<(String, String)>);

impl Template {
    pub fn new(text: &str) -> Self {
        let compact: String = text.lines().map(str::trim).collect();
        let parts = compact.split('>').map(|part| part.split_once('<').unwrap_or((part, "")));
        Self(parts.map(|(literal, hole)| (literal.to_owned(), hole.to_owned())).collect())
    }

    pub fn fill(&self, values: &[(&str, &dyn Display)]) -> String {
        let mut text = String::new();
        for (literal, hole) in &self.0 {
            text.push_str(literal);
            match values.iter().find(|(name, _)| name == hole) {
                Some((_, value)) => drop(write!(text, "{value}")),
                None => assert!(hole.is_empty(), "no value for <{hole}>"),
            }
        }
        text
    }
}

/// Fills the named file of `templates/`.
macro_rules! fill {
    ($file:literal, $($hole:ident = $value:expr),* $(,)?) => {{
        use $crate::population::template::Template;
        static TEMPLATE: std::sync::LazyLock<Template> = std::sync::LazyLock::new(|| {
            Template::new(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/templates/", $file, ".tmpl")))
        });
        TEMPLATE.fill(&[$((stringify!($hole), &$value)),*])
    }};
}
pub(crate) use fill;
