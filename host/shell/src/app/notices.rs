//! Messages that belong to no one screen.

use parlour_protocol::prelude::*;

/// The id of the button that dismisses the complaint on show.
const DISMISS: &str = "host-notice-dismiss";

const TOAST_TIME: Duration = Duration::from_secs(4);
const MAX_COMPLAINTS: usize = 50;

/// How many complaints stand on screen at once.
const SHOWN: usize = 2;

#[derive(Default)]
pub(crate) struct Notices {
    /// With the time at which it goes.
    toast: Option<(Text, Duration)>,
    complaints: Vec<Text>,
    /// From `parlour plugin dev`.
    pub build_output: Option<String>,
}

impl Notices {
    pub(super) fn inform(&mut self, text: Text, now: Duration) {
        self.toast = Some((text, now + TOAST_TIME));
    }

    /// False if it is there already.
    pub(super) fn complain(&mut self, text: Text) -> bool {
        let new = !self.complaints.contains(&text);
        if new && self.complaints.len() < MAX_COMPLAINTS {
            self.complaints.push(text);
        }
        new
    }

    pub fn deadline(&self) -> Option<Duration> {
        self.toast.as_ref().map(|toast| toast.1)
    }

    /// True if the toast has gone just now.
    pub fn expire(&mut self, now: Duration) -> bool {
        self.toast.take_if(|toast| toast.1 <= now).is_some()
    }

    /// True if the event was for a notice.
    pub fn event(&mut self, event: &Event) -> bool {
        let dismissed = event.clicked() == Some(DISMISS);
        if dismissed {
            self.complaints.drain(..SHOWN.min(self.complaints.len()));
        }
        dismissed
    }

    /// Floats over the screen, and takes no input.
    pub fn toast(&self) -> Option<Node> {
        let (text, _) = self.toast.as_ref()?;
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
    pub fn strip(&self) -> impl Iterator<Item = Node> {
        let output = self.build_output.as_ref().map(|output| {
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
        let complaints = (!self.complaints.is_empty()).then(|| {
            let texts = self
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
            let more = self.complaints.len().saturating_sub(SHOWN);
            let label = if more > 0 {
                tr!("notice-more", count = more)
            } else {
                tr!("notice-dismiss")
            };
            crate::parts::banner(Node::column().gap(4.0).children(texts))
                .child(Node::button(DISMISS, label))
        });
        output.into_iter().chain(complaints)
    }
}
