//! Each fighter's own rules.

pub(crate) fn module(
    _slug: &str,
) -> Option<&'static [(&'static str, &'static dyn super::beat::Hooks)]> {
    None
}
