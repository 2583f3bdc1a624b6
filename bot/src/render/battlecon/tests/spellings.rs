//! The choices that buttons' ids carry. Old messages keep theirs, so none may change its meaning.

use facedown_engine::battlecon::{Answer, Archetype, DuelAnswer, Pair, SetupPart};

use crate::model::{KitSection, Pick};
use crate::render::battlecon::choice::{Choice, Page, Whose};
use crate::render::battlecon::group::{Difficulty, Group};

fn assert_spellings<T: Into<Choice>>(meanings: impl IntoIterator<Item = (&'static str, T)>) {
    for (spelling, meaning) in meanings {
        let meaning = meaning.into();
        assert_eq!(meaning.to_string(), spelling);
        assert_eq!(Choice::read(spelling), Some(meaning));
    }
}

fn pick(top: Option<&str>, base: Option<&str>) -> Pick {
    Pick {
        top: top.map(String::from),
        base: base.map(String::from),
    }
}

fn team() -> Vec<String> {
    vec!["luc".into(), "karin".into()]
}

#[test]
fn released_pages_keep_their_meaning() {
    let pair = Pair::new("focused", "shot");
    let setup = |part| Page::Setup("luc".into(), part);
    assert_spellings([
        ("pick - -", Page::Question(pick(None, None))),
        (
            "pick focused -",
            Page::Question(pick(Some("focused"), None)),
        ),
        ("pick - shot", Page::Question(pick(None, Some("shot")))),
        ("pick focused shot", Page::Question(Pick::from(&pair))),
        ("boosts", Page::Boosts),
        ("antes", Page::SeveralAntes),
        ("suggest", Page::Suggestion),
        ("threats focused shot", Page::Threats(pair.clone())),
        (
            "mine - -",
            Page::Cards(Whose::Mine, pick(None, None), None, KitSection::Attacks),
        ),
        (
            "theirs focused shot",
            Page::Cards(Whose::Theirs, Pick::from(&pair), None, KitSection::Attacks),
        ),
        ("team", Page::Team(Vec::new())),
        ("team luc karin", Page::Team(team())),
        ("setup luc finisher", setup(SetupPart::Finisher)),
        ("setup luc style1", setup(SetupPart::Style1)),
        ("setup luc base1", setup(SetupPart::Base1)),
        ("setup luc style2", setup(SetupPart::Style2)),
        ("setup luc base2", setup(SetupPart::Base2)),
    ]);
}

#[test]
fn released_answers_in_a_duel_keep_their_meaning() {
    let lock = |top, pass| DuelAnswer::Lock {
        pair: Pair::new(top, "shot"),
        pass,
    };
    assert_spellings([
        ("lock focused shot", lock("focused", true)),
        ("lock-ante striker shot", lock("striker", false)),
        ("unlock", DuelAnswer::Unlock),
        ("boost", DuelAnswer::Boost),
        ("emergency", DuelAnswer::EmergencyBoost),
        ("clash drive", DuelAnswer::ClashBase("drive".into())),
        ("choose 3", DuelAnswer::Choose("3".into())),
        ("choose pass", DuelAnswer::Choose("pass".into())),
        ("ante fire", DuelAnswer::AnteThenPass("fire".into())),
        ("ante malice-2", DuelAnswer::AnteThenPass("malice-2".into())),
    ]);
}

#[test]
fn released_answers_before_a_duel_keep_their_meaning() {
    let adjust = Answer::Adjust {
        fighter: "luc".into(),
        part: SetupPart::Base2,
        card: "dash".into(),
    };
    assert_spellings([
        ("fighters luc karin", Answer::Fighters(team())),
        ("suggested", Answer::Suggested),
        ("random", Answer::Random),
        ("fighter luc", Answer::Fighter("luc".into())),
        ("striker luc", Answer::Striker("luc".into())),
        ("ready", Answer::Ready),
        ("set luc base2 dash", adjust),
    ]);
}

#[test]
fn groups_and_kits_keep_their_meaning() {
    let kit = |whose, section| {
        Page::Cards(
            whose,
            pick(Some("focused"), None),
            Some("luc".into()),
            section,
        )
    };
    assert_spellings([
        (
            "group easy",
            Page::Group(Group::Difficulty(Difficulty::Easy), Vec::new()),
        ),
        (
            "group ranged luc karin",
            Page::Group(Group::Archetype(Archetype::Ranged), team()),
        ),
        ("mine focused - luc", kit(Whose::Mine, KitSection::Attacks)),
        (
            "theirs focused - luc",
            kit(Whose::Theirs, KitSection::Attacks),
        ),
        (
            "ability mine focused - luc",
            kit(Whose::Mine, KitSection::Ability),
        ),
        ("last - shot", Page::LastBeat(pick(None, Some("shot")))),
        ("log - -", Page::Log(Pick::NONE)),
        ("strikers", Page::Strikers),
        ("strikers full", Page::StrikersInFull),
    ]);
}
