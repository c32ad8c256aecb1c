//! Downloads the pictures that categories and packs give by address. Nothing else in Parlour goes online.

use super::{Progress, network, unwritable};
use crate::{Category, Content, Origin, Pack};
use parlour_import::category::Remote;
use parlour_import::{Cause, Error, picture, quiz};
use parlour_protocol::wording::system;
use parlour_protocol::{Text, phrase};
use percent_encoding::{AsciiSet, CONTROLS, NON_ALPHANUMERIC, utf8_percent_encode};
use std::io::ErrorKind;
use std::io::Read;
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

const COMMONS: &str = "https://commons.wikimedia.org";
const AT_ONCE: usize = 2;
const MAX_BYTES: u64 = 32 << 20;
const ATTEMPTS: u32 = 4;
/// A server that asks for a longer wait than this is left alone until the user asks again.
const LONGEST_WAIT: Duration = Duration::from_secs(120);
const IN_NAME: &AsciiSet = &NON_ALPHANUMERIC.remove(b'_').remove(b'-').remove(b'.');
const IN_ADDRESS: &AsciiSet = &CONTROLS.add(b' ').add(b'"').add(b'<').add(b'>').add(b'`');

/// One picture to get.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Download {
    /// Where it is.
    pub url: String,
    /// Where it goes.
    pub path: PathBuf,
}

impl Download {
    /// The download of `remote` to `path`. `PARLOUR_COMMONS_URL` stands in for Wikimedia Commons.
    pub fn new(remote: &Remote, path: PathBuf) -> Self {
        let site = std::env::var("PARLOUR_COMMONS_URL").unwrap_or_else(|_| COMMONS.into());
        Self {
            url: address(remote, &site),
            path,
        }
    }
}

impl Content {
    /// The pictures that `category` lists by address and does not have yet.
    pub fn downloads(&self, category: &Category) -> Vec<Download> {
        let folder = self.own_folder(category);
        let listed = category.downloads.iter();
        listed
            .filter_map(|it| Some(Download::new(it.remote.as_ref()?, folder.join(&it.file))))
            .collect()
    }
}

impl Pack {
    /// The pictures that its questions give by address and it does not have yet.
    pub fn downloads(&self) -> Vec<Download> {
        let download = |written: &String| {
            // In a web page, an address may leave out its scheme.
            let scheme = if written.starts_with("//") {
                "https:"
            } else {
                ""
            };
            let path = self.path.with_file_name(quiz::downloaded_picture(written));
            Download::new(&Remote::Url(format!("{scheme}{written}")), path)
        };
        match self.origin {
            Origin::User => self.web_pictures.iter().map(download).collect(),
            Origin::Bundled | Origin::Plugin | Origin::System => Vec::new(),
        }
    }
}

fn address(remote: &Remote, site: &str) -> String {
    match remote {
        Remote::Url(url) => utf8_percent_encode(url, IN_ADDRESS).to_string(),
        Remote::Commons(name) => {
            let name = name.trim_start_matches("File:").replace(' ', "_");
            let site = site.trim_end_matches('/');
            let name = utf8_percent_encode(&name, IN_NAME);
            format!("{site}/wiki/Special:FilePath/{name}?width=1280")
        }
    }
}

/// Gets each picture that is not there yet, and calls `report` as each one arrives or fails.
/// It blocks until all are done or `progress` is cancelled; what has arrived is kept either way.
pub fn fetch(
    downloads: &[Download],
    progress: &Progress,
    report: impl Fn(&Download, Result<(), Error>) + Sync,
) {
    progress.expect(downloads.len());
    let fetcher = Fetcher {
        agents: network::agents(),
        progress,
        not_before: Mutex::new(Instant::now()),
    };
    let waiting = Mutex::new(downloads.iter());
    let next = || lock(&waiting).next().filter(|_| !progress.is_cancelled());
    std::thread::scope(|scope| {
        for _ in 0..AT_ONCE {
            scope.spawn(|| {
                while let Some(download) = next() {
                    let result = fetcher.get(download);
                    if result.is_ok() || !progress.is_cancelled() {
                        progress.advance();
                        report(download, result);
                    }
                }
            });
        }
    });
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

struct Fetcher<'a> {
    agents: Vec<ureq::Agent>,
    progress: &'a Progress,
    /// A request to slow down holds for both connections.
    not_before: Mutex<Instant>,
}

