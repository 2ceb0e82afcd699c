//! The address at which a tunnel or a proxy offers the players' pages.

use std::fmt;
use std::str::FromStr;

use axum::http::Uri;
use wilddie_campaign::Error;

const HTTPS_PORT: u16 = 443;
/// The longest name that DNS allows.
const MAX_HOST_BYTES: usize = 253;

/// It is written as browsers write it in `Origin`: in lower case, and without the usual port.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PublicUrl(String);

impl FromStr for PublicUrl {
    type Err = Error;

    fn from_str(typed: &str) -> Result<PublicUrl, Error> {
        let typed = typed.trim();
        let refuse = |why: &str| Error::bad_value(format!("\"{typed}\" will not do as the public address; {why}"));
        let unreadable = || refuse("write it like https://table.example.org");
        let whole =
            if typed.contains("://") { typed.to_lowercase() } else { format!("https://{}", typed.to_lowercase()) };
        let url: Uri = whole.parse().map_err(|_| unreadable())?;
        let (authority, host) = url.authority().zip(url.host()).ok_or_else(unreadable)?;
        let port = url.port_u16().filter(|port| *port != 0);
        let plainly = port.map_or(host.to_owned(), |port| format!("{host}:{port}"));
        let is_label =
            |label: &str| !label.is_empty() && label.chars().all(|one| one.is_ascii_alphanumeric() || one == '-');
        let is_name =
            (host.contains('.') && host.split('.').all(is_label)) || host == "localhost" || host.starts_with('[');

        if url.scheme_str() != Some("https") {
            Err(refuse("it must start with https://, or anyone on the way could read the players' links"))
        } else if host.len() > MAX_HOST_BYTES || !is_name || authority.as_str() != plainly {
            Err(unreadable())
        } else if url.path() != "/" || whole.contains(['?', '#']) {
            Err(refuse("wilddie needs the whole host, so leave out what follows its name"))
        } else {
            Ok(PublicUrl(format!("https://{}", if port == Some(HTTPS_PORT) { host } else { &plainly })))
        }
    }
}

impl fmt::Display for PublicUrl {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::PublicUrl;

    #[test]
    fn an_address_is_read_however_it_was_pasted() {
        for typed in ["https://t.example.org", " HTTPS://T.Example.org/ ", "t.example.org", "https://t.example.org:443"]
        {
            assert_eq!(typed.parse::<PublicUrl>().unwrap().to_string(), "https://t.example.org");
        }
        assert_eq!("https://[::1]:8443/".parse::<PublicUrl>().unwrap().to_string(), "https://[::1]:8443");
    }

    #[test]
    fn one_that_cannot_work_is_refused_with_the_cause() {
        for (typed, cause) in [
            ("http://t.example.org", "must start with https"),
            ("https://t.example.org/wilddie", "whole host"),
            ("https://t.example.org/?a", "whole host"),
            ("https://t.example.org#a", "whole host"),
            ("https://me@t.example.org", "write it like"),
            ("https://t.example.org:99999", "write it like"),
            ("https://two words", "write it like"),
            ("https://würfel.example", "write it like"),
            ("https//t.example.org", "write it like"),
            ("https://t..example.org", "write it like"),
            ("https", "write it like"),
            ("", "write it like"),
        ] {
            let error = typed.parse::<PublicUrl>().unwrap_err().message;
            assert!(error.contains(cause), "{typed}: {error}");
        }
    }
}
