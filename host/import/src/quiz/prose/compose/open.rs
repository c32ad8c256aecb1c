//! A question with no choices.

use super::texts::{Composer, Find};
use crate::quiz::draft::Draft;
use crate::quiz::prose::answers::BareLetters;
use crate::quiz::prose::blanks;
use crate::quiz::prose::block::Kind;
use crate::quiz::prose::line::{Line, Role, starts_with_label};
use crate::quiz::prose::writing::{write_all, write_part};
use crate::quiz::prose::written::Written;
use crate::quiz::rich::Rich;
use crate::quiz::truth;
use crate::{Cause, Error};
use parlour_protocol::quiz::Task;

/// Whether a line only offers "True" or "False", which the question will do itself.
fn offers_verdict(line: &Line) -> bool {
    let words = line.body().split(|c: char| !c.is_alphabetic());
    let mut words = words.filter(|word| !word.is_empty()).peekable();
    words.peek().is_some() && words.all(|word| truth::in_any_language(word).is_some())
}

impl Composer<'_> {
    /// Whether the answer says true or false, and whether it goes on to say more.
    fn verdict(&self, value: &str, bare_letters: BareLetters) -> Option<(bool, bool)> {
        let (word, rest) = value
            .split_once(['.', ',', '(', '。', '，', '—', '–'])
            .unwrap_or((value, ""));
        let word = word.trim();
        let says_more = rest.contains(char::is_alphanumeric);
        let prompt = self.item.prompt(self.lines);
        // One letter after "Which symbol?" is likelier that symbol.
        let is_letter = word.chars().count() == 1;
        let is_statement = prompt.iter().any(offers_verdict) || !prompt.iter().any(Line::asks);
        let is_verdict = !is_letter
            || !says_more
                && (bare_letters == BareLetters::Verdicts
                    || is_statement && !matches!(word, "o" | "x" | "y" | "n" | "+" | "-"));
        let has_choices = prompt.iter().any(|line| line.letter().is_some());
        let truth = truth::in_any_language(word).filter(|_| is_verdict && !has_choices)?;
        Some((truth, says_more))
    }

    /// Whether the answer points at choices that are missing, or were not made out.
    fn is_label(&self, written: &Written, bare_letters: BareLetters) -> bool {
        let value = written.key.written;
        let prompt = self.item.prompt(self.lines);
        let may_hold_choices = prompt.len() > 2 || prompt.iter().any(|it| it.letter().is_some());
        let is_brief = value.chars().count() < 3;
        let is_usual =
            is_brief && (bare_letters == BareLetters::Labels || !written.notes.is_empty());
        (starts_with_label(value) && (may_hold_choices || is_usual || value.contains(')')))
            || (value.len() == 1 && prompt.len() > 2)
    }

    /// A statement that is true or false, blanks to fill, an answer to type, or a card.
    pub fn without_choices(&self, bare_letters: BareLetters, find: Find) -> Result<Draft, Error> {
        let written = self.written.first().ok_or(Cause::NoKey)?;
        let value = written.key.written;
        let mut explained_from = self.item.after();
        let mut remark = String::new();
        let mut draft = if let Some((truth, says_more)) = self.verdict(value, bare_letters) {
            let later = self.item.prompt(self.lines).iter().skip(1);
            let offers = later.rev().take_while(|line| offers_verdict(line)).count();
            let offers = if written.in_prompt.is_some() {
                0
            } else {
                offers
            };
            let mut draft = Draft::asking(self.prompt_before(self.item.prompt_end - offers), find)?;
            draft.set_true_false(truth);
            if says_more {
                remark = format!("{value}\n");
            }
            draft
        } else if self.is_label(written, bare_letters) {
            let has_one = self
                .item
                .prompt(self.lines)
                .iter()
                .any(|line| line.letter().is_some());
            return Err(Error::new(Cause::ChoiceCount, usize::from(has_one)));
        } else {
            let (back, end) = self.back(written);
            explained_from = end.max(explained_from);
            let prompt = self.prompt();
            match blanks::gaps(&prompt.text, &back.text) {
                Some(gaps) => Draft {
                    task: Task::Gaps { gaps },
                    ..Draft::asking(prompt, find)?
                },
                None => {
                    let only = blanks::only_part(&back.text).map(|it| Rich::plain(it.to_owned()));
                    Draft::card(prompt, only.unwrap_or(back), find)?
                }
            }
        };
        let explanation = draft.text_of(self.explanation(&[], explained_from));
        draft.explanation = Some(remark + &explanation);
        Ok(draft)
    }

    /// An answer in words, and the line after it. A long one goes on until a note.
    fn back(&self, written: &Written) -> (Rich, usize) {
        let mut back = Rich::default();
        let value = written.key.written;
        let Some(at) = written.lines.clone().last() else {
            back.push_words(value);
            return (back, 0);
        };
        let line = &self.lines[at];
        let rest = &self.lines[at + 1..self.item.lines.end];
        let is_below = written.lines.len() > 1;
        let is_long = !crate::quiz::draft::is_typeable(value)
            || value.ends_with([':', '：'])
            || line.start.bullet.is_some() && is_below
            || line.start.label.is_some() && is_below
            || value.starts_with("- ")
            || line.role == Role::Key(0);
        let is_folded = line.block.folded && line.is(Kind::Text);
        let goes_on = |line: &&Line| {
            line.role == Role::Text
                && line.block.folded >= is_folded
                && (is_long || is_below && !line.block.after_gap)
        };
        let more: Vec<&Line> = rest.iter().take_while(goes_on).collect();
        let start = if is_below && !more.is_empty() {
            0
        } else {
            line.text().len() - value.len()
        };
        write_part(line, start..line.text().len(), &mut back);
        write_all(&more, &mut back);
        (back, at + 1 + more.len())
    }
}
