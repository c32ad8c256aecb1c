//! A pack while it is edited. Clones share their questions, so that one for each undo is cheap.

use parlour_import::quiz::editing::{Block, Form, Heading, loose_comments};
use parlour_import::{Cause, Error};
use parlour_protocol::quiz::Kind;
use std::sync::{Arc, OnceLock};

/// A pack's heading and questions.
#[derive(Clone, Debug)]
pub struct Manuscript {
    /// Its title and description.
    pub heading: Heading,
    /// In the file's order.
    pub questions: Vec<Arc<Written>>,
}

/// One state of a question. An edit makes another.
#[derive(Debug)]
pub struct Written {
    /// Its TOML before any change to the form, so that a change taken back leaves no trace.
    pub(super) source: Arc<str>,
    /// The form, if it has been edited.
    pub(super) edited: Option<Form>,
    /// What the decoder has made of those two.
    pub(super) block: OnceLock<Block>,
    /// Its texts in lower case.
    searched: OnceLock<String>,
}

impl Written {
    fn of(source: &str, edited: Option<Form>) -> Self {
        Self {
            source: source.into(),
            edited,
            block: OnceLock::new(),
            searched: OnceLock::new(),
        }
    }

    /// An empty question.
    pub fn new(kind: Kind) -> Arc<Self> {
        Arc::new(Self::of("", Some(Form::new(kind))))
    }

    /// A question whose TOML has been typed.
    pub fn from_source(source: &str) -> Arc<Self> {
        Arc::new(Self::of(source, None))
    }

    pub(super) fn read(block: Block) -> Arc<Self> {
        let written = Self::of(&block.text, None);
        let block = block.into();
        Arc::new(Self { block, ..written })
    }

    /// The same question with another form.
    pub fn with_form(&self, form: Form) -> Arc<Self> {
        let source = self.source.clone();
        Arc::new(Self {
            source,
            ..Self::of("", Some(form))
        })
    }

    /// Another question that says the same.
    pub fn duplicate(&self) -> Arc<Self> {
        let block = self.block.clone();
        Arc::new(Self {
            block,
            ..Self::of(&self.source, self.edited.clone())
        })
    }

    /// Whether the two are states of one question.
    pub fn is_state_of(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.source, &other.source)
    }

    /// `None` if its TOML has not been read yet, or holds what a form cannot.
    pub fn form(&self) -> Option<&Form> {
        self.edited
            .as_ref()
            .or_else(|| self.block.get()?.form.as_ref())
    }

    /// Its TOML. `None` until a change to the form has been checked.
    pub fn text(&self) -> Option<&str> {
        match self.edited {
            Some(_) => self.block.get().map(|block| block.text.as_str()),
            None => Some(&self.source),
        }
    }

    /// Whether it is a new question with nothing in it, which is not written to the file.
    pub fn is_blank(&self) -> bool {
        self.source.trim().is_empty() && self.edited.as_ref().is_none_or(Form::is_blank)
    }

    /// Why games leave it out.
    pub fn fault(&self) -> Option<&Error> {
        self.block
            .get()?
            .fault
            .as_ref()
            .filter(|_| !self.is_blank())
    }

    /// Faults with which it is still asked.
    pub fn warnings(&self) -> &[Error] {
        self.block.get().map_or(&[], |block| &block.warnings)
    }

    /// The questions, if there are any and all can be asked; else the first one's reason.
    pub fn all_sound(questions: Vec<Arc<Self>>) -> Result<Vec<Arc<Self>>, Error> {
        let Some(faulty) = questions.iter().find(|it| it.fault().is_some()) else {
            let some = Some(questions).filter(|it| !it.is_empty());
            return some.ok_or(Cause::NoQuestions.into());
        };
        let left_out = faulty.form().and_then(|form| form.left_out.as_ref());
        let fault = left_out.map(|it| &it.fault).or(faulty.fault());
        Err(fault.cloned().unwrap_or(Cause::NoQuestions.into()))
    }

    fn searched(&self) -> &str {
        self.searched.get_or_init(|| match self.form() {
            Some(form) => form.texts().collect::<Vec<_>>().join("\n").to_lowercase(),
            None => self.source.to_lowercase(),
        })
    }
}

impl Manuscript {
    /// A pack with one empty question.
    pub fn new(language: &str) -> Self {
        Self {
            heading: Heading {
                text: "version = 1\n".into(),
                language: language.into(),
                ..Heading::default()
            },
            questions: vec![Written::new(Kind::Choice)],
        }
    }

    /// The places of the questions that hold every word of `query`, in any case.
    pub fn search(&self, query: &str) -> Vec<usize> {
        let query = query.to_lowercase();
        let words: Vec<_> = query.split_whitespace().collect();
        let holds = |&place: &usize| {
            let question = &self.questions[place];
            words.iter().all(|word| question.searched().contains(word))
        };
        (0..self.questions.len()).filter(holds).collect()
    }

    /// Takes a question out. Comments that stand apart from it stay, with a neighbour.
    pub fn delete(&mut self, place: usize) {
        let comments = loose_comments(&self.questions.remove(place).source);
        let with =
            |it: &Written, source: String| Arc::new(Written::of(&source, it.form().cloned()));
        let (before, after) = self.questions.split_at_mut(place);
        if comments.is_empty() {
            return;
        }
        if let Some(next) = after.iter_mut().find(|it| !it.source.is_empty()) {
            *next = with(next, comments + &*next.source);
        } else if let Some(last) = before.iter_mut().rfind(|it| !it.source.is_empty()) {
            *last = with(last, last.source.to_string() + comments.as_str());
        } else {
            self.heading.text += &comments;
        }
    }

    /// How many questions games leave out.
    pub fn fault_count(&self) -> usize {
        self.questions.iter().filter_map(|it| it.fault()).count()
    }

    /// Whether it has no question with anything in it.
    pub fn is_blank(&self) -> bool {
        self.questions.iter().all(|it| it.is_blank())
    }
}
