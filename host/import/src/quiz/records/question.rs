//! One record as a question, under a reading.

use super::answers::Answers;
use super::habits::Habits;
use super::html::Html;
use super::layout::{Choices, Key, Layout};

use super::table::{Cell, Item, Record, Source, Table, filled};
use super::wording::{self, Type};
use super::{familiar, keys, labels, lists};
use crate::quiz::draft::Draft;
use crate::quiz::pictures::{self, Found};
use crate::quiz::rich::Rich;

use crate::{Cause, Error};
use parlour_protocol::quiz::Task;
use std::path::Path;

/// Turns the records of one table into questions.
pub struct Reader<'a> {
    pub table: &'a Table<'a>,
    pub layout: &'a Layout,
    pub habits: &'a Habits,
    pub html: Html,
    pub folder: Option<&'a Path>,
    /// What the user says of a key that names several choices.
    pub all_needed: Option<bool>,
}

impl<'a> Reader<'a> {
    pub fn question(&self, record: &Record<'a>) -> Result<Draft, Error> {
        let choices = self.choices(record);
        let prompt = record.first_of(&self.layout.prompt).joined(" ");
        let html = self.html.for_question(&prompt, &choices);
        Reader { html, ..*self }.draft(record, choices)
    }

    fn draft(&self, record: &Record<'a>, choices: Vec<Item<'a>>) -> Result<Draft, Error> {
        let layout = self.layout;
        let kind_name = record.first_of(&layout.kind).joined(" ");
        let is_marked_typing = self.is_marked_typing(record);
        let is_templates_typing =
            is_marked_typing || (layout.is_familiar && familiar::is_typing(&kind_name));
        let kind = if is_marked_typing {
            Type::Typed
        } else {
            Type::by(&kind_name)
        };

        match kind {
            _ if record.is_shifted && kind != Type::Typed => return Err(Cause::ExtraCells.into()),
            Type::Essay => return Err(Cause::Essay.into()),
            Type::Unmarked => return Err(Error::quoting(Cause::Kind, &kind_name)),
            _ => {}
        }
        let mut draft = Draft::asking(self.prompt(record), |address| self.find(address))?;
        self.add_extras(record, &mut draft);
        let pairs = record.first_of(&layout.pairs);
        match (kind, pairs) {
            (_, Cell::List(pairs)) => self.match_up(pairs, &mut draft)?,
            _ if filled(&choices) == 0 => {
                self.answer(record, record.first_of(&layout.answer), kind, &mut draft)?
            }
            (Type::Match, _) => self
                .match_up(&choices, &mut draft)
                .map_err(|_| Error::quoting(Cause::Kind, &kind_name))?,
            (Type::Typed, _) if is_templates_typing || self.lists_accepted(record, &choices) => {
                let accepted = choices.iter().filter(|choice| !choice.is_empty());
                draft.correct = accepted.map(|choice| choice.text.to_string()).collect();
            }
            // Open questions keep their answer in the first choice's column, and point at it.
            _ if self.points_at_lone_choice(record, &choices) => {
                let answer = Cell::List(choices.into_iter().filter(|it| !it.is_empty()).collect());
                self.answer(record, &answer, kind, &mut draft)?;
            }
            _ => self.choose(record, choices, kind, &mut draft)?,
        }
        Ok(draft)
    }

    fn answer(
        &self,
        record: &Record,
        answer: &Cell,
        kind: Type,
        draft: &mut Draft,
    ) -> Result<(), Error> {
        let answers = Answers {
            layout: self.layout,
            habits: self.habits,
            html: self.html,
        };
        answers.read(record, answer, kind, draft, |address| self.find(address))
    }

    fn points_at_lone_choice(&self, record: &Record, choices: &[Item]) -> bool {
        let is_lone = filled(choices) == 1 && !self.layout.is_familiar;
        is_lone
            && match (&self.layout.key, &self.layout.choices) {
                (Key::Column(key), Choices::Columns(_)) => {
                    self.habits.keys.read(record.first_of(key), choices).is_ok()
                }
                (Key::Own, _) => choices.iter().all(|it| it.right == Some(true)),
                _ => false,
            }
    }

