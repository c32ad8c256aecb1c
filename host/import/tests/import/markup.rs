//! HTML and MathML as text, read through a Moodle question's prompt.

use crate::fuzz::{check, mutate, rounds};
use crate::pack;
use parlour_import::Cause;
use parlour_import::quiz::{Illustration, Pack};
use parlour_protocol::quiz::Question;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::SeedableRng;

fn file(html: &str) -> String {
    format!(
        "<quiz><question type='shortanswer'><questiontext format='html'><text><![CDATA[{html}]]>\
         </text></questiontext><answer fraction='100'><text>x</text></answer></question></quiz>"
    )
}

fn read(html: &str) -> Pack {
    pack(&file(html))
}

fn question(html: &str) -> Question {
    read(html).questions.remove(0).question
}

fn assert_texts(cases: &[(&str, &str)]) {
    for (html, text) in cases {
        assert_eq!(question(html).plain_text(), *text, "{html}");
    }
}

#[test]
fn scripts_are_unicode_where_it_has_them_and_else_formulas() {
    assert_texts(&[
        ("SO<sub>4</sub><sup>2&minus;</sup>", "SO₄²⁻"),
        ("2<sup><i>n</i>+1 </sup>ways", "2ⁿ⁺¹ ways"),
        ("m<span style='vertical-align: super'>3</span>", "m³"),
        ("8<sup>1/3</sup>", "8$^{1/3}$"),
        ("e<sup>x<sup>2</sup></sup>", "e$^{x^{2}}$"),
        ("<p>10<sup>3</p><p>4</p>", "10³\n4"),
    ]);
    assert_eq!(question("v<sub>y</sub>").formulas, ["_{y}"]);
}

#[test]
fn lists_keep_their_labels() {
    assert_texts(&[
        ("<ol type=A><li>x<li><p>y</p></ol>z", "A. x\nB. y\nz"),
        ("<ol start='9'><li>x</li><li>y</li></ol>", "9. x\n10. y"),
        ("<ol reversed><li>x</li><li>y</li></ol>", "2. x\n1. y"),
        (
            "<ol style='list-style-type: upper-roman;'><li value=4>x</li><li></li><li>y</li></ol>",
            "IV. x\nVI. y",
        ),
        (
            "<ol><li>x<ul><li>y</li></ul></li><li>z</li></ol>",
            "1. x\n  • y\n2. z",
        ),
    ]);
}

#[test]
fn a_table_keeps_each_cell_in_its_column() {
    assert_texts(&[
        (
            "T<table><caption>Rain</caption><tr><th>a<th><p>b</p><p>c</p><tr><td>1<td>2</table>",
            "T\nRain\na | b c\n1 | 2",
        ),
        (
            "T<table><tr><td rowspan=2>a<td colspan=2>b<tr><td>1<td>2</table>",
            "T\na | b |\n | 1 | 2",
        ),
        ("<table><tr><td><p>a</p><p>b</p></table>", "a\nb"),
    ]);
}

#[test]
fn code_keeps_its_lines_and_holds_no_formula() {
    assert_texts(&[
        (
            "A<pre><code>if a:<br>  <b>b</b></code></pre>",
            "A\nif a:\n  b",
        ),
        ("<p>if a:</p><p>&nbsp; &nbsp; b</p>", "if a:\n    b"),
        ("<p>vector<int> v; a<b</p>", "vector<int> v; a<b"),
    ]);
    let block = question("A<code>a<br>&nbsp;b</code>");
    assert_eq!(block.code.as_deref(), Some("a\n b"));
    let inline = question("<code>$a$</code>, \\(b\\), $5 or $6");
    assert_eq!(inline.prompt, "$a$, $b$, $5 or $6");
    assert_eq!(inline.formulas, ["b"]);
}

#[test]
fn what_a_browser_hides_is_left_out_and_entities_are_decoded() {
    assert_texts(&[
        (
            "a<style>p {}</style><!-- b --><span style='display:none'>c</span>",
            "a",
        ),
        ("<![if !supportLists]>a<![endif]><o:p></o:p>", "a"),
        ("it&#146;s&nbsp&frac12; &amp;lt; R&D", "it’s ½ &lt; R&D"),
        (
            "<ruby>山<rp>[</rp><rt>やま</rt><rp>]</rp></ruby>",
            "山(やま)",
        ),
    ]);
}

#[test]
fn underlining_is_kept_where_it_is_a_blank_or_the_subject() {
    assert_texts(&[
        ("A <u>big</u> dog", "A big dog"),
        (
            "Name the underlined word: a <u>big</u> dog",
            "Name the underlined word: a _big_ dog",
        ),
        ("A <u>&nbsp; &nbsp; </u> dog", "A _____ dog"),
    ]);
}

#[test]
fn a_picture_has_its_description_and_a_film_is_not_offered_as_one() {
    let drawn = read("A<svg aria-label='A dot' width='9' height='9'><circle r='4'/></svg>");
    assert!(matches!(
        drawn.questions[0].picture,
        Some(Illustration::Bytes(_))
    ));
    assert_eq!(drawn.questions[0].question.picture_description, "A dot");
    let film = read("A<video><source src='https://example.org/a.mp4'>No player</video>");
    assert_eq!(film.questions[0].question.prompt, "A");
    assert_eq!(film.warnings[0].cause, Cause::Media);
    assert!(film.web_pictures.is_empty());
}

