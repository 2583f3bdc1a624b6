//! A set of timings, and its percentiles.

use std::fmt;
use std::time::Duration;

#[derive(Default)]
pub struct Times(pub Vec<Duration>);

impl Times {
    pub fn of(count: usize, measure: impl FnMut() -> Duration) -> Self {
        Self(std::iter::repeat_with(measure).take(count).collect())
    }
}

impl fmt::Display for Times {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut times = self.0.clone();
        times.sort();
        let [median, p99, worst] = [50, 99, 100].map(|percent| {
            let rank = (times.len() * percent).div_ceil(100);
            times[rank - 1].as_secs_f64() * 1000.0
        });
        let count = times.len();
        write!(
            formatter,
            "median {median:.1} ms, p99 {p99:.1} ms, worst {worst:.1} ms of {count}"
        )
    }
}
