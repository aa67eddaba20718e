//! A mistake in a page stops the build, with its cause.
#![cfg(feature = "pages")]

use lastpeg_pages::{Content, Page, Setting};

const HEADER: &str = "board\tvacate\tfinish\tmoves\tpaper\tours\ttuned\n";

fn build_with(body: &str, nodes: &str) -> Result<String, String> {
    let setting = Setting {
        base: "/pegs/",
        nodes,
    };
    let page = |name, body: &str| {
        let source = format!("---\ntitle: T\ndescription: D\n---\n{body}\n");
        Page::parse(name, &source, setting)
    };
    let pages = vec![
        page("index", body)?,
        page("rules", "## Jumps {#jumps}")?,
        page("watch", "")?,
        page("play", "")?,
    ];
    let content = Content::linked(pages).map_err(|error| error.to_string())?;
    Ok(content.pages[0].prose.html.clone())
}

fn build(body: &str) -> Result<String, String> {
    build_with(body, HEADER)
}

#[track_caller]
fn assert_refused(body: &str, cause: &str) {
    let error = build(body).expect_err(body);
    assert!(error.contains(cause), "{body} gave: {error}");
}

#[test]
fn links_follow_the_sub_path() {
    let html = build("[a](/rules#jumps) [b](/watch?board=triangle&step=end) [c](/)").unwrap();
    for href in [
        "/pegs/rules#jumps",
        "/pegs/watch/?board=triangle&amp;step=end",
        "/pegs/",
    ] {
        assert!(html.contains(&format!(r#"href="{href}""#)), "{html}");
    }
}

#[test]
fn a_link_that_leads_nowhere_is_refused() {
    for (body, cause) in [
        ("[a](/rule)", "no such page"),
        ("[a](/rules#jump)", "no such heading"),
        ("[a](#jumps)", "no such heading"),
        ("[a](rules)", "starts with /"),
        ("[a](/rules?board=english)", "takes no board="),
        ("[a](/watch?stpe=3)", "takes no stpe="),
        ("[a](/watch?board=square)", "no board called"),
        ("[a](/watch?board=english&vacate=a1)", "no hole \"a1\""),
        ("[a](/watch?vacate=d4)", "name their board"),
        ("[a](/watch?variant=sideways)", "no variant called"),
        ("[a](/watch?off=pagoda)", "no switch called"),
        ("[a](/watch?step=last)", "a number or end"),
        ("[a](/watch?at=home)", "no such landmark"),
        ("[a](/play?board=triangle&moves=a1-a3)", "illegal"),
        ("[a](/no such)", "broken"),
        ("A claim.[^nobody]", "broken"),
        (
            "One.[^a] Two.[^b]\n\n[^b]: B.\n\n[^a]: A.",
            "[^b] is not listed in the order of citing",
        ),
        ("```figure play\n[a](/rule)\n```", "no such page"),
        ("## Unnamed", "lasting name"),
        ("## A {#a}\n## B {#a}", "two things"),
    ] {
        assert_refused(body, cause);
    }
}

#[test]
fn a_wrong_figure_is_refused() {
    for (settings, cause) in [
        ("dance", "no kind of figure"),
        ("play bord=triangle", "bord is unknown"),
        ("play finish=d4 finish=d1", "given twice"),
        ("play pegs=a1", "no hole"),
        ("prove", "needs moves="),
        ("prove moves=many", "whole number"),
        ("lesson safe=d2-d3", "d2-d3 is not a move"),
        ("lesson safe=d2", "d2 is not a move"),
        ("replay pegs=d2,d3 moves=1 line=d4-d2", "cannot be played"),
        ("replay pegs=d2,d3 moves=1 line=d3-d1", "not the goal"),
        ("replay pegs=d2,d3 moves=2 line=d2-d4", "has 1 moves"),
        (
            "purge pegs=d2,d3 clears=d3 line=d2-d4",
            "exactly that block",
        ),
        ("pagoda weights=1,2", "for each hole"),
        (
            "pagoda board=triangle weights=1,0,0,0,0,0,0,0,0,0,0,0,0,0,0",
            "no pagoda",
        ),
        ("census board=english", "too large"),
        ("iterations variant=sideways", "forward or bidirectional"),
    ] {
        assert_refused(&format!("```figure {settings}\nA caption.\n```"), cause);
    }
    assert_refused("```figure play\n```", "needs a caption");
    assert_refused(
        "```figur play\nA caption.\n```",
        "figure, nodes, program, revision or text",
    );
}

#[test]
fn node_counts_are_shown_in_millions() {
    let table = |row: &str| build_with("```nodes\n```", &format!("{HEADER}{row}\n"));
    let html = table("english\td4\td4\t18\t3900000\t1794999\t-").unwrap();
    for part in ["vacate=d4&amp;finish=d4", ">18<", ">3.90<", ">1.79<", ">–<"] {
        assert!(html.contains(part), "{part} is not in {html}");
    }
    let html = table("english\td4\td4\t18\t900000000\t1\t1\nenglish\td4\td1\t17\t320600000\t1\t1");
    assert!(html.unwrap().contains(">1,221<"));
    let error = table("english\td4\td4\t18\t3.9\t1\t1").unwrap_err();
    assert!(error.contains("bad row"), "{error}");
}
