//! The little of AT-SPI that a screen reader needs, spoken over D-Bus.

use crate::harness::eventually;
use futures_lite::StreamExt;
use pollster::block_on;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use zbus::zvariant::{DynamicType, OwnedObjectPath, OwnedValue, Type, Value};
use zbus::{Connection, Message, MessageStream};

// From AT-SPI's enumerations of roles, states and coordinates.
pub const BUTTON: u32 = 43;
pub const ENTRY: u32 = 79;
const SENSITIVE: u32 = 24;
const IN_WINDOW: u32 = 1;

const ACCESSIBLE: &str = "org.a11y.atspi.Accessible";
const PROPERTIES: &str = "org.freedesktop.DBus.Properties";

/// An object on a bus: as a rule, a node of some program's tree.
#[derive(Clone)]
pub struct Object {
    bus: Connection,
    owner: String,
    path: String,
}

impl Object {
    fn new(bus: &Connection, owner: &str, path: &str) -> Self {
        Self {
            bus: bus.clone(),
            owner: owner.into(),
            path: path.into(),
        }
    }

    fn call<T: DeserializeOwned + Type>(
        &self,
        interface: &str,
        method: &str,
        arguments: &(impl Serialize + DynamicType),
    ) -> zbus::Result<T> {
        let owner = Some(&*self.owner);
        let call = self
            .bus
            .call_method(owner, &*self.path, Some(interface), method, arguments);
        block_on(call)?.body().deserialize()
    }

    fn property(&self, name: &str) -> Option<String> {
        let value: OwnedValue = self.call(PROPERTIES, "Get", &(ACCESSIBLE, name)).ok()?;
        value.try_into().ok()
    }

    /// Finds nothing in a part of the tree that changes while it is read.
    fn descendant(&self, id: &str) -> Option<Self> {
        if self.property("AccessibleId").as_deref() == Some(id) {
            return Some(self.clone());
        }
        let children: Vec<(String, OwnedObjectPath)> =
            self.call(ACCESSIBLE, "GetChildren", &()).ok()?;
        let mut children = children.iter();
        children.find_map(|(owner, path)| Self::new(&self.bus, owner, path).descendant(id))
    }

    fn is_enabled(&self) -> bool {
        let states = self.call::<Vec<u32>>(ACCESSIBLE, "GetState", &());
        states.is_ok_and(|states| states[0] & (1 << SENSITIVE) != 0)
    }

    pub fn name(&self) -> String {
        self.property("Name").unwrap()
    }

    pub fn role(&self) -> u32 {
        self.call(ACCESSIBLE, "GetRole", &()).unwrap()
    }

    pub fn text(&self) -> String {
        self.call("org.a11y.atspi.Text", "GetText", &(0, -1))
            .unwrap()
    }

    pub fn width(&self) -> i32 {
        let extents = self.call("org.a11y.atspi.Component", "GetExtents", &IN_WINDOW);
        let (_, _, width, _): (i32, i32, i32, i32) = extents.unwrap();
        width
    }
}

#[derive(Default)]
struct Heard {
    announcements: Vec<String>,
    focused: Vec<Object>,
}

impl Heard {
    fn add(&mut self, bus: &Connection, event: &Message) -> Option<()> {
        type Body = (String, i32, i32, OwnedValue, HashMap<String, OwnedValue>);
        let (state, is_on, _, data, _): Body = event.body().deserialize().ok()?;
        let header = event.header();
        match header.member()?.as_str() {
            "Announcement" => self.announcements.push(data.try_into().ok()?),
            "StateChanged" if state == "focused" && is_on != 0 => {
                self.focused
                    .push(Object::new(bus, header.sender()?, header.path()?));
            }
            _ => {}
        }
        Some(())
    }
}

pub struct Reader {
    /// Its children are the programs.
    desktop: Object,
    heard: Arc<Mutex<Heard>>,
}

impl Reader {
    /// Toolkits stay silent until assistive technology is switched on. `None` if the session bus
    /// has no service for that.
    pub fn switch_on(session_bus: &str) -> Option<Self> {
        let session = connect(session_bus);
        let daemon = Object::new(&session, "org.freedesktop.DBus", "/org/freedesktop/DBus");
        let services =
            daemon.call::<Vec<String>>("org.freedesktop.DBus", "ListActivatableNames", &());
        let service = services
            .unwrap()
            .into_iter()
            .find(|name| name == "org.a11y.Bus")?;
        let launcher = Object::new(&session, &service, "/org/a11y/bus");
        for setting in ["IsEnabled", "ScreenReaderEnabled"] {
            let arguments = ("org.a11y.Status", setting, Value::from(true));
            launcher.call::<()>(PROPERTIES, "Set", &arguments).unwrap();
        }
        let address: String = launcher.call("org.a11y.Bus", "GetAddress", &()).unwrap();
        let bus = connect(&address);
        let root = "/org/a11y/atspi/accessible/root";
        Some(Self {
            desktop: Object::new(&bus, "org.a11y.atspi.Registry", root),
            heard: listen(bus),
        })
    }

    /// Waits for the node `id`.
    #[track_caller]
    pub fn find(&self, id: &str) -> Object {
        let mut found = None;
        eventually(id, || {
            found = self.desktop.descendant(id);
            found.is_some()
        });
        found.unwrap()
    }

    #[track_caller]
    pub fn press(&self, id: &str) {
        eventually(&format!("{id} to be enabled"), || {
            self.find(id).is_enabled()
        });
        let accepted = self
            .find(id)
            .call::<bool>("org.a11y.atspi.Action", "DoAction", &0);
        assert!(accepted.unwrap(), "{id} refused the press");
    }

    pub fn announcements(&self) -> Vec<String> {
        self.heard.lock().unwrap().announcements.clone()
    }

    /// Whether the focus has been said to reach a node called `name`.
    pub fn has_focused(&self, name: &str) -> bool {
        let focused = self.heard.lock().unwrap().focused.clone();
        focused
            .iter()
            .any(|node| node.property("Name").as_deref() == Some(name))
    }

    /// Forgets what has been heard so far.
    pub fn forget(&self) {
        *self.heard.lock().unwrap() = Heard::default();
    }
}

fn connect(address: &str) -> Connection {
    block_on(zbus::connection::Builder::address(address).unwrap().build()).unwrap()
}

/// Collects events until the bus closes.
fn listen(bus: Connection) -> Arc<Mutex<Heard>> {
    let rule = "type='signal',interface='org.a11y.atspi.Event.Object'";
    let mut events = block_on(MessageStream::for_match_rule(rule, &bus, None)).unwrap();
    let heard = Arc::new(Mutex::new(Heard::default()));
    let collected = heard.clone();
    std::thread::spawn(move || {
        while let Some(Ok(event)) = block_on(events.next()) {
            collected.lock().unwrap().add(&bus, &event);
        }
    });
    heard
}