fn failed(error: ureq::Error) -> Error {
    use ureq::Error as Failure;
    let reason = match error {
        Failure::StatusCode(code) => phrase!(
            "fault-server-refused",
            "the server answered with the code {code}",
            code = code
        ),
        Failure::Timeout(_) => system::timed_out(),
        Failure::Io(error) if error.kind() == ErrorKind::TimedOut => system::timed_out(),
        error if is_distrust(&error) => insecure(),
        Failure::ConnectProxyFailed(_) => phrase!(
            "fault-proxy-refused",
            "the network's proxy refused the connection"
        ),
        Failure::BadUri(_) | Failure::Http(_) => {
            phrase!("fault-bad-address", "the address is mistyped")
        }
        Failure::Protocol(_) | Failure::TooManyRedirects | Failure::RedirectFailed => {
            phrase!("fault-server-garbled", "the server's answer makes no sense")
        }
        _ => system::unreachable(),
    };
    Error::worded(Cause::Download, reason)
}

fn is_distrust(error: &ureq::Error) -> bool {
    match error {
        ureq::Error::Io(error) => error.kind() == ErrorKind::InvalidData,
        error => matches!(error, ureq::Error::Tls(_) | ureq::Error::Rustls(_)),
    }
}

fn insecure() -> Text {
    phrase!(
        "fault-insecure",
        "no safe connection could be made; check the computer's date"
    )
}

impl Fetcher<'_> {
    fn get(&self, download: &Download) -> Result<(), Error> {
        if download.path.exists() {
            return Ok(());
        }
        let mut attempt = 0;
        let response = loop {
            self.wait()?;
            let response = self.call(&download.url).map_err(failed)?;
            attempt += 1;
            let status = response.status();
            if matches!(status.as_u16(), 429 | 503) {
                let asked = response
                    .headers()
                    .get("retry-after")
                    .and_then(|value| value.to_str().ok());
                let delay = asked
                    .and_then(retry_after)
                    .unwrap_or(Duration::from_secs(1 << attempt));
                let mut not_before = lock(&self.not_before);
                *not_before =
                    (*not_before).max(Instant::now() + delay.min(Duration::from_secs(86_400)));
                if attempt < ATTEMPTS {
                    continue;
                }
            }
            if status != 200 {
                return Err(failed(ureq::Error::StatusCode(status.as_u16())));
            }
            break response;
        };
        let bytes = self.read(response.into_body().into_reader())?;
        if !picture::looks_like_picture(&bytes) {
            return Err(Cause::NotAPicture.into());
        }
        parlour_platform::write_atomic(&download.path, &bytes).map_err(unwritable)
    }

    fn call(&self, url: &str) -> Result<ureq::http::Response<ureq::Body>, ureq::Error> {
        let mut outcome = Err(ureq::Error::ConnectionFailed);
        for agent in &self.agents {
            let mut request = agent.get(url);
            let host = request.uri_ref().and_then(|uri| uri.host());
            if matches!(host, Some("127.0.0.1" | "localhost" | "[::1]")) {
                request = request.config().proxy(None).build();
            }
            outcome = request.call();
            if !outcome.as_ref().is_err_and(is_distrust) {
                break;
            }
        }
        outcome
    }

    fn wait(&self) -> Result<(), Error> {
        loop {
            let left = lock(&self.not_before).saturating_duration_since(Instant::now());
            self.progress.go_on()?;
            if left > LONGEST_WAIT {
                return Err(Error::new(Cause::Busy, left.as_secs().div_ceil(60)));
            }
            if left.is_zero() {
                return Ok(());
            }
            std::thread::sleep(left.min(Duration::from_millis(100)));
        }
    }

    fn read(&self, mut body: impl Read) -> Result<Vec<u8>, Error> {
        let mut bytes = Vec::new();
        while body
            .by_ref()
            .take(32 << 10)
            .read_to_end(&mut bytes)
            .map_err(|error| failed(error.into()))?
            > 0
        {
            parlour_import::paths::check_size(bytes.len() as u64, MAX_BYTES)?;
            self.progress.go_on()?;
        }
        Ok(bytes)
    }
}

