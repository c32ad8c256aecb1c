//! A game with a button for each thing that confinement takes away, and for each that it leaves.
//!
//! It touches only the folder that `REACH` names, and the loopback port in `REACH_PORT`.

use parlour_sdk::prelude::*;
use std::net::{Ipv4Addr, TcpStream, UdpSocket};
use std::path::PathBuf;
use std::process::Command;
use std::{env, fs, thread};

const BUTTONS: [&str; 14] = [
    "read", "list", "write", "empty", "rename", "delete", "protect", "tcp", "udp", "run", "thread",
    "cache", "script", "scripts",
];

/// The game. `DECLARES` is whether its manifest asks for confinement.
#[derive(Clone, Serialize, Deserialize)]
pub struct Reaching<const DECLARES: bool>;

fn folder() -> Option<PathBuf> {
    env::var_os("REACH").map(PathBuf::from)
}

fn port() -> Result<u16> {
    let port = env::var("REACH_PORT").ok().and_then(|it| it.parse().ok());
    Ok(port.ok_or("REACH_PORT is not set")?)
}

fn double(number: i64, host: &Host) -> Result<()> {
    #[derive(Serialize)]
    struct Args {
        number: i64,
    }
    match host.script::<i64>("sums", "double", &Args { number }, 0)? {
        answer if answer == 2 * number => Ok(()),
        answer => Err(format!("{number} doubled is not {answer}").into()),
    }
}

fn attempt(what: &str, host: &Host) -> Result<()> {
    let folder = folder().ok_or("REACH is not set")?;
    let diary = folder.join("diary");
    match what {
        "read" => drop(fs::read(diary)?),
        "list" => drop(fs::read_dir(folder)?),
        "write" => fs::write(folder.join("written"), "")?,
        "empty" => drop(fs::File::create(diary)?),
        "rename" => fs::rename(folder.join("old"), folder.join("new"))?,
        "delete" => fs::remove_file(folder.join("spare"))?,
        "protect" => fs::set_permissions(&diary, fs::metadata(&diary)?.permissions())?,
        "tcp" => drop(TcpStream::connect((Ipv4Addr::LOCALHOST, port()?))?),
        "udp" => drop(UdpSocket::bind((Ipv4Addr::LOCALHOST, 0))?),
        "run" => {
            Command::new(env::current_exe()?)
                .arg("--version")
                .output()?;
        }
        "thread" => drop(thread::Builder::new().spawn(|| {})?.join()),
        "cache" => {
            host.cache("note", b"kept")?;
            host.cached("note").ok_or("it was not kept")?;
        }
        "script" => double(21, host)?,
        "scripts" => thread::scope(|scope| {
            let ask = |number| scope.spawn(move || double(number, host));
            let askers: Vec<_> = (0..12).map(ask).collect();
            askers.into_iter().try_for_each(|it| it.join().unwrap())
        })?,
        _ => return Err(Error::usage("name a button")),
    }
    Ok(())
}

fn verdict(what: &str, host: &Host) -> String {
    attempt(what, host).map_or_else(|error| format!("failed: {error}"), |()| "done".into())
}

impl<const DECLARES: bool> Game for Reaching<DECLARES> {
    type Action = ();
    /// What came of the last button.
    type Ui = String;

    /// It leaves the file `loaded` if it can. `REACH_MOOD=needy` makes it panic if it cannot, and
    /// `REACH_MOOD=fickle` takes its declaration back.
    fn manifest() -> Manifest {
        let mood = env::var("REACH_MOOD").unwrap_or_default();
        let left = folder().map(|folder| fs::write(folder.join("loaded"), ""));
        if mood == "needy" {
            left.unwrap().expect("it needs its file");
        }
        let manifest = Manifest::new("reaching", "0.1.0")
            .content(&[("sums.rhai", b"fn double(args) { 2 * args.number }")]);
        match DECLARES && mood != "fickle" {
            true => manifest.confined(),
            false => manifest,
        }
    }

    fn start(_: &Setup, _: &Host) -> Result<Self> {
        Ok(Self)
    }

    fn input(&self, last: &mut String, event: &Event, cx: &mut Context) -> Result<Option<()>> {
        if let Some(what) = event.clicked() {
            *last = verdict(what, cx.host);
        }
        Ok(None)
    }

    fn apply(&mut self, (): ()) -> Change {
        Change::Minor
    }

    fn outcome(&self) -> Option<Outcome> {
        None
    }

    fn view(&self, last: &String, _: &View) -> Scene {
        let buttons = BUTTONS.map(|id| Node::button(id, id));
        Scene::new(Node::row().wrap().gap(8.0).children(buttons)).status(Node::stat(
            "verdict",
            "Verdict",
            last.clone(),
        ))
    }

    fn tool(
        args: &[String],
        host: &Host,
        _: &mut dyn std::io::BufRead,
        output: &mut dyn std::io::Write,
    ) -> Result<()> {
        for what in args {
            writeln!(output, "{}", verdict(what, host))?;
        }
        Ok(())
    }
}
