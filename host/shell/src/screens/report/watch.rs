//! Keeps the report up with the folders and with the teacher's decisions, off this thread.

use super::declarations::Uses;
use parlour_lesson::Error;
use parlour_lesson::teacher::{Correction, Found, Markbook, Report};
use parlour_platform::Task;
use parlour_play::Pace;
use parlour_protocol::tr;
use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// The pause between two looks at the folders.
const EVERY: Duration = Duration::from_secs(2);

/// Work on this computer's own disk.
pub(super) enum Job {
    Take(Found),
    /// It waits until the report is shown, since it writes a file for each hand-in.
    Keep,
    Add(PathBuf),
    Forget(PathBuf),
    Correct(Correction),
}

/// Where jobs wait. A dialog adds to it too.
pub(super) type Queue = Rc<RefCell<Vec<Job>>>;

#[derive(Default)]
struct Done {
    /// If it has changed.
    report: Option<Report>,
    errors: Vec<Error>,
    has_new_places: bool,
}

pub(super) struct Watch {
    book: Arc<Mutex<Markbook>>,
    pub queue: Queue,
    working: Option<Task<Done>>,
    looking: Option<Task<Found>>,
    /// When to look next. A look that is under way has none, unless it is outdated already.
    due: Option<Duration>,
    is_first: bool,
}

fn lock(book: &Mutex<Markbook>) -> MutexGuard<'_, Markbook> {
    book.lock().unwrap_or_else(PoisonError::into_inner)
}

fn work(book: &mut Markbook, jobs: Vec<Job>, mut has_news: bool) -> Done {
    let mut done = Done::default();
    for job in jobs {
        has_news |= !matches!(job, Job::Take(_) | Job::Keep);
        done.has_new_places |= matches!(job, Job::Add(_) | Job::Forget(_));
        let result = match job {
            Job::Take(found) => {
                has_news |= book.take(found);
                Ok(())
            }
            Job::Keep => book.keep_copies(),
            Job::Add(path) => book.add(&path),
            Job::Forget(folder) => book.forget(&folder),
            Job::Correct(correction) => book.correct(correction),
        };
        done.errors.extend(result.err());
    }
    done.report = has_news.then(|| book.report());
    done
}

impl Watch {
    pub fn new(book: Markbook) -> Self {
        Self {
            book: Arc::new(book.into()),
            queue: Queue::default(),
            working: None,
            looking: None,
            due: Some(Duration::ZERO),
            is_first: true,
        }
    }

    pub fn push(&self, job: Job) {
        self.queue.borrow_mut().push(job);
    }

    pub fn deadline(&self) -> Option<Duration> {
        self.due.filter(|_| self.looking.is_none())
    }

    /// Starts what is due, and gives a new report if there is one.
    pub fn update(&mut self, uses: &Uses) -> Option<Report> {
        let now = uses.window.now();
        let done = Task::finished(&mut self.working).unwrap_or_default();
        for error in done.errors {
            uses.notices
                .complain(tr!("report-not-kept", cause = error.0));
        }
        if done.report.is_some() {
            self.push(Job::Keep);
        }
        if done.has_new_places {
            self.due = Some(now);
        }
        if let Some(found) = Task::finished(&mut self.looking) {
            self.push(Job::Take(found));
            self.due.get_or_insert(now + EVERY);
        }
        if self.looking.is_none() && self.due.take_if(|due| *due <= now).is_some() {
            self.looking = Some(self.look(uses));
        }
        if self.working.is_none() && !self.queue.borrow().is_empty() {
            let book = self.book.clone();
            let jobs = self.queue.take();
            let is_first = std::mem::take(&mut self.is_first);
            self.working = Some(
                uses.tasks
                    .spawn(move || work(&mut lock(&book), jobs, is_first)),
            );
        }
        done.report
    }

    fn look(&self, uses: &Uses) -> Task<Found> {
        let book = self.book.clone();
        let (mut promise, task) = uses.tasks.promise();
        // A share may take minutes to fail, and nothing but a script need wait for that.
        if uses.window.pace() == Pace::Real {
            promise.put_off();
        }
        std::thread::spawn(move || {
            let look = lock(&book).looker();
            promise.keep(look());
        });
        task
    }

    /// Does what still waits, though nobody will see it.
    pub fn close(&mut self, uses: &Uses) {
        let book = self.book.clone();
        let mut jobs = self.queue.take();
        let earlier = self.working.take();
        jobs.push(Job::Keep);
        uses.tasks.spawn(move || {
            earlier.map(Task::wait);
            work(&mut lock(&book), jobs, false);
        });
    }
}
