//! A line of `drive`'s input.

use crate::cli::parse_size;
use parlour_protocol::{Key, Point};
use parlour_ui::{Contact, Modifiers};
use std::path::PathBuf;
use std::time::Duration;

/// The longest single `wait`: a day.
const MAX_WAIT_MS: u64 = 24 * 60 * 60 * 1000;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Click(String),
    RightClick(String),
    DoubleClick(String),
    Drag(String, String),
    Key(Stroke),
    KeyDown(Stroke),
    KeyUp(Stroke),
    Pointer(Point),
    Press,
    Release,
    Wheel(f32),
    Tap(String),
    /// One finger's act, by the finger's number.
    Touch(u64, Contact, Point),
    Type(String),
    /// Puts text on the clipboard.
    Copy(String),
    /// Holds or lets go of Shift, for the pointer.
    Shift(bool),
    Drop(PathBuf),
    CopyFile(PathBuf),
    CopyPicture(PathBuf),
    Resize(u32, u32),
    Screenshot(PathBuf),
    Wait(Duration),
    Look,
}

/// A key with its modifiers, and what it types.
#[derive(Clone, Debug, PartialEq)]
pub struct Stroke {
    pub key: Key,
    pub modifiers: Modifiers,
    pub text: Option<String>,
}

impl Stroke {
    /// Reads `a`, `Space` or `Ctrl+Shift+Z`.
    pub fn parse(chord: &str) -> Result<Self, String> {
        let mut name = chord;
        let mut modifiers = Modifiers {
            shift: false,
            ctrl: false,
            alt: false,
        };
        while let Some((modifier, rest)) = name
            .split_once('+')
            .filter(|(modifier, _)| !modifier.is_empty())
        {
            match modifier.to_lowercase().as_str() {
                "ctrl" | "control" => modifiers.ctrl = true,
                "shift" => modifiers.shift = true,
                "alt" => modifiers.alt = true,
                _ => return Err(format!("`{modifier}` is not Ctrl, Shift or Alt")),
            }
            name = rest;
        }
        let key = Key::from(name.to_owned());
        let text = match key {
            Key::Unknown => return Err(format!("there is no key `{chord}`")),
            _ if modifiers.ctrl || modifiers.alt => None,
            Key::Char(_) if modifiers.shift => Some(name.to_uppercase()),
            Key::Char(_) => Some(name.into()),
            Key::Space => Some(" ".into()),
            _ => None,
        };
        Ok(Self {
            key,
            modifiers,
            text,
        })
    }
}

impl Command {
    /// Reads one line, without any `nowait`.
    pub fn parse(line: &str) -> Result<Self, String> {
        let (name, rest) = line
            .trim_start()
            .split_once(' ')
            .unwrap_or((line.trim(), ""));
        let words: Vec<&str> = rest.split_whitespace().collect();
        let number = |word: &str| {
            word.parse::<f32>()
                .ok()
                .filter(|n| n.is_finite())
                .ok_or(format!("`{word}` is not a number"))
        };
        let whole = rest.trim();
        Ok(match (name, &words[..]) {
            ("click", [_, ..]) => Self::Click(whole.into()),
            ("right-click", [_, ..]) => Self::RightClick(whole.into()),
            ("double-click", [_, ..]) => Self::DoubleClick(whole.into()),
            ("drag", [from, to]) => Self::Drag((*from).into(), (*to).into()),
            ("key-down" | "key-up", [key]) if key.eq_ignore_ascii_case("shift") => {
                Self::Shift(name == "key-down")
            }
            ("key", [chord]) => Self::Key(Stroke::parse(chord)?),
            ("key-down", [chord]) => Self::KeyDown(Stroke::parse(chord)?),
            ("key-up", [chord]) => Self::KeyUp(Stroke::parse(chord)?),
            ("pointer", [x, y]) => Self::Pointer(Point::new(number(x)?, number(y)?)),
            ("press", []) => Self::Press,
            ("release", []) => Self::Release,
            ("wheel", [notches]) => Self::Wheel(number(notches)?),
            ("tap", [_, ..]) => Self::Tap(whole.into()),
            ("touch", [act, x, y, finger @ ..]) if finger.len() < 2 => {
                let contact = match *act {
                    "down" => Contact::Down,
                    "move" => Contact::Move,
                    "up" => Contact::Up,
                    "cancel" => Contact::Cancel,
                    _ => return Err(usage(name)),
                };
                let finger = finger.first().map_or(Ok(1), |finger| finger.parse());
                let finger = finger.map_err(|_| usage(name))?;
                Self::Touch(finger, contact, Point::new(number(x)?, number(y)?))
            }
            ("type", _) => Self::Type(rest.into()),
            ("type-lines", _) => Self::Type(unescape(rest)?),
            ("copy", _) => Self::Copy(unescape(rest)?),
            ("drop", [_, ..]) => Self::Drop(whole.into()),
            ("copy-file", [_, ..]) => Self::CopyFile(whole.into()),
            ("copy-picture", [_, ..]) => Self::CopyPicture(whole.into()),
            ("resize", [size]) => {
                parse_size(size).map(|(width, height)| Self::Resize(width, height))?
            }
            ("screenshot", [_, ..]) => Self::Screenshot(whole.into()),
            ("wait", [ms]) => {
                let ms = ms.parse().ok().filter(|ms| *ms <= MAX_WAIT_MS);
                Self::Wait(Duration::from_millis(
                    ms.ok_or(format!("`wait` takes 0 to {MAX_WAIT_MS} milliseconds"))?,
                ))
            }
            ("look" | "", []) => Self::Look,
            _ => return Err(usage(name)),
        })
    }
}

/// Text in which `\n`, `\r`, `\t` and `\\` stand for what a line of input cannot hold.
fn unescape(written: &str) -> Result<String, String> {
    let mut text = String::with_capacity(written.len());
    let mut letters = written.chars();
    while let Some(letter) = letters.next() {
        text.push(match (letter == '\\').then(|| letters.next()) {
            None => letter,
            Some(Some('n')) => '\n',
            Some(Some('r')) => '\r',
            Some(Some('t')) => '\t',
            Some(Some('\\')) => '\\',
            Some(_) => return Err(r"a backslash starts `\n`, `\r`, `\t` or `\\`".into()),
        });
    }
    Ok(text)
}

fn usage(name: &str) -> String {
    const FORMS: &[&str] = &[
        "click ID",
        "right-click ID",
        "double-click ID",
        "drag ID ID",
        "key NAME",
        "key-down NAME",
        "key-up NAME",
        "pointer X Y",
        "press",
        "release",
        "wheel N",
        "tap ID",
        "touch down|move|up|cancel X Y [FINGER]",
        "type TEXT",
        "type-lines TEXT",
        "copy TEXT",
        "drop PATH",
        "copy-file PATH",
        "copy-picture FILE.png",
        "resize WxH",
        "screenshot FILE",
        "look",
        "wait MS",
    ];
    match FORMS
        .iter()
        .find(|form| form.split(' ').next() == Some(name))
    {
        Some(form) => format!("write it as `{form}`"),
        None => format!(
            "there is no command `{name}`; there are: {}",
            FORMS.join(", ")
        ),
    }
}
