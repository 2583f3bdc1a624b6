//! The Strikers of War of Indines' fighters.

use super::case::{assist, boost, strike};

super::strikers! {
    cadenza: [
        strike().against("strike").lives(12, 9).spaces(3, 6),
        assist("shot").against("strike").lives(13, 12),
        boost("shot").at(2, 4).against("strike").choosing(&["3"]).lives(12, 15).spaces(3, 4),
    ]
    cherri: [
        strike().at(1, 4).choosing(&["dash"]).lives(15, 9).costs_a_base(),
        assist("shot").against("strike").priorities(3, 3).lives(11, 11),
        boost("shot").against("strike").lives(12, 15),
        boost("strike").lives(15, 10),
    ]
    demitras: [
        strike().against("grasp").lives(15, 10).next(0, 2),
        assist("strike").choosing(&["5"]).priorities(5, 2).lives(15, 11).spaces(5, 4),
        boost("strike").priorities(4, 2).lives(15, 9),
    ]
    heketch: [
        strike().at(1, 7).against("strike").lives(15, 9).spaces(6, 7),
        assist("strike").against("scroll").priorities(4, 2).lives(15, 11),
        boost("strike").at(1, 6).choosing(&["7"]).priorities(4, 2).lives(15, 11).spaces(7, 6),
    ]
    hepzibah: [
        strike().at(1, 4).lives(13, 8),
        assist("strike").lives(14, 8),
        boost("strike").at(2, 4).priorities(5, 2).lives(14, 11),
    ]
    hikaru: [
        strike().against("strike").choosing(&["4"]).lives(12, 10),
        assist("strike").at(2, 4).priorities(4, 2).lives(15, 11),
        boost("shot").against("strike").lives(12, 15),
        boost("strike").lives(15, 10),
    ]
    kallistar: [
        strike().at(2, 4).lives(13, 8),
        assist("strike").priorities(5, 2).lives(15, 10),
        assist("strike").at(1, 7).lives(14, 15),
        boost("strike").priorities(3, 2).lives(14, 8),
    ]
    kehrolyn: [
        strike().lives(15, 8),
        strike().at(1, 5).choosing(&["3"]).lives(15, 11).spaces(1, 3),
        assist("strike").lives(15, 9),
        assist("strike").at(1, 4).lives(15, 11),
        boost("shot").against("strike").choosing(&["2"]).lives(11, 12).spaces(2, 4).next(1, 0),
    ]
    khadath: [
        strike().at(1, 4).choosing(&["7"]).lives(15, 10).spaces(1, 7),
        assist("shot").against("strike").choosing(&["5"]).lives(15, 12).spaces(3, 5),
        boost("strike").at(1, 4).priorities(3, 0).lives(15, 15),
    ]
    lixis: [
        strike().lives(15, 10).blue_next(0, -2),
        assist("strike").against("strike").blue_antes_fire().lives(11, 10),
        boost("shot").against("grasp").choosing(&["dash", "2"]).priorities(3, 5).lives(13, 11).spaces(2, 4).costs_a_base(),
    ]
    luc: [
        strike().at(2, 4).choosing(&["2", "3"]).lives(12, 11).spaces(3, 4),
        assist("strike").at(2, 4).choosing(&["3"]).priorities(4, 2).lives(15, 11).spaces(3, 4),
        boost("shot").against("drive").priorities(5, 4).lives(15, 12).next(0, -1),
    ]
    magdelina: [
        strike().against("strike").lives(13, 10).next(1, 0),
        assist("strike").priorities(4, 2).lives(15, 10),
        boost("strike").lives(16, 11).next(1, 0),
    ]
    rukyuk: [
        strike().at(2, 4).against("scroll").choosing(&["1"]).lives(15, 11).spaces(1, 4),
        assist("strike").at(1, 4).choosing(&["5"]).lives(15, 11).spaces(1, 5),
        boost("strike").choosing(&["2"]).lives(15, 10).spaces(2, 4),
    ]
    sagas: [
        strike().against("strike").lives(12, 8),
        assist("shot").against("strike").blue_charged().lives(11, 15),
        assist("shot").at(2, 4).against("strike").blue_antes_a_seal().lives(15, 11),
        boost("shot").against("strike").lives(12, 10),
    ]
    seth: [
        strike().lives(15, 8),
        strike().against("grasp").blue_antes_fire().choosing(&["5"]).lives(12, 10).spaces(5, 4),
        assist("strike").against("strike").lives(15, 9),
        boost("shot").against("strike").choosing(&["dash"]).priorities(3, 3).lives(11, 12).costs_a_base(),
    ]
    tatsumi: [
        strike().at(1, 4).against("strike").choosing(&["2"]).lives(13, 10).spaces(1, 2),
        assist("shot").against("strike").lives(13, 12),
        boost("strike").choosing(&["6"]).lives(13, 15).spaces(3, 6),
    ]
    vanaah: [
        strike().lives(15, 9).blue_next(0, -1).costs_a_token(),
        assist("strike").priorities(4, 2).lives(15, 10).costs_a_token(),
        boost("strike").priorities(3, 2).lives(15, 9),
    ]
    zaamassal: [
        strike().choosing(&["1"]).lives(15, 11).spaces(1, 4),
        assist("strike").at(2, 4).choosing(&["3", "2"]).lives(15, 11),
        boost("strike").at(2, 4).lives(15, 10),
        boost("strike").at(1, 4).lives(15, 15),
    ]
}
