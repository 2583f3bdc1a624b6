//! The eight Strikers from outside the two big boxes.

use super::case::{assist, boost, strike};

super::strikers! {
    abarene: [
        strike().at(1, 4).lives(15, 10).blue_next(-2, 0),
        assist("strike").at(2, 4).lives(13, 15),
        assist("strike").lives(15, 10),
        boost("strike").at(1, 5).priorities(3, 1).lives(15, 15),
    ]
    alumis: [
        strike().at(2, 4).against("scroll").choosing(&["3"]).lives(15, 11).spaces(2, 3),
        assist("strike").at(2, 4).against("scroll").lives(14, 12),
        boost("strike").at(1, 7).lives(15, 10).spaces(6, 7),
    ]
    baenvier: [
        strike().against("grasp").blue_antes_fire().choosing(&["2"]).lives(13, 9).spaces(2, 4),
        assist("shot").against("strike").blue_antes_fire().lives(11, 12),
        boost("strike").lives(15, 10).costs_a_token(),
    ]
    claus: [
        strike().at(1, 5).choosing(&["4", "7"]).lives(15, 10).spaces(4, 7),
        assist("strike").at(5, 7).choosing(&["6"]).lives(15, 9).spaces(6, 7),
        boost("strike").choosing(&["6"]).lives(15, 9).spaces(3, 6),
    ]
    eustace: [
        strike().at(2, 4).choosing(&["3"]).lives(15, 9).spaces(3, 4),
        assist("shot").against("strike").lives(14, 11),
        assist("shot").at(1, 5).against("strike").lives(15, 15),
        boost("strike").at(2, 4).lives(14, 15).blue_next(0, -2),
    ]
    iri: [
        strike().red_at(14).choosing(&["1"]).lives(14, 8).spaces(1, 4),
        assist("strike").lives(15, 9),
        assist("shot").against("strike").lives(12, 12),
        boost("strike").against("scroll").choosing(&["5"]).lives(15, 12).spaces(5, 4),
    ]
    larimore: [
        strike().at(2, 4).lives(13, 8).spaces(1, 4),
        assist("strike").against("burst").at(1, 7).priorities(2, 1).next(4, 0),
        boost("shot").against("grasp").priorities(1, 5).lives(13, 10),
    ]
    xenitia: [
        strike().at(1, 4).lives(15, 8),
        assist("strike").priorities(5, 2).lives(15, 10),
        assist("burst").at(1, 4).against("drive").choosing(&["2"]).lives(10, 15).spaces(1, 2),
        boost("strike").lives(15, 9),
        boost("strike").at(1, 7).lives(13, 15),
    ]
}
