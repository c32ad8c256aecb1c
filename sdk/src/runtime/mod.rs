//! Answers the host's requests by calling a game's methods. This is all that stands behind the ABI.

mod listing;
mod running;
mod worker;

pub(crate) use worker::guarded;

use crate::wire::{FailureKind, Reply, Request, State, encode};
use crate::{Error, Game, Host, OldState, Purpose, Result, Text};
use running::Running;
use worker::Worker;

/// One instance of a game.
#[doc(hidden)]
pub struct Runtime<G: Game> {
    host: Host,
    running: Option<Running<G>>,
    annotation: Option<Worker<Option<Text>>>,
}

impl<G: Game> Runtime<G> {
    pub fn new(host: Host) -> Self {
        Self {
            host,
            running: None,
            annotation: None,
        }
    }

    pub fn call(&mut self, request: Request) -> Reply {
        guarded(|| self.answer(request)).unwrap_or_else(|error| {
            if error.0.kind == FailureKind::Panic {
                // It may have stopped halfway through a change.
                let _ = guarded(|| Ok(self.running.take().is_some()));
            }
            Reply {
                failure: Some(*error.0),
                ..Reply::default()
            }
        })
    }

    pub(crate) fn game(&self) -> Option<&G> {
        self.running.as_ref().map(|running| &running.game)
    }

    fn answer(&mut self, request: Request) -> Result<Reply> {
        match request {
            Request::Choices => {
                let mut reply = listing::list(&G::manifest(), &self.host)?;
                self.host.report(std::mem::take(&mut reply.problems));
                Ok(reply)
            }
            Request::CheckContent => listing::list(&G::manifest(), &self.host),
            Request::Start {
                setup,
                surroundings,
            } => {
                let host = self.host.afresh();
                let game = G::start(&setup, &host)?;
                let rules = host.rules().hex();
                let reply = self
                    .running
                    .insert(Running::new(game, &self.host))
                    .begin(surroundings)?;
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
                self.running(now)?.show(surroundings)
            }
            Request::Show { surroundings, now } => self.running(now)?.show(surroundings),
            Request::Input { event, now } => self.running(now)?.input(&event),
            Request::Hint { now } => self.running(now)?.hint(),
            Request::Poll { now } => match Worker::finished(&mut self.annotation) {
                Some((_, annotation)) => Ok(Reply {
                    annotated: true,
                    annotation: annotation?,
                    ..Reply::default()
                }),
                None => self.running(now)?.poll(),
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
            Request::Unknown => Err(Error::of(
                FailureKind::Unsupported,
                "The game was built before this feature.",
            )),
        }
    }

    fn running(&mut self, now: u64) -> Result<&mut Running<G>> {
        let running = self.running.as_mut().ok_or("No game has been started.")?;
        running.now = std::time::Duration::from_millis(now);
        Ok(running)
    }
}

pub(crate) fn save<G: Game>(game: &G) -> Result<State> {
    let bytes = encode(game).map_err(|cause| {
        Error::of(
            FailureKind::Panic,
            format!("its state cannot be saved: {cause}"),
        )
    })?;
    Ok(State {
        version: G::STATE_VERSION,
        bytes: bytes.into(),
    })
}

fn load<G: Game>(state: &State) -> Result<G> {
    let game: G = match state.version.cmp(&G::STATE_VERSION) {
        std::cmp::Ordering::Equal => OldState(state).read()?,
        std::cmp::Ordering::Less => G::migrate(OldState(state))?,
        std::cmp::Ordering::Greater => {
            return Err("This save needs a newer version of the game.".into());
        }
    };
    game.validate()?;
    Ok(game)
}