/// `Retry-After` holds seconds or a date.
fn retry_after(value: &str) -> Option<Duration> {
    let date = || {
        let until = jiff::fmt::rfc2822::parse(value).ok()?.timestamp();
        Some(
            jiff::Timestamp::now()
                .duration_until(until)
                .try_into()
                .unwrap_or_default(),
        )
    };
    value
        .trim()
        .parse()
        .map(Duration::from_secs)
        .ok()
        .or_else(date)
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::io::{BufRead, BufReader, Write};
    use std::net::TcpListener;
    use std::sync::Arc;

    const PICTURE: &str = "<svg xmlns='http://www.w3.org/2000/svg'/>";

    fn reply(status: &str, headers: &str, body: &str) -> String {
        format!(
            "HTTP/1.1 {status}\r\nConnection: close\r\nContent-Length: {}\r\n{headers}\r\n{body}",
            body.len()
        )
    }

    /// Serves on loopback. `answer` gets each request's head, and how many came before it.
    fn serve(
        answer: impl Fn(&str, usize) -> String + Send + 'static,
    ) -> (String, Arc<Mutex<Vec<String>>>) {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let site = format!("http://{}", listener.local_addr().unwrap());
        let requests = Arc::new(Mutex::new(Vec::new()));
        let log = requests.clone();
        std::thread::spawn(move || {
            for (count, mut stream) in listener.incoming().flatten().enumerate() {
                let lines = BufReader::new(&stream).lines().map_while(Result::ok);
                let head = lines
                    .take_while(|line| !line.is_empty())
                    .collect::<Vec<_>>()
                    .join("\n");
                lock(&log).push(head.clone());
                let _ = stream.write_all(answer(&head, count).as_bytes());
            }
        });
        (site, requests)
    }

    /// What became of each name, and the files left in the folder.
    fn run(site: &str, names: &[&str], progress: &Progress) -> (Vec<Option<Cause>>, usize) {
        let folder = tempfile::tempdir().unwrap();
        let download = |name: &&str| Download {
            url: address(&Remote::Commons(name.to_string()), site),
            path: folder.path().join(name),
        };
        let results = Mutex::new(Vec::new());
        fetch(
            &names.iter().map(download).collect::<Vec<_>>(),
            progress,
            |download, result| {
                assert_eq!(
                    std::fs::read_to_string(&download.path).ok().as_deref(),
                    result.is_ok().then_some(PICTURE)
                );
                lock(&results).push((download.path.clone(), result.err().map(|error| error.cause)));
            },
        );
        let mut results = results.into_inner().unwrap();
        results.sort_by(|a, b| a.0.cmp(&b.0));
        (
            results.into_iter().map(|(_, cause)| cause).collect(),
            folder.path().read_dir().unwrap().count(),
        )
    }

    #[test]
    fn a_download_says_who_asks_waits_when_told_and_follows_redirects() {
        let (site, requests) = serve(|_, count| match count {
            0 => reply("429 Too Many Requests", "Retry-After: 0\r\n", ""),
            1 => reply("302 Found", "Location: /thumb.svg\r\n", ""),
            _ => reply("200 OK", "", PICTURE),
        });
        assert_eq!(
            run(&site, &["Łuk, 1.svg"], &Progress::default()),
            (vec![None], 1)
        );
        let requests = lock(&requests);
        assert!(
            requests[0].starts_with("GET /wiki/Special:FilePath/%C5%81uk%2C_1.svg?width=1280 ")
        );
        assert!(requests[2].starts_with("GET /thumb.svg ") && requests[2].contains("Parlour/"));
    }

    #[test]
    fn what_arrived_is_kept_and_what_did_not_leaves_no_file() {
        let (site, _) =
            serve(
                |head, _| match head.split("FilePath/").nth(1).unwrap().as_bytes()[0] {
                    b'a' => reply("404 Not Found", "", ""),
                    b'b' => reply("200 OK", "", "<html>Sign in to the school network</html>"),
                    b'c' => reply("200 OK", "", PICTURE).replace("/>", ""),
                    _ => reply("200 OK", "", PICTURE),
                },
            );
        let causes = vec![
            Some(Cause::Download),
            Some(Cause::NotAPicture),
            Some(Cause::Download),
            None,
        ];
        assert_eq!(
            run(&site, &["a", "b", "c", "d"], &Progress::default()),
            (causes, 1)
        );
    }

    #[test]
    fn a_server_that_asks_for_a_long_wait_gets_no_more_requests() {
        let (site, requests) = serve(|_, _| {
            reply(
                "503 Busy",
                "Retry-After: Fri, 31 Dec 2100 00:00:00 GMT\r\n",
                "",
            )
        });
        assert_eq!(
            run(&site, &["a", "b", "c", "d"], &Progress::default()),
            (vec![Some(Cause::Busy); 4], 0)
        );
        assert!(lock(&requests).len() <= AT_ONCE);
    }

    #[test]
    fn cancelling_ends_a_wait() {
        let progress = Arc::new(Progress::default());
        let user = progress.clone();
        let (site, requests) = serve(move |_, _| {
            user.cancel();
            reply("429 Too Many Requests", "Retry-After: 100\r\n", "")
        });
        assert_eq!(run(&site, &["a", "b", "c"], &progress), (vec![], 0));
        assert!(lock(&requests).len() <= AT_ONCE);
    }
}
