//! What each control of a question's form does to it.

use super::declarations::{Control, Place};
use parlour_content::editing::{Form, Row, kind_name};
use parlour_protocol::quiz::Kind;
use std::ops::Range;

/// What the formula buttons write, each with its label's message.
pub(super) const FORMULAS: [(&str, &str); 6] = [
    ("editor-formula-fraction", r"$\frac{1}{2}$"),
    ("editor-formula-power", "$x^{2}$"),
    ("editor-formula-root", r"$\sqrt{x}$"),
    ("editor-formula-index", "$x_{1}$"),
    ("editor-formula-times", r"$2 \times \pi$"),
    ("editor-formula-chemistry", r"$\ce{H2O}$"),
];

fn row(form: &mut Form, number: usize) -> Option<&mut Row> {
    form.rows.get_mut(number.checked_sub(1)?)
}

/// `None` if the control is no field of a form.
pub(super) fn typed(form: &mut Form, control: &Control, text: &str) -> Option<()> {
    let field = match *control {
        Control::Text(place) => &mut place.within(form)?.text,
        Control::Code(place) => &mut place.within(form)?.code,
        Control::Describe(place) => &mut place.within(form)?.description,
        Control::Remark(number) => &mut row(form, number)?.remark,
        Control::Words(number) => &mut row(form, number)?.words,
        Control::Tolerance(number) => &mut row(form, number)?.tolerance,
        Control::Explanation => &mut form.explanation,
        Control::LeftOut => &mut form.left_out.as_mut()?.text,
        _ => return None,
    };
    text.clone_into(field);
    form.follow_gaps();
    Some(())
}

/// `None` if the control is no button of a form. Otherwise it gives the field to go on in, if any.
/// `selected` is what was selected in the prompt, if that had the keyboard.
pub(super) fn clicked(
    form: &mut Form,
    control: &Control,
    selected: Option<Range<usize>>,
) -> Option<Option<Place>> {
    let mut next = None;
    match control {
        Control::Kind(name) => {
            form.set_kind(*Form::KINDS.iter().find(|it| kind_name(**it) == name)?);
        }
        Control::Level(level) => {
            let levels = &mut form.difficulty;
            match levels.iter().position(|it| it.eq_ignore_ascii_case(level)) {
                Some(place) => drop(levels.remove(place)),
                None => levels.push(level.clone()),
            }
        }
        Control::Formula(number) => {
            form.insert(
                FORMULAS.get(number.checked_sub(1)?)?.1,
                selected.map(|it| it.end),
            );
            next = Some(Place::Prompt);
        }
        Control::AddGap => {
            form.make_gap(selected);
            next = Some(Place::Prompt);
        }
        Control::AddRow => {
            form.rows.push(Row::default());
            next = Some(Place::Row(form.rows.len()));
        }
        Control::Right(number) => row(form, *number)?.is_right ^= true,
        Control::Raise(number) if (2..=form.rows.len()).contains(number) => {
            form.rows.swap(number - 2, number - 1);
        }
        Control::Remove(number) if (1..=form.rows.len()).contains(number) => {
            form.rows.remove(number - 1);
        }
        Control::RemovePicture(place) => {
            let item = place.within(form)?;
            item.picture.clear();
            item.description.clear();
        }
        Control::True | Control::False => form.truth = *control == Control::True,
        Control::KeepOrder => form.keep_order ^= true,
        Control::MatchCase => form.match_case ^= true,
        _ => return None,
    }
    form.follow_gaps();
    Some(next)
}

/// Where Enter in the field of `place` leads. It may be a row that has yet to be added.
pub(super) fn after(form: &Form, place: Place) -> Option<Place> {
    let number = match place {
        Place::Prompt => 1,
        Place::Row(number) if form.kind == Kind::Match => return Some(Place::Partner(number)),
        Place::Row(number) | Place::Partner(number) => number + 1,
    };
    let is_last_filled = form.rows.last().is_some_and(|row| !row.item.is_empty());
    let may_grow = is_last_filled && form.kind != Kind::Gaps;
    let rows = form.rows.len() + usize::from(may_grow);
    (number <= rows.min(form.row_limits().1)).then_some(Place::Row(number))
}
