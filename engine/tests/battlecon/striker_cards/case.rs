//! One beat in which Red uses a Striker, and what must come of it.
//!
//! Both fighters are plain and have 15 life. Unless a case says otherwise they stand on spaces 3
//! and 4, and Blue plays Shot (range 1–4, Power 3, Priority 2, Stun Guard 2). Whatever a case does
//! not expect to change must stay as it was.

use facedown_engine::battlecon::{Carried, DecisionKind, DuelAnswer, DuelEvent, STRIKER};

use crate::scenario::{Blue, PLAIN, PLAIN_FIGHTER, Played, Red, Scenario};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Use {
    Strike,
    Assist,
    Boost,
}

#[derive(Clone, Debug)]
pub struct Case {
    used_as: Use,
    bases: [&'static str; 2],
    start: [u8; 2],
    red_life: u8,
    /// A fighter and a style.
    blue: (&'static str, &'static str),
    blue_ante: Option<&'static str>,
    blue_bonus: i8,
    choices: &'static [&'static str],
    priorities: Option<[i8; 2]>,
    expected: Aftermath,
}

#[derive(Clone, Debug, Default, PartialEq)]
struct Aftermath {
    lives: [u8; 2],
    spaces: [u8; 2],
    /// What Red has set up for the next beat.
    carried: Carried,
    /// Besides the one that Blue played.
    blue_lost_a_base: bool,
    blue_lost_a_token: bool,
}

pub fn strike() -> Case {
    Case::new(Use::Strike, "dash")
}

/// With Red's own base.
pub fn assist(base: &'static str) -> Case {
    Case::new(Use::Assist, base)
}

pub fn boost(base: &'static str) -> Case {
    Case::new(Use::Boost, base)
}

pub fn check(striker: &str, cases: &[Case]) {
    for way in [Use::Strike, Use::Assist, Use::Boost] {
        assert!(cases.iter().any(|case| case.used_as == way), "no {way:?}");
    }
    for case in cases {
        let duel = case.play(striker);
        let story = format!("{:?} with {:?}: {:?}", case.used_as, case.bases, duel.log);
        assert_eq!(Aftermath::of(&duel), case.expected, "{story}");
        if case.priorities.is_some() {
            assert_eq!(
                duel.order().map(|order| order.1),
                case.priorities,
                "{story}"
            );
        }
    }
}

impl Case {
    fn new(used_as: Use, base: &'static str) -> Self {
        let case = Self {
            used_as,
            bases: [base, "shot"],
            start: [0; 2],
            red_life: 15,
            blue: (PLAIN_FIGHTER, PLAIN),
            blue_ante: None,
            blue_bonus: 0,
            choices: &[],
            priorities: None,
            expected: Aftermath::default(),
        };
        case.at(3, 4).lives(15, 15)
    }

    pub fn at(mut self, red: u8, blue: u8) -> Self {
        self.start = [red, blue];
        self.spaces(red, blue)
    }

    /// Blue's base.
    pub fn against(mut self, base: &'static str) -> Self {
        self.bases[1] = base;
        self
    }

    pub fn red_at(self, red_life: u8) -> Self {
        Self { red_life, ..self }
    }

    /// A Seal switches on Blue's style: +1 maximum range and +1 Power.
    pub fn blue_antes_a_seal(mut self) -> Self {
        self.blue_ante = Some("seal-1");
        self
    }

    /// Blue is Hikaru, with Focused (+1 Priority, Stun Guard 2) and the Fire token (+3 Power).
    pub fn blue_antes_fire(mut self) -> Self {
        (self.blue, self.blue_ante) = (("hikaru", "focused"), Some("fire"));
        self
    }

    /// Blue has +2 Power from last beat.
    pub fn blue_charged(mut self) -> Self {
        self.blue_bonus = 2;
        self
    }

    /// The answers of both players, in order.
    pub fn choosing(self, choices: &'static [&'static str]) -> Self {
        Self { choices, ..self }
    }

    pub fn priorities(mut self, red: i8, blue: i8) -> Self {
        self.priorities = Some([red, blue]);
        self
    }

    pub fn lives(mut self, red: u8, blue: u8) -> Self {
        self.expected.lives = [red, blue];
        self
    }

    pub fn spaces(mut self, red: u8, blue: u8) -> Self {
        self.expected.spaces = [red, blue];
        self
    }

    /// Red's Power and Priority next beat.
    pub fn next(mut self, power: i8, priority: i8) -> Self {
        self.expected.carried.power = power;
        self.expected.carried.priority = priority;
        self
    }

    /// Blue's Power and Priority next beat.
    pub fn blue_next(mut self, power: i8, priority: i8) -> Self {
        self.expected.carried.opponent_power = power;
        self.expected.carried.opponent_priority = priority;
        self
    }

    pub fn immobilizes(mut self) -> Self {
        self.expected.carried.opponent_immobilized = true;
        self
    }

    pub fn costs_a_base(mut self) -> Self {
        self.expected.blue_lost_a_base = true;
        self
    }

    pub fn costs_a_token(mut self) -> Self {
        self.expected.blue_lost_a_token = true;
        self
    }

    fn play(&self, striker: &str) -> Played {
        let mut duel = Scenario::new(PLAIN_FIGHTER, self.blue.0)
            .spaces(self.start[0], self.start[1])
            .life(Red, self.red_life)
            .life(Blue, 15)
            .edit(|position| position.sides[Blue].carried.power = self.blue_bonus)
            .striker(Red, striker)
            .start();
        let mut choices = self.choices.iter();
        if self.used_as == Use::Boost {
            duel.answer(Red, DuelAnswer::Boost);
            decide(&mut duel, &mut choices);
        }
        let top = if self.used_as == Use::Strike {
            STRIKER
        } else {
            PLAIN
        };
        duel.set(Red, top, self.bases[0]);
        duel.set(Blue, self.blue.1, self.bases[1]);
        if self.used_as == Use::Assist {
            duel.ante(Red, "assist");
            decide(&mut duel, &mut choices);
        }
        if let Some(token) = self.blue_ante {
            duel.ante(Blue, token);
        }
        duel.pass_until_reveal();
        decide(&mut duel, &mut choices);
        let ended = duel.board().beat == 2 && choices.next().is_none();
        assert!(ended, "{self:?}: {:?}", duel.log);
        duel
    }
}

/// Answers until the next ante or pair. Simultaneous effects resolve in the order they are offered.
fn decide(duel: &mut Played, choices: &mut std::slice::Iter<&str>) {
    while let Some(decision) = duel.view().decision {
        let id = match decision.kind {
            DecisionKind::Ante => return,
            DecisionKind::Order => &decision.offers[0].id,
            _ => *choices
                .next()
                .unwrap_or_else(|| panic!("{decision:?} {:?}", duel.log)),
        };
        duel.choose(decision.seat, id);
    }
}

impl Aftermath {
    fn of(duel: &Played) -> Self {
        Self {
            lives: duel.lives(),
            spaces: duel.spaces(),
            carried: duel.board().sides[Red].carried,
            blue_lost_a_base: duel.discard1(Blue).len() == 3,
            blue_lost_a_token: duel.told(|event| {
                matches!(event, DuelEvent::TrackChanged { seat: Blue, value, .. } if value == "2")
            }),
        }
    }
}
