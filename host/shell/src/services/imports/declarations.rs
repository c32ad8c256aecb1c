//! What adding and downloading may touch, and the strip's controls.

use crate::controls::controls;
use crate::services::{Games, Notices, Window};
use parlour_platform::Tasks;
use parlour_plugin::Runners;

controls! {
    pub(super) enum Control {
        Cancel = "host-add-cancel",
        Replace = "host-add-replace",
        KeepBoth = "host-add-keep-both",
        Stop = "host-download-cancel",
    }
}

pub(super) struct Uses {
    pub runners: Runners,
    pub games: Games,
    pub notices: Notices,
    pub tasks: Tasks,
    pub window: Window,
}
