//! LackeyCCG's `.dek` format: XML with one `card` element for each copy.

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::Event;

use super::{Listing, Section};
use crate::bubblegum::Library;

/// Fails only if the file cannot be read as XML at all.
pub(super) fn read(library: &Library, text: &str) -> Result<Listing, String> {
    if text.to_ascii_uppercase().contains("<!ENTITY") {
        return Err("The file declares XML entities, which no deck needs. Remove them.".into());
    }
    let breaks: Vec<_> = text.match_indices('\n').map(|(at, _)| at as u64).collect();
    let line_at = |offset: u64| 1 + breaks.partition_point(|&at| at < offset);

    let mut reader = Reader::from_str(text);
    // Lackey and its users write "Priss & The Replicants" without escaping it.
    reader.config_mut().allow_dangling_amp = true;
    let mut listing = Listing::default();
    let mut open: Vec<String> = Vec::new();
    let mut name = String::new();
    loop {
        let line = line_at(reader.buffer_position());
        let event = reader.read_event().map_err(|error| {
            let (line, cause) = (line_at(reader.error_position()), error.to_string());
            format!("line {line}: the XML is broken: {}", super::quoted(&cause))
        })?;
        let is_in_name = matches!(&open[..], [.., card, name] if card == "card" && name == "name");
        match event {
            Event::Start(tag) => {
                if tag.name().0.eq_ignore_ascii_case("superzone")
                    && let Ok(Some(zone)) = tag.try_get_attribute("name")
                {
                    listing.section = Section::Cards.after(&zone.value);
                }
                open.push(tag.name().0.to_lowercase());
            }
            Event::Text(part) if is_in_name => name.push_str(&part),
            Event::CData(part) if is_in_name => name.push_str(&part),
            Event::GeneralRef(entity) if is_in_name => {
                let written = format!("&{};", &*entity);
                name.push_str(&unescape(&written).unwrap_or(written.as_str().into()));
            }
            Event::End(_) if open.pop().is_some_and(|tag| tag == "card") => {
                add_card(&mut listing, library, line, &std::mem::take(&mut name));
            }
            Event::Empty(tag) if tag.name().0.eq_ignore_ascii_case("card") => {
                add_card(&mut listing, library, line, "");
            }
            Event::Eof if open.is_empty() => return Ok(listing),
            Event::Eof => return Err(format!("line {line}: the XML ends before its last tag.")),
            _ => {}
        }
    }
}

fn add_card(listing: &mut Listing, library: &Library, line: usize, name: &str) {
    if name.trim().is_empty() {
        listing.problem(Some(line), "this card has no <name>.".into());
    } else {
        listing.add(library, line, name, 1);
    }
}
