//! Tells JSON from a typed list, and takes it out of what is wrapped around it.

use serde::de::IgnoredAny;

pub(crate) struct Json {
    /// Its lines have the numbers that they had in the file.
    pub text: String,
    /// Whether each line of the file was a value. They are now the items of one array.
    pub is_of_lines: bool,
}

/// The JSON in `text`, if that is what it holds, less any `//` comment lines, the fence that a chat
/// puts around it, and the call `ipuz(...)`.
pub(crate) fn json_in(text: &str) -> Option<Json> {
    let called = text
        .trim()
        .strip_prefix("ipuz(")
        .and_then(|rest| rest.trim_end_matches(';').strip_suffix(')'));
    let text = called.unwrap_or(text);
    let is_wrapping =
        |line: &str| ["```", "//"].iter().any(|mark| line.trim_start().starts_with(mark));
    let lines = || text.lines().map(|line| if is_wrapping(line) { "" } else { line.trim() });
    let mut filled = lines().filter(|line| !line.is_empty());
    let first = filled.next().filter(|line| line.starts_with(['[', '{']))?;
    let is_value = |text: &str| serde_json::from_str::<IgnoredAny>(text).is_ok();
    if filled.next().is_some_and(|next| next.starts_with(['[', '{']))
        && is_value(first.trim_end_matches(','))
        && first.contains('"')
    {
        let items = lines().map(|line| line.trim_end_matches(','));
        let items: String =
            items.flat_map(|it| [it, if it.is_empty() { "\n" } else { ",\n" }]).collect();
        let text = format!("[{}]", items.trim_end_matches([',', '\n']));
        return Some(Json { text, is_of_lines: true });
    }
    let json: String = lines().flat_map(|line| [line, "\n"]).collect();
    // A list that begins with `[Animals]` or `[ ] cat` does not open as JSON does.
    let opens_so = json.trim_start()[1..].trim_start().starts_with(['"', '\'', '{', '[']);
    (opens_so || is_value(&json)).then_some(Json { text: json, is_of_lines: false })
}
