//! Makes text fit for XML and HTML.

/// Replaces the characters that XML cannot hold, even as references.
pub fn fit_for_xml(text: &str) -> String {
    let is_barred =
        |c| matches!(c, '\0'..'\t' | '\u{b}' | '\u{c}' | '\u{e}'..' ' | '\u{fffe}' | '\u{ffff}');
    text.replace(is_barred, "\u{fffd}")
}

/// Makes text safe between tags and inside double quotes, in XML and HTML.
pub fn escape(text: &str) -> String {
    fit_for_xml(text)
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}
