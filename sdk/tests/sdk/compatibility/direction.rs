//! The messages by which a host directs a game, with every field filled in.
//! A sample that has been stored must keep its value: for a new field or variant, add a new sample.

use super::{Sample, sample};
use parlour_sdk::Seat;
use parlour_sdk::wire::{
    Allowed, Capabilities, Description, Direction, FlatScene, Kept, Reply, Request, Status,
    Thought, Update, Work,
};

pub fn samples() -> Vec<Sample> {
    let capabilities = Capabilities {
        direction: true,
        patches: true,
        picture_lists: true,
    };
    let think = Request::Think {
        thought: Thought::Move,
        level: Some("easy".into()),
        now: 5,
    };
    let directed = Request::Directed {
        direction: Direction {
            host: capabilities.clone(),
            seat: Seat(1),
            views: vec![Seat(0), Seat(1)],
            allowed: Allowed::Steps,
        },
        inner: Box::new(think),
    };
    let update = Update {
        pictures: ["ab12".into()].into(),
        fruitless: Some(Thought::Hint),
        scene: FlatScene {
            kept: vec![Kept {
                at: 1,
                from: 2,
                count: 3,
            }],
            ..FlatScene::default()
        },
        ..Update::default()
    };
    let reply = Reply {
        update: Some(update),
        status: Some(Status {
            background: Work::Wanted,
            ..Status::default()
        }),
        ..Reply::default()
    };
    vec![
        sample(
            "description-capabilities",
            Description {
                capabilities,
                ..Description::default()
            },
        ),
        sample("request-directed", directed),
        sample("reply-directed", reply),
        sample(
            "all-allowed",
            [Allowed::Steps, Allowed::MinorChanges, Allowed::Nothing],
        ),
        sample(
            "all-thoughts",
            [Thought::Move, Thought::Hint, Thought::Background],
        ),
        sample("all-work", [Work::Wanted, Work::Running, Work::Idle]),
    ]
}
