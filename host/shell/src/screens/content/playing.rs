//! From a pack to a game that asks it.

use super::declarations::Uses;
use crate::route::{Preset, Route};
use crate::wording::cards_in;
use parlour_content::Pack;
use parlour_games::practice::practising;
use parlour_store::Options;

/// Set-up with only this pack chosen, in the first game that offers practice. Cards alone are practised.
pub(super) fn route(pack: &Pack, uses: &Uses) -> Option<Route> {
    let installed = uses.games.installed();
    let plugins = installed.plugins.iter().filter(|_| pack.unusable.is_none());
    let mut plugins = plugins.filter(|plugin| !uses.games.is_hidden(plugin));
    plugins.find_map(|plugin| {
        let option = practising(&plugin.manifest)?;
        let mut values = Options::from([(option.key.clone(), pack.id.to_string())]);
        if pack.count == Some(cards_in(&pack.kinds)) {
            values.extend(option.practice.clone());
        }
        Some(Route::Setup(plugin.clone().into(), Preset::Values(values)))
    })
}
