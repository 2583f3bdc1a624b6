//! The vocabulary that the docs give hosts: all of it is accepted, and no mix of it breaks a game.

use facedown_engine::Chance;
use facedown_engine::battlecon::{Format, StrikerPack};

use crate::library::{load, pack, workspace_file};
use crate::table::Table;

/// The words of one kind, as the first column of the docs' tables spells them.
struct Vocabulary {
    timings: Vec<String>,
    conditions: Vec<String>,
    actions: Vec<String>,
    counts: Vec<String>,
    passives: Vec<String>,
}

impl Vocabulary {
    fn documented() -> Self {
        let page = workspace_file("docs/striker-packs.md");
        let words = |from: &str, to: &str| -> Vec<String> {
            let section = page.split_once(from).unwrap().1.split_once(to).unwrap().0;
            let rows = section.lines().filter_map(|line| line.split('|').nth(1));
            let quoted = rows.flat_map(|cell| cell.split('`').skip(1).step_by(2));
            let words = quoted.filter(|word| !["when", "if"].contains(word));
            words.map(String::from).collect()
        };
        Self {
            timings: words("## Timings", "## Conditions"),
            conditions: words("## Conditions", "## Actions"),
            actions: words("## Actions", "### Counts"),
            counts: words("### Counts", "## Passives"),
            passives: words("## Passives", "## Limits"),
        }
    }

    /// The keys of one use, with numbers up to the largest that a pack may hold.
    fn random_use(&self, chance: &mut Chance) -> String {
        let power = chance.pick(&[0, 1, 2, 3, 20]).unwrap();
        let priority = chance.pick(&[-20, 0, 3, 3, 20]).unwrap();
        let passive = chance.pick(&self.passives).unwrap();
        let effects = [(); 2].map(|()| self.random_effect(chance)).join(", ");
        format!(
            "power = {power}, priority = {priority}, passives = [{passive:?}], effects = [{effects}]"
        )
    }

    fn random_effect(&self, chance: &mut Chance) -> String {
        let when = chance.pick(&self.timings).unwrap();
        let condition = match chance.below(4) {
            0 => format!("if = {:?}, ", chance.pick(&self.conditions).unwrap()),
            _ => String::new(),
        };
        let action = match chance.below(5) {
            0 => {
                let stat = chance
                    .pick(&["power", "soak", "damage", "gain-life"])
                    .unwrap();
                let count = chance.pick(&self.counts).unwrap();
                format!("{{ {stat} = {{ each = 20, per = {count:?} }} }}")
            }
            _ => chance.pick(&self.actions).unwrap().clone(),
        };
        format!("{{ when = {when:?}, {condition}do = [{action}] }}")
    }
}

fn card(name: &str, attack: &str, assist: &str, boost: &str) -> String {
    format!(
        "[[striker]]\nname = {name:?}\nattack = {{ name = \"Jab\", range = [1, 4], {attack} }}\nassist = {{ {assist} }}\nboost = {{ {boost} }}\n"
    )
}

#[test]
fn the_docs_example_is_a_valid_pack() {
    let page = workspace_file("docs/striker-packs.md");
    let example = page
        .split_once("```toml")
        .unwrap()
        .1
        .split_once("```")
        .unwrap()
        .0;
    assert_eq!(pack(example).into_iter().count(), 1);
}

#[test]
fn every_documented_word_is_accepted_and_reads_differently() {
    let words = Vocabulary::documented();
    let effect = |inside: String| format!("effects = [{{ {inside} }}]");
    let on_hit = |action: &String| effect(format!("when = \"on-hit\", do = [{action}]"));
    let timed = |when| effect(format!("when = {when:?}, do = [\"stun\"]"));
    let tested = |test| effect(format!("when = \"reveal\", if = {test:?}, do = [\"stun\"]"));
    let counted = |per| on_hit(&format!("{{ damage = {{ each = 1, per = {per:?} }} }}"));
    let uses: [Vec<String>; 5] = [
        words.timings.iter().map(timed).collect(),
        words.conditions.iter().map(tested).collect(),
        words.actions.iter().map(on_hit).collect(),
        words.counts.iter().map(counted).collect(),
        (words
            .passives
            .iter()
            .map(|word| format!("passives = [{word:?}]")))
        .collect(),
    ];
    for kind in uses {
        let texts = kind.iter().map(|assist| {
            let text = card("Test", "power = 1, priority = 1", assist, "power = 1");
            pack(&text).into_iter().next().unwrap().face().assist
        });
        let distinct: std::collections::BTreeSet<_> = texts.collect();
        assert!(
            kind.len() > 5 && distinct.len() == kind.len(),
            "{distinct:#?}"
        );
    }
}

#[test]
fn games_with_random_accepted_cards_end() {
    let words = Vocabulary::documented();
    let mut library = load();
    let names: Vec<_> = (library.strikers().iter().map(|card| card.name().to_owned())).collect();
    let mut chance = Chance::from_number(1);
    for round in 0..3 {
        for name in &names {
            let mut tries = std::iter::repeat_with(|| {
                let [attack, assist, boost] = [(); 3].map(|()| words.random_use(&mut chance));
                StrikerPack::read(card(name, &attack, &assist, &boost).as_bytes())
            });
            library.add_strikers(tries.find_map(Result::ok).unwrap());
        }
        for (seed, format) in (0..40).zip([Format::Duel, Format::TagTeam].iter().cycle()) {
            let mut table = Table::with(&library, *format, round * 100 + seed);
            table.play(&mut chance, |_| true);
            assert!(table.game.outcome().is_some());
        }
    }
}
