//! A question with choices.

use super::texts::{Composer, Find};
use crate::quiz::draft::Draft;
use crate::quiz::prose::answers::Settled;
use crate::quiz::prose::block::Kind;
use crate::quiz::prose::key::MAX_CHOICES;
use crate::quiz::prose::label::{Label, look_alike};
use crate::quiz::prose::line::{Line, Role};
use crate::quiz::prose::marks::{Mark, subject_looks, unmarked};
use crate::quiz::prose::runs::{Family, Run};
use crate::quiz::prose::words;
use crate::quiz::prose::writing::{write_all, write_part};
use crate::quiz::rich::Rich;
use crate::{Cause, Error};
use parlour_protocol::quiz::Task;

/// Whether the choices start with labels, and not with initials or numbers of their own.
fn are_labelled(run: &Run, lines: &[Line]) -> bool {
    let count_from = |first: usize| {
        run.lines(lines).zip(first..).all(|(line, place)| {
            line.start.label.as_ref().is_some_and(|label| {
                let is_label = label.is_letter
                    || (first == 0 && (label.close == ')' || !line.body().is_empty()));
                is_label && label.fits(place) && label.close != ' '
            })
        })
    };
    // The first choice may have been deleted.
    matches!(run.family, Family::Letters | Family::Numbers)
        || count_from(0)
        || (run.choices.len() > 2 && count_from(1))
}

/// Whether a choice is written as `a) [x] …`, where the label cannot be part of its text.
fn has_label_before_box(line: &Line) -> bool {
    let opening = line.text().find(['[', '(']);
    let is_before = |label: &Label| opening.is_some_and(|at| label.name.start < at);
    let is_unbracketed = line.start.before_label <= 1 && opening != Some(0);
    line.start.is_boxed && (is_unbracketed || line.start.label.as_ref().is_some_and(is_before))
}

impl Composer<'_> {
    /// How many lines after the last choice's own are part of it.
    fn overflow(&self, run: &Run) -> usize {
        let last = &self.lines[run.last()];
        let others_go_on = run.choices.windows(2).any(|pair| pair[1] > pair[0] + 1);
        let have_code = self.lines[run.first()..run.last()]
            .iter()
            .any(|line| line.is(Kind::Code));
        let rest = &self.lines[run.last() + 1..self.item.lines.end];
        let key_follows = rest
            .iter()
            .take_while(|line| line.role != Role::Note)
            .take(6)
            .any(Line::is_key);
        let belongs = |&(place, line): &(usize, &Line)| {
            let is_awaited = place == 0
                && (last.body().is_empty() || last.body().ends_with(':') && line.is(Kind::Code));
            let is_indented = line.block.indent > last.block.indent + 1;
            let is_aside = line.role != Role::Text
                || line.is_barrier()
                || line.block.quoted
                || line.block.linked;
            let is_wrapped = !line.block.after_gap
                && run.family != Family::Boxes
                && (key_follows || others_go_on || line.text().starts_with(char::is_lowercase));
            let is_like_others = if line.is(Kind::Code) {
                have_code
            } else {
                line.block.styled.is_picture() && others_go_on
            };
            !is_aside
                && run.family != Family::Bare
                && (is_awaited || is_indented || is_wrapped || is_like_others)
        };
        rest.iter().enumerate().take_while(belongs).count()
    }

    pub fn with_choices(
        &self,
        run: &Run,
        settled: Settled,
        trusted: &[Mark],
        find: Find,
    ) -> Result<Draft, Error> {
        let mut draft = Draft::asking(self.prompt(), &mut *find)?;
        let end = run.last() + 1 + self.overflow(run);
        let ends = run.choices[1..].iter().copied().chain([end]);
        let mut spans: Vec<(usize, (usize, usize))> =
            run.choices.iter().copied().zip(ends).enumerate().collect();
        let labels: Vec<&str> = run
            .named(self.lines)
            .iter()
            .filter_map(|choice| choice.label)
            .collect();
        let are_labelled = are_labelled(run, self.lines);
        let first = &self.lines[run.first()];
        let lead = &first.text()[..first.start.body];

        let are_bulleted = lead.ends_with(' ')
            && run
                .lines(self.lines)
                .all(|line| line.text().starts_with(lead));

        // Two columns are read across, which puts C before B.
        if run.family == Family::Letters
            && labels.len() == spans.len()
            && labels
                .iter()
                .all(|label| label.chars().all(|c| matches!(c, 'A'..='J' | 'a'..='j')))
        {
            spans.sort_by_key(|&(place, _)| labels[place].chars().next().map(look_alike));
        }
        let places: Vec<usize> = spans.iter().map(|&(place, _)| place).collect();
        let subject = subject_looks(run.lines(self.lines));
        let mut asides = Vec::new();
        for (place, (start, end)) in spans {
            let line = &self.lines[start];
            let mut part = unmarked(line, trusted);
            if !are_labelled && line.start.label.is_some() && !has_label_before_box(line) {
                part.start = line.start.before_label;
            }
            let is_mark = |sign| trusted.contains(&Mark::Bullet(sign)) || are_bulleted;
            if run.family == Family::Bare && line.start.bullet.is_some_and(|sign| !is_mark(sign)) {
                part.start = 0;
            }
            let mut rich = Rich::default();
            write_part(line, part, &mut rich);
            let more = &self.lines[start + 1..end];
            let remark = more
                .iter()
                .position(|line| line.role == Role::Note)
                .unwrap_or(more.len());
            let (hints, own): (Vec<&Line>, Vec<&Line>) =
                more[..remark].iter().partition(|line| self.is_hint(line));
            write_all(&own, &mut rich);
            // The look that marks the right choice must not give it away.
            rich.emphasis.retain_mut(|part| {
                let is_subject = subject.contains(&part.look);
                part.is_kept |= is_subject;
                is_subject || !trusted.contains(&Mark::Text(part.look))
            });
            asides.extend(hints.into_iter().chain(&more[remark..]));
            let is_right = place < MAX_CHOICES && settled.picks & 1 << place != 0;
            draft.add_choice(rich, is_right, &mut *find)?;
            draft.labels.extend(
                labels
                    .get(place)
                    .filter(|_| are_labelled)
                    .map(|&label| label.to_owned()),
            );
        }
        if let Some(sequence) = self.sequence(&draft.prompt)? {
            let choices = std::mem::take(&mut draft.choices);
            let item = |place| Some(choices[places.iter().position(|it| it == place)?].clone());
            let items = sequence.iter().filter_map(item).collect();
            draft.task = Task::Order { items };
            draft.correct.clear();
            draft.labels.clear();
        } else if draft.correct.len() > 1 && !settled.is_either {
            draft.task = Task::Several;
        }
        draft.explanation = Some(draft.text_of(self.explanation(&asides, end)));
        Ok(draft)
    }

    /// The order of the choices, if the answer names them all for that reason.
    fn sequence(&self, prompt: &str) -> Result<Option<&[usize]>, Error> {
        let mut keys = self.written.iter().map(|written| &written.key);
        let Some((key, sequence)) = keys.find_map(|key| Some((key, key.sequence.as_ref()?))) else {
            return Ok(None);
        };
        let has_arrows = key.written.contains(['→', '>', '<', '⇒']);
        // In their own order the labels say "all of them", and "order" has other meanings.
        match sequence.is_sorted() {
            true => Ok(has_arrows.then_some(sequence)),
            false if has_arrows || words::asks_for_order(prompt) => Ok(Some(sequence)),
            false => Err(Error::quoting(Cause::BadKey, key.written)),
        }
    }
}
