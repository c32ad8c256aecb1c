//! The pupils' names in a pasted list, or in a sheet as schools export it.

use super::pack::Format;
use super::table::delimited;
use super::table::rows::{MAX_ROWS, REACH, Row, Sheet, filled_lines};
use super::{MAX_EXPANDED, package_format, prose, workbook};
use crate::archive::Archive;
use crate::{Cause, Error, paths, text};
use std::cmp::Reverse;
use std::collections::HashSet;
use std::io::Cursor;
use std::path::Path;

/// The most names in a list.
pub const MAX_PUPILS: usize = 1000;
/// The most characters in a name.
pub const MAX_NAME: usize = 100;
const MAX_BYTES: u64 = 10 << 20;

/// Headings of a whole name, in lower case and with nothing but their letters.
const WHOLE: &str = "fullname studentname pupilname nameofstudent nameofpupil childsname childname \
    displayname student students pupil pupils learner learnername names surnameforename \
    lastnamefirstname imięinazwisko nazwiskoiimię imięnazwisko nazwiskoimię uczeń uczniowie \
    menoapriezvisko priezviskoameno celémeno menožiaka žiak žiaci jménoapříjmení příjmeníajméno žák \
    имеипрезиме презимеииме ученик ученици фио фамилияимя учень піб schüler schülerin élève alumno";
const FAMILY: &str = "surname lastname last familyname legalsurname preferredsurname \
    studentlastname studentsurname nazwisko priezvisko příjmení презиме фамилия прізвище prezime \
    nachname familienname nomdefamille apellido apellidos cognome";
const GIVEN: &str = "firstname first forename givenname legalforename preferredforename \
    preferredname studentfirstname studentforename krstnémeno vorname prénom";
/// These stand for the whole name, or for the half that no other column has.
const EITHER: &str = "name imię imie imiona meno jméno име имя імя ime nom nombre nome";

/// Reads a workbook, a table in a document, CSV or a name on each line.
pub fn read(path: &Path) -> Result<Vec<String>, Error> {
    let bytes = paths::read(path, MAX_BYTES)?;
    let sheets = if bytes.starts_with(b"PK\x03\x04") {
        let mut package = Archive::open(Cursor::new(&bytes[..]), MAX_EXPANDED)?;
        match package_format(&mut package) {
            Ok(Format::Xlsx) => workbook::xlsx(&mut package)?.into_sheets(),
            Ok(Format::Ods) => workbook::ods(&mut package)?.into_sheets(),
            Ok(format @ (Format::Docx | Format::Odt)) => prose::tables(&mut package, format)?,
            _ => Vec::new(),
        }
    } else if bytes.starts_with(b"\xD0\xCF\x11\xE0") {
        workbook::xls(&bytes)?.into_sheets()
    } else if workbook::is_flat_ods(&bytes) {
        workbook::flat_ods(&bytes)?.into_sheets()
    } else {
        return parse(&text::decode(&bytes));
    };
    let has_header = |sheet: &&Sheet| header(&sheet.rows).is_some();
    let mut filled = sheets.iter().filter(|sheet| !sheet.rows.is_empty());
    let sheet = filled.clone().find(has_header).or_else(|| filled.next());
    names(&sheet.ok_or(Cause::NoNames)?.rows)
}

/// Reads what has been typed, or pasted from a sheet. Pupils of one name are told apart by a number.
pub fn parse(text: &str) -> Result<Vec<String>, Error> {
    paths::check_size(text.len() as u64, MAX_BYTES)?;
    if text.contains('\0') || text.starts_with("%PDF") || text.trim_start().starts_with('<') {
        return Err(Cause::NoNames.into());
    }
    let cut = |sign| delimited::rows(text, sign, MAX_ROWS);
    let lines = filled_lines(text).count();
    let is_common = |sign: &u8| {
        let having = filled_lines(text).filter(|line| line.1.contains(char::from(*sign)));
        2 * having.count() > lines
    };
    let Some(sign) = b"\t;|,".iter().copied().find(is_common) else {
        return names(&whole_lines(text));
    };
    let rows = cut(sign);
    match &rows[..] {
        // A column that was copied from a sheet has no quotes round `Novak, Ana`.
        _ if let Some((place, _)) = header(&rows) => match rows[place].cells.len() {
            1 if sign == b',' => names(&whole_lines(text)),
            _ => names(&rows),
        },
        [row] if row.cells.len() > 2 => distinct(row.cells.iter().map(|it| (1, it.clone()))),
        // `Novak, Ana` is one name.
        _ if sign == b',' && !text.contains('"') && is_surname_first(text, &rows) => {
            names(&whole_lines(text))
        }
        _ => names(&rows),
    }
}

fn is_surname_first(text: &str, rows: &[Row]) -> bool {
    let is_one_name = |row: &Row| row.cells.len() < 3 && row.cells.iter().all(|it| is_wordy(it));
    rows.iter().all(is_one_name) && text.matches(", ").count() == text.matches(',').count()
}

