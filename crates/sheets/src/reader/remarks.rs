//! What follows a figure on its line, such as `(7 points)` or `- a crack shot`.

use super::Reader;
use crate::text::Span;

const LONGEST_REMARK: usize = 120;

impl Reader<'_> {
    /// The remark that text after a figure starts with. It ends with its line, and is no part of the next skill's name.
    pub(super) fn remark_after<'a>(&self, rest: Span<'a>) -> Option<Span<'a>> {
        let rest = rest.head(2 * LONGEST_REMARK);
        let line = Some(rest.first_line()).filter(|line| line.text.len() <= LONGEST_REMARK)?;
        let (words, next) = (line.trim(), rest.after(line).trim().first_line());
        let names_a_skill = !line.find_outside(pattern!(r"[a-z]{2}[^\d\[#]*(<figure>|\+ ?\d)")).is_empty()
            && !line.has(pattern!(r"^ ?(#|//|\[[^\]]*\]$)"));
        if words.is_empty() || names_a_skill || line.has(pattern!(r"\([as]\)|[,:] ?$")) {
            return None;
        }
        // A skill's name may wrap, and then its second line starts in lower case, or completes a name that is known.
        let wrapped = rest.find(pattern!(r"^[^\d:]*")).is_some_and(|name| self.is_skill(name));
        let is_set_off = line.has(pattern!(r"^ ?[(\[+=#<]|^ (-+|//?) "));
        let ends_item = next.text.starts_with(char::is_uppercase) && !line.has(pattern!(r"^ ?[,;:.]"));
        let is_wrapped_list = line.has(pattern!(r"^ - ")) && !next.is_empty() && !ends_item;
        (!wrapped && !is_wrapped_list && (is_set_off || (ends_item && !words.text.starts_with(char::is_uppercase))))
            .then_some(line)
    }

    /// Keeps a figure's remark as a note, with a warning if it has a figure of its own that a rule might want.
    pub(super) fn keep_remark(&mut self, stated: Span, remark: Span) {
        let is_cost = remark.has(pattern!(r"^[(\[] ?\d+ (points?|pts?|pips?|cps?) ?[)\]]$"));
        if remark.has(pattern!(r"\d")) && !is_cost {
            self.leave_out(stated, "has a second figure, which is not read");
        } else if !remark.is_empty() {
            self.note(stated);
        }
    }
}
