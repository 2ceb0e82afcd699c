//! A link as a QR code.

use maud::{Markup, html};
use qrcode::{Color, QrCode};

/// In modules, as scanners need it.
const QUIET_ZONE: usize = 4;

pub fn qr_code(url: &str, whose: &str) -> Markup {
    let Ok(code) = QrCode::new(url) else { return html! { code { (url) } } };
    let (width, size) = (code.width(), code.width() + 2 * QUIET_ZONE);
    let dark = code.into_colors().into_iter().enumerate().filter(|(_, color)| *color == Color::Dark);
    let path: String =
        dark.map(|(at, _)| format!("M{} {}h1v1h-1z", at % width + QUIET_ZONE, at / width + QUIET_ZONE)).collect();
    html! {
        svg.qr viewBox={ "0 0 " (size) " " (size) } role="img" aria-label={ "The link for " (whose) } {
            path d=(path) {}
        }
    }
}
