//! How downloads reach the web: through the system's proxy, trusting the system's certificates.

use std::sync::Arc;
use std::time::Duration;
use ureq::tls::{Certificate, RootCerts, TlsConfig};
use ureq::{Agent, Proxy, ProxyProtocol};

/// The agents to try in turn, for as long as one does not trust the server.
pub(super) fn agents() -> Vec<Agent> {
    let found = rustls_native_certs::load_native_certs().certs;
    let own = |der: &[u8]| Certificate::from_der(der).to_owned();
    let system = (!found.is_empty()).then(|| RootCerts::from(found.iter().map(|it| own(it))));
    // Windows fetches a root only when one of its own programs first needs it.
    let bundled = (found.is_empty() || cfg!(windows)).then_some(RootCerts::WebPki);
    let proxy = Proxy::try_from_env().or_else(desktop_proxy);
    let roots = system.into_iter().chain(bundled);
    roots.map(|roots| agent(roots, proxy.clone())).collect()
}

fn desktop_proxy() -> Option<Proxy> {
    let set = parlour_platform::desktop_proxy()?;
    let proxy = Proxy::builder(ProxyProtocol::Http)
        .host(&set.host)
        .port(set.port);
    let exceptions = set.exceptions.iter();
    let proxy = exceptions.fold(proxy, |proxy, host| proxy.no_proxy(host));
    proxy.build().ok()
}

fn agent(roots: RootCerts, proxy: Option<Proxy>) -> Agent {
    #[allow(
        deprecated,
        reason = "the newer provider is a long C build, and these pictures are public"
    )]
    let crypto = Arc::new(rustls::crypto::ring::default_provider());
    let tls = TlsConfig::builder()
        .unversioned_rustls_crypto_provider(crypto)
        .root_certs(roots);
    let contact = std::env::var("PARLOUR_CONTACT").ok();
    let contact = contact.as_deref().or(option_env!("PARLOUR_CONTACT"));
    let seconds = |seconds| Some(Duration::from_secs(seconds));
    Agent::config_builder()
        .tls_config(tls.build())
        .proxy(proxy)
        .user_agent(user_agent(contact.unwrap_or_default()))
        .http_status_as_error(false)
        .timeout_resolve(seconds(10))
        .timeout_connect(seconds(10))
        .timeout_per_read(seconds(30))
        .timeout_global(seconds(300))
        .build()
        .new_agent()
}

/// In the form that Wikimedia's policy gives: `client/version (contact) library/version`.
fn user_agent(contact: &str) -> String {
    let fits = |sign: char| sign == ' ' || sign.is_ascii_graphic() && !"()\\".contains(sign);
    let contact: String = contact.chars().filter(|sign| fits(*sign)).collect();
    let about = [
        contact.trim(),
        "desktop game host, fetching pictures at its user's request",
    ];
    let about: Vec<_> = about.into_iter().filter(|it| !it.is_empty()).collect();
    let version = env!("CARGO_PKG_VERSION");
    format!("Parlour/{version} ({}) ureq/3", about.join("; "))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_contact_comes_first_in_the_brackets_and_cannot_break_the_header() {
        let agent = user_agent(" it@school.example (IT)\r\n");
        assert!(
            agent.contains(" (it@school.example IT; desktop "),
            "{agent}"
        );
        assert!(user_agent("").contains(" (desktop "));
    }
}
