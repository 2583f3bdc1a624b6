//! Text as people save and type it.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Reads UTF-8, UTF-16 or Windows-1252, with or without a BOM, and makes every line end in `\n`.
pub fn decode(bytes: &[u8]) -> String {
    // `Encoding::decode` lets a BOM overrule the guess.
    let (text, _, _) = guess_encoding(bytes).decode(bytes);
    text.replace("\r\n", "\n").replace('\r', "\n")
}

fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    // Mostly-Latin text in UTF-16 has a zero in every other byte.
    let mostly_zero = |first: usize| {
        let zeros = bytes.iter().skip(first).step_by(2).filter(|&&b| b == 0);
        zeros.count() * 4 > bytes.len()
    };
    if mostly_zero(1) {
        UTF_16LE
    } else if mostly_zero(0) {
        UTF_16BE
    } else if str::from_utf8(bytes).is_ok() {
        UTF_8
    } else {
        WINDOWS_1252
    }
}

/// A name in lower case with hyphens between its words and no apostrophes: `hunters-mark`.
///
/// Saves and button ids hold slugs, so this never changes. Look-ups use [`words`].
pub fn slug(name: &str) -> String {
    let plain = name.to_lowercase().replace(['\'', '’', '‘', '`'], "");
    let words = plain.split(|c: char| !c.is_alphanumeric());
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    words.join("-")
}

/// A name's words as every look-up compares them: in lower case, with no accents or apostrophes.
pub fn words(name: &str) -> Vec<String> {
    // The modifier letter apostrophe counts as a letter.
    let bare = (name.nfkd()).filter(|&letter| !is_combining_mark(letter) && letter != 'ʼ');
    let slug = slug(&bare.collect::<String>().replace('&', " and "));
    slug.split_terminator('-').map(String::from).collect()
}

/// How many letters are missing, extra, wrong or swapped with their neighbour.
pub fn typos(typed: &str, meant: &str) -> usize {
    strsim::osa_distance(typed, meant)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_reads_the_same() {
        let text = "Priss’ Hardsuit\r\n";
        let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [
            text.as_bytes().to_vec(),
            [b"\xEF\xBB\xBF", text.as_bytes()].concat(),
            [b"\xFF\xFE".as_slice(), &little].concat(),
            little,
            big,
            b"Priss\x92 Hardsuit\r".to_vec(),
        ] {
            assert_eq!(decode(&bytes), "Priss’ Hardsuit\n");
        }
    }

    #[test]
    fn look_ups_ignore_accents_apostrophes_and_the_width_of_letters() {
        for name in ["Ranked’s & Co", "rankedʼs and co.", " Ｒánked's＆Co "] {
            assert_eq!(words(name), ["rankeds", "and", "co"], "{name}");
        }
        assert!(words("?!").is_empty());
    }

    #[test]
    fn slugs_ignore_case_spacing_and_apostrophes() {
        assert_eq!(slug("  HUNTER’S  Mark "), "hunters-mark");
        assert_eq!(slug("Level 4 Protocol"), "level-4-protocol");
    }
}
