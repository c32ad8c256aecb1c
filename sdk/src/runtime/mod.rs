//! Answers the host's requests by calling a game's methods. This is all that stands behind the ABI.

mod listing;
mod running;
mod state;
mod trial;
mod worker;

pub(crate) use worker::guarded;

use crate::wire::{
    Capabilities, Direction, Failure, FailureKind, Reply, Request, Surroundings, Thought,
};
use crate::{Game, Host, Purpose, Result, Text};
use parlour_protocol::Director;
use running::Running;
use state::load;
use worker::Worker;

/// One instance of a game.
pub struct Runtime<G: Game> {
    host: Host,
    running: Option<Running<G>>,
    annotation: Option<Worker<Option<Text>>>,
    /// Decides in place of a host that gives no direction.
    director: Director,
}

impl<G: Game> Runtime<G> {
    /// An instance with no game started.
    pub fn new(host: Host) -> Self {
        Self {
            host,
            running: None,
            annotation: None,
            director: Director::default(),
        }
    }

    /// Answers one request. After a panic the game must be started or loaded again.
    pub fn call(&mut self, request: Request) -> Reply {
        let answer = || match request {
            Request::Directed { direction, inner } => self.answer(*inner, &direction),
            request => self.answer_undirected(request),
        };
        guarded(answer).unwrap_or_else(|error| {
            let failure = Failure::from(error);
            if failure.kind == FailureKind::Panic {
                // It may have stopped halfway through a change.
                let _ = guarded(|| Ok(self.running.take().is_some()));
            }
            Reply {
                failure: Some(failure),
                ..Reply::default()
            }
        })
    }

    pub(crate) fn game(&self) -> Option<&G> {
        self.running.as_ref().map(|running| &running.game)
    }

    /// Does for itself what a host that directs would do around the request.
    fn answer_undirected(&mut self, request: Request) -> Result<Reply> {
        match request {
            Request::Start { .. } => self.director = Director::default(),
            Request::Load { .. } => self.director.forget_failures(),
            _ => {}
        }
        let surroundings = match (&request, &self.running) {
            (
                Request::Start { surroundings, .. }
                | Request::Load { surroundings, .. }
                | Request::Show { surroundings, .. },
                _,
            ) => surroundings.clone(),
            (_, Some(running)) => running.surroundings.clone(),
            (_, None) => Surroundings::default(),
        };
        let input = match &request {
            Request::Input { event, .. } => Some(event),
            _ => None,
        };
        let direction = Direction {
            host: Capabilities::default(),
            ..self.director.direction(&surroundings, input)
        };
        let mut hint = matches!(request, Request::Hint { .. }).then_some(Thought::Hint);
        hint = hint.filter(|_| self.director.allows_hint());
        let mut reply = self.answer(request, &direction)?;
        if let (Some(update), Some(running)) = (&mut reply.update, &mut self.running) {
            self.director.follow(update);
            while let Some(thought) = hint.take().or_else(|| self.director.due(&surroundings)) {
                let level = self.director.level(&surroundings).map(String::from);
                update.status = running.think(thought, level, &direction)?;
                self.director.follow_status(&update.status);
            }
        }
        Ok(reply)
    }

    fn answer(&mut self, request: Request, direction: &Direction) -> Result<Reply> {
        match request {
            Request::Choices => {
                let mut reply = listing::list(&G::manifest(), &self.host)?;
                self.host.report(std::mem::take(&mut reply.problems));
                Ok(reply)
            }
            Request::CheckContent => listing::list(&G::manifest(), &self.host),
            Request::TryScript { name } => Ok(trial::try_script::<G>(&name, &self.host)),
            Request::Start {
                setup,
                surroundings,
            } => {
                let host = self.host.afresh();
                let game = G::start(&setup, &host)?;
                let rules = host.rules_name();
                let reply = self
                    .running
                    .insert(Running::new(game, &self.host))
                    .begin(surroundings, direction)?;
                Ok(Reply { rules, ..reply })
            }
            Request::Load {
                state,
                surroundings,
                now,
            } => {
                let game = load::<G>(&state)?;
                match &mut self.running {
                    Some(running) => running.replace(game),
                    None => self.running = Some(Running::new(game, &self.host)),
                }
                self.running(now)?.show(surroundings, direction)
            }
            Request::Show { surroundings, now } => self.running(now)?.show(surroundings, direction),
            Request::Input { event, now } => self.running(now)?.input(&event, direction),
            Request::Hint { now } => self.running(now)?.show_again(direction),
            Request::Think {
                thought,
                level,
                now,
            } => Ok(Reply {
                status: Some(self.running(now)?.think(thought, level, direction)?),
                ..Reply::default()
            }),
            Request::Poll { now } => match Worker::finished(&mut self.annotation) {
                Some((_, annotation)) => Ok(Reply {
                    annotated: true,
                    annotation: annotation?,
                    ..Reply::default()
                }),
                None => self.running(now)?.poll(direction),
            },
            Request::Annotate { before, after } => {
                let before = load::<G>(&before)?;
                let after = load::<G>(&after)?;
                let budget = after.budget(Purpose::Annotation);
                let work = move |cx: &_| Ok(after.annotate(&before, cx));
                self.annotation = Some(Worker::start(
                    &self.host,
                    Purpose::Annotation,
                    None,
                    budget,
                    work,
                )?);
                Ok(Reply::default())
            }
            Request::Tool { args } => {
                G::tool(
                    &args,
                    &self.host,
                    &mut std::io::stdin().lock(),
                    &mut std::io::stdout(),
                )?;
                std::io::Write::flush(&mut std::io::stdout())?;
                Ok(Reply::default())
            }
            Request::Directed { .. } | Request::Unknown => {
                Err(FailureKind::Unsupported.error("The game was built before this feature."))
            }
        }
    }

    fn running(&mut self, now: u64) -> Result<&mut Running<G>> {
        let running = self.running.as_mut().ok_or("No game has been started.")?;
        running.now = std::time::Duration::from_millis(now);
        Ok(running)
    }
}

impl<G: Game> parlour_protocol::checker::Subject for Runtime<G> {
    fn call(&mut self, request: Request) -> Result<Reply, parlour_protocol::checker::Stopped> {
        Ok(Runtime::call(self, request))
    }
}
