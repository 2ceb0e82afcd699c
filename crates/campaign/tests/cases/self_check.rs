//! The runner fails when it should.

use crate::runner::failures;

#[test]
fn a_failure_names_its_file_line_and_case() {
    let text = "== holds\nroll 2D\n= roll.code=2D\n\n== breaks\nroll 2D -r roll=7\n= roll.total=8\n";
    let expected = "a.case:7: breaks\n    = roll.total=8\n    roll.total is 7, which does not fit roll.total=8";
    assert_eq!(failures("a.case", text), [expected]);
}

#[test]
fn each_kind_of_line_can_fail() {
    for (lines, fault) in [
        ("roll 2D -r damage=7\n= roll.code=2D", "was not needed"),
        ("hit Nobody 2D\n= damage.code=2D", "unknown-name"),
        ("roll 2D\n= roll.code=2D+1", "roll.code is \"2D\""),
        ("roll 2D\n= roll.total=none", "roll.total is"),
        ("roll 2D\n= roll[2].code=2D", "roll[2].code is null"),
        ("roll 2D\n= text~dragon", "text is"),
        ("add character Ana\n? Ana prone=true", "prone is false"),
        ("? * time=5", "time is 0"),
        ("! roll 2D", "not refused"),
        ("! hit --no-such-option", "not a refusal"),
        ("~ roll 2D", "changed nothing"),
        ("roll 2D", "checks nothing"),
    ] {
        let found = failures("a.case", &format!("== title\n{lines}"));
        assert!(matches!(&found[..], [one] if one.contains(fault)), "{lines}: {found:?}");
    }
}
