//! Holds a game to the content that it was dealt with.

use parlour_platform::content_hash;
use parlour_plugin::RuleUse;
use parlour_store::Header;
use std::collections::BTreeMap;

/// What a new game's results must share to rank together: the game's own `hash` of its rule values,
/// and the user's packs that it has `used`. Bundled packs add nothing, so their results rank with those
/// of every release.
pub(crate) fn hash(hash: &str, used: &[RuleUse]) -> String {
    let packs = used.iter().filter_map(|used| match used {
        RuleUse::Drawn(id, questions) => Some((id, questions.as_str())),
        _ => None,
    });
    let packs: String = packs.collect::<BTreeMap<_, _>>().into_values().collect();
    match packs.is_empty() {
        true => hash.into(),
        false => format!("{hash}+{}", content_hash(packs.as_bytes())),
    }
}

/// The scripts that a new game counts among its rules, for [`Header::scripts`].
pub(crate) fn scripts(used: &[RuleUse]) -> BTreeMap<String, String> {
    let counted = used.iter().filter_map(|used| match used {
        RuleUse::Counted(name, code) => Some((name.clone(), code.clone())),
        _ => None,
    });
    counted.collect()
}

/// Whether a script has answered that is not the one in the rules: it was edited, or it failed and
/// the game's own stood in.
pub(crate) fn are_broken(header: &Header, used: &[RuleUse]) -> bool {
    used.iter().any(|used| match used {
        RuleUse::Answered(name, code) => header.scripts.get(name).is_some_and(|it| it != code),
        RuleUse::Counted(..) | RuleUse::Drawn(..) => false,
    })
}
