//! A fighter's whole kit, as its data file gives it.

use serde::Deserialize;

use super::{Archetype, Card, Piece, PieceId, Scale, Standing, Striker, Track, TrackId};

/// A fighter: five styles, a Unique Base, a Unique Ability and Finishers.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Fighter {
    pub(crate) name: String,
    #[serde(skip)]
    pub(crate) slug: String,
    /// One line on how the fighter plays.
    pub(crate) plays: String,
    /// 1 (easy) to 3 (hard), in our judgement.
    pub(crate) difficulty: u8,
    archetype: Archetype,
    #[serde(default)]
    standing: Standing,
    /// At the start of a duel, and at most.
    #[serde(default = "usual_life")]
    pub(crate) life: u8,
    pub(crate) ability: Card,
    #[serde(default, rename = "track")]
    pub(crate) tracks: Vec<Track>,
    /// The names of hidden tracks that last one beat. Loading adds them to `tracks`.
    #[serde(default)]
    pub(super) beat_tracks: Vec<String>,
    #[serde(default)]
    pub(crate) pieces: Vec<Piece>,
    /// The first is the suggested discard 1, with Dash; the second is discard 2, with Grasp.
    #[serde(rename = "style")]
    pub(crate) styles: [Card; 5],
    pub(crate) base: Card,
    /// Each takes a standard base's part in the suggested discards and with the Special Action.
    #[serde(rename = "in-place-of")]
    pub(crate) own_bases: Option<SixBases>,
    /// The first is the suggested one.
    #[serde(rename = "finisher")]
    pub(crate) finishers: Vec<Card>,
    #[serde(rename = "striker")]
    team_striker: Option<Striker>,
    /// One of the cards asks who has moved this beat.
    #[serde(skip)]
    pub(crate) reads_moves: bool,
}

fn usual_life() -> u8 {
    20
}

impl Fighter {
    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn slug(&self) -> &str {
        &self.slug
    }

    /// One line on how the fighter plays.
    pub fn plays(&self) -> &str {
        &self.plays
    }

    /// 1 (easy) to 3 (hard).
    pub fn difficulty(&self) -> u8 {
        self.difficulty
    }

    pub fn archetype(&self) -> Archetype {
        self.archetype
    }

    /// Only a regular fighter is ever suggested or drawn by lot.
    pub fn standing(&self) -> Standing {
        self.standing
    }

    /// At the start of a duel, and at most.
    pub fn life(&self) -> u8 {
        self.life
    }

    /// For a fighter with no card in the Striker deck: one that serves in the team formats alone.
    pub fn team_striker(&self) -> Option<&Striker> {
        self.team_striker.as_ref()
    }

    pub(crate) fn track(&self, id: TrackId) -> Option<&Track> {
        self.tracks.get(id.index())
    }

    pub(crate) fn each_track(&self) -> impl Iterator<Item = (TrackId, &Track)> + Clone {
        (0..).map(TrackId).zip(&self.tracks)
    }

    pub(crate) fn each_piece(&self) -> impl Iterator<Item = (PieceId, &Piece)> + Clone {
        (0..).map(PieceId).zip(&self.pieces)
    }

    /// The bases that the fighter holds beside the Unique Base.
    pub(crate) fn six_bases<'c>(&'c self, standard: &'c StandardBases) -> &'c SixBases {
        self.own_bases.as_ref().unwrap_or(&standard.six)
    }

    /// Every card that the fighter's module can give rules to.
    pub(super) fn cards_mut(&mut self) -> impl Iterator<Item = &mut Card> {
        let on_tracks = self.tracks.iter_mut().flat_map(|track| {
            let members = match &mut track.scale {
                Scale::Set(cards) => cards.as_mut_slice(),
                _ => &mut [],
            };
            let tiers = track.tiers.iter_mut().map(|tier| &mut tier.gives);
            members.iter_mut().chain(tiers)
        });
        [&mut self.ability, &mut self.base]
            .into_iter()
            .chain(self.own_bases.iter_mut().flat_map(SixBases::each_mut))
            .chain(&mut self.styles)
            .chain(&mut self.finishers)
            .chain(on_tracks)
    }
}

/// The standard bases, or a fighter's own in their places.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SixBases {
    pub strike: Card,
    pub shot: Card,
    pub drive: Card,
    pub burst: Card,
    pub grasp: Card,
    pub dash: Card,
}

impl SixBases {
    pub fn each(&self) -> [&Card; 6] {
        [
            &self.strike,
            &self.shot,
            &self.drive,
            &self.burst,
            &self.grasp,
            &self.dash,
        ]
    }

    fn each_mut(&mut self) -> [&mut Card; 6] {
        let Self {
            strike,
            shot,
            drive,
            burst,
            grasp,
            dash,
        } = self;
        [strike, shot, drive, burst, grasp, dash]
    }
}

/// The bases that fighters share.
#[derive(Debug, Deserialize)]
pub(crate) struct StandardBases {
    #[serde(flatten)]
    pub six: SixBases,
    pub tag: Card,
}