    /// A picture that cannot be had costs the picture, not the question.
    fn find(&self, address: &str) -> Found {
        match pictures::find_picture(self.folder, address) {
            Err(_) if !self.layout.is_familiar => Ok(None),
            found => found,
        }
    }

    /// Blooket says so in a column of no name.
    fn is_marked_typing(&self, record: &Record) -> bool {
        let mut others = (0..record.cells.len()).filter(|&column| !self.layout.uses(column));
        self.layout.is_familiar
            && others.any(|column| record.text(column).eq_ignore_ascii_case("typing"))
    }

    /// Whether the choices of a typed question are the answers that it accepts: none is ruled out.
    fn lists_accepted(&self, record: &Record, choices: &[Item]) -> bool {
        let has_key = !record.first_of(self.layout.key.columns()).is_empty();
        let has_wrong = choices.iter().any(|choice| choice.right == Some(false));
        let is_marked = !matches!(self.layout.key, Key::Column(_) | Key::Own);
        !is_marked && !has_wrong && !has_key
    }

    fn prompt(&self, record: &Record) -> Rich {
        let layout = self.layout;
        let whole = record.first_of(&layout.prompt).joined("\n");
        let text = match layout.choices {
            Choices::InPrompt(_) => lists::labelled(&whole).map_or(&*whole, |(before, _)| before),
            _ => &whole,
        };
        let text = labels::without_number(text)
            .filter(|_| self.habits.numbers_prompts)
            .unwrap_or(text);
        let is_picture =
            !text.contains(' ') && crate::picture::is_picture_name(text) && !layout.is_familiar;
        let mut prompt = match &*record.first_of(&layout.passage).joined("\n") {
            _ if is_picture => Rich::default(),
            "" => self.html.rich(text),
            passage => self.html.rich(&format!("{passage}\n{text}")),
        };
        prompt.media.extend(is_picture.then(|| text.into()));
        let code = record.first_of(&layout.code).joined("\n");
        if code.starts_with("```") {
            prompt.push_code(&self.html.rich(&code).text);
        } else {
            prompt.push_code(&code);
        }
        prompt
            .media
            .extend(record.first_of(&layout.picture).texts().map(Into::into));
        prompt
    }

    fn add_extras(&self, record: &Record, draft: &mut Draft) {
        let explanation = record.first_of(&self.layout.explanation).joined("\n");
        draft.explanation = Some(draft.text_of(self.html.rich(&explanation)));
        let difficulty = record
            .first_of(&self.layout.difficulty)
            .joined(",")
            .to_lowercase();
        let named = lists::split(&difficulty, &[',']).into_iter();
        // A level that no game has would keep the question from ever being asked.
        let is_known = |name: &&str| self.layout.is_familiar || wording::is_level(name);
        draft.difficulty = named.filter(is_known).map(Into::into).collect();
    }

