//! A new Windows under Wine, on a desktop of its own.

use anyhow::{Context, Result, ensure};
use parlour_driver::process::output;
use parlour_driver::{Desktop, Drive, Ran};
use parlour_skips::root;
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use tempfile::TempDir;

/// Dropping it ends every program in it, and deletes its disk.
pub struct Wine {
    prefix: TempDir,
    pub desktop: Desktop,
}

impl Wine {
    pub fn start() -> Result<Self> {
        let wine = Self {
            prefix: TempDir::with_prefix("parlour-wine-")?,
            desktop: Desktop::start(),
        };
        wine.prepare(wine.command("wineboot").arg("--init"))?;
        wine.prepare(wine.tool("wineserver").arg("--wait"))?;
        // So its services start once, and hold no later program's pipes.
        wine.prepare(wine.tool("wineserver").arg("--persistent=600"))?;
        wine.prepare(wine.command("winecfg").args(["-v", "win10"]))?;
        let random = wine.disk().join("windows/system32/bcryptprimitives.dll");
        if !random.exists() {
            output(
                Command::new("x86_64-w64-mingw32-gcc")
                    .args(["-shared", "-o"])
                    .arg(random)
                    .arg(root().join("packaging/windows/wine-random.c"))
                    .arg("-ladvapi32"),
            );
        }
        Ok(wine)
    }

    fn prepare(&self, command: &mut Command) -> Result<()> {
        command
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        ensure!(command.status()?.success(), "{command:?} failed");
        Ok(())
    }

    fn tool(&self, name: &str) -> Command {
        let mut command = Command::new(name);
        self.desktop
            .connect(&mut command)
            .env("WINEPREFIX", self.prefix.path())
            .env("WINEDEBUG", "-all")
            // These would offer downloads, and add to the real desktop's menus. Wine's Direct3D 12 cannot
            // compile the shaders.
            .env(
                "WINEDLLOVERRIDES",
                "mscoree,mshtml,winemenubuilder.exe,d3d12=",
            )
            .env("XDG_RUNTIME_DIR", self.prefix.path())
            // Wine links the user's Documents and the like to the folders that it finds from these.
            .env("HOME", self.prefix.path())
            .env_remove("XDG_CONFIG_HOME")
            .env_remove("LANGUAGE")
            .env_remove("PARLOUR_HOME")
            .env_remove("PARLOUR_CACHE");
        command
    }

    /// A Windows program, by its path here or its name there.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = self.tool("wine");
        command.arg(program).current_dir(self.prefix.path());
        command
    }

    /// Runs a program to its end. Its output goes through files, since a pipe would stay open for as long as
    /// any service of Wine's that it had started.
    pub fn run(&self, program: impl AsRef<OsStr>, args: &[&str]) -> Result<Ran> {
        let stdout = tempfile::NamedTempFile::new()?;
        let stderr = tempfile::NamedTempFile::new()?;
        let mut command = self.command(program);
        command.args(args).stdin(Stdio::null());
        let status = command
            .stdout(stdout.reopen()?)
            .stderr(stderr.reopen()?)
            .status()?;
        let text = |file| fs::read(file).map(|bytes| String::from_utf8_lossy(&bytes).into());
        Ok(Ran {
            status: status.code(),
            stdout: text(stdout)?,
            stderr: text(stderr)?,
        })
    }

    /// `drive` with `args`, of the Parlour in `folder`, as a terminal would start it.
    pub fn drive(&self, folder: &Path, args: &[&str]) -> Drive {
        let mut command = self.command(folder.join("parlour.com"));
        command.arg("drive").args(args);
        Drive::start(command)
    }

    /// Where `C:\` is.
    pub fn disk(&self) -> PathBuf {
        self.prefix.path().join("drive_c")
    }

    /// What Windows programs call `path`.
    pub fn name_of(&self, path: &Path) -> String {
        let name = match path.strip_prefix(self.disk()) {
            Ok(inside) => format!("C:/{}", inside.display()),
            Err(_) => format!("Z:{}", path.display()),
        };
        name.replace('/', r"\")
    }

    /// Where the folder is that a variable such as `LOCALAPPDATA` names.
    pub fn folder(&self, variable: &str) -> Result<PathBuf> {
        let name = self
            .run("cmd", &["/c", "echo", &format!("%{variable}%")])?
            .ok();
        let inside = name.trim().strip_prefix(r"C:\").context(name.clone())?;
        Ok(self.disk().join(inside.replace('\\', "/")))
    }

    /// All that the registry has at and below `key`, unless there is no such key.
    pub fn registry(&self, key: &str) -> Result<Option<String>> {
        let ran = self.run("reg", &["query", key, "/s"])?;
        Ok((ran.status == Some(0)).then_some(ran.stdout))
    }
}

impl Drop for Wine {
    fn drop(&mut self) {
        for order in ["--kill", "--wait"] {
            let _ = self.tool("wineserver").arg(order).status();
        }
    }
}
