//! Choosing a fighter or a team: from the whole roster, or from one group of it.

use facedown_engine::battlecon::{Answer, CardName, Fighter};

use super::choice::Page;
use super::group::Group;
use super::panel::PanelContext;
use super::{faces, lines, listed, slugs};
use crate::message::{Button, Embed, Look, MenuEntry, Message, Select, limits};

const ADVICE: &str =
    "New to the game? Take the suggestion. Or use a menu, or type a name in the DM.";

/// A pick of fighters in the making.
pub(super) struct Roster<'a> {
    pub context: PanelContext<'a>,
    /// How many make a team.
    pub count: usize,
    pub offered: &'a [CardName],
    pub suggested: &'a [CardName],
    /// Those picked so far.
    pub team: Vec<&'a CardName>,
    /// The menus hold only this group.
    pub group: Option<Group>,
}

impl<'a> Roster<'a> {
    pub fn prompt(&self) -> Message {
        let latest = self.team.last().and_then(|card| self.fighter(card));
        let message = Message {
            embeds: Vec::from_iter(latest.map(faces::kit)),
            ..Message::default()
        };
        let message = message.embed(self.embed()).buttons(self.buttons());
        fighter_menus(&self.entries()).fold(message.select(self.group_menu()), Message::select)
    }

    fn fighter(&self, card: &CardName) -> Option<&'a Fighter> {
        self.context.scene.library.fighter(&card.slug)
    }

    /// Those who can still be picked, of one group or of all.
    fn free(&self, group: Option<Group>) -> impl Iterator<Item = &'a Fighter> {
        let free = self.offered.iter().filter(|card| !self.team.contains(card));
        free.filter_map(|card| self.fighter(card))
            .filter(move |fighter| group.is_none_or(|group| group.holds(fighter)))
    }

    fn embed(&self) -> Embed {
        let (count, picked) = (self.count, self.team.len());
        let title = match count {
            1 => "Pick your fighter".to_owned(),
            _ => format!("Pick {count} fighters"),
        };
        let lead = match picked {
            0 if self.group.is_some() => String::new(),
            0 => {
                let suggested = self.suggested.iter().filter_map(|card| self.fighter(card));
                lines([ADVICE.to_owned(), lines(suggested.map(faces::sketch))])
            }
            _ if count == 1 => "Play this fighter, or read about another.".to_owned(),
            _ => format!("{picked} of {count}: **{}**", self.team_names()),
        };
        let overview = self.group.map(|group| self.overview(group));
        Embed::new(title, lines([lead, overview.unwrap_or_default()]))
    }

    /// A difficulty's fighters by style of play, or a style's by difficulty.
    fn overview(&self, group: Group) -> String {
        let parts = Group::all().filter(|part| part.cuts_across(group));
        let parts = parts.filter_map(|part| {
            let members = self.free(Some(group)).filter(|fighter| part.holds(fighter));
            let names: Vec<_> = members.map(Fighter::name).collect();
            (!names.is_empty()).then(|| format!("{}: {}", part.name(), names.join(", ")))
        });
        lines([faces::titled(group.name(), group.summary()), lines(parts)])
    }

    fn team_names(&self) -> String {
        listed(self.team.iter().copied())
    }

    fn buttons(&self) -> Vec<Button> {
        let keys = self.context.keys;
        if self.team.is_empty() {
            let label = format!("Play {} (suggested)", listed(self.suggested));
            return vec![
                keys.button(label, Answer::Suggested).look(Look::Success),
                keys.button("Random", Answer::Random),
            ];
        }
        let play = (self.team.len() == self.count).then(|| {
            let label = format!("Play {}", self.team_names());
            keys.button(label, Answer::Fighters(slugs(&self.team)))
                .look(Look::Success)
        });
        let back = self.context.back();
        play.into_iter().chain([back]).collect()
    }

    fn group_menu(&self) -> Select {
        let entry = |label: &str, summary: &str, group| {
            let page = page(group, slugs(&self.team));
            MenuEntry::new(label, summary, &self.context.keys.tap(page))
        };
        let everyone = self.group.map(|_| entry("All fighters", "", None));
        let groups = Group::all()
            .filter(|&group| self.free(Some(group)).next().is_some())
            .map(|group| entry(group.name(), group.summary(), Some(group)));
        Select::new(
            "By difficulty or style of play",
            everyone.into_iter().chain(groups),
        )
    }

    fn entries(&self) -> Vec<(String, MenuEntry)> {
        // Once the team is whole, another pick replaces its latest member.
        let kept = slugs(self.team.iter().take(self.count.saturating_sub(1)));
        let entry = |fighter: &Fighter| {
            let name = fighter.name();
            let label = match fighter.standing().caveat() {
                Some(caveat) => format!("{name} {} · {caveat}", faces::difficulty(fighter)),
                None => format!("{name} {}", faces::difficulty(fighter)),
            };
            let team = kept.iter().cloned().chain([fighter.slug().to_owned()]);
            let tap = self.context.keys.tap(page(self.group, team.collect()));
            (name.into(), MenuEntry::new(label, fighter.plays(), &tap))
        };
        self.free(self.group).map(entry).collect()
    }
}

fn page(group: Option<Group>, team: Vec<String>) -> Page {
    match group {
        Some(group) => Page::Group(group, team),
        None => Page::Team(team),
    }
}

/// As few menus as will hold the named entries, evenly filled.
pub(super) fn fighter_menus(entries: &[(String, MenuEntry)]) -> impl Iterator<Item = Select> {
    let menus = entries.len().div_ceil(limits::ENTRIES).max(1);
    entries
        .chunks(entries.len().div_ceil(menus).max(1))
        .filter_map(|menu| {
            let ((first, _), (last, _)) = menu.first().zip(menu.last())?;
            let entries = menu.iter().map(|(_, entry)| entry.clone());
            Some(Select::new(format!("Fighters, {first} to {last}"), entries))
        })
}
