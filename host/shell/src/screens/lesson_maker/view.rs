//! The lesson maker's form, and its choice of games.

use super::declarations::{Control, Uses};
use super::draft::Draft;
use crate::controls::Common;
use crate::cover::cover;
use crate::parts;
use parlour_lesson::teacher::{Plan, Prepared};
use parlour_lesson::{MAX_GAMES, MAX_TRIES, Seal};
use parlour_protocol::prelude::*;

const WIDTH: f32 = 1120.0;

pub(super) fn page(draft: &Draft, uses: &Uses) -> Node {
    let plan = &draft.plan;
    let title = Node::field(Control::Title, tr!("lesson-title-field"), &plan.title);
    let first = [
        parts::section(tr!("lesson-title")).child(title.autofocus()),
        games(draft, uses),
        handing_in(plan, uses),
    ];
    let sections = Node::column().gap(16.0).children(first);
    let form = match uses.window.width() > 960.0 * uses.window.text_scale() {
        true => {
            let columns = [
                sections.width(Length::Share(0.56)),
                draft.class.view().grow(1.0),
            ];
            Node::row().gap(16.0).align(Align::Start).children(columns)
        }
        false => sections.child(draft.class.view()),
    };
    let finished = draft.finished();
    let note = match &finished {
        Err(Some(refusal)) if !plan.games.is_empty() => {
            parts::objection(refusal).id("host-lesson-refusal")
        }
        _ => parts::caption(tr!("lesson-save-about")),
    };
    let save = Node::button(Control::Save, tr!("lesson-save")).with_icon("save");
    let foot = Node::row()
        .up_to(WIDTH)
        .padding_xy(24.0, 12.0)
        .gap(16.0)
        .child(note.grow(1.0))
        .child(save.primary().enabled(finished.is_ok()));
    let body = parts::with_foot(parts::scrolling("host-lesson-form", WIDTH, [form]), foot);
    parts::page(tr!("lesson-make"), [], body)
}

fn games(draft: &Draft, uses: &Uses) -> Node {
    let plan = &draft.plan;
    let rows = (1..)
        .zip(&plan.games)
        .map(|(number, it)| game(number, it, plan, uses));
    let add = Node::button(Control::AddGame, tr!("lesson-add-game")).with_icon("plus");
    parts::section(tr!("lesson-games"))
        .children(rows)
        .children(draft.is_preparing().then(|| parts::spinner().padding(4.0)))
        .child(Node::row().child(add.enabled(plan.games.len() < MAX_GAMES)))
}

fn game(number: usize, game: &Prepared, plan: &Plan, uses: &Uses) -> Node {
    let part = &game.part;
    let questions = part.kit.questions.len();
    let count = (questions > 0).then(|| tr!("content-question-count", count = questions));
    let pictures = part.kit.artworks.values().map(|it| it.title.clone());
    let is_sealed = plan.is_sealed && part.seal == Seal::Possible;
    let notes = count.into_iter().chain(game.packs.clone()).chain(pictures);
    let notes = notes.chain(is_sealed.then(|| tr!("lesson-sealed")));
    let notes: Vec<_> = notes.map(|it| uses.words.say(&it)).collect();
    let about = notes.join(" · ");
    let name = Node::text(&part.title)
        .bold()
        .id(format!("host-lesson-game-{number}"));
    let words = Node::column()
        .grow(1.0)
        .child(name.value(&about))
        .children((!about.is_empty()).then(|| parts::caption(about).decorative()));
    let picture = uses.games.get(&part.game).map(|it| cover(&it, &uses.art));
    let earlier = Node::icon_button(Control::Earlier(number), "arrow-up", tr!("lesson-earlier"));
    Node::row()
        .gap(8.0)
        .child(Node::column().width(72.0).children(picture))
        .child(words.padding_xy(4.0, 0.0))
        .children((number > 1).then_some(earlier))
        .child(Node::icon_button(
            Control::Remove(number),
            "trash-2",
            tr!("remove"),
        ))
}

fn handing_in(plan: &Plan, uses: &Uses) -> Node {
    let tries = Node::row().gap(4.0).children([
        Node::text(tr!("lesson-tries")).grow(1.0),
        Node::icon_button(Control::FewerTries, "minus", tr!("lesson-tries-fewer"))
            .enabled(plan.tries > 1),
        Node::text(plan.tries.to_string())
            .id("host-lesson-tries")
            .bold()
            .width(32.0)
            .centered(),
        Node::icon_button(Control::MoreTries, "plus", tr!("lesson-tries-more"))
            .enabled(plan.tries < MAX_TRIES),
    ]);
    let seal = Node::toggle(Control::Seal, tr!("lesson-seal"), plan.is_sealed);
    let about = match plan.can_be_sealed() {
        true => tr!("lesson-seal-about"),
        false => tr!("lesson-seal-impossible"),
    };
    let warning = plan.warning(|it| uses.words.say(it)).map(|warning| {
        let words = Node::text(warning);
        let words = words.id("host-lesson-warning").role(Role::Alert);
        parts::banner(words.text_size(TextSize::Small)).radius(12.0)
    });
    parts::section(tr!("lesson-handing-in"))
        .child(seal.enabled(plan.can_be_sealed()))
        .child(parts::caption(about))
        .children(warning)
        .child(tries)
        .child(Node::field(
            Control::Folder,
            tr!("lesson-folder-field"),
            &plan.results,
        ))
        .child(parts::caption(tr!("lesson-folder-about")))
}

pub(super) fn chooser(uses: &Uses) -> Node {
    let installed = uses.games.installed();
    let cards = installed.plugins.iter().map(|plugin| {
        let title = uses.words.title(plugin);
        Node::column()
            .pressable(Control::Game(plugin.manifest.id.clone()), &title)
            .padding(6.0)
            .gap(6.0)
            .radius(12.0)
            .child(cover(plugin, &uses.art))
            .child(Node::text(title).bold().centered().decorative())
    });
    let cancel = Node::button(Common::Back, tr!("cancel"));
    parts::dialog("host-lesson-chooser", tr!("lesson-add-game"), 640.0)
        .child(Node::list("host-lesson-choices").child(Node::grid(160.0).gap(8.0).children(cards)))
        .child(Node::row().justify(Align::End).child(cancel))
}