fn whole_lines(text: &str) -> Vec<Row> {
    let row = |(line, text): (usize, &str)| {
        let text = text.trim();
        let unquoted = text.strip_prefix('"').and_then(|it| it.strip_suffix('"'));
        let text = unquoted.map_or(text.into(), |it| it.replace("\"\"", "\""));
        Row::plain(line, [text.as_str()].into_iter())
    };
    filled_lines(text).take(MAX_ROWS).map(row).collect()
}

fn cell(row: &Row, column: usize) -> &str {
    row.cells.get(column).map_or("", String::as_str)
}

fn filled(row: &Row) -> usize {
    row.cells.iter().filter(|it| !it.is_empty()).count()
}

/// The place of the row that heads the names, and their columns. A title may be a heading's word too, and
/// so may a pupil's surname or role.
fn header(rows: &[Row]) -> Option<(usize, Vec<usize>)> {
    let headed = |(place, row): (usize, &Row)| {
        let columns = name_columns(row)?;
        let is_widest = match filled(row) {
            1 => place < 3,
            width => columns.len() > 1 || rows[..place].iter().all(|it| filled(it) < width),
        };
        let below = &rows[place + 1..];
        let has_names = columns.len() > 1 || 2 * different_words(below, columns[0]) > below.len();
        (is_widest && has_names).then_some((place, columns))
    };
    let candidates = rows.iter().enumerate().take(REACH).filter_map(headed);
    candidates.min_by_key(|(place, columns)| Reverse((columns.len(), filled(&rows[*place]))))
}

fn different_words(rows: &[Row], column: usize) -> usize {
    let cells = rows.iter().map(|row| cell(row, column));
    let words: HashSet<_> = cells.filter(|it| is_wordy(it)).collect();
    words.len()
}

fn name_columns(row: &Row) -> Option<Vec<usize>> {
    let find = |words: &str| {
        row.cells.iter().position(|heading| {
            let mut letters = heading.to_lowercase();
            letters.retain(char::is_alphanumeric);
            words.split_whitespace().any(|word| word == letters)
        })
    };
    let either = find(EITHER);
    let mut columns = match (find(GIVEN), find(FAMILY), find(WHOLE)) {
        (Some(given), Some(family), _) => vec![given, family],
        (Some(half), None, _) | (None, Some(half), _) if either.is_some() => vec![half, either?],
        (.., Some(whole)) => vec![either.unwrap_or(whole)],
        (given, family, None) => vec![either.or(given).or(family)?],
    };
    columns.sort_unstable();
    Some(columns)
}

/// Not a number, a date, a class, a pupil's code or an address.
fn is_wordy(text: &str) -> bool {
    let letters = text.chars().filter(|it| it.is_alphabetic()).count();
    let digits = text.chars().filter(|it| it.is_numeric()).count();
    letters > digits && !text.contains('@')
}

/// With no heading that is known, the names are in the one or two columns of words that mostly differ.
fn by_values(rows: &[Row]) -> Result<(&[Row], Vec<usize>), Error> {
    let mut widths: Vec<_> = rows.iter().map(filled).collect();
    widths.sort_unstable();
    let usual = widths.get(widths.len() / 2).copied().unwrap_or(0);
    let titles = rows.iter().take_while(|it| usual > 1 && filled(it) < 2);
    let rows = &rows[titles.count()..];
    let all = 0..rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    if all.len() == 1 {
        return Ok((rows, vec![0]));
    }
    let heads_numbers = |column: usize| {
        let has_values = rows[1..].iter().any(|it| !cell(it, column).is_empty());
        is_wordy(cell(&rows[0], column)) && has_values && different_words(&rows[1..], column) == 0
    };
    let rows = &rows[usize::from(all.clone().any(heads_numbers))..];
    let columns: Vec<_> = all
        .filter(|it| 2 * different_words(rows, *it) > rows.len())
        .collect();
    match columns[..] {
        [_] => Ok((rows, columns)),
        [first, second] if second == first + 1 => Ok((rows, columns)),
        _ => Err(Cause::NoNames.into()),
    }
}

fn names(rows: &[Row]) -> Result<Vec<String>, Error> {
    let (heading, rows, columns) = match header(rows) {
        Some((place, columns)) => (rows.get(place), &rows[place + 1..], columns),
        None => by_values(rows).map(|(rows, columns)| (None, rows, columns))?,
    };
    // A printed list repeats its headings, and ends with a total.
    let pupils = rows
        .iter()
        .filter(|row| heading.is_none_or(|it| it.cells != row.cells));
    distinct(pupils.map(|row| {
        let halves: Vec<_> = columns.iter().map(|column| cell(row, *column)).collect();
        let name = halves.join(" ");
        let mut before = row.cells.iter().take(columns[0] + 1);
        let is_remark =
            before.any(|it| it.ends_with(':')) || name.trim().ends_with(':') || name.contains(": ");
        (row.line, if is_remark { String::new() } else { name })
    }))
}

