//! The Strikers of Devastation of Indines' fighters.

use super::case::{assist, boost, strike};

super::strikers! {
    adjenna: [
        strike().against("burst").lives(15, 10).immobilizes(),
        assist("shot").against("strike").lives(11, 10),
        boost("shot").against("drive").lives(12, 15),
    ]
    alexian: [
        strike().at(1, 4).choosing(&["2"]).lives(11, 9).spaces(2, 4),
        assist("shot").priorities(2, 4).lives(12, 10),
        boost("shot").against("strike").lives(14, 12).blue_next(1, 0),
    ]
    arec: [
        strike().at(2, 4).against("strike").choosing(&["7"]).lives(15, 11).spaces(7, 4),
        assist("strike").against("grasp").priorities(3, 4).lives(14, 11),
        boost("shot").against("strike").choosing(&["2"]).lives(15, 12).spaces(2, 4),
    ]
    aria: [
        strike().at(1, 6).lives(15, 9),
        assist("shot").at(1, 6).priorities(2, 1).lives(15, 11),
        boost("shot").against("strike").lives(12, 14),
    ]
    byron: [
        strike().red_at(2).against("strike").choosing(&["2"]).lives(1, 10).spaces(2, 4),
        assist("shot").red_at(2).against("strike").lives(3, 12),
        boost("strike").red_at(14).against("scroll").priorities(4, 2).lives(14, 10),
    ]
    cesar: [
        strike().at(1, 7).against("strike").lives(15, 10).spaces(6, 7).next(0, -2),
        assist("shot").against("grasp").lives(13, 11),
        boost("shot").against("drive").lives(12, 12).next(2, 0),
    ]
    clinhyde: [
        strike().at(1, 4).choosing(&["3"]).lives(13, 8).spaces(3, 4),
        assist("shot").against("strike").lives(10, 10),
        boost("strike").priorities(5, 2).lives(13, 9).next(2, 0),
    ]
    clive: [
        strike().at(1, 5).lives(15, 11).next(1, 1),
        assist("strike").priorities(3, 2).lives(15, 9),
        boost("strike").at(2, 4).against("scroll").priorities(3, 2).lives(15, 11),
    ]
    eligor: [
        strike().against("strike").lives(12, 7),
        assist("shot").against("strike").lives(12, 10),
        boost("shot").against("strike").choosing(&["2"]).lives(12, 11).spaces(3, 2),
    ]
    endrbyt: [
        strike().lives(15, 9),
        assist("strike").against("burst").at(6, 7).priorities(2, 1).lives(15, 9),
        boost("strike").at(2, 4).against("strike").choosing(&["3"]).priorities(2, 3).lives(15, 12).spaces(3, 4),
    ]
    gaspar: [
        strike().at(4, 7).choosing(&["2"]).lives(15, 8).spaces(2, 7),
        assist("strike").against("burst").lives(15, 11),
        boost("shot").at(1, 6).against("strike").choosing(&["7"]).lives(11, 15).spaces(7, 6),
    ]
    gerard: [
        strike().at(1, 6).lives(15, 10).next(1, 0),
        assist("strike").at(1, 7).lives(15, 14),
        assist("shot").against("strike").lives(13, 12),
        boost("shot").against("strike").lives(12, 15).next(-1, 0),
        boost("strike").lives(15, 9).next(-1, 0),
    ]
    iaxus: [
        strike().at(2, 4).choosing(&["6"]).lives(15, 9).spaces(2, 6),
        assist("strike").at(1, 5).choosing(&["4"]).lives(15, 15).spaces(1, 4),
        boost("strike").at(2, 5).choosing(&["7"]).lives(15, 14).spaces(2, 7),
    ]
    joal: [
        strike().against("scroll").lives(15, 11),
        assist("strike").against("scroll").choosing(&["2"]).lives(15, 10).spaces(2, 4),
        boost("strike").at(2, 4).against("scroll").lives(15, 12),
        boost("grasp").at(1, 3).against("strike").choosing(&["2"]).lives(15, 13).spaces(1, 2),
    ]
    kaitlyn: [
        strike().choosing(&["7"]).lives(15, 10).spaces(7, 4),
        assist("strike").at(1, 4).choosing(&["2"]).priorities(4, 2).lives(15, 11).spaces(1, 2),
        boost("shot").against("grasp").choosing(&["2"]).priorities(1, 5).lives(15, 12).spaces(2, 4),
    ]
    kajia: [
        strike().against("strike").at(2, 4).choosing(&["dash"]).lives(15, 8).costs_a_base(),
        assist("strike").at(2, 4).choosing(&["dash"]).lives(12, 13).costs_a_base(),
        boost("strike").lives(15, 10).costs_a_token(),
    ]
    karin: [
        strike().choosing(&["6"]).lives(15, 9).spaces(6, 4),
        assist("strike").at(2, 4).choosing(&["3"]).lives(15, 10).spaces(2, 3),
        boost("strike").choosing(&["5"]).priorities(4, 2).lives(15, 9).spaces(3, 5),
    ]
    lesandra: [
        strike().at(2, 4).lives(16, 9),
        strike().at(1, 7).lives(14, 15),
        assist("strike").priorities(4, 2).lives(17, 11),
        boost("strike").at(1, 7).lives(14, 13),
    ]
    lymn: [
        strike().against("strike").lives(11, 9),
        assist("shot").against("strike").priorities(-1, 3).lives(11, 10),
        boost("strike").against("strike").lives(13, 11),
    ]
    malandrax: [
        strike().lives(15, 9).spaces(3, 5),
        assist("strike").lives(15, 9),
        assist("strike").at(1, 7).blue_next(0, -2),
        boost("strike").lives(15, 9),
    ]
    marmelee: [
        strike().at(1, 4).lives(15, 8),
        assist("shot").against("strike").lives(12, 12).next(2, 0),
        boost("shot").against("strike").choosing(&["1"]).lives(15, 10).spaces(1, 4),
    ]
    mikhail: [
        strike().lives(15, 8).next(-1, 0),
        strike().against("grasp").blue_antes_fire().choosing(&["2"]).lives(11, 15).spaces(2, 4),
        assist("shot").against("grasp").lives(14, 12),
        boost("strike").lives(15, 8).next(-2, 0),
    ]
    oriana: [
        strike().at(1, 6).lives(15, 5),
        assist("strike").lives(12, 8),
        boost("strike").at(1, 4).priorities(1, 2).lives(12, 10),
    ]
    ottavia: [
        strike().at(1, 4).lives(15, 11),
        assist("shot").against("strike").priorities(2, 1).lives(11, 12),
        boost("strike").against("grasp").priorities(3, 5).lives(15, 13),
    ]
    pendros: [
        strike().at(1, 5).choosing(&["4"]).lives(16, 12).spaces(1, 4),
        assist("shot").against("strike").choosing(&["5"]).lives(16, 12).spaces(3, 5),
        boost("strike").at(1, 7).lives(17, 16),
    ]
    rexan: [
        strike().against("strike").lives(12, 9).blue_next(-1, 0),
        assist("strike").at(2, 4).lives(12, 13),
        boost("strike").at(1, 4).against("scroll").choosing(&["2"]).priorities(3, 1).lives(15, 12).spaces(1, 2),
    ]
    runika: [
        strike().against("strike").lives(14, 7),
        assist("strike").at(2, 4).lives(14, 15).next(1, 1),
        boost("strike").at(2, 4).against("scroll").choosing(&["3"]).lives(13, 12).spaces(3, 4),
    ]
    shekhtur: [
        strike().at(1, 4).choosing(&["3"]).lives(16, 11).spaces(3, 4),
        assist("strike").priorities(6, 2).lives(13, 11),
        boost("strike").priorities(4, 2).lives(15, 10).next(0, 1),
    ]
    tanis: [
        strike().choosing(&["5"]).lives(15, 12).spaces(5, 4),
        assist("strike").at(2, 4).choosing(&["3"]).lives(15, 11).spaces(3, 4),
        boost("strike").at(1, 5).choosing(&["3", "2"]).lives(15, 11).spaces(2, 3),
    ]
    voco: [
        strike().lives(15, 10),
        assist("strike").at(2, 4).lives(13, 14),
        boost("shot").against("strike").choosing(&["5"]).lives(12, 14).spaces(3, 5),
    ]
}
