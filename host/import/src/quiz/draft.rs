//! A question as an importer found it, before it is checked.

use super::entry::Illustration;
use super::markup::emphasis;
use super::pictures::{Found, is_on_the_web};
use super::rich::{Media, Rich};
use crate::{Cause, Error};
use parlour_protocol::quiz::Task;

/// Stands for a gap in a prompt, so that underscores in the author's text are not taken for one.
pub const GAP: char = '\u{fdef}';
/// The most choices that a question may have.
pub const MOST_CHOICES: usize = 8;
/// The most pictures and sounds looked at in one text.
const MAX_MEDIA: usize = 16;

/// The fields mean what those of [`parlour_protocol::quiz::Question`] do.
#[derive(Default)]
pub struct Draft {
    pub prompt: String,
    pub code: Option<String>,
    pub task: Task,
    pub choices: Vec<String>,
    pub correct: Vec<String>,
    /// What the file calls each choice, such as `a` or `Б`. They are shown if a choice names others.
    pub labels: Vec<String>,
    pub keep_order: bool,
    pub explanation: Option<String>,
    /// An answer, and the remark on it.
    pub feedback: Vec<(String, String)>,
    pub difficulty: Vec<String>,
    pub language: Option<String>,
    pub picture: Option<Illustration>,
    pub picture_description: String,
    pub figures: Vec<DraftFigure>,
    pub wildcards: bool,
    pub match_case: bool,
    pub code_blocks: Vec<String>,
    /// Code within a line, which holds no formula.
    pub literals: Vec<String>,
    /// Faults with which it can still be asked.
    pub warnings: Vec<Error>,
    /// The addresses of pictures that it will have once they are downloaded.
    pub web_pictures: Vec<String>,
}

/// The picture of a choice or an item.
pub struct DraftFigure {
    pub beside: String,
    pub picture: Illustration,
    pub description: String,
}

impl Draft {
    /// A question with this prompt. `find` looks up its pictures, and the first found is kept.
    pub fn asking(mut prompt: Rich, find: impl FnMut(&str) -> Found) -> Result<Self, Error> {
        let mut draft = Self::default();
        if let Some((picture, description)) = draft.first_picture(&prompt.media, find)? {
            draft.picture = Some(picture);
            draft.picture_description = description;
        }
        emphasis::show(&mut prompt, None);
        if let Some(at) = prompt.code_at.filter(|&at| at > 0) {
            let code = prompt.text.split_off(at).trim_end().to_owned();
            prompt
                .code_blocks
                .retain(|block| prompt.text.contains(block));
            draft.code = Some(code);
        }
        draft.prompt = draft.text_of(prompt);
        Ok(draft)
    }

    /// A flash card: a typed question if its back is short enough to type, and else one to turn over.
    pub fn card(
        front: Rich,
        back: Rich,
        mut find: impl FnMut(&str) -> Found,
    ) -> Result<Self, Error> {
        let mut draft = Self::asking(front, &mut find)?;
        if !is_typeable(&back.text) || !back.code_blocks.is_empty() {
            draft.task = Task::Card;
            let back = draft.item(back, find)?;
            draft.correct.push(back);
        } else {
            let back = draft.text_of(back);
            draft.correct.push(back);
        }
        Ok(draft)
    }

    /// The text of an explanation or a remark, whose code is noted and whose pictures are not kept.
    pub fn text_of(&mut self, mut rich: Rich) -> String {
        self.code_blocks.append(&mut rich.code_blocks);
        self.literals.append(&mut rich.literals);
        rich.into_text()
    }

    /// The text of a choice, an item or one side of a pair, whose picture and code are noted.
    /// One that is only a picture is called by a number, since its description may be the answer.
    pub fn item(
        &mut self,
        mut rich: Rich,
        find: impl FnMut(&str) -> Found,
    ) -> Result<String, Error> {
        emphasis::show(&mut rich, Some(&self.prompt));
        let picture = self.first_picture(&rich.media, find)?;
        let mut text = self.text_of(rich);
        if let Some((picture, description)) = picture {
            let same = self.figures.iter().find(|figure| figure.picture == picture);
            match same {
                Some(figure) if text.is_empty() || text == figure.beside => {
                    return Ok(figure.beside.clone());
                }
                _ if text.is_empty() => text = format!("({})", self.figures.len() + 1),
                _ => {}
            }
            self.figures.push(DraftFigure {
                beside: text.clone(),
                picture,
                description,
            });
        }
        Ok(text)
    }

    /// Adds a choice, and gives its text.
    pub fn add_choice(
        &mut self,
        choice: Rich,
        right: bool,
        find: impl FnMut(&str) -> Found,
    ) -> Result<String, Error> {
        let text = self.item(choice, find)?;
        if right {
            self.correct.push(text.clone());
        }
        self.choices.push(text.clone());
        Ok(text)
    }

    pub fn set_true_false(&mut self, truth: bool) {
        self.choices = vec!["True".into(), "False".into()];
        self.correct = vec![self.choices[usize::from(!truth)].clone()];
    }

    /// The first of `media` that is found, with its description. The loss of any other is noted.
    fn first_picture(
        &mut self,
        media: &[Media],
        mut find: impl FnMut(&str) -> Found,
    ) -> Result<Option<(Illustration, String)>, Error> {
        let mut first = None;
        for Media {
            address,
            description,
        } in media.iter().take(MAX_MEDIA)
        {
            match find(address)? {
                Some(picture) if first.is_none() => first = Some((picture, description.clone())),
                None if first.is_none() && is_on_the_web(address) && !is_sound_or_film(address) => {
                    self.web_pictures.push(address.clone());
                    self.warn_once(Error::quoting(Cause::WebPicture, address));
                }
                _ => self.warn_once(Error::quoting(
                    Cause::Media,
                    &address.replace("@@PLUGINFILE@@/", ""),
                )),
            }
        }
        Ok(first)
    }

    /// Notes a fault, unless one of its kind is noted already.
    pub fn warn_once(&mut self, warning: Error) {
        if self
            .warnings
            .iter()
            .all(|known| known.cause != warning.cause)
        {
            self.warnings.push(warning);
        }
    }
}

/// Whether a pupil can fairly be asked to type this exactly: a few words on one line, and no formula.
pub fn is_typeable(text: &str) -> bool {
    let text = text.trim();
    // A Chinese or Japanese sign is about a word.
    let signs = text
        .chars()
        .filter(|&c| ('\u{3040}'..='\u{9fff}').contains(&c))
        .count();
    let is_short = text.split_whitespace().count() <= 3 && text.chars().count() <= 30 && signs <= 8;
    is_short && !text.is_empty() && !text.contains(['\n', '\\'])
}

fn is_sound_or_film(address: &str) -> bool {
    let path = address.split(['?', '#']).next().unwrap_or_default();
    let ending = path.rsplit('.').next().unwrap_or_default().to_lowercase();
    ["mp3", "wav", "ogg", "m4a", "mp4", "webm", "mov"].contains(&ending.as_str())
        || path.contains("youtu")
}
