//! The Strikers of the five fighters who have none in the deck.

use super::case::{assist, boost, strike};

super::strikers! {
    borneo: [
        strike().choosing(&["5"]).lives(15, 10).spaces(3, 5),
        assist("strike").choosing(&["1"]).lives(15, 10).spaces(1, 4),
        boost("shot").against("grasp").lives(14, 12),
    ]
    danny: [
        strike().at(1, 5).choosing(&["3"]).lives(15, 10).spaces(1, 3),
        assist("strike").at(2, 4).lives(15, 11),
        assist("shot").against("burst").lives(15, 12),
        boost("shot").against("strike").lives(12, 13),
    ]
    jager: [
        strike().at(1, 5).choosing(&["4"]).lives(15, 10).spaces(4, 5),
        assist("shot").against("strike").choosing(&["2"]).lives(15, 12).spaces(2, 4),
        boost("strike").choosing(&["5"]).lives(15, 8).spaces(5, 4),
    ]
    juto: [
        strike().against("strike").lives(13, 10),
        assist("shot").against("strike").lives(13, 12),
        boost("shot").against("strike").lives(13, 12),
    ]
    sarafina: [
        strike().choosing(&["2"]).lives(15, 11).spaces(2, 4),
        assist("strike").at(1, 4).choosing(&["3"]).lives(15, 11).spaces(3, 4),
        boost("strike").choosing(&["7"]).priorities(4, 2).lives(15, 11).spaces(7, 4),
    ]
}
