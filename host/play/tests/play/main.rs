//! A session as a state machine, against a fake runner and a fake store.

mod desk;

use desk::{Desk, PRIVATE, STUMPED, TICKING};
use parlour_play::{Pace, SessionEvent, Unsaved};
use parlour_sdk::wire::{Request, Surroundings};
use parlour_sdk::{Event, Seat};
use parlour_store::{Error, Saving};
use std::time::Duration;

const ALONE: &[Option<&str>] = &[None];
const TWO_PEOPLE: &[Option<&str>] = &[None, None];
const AGAINST_COMPUTER: &[Option<&str>] = &[None, Some("easy")];

fn ms(count: u64) -> Duration {
    Duration::from_millis(count)
}

fn is_timer(request: &Request) -> bool {
    matches!(
        request,
        Request::Input {
            event: Event::Timer,
            ..
        }
    )
}

fn is_thought(request: &Request) -> bool {
    matches!(request, Request::Think { .. })
}

#[test]
fn a_move_is_shown_only_once_it_is_committed() {
    let mut desk = Desk::new(0, ALONE, Pace::Real);
    desk.disk.borrow_mut().saving = Saving::Writing(ms(49));
    desk.play();
    assert_eq!(desk.saved_steps(), 2);
    assert_eq!(desk.shown(), "0 for 0 in 0");
    assert!(desk.session.is_busy());
    assert_eq!(desk.session.deadline(ms(7)), Some(ms(8)));

    desk.disk.borrow_mut().saving = Saving::Done;
    assert!(desk.session.update(desk.now));
    assert_eq!(desk.shown(), "1 for 0 in 0");
    assert_eq!(desk.session.unsaved(), None);
    assert!(!desk.session.is_busy());
}

#[test]
fn after_fifty_milliseconds_a_move_is_shown_as_not_saved_until_it_is() {
    let mut desk = Desk::new(0, ALONE, Pace::Real);
    desk.disk.borrow_mut().saving = Saving::Writing(ms(50));
    desk.play();
    desk.play();
    assert_eq!(desk.shown(), "2 for 0 in 0");
    assert_eq!(desk.session.unsaved(), Some(&Unsaved::Slow));

    desk.disk.borrow_mut().saving = Saving::Done;
    assert!(desk.session.update(desk.now));
    assert_eq!(desk.session.unsaved(), None);
}

#[test]
fn a_locked_database_holds_up_no_move() {
    let mut desk = Desk::new(0, ALONE, Pace::Virtual);
    desk.disk.borrow_mut().saving = Saving::Failed(Error::Busy.into());
    desk.play();
    assert_eq!(desk.shown(), "1 for 0 in 0");
    assert_eq!(
        desk.session.unsaved(),
        Some(&Unsaved::Failed(Error::Busy.into()))
    );
    assert!(!desk.session.is_busy());
}

#[test]
fn an_ending_goes_to_the_store_once_and_with_its_step() {
    let mut desk = Desk::new(0, ALONE, Pace::Virtual);
    (0..5).for_each(|_| desk.play());
    desk.session.flush(ms(5000));
    let disk = desk.disk.borrow();
    let endings = disk.saves.iter().filter(|(_, outcome)| outcome.is_some());
    let endings: Vec<_> = endings
        .map(|(journal, _)| (journal.steps().len(), journal.over))
        .collect();
    assert_eq!(endings, [(6, true)]);
    assert_eq!(
        desk.session.take_events(),
        [SessionEvent::Dealt, SessionEvent::Ended]
    );
}

#[test]
fn a_move_that_kills_the_runner_is_not_kept_and_play_goes_on_from_the_one_before() {
    let mut desk = Desk::new(0, ALONE, Pace::Virtual);
    desk.play();
    desk.click();
    desk.kill_runner();
    assert!(desk.session.crash().is_some());
    desk.session.recover();
    desk.answer_all();
    assert_eq!(desk.shown(), "1 for 0 in 0");
    assert_eq!(desk.saved_steps(), 2);
}

