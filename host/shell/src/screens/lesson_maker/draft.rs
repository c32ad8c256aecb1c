//! A lesson while it is being put together.

use super::class::Class;
use super::declarations::Uses;
use crate::route::{ChosenGame, LessonFrom};
use parlour_lesson::teacher::{Plan, Prepared};
use parlour_platform::Task;
use parlour_plugin::Plugin;
use parlour_protocol::{Text, tr};
use std::rc::Rc;
use std::sync::{Arc, mpsc};

pub(super) struct Draft {
    /// All but its class.
    pub plan: Plan,
    pub class: Class,
    /// Set-up sends each game that is added.
    inbox: (mpsc::Sender<ChosenGame>, mpsc::Receiver<ChosenGame>),
    preparing: Option<Task<parlour_lesson::Result<Prepared>>>,
    /// The game that is being prepared.
    plugin: Option<Rc<Plugin>>,
}

impl Draft {
    pub fn new(from: LessonFrom, uses: &Uses) -> Self {
        let inbox = mpsc::channel();
        let mut plan = Plan::default();
        match from {
            LessonFrom::Nothing => {}
            LessonFrom::Game(game) => drop(inbox.0.send(*game)),
            LessonFrom::Plan(given) => plan = given,
        }
        Self {
            class: Class::new(std::mem::take(&mut plan.class), uses),
            plan,
            inbox,
            preparing: None,
            plugin: None,
        }
    }

    pub fn inbox(&self) -> mpsc::Sender<ChosenGame> {
        self.inbox.0.clone()
    }

    pub fn is_preparing(&self) -> bool {
        self.preparing.is_some()
    }

    /// As it is typed, or else after the first game.
    pub fn title(&self, uses: &Uses) -> String {
        match (self.plan.title.trim(), self.plan.games.first()) {
            ("", Some(game)) if let [pack] = &game.packs[..] => uses.words.say(pack),
            ("", Some(game)) => game.part.title.clone(),
            (title, _) => title.into(),
        }
    }

    /// The whole plan, or why there is none yet, if there is anything to say.
    pub fn finished(&self) -> Result<Plan, Option<Text>> {
        let names = self.class.names().filter(|_| !self.is_preparing());
        let plan = Plan {
            class: names.ok_or(None)?.clone().map_err(|_| None)?,
            ..self.plan.clone()
        };
        let refusal = |error: parlour_lesson::Error| tr!("lesson-not-ready", cause = error.0);
        plan.check().map_err(refusal)?;
        Ok(plan)
    }

    pub fn update(&mut self, uses: &Uses) {
        self.class.update(uses);
        if let Some(prepared) = Task::finished(&mut self.preparing)
            && let Some(plugin) = self.plugin.take()
        {
            match prepared {
                Ok(game) => {
                    uses.notices.report(game.problems.clone(), Some(&plugin));
                    self.plan.games.push(Arc::new(game));
                }
                Err(error) => {
                    let game = uses.words.title(&plugin);
                    uses.notices
                        .complain(tr!("lesson-game-refused", game = game, cause = error.0));
                }
            }
            uses.window.redraw();
        }
        if self.preparing.is_none()
            && let Ok(ChosenGame { plugin, deal }) = self.inbox.1.try_recv()
        {
            let runners = uses.runners.clone();
            let owned = Plugin::clone(&plugin);
            self.preparing = Some(
                uses.tasks
                    .spawn(move || Prepared::new(&runners, &owned, &deal)),
            );
            self.plugin = Some(plugin);
            uses.window.redraw();
        }
    }
}
