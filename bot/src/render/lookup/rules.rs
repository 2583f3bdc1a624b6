//! `/rules`: both games in short topics.

use facedown_engine::text::slug;

use super::Suggestion;
use crate::message::{Embed, MenuEntry, Message, Private, Select, limits};
use crate::model::Action;
use crate::render::search::{self, Fit, quoted};

/// Each topic is a `# Title` line, a `keywords:` line and a body in Discord's markdown.
const BOOKS: [(&str, &str); 2] = [
    (
        "BattleCON",
        include_str!("../../../../data/rules/battlecon.md"),
    ),
    (
        "Bubblegum Crisis",
        include_str!("../../../../data/rules/bubblegum.md"),
    ),
];

struct Topic {
    game: &'static str,
    title: &'static str,
    keywords: &'static str,
    body: &'static str,
}

impl Topic {
    fn label(&self) -> String {
        format!("{} ({})", self.title, self.game)
    }

    /// A title outranks a keyword that fits as well.
    fn fit(&self, typed: &str) -> Option<(Fit, bool)> {
        let keywords = self.keywords.split(',').map(|keyword| (keyword, true));
        let label = self.label();
        // Some clients send a suggestion's label in place of its value.
        let sent_label = Some((label.as_str(), false)).filter(|_| slug(&label) == slug(typed));
        let names = keywords.chain([(self.title, false)]).chain(sent_label);
        names
            .filter_map(|(name, is_keyword)| Some((search::fit(typed, name)?, is_keyword)))
            .min()
    }
}

fn topics_of((game, book): (&'static str, &'static str)) -> impl Iterator<Item = Topic> {
    book.split("# ").filter_map(move |section| {
        let (title, rest) = section.split_once("keywords:")?;
        let (keywords, body) = rest.split_once('\n')?;
        Some(Topic {
            game,
            title: title.trim(),
            keywords: keywords.trim(),
            body: body.trim(),
        })
    })
}

fn topics() -> impl Iterator<Item = Topic> {
    BOOKS.into_iter().flat_map(topics_of)
}

/// The topic that best fits `typed`, or the first one if nothing was typed, above menus of the rest.
pub(crate) fn rules(typed: &str) -> Private {
    let mut message = match matching(typed).first() {
        Some(topic) => Embed::new(topic.title, topic.body)
            .footer(format!("{}, in Facedown's words", topic.game))
            .into(),
        None => Message::text(format!(
            "No rules topic matches {}. Pick one below.",
            quoted(typed)
        )),
    };
    for book @ (game, _) in BOOKS {
        let entry =
            |topic: Topic| MenuEntry::new(topic.title, "", &Action::Rule(slug(topic.title)));
        let entries = topics_of(book).map(entry);
        message = message.select(Select::new(format!("{game} topics"), entries));
    }
    Private::new(message)
}

/// The topic whose title or keyword is exactly `typed`.
pub(super) fn about_term(typed: &str) -> Option<Private> {
    let mut fits = topics().filter_map(|topic| topic.fit(typed));
    fits.any(|(fit, _)| fit == Fit::Exact).then(|| rules(typed))
}

pub(crate) fn suggest_topics(typed: &str) -> Vec<Suggestion> {
    let suggest = |topic: Topic| Suggestion {
        label: topic.label(),
        value: slug(topic.title),
    };
    let topics = matching(typed).into_iter().take(limits::ENTRIES);
    topics.map(suggest).collect()
}

fn matching(typed: &str) -> Vec<Topic> {
    if typed.trim().is_empty() {
        return topics().collect();
    }
    let ranked = search::ranked(topics(), |topic| topic.fit(typed));
    ranked.into_iter().map(|(_, topic)| topic).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn title(typed: &str) -> String {
        rules(typed).exposed().embeds[0].title.clone()
    }

    #[test]
    fn every_topic_is_in_a_menu_that_opens_it() {
        let index = rules("").exposed();
        let headings = BOOKS.map(|(_, book)| book.lines().filter(|l| l.starts_with("# ")).count());
        assert_eq!(index.choices().len(), headings.iter().sum::<usize>());
        for (label, id) in index.choices() {
            let Some(Action::Rule(topic)) = id.action() else {
                panic!("{label} opens no topic");
            };
            assert_eq!(title(&topic), label);
            assert_eq!(rules(&topic).exposed().check(), Ok(()));
        }
    }

    #[test]
    fn a_topic_is_found_by_keyword_or_despite_a_typo() {
        assert_eq!(title("SOAK"), "Damage and stun");
        assert_eq!(title("priorty"), "Priority");
        assert_eq!(title("charm"), "Recruiting");
    }

    #[test]
    fn an_unknown_topic_is_named_and_the_menus_remain() {
        let message = rules("*xyzzy*").exposed();
        assert!(message.content.contains(r"\*xyzzy\*"));
        assert_eq!(message.rows.len(), 2);
    }
}
