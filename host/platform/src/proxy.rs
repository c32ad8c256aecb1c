//! The proxy that is set in the desktop's own settings. A script (PAC) is not followed.

use std::process::Stdio;

/// A web proxy.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proxy {
    /// Its name or address.
    pub host: String,
    /// Its port.
    pub port: u16,
    /// The hosts that are reached directly, such as `*.school.example`.
    pub exceptions: Vec<String>,
}

/// The desktop's proxy for secure pages. It blocks while another program is asked.
pub fn desktop_proxy() -> Option<Proxy> {
    if cfg!(windows) {
        let key = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Internet Settings";
        return from_windows(&output("reg", &["query", key])?);
    }
    if cfg!(target_os = "macos") {
        return from_macos(&output("scutil", &["--proxy"])?);
    }
    if std::env::var("XDG_CURRENT_DESKTOP").is_ok_and(|name| name.contains("KDE")) {
        let file = directories::BaseDirs::new()?
            .config_dir()
            .join("kioslaverc");
        return from_kde(&std::fs::read_to_string(file).ok()?);
    }
    let listing = ["list-recursively", "org.gnome.system.proxy"];
    from_gnome(&output("gsettings", &listing)?)
}

fn output(program: &str, args: &[&str]) -> Option<String> {
    let mut command = crate::other_program(program);
    #[cfg(windows)]
    std::os::windows::process::CommandExt::creation_flags(
        &mut command,
        windows_sys::Win32::System::Threading::CREATE_NO_WINDOW,
    );
    let output = command.args(args).stdin(Stdio::null()).output().ok()?;
    Some(String::from_utf8_lossy(&output.stdout).into_owned())
}

/// The rest of the line that starts with `key`.
fn after<'a>(settings: &'a str, key: &str) -> Option<&'a str> {
    let mut lines = settings.lines().map(str::trim);
    lines.find_map(|line| Some(line.strip_prefix(key)?.trim()))
}

fn proxy(host: &str, port: &str, exceptions: &str) -> Option<Proxy> {
    let host = host.trim_matches('\'').trim_start_matches("http://");
    let is_between = |sign: char| sign.is_whitespace() || ";,'[]".contains(sign);
    let exceptions = exceptions.split(is_between).filter(|it| !it.is_empty());
    let port = port.parse().ok().filter(|port| *port != 0)?;
    (!host.is_empty()).then(|| Proxy {
        host: host.into(),
        port,
        exceptions: exceptions.map(String::from).collect(),
    })
}

fn from_windows(settings: &str) -> Option<Proxy> {
    // Between a value's name and the value stands its type.
    let value = |name| Some(after(settings, name)?.split_once(' ')?.1.trim());
    value("ProxyEnable ").filter(|enabled| *enabled == "0x1")?;
    let mut servers = value("ProxyServer ")?.split(';');
    let server = servers.find_map(|server| match server.split_once('=') {
        Some((scheme, server)) => (scheme == "https").then_some(server),
        None => Some(server),
    })?;
    let server = server.trim_start_matches("http://");
    let (host, port) = server.rsplit_once(':').unwrap_or((server, "80"));
    proxy(host, port, value("ProxyOverride ").unwrap_or_default())
}

fn from_macos(settings: &str) -> Option<Proxy> {
    after(settings, "HTTPSEnable :").filter(|enabled| *enabled == "1")?;
    let list = settings.split_once("ExceptionsList : <array> {");
    let list = list.and_then(|(_, rest)| rest.split('}').next());
    let entries = list.into_iter().flat_map(str::lines);
    let exceptions: Vec<_> = entries.filter_map(|it| it.split(" : ").nth(1)).collect();
    proxy(
        after(settings, "HTTPSProxy :")?,
        after(settings, "HTTPSPort :")?,
        &exceptions.join(","),
    )
}

fn from_kde(settings: &str) -> Option<Proxy> {
    after(settings, "ProxyType=").filter(|kind| *kind == "1")?;
    let (host, port) = after(settings, "httpsProxy=")?.rsplit_once([' ', ':'])?;
    proxy(
        host,
        port,
        after(settings, "NoProxyFor=").unwrap_or_default(),
    )
}

fn from_gnome(settings: &str) -> Option<Proxy> {
    let value = |key: &str| after(settings, &format!("org.gnome.system.proxy{key} "));
    value(" mode").filter(|mode| *mode == "'manual'")?;
    // An empty list is written with its type.
    let exceptions = value(" ignore-hosts").unwrap_or_default();
    let exceptions = exceptions.trim_start_matches("@as");
    [".https", ".http"].into_iter().find_map(|scheme| {
        let host = value(&format!("{scheme} host"))?;
        proxy(host, value(&format!("{scheme} port"))?, exceptions)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `settings` name the school's proxy, and none once `on` is replaced with `off`.
    #[track_caller]
    fn check(read: fn(&str) -> Option<Proxy>, settings: &str, (on, off): (&str, &str)) {
        let expected = Proxy {
            host: "gate.school".into(),
            port: 3128,
            exceptions: vec!["*.school".into(), "files".into()],
        };
        assert_eq!(read(settings), Some(expected));
        assert_eq!(read(&settings.replace(on, off)), None);
    }

    #[test]
    fn windows_gives_one_server_or_one_for_each_scheme() {
        for server in ["gate.school:3128", "http=a:1;https=gate.school:3128"] {
            let settings = format!(
                "    ProxyEnable    REG_DWORD    0x1\r\n    ProxyServer    REG_SZ    {server}\r\n    \
                 ProxyOverride    REG_SZ    *.school;files\r\n"
            );
            check(from_windows, &settings, ("0x1", "0x0"));
        }
    }

    #[test]
    fn macos_kde_and_gnome_are_heeded_only_while_the_proxy_is_on() {
        let macos = "<dictionary> {\n  ExceptionsList : <array> {\n    0 : *.school\n    1 : files\n  }\n  \
                     HTTPSEnable : 1\n  HTTPSPort : 3128\n  HTTPSProxy : gate.school\n}";
        check(from_macos, macos, ("Enable : 1", "Enable : 0"));
        let kde = "[Proxy Settings]\nNoProxyFor=*.school,files\nProxyType=1\n\
                   httpsProxy=http://gate.school 3128\n";
        check(from_kde, kde, ("Type=1", "Type=0"));
        let gnome = "org.gnome.system.proxy ignore-hosts ['*.school', 'files']\n\
                     org.gnome.system.proxy mode 'manual'\n\
                     org.gnome.system.proxy.http host 'gate.school'\n\
                     org.gnome.system.proxy.http port 3128\n\
                     org.gnome.system.proxy.https host ''\n\
                     org.gnome.system.proxy.https port 0\n";
        check(from_gnome, gnome, ("manual", "none"));
    }
}
