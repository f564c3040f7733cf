//! Splits a query string, and refuses parameters that are unknown or repeated.

use super::problem::{Code, Outcome, Problem};
use super::wording::{nearest_known, quote};

/// The index in `known` and the value of each parameter.
pub fn parameters(query: &str, known: &[&str]) -> Outcome<Vec<(usize, String)>> {
    let pairs: Vec<(String, String)> = serde_urlencoded::from_str(query)
        .map_err(|_| bad_query("The query is not a list of name=value pairs."))?;
    let mut parameters = Vec::new();
    for (name, value) in pairs {
        let Some(index) = known.iter().position(|known| *known == name) else {
            let advice = nearest_known(&name, known);
            return Err(bad_query(format!("Unknown parameter {}. {advice}", quote(&name))));
        };
        if parameters.iter().any(|(earlier, _)| *earlier == index) {
            return Err(bad_query(format!("`{name}` is given twice; give it once.")));
        }
        parameters.push((index, value));
    }
    Ok(parameters)
}

pub fn bad_query(detail: impl Into<String>) -> Box<Problem> {
    Problem::new(Code::BadQuery, detail)
}
