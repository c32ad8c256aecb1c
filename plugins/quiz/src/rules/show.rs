//! A quiz on the projector: the teacher reveals each answer, and gives the teams their points.

use parlour_sdk::prelude::*;

/// The most teams.
pub const TEAMS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    Asking,
    /// With the team that a clicker's button would give a point to.
    Revealed(usize),
    Scores,
    Podium,
}

#[derive(Clone, Copy, Debug)]
pub enum ShowAction {
    /// To the next stage.
    Continue,
    /// To the one before.
    Back,
    /// A clicker's forward button, which also stops at each team.
    Forward,
    /// Gives a team this question's point, or takes it back.
    Toggle(usize),
}

/// A team's place, from 1. Equal points share one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub team: usize,
    pub points: usize,
    pub place: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Show {
    pub teams: usize,
    /// The question in hand.
    pub number: usize,
    pub stage: Stage,
    /// For each question, a bit for each team that has its point.
    awards: Vec<u8>,
}

impl Show {
    pub fn new(count: usize, teams: usize) -> Self {
        Self {
            teams,
            number: 0,
            stage: Stage::Asking,
            awards: vec![0; count],
        }
    }

    pub fn count(&self) -> usize {
        self.awards.len()
    }

    pub fn is_over(&self) -> bool {
        self.stage == Stage::Podium
    }

    /// Whether a team has the point of the question in hand.
    pub fn has_scored(&self, team: usize) -> bool {
        self.awards[self.number] >> team & 1 == 1
    }

    pub fn points(&self, team: usize) -> usize {
        self.awards
            .iter()
            .filter(|bits| *bits >> team & 1 == 1)
            .count()
    }

    /// The best first.
    pub fn standings(&self) -> Vec<Standing> {
        let all: Vec<_> = (0..self.teams).map(|team| self.points(team)).collect();
        let standing = |(team, &points)| Standing {
            team,
            points,
            place: 1 + all.iter().filter(|other| **other > points).count(),
        };
        let mut standings: Vec<_> = all.iter().enumerate().map(standing).collect();
        standings.sort_by_key(|it| it.place);
        standings
    }

    pub fn act(&mut self, action: ShowAction) -> Change {
        use {ShowAction::*, Stage::*};
        match (action, self.stage) {
            (Toggle(team), Revealed(_)) if team < self.teams => {
                self.awards[self.number] ^= 1 << team
            }
            (Toggle(_), _) | (_, Podium) => {}
            (Forward, Revealed(team)) if team + 1 < self.teams => self.stage = Revealed(team + 1),
            (Forward | Continue, Asking) | (Back, Scores) => self.stage = Revealed(0),
            (Forward | Continue, Revealed(_)) => {
                self.stage = Scores;
                return Change::Step;
            }
            (Forward | Continue, Scores) if self.number + 1 == self.count() => {
                self.stage = Podium;
                return Change::Step;
            }
            (Forward | Continue, Scores) => {
                self.number += 1;
                self.stage = Asking;
            }
            (Back, Revealed(_)) => self.stage = Asking,
            (Back, Asking) if self.number == 0 => {}
            (Back, Asking) => {
                self.number -= 1;
                self.stage = Scores;
            }
        }
        Change::Minor
    }

    pub fn is_sound(&self, questions: usize) -> bool {
        (2..=TEAMS).contains(&self.teams) && self.count() == questions && self.number < questions
    }
}
