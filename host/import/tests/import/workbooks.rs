//! XLSX, ODS and XLS cells read as their owner sees them.

use crate::fuzz::{check, mutate, rounds};
use crate::pictures::SVG;
use crate::{asked, zip};
use parlour_import::Cause;
use parlour_import::quiz::{self, Format, Illustration, Pack};
use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::SeedableRng;
use std::io::{Cursor, Write};

fn read(file: &[u8]) -> Vec<String> {
    let pack = quiz::parse(file, None).unwrap();
    crate::excerpts::check_confirming_changes_nothing(file, &pack);
    asked(&pack)
}

fn refusal(file: &[u8]) -> Cause {
    quiz::parse(file, None).unwrap_err().cause
}

/// Each sheet is the attributes of its entry in the list, and what its part holds.
fn xlsx(sheets: &[(&str, &str)], texts: &str, styles: &str) -> Vec<u8> {
    xlsx_with(sheets, texts, styles, &[])
}

fn xlsx_with(sheets: &[(&str, &str)], texts: &str, styles: &str, more: &[(&str, &str)]) -> Vec<u8> {
    let mut listed = String::new();
    let mut relations = String::new();
    let mut parts = Vec::from_iter(more.iter().map(|&(name, text)| (name.into(), text.into())));
    for (number, (attributes, sheet)) in sheets.iter().enumerate() {
        listed += &format!("<sheet name='S{number}' r:id='r{number}' {attributes}/>");
        relations +=
            &format!("<Relationship Id='r{number}' Type='a/worksheet' Target='/xl/{number}.xml'/>");
        parts.push((
            format!("xl/{number}.xml"),
            format!("<worksheet>{sheet}</worksheet>"),
        ));
    }
    for (name, text) in [
        (
            "workbook.xml",
            format!("<workbook><sheets>{listed}</sheets></workbook>"),
        ),
        (
            "_rels/workbook.xml.rels",
            format!("<Relationships>{relations}</Relationships>"),
        ),
        ("sharedStrings.xml", format!("<sst>{texts}</sst>")),
        ("styles.xml", format!("<styleSheet>{styles}</styleSheet>")),
    ] {
        parts.push((format!("xl/{name}"), text));
    }
    let parts: Vec<_> = parts
        .iter()
        .map(|(name, text)| (&**name, text.as_bytes()))
        .collect();
    zip(&parts)
}

/// Rows of XLSX cells. One that is no element is a text.
fn rows(rows: &[&[&str]]) -> String {
    let cell = |cell: &&str| match cell.starts_with('<') {
        true => cell.to_string(),
        false => format!("<c t='inlineStr'><is><t>{cell}</t></is></c>"),
    };
    let row =
        |cells: &&[&str]| format!("<row>{}</row>", cells.iter().map(cell).collect::<String>());
    format!(
        "<sheetData>{}</sheetData>",
        rows.iter().map(row).collect::<String>()
    )
}

fn one_question(prompt: &str, answer: &str) -> String {
    rows(&[&["Question", "Answer"], &[prompt, answer]])
}

const ODS: &str = "application/vnd.oasis.opendocument.spreadsheet";

/// A cell that is no element is a paragraph.
fn ods_table(attributes: &str, rows: &[&[&str]]) -> String {
    let cell = |cell: &&str| match cell.starts_with("<table:") {
        true => cell.to_string(),
        false => format!("<table:table-cell><text:p>{cell}</text:p></table:table-cell>"),
    };
    let row = |cells: &&[&str]| {
        let cells: String = cells.iter().map(cell).collect();
        format!("<table:table-row>{cells}</table:table-row>")
    };
    let rows: String = rows.iter().map(row).collect();
    format!("<table:table {attributes}>{rows}</table:table>")
}

fn ods(content: &str) -> Vec<u8> {
    let content = format!("<office:document-content>{content}</office:document-content>");
    zip(&[
        ("mimetype", ODS.as_bytes()),
        ("content.xml", content.as_bytes()),
    ])
}

fn ods_sample() -> String {
    let styles = "<style:style style:name='low'><style:text-properties style:text-position='sub 58%'/></style:style>\
        <style:style style:name='gone'><style:table-properties table:display='false'/></style:style>";
    let third = "<table:table-cell office:value-type='percentage' office:value='0.333'>\
        <office:annotation><text:p>Ask Ana</text:p></office:annotation><text:p>33,3 %</text:p></table:table-cell>";
    let padding = "<table:table-cell table:number-columns-repeated='16000'/>";
    let water = "Is H<text:span text:style-name='low'>2</text:span>O a third?";
    let shown = ods_table("", &[&["Question", "Answer", padding], &[water, third]]);
    let hidden = ods_table(
        "table:style-name='gone'",
        &[&["Question", "Answer"], &["Old?", "yes"]],
    );
    format!("{styles}{shown}{hidden}")
}

