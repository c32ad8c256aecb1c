//! A school's network, where a proxy opens secure connections and signs them anew.

use crate::harness::{Home, Ran};
use parlour_driver::process::output;
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpListener;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;
use std::sync::{Arc, mpsc};

const PICTURE: &str = "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'/>";
/// On loopback, but not among the names for which the proxy is passed over.
const SITE: &str = "127.0.0.2";

fn make_certificates(home: &Home) {
    let new = "req -x509 -nodes -days 2 -newkey ec -pkeyopt ec_paramgen_curve:P-256";
    for rest in [
        "-subj /CN=School -keyout school.key -out school.pem".into(),
        "-subj /CN=Other -keyout other.key -out other.pem".into(),
        format!(
            "-subj /CN=Site -keyout site.key -out site.pem -CA school.pem -CAkey school.key \
             -addext subjectAltName=IP:{SITE} -addext basicConstraints=CA:FALSE"
        ),
    ] {
        let mut openssl = Command::new("openssl");
        openssl.args(new.split(' ')).args(rest.split(' '));
        output(openssl.current_dir(home.path("")));
    }
}

fn head(stream: impl Read) -> String {
    let lines = BufReader::new(stream).lines().map_while(Result::ok);
    Vec::from_iter(lines.take_while(|line| !line.is_empty())).join("\n")
}

/// Its port, and the heads of each tunnel and of the request in it.
fn start_proxy(home: &Home) -> (u16, mpsc::Receiver<[String; 2]>) {
    #[allow(deprecated, reason = "it is the provider that the program has")]
    let crypto = Arc::new(rustls::crypto::ring::default_provider());
    let chain = vec![CertificateDer::from_pem_file(home.path("site.pem")).unwrap()];
    let key = PrivateKeyDer::from_pem_file(home.path("site.key")).unwrap();
    let settings = rustls::ServerConfig::builder_with_provider(crypto)
        .with_safe_default_protocol_versions()
        .unwrap()
        .with_no_client_auth()
        .with_single_cert(chain, key);
    let settings = Arc::new(settings.unwrap());
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port();
    let (log, heard) = mpsc::channel();
    std::thread::spawn(move || {
        for mut socket in listener.incoming().flatten() {
            let tunnel = head(&socket);
            let _ = socket.write_all(b"HTTP/1.1 200 OK\r\n\r\n");
            let secure = rustls::ServerConnection::new(settings.clone()).unwrap();
            let mut stream = rustls::StreamOwned::new(secure, socket);
            let _ = log.send([tunnel, head(&mut stream)]);
            let length = PICTURE.len();
            let _ = write!(
                stream,
                "HTTP/1.1 200 OK\r\nContent-Length: {length}\r\n\r\n{PICTURE}"
            );
            let _ = stream.flush();
        }
    });
    (port, heard)
}

#[test]
fn a_download_takes_the_systems_proxy_and_certificates_and_says_who_asks() {
    if !parlour_skips::installed(&["openssl"]) {
        return;
    }
    let home = Home::new();
    make_certificates(&home);
    let (port, heard) = start_proxy(&home);
    // It never answers. Only the proxy does.
    let site = TcpListener::bind((SITE, 0)).unwrap();
    let address = site.local_addr().unwrap();
    let settings = format!(
        "#!/bin/sh\necho \"org.gnome.system.proxy mode 'manual'\n\
         org.gnome.system.proxy.https host '127.0.0.1'\norg.gnome.system.proxy.https port {port}\"\n"
    );
    let gsettings = home.write("bin/gsettings", settings);
    std::fs::set_permissions(gsettings, PermissionsExt::from_mode(0o755)).unwrap();
    let fetch = |name: &str, roots: &str, variable: (&str, String)| {
        let category = format!("[[picture]]\nurl = 'https://{address}/{name}.svg'\n");
        home.write(&format!("content/pictures/{name}/category.toml"), category);
        let mut command = home.command(&["content", "fetch", name]);
        for name in ["ALL_PROXY", "HTTPS_PROXY", "HTTP_PROXY", "NO_PROXY"] {
            command.env_remove(name).env_remove(name.to_lowercase());
        }
        command
            .env_remove("SSL_CERT_DIR")
            .env_remove("XDG_CURRENT_DESKTOP")
            .env("SSL_CERT_FILE", home.path(roots))
            .env("PARLOUR_CONTACT", "it@school.example")
            .env(variable.0, variable.1);
        Ran::from(command.output().unwrap())
    };
    let by_variable = || ("HTTPS_PROXY", format!("http://127.0.0.1:{port}"));
    let by_desktop = ("PATH", home.path("bin").display().to_string());

    for (name, proxy) in [("one", by_variable()), ("two", by_desktop)] {
        fetch(name, "school.pem", proxy).ok();
        let [tunnel, request] = heard.recv().unwrap();
        assert!(
            tunnel.starts_with(&format!("CONNECT {address} ")),
            "{tunnel}"
        );
        let agent = format!("Parlour/{} (it@school.example; ", env!("CARGO_PKG_VERSION"));
        assert!(request.contains(&agent), "{request}");
        let folder = home.path(&format!("content/pictures/{name}")).read_dir();
        assert_eq!(folder.unwrap().count(), 2);
    }
    let refused = fetch("three", "other.pem", by_variable());
    let said = refused.stdout.clone() + &refused.refused();
    assert!(said.contains("no safe connection"), "{said}");
}
