//! Bars and columns in SVG.

use maud::{Markup, html};
use wilddie_language::phrases::percent;

const GRADES: [&str; 6] = ["grade-0", "grade-1", "grade-2", "grade-3", "grade-4", "grade-5"];
const WIDTH: f64 = 780.0;
const HEIGHT: f64 = 110.0;
const MOST_LABELS: usize = 26;

/// Colours run from the first rung to the last, however long the ladder is.
pub(super) fn grade(rung: usize, rungs: usize) -> &'static str {
    GRADES[(rung * 5).div_ceil(rungs.saturating_sub(1).max(1)).min(5)]
}

/// Drawn with attributes, because the content security policy allows no inline style.
pub(super) fn bar(shares: &[(&str, f64)]) -> Markup {
    let starts = shares.iter().scan(0.0, |end, (_, share)| Some(std::mem::replace(end, *end + share)));
    html! {
        svg.bar viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true" {
            @for ((class, share), start) in shares.iter().zip(starts) {
                rect class=(class) x=(format!("{start:.4}")) width=(format!("{share:.4}")) height="1" {}
            }
        }
    }
}

/// Each column has its label, its class and its chance; `full` is the chance that fills the height.
pub(super) fn columns(title: &str, columns: &[(String, &str, f64)], full: Option<f64>) -> Markup {
    let full = full.unwrap_or_else(|| columns.iter().map(|&(.., chance)| chance).fold(f64::MIN_POSITIVE, f64::max));
    let (step, every) = ((WIDTH / columns.len() as f64).min(64.0), columns.len().div_ceil(MOST_LABELS));
    html! {
        figure.chart {
            figcaption { (title) }
            svg viewBox={ "0 -14 " (WIDTH) " " (HEIGHT + 30.0) } role="img" aria-label=(title) {
                @for (place, (label, class, chance)) in columns.iter().enumerate() {
                    @let (middle, height) = ((place as f64 + 0.5) * step, chance / full * HEIGHT);
                    rect class=(class) x=(middle - step * 0.44) y=(HEIGHT - height)
                        width=(step * 0.88) height=(height) {
                        title { (label) ": " (percent(*chance)) }
                    }
                    @if step >= 28.0 && *chance >= 0.005 {
                        text.figure x=(middle) y=(HEIGHT - height - 3.0) { (percent(*chance)) }
                    }
                    @if place % every == 0 { text x=(middle) y=(HEIGHT + 13.0) { (label) } }
                }
            }
        }
    }
}
