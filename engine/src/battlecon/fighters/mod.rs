//! Each fighter's own rules: whatever their data file marks as `own`.

mod adjenna;
mod alexian;
mod aria;
mod borneo;
mod cadenza;
mod cesar;
mod clive;
mod demitras;
mod eligor;
mod heketch;
mod hepzibah;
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
mod prelude;
mod rexan;
mod rukyuk;
mod seth;
mod shekhtur;
mod tanis;
mod tatsumi;
mod vanaah;
mod zaamassal;

use super::cards::Module;

pub(crate) fn module(fighter: &str) -> Module {
    match fighter {
        "adjenna" => adjenna::MODULE,
        "alexian" => alexian::MODULE,
        "aria" => aria::MODULE,
        "borneo" => borneo::MODULE,
        "cadenza" => cadenza::MODULE,
        "cesar" => cesar::MODULE,
        "clive" => clive::MODULE,
        "demitras" => demitras::MODULE,
        "eligor" => eligor::MODULE,
        "heketch" => heketch::MODULE,
        "hepzibah" => hepzibah::MODULE,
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
        "tanis" => tanis::MODULE,
        "tatsumi" => tatsumi::MODULE,
        "vanaah" => vanaah::MODULE,
        "zaamassal" => zaamassal::MODULE,
        _ => Module::EMPTY,
    }
}
