//! The files that are written: from the layout, or for text and ipuz straight from the game.

pub mod ipuz;
pub mod pdf;
pub mod plain;
pub mod png;
pub mod svg;

/// Makes text safe between tags and inside double quotes, in XML and HTML.
fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
