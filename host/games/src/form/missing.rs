//! Quiz packs that a code or an earlier game asks for, and this computer does not have.

use super::options::Form;
use parlour_content::Content;
use parlour_protocol::wire::OptionKind;
use parlour_protocol::{Manifest, Text, tr};
use parlour_store::Options;

/// What is known of them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MissingPacks {
    /// Those that can be named.
    pub names: Vec<String>,
    /// Whether there may be others.
    pub has_unnamed: bool,
    /// Whether those others may as well be here, among too many packs to tell.
    pub is_undecided: bool,
}

impl MissingPacks {
    /// Says so, and what to do.
    pub fn text(&self) -> Text {
        let names = self.names.join(", ");
        match (self.names.len(), self.has_unnamed) {
            (0, _) if self.is_undecided => tr!("packs-undecided"),
            (0, _) => tr!("packs-missing-unnamed"),
            (_, true) => tr!("packs-missing-and-others", names = names),
            (count, false) => tr!("packs-missing", count = count, names = names),
        }
    }
}

/// The ids of the packs that `options` choose.
pub fn chosen_packs(manifest: &Manifest, options: &Options) -> Vec<String> {
    let lists = manifest.options.iter();
    let lists = lists.filter(|option| matches!(option.kind, OptionKind::Quizzes { .. }));
    let lists = lists.filter_map(|option| options.get(&option.key));
    let ids = lists.flat_map(|list| list.split(','));
    ids.filter(|id| !id.is_empty()).map(String::from).collect()
}

fn is_same(id: &str, other: &str) -> bool {
    id.to_lowercase() == other.to_lowercase()
}

/// Whether all the packs with these `ids` can be played. It blocks.
pub fn has_packs(content: &Content, ids: &[String]) -> bool {
    let mut packs = content.packs();
    packs.retain(|pack| pack.unusable.is_none());
    ids.iter()
        .all(|id| packs.iter().any(|pack| is_same(&pack.id, id)))
}

impl Form {
    /// Leaves no pack chosen wherever `values` ask for one that is not here, and names those.
    pub fn leave_out_missing(&mut self, values: &Options) -> Option<MissingPacks> {
        let mut missing = MissingPacks::default();
        for (key, list) in values {
            let is_here = |id: &str| self.choices(key).iter().any(|it| is_same(&it.key, id));
            let ids = list.split(',').filter(|id| !id.is_empty() && !is_here(id));
            let ids: Vec<_> = ids.map(String::from).collect();
            if self.is_for_packs(key) && !ids.is_empty() {
                self.choose_no_pack(key);
                missing.names.extend(ids);
            }
        }
        (!missing.names.is_empty()).then_some(missing)
    }
}
