//! What a run of `facedown play` is for.

use anyhow::{Context, Result};
use facedown_engine::battlecon::Format;
use facedown_engine::battlecon::computer::Level;

use super::server::LocalServer;
use crate::games::opening::DuelTerms;
use crate::model::{Caller, LoadedGame, Pace, ScoreBoard, Terms};
use crate::requests::{Deal, Ranking, Request, Start};

/// What to play, and who plays it.
pub(crate) enum Plan {
    Practice {
        name: String,
        level: Level,
        format: Format,
    },
    TwoPlayers {
        names: [String; 2],
        format: Format,
    },
    Solitaire {
        name: String,
        deal: Deal,
    },
}

impl Plan {
    /// Each kind of game has a channel of its own, so one of each can be left unfinished.
    pub(super) fn players(&self, server: &LocalServer) -> Result<(Caller, Option<Caller>)> {
        let (kind, names) = match self {
            Self::Practice { name, .. } => ("practice", std::slice::from_ref(name)),
            Self::Solitaire { name, .. } => ("solitaire", std::slice::from_ref(name)),
            Self::TwoPlayers { names, .. } => ("duel", names.as_slice()),
        };
        let mut players = server.members(kind, names)?.into_iter();
        Ok((players.next().context("nobody is playing")?, players.next()))
    }

    /// Whether a deck or a level was asked for that the unfinished game is not played with.
    pub(super) fn has_another_deck(&self, unfinished: &LoadedGame, server: &LocalServer) -> bool {
        let (Self::Solitaire { deal, .. }, Ok(game)) = (self, unfinished.solitaire()) else {
            return false;
        };
        let (library, is_veteran) = (
            &server.cards().bubblegum,
            unfinished.game.terms == Terms::VETERAN,
        );
        let default_list = || library.default_deck().export(library);
        match deal {
            Deal::List(list) => {
                is_veteran || *list != game.own_deck.clone().unwrap_or_else(default_list)
            }
            Deal::Veteran => !is_veteran,
            _ => false,
        }
    }

    pub(super) fn start(&self, opponent: Option<&Caller>) -> Request {
        Request::Start(match *self {
            Self::Practice { level, format, .. } => Start::Practice { level, format },
            Self::Solitaire { ref deal, .. } => Start::Solitaire(deal.clone()),
            Self::TwoPlayers { format, .. } => Start::Duel {
                opponent: opponent.map(|opponent| opponent.user),
                terms: DuelTerms {
                    format,
                    pace: Pace::Correspondence,
                    is_rated: true,
                },
            },
        })
    }

    pub(super) fn ranking(&self) -> Ranking {
        match self {
            Self::Solitaire {
                deal: Deal::Random, ..
            } => Ranking::Scores(ScoreBoard::Standard),
            Self::Solitaire {
                deal: Deal::Veteran,
                ..
            } => Ranking::Scores(ScoreBoard::Veteran),
            Self::Solitaire { .. } => Ranking::Scores(ScoreBoard::OwnDeck),
            _ => Ranking::Duels,
        }
    }
}
