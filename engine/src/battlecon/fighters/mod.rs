//! Each fighter's own rules: whatever their data file marks as `own`.

mod adjenna;
mod alexian;
mod cadenza;
mod cesar;
mod demitras;
mod eligor;
mod heketch;
mod hikaru;
mod kallistar;
mod karin;
mod kehrolyn;
mod khadath;
mod lixis;
mod luc;
mod magdelina;
mod marmelee;
mod mikhail;
mod rexan;
mod rukyuk;
mod seth;
mod shekhtur;
mod tatsumi;
mod vanaah;
mod zaamassal;

use prelude::*;

/// What a fighter's module is written in.
mod prelude {
    pub(super) use crate::battlecon::arena::Spaces;
    pub(super) use crate::battlecon::beat::{
        Beat, Combatant, Cue, Flow, Hooks, Moment, Motion, POOL, Play, Walk, Way,
    };
    pub(super) use crate::battlecon::cards::{Passive, Slot, Slots, Span, Timing};
    pub(super) use crate::battlecon::{DecisionKind, Offer, PlayKind, Seat, Stat, TrackView};

    /// The cards that have rules of their own, by slug.
    pub(crate) type Module = &'static [(&'static str, &'static dyn Hooks)];

    /// For a bonus or a penalty that holds only sometimes.
    pub(super) fn when(applies: bool, amount: impl TryInto<i8>) -> i8 {
        match applies {
            true => amount.try_into().unwrap_or(i8::MAX),
            false => 0,
        }
    }
}

pub(crate) fn module(fighter: &str) -> Module {
    match fighter {
        "adjenna" => adjenna::MODULE,
        "alexian" => alexian::MODULE,
        "cadenza" => cadenza::MODULE,
        "cesar" => cesar::MODULE,
        "demitras" => demitras::MODULE,
        "eligor" => eligor::MODULE,
        "heketch" => heketch::MODULE,
        "hikaru" => hikaru::MODULE,
        "kallistar" => kallistar::MODULE,
        "karin" => karin::MODULE,
        "kehrolyn" => kehrolyn::MODULE,
        "khadath" => khadath::MODULE,
        "lixis" => lixis::MODULE,
        "luc" => luc::MODULE,
        "magdelina" => magdelina::MODULE,
        "marmelee" => marmelee::MODULE,
        "mikhail" => mikhail::MODULE,
        "rexan" => rexan::MODULE,
        "rukyuk" => rukyuk::MODULE,
        "seth" => seth::MODULE,
        "shekhtur" => shekhtur::MODULE,
        "tatsumi" => tatsumi::MODULE,
        "vanaah" => vanaah::MODULE,
        "zaamassal" => zaamassal::MODULE,
        _ => &[],
    }
}
