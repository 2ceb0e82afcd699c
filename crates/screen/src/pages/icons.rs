//! Small pictures for states and tools. Each stands beside words, or in a control that has a label.

use maud::{Markup, html};
use wilddie_campaign::view::{Plight, Sign};

#[derive(Clone, Copy)]
pub(super) enum Icon {
    Aim,
    Asleep,
    Close,
    Dead,
    Fire,
    Grip,
    Hidden,
    Pencil,
    Peril,
    Redo,
    Seat,
    Timer,
    Trapped,
    Turn,
    Undo,
}

impl Icon {
    pub fn of_sign(sign: Sign) -> Option<Icon> {
        match sign {
            Sign::Peril => Some(Icon::Peril),
            Sign::Trapped => Some(Icon::Trapped),
            Sign::Fire => Some(Icon::Fire),
            Sign::Seat => Some(Icon::Seat),
            Sign::Timer => Some(Icon::Timer),
            Sign::Harm | Sign::Stance => None,
        }
    }

    pub fn of_plight(plight: Plight) -> Option<Icon> {
        match plight {
            Plight::Down => Some(Icon::Asleep),
            Plight::Dead => Some(Icon::Dead),
            Plight::Fine | Plight::Hurt => None,
        }
    }

    fn outline(self) -> &'static str {
        match self {
            Icon::Aim => "M8 3.5a4.5 4.5 0 1 0 0 9a4.5 4.5 0 0 0 0-9M8 1v4M8 11v4M1 8h4M11 8h4",
            Icon::Asleep => "M2 8h5l-5 6h5M9 2h5l-5 6h5",
            Icon::Close => "M4 4l8 8M12 4l-8 8",
            Icon::Dead => "M5 14v-3a5.2 5.2 0 1 1 6 0v3zM6 6.5v1M10 6.5v1M8 12v2",
            Icon::Fire => "M8 1.5c0 3 4.5 4.5 4.5 8.5a4.5 4.5 0 0 1-9 0c0-1.5 1-3 2-4l1 2c1-1 1.5-3 1.5-6.5",
            Icon::Grip => "M3 5h10M3 8h10M3 11h10",
            Icon::Hidden => "M1.5 8q6.5-8 13 0q-6.5 8-13 0M3 14L13 2",
            Icon::Pencil => "M2.5 13.5l1-3.5l7.5-7.5l2.5 2.5l-7.5 7.5z",
            Icon::Peril => "M1 8.5h3.5l2-6l3 11l2-5H15",
            Icon::Redo => "M10 2.5l3.5 3.5l-3.5 3.5M13 6H6.5a3.7 3.7 0 0 0 0 7.5H9",
            Icon::Seat => "M4 2l1.5 8H12l1.5 4M5.5 10L4.5 14",
            Icon::Timer => "M4 2h8L4 14h8z",
            Icon::Trapped => "M1.5 14h13L10 5L7.5 9.5L5.5 7zM4 2.5l1 1",
            Icon::Turn => "M4 2.5L13 8l-9 5.5z",
            Icon::Undo => "M6 2.5L2.5 6L6 9.5M3 6h6.5a3.7 3.7 0 0 1 0 7.5H7",
        }
    }
}

impl maud::Render for Icon {
    fn render(&self) -> Markup {
        html! {
            svg.icon.filled[matches!(self, Icon::Turn)] viewBox="0 0 16 16" aria-hidden="true" {
                path d=(self.outline()) {}
            }
        }
    }
}
