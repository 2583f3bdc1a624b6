//! How far a share of wins can be trusted.

/// Standard deviations either side of the mean that hold 95%.
const Z: f64 = 1.96;

/// Wilson's 95% interval, which stays sound for few games.
pub(super) fn wilson(wins: f64, games: u32) -> (f64, f64) {
    let games = f64::from(games.max(1));
    let (score, doubt) = (wins / games, Z * Z / games);
    let middle = score + doubt / 2.0;
    let reach = (doubt * (score * (1.0 - score) + doubt / 4.0)).sqrt();
    (
        ((middle - reach) / (1.0 + doubt)).max(0.0),
        (middle + reach) / (1.0 + doubt),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fifty_of_a_hundred_has_the_textbook_interval() {
        let (low, high) = wilson(50.0, 100);
        assert!((low - 0.4038).abs() < 1e-4 && (high - 0.5962).abs() < 1e-4);
    }
}
