//! What a button means, as the few words that its id carries.
//!
//! Ids stay on old messages, so a released spelling keeps its meaning.

use std::fmt;

use facedown_engine::battlecon::{Answer, DuelAnswer, Pair, SetupPart};
use facedown_engine::text::slug;

use super::Scene;
use super::group::Group;
use crate::message::{Button, Look};
use crate::model::{Action, GameId, KitSection, Pick};

/// Stands for a card that has not been picked. No slug is spelt like it.
const BLANK: &str = "-";

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Choice {
    Show(Page),
    Answer(Answer),
}

/// One of the faces of a panel. Turning to it changes nothing in the game.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Page {
    /// The open question, with as much of a pair as has been picked.
    Question(Pick),
    Boosts,
    /// An ante after which the player wants another turn.
    SeveralAntes,
    Threats(Pair),
    /// The open question, with the pair that the computer would set.
    Suggestion,
    /// The text of some of one side's cards, perhaps of a named fighter of its team.
    Cards(Whose, Pick, Option<String>, KitSection),
    /// The recap of the beat that ended last.
    LastBeat(Pick),
    /// Every event of this beat, or before its reveal of the last.
    Log(Pick),
    /// All the Strikers on offer, where a first duel begins with just one.
    Strikers,
    /// The same, with their full text.
    StrikersInFull,
    /// The first members of a team or of a fighting order.
    Team(Vec<String>),
    /// One group of the fighters on offer, and the first members of the team.
    Group(Group, Vec<String>),
    /// The cards on offer for one part of a fighter's set-up.
    Setup(String, SetupPart),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Whose {
    Mine,
    Theirs,
}

impl Page {
    /// The pick that the page shows, or goes back to. `None` if it leaves that as it is.
    pub fn pick(&self) -> Option<Pick> {
        match self {
            Self::Question(pick)
            | Self::Cards(_, pick, ..)
            | Self::LastBeat(pick)
            | Self::Log(pick) => Some(pick.clone()),
            Self::Threats(pair) => Some(pair.into()),
            _ => None,
        }
    }
}

fn read_pick(top: &str, base: &str) -> Pick {
    let card = |word: &str| (word != BLANK).then(|| word.to_owned());
    Pick {
        top: card(top),
        base: card(base),
    }
}

fn spell_pick(pick: &Pick) -> String {
    let [top, base] = [&pick.top, &pick.base].map(|card| card.as_deref().unwrap_or(BLANK));
    format!("{top} {base}")
}

impl Default for Page {
    fn default() -> Self {
        Self::Question(Pick::default())
    }
}

impl From<Page> for Choice {
    fn from(page: Page) -> Self {
        Self::Show(page)
    }
}

impl From<Answer> for Choice {
    fn from(answer: Answer) -> Self {
        Self::Answer(answer)
    }
}

impl From<DuelAnswer> for Choice {
    fn from(answer: DuelAnswer) -> Self {
        Self::Answer(answer.into())
    }
}

/// Makes the buttons of one question of one game.
#[derive(Clone, Copy)]
pub(super) struct Keypad {
    game: GameId,
    key: u64,
}

impl Keypad {
    pub fn new(scene: &Scene, key: u64) -> Self {
        Self {
            game: scene.game,
            key,
        }
    }

    pub fn tap(self, choice: impl Into<Choice>) -> Action {
        Action::Play(self.game, self.key, choice.into().to_string())
    }

    pub fn button(self, label: impl AsRef<str>, choice: impl Into<Choice>) -> Button {
        Button::new(label, &self.tap(choice))
    }

    /// One option of a secret pick: blue until one is picked, and then ticked if it `is_picked`.
    pub fn pick(self, label: &str, choice: impl Into<Choice>, is_picked: Option<bool>) -> Button {
        match is_picked {
            None => self.button(label, choice).look(Look::Primary),
            Some(true) => self.button(format!("✓ {label}"), choice),
            Some(false) => self.button(label, choice),
        }
    }
}

impl Choice {
    /// What is selected afterwards. `None` if it leaves that as it is.
    pub fn pick(&self) -> Option<Pick> {
        match self {
            Self::Show(page) => page.pick(),
            Self::Answer(Answer::Duel(DuelAnswer::Lock { pair, .. })) => Some(pair.into()),
            Self::Answer(_) => None,
        }
    }

    pub fn read(text: &str) -> Option<Self> {
        let words: Vec<_> = text.split(' ').collect();
        let page = read_page(&words).map(Self::Show);
        let in_duel = || read_duel_answer(&words).map(Self::from);
        page.or_else(in_duel)
            .or_else(|| read_answer(&words).map(Self::Answer))
    }
}

fn read_page(words: &[&str]) -> Option<Page> {
    Some(match *words {
        ["pick", top, base] => Page::Question(read_pick(top, base)),
        ["boosts"] => Page::Boosts,
        ["suggest"] => Page::Suggestion,
        ["antes"] => Page::SeveralAntes,
        ["threats", top, base] => Page::Threats(Pair::new(top, base)),
        ["ability", ref cards @ ..] => read_cards(cards, KitSection::Ability)?,
        ["mine" | "theirs", ..] => read_cards(words, KitSection::Attacks)?,
        ["last", top, base] => Page::LastBeat(read_pick(top, base)),
        ["log", top, base] => Page::Log(read_pick(top, base)),
        ["strikers"] => Page::Strikers,
        ["strikers", "full"] => Page::StrikersInFull,
        ["group", group, ref members @ ..] => Page::Group(read_group(group)?, owned(members)),
        ["team", ref members @ ..] => Page::Team(owned(members)),
        ["setup", fighter, part] => Page::Setup(fighter.into(), read_part(part)?),
        _ => return None,
    })
}

