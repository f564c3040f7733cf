//! How long a model's server asks to be left alone.

use std::sync::LazyLock;
use std::time::{Duration, SystemTime};

use regex_lite::Regex;
use reqwest::header::HeaderMap;

/// The pause from the most exact header that can be read.
pub fn in_headers(headers: &HeaderMap) -> Option<Duration> {
    let text = |name: &str| headers.get(name)?.to_str().ok();
    let number = |name: &str| text(name)?.parse().ok().filter(|number: &f64| *number >= 0.0);
    let seconds = number("retry-after-ms").map(|ms| ms / 1000.0).or_else(|| number("retry-after"));
    if let Some(seconds) = seconds {
        return Some(duration(seconds));
    }
    let date = httpdate::parse_http_date(text("retry-after")?).ok()?;
    Some(date.duration_since(SystemTime::now()).unwrap_or_default())
}

/// The longest pause that an error's lower-case text names. Gemini sends no header, but has
/// `"retryDelay": "58s"`, and others write "try again in 1m2.5s".
pub fn in_error(text: &str) -> Option<Duration> {
    const AMOUNT: &str = r"(\d+(?:\.\d+)?) ?([a-z]*)";
    const LEAD: &str = r"(?:retry|try again) ?(?:delay|in|after)\W{1,8}";
    static PATTERNS: LazyLock<[Regex; 2]> = LazyLock::new(|| {
        [&format!("{LEAD}(?:{AMOUNT})+"), AMOUNT]
            .map(|pattern| Regex::new(pattern).expect("the patterns are valid"))
    });
    let [phrase, amount] = &*PATTERNS;
    let seconds_in = |phrase: &str| -> f64 {
        let amounts = amount.captures_iter(phrase).map(|found| found.extract().1);
        amounts.map(|[number, unit]| number.parse().unwrap_or(0.0) * unit_seconds(unit)).sum()
    };
    phrase.find_iter(text).map(|found| duration(seconds_in(found.as_str()))).max()
}

fn unit_seconds(unit: &str) -> f64 {
    match unit.trim_end_matches('s') {
        _ if unit == "ms" => 0.001,
        "millisecond" => 0.001,
        "m" | "min" | "minute" => 60.0,
        "h" | "hour" => 3600.0,
        _ => 1.0,
    }
}

fn duration(seconds: f64) -> Duration {
    Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX)
}
