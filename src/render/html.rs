//! Lays outlines out as one page that needs no network. Its only script makes commands copy with a click.

use std::io;

use askama::Template;
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

use super::escape;
use super::outline::Block;
use super::section::Part;

const STYLE: &str = include_str!("../../templates/page.css");
const SCRIPT: &str = include_str!("../../templates/page.js");

/// askama escapes the markup in every value that the template does not mark as `safe`.
#[derive(Template)]
#[template(path = "page.html")]
struct Page<'a> {
    outlines: &'a [Vec<Block<'a>>],
    /// The page's policy lets only the script with this digest run.
    script_digest: String,
}

pub(super) fn render(outlines: &[Vec<Block>]) -> io::Result<String> {
    let page = Page { outlines, script_digest: BASE64_STANDARD.encode(Sha256::digest(SCRIPT)) };
    // askama lets control characters through, and the page may be printed to a terminal.
    Ok(escape::text(&page.render().map_err(io::Error::other)?) + "\n")
}
