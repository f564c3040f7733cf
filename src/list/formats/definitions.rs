//! Definition lists, which have each clue below its entry: after a colon as in Markdown,
//! indented, or as the second line of a block of two.

use crate::list::marker::marked;
use crate::list::measure::{percent, word_count};
use crate::list::signs::at_any_sign;

/// The text with each clue on its entry's line after a tab, if it is a definition list. Every
/// other line keeps its number.
pub fn join(text: &str) -> Option<String> {
    let lines: Vec<&str> = text.split('\n').collect();
    let indent = |line: &str| line.len() - line.trim_start().len();
    let has_colons = lines.iter().any(|line| after_colon(line).is_some());
    let are_blocks = are_blocks_of_two(&lines);
    // Each term is the index of its line, with the lines of its clue.
    let mut terms: Vec<(usize, Vec<usize>)> = Vec::new();
    for (at, line) in lines.iter().enumerate().filter(|(_, line)| !line.trim().is_empty()) {
        match terms.last_mut() {
            Some((term, clue))
                if after_colon(line).is_some()
                    || indent(line) > indent(lines[*term])
                    || are_blocks && at == *term + 1 =>
            {
                clue.push(at);
            }
            _ => terms.push((at, Vec::new())),
        }
    }
    // Several lines that are only indented are the members of a group, and a tab makes a table.
    terms.retain(|(term, clue)| !(clue.is_empty() && lines[*term].starts_with('#')));
    let is_defined = |(term, clue): &&(usize, Vec<usize>)| {
        let is_clue = if has_colons { !clue.is_empty() } else { clue.len() == 1 };
        is_clue && !lines[*term].trim().contains('\t') && !lines[*term].contains(": ")
    };
    let defined: Vec<_> = terms.iter().filter(is_defined).collect();
    let has_groups = !has_colons && terms.iter().any(|(_, clue)| clue.len() > 1);
    if defined.len() * 2 <= terms.len() || has_groups || (!has_colons && defined.len() < 2) {
        return None;
    }
    let mut joined: Vec<String> = lines.iter().map(|&line| line.to_owned()).collect();
    for (term, clue) in defined {
        joined[*term] = lines[*term].trim().trim_end_matches(':').to_owned();
        for &at in clue {
            let line = lines[at].trim();
            let (sign, part) = match after_colon(line) {
                Some(part) => ("; ", part),
                None => (" ", marked(line).map_or(line, |mark| mark.rest)),
            };
            joined[*term] += if at == clue[0] { "\t" } else { sign };
            joined[*term] += &part.replace('\t', " ");
            joined[at].clear();
        }
    }
    Some(joined.join("\n"))
}

/// Whether blank lines divide the text into pairs of a word and something longer.
fn are_blocks_of_two(lines: &[&str]) -> bool {
    let blocks = lines.split(|line| line.trim().is_empty()).filter(|block| !block.is_empty());
    let is_pair = |block: &[&str]| matches!(block, [word, clue] if word_count(word) + 2 <= word_count(clue) && !word.starts_with('#') && !word.ends_with(':') && at_any_sign(clue).is_none());
    blocks.clone().count() > 2 && percent(blocks, is_pair) > 70
}

fn after_colon(line: &str) -> Option<&str> {
    let rest = line.trim().strip_prefix(':')?;
    rest.starts_with([' ', '\t']).then(|| rest.trim_start())
}
