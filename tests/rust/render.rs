//! Text formats. Pages are read back with independent tools in tests/python/test_print.py.

use wordgames::{Format, Layout, Puzzle, Status};

use crate::support::{assert_fails, fixture, spec};

fn text(puzzle: &Puzzle, format: Format, key: Option<&str>) -> String {
    let mut layout = Layout::new();
    if let Some(key) = key {
        layout.set_option("key", key).unwrap();
    }
    String::from_utf8(puzzle.render(format, &layout).unwrap()).unwrap()
}

#[test]
fn text_has_the_grid_the_key_or_both() {
    let puzzle = Puzzle::from_json(&fixture("v1/puzzle.json")).unwrap();
    let grid = "S T A R H\nU I Y O U\nN O O N\nN R A T S\nY N U S\n";
    assert_eq!(text(&puzzle, Format::Text, None), grid);
    let key = text(&puzzle, Format::Text, Some("only"));
    assert!(
        key.starts_with("star is at 0 0 (horizontal)\n")
            && key.contains("sun is at 4 3 (horizontal, left)\n")
    );
    assert_eq!(text(&puzzle, Format::Text, Some("page")), format!("{grid}\n{key}"));
}

#[test]
fn csv_keeps_formulas_as_text_and_secrets_out() {
    let mut spec = spec(&["+ab"]);
    spec.add_word("cat", Some("=1+1, \"or\" so")).unwrap();
    spec.add_secret_word("ghost").unwrap();
    spec.set_title("@SUM(A1)").unwrap();
    let puzzle = spec.generate(1).unwrap();
    let expected = format!(
        "{}\ntitle,'@SUM(A1)\nword,clue\n'+ab,\ncat,\"'=1+1, \"\"or\"\" so\"\n",
        puzzle.to_string().replace(' ', ",")
    );
    assert_eq!(text(&puzzle, Format::Csv, None), expected);
    assert!(text(&puzzle, Format::Csv, Some("page")).contains("\nghost,,"));
}

#[test]
fn a_web_page_escapes_users_text_and_loads_nothing() {
    let mut spec = spec(&["</script><b>"]);
    spec.set_title("%script% <i> & co").unwrap();
    let page = text(&spec.generate(1).unwrap(), Format::Html, None);
    assert!(
        page.contains(">%script% &lt;i&gt; &amp; co</h1>")
            && page.matches("</script>").count() == 2
    );
    assert!(["<b>", "http:", "https:", "src=", "href="].iter().all(|part| !page.contains(part)));
}

#[test]
fn pages_are_made_or_are_unsupported() {
    let pdf = spec(&["cat"]).generate(1).unwrap().render(Format::Pdf, &Layout::new());
    match cfg!(feature = "pdf") {
        true => assert!(pdf.unwrap().starts_with(b"%PDF-")),
        false => assert_eq!(assert_fails(pdf, &["unsupported"]).status(), Status::Unsupported),
    }
}

#[test]
fn json_ignores_unknown_fields_and_checks_the_key() {
    let json = r#"{"format": "wordgames.puzzle", "version": 1, "width": 3, "height": 2, "seed": 7, "colour": "red",
        "rows": [["C", "A", "T"], [null, "Q", null]], "words": [{"text": "cat", "row": 0, "column": 0, "direction": "e", "length": 3, "x": 1}]}"#;
    assert_eq!(Puzzle::from_json(json).unwrap().to_string(), "C A T\n  Q\n");
    let faults = [
        ("\"version\": 1", "\"version\": 2", "wordgames.puzzle version 2"),
        ("\"e\"", "\"w\"", "does not have \"cat\""),
        ("\"length\": 3", "\"length\": 4000000000", "does not have"),
        ("\"row\": 0", "\"row\": 4294967295", "does not have"),
        ("\"Q\"", "\"QU\"", "not one letter"),
        ("\"height\": 2", "\"height\": 3", "2 rows"),
        (", null]]", "]]", "row 1 has 2 cells"),
        ("\"width\": 3", "\"width\": 99999", "limit of 2,000"),
        ("\"cat\"", "\"c\\u001bat\"", "control character"),
    ];
    faults.into_iter().for_each(|(from, to, cause)| {
        _ = assert_fails(Puzzle::from_json(&json.replace(from, to)), &[cause])
    });
}
