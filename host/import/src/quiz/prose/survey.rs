//! The one reading of a document's blocks, whatever file they came from.

use super::answers::Answers;
use super::block::Block;
use super::compose::{Composer, Find};
use super::doubt::Doubts;
use super::fit::Fit;
use super::key_list::{self, List};
use super::line::{self, Line};
use super::outline::{self, Item};
use super::runs::{self, Family, Run};
use super::{
    bare, cards, key_lines, lettering, pairs, preamble, regroup, sides, split, tagged, twins,
};
use crate::quiz::draft::Draft;
use crate::quiz::pack::{Checked, Pack};
use crate::quiz::pictures::Found;
use crate::quiz::reading::Method;

use crate::{Cause, Error, parallel};
use std::sync::{Mutex, PoisonError};

/// A document, cut into questions.
pub struct Survey {
    lines: Vec<Line>,
    items: Vec<Item>,
    lists: Vec<List>,
    /// That of most questions' choices.
    family: Option<Family>,
}

impl Survey {
    pub fn of(mut blocks: Vec<Block>) -> Self {
        regroup::drop_count(&mut blocks);
        lettering::drop_numbers(&mut blocks);
        twins::recaption(&mut blocks);
        tagged::untag(&mut blocks);
        let mut lines = sides::arrange(line::lines_of(split::split(blocks)));
        lettering::adopt(&mut lines);
        pairs::mark_arrows(&mut lines);
        let sure = runs::sure(&lines);
        let lists = key_list::find(&mut lines, &sure);
        let possible = runs::possible(&lines, &sure);
        let mut all = runs::merged(sure, possible);
        let mut family = learn_family(&mut lines, &all);
        let such = || all.iter().filter(|run| Some(run.family) == family);
        if such().map(|run| run.choices.len()).sum::<usize>() * 4 < lines.len()
            || family == Some(Family::Bullets)
        {
            let keyed = such().filter(|run| run.is_keyed(&lines)).count();
            let bare = bare::runs(&lines);
            if bare.len() > such().count() * 3 / 2 {
                key_lines::learn(&mut lines, &bare);
                let is_keyed = |run: &&Run| run.is_keyed(&lines) && !run.is_answer(&lines);
                let bare_keyed = bare.iter().filter(is_keyed).count();
                if bare_keyed * 10 >= bare.len() * 6 && bare_keyed > keyed {
                    all = bare;
                    family = Some(Family::Bare);
                }
            }
        }

        if family != Some(Family::Bare) && cards::mark(&mut lines, &all) {
            all.clear();
            family = None;
        } else if family.is_none() {
            pairs::mark_alternating(&mut lines);
        }
        all.retain(|run| Some(run.family) == family || !run.is_answer(&lines));
        let quoted = bare::quoted(&lines, &all);
        let all = runs::merged(all, quoted);
        let items = outline::items(&lines, all, family);
        Self {
            lines,
            items,
            lists,
            family,
        }
    }

    /// Whether it is a file for Moodle's Aiken importer: lettered choices, then `ANSWER:`.
    pub fn is_aiken(&self) -> bool {
        let mut keys = self.lines.iter().filter(|line| line.is_key()).peekable();
        let is_usual =
            |line: &Line| crate::text::strip_prefix_any_case(line.text(), "answer").is_some();
        self.family == Some(Family::Letters) && keys.peek().is_some() && keys.all(is_usual)
    }

    pub fn fit(&self) -> Fit {
        self.fit_with(&Answers::gather(&self.lines, &self.items, &self.lists))
    }

    fn fit_with(&self, answers: &Answers) -> Fit {
        Fit::of(&self.lines, &self.items, self.family, answers)
    }

    fn line_of(&self, item: &Item) -> usize {
        self.lines[item.lines.start].block.line
    }

    /// The question at `place` and how its key is known, or `None` if it is only a stray choice.
    fn draft(
        &self,
        place: usize,
        answers: &Answers,
        fit: Fit,
        find: Find,
    ) -> Option<(Result<Draft, Error>, Option<Method>)> {
        let item = &self.items[place];
        let written = &answers.written[place];
        let composer = Composer {
            lines: &self.lines,
            item,
            written,
        };
        let first = item.prompt(&self.lines).first();
        let mut method = written.first().map(|written| written.method);
        let draft = match &item.run {
            Some(_) if fit == Fit::Unanswered => {
                answers.settle(place).and(Err(Cause::NoKey.into()))
            }
            Some(run) => answers.settle(place).and_then(|settled| {
                method = Some(settled.method);
                composer.with_choices(run, settled, &answers.trusted, find)
            }),
            None if first.is_some_and(|line| line.letter().is_some()) => return None,
            None => composer.without_choices(answers.bare_letters, find),
        };
        Some((draft, method))
    }