/// Without the number or bullet of a list.
fn unlisted(name: &str) -> &str {
    let rest = name.trim_start_matches(|it: char| it.is_ascii_digit());
    let rest = match rest.len() < name.len() {
        true => rest.strip_prefix(['.', ')']),
        false => rest.strip_prefix(['-', '*', '•', '–']),
    };
    rest.and_then(|it| it.strip_prefix(' ')).unwrap_or(name)
}

fn distinct(names: impl Iterator<Item = (usize, String)>) -> Result<Vec<String>, Error> {
    let mut seen = HashSet::new();
    let mut class = Vec::new();
    for (line, name) in names {
        let name = text::collapse(&name.replace(char::is_control, " "));
        let name = unlisted(name.trim());
        if !name.contains(char::is_alphanumeric) {
            continue;
        }
        if name.chars().count() > MAX_NAME {
            return Err(Error::new(Cause::TooLong, MAX_NAME).at(line));
        }
        if class.len() == MAX_PUPILS {
            return Err(Error::new(Cause::TooMany, MAX_PUPILS).at(line));
        }
        let numbered = (2..).map(|number| format!("{name} ({number})"));
        let mut forms = [name.to_owned()].into_iter().chain(numbered);
        class.extend(forms.find(|it| seen.insert(it.to_lowercase())));
    }
    match class.is_empty() {
        true => Err(Cause::NoNames.into()),
        false => Ok(class),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_as_schools_and_teachers_write_them_give_the_same_names() {
        for list in [
            "Ana Novak\n\nJán Kováč\nEwa Lis\n",
            "1. Ana Novak\n2) Ján  Kováč\n- Ewa Lis",
            "Ana Novak, Ján Kováč, Ewa Lis",
            "Name\nAna Novak\n\"Ján Kováč\"\nEwa Lis\nTotal: 3",
            "Ana\tNovak\nJán\tKováč\nEwa\tLis",
            "1,Ana Novak,5B\n2,Ján Kováč,5B\n3,Ewa Lis,5B",
            "Nr;Oppilas\n1;Ana Novak\n2;Ján Kováč\n3;Ewa Lis",
            "Klasa 5B;;\nLp.;Imię;Nazwisko\n1;Ana;Novak\n2;Ján;Kováč\n3;Ewa;Lis\nRazem: 3;;",
            "Č.;Meno\n1;Ana Novak\n2;Ján Kováč\n3;Ewa Lis\n;\nTriedny učiteľ:;Mgr. Anna Malá",
            "Parent name,First name,Last name,Email\nX Y,Ana,Novak,a@s\nZ W,Ján,Kováč,j@s\nU V,Ewa,Lis,e@s",
            "Students;;\nNo;First name;Surname\n1;Ana;Novak\n2;Ján;Kováč\n3;Ewa;Lis",
            "Students;\nFirst name;Surname\nAna;Novak\nJán;Kováč\nEwa;Lis",
            "First name,Last name,Role\nAna,Novak,Student\nJán,Kováč,Student\nEwa,Lis,Student",
            "Ana,Novak,Student\nJán,Kováč,Student\nEwa,Lis,Student",
            "Vorname;Name\nAna;Novak\nJán;Kováč\nVorname;Name\nEwa;Lis",
            "Student ID,Student Name\nS100,Ana Novak\nS101,Ján Kováč\nS102,Ewa Lis",
        ] {
            let names = parse(list).unwrap_or_else(|error| panic!("{list}: {error}"));
            assert_eq!(names, ["Ana Novak", "Ján Kováč", "Ewa Lis"], "{list}");
        }
    }

    #[test]
    fn a_name_stays_as_it_is_written_and_namesakes_are_numbered() {
        let names = parse("Novak, Ana\nLis, Ewa\nnovak, ana").unwrap();
        assert_eq!(names, ["Novak, Ana", "Lis, Ewa", "novak, ana (2)"]);
        assert_eq!(
            parse("Name\nNovak, Ana\nLis, Ewa").unwrap(),
            ["Novak, Ana", "Lis, Ewa"]
        );
        assert_eq!(
            parse("Meno;Priezvisko\nJán;Žák\nEva;Last").unwrap(),
            ["Ján Žák", "Eva Last"]
        );
        let odd = ["=1+1", "../up", "Pupil 01", "O'Neil, Jr.", "Марко"];
        assert_eq!(parse(&odd.join("\n")).unwrap(), odd);
    }

    #[test]
    fn a_sheet_that_could_be_read_in_two_ways_and_a_list_past_the_limits_are_refused() {
        let cause = |text: &str| parse(text).unwrap_err().cause;
        assert_eq!(cause("Ana;Novak;Maria\nEwa;Lis;Olga"), Cause::NoNames);
        assert_eq!(cause(" \n"), Cause::NoNames);
        assert_eq!(cause(&"Ana\n".repeat(MAX_PUPILS + 1)), Cause::TooMany);
        let long = parse(&format!("Ana\n{}", "a".repeat(MAX_NAME + 1)));
        assert_eq!(long.unwrap_err().line, Some(2));
    }
}
