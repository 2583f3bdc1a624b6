//! Each fighter's own rules: whatever their data file marks as `own`.

mod abarene;
mod adjenna;
mod alexian;
mod alumis;
mod arec;
mod aria;
mod baenvier;
mod borneo;
mod byron;
mod cadenza;
mod cesar;
mod claus;
mod clinhyde;
mod clive;
mod danny;
mod demitras;
mod eligor;
mod eustace;
mod gerard;
mod heketch;
mod hepzibah;
mod hikaru;
mod iri;
mod jager;
mod juto;
mod kajia;
mod kallistar;
mod karin;
mod kehrolyn;
mod khadath;
mod larimore;
mod lesandra;
mod lixis;
mod luc;
mod lymn;
mod magdelina;
mod marmelee;
mod mikhail;
mod oriana;
mod ottavia;
mod prelude;
mod rexan;
mod rukyuk;
mod runika;
mod sarafina;
mod seth;
mod shekhtur;
mod tanis;
mod tatsumi;
mod vanaah;
mod voco;
mod xenitia;
mod zaamassal;

use super::cards::Module;

pub(crate) fn module(fighter: &str) -> Module {
    match fighter {
        "abarene" => abarene::MODULE,
        "adjenna" => adjenna::MODULE,
        "alexian" => alexian::MODULE,
        "alumis" => alumis::MODULE,
        "arec" => arec::MODULE,
        "aria" => aria::MODULE,
        "baenvier" => baenvier::MODULE,
        "borneo" => borneo::MODULE,
        "byron" => byron::MODULE,
        "cadenza" => cadenza::MODULE,
        "cesar" => cesar::MODULE,
        "claus" => claus::MODULE,
        "clinhyde" => clinhyde::MODULE,
        "clive" => clive::MODULE,
        "danny" => danny::MODULE,
        "demitras" => demitras::MODULE,
        "eligor" => eligor::MODULE,
        "eustace" => eustace::MODULE,
        "gerard" => gerard::MODULE,
        "heketch" => heketch::MODULE,
        "hepzibah" => hepzibah::MODULE,
        "hikaru" => hikaru::MODULE,
        "iri" => iri::MODULE,
        "jager" => jager::MODULE,
        "juto" => juto::MODULE,
        "kajia" => kajia::MODULE,
        "kallistar" => kallistar::MODULE,
        "karin" => karin::MODULE,
        "kehrolyn" => kehrolyn::MODULE,
        "khadath" => khadath::MODULE,
        "larimore" => larimore::MODULE,
        "lesandra" => lesandra::MODULE,
        "lixis" => lixis::MODULE,
        "luc" => luc::MODULE,
        "lymn" => lymn::MODULE,
        "magdelina" => magdelina::MODULE,
        "marmelee" => marmelee::MODULE,
        "mikhail" => mikhail::MODULE,
        "oriana" => oriana::MODULE,
        "ottavia" => ottavia::MODULE,
        "rexan" => rexan::MODULE,
        "rukyuk" => rukyuk::MODULE,
        "runika" => runika::MODULE,
        "sarafina" => sarafina::MODULE,
        "seth" => seth::MODULE,
        "shekhtur" => shekhtur::MODULE,
        "tanis" => tanis::MODULE,
        "tatsumi" => tatsumi::MODULE,
        "vanaah" => vanaah::MODULE,
        "voco" => voco::MODULE,
        "xenitia" => xenitia::MODULE,
        "zaamassal" => zaamassal::MODULE,
        _ => Module::EMPTY,
    }
}