    /// Adds the questions to `pack`, with a reason for each that is left out.
    pub fn read(
        &self,
        find: impl FnMut(&str) -> Found + Send,
        pack: &mut Pack,
    ) -> Result<(), Error> {
        let answers = Answers::gather(&self.lines, &self.items, &self.lists);
        let fit = self.fit_with(&answers);
        if fit == Fit::None {
            return Err(Cause::NotAQuiz.into());
        }
        let doubts = Doubts::new(&self.lines, &self.items, self.is_aiken());
        let mut methods = vec![0usize; Method::ALL.len()];
        let mut done = preamble::read(&self.lines, &self.items, pack);
        let find = Mutex::new(find);
        let questions = parallel::map(self.items.iter().enumerate(), |(place, item)| {
            let mut find =
                |address: &str| find.lock().unwrap_or_else(PoisonError::into_inner)(address);
            let (draft, method) = self.draft(place, &answers, fit, &mut find)?;
            let draft = draft.and_then(|draft| doubts.vet(item, draft));
            let method = method.filter(|_| draft.is_ok());
            Some((Checked::new(self.line_of(item), draft), method))
        });
        for (item, question) in self.items.iter().zip(questions) {
            preamble::report_strays(self.lines.get(done..item.start()).unwrap_or_default(), pack);
            done = item.lines.end;
            let Some((question, method)) = question else {
                pack.warn(Error::from(Cause::Stray).at(self.line_of(item)));
                continue;
            };
            if let Some(method) = method {
                methods[method as usize] += 1;
            }
            let lines = self.lines[item.lines.clone()].iter();
            let texts = lines.map(|line| line.block.styled.text.as_str());
            pack.push_quoting(question, || Some(texts.collect::<Vec<_>>().join("\n")))?;
        }
        preamble::report_strays(&self.lines[done..], pack);
        // The lines of one paragraph have one number.
        pack.warnings.dedup();
        pack.skipped.dedup();
        let usual = Method::ALL
            .iter()
            .zip(methods)
            .filter(|&(_, count)| count > 0)
            .max_by_key(|&(_, count)| count);
        pack.reading.method = usual.map_or(Method::default(), |(&method, _)| method);
        doubts.vet_file(&self.items, pack)
    }
}

/// The family that most of the questions' choices are of: that with the most keys, or else the
/// most lists. Its answer lines are found on the way.
fn learn_family(lines: &mut [Line], runs: &[Run]) -> Option<Family> {
    let families = [
        Family::Bullets,
        Family::Numbers,
        Family::Letters,
        Family::Boxes,
    ];
    let of = |family| runs.iter().filter(move |run| run.family == family);
    for family in families.into_iter().rev() {
        if of(family).count() * 3 > runs.len() {
            key_lines::learn(lines, &of(family).cloned().collect::<Vec<_>>());
        }
    }
    let answers = lines.iter().filter(|line| line.key().is_some()).count();
    let score = |family: Family| {
        let keyed = of(family).filter(|run| run.is_keyed(lines)).count();
        let is_sure = family <= Family::Letters;
        // The lists in worded answers come after "Answer:", and are not its choices.
        let leads_answer = |run: &&Run| {
            lines.get(run.last() + 1).is_some_and(Line::is_key)
                || run.is_marked(lines)
                || lines[run.first().saturating_sub(1)].asks()
                    && !lines[run.first().saturating_sub(1)].is_key()
        };
        let count = if is_sure {
            of(family).count()
        } else {
            of(family).filter(leads_answer).count()
        };
        let is_rare = count * 5 < answers && (!is_sure || keyed == 0);
        (count > 0 && !is_rare).then_some(if is_sure {
            count * 3 + keyed * 3
        } else {
            count + keyed.min(count) * 4
        })
    };
    let scored = families
        .into_iter()
        .filter_map(|family| Some((score(family)?, family)));
    scored
        .max_by_key(|&(score, _)| score)
        .map(|(_, family)| family)
}
