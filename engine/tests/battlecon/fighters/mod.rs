//! Each fighter's own rules. A pair is written "style base", and the answers as offers' ids.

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
mod roster;
mod rukyuk;
mod script;
mod seth;
mod shekhtur;
mod tatsumi;
mod vanaah;
mod zaamassal;