const MATHML: &[(&str, &str)] = &[
    (
        "<mfrac><mn>1</mn><mrow><mi>π</mi><mi>r</mi></mrow></mfrac>",
        r"\frac{1}{\pi r}",
    ),
    (
        "<msup><mi>x</mi><mn>2</mn></msup><mo>&le;</mo><mn>0,5</mn>",
        r"x^{2}\le0{,}5",
    ),
    (
        "<mroot><mi>x</mi><mn>3</mn></mroot><msqrt><mn>2</mn></msqrt>",
        r"\sqrt[3]{x}\sqrt{2}",
    ),
    (
        "<mi>sin</mi><mo>&#x2061;</mo><mi>x</mi><mtext> 5%</mtext>",
        r"\sin x\text{ 5\%}",
    ),
    (
        "<munderover><mo>∑</mo><mi>i</mi><mi>n</mi></munderover>",
        r"\sum_{i}^{n}",
    ),
    ("<mover><mi>v</mi><mo>→</mo></mover>", r"\overrightarrow{v}"),
    (
        "<mfenced open='[' close=')'><mi>a</mi><mi>b</mi></mfenced>",
        r"\left[a,b\right)",
    ),
    (
        "<mo>{</mo><mtable><mtr><mtd><mi>a</mi></mtd><mtd><mi>b</mi></mtd></mtr>\
         <mtr><mtd><mi>c</mi></mtd></mtr></mtable>",
        r"\left\{\begin{matrix}a & b \\ c\end{matrix}\right.",
    ),
    (
        "<mmultiscripts><mi>C</mi><mprescripts/><mn>6</mn><mn>14</mn></mmultiscripts>",
        "{}_{6}^{14}C",
    ),
    (
        "<semantics><mi>x</mi><annotation encoding='application/x-tex'>\\xi</annotation></semantics>",
        r"\xi",
    ),
];

#[test]
fn mathml_becomes_latex() {
    for (mathml, latex) in MATHML {
        assert_eq!(
            question(&format!("A <math>{mathml}</math>")).formulas,
            [*latex]
        );
    }
}

#[test]
fn each_editors_formula_is_found() {
    for html in [
        "<m:math><m:msup><m:mi>x</m:mi><m:mn>2</m:mn></m:msup></m:math>",
        "«math xmlns=¨a¨»«msup»«mi»x«/mi»«mn»§#50;«/mn»«/msup»«/math»",
        "<img src='a.png' data-mathml=\"«math»«msup»«mi»x«/mi»«mn»2«/mn»«/msup»«/math»\">",
        "<img class='equation_image' src='/a' data-equation-content='x^{2}'>",
        "<script type='math/tex'>x^{2}</script>",
        "$$x^{2}$$",
    ] {
        let pack = read(&format!("Is {html} odd?"));
        assert_eq!(
            pack.questions[0].question.prompt, "Is $x^{2}$ odd?",
            "{html}"
        );
        assert_eq!(pack.warnings, [], "{html}");
    }
}

#[test]
fn tags_nested_without_end_lose_no_word() {
    for tag in ["<div>", "<sup>", "<ul><li>", "<table><tr><td>", "<math>"] {
        let text = question(&format!("a{}&deg;", tag.repeat(1500))).prompt;
        assert!(text.starts_with('a') && text.ends_with('°'), "{tag}");
    }
}

/// With quadratic work, each would take minutes.
#[test]
fn a_very_long_formula_is_refused() {
    let letters = "q".repeat(100_000);
    for html in [
        format!("a<sup>{letters}</sup>"),
        format!("<math><mi>{letters}</mi></math>"),
    ] {
        assert_eq!(read(&html).skipped[0].cause, Cause::TooLong);
    }
}

#[test]
fn no_html_makes_its_reader_panic() {
    let mut rng = ChaCha8Rng::seed_from_u64(21);
    let mathml: String = MATHML.iter().map(|(mathml, _)| *mathml).collect();
    for html in [
        "<ol type=i start=3><li>a<sup>é<sub>ж</sub></sup><li value='2'><code>b<br>c</code></ol>",
        "<table><tr><td colspan=2 rowspan=2><u>underlined</u><td>\\(a___\\)</table><svg></svg>",
        "«math»«mi»x«/mi»«/math»{mlang en}a{mlang}<span lang=\"de\" class=\"multilang\">b</span>",
        &format!("<math>{mathml}</math>"),
    ] {
        let mutated = |_| file(&String::from_utf8_lossy(&mutate(&mut rng, html.as_bytes())));
        let loaded: usize = (0..rounds(300))
            .map(mutated)
            .map(|file| check(file.as_bytes()))
            .sum();
        assert!(loaded > 0, "{html}");
    }
}

#[test]
fn any_emphasis_is_kept_where_the_question_speaks_of_it() {
    assert_texts(&[
        ("A <b>big</b> <i>old</i> dog", "A big old dog"),
        (
            "The word in bold: a <b>big </b><i>old</i> dog",
            "The word in bold: a *big* old dog",
        ),
        (
            "Слово курсивом: <em>кот</em> спит",
            "Слово курсивом: *кот* спит",
        ),
        (
            "<b>The highlighted word: <span style='color:#ff0000'>cats</span> nap</b>",
            "The highlighted word: *cats* nap",
        ),
        ("Say br<u>ea</u>d", "Say br_ea_d"),
        (
            "Underlined?<ul><li><u>Cats</u> nap</li></ul>",
            "Underlined?\n• _Cats_ nap",
        ),
        (
            "In bold?<table><tr><td>a <b>b</b></td><td>c</td></tr><tr><td>d</td><td>e</td></tr></table>",
            "In bold?\na *b* | c\nd | e",
        ),
    ]);
}