    /// The choices by position, with their marks taken off.
    fn choices(&self, record: &Record<'a>) -> Vec<Item<'a>> {
        let layout = self.layout;
        let mut choices = match layout.key {
            Key::BesideWrong(_) => layout
                .choices
                .cut(record, &self.table.names, &['\n', '|', ';']),
            _ => layout.choices.of(record, &self.table.names),
        };
        layout.key.mark(record, &layout.choices, &mut choices);
        for (choice, &column) in choices.iter_mut().zip(&layout.remarks) {
            choice.remark = record.text(column);
        }
        for (choice, &column) in choices.iter_mut().zip(&layout.figures) {
            choice.picture = record.text(column);
        }
        choices
    }

    /// The right choices. Those that stand beside wrong ones are put in front of them.
    fn right(&self, record: &Record<'a>, choices: &mut Vec<Item<'a>>) -> Result<Vec<usize>, Error> {
        let key = record.first_of(self.layout.key.columns());
        let flagged = || {
            (0..choices.len())
                .filter(|&at| choices[at].right == Some(true))
                .collect()
        };
        match &self.layout.key {
            Key::BesideWrong(_) => {
                let right: Vec<Item> = key.texts().map(|text| Item::new(text.to_owned())).collect();
                choices.retain(|choice| right.iter().all(|it| it.text != choice.text));
                let count = right.len();
                choices.splice(..0, right);
                Ok((0..count).collect())
            }
            Key::Column(_) if !key.is_empty() => {
                let mut right = self.habits.keys.read(key, choices)?;
                let further = self.layout.also.iter().map(|&it| record.cell(it));
                for key in further.filter(|key| !key.is_empty()) {
                    let more = self.habits.keys.read(key, choices)?;
                    right.retain(|at| !more.contains(at));
                    right.extend(more);
                }
                Ok(right)
            }
            _ => Ok(flagged()),
        }
    }

    fn choose(
        &self,
        record: &Record<'a>,
        mut choices: Vec<Item<'a>>,
        kind: Type,
        draft: &mut Draft,
    ) -> Result<(), Error> {
        let right = self.right(record, &mut choices)?;
        let written = labels::of_choices(&choices).filter(|_| self.habits.labels_choices);
        let mut texts = vec![String::new(); choices.len()];
        for (choice, text) in choices
            .iter()
            .zip(&mut texts)
            .filter(|(it, _)| !it.is_empty())
        {
            let unlabelled = written
                .as_ref()
                .and_then(|_| labels::split_loosely(&choice.text));
            let mut rich = self
                .html
                .rich(unlabelled.map_or(&choice.text, |(_, rest)| rest));
            rich.media.extend(
                Some(choice.picture)
                    .filter(|it| !it.is_empty())
                    .map(Into::into),
            );
            *text = draft.item(rich, |address| self.find(address))?;
            draft.choices.push(text.clone());
            if !choice.remark.is_empty() {
                let remark = draft.text_of(self.html.rich(choice.remark));
                draft.feedback.push((text.clone(), remark));
            }
        }
        draft.labels = written.into_iter().flatten().map(String::from).collect();
        draft.correct = right.iter().map(|&at| texts[at].clone()).collect();
        // A question about a sequence may have one right choice.
        if kind == Type::Order && draft.correct.len() != 1 {
            return put_in_order(draft);
        }
        if self.needs_all(record, kind, draft) {
            draft.task = Task::Several;
        }
        // Spreadsheets and programs write the words True and False in their own ways.
        let is_spelt_so = draft.choices == ["TRUE", "FALSE"]
            || (draft.choices == ["true", "false"] && !self.layout.is_familiar);
        if let ([right], true) = (&draft.correct[..], is_spelt_so && draft.feedback.is_empty()) {
            draft.set_true_false(*right == draft.choices[0]);
        }
        Ok(())
    }

    /// In a sheet, `A,C` accepts either unless something says that both are needed.
    fn needs_all(&self, record: &Record, kind: Type, draft: &Draft) -> bool {
        let key = record.first_of(self.layout.key.columns());
        let is_listed = matches!((&self.layout.key, key), (Key::Column(_), Cell::Text(_)));
        let may_be_either =
            self.table.source == Source::Sheet && is_listed && !keys::is_run_together(key);
        let says_all =
            || kind == Type::Several || !may_be_either || wording::asks_for_all(&draft.prompt);
        match draft.correct.len() {
            0 => false,
            1 => kind == Type::Several && self.all_needed != Some(false),
            _ => self.all_needed.unwrap_or_else(says_all),
        }
    }

    fn match_up(&self, pairs: &[Item], draft: &mut Draft) -> Result<(), Error> {
        let mut matched = Vec::new();
        for pair in pairs.iter().filter(|pair| !pair.is_empty()) {
            let written = ["->", "→", "=>", " = ", "::"]
                .iter()
                .find_map(|sign| pair.text.split_once(sign));
            let own = Some((&*pair.text, pair.partner)).filter(|_| !pair.partner.is_empty());
            let (left, right) = own.or(written).ok_or(Cause::NoKey)?;
            let [left, right] = [left, right].map(|side| draft.text_of(self.html.rich(side)));
            matched.push((left, right));
        }
        draft.task = Task::Match {
            pairs: matched,
            spare: Vec::new(),
        };
        Ok(())
    }
}

/// The key lists every item in its right place; with no key, they stand in it.
fn put_in_order(draft: &mut Draft) -> Result<(), Error> {
    let listed = std::mem::take(&mut draft.choices);
    let items = match std::mem::take(&mut draft.correct) {
        keyed if keyed.is_empty() => listed,
        keyed if keyed.len() == listed.len() => keyed,
        _ => return Err(Cause::NoKey.into()),
    };
    draft.task = Task::Order { items };
    Ok(())
}
