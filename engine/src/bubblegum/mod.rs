//! Bubblegum Crisis, Ed Hrzic's solitaire variant of Ani-Mayhem.
//!
//! A [`Game`] is a face-up [`Table`] and the face-down cards behind it. Its player, whether a
//! person or the computer, gets a [`View`], which holds the first and only counts of the second.
//! "Ruling 12" in a comment means that entry of `docs/bubblegum-rulings.md`.

mod answer;
mod cards;
mod deck;
mod event;
mod facts;
mod game;
mod hidden;
mod outlook;
pub mod player;
mod pyramid;
mod referee;
mod score;
mod table;
mod view;

pub use answer::{Aim, Answer, PileName, Refusal, Stat};
pub use cards::{Card, Face, Figures, Gear, Kind, Library, LibraryError, Need, Skill};
pub use deck::{Deck, DeckError, Reading};
pub use event::Event;
pub use facts::{Contest, Exchange, Facts, Step, Strike, Sum, Term};
pub use game::{Damaged, Game, IdleQuestions};
pub use pyramid::{ByPosition, Position};
pub use score::{Ending, Outcome};
pub use table::{
    Combat, Errand, Foe, LAST_TURN, Lasting, Member, Piece, Recruit, Round, Site, Stage, Table, Try,
};
pub use view::{Facedown, Gate, PileView, View};