fn read_cards(words: &[&str], section: KitSection) -> Option<Page> {
    let (&[whose, top, base], fighter) = words.split_first_chunk()?;
    let whose = match whose {
        "mine" => Whose::Mine,
        "theirs" => Whose::Theirs,
        _ => return None,
    };
    let fighter = fighter.first().map(|&slug| slug.to_owned());
    Some(Page::Cards(whose, read_pick(top, base), fighter, section))
}

fn read_duel_answer(words: &[&str]) -> Option<DuelAnswer> {
    let lock = |top, base, pass| DuelAnswer::Lock {
        pair: Pair::new(top, base),
        pass,
    };
    Some(match *words {
        ["lock", top, base] => lock(top, base, true),
        ["lock-ante", top, base] => lock(top, base, false),
        ["unlock"] => DuelAnswer::Unlock,
        ["boost"] => DuelAnswer::Boost,
        ["emergency"] => DuelAnswer::EmergencyBoost,
        ["clash", base] => DuelAnswer::ClashBase(base.into()),
        ["choose", ref offer @ ..] => DuelAnswer::Choose(offer.join(" ")),
        ["ante", ref offer @ ..] => DuelAnswer::AnteThenPass(offer.join(" ")),
        _ => return None,
    })
}

fn read_answer(words: &[&str]) -> Option<Answer> {
    Some(match *words {
        ["fighters", ref team @ ..] => Answer::Fighters(owned(team)),
        ["suggested"] => Answer::Suggested,
        ["random"] => Answer::Random,
        ["fighter", fighter] => Answer::Fighter(fighter.into()),
        ["striker", striker] => Answer::Striker(striker.into()),
        ["ready"] => Answer::Ready,
        ["set", fighter, part, card] => Answer::Adjust {
            fighter: fighter.into(),
            part: read_part(part)?,
            card: card.into(),
        },
        _ => return None,
    })
}

fn owned(words: &[&str]) -> Vec<String> {
    words.iter().map(|&word| word.to_owned()).collect()
}

fn read_group(word: &str) -> Option<Group> {
    Group::all().find(|group| slug(group.name()) == word)
}

fn read_part(word: &str) -> Option<SetupPart> {
    SetupPart::ALL
        .iter()
        .copied()
        .find(|&part| part_word(part) == word)
}

fn part_word(part: SetupPart) -> String {
    slug(&format!("{part:?}"))
}

impl fmt::Display for Choice {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&match self {
            Self::Show(page) => spell_page(page),
            Self::Answer(answer) => spell_answer(answer).unwrap_or_default(),
        })
    }
}

fn spell_page(page: &Page) -> String {
    match page {
        Page::Question(pick) => format!("pick {}", spell_pick(pick)),
        Page::Boosts => "boosts".into(),
        Page::Suggestion => "suggest".into(),
        Page::SeveralAntes => "antes".into(),
        Page::Threats(pair) => format!("threats {} {}", pair.top, pair.base),
        Page::Cards(whose, pick, fighter, section) => {
            let section = (*section == KitSection::Ability).then_some("ability");
            let whose = if *whose == Whose::Mine {
                "mine"
            } else {
                "theirs"
            };
            let pick = spell_pick(pick);
            let words = section
                .into_iter()
                .chain([whose, &pick])
                .chain(fighter.as_deref());
            Vec::from_iter(words).join(" ")
        }
        Page::LastBeat(pick) => format!("last {}", spell_pick(pick)),
        Page::Log(pick) => format!("log {}", spell_pick(pick)),
        Page::Strikers => "strikers".into(),
        Page::StrikersInFull => "strikers full".into(),
        Page::Group(group, members) => {
            let words = format!("group {} {}", slug(group.name()), members.join(" "));
            words.trim_end().into()
        }
        Page::Team(members) => format!("team {}", members.join(" ")).trim_end().into(),
        Page::Setup(fighter, part) => format!("setup {fighter} {}", part_word(*part)),
    }
}

/// `None` for a kind of answer that no button gives.
fn spell_answer(answer: &Answer) -> Option<String> {
    Some(match answer {
        Answer::Fighters(team) => format!("fighters {}", team.join(" ")),
        Answer::Suggested => "suggested".into(),
        Answer::Random => "random".into(),
        Answer::Fighter(fighter) => format!("fighter {fighter}"),
        Answer::Striker(striker) => format!("striker {striker}"),
        Answer::Ready => "ready".into(),
        Answer::Adjust {
            fighter,
            part,
            card,
        } => {
            format!("set {fighter} {} {card}", part_word(*part))
        }
        Answer::Duel(answer) => match answer {
            DuelAnswer::Lock { pair, pass: true } => format!("lock {} {}", pair.top, pair.base),
            DuelAnswer::Lock { pair, pass: false } => {
                format!("lock-ante {} {}", pair.top, pair.base)
            }
            DuelAnswer::Unlock => "unlock".into(),
            DuelAnswer::Boost => "boost".into(),
            DuelAnswer::EmergencyBoost => "emergency".into(),
            DuelAnswer::ClashBase(base) => format!("clash {base}"),
            DuelAnswer::Choose(offer) => format!("choose {offer}"),
            DuelAnswer::AnteThenPass(offer) => format!("ante {offer}"),
            _ => return None,
        },
        _ => return None,
    })
}
