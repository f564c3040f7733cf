//! Shows text that came from a list, a file or an argument without letting it steer the terminal.

use std::io::{self, IsTerminal, Write};

use icu_properties::CodePointSetData;
use icu_properties::props::BidiControl;

/// Writes one line to standard error, which may reach a terminal through any pipe or log.
pub fn say(line: &str) {
    // There is nowhere left to report that standard error is closed.
    let _ = writeln!(io::stderr(), "{}", escaped(line));
}

/// Writes a line of progress over the last one. It writes only to a terminal.
pub fn progress(line: &str) {
    if io::stderr().is_terminal() {
        let _ = write!(io::stderr(), "\r\x1b[K{line}");
    }
}

/// Spells out the characters that move the cursor, start an escape sequence or reorder a line. They
/// are spelt as in JSON, so escaped JSON keeps its meaning.
pub fn escaped(line: &str) -> String {
    let bidi_controls = CodePointSetData::new::<BidiControl>();
    let mut shown = String::with_capacity(line.len());
    for c in line.chars() {
        if (c.is_control() && c != '\t') || bidi_controls.contains(c) {
            shown += &format!("\\u{:04x}", u32::from(c));
        } else {
            shown.push(c);
        }
    }
    shown
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escaped_json_has_the_same_value() {
        let text = "a\u{9b}2J \u{202e}b \u{7f} 👩\u{200d}🚀";
        let shown = escaped(&serde_json::to_string(text).unwrap());
        assert_eq!(shown, "\"a\\u009b2J \\u202eb \\u007f 👩\u{200d}🚀\"");
        assert_eq!(serde_json::from_str::<String>(&shown).unwrap(), text);
    }
}