#[test]
fn a_game_slower_than_its_timer_still_answers_a_resize_and_the_input_behind_it() {
    let mut desk = Desk::new(TICKING, ALONE, Pace::Real);
    let answer_slowly = |desk: &mut Desk, times| {
        for _ in 0..times {
            desk.now += ms(40);
            assert!(desk.answer());
        }
    };
    answer_slowly(&mut desk, 30);
    desk.now += ms(1);
    desk.session.surround(
        Surroundings {
            width: 640.0,
            ..desk.surroundings.clone()
        },
        desk.now,
    );
    desk.click();
    // The timer in flight, at most one more, the resize and the click.
    answer_slowly(&mut desk, 4);
    assert_eq!(desk.shown(), "1 for 0 in 640");
}

#[test]
fn a_game_slower_than_its_timer_still_gets_the_computers_move() {
    let mut desk = Desk::new(TICKING, AGAINST_COMPUTER, Pace::Real);
    desk.play();
    desk.finish_thought();
    for _ in 0..14 {
        desk.now += ms(40);
        desk.answer();
    }
    assert_eq!(desk.shown(), "2 for 0 in 0");
}

#[test]
fn in_virtual_time_every_timer_comes_before_later_input() {
    let mut desk = Desk::new(TICKING, ALONE, Pace::Virtual);
    desk.now = ms(1600);
    desk.play();
    assert_eq!(desk.count(is_timer), 101);
    assert!(!is_timer(desk.wire.borrow().requests.last().unwrap()));
}

#[test]
fn the_host_starts_the_computers_thought_and_keeps_the_person_from_moving_for_it() {
    let mut desk = Desk::new(0, AGAINST_COMPUTER, Pace::Virtual);
    assert_eq!(desk.count(is_thought), 0);
    desk.play();
    assert_eq!(desk.count(is_thought), 1);
    assert!(desk.session.is_thinking());
    desk.play();
    assert_eq!(desk.shown(), "1 for 0 in 0");
    desk.finish_thought();
    assert_eq!(desk.shown(), "2 for 0 in 0");
    assert!(!desk.session.is_busy());
}

#[test]
fn in_real_time_the_computer_takes_a_moment() {
    let mut desk = Desk::new(0, AGAINST_COMPUTER, Pace::Real);
    desk.play();
    desk.finish_thought();
    assert_eq!(desk.shown(), "1 for 0 in 0");
    desk.now = desk.session.deadline(desk.now).unwrap();
    desk.answer_all();
    assert_eq!(desk.now, ms(400));
    assert_eq!(desk.shown(), "2 for 0 in 0");
}

#[test]
fn a_computer_with_no_move_is_not_asked_for_ever() {
    let mut desk = Desk::new(STUMPED, AGAINST_COMPUTER, Pace::Virtual);
    desk.play();
    desk.finish_thought();
    assert_eq!(desk.count(is_thought), 1);
    assert!(!desk.session.is_busy());
}

#[test]
fn a_thought_that_cannot_start_is_reported_and_not_asked_for_again() {
    let mut desk = Desk::new(0, AGAINST_COMPUTER, Pace::Virtual);
    desk.session.take_events();
    desk.click();
    desk.answer();
    desk.refuse("No thread.");
    desk.answer_all();
    assert_eq!(
        desk.session.take_events(),
        [SessionEvent::Refusal("No thread.".into())]
    );
    assert_eq!(desk.count(is_thought), 1);
    assert!(!desk.session.is_busy());
}

#[test]
fn undo_takes_back_the_computers_reply_too_and_marks_the_game_as_helped() {
    let mut desk = Desk::new(0, AGAINST_COMPUTER, Pace::Virtual);
    desk.play();
    desk.finish_thought();
    desk.session.undo(desk.now);
    desk.answer_all();
    assert_eq!(desk.shown(), "0 for 0 in 0");
    let conduct = desk.disk.borrow().saves.last().unwrap().0.conduct.clone();
    assert!(conduct.helped.contains(&parlour_sdk::Seat(0)));
    desk.session.redo(desk.now);
    desk.answer_all();
    assert_eq!(desk.shown(), "2 for 0 in 0");
}

#[test]
fn a_secret_waits_for_its_seat_and_a_double_click_does_not_move_for_it() {
    let mut desk = Desk::new(PRIVATE, TWO_PEOPLE, Pace::Virtual);
    desk.click();
    desk.play();
    assert_eq!(desk.session.hand_over(), Some(Seat(1)));
    assert!(desk.session.scene().is_none());
    desk.session.handed_over();
    assert_eq!(desk.shown(), "1 for 1 in 0");
}