fn compound(name: &str, stream: &[u8]) -> Vec<u8> {
    let mut file = cfb::CompoundFile::create(Cursor::new(Vec::new())).unwrap();
    file.create_stream(name).unwrap().write_all(stream).unwrap();
    file.flush().unwrap();
    file.into_inner().into_inner()
}

fn words(words: &[u16]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

fn record(kind: u16, parts: &[&[u8]]) -> Vec<u8> {
    let body = parts.concat();
    [words(&[kind, body.len() as u16]), body].concat()
}

/// The records of a workbook with a visible and a hidden sheet, as [MS-XLS] lays them out.
fn xls_records() -> Vec<u8> {
    let begin = record(0x0809, &[&words(&[0x0600, 0])]);
    let end = record(0x000A, &[]);
    let font = |shift| record(0x0031, &[&words(&[200, 0, 0x7FFF, 400, shift, 0])]);
    let style = |format| record(0x00E0, &[&words(&[0, format]), &[0; 16]]);
    let sheet = |start, hidden| record(0x0085, &[&words(&[start, 0]), &[hidden, 0, 1, 0], b"S"]);
    let label = |row, column, text: &str| {
        record(
            0x0204,
            &[
                &words(&[row, column, 0, text.len() as u16]),
                &[0],
                text.as_bytes(),
            ],
        )
    };
    let header = [label(0, 0, "Question"), label(0, 1, "Answer")].concat();
    // "103 ж?" with its 3 in the second font, going on in wide letters in a further record.
    let texts = record(
        0x00FC,
        &[&words(&[1, 0, 1, 0, 6]), &[8], &words(&[2]), b"103 "],
    );
    let rest = record(0x003C, &[&[1], &words(&[0x0436, 0x3F, 2, 1, 3, 0])]);
    [
        [begin.clone(), font(0), font(1), style(0), style(9)].concat(),
        [sheet(1, 0), sheet(2, 1), texts, rest, end.clone()].concat(),
        [begin.clone(), header.clone()].concat(),
        record(0x00FD, &[&words(&[1, 0, 0, 0, 0])]),
        // 25 hundredths.
        record(0x027E, &[&words(&[1, 1, 1, 25 << 2 | 3, 0])]),
        label(2, 0, "Sum?"),
        // A shape from cell C3, and the object that says it is a picture.
        record(
            0x00EC,
            &[&words(&[0, 0xF010, 18, 0, 0, 2, 0, 2, 0, 2, 9, 2, 9])],
        ),
        record(0x005D, &[&words(&[0x15, 18, 8, 1])]),
        record(0x0006, &[&words(&[2, 1, 0]), &2.5f64.to_le_bytes()]),
        end.clone(),
        [begin, header, label(1, 0, "Old?"), label(1, 1, "yes"), end].concat(),
    ]
    .concat()
}

#[test]
fn a_number_reads_as_its_format_shows_it() {
    // Day 45,000 is Wednesday 15 March 2023.
    for (value, code, shown) in [
        ("0.125", "0.0%", "12.5%"),
        ("2.75", "# ?/?", "2 3/4"),
        ("0.4375", "# ??/??", "7/16"),
        ("1234.5", "&quot;£&quot;#,##0.00", "£1,234.50"),
        ("12", "#,##0.00\\ [$zł-415]", "12.00 zł"),
        (
            "3",
            "_-* #,##0\\ &quot;€&quot;_-;\\-* #,##0\\ &quot;€&quot;_-",
            "3 €",
        ),
        ("-4", "0&quot; °C&quot;", "-4 °C"),
        ("7", "000", "007"),
        ("602000", "0.00E+00", "6.02E+05"),
        ("45000", "d mmmm yyyy", "15 March 2023"),
        ("45000", "dd\\.mm\\.yyyy", "15.03.2023"),
        ("45000", "[$-415]d\\ mmmm\\ yyyy;@", "15 marca 2023"),
        ("45000", "[$-407]dddd", "Mittwoch"),
        (
            "45000",
            "[$-F800]dddd\\,\\ mmmm\\ dd\\,\\ yyyy",
            "2023-03-15",
        ),
        ("0.75", "h:mm AM/PM", "6:00 PM"),
        ("1.5", "[h]:mm", "36:00"),
        ("0.30000000000000004", "General", "0.3"),
        ("6.022E+23", "General", "6.022E+23"),
        ("-1.6E-19", "General", "-1.6E-19"),
        ("45000", "[$-sk-SK]mmmm yyyy", "marec 2023"),
        ("5", ";;;", "5"),
    ] {
        let styles = format!(
            "<numFmts><numFmt numFmtId='164' formatCode='{code}'/></numFmts>\
             <cellXfs><xf/><xf numFmtId='164'/></cellXfs>"
        );
        let sheet = one_question(&format!("<c s='1'><v>{value}</v></c>"), "yes");
        let file = xlsx(&[("", &sheet)], "", &styles);
        assert_eq!(read(&file), [format!("{shown} [] yes")], "{code}");
    }
}

fn xlsx_texts() -> String {
    let run = |text, shift| format!("<r><rPr><vertAlign val='{shift}'/></rPr><t>{text}</t></r>");
    let raised = run("-3", "superscript");
    let lowered = run("2", "subscript");
    format!(
        "<si><r><t>10</t></r>{raised}<r><t> g of CO</t></r>{lowered}<r><t>?</t></r><rPh><t>ji</t></rPh></si>"
    )
}

#[test]
fn raised_and_lowered_runs_keep_their_meaning() {
    let sheet = one_question("<c t='s'><v>0</v></c>", "yes");
    let file = xlsx(&[("", &sheet)], &xlsx_texts(), "");
    assert_eq!(read(&file), ["10⁻³ g of CO₂? [] yes"]);
}

#[test]
fn a_bold_coloured_or_filled_cell_marks_the_right_choice() {
    let styles = "<fonts><font/><font><b/></font><font><color rgb='FF00B050'/></font></fonts>\
        <fills><fill/><fill><patternFill patternType='solid'><fgColor rgb='FFFFFF00'/></patternFill></fill></fills>\
        <cellXfs><xf/><xf fontId='1'/><xf fontId='2'/><xf fillId='1'/></cellXfs>";
    for style in 1..=3 {
        let mark = |text| format!("<c s='{style}' t='inlineStr'><is><t>{text}</t></is></c>");
        let sheet = rows(&[
            &["Question", "Option 1", "Option 2", "Option 3"],
            &["Wet?", "sand", &mark("sea"), "fire"],
            &["Hot?", "ice", "snow", &mark("sun")],
            &["Red?", &mark("rose"), "sky", "leaf"],
        ]);
        assert_eq!(
            read(&xlsx(&[("", &sheet)], "", styles)),
            [
                "Wet? [sand|sea|fire] sea",
                "Hot? [ice|snow|sun] sun",
                "Red? [rose|sky|leaf] rose"
            ]
        );
    }
}

#[test]
fn answers_on_a_sheet_of_their_own_go_by_the_ids() {
    let questions = rows(&[
        &["Id", "Question", "Option A", "Option B"],
        &["z1", "A bird?", "eel", "owl"],
        &["z2", "A fish?", "cod", "hen"],
    ]);
    let key = rows(&[&["Id", "Correct"], &["z2", "A"], &["z1", "B"]]);
    assert_eq!(
        read(&xlsx(&[("", &questions), ("", &key)], "", "")),
        ["A bird? [eel|owl] owl", "A fish? [cod|hen] cod"]
    );
    let other = rows(&[&["Id", "Correct"], &["z1", "A"], &["z2", "B"]]);
    let two_keys = xlsx(&[("", &questions), ("", &key), ("", &other)], "", "");
    assert_eq!(refusal(&two_keys), Cause::NoKey);
}

#[test]
fn a_hidden_sheet_is_not_asked() {
    let [old, new] = ["Old?", "New?"].map(|prompt| one_question(prompt, "yes"));
    let file = xlsx(&[("state='hidden'", &old), ("", &new)], "", "");
    assert_eq!(read(&file), ["New? [] yes"]);
}

#[test]
fn a_merged_answer_holds_for_each_row_and_a_tall_question_is_asked_once() {
    let cells = rows(&[
        &["Question", "Answer"],
        &["Oak?", "tree"],
        &["Elm?", "covered"],
        &["Owl?", "bird"],
        &[],
    ]);
    let merged = ["B2:B3", "A4:A5", "B4:B5"].map(|range| format!("<mergeCell ref='{range}'/>"));
    let file = xlsx(&[("", &(cells + &merged.concat()))], "", "");
    assert_eq!(
        read(&file),
        ["Oak? [] tree", "Elm? [] tree", "Owl? [] bird"]
    );
}

#[test]
fn an_opendocument_sheet_reads_as_shown_whether_zipped_or_flat() {
    let sample = ods_sample();
    let flat = format!(
        "<?xml version='1.0'?>\n<office:document office:mimetype='{ODS}'>{sample}</office:document>"
    );
    for file in [ods(&sample), flat.into_bytes()] {
        let pack = quiz::parse(&file, None).unwrap();
        assert_eq!(pack.format, Format::Ods);
        assert_eq!(asked(&pack), ["Is H₂O a third? [] 33,3 %"]);
    }
}

#[test]
fn an_excel_97_sheet_reads_as_shown() {
    let file = compound("Workbook", &xls_records());
    assert_eq!(read(&file), ["10³ ж? [] 25%", "Sum? [] 2.5"]);
}

/// The lines of the questions that have the picture, and of those noted as lacking one.
fn illustrated(pack: &Pack) -> (Vec<usize>, Vec<usize>) {
    let picture = Some(Illustration::Bytes(SVG.as_bytes().into()));
    let having = pack
        .questions
        .iter()
        .filter(|entry| entry.picture == picture);
    let lacking = pack.warnings.iter().filter(|it| it.cause == Cause::Media);
    (
        having.map(|entry| entry.line).collect(),
        lacking.filter_map(|it| it.line).collect(),
    )
}

/// A logo in the header, a picture in its row, and one across two rows.
fn layer() -> String {
    let anchor = |(top, bottom)| {
        let corner = |row| format!("<col>2</col><row>{row}</row><rowOff>300000</rowOff>");
        let [from, to] = [top, bottom].map(corner);
        format!(
            "<twoCellAnchor><from>{from}</from><to>{to}</to><cNvPr name='P' descr='A flag'/><blip r:embed='p'/></twoCellAnchor>"
        )
    };
    [(0, 0), (1, 1), (2, 3)].map(anchor).concat()
}

/// Two sheets, with `layer` over the second.
fn with_drawings(layer: &str) -> Vec<u8> {
    let more = [
        (
            "xl/_rels/1.xml.rels",
            "<Relationship Id='d' Type='a/drawing' Target='art/d.xml'/>",
        ),
        ("xl/art/d.xml", layer),
        (
            "xl/art/_rels/d.xml.rels",
            "<Relationship Id='p' Type='a/image' Target='../media/p.svg'/>",
        ),
        ("xl/media/p.svg", SVG),
    ];
    let first = one_question("Whose flag?", "Peru");
    let second = rows(&[
        &["Question", "Answer"],
        &["Whose flag?", "Mali"],
        &["And this?", "Chad"],
    ]);
    xlsx_with(&[("", &first), ("", &second)], "", "", &more)
}

#[test]
fn a_picture_goes_to_the_question_of_its_row_unless_that_is_in_doubt() {
    let file = with_drawings(&layer());
    let pack = quiz::parse(&file, None).unwrap();
    assert_eq!(illustrated(&pack), (vec![2], vec![3]));
    assert_eq!(pack.questions[1].question.picture_description, "A flag");

    let cell = |end| {
        format!(
            "<table:table-cell><draw:frame table:end-cell-address='S1.A{end}'><draw:image xlink:href='p.svg'><text:p/></draw:image></draw:frame><text:p>Flag {end}?</text:p></table:table-cell>"
        )
    };
    let table = ods_table(
        "",
        &[
            &["Question", "Answer"],
            &[&cell(2), "Mali"],
            &[&cell(4), "Chad"],
        ],
    );
    let file = zip(&[
        ("mimetype", ODS.as_bytes()),
        ("content.xml", table.as_bytes()),
        ("p.svg", SVG.as_bytes()),
    ]);
    assert_eq!(
        illustrated(&quiz::parse(&file, None).unwrap()),
        (vec![2], vec![3])
    );
}

#[test]
fn a_picture_in_an_excel_97_sheet_is_noted_as_left_out() {
    let pack = quiz::parse(&compound("Workbook", &xls_records()), None).unwrap();
    assert_eq!(illustrated(&pack), (vec![], vec![3]));
}

#[test]
fn a_file_with_a_password_is_named_as_such() {
    let mut old = xls_records();
    old.splice(8..8, record(0x002F, &[&[0; 6]]));
    let manifest = b"<manifest><file-entry><manifest:encryption-data/></file-entry></manifest>";
    for file in [
        compound("EncryptedPackage", b"secret"),
        compound("Workbook", &old),
        zip(&[
            ("mimetype", ODS.as_bytes()),
            ("META-INF/manifest.xml", manifest),
        ]),
    ] {
        assert_eq!(refusal(&file), Cause::Locked);
    }
}

#[test]
fn a_format_that_is_not_read_says_what_to_save_it_as() {
    let excel_95 = record(0x0809, &[&words(&[0x0500, 5])]);
    assert_eq!(refusal(&compound("Book", &excel_95)), Cause::SaveAs);
    assert_eq!(refusal(&zip(&[("xl/workbook.bin", b"")])), Cause::SaveAs);
    assert_eq!(refusal(&compound("WordDocument", b"")), Cause::SaveAsWord);
}

#[test]
fn a_workbook_that_multiplies_its_cells_or_nests_deeply_is_refused() {
    let texts = format!("<si><t>{}</t></si>", "a".repeat(1 << 20));
    let sheet = rows(&[&["<c t='s'><v>0</v></c>"; 80]]);
    assert_eq!(refusal(&xlsx(&[("", &sheet)], &texts, "")), Cause::TooLarge);
    let repeated = ods_table("", &[&["a"]]).replace(
        "<table:table-row",
        "<table:table-row table:number-rows-repeated='4000000000'",
    );
    assert_eq!(refusal(&ods(&repeated)), Cause::TooMany);
    assert_eq!(refusal(&ods(&"<a>".repeat(50_000))), Cause::TooDeep);
}

#[test]
fn a_workbook_that_is_cut_short_is_refused() {
    let records = xls_records();
    assert_eq!(
        refusal(&compound("Workbook", &records[..records.len() - 9])),
        Cause::Damaged
    );
    assert_eq!(
        refusal(&ods("<table:table><table:table-row>")),
        Cause::Damaged
    );
}

#[test]
fn no_bytes_make_a_workbook_reader_panic() {
    let mut rng = ChaCha8Rng::seed_from_u64(11);
    let sheet = one_question("<c r='A2' t='s'><v>0</v></c>", "<c s='1'><v>0.5</v></c>")
        + "<mergeCell ref='B2:C3'/>";
    let styles = "<numFmts><numFmt numFmtId='164' formatCode='[$-415]d mmm;# ?/?'/></numFmts>\
        <fonts><font><b/><color rgb='FF00B050'/></font></fonts><cellXfs><xf/><xf numFmtId='164'/></cellXfs>";
    let mut loaded = [0; 4];
    for round in 0..rounds(300) {
        let mut mutated =
            |good: &str| String::from_utf8_lossy(&mutate(&mut rng, good.as_bytes())).into_owned();
        let mut parts = [sheet.clone(), xlsx_texts(), styles.into()];
        parts[round % 3] = mutated(&parts[round % 3]);
        loaded[0] += check(&xlsx(&[("", &parts[0])], &parts[1], &parts[2]));
        loaded[1] += check(&ods(&mutated(&ods_sample())));
        loaded[3] += check(&with_drawings(&mutated(&layer())));
        // Records and sectors are found by their lengths, so bytes are changed in place.
        let mut spoilt = |mut bytes: Vec<u8>, within: usize| {
            for _ in 0..3 {
                bytes[rng.random_range(0..within)] = rng.random();
            }
            bytes
        };
        let records = xls_records();
        loaded[2] += check(&compound(
            "Workbook",
            &spoilt(records.clone(), records.len()),
        ));
        check(&spoilt(compound("Workbook", &records), 80));
    }
    assert!(loaded.iter().all(|&count| count > 0), "{loaded:?}");
}

#[test]
fn a_missing_picture_is_missed_only_on_its_own_sheet() {
    let pictured = rows(&[
        &["Question", "Answer", "Image"],
        &["Who is this?", "owl", "owl.png"],
    ]);
    let plain = one_question("A fish?", "cod");
    let pack = quiz::parse(&xlsx(&[("", &pictured), ("", &plain)], "", ""), None).unwrap();
    let lacking = pack.questions.iter().map(|it| it.question.lacks_picture);
    assert_eq!(lacking.collect::<Vec<_>>(), [true, false]);
}
