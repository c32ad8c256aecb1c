//! Messages that belong to no one screen.

use super::{Window, Words};
use crate::controls::controls;
use crate::parts;
use parlour_content::problem_text;
use parlour_platform::Spooler;
use parlour_plugin::Plugin;
use parlour_protocol::prelude::*;
use parlour_protocol::wire::Problem;
use std::cell::RefCell;
use std::rc::Rc;

controls! {
    enum Control {
        Dismiss = "host-notice-dismiss",
    }
}

const TOAST_TIME: Duration = Duration::from_secs(4);
const MAX_COMPLAINTS: usize = 50;

/// How many complaints stand on screen at once.
const SHOWN: usize = 2;

#[derive(Clone)]
pub(crate) struct Notices {
    posted: Rc<RefCell<Posted>>,
    /// Writing the log may wait for another program's lock.
    log: Rc<RefCell<Spooler<String>>>,
    words: Words,
    window: Window,
}

#[derive(Default)]
struct Posted {
    /// With the time at which it goes.
    toast: Option<(Text, Duration)>,
    complaints: Vec<Text>,
    /// From `parlour plugin dev`.
    build_output: Option<String>,
    /// While the game that the command line asked for is starting, and why it would not.
    start: Option<Result<(), Text>>,
}

impl Notices {
    pub fn new(words: &Words, window: &Window) -> Self {
        Self {
            posted: Rc::default(),
            log: Rc::new(Spooler::new(|words: String| tracing::warn!("{words}")).into()),
            words: words.clone(),
            window: window.clone(),
        }
    }

    /// Shows a short message that goes by itself.
    pub fn inform(&self, text: Text) {
        self.posted.borrow_mut().toast = Some((text, self.window.now() + TOAST_TIME));
        self.window.redraw();
    }

    /// Shows a fault until it is dismissed, and logs it.
    pub fn complain(&self, text: Text) {
        let complaints = &mut self.posted.borrow_mut().complaints;
        if !complaints.contains(&text) {
            self.log(&text);
            if complaints.len() < MAX_COMPLAINTS {
                complaints.push(text);
            }
        }
        self.window.redraw();
    }

    pub fn dismiss_all(&self) {
        self.posted.borrow_mut().complaints.clear();
        self.window.redraw();
    }

    /// Writes a fault to standard error and the log.
    pub fn log(&self, text: &Text) {
        let words = self.words.say(text);
        eprintln!("parlour: {words}");
        self.log.borrow_mut().send(words);
    }

    /// Complains of faults in content files. Those that a game found may be in its own words.
    pub fn report(&self, problems: impl IntoIterator<Item = Problem>, game: Option<&Plugin>) {
        for problem in problems.into_iter().filter(|problem| !problem.warning) {
            let mut cause = problem_text(&problem);
            if let Some(plugin) = game {
                cause = self.words.say_for(plugin, &cause).into();
            }
            self.complain(match problem.line {
                Some(line) => tr!(
                    "problem-at-line",
                    file = problem.file,
                    line = line.to_string(),
                    cause = cause
                ),
                None => tr!("problem-in-file", file = problem.file, cause = cause),
            });
        }
    }

    /// From now until [`finish_start`](Self::finish_start), a game that refuses to start ends the program.
    pub fn begin_start(&self) {
        self.posted.borrow_mut().start = Some(Ok(()));
    }

    /// False if the program is not starting, so that the caller must say it.
    pub fn refuse_start(&self, text: &Text) -> bool {
        let start = &mut self.posted.borrow_mut().start;
        start
            .as_mut()
            .map(|start| *start = Err(text.clone()))
            .is_some()
    }

    pub fn finish_start(&self) -> Result<(), Text> {
        self.posted.borrow_mut().start.take().unwrap_or(Ok(()))
    }

    pub fn set_build_output(&self, output: Option<String>) {
        self.posted.borrow_mut().build_output = output;
        self.window.redraw();
    }

    pub fn deadline(&self) -> Option<Duration> {
        self.posted.borrow().toast.as_ref().map(|toast| toast.1)
    }

    /// Takes the toast down if its time is up.
    pub fn update(&self) {
        let now = self.window.now();
        if self
            .posted
            .borrow_mut()
            .toast
            .take_if(|toast| toast.1 <= now)
            .is_some()
        {
            self.window.redraw();
        }
    }

    /// True if the event was for a notice.
    pub fn event(&self, event: &Event) -> bool {
        let is_dismissal = Control::clicked(event) == Some(Control::Dismiss);
        if is_dismissal {
            let complaints = &mut self.posted.borrow_mut().complaints;
            complaints.drain(..SHOWN.min(complaints.len()));
        }
        is_dismissal
    }

    /// Floats over the screen, and takes no input.
    pub fn toast(&self) -> Option<Node> {
        let posted = self.posted.borrow();
        let (text, _) = posted.toast.as_ref()?;
        let pill = Node::text(text)
            .id("host-toast")
            .role(Role::Alert)
            .color(Color::SURFACE)
            .centered();
        let pill = Node::row()
            .child(pill)
            .fill(Color::TEXT)
            .radius(20.0)
            .padding_xy(20.0, 10.0)
            .shadow(12.0);
        let pill = pill
            .id("host-toast-pill")
            .motion(Motion::over(160).enter(Entrance::Fade));
        Some(
            Node::column()
                .padding(24.0)
                .align(Align::Center)
                .justify(Align::End)
                .child(pill),
        )
    }

    /// Stands under the screen, so that it hides nothing.
    pub fn strip(&self) -> impl Iterator<Item = Node> + use<> {
        let posted = self.posted.borrow();
        let output = posted.build_output.as_ref().map(|output| {
            let text = Node::text(output)
                .id("host-build-output")
                .mono()
                .text_size(TextSize::Small);
            let heading = Node::text(tr!("plugins-build-failed"))
                .bold()
                .color(Color::DANGER);
            let tall = output.lines().count() > 8;
            let list = Node::list("host-build-list")
                .gap(4.0)
                .child(heading)
                .child(text.role(Role::Alert))
                .when(tall, |list| list.height(200.0));
            list.fill(Color::SUNKEN).padding_xy(16.0, 8.0)
        });
        let complaints = (!posted.complaints.is_empty()).then(|| {
            let texts = posted
                .complaints
                .iter()
                .take(SHOWN)
                .enumerate()
                .map(|(index, text)| {
                    Node::text(text)
                        .id(format!("host-notice-{}", index + 1))
                        .role(Role::Alert)
                        .text_size(TextSize::Small)
                });
            let more = posted.complaints.len().saturating_sub(SHOWN);
            let label = if more > 0 {
                tr!("notice-more", count = more)
            } else {
                tr!("notice-dismiss")
            };
            parts::banner(Node::column().gap(4.0).children(texts))
                .child(Node::button(Control::Dismiss, label))
        });
        output.into_iter().chain(complaints)
    }
}
