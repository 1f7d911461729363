//! Talking to WordPress's REST interface, with an application password.

use std::{sync::Arc, time::Duration};

use base64::{Engine, prelude::BASE64_STANDARD};
use chrono::{DateTime, Utc};
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::Value;
use ureq::{
    Agent, Body, RequestBuilder,
    http::Response,
    tls::{RootCerts, TlsConfig},
};
use url::{Host, Url};

use super::refusal;
use crate::{
    fault::{Fault, Remedy},
    files::typed,
    post::keychain::{self, Account},
};

pub const PASSWORD: &str = "MARCHTABLE_WORDPRESS_PASSWORD";

const PATIENCE_TO_CONNECT: Duration = Duration::from_secs(30);
/// A small host is slow to make a picture's thumbnails.
const PATIENCE: Duration = Duration::from_mins(3);

pub struct Client {
    agent: Agent,
    site: String,
    login: String,
    /// By the blog's own clock, when we logged in. A post dated ahead of that would be held back.
    now: DateTime<Utc>,
}

#[derive(Deserialize)]
pub struct Made {
    pub id: u64,
    pub link: String,
}

#[derive(Deserialize)]
struct Medium {
    source_url: String,
}

/// The blog's front page, though he may have copied the address of its dashboard.
pub fn site(typed: &str) -> Result<String, Fault> {
    let front = ["/wp-admin", "/wp-json", "/wp-login"].iter().find_map(|page| typed.split_once(page));
    let cure = "Write it as https://example.org/blog/, with no login in it.";
    let site = typed::site(front.map_or(typed, |(front, _)| front));
    let site = site.ok_or_else(|| Fault::new("that is not the address of a web site", cure))?;
    if site.starts_with("http:") && !is_here(&site) {
        let cause = format!("{site} is not encrypted, so anyone on the way could read your password");
        return Err(Fault::new(cause, "Give its https:// address."));
    }
    Ok(site)
}

fn is_here(site: &str) -> bool {
    Url::parse(site).is_ok_and(|url| match url.host() {
        Some(Host::Ipv4(address)) => address.is_loopback(),
        Some(Host::Ipv6(address)) => address.is_loopback(),
        host => host == Some(Host::Domain("localhost")),
    })
}

pub fn account(site: &str, user: &str) -> Account {
    Account(format!("{user} at {site}"))
}

impl Client {
    /// With a password that has been typed, or else the environment's, or the keychain's.
    pub fn log_in(site: &str, user: &str, password: Option<&str>) -> Result<Self, Fault> {
        let password = keychain::given(password, PASSWORD)
            .or_else(|| account(site, user).password())
            .ok_or_else(|| Fault::remedied(format!("there is no password for {site}"), Remedy::GiveBlogPassword))?;
        #[expect(deprecated, reason = "the mail has this provider too, and the newer one is slow to build")]
        let tls = TlsConfig::builder()
            .root_certs(RootCerts::PlatformVerifier)
            .unversioned_rustls_crypto_provider(Arc::new(rustls::crypto::ring::default_provider()));
        let config = Agent::config_builder()
            .tls_config(tls.build())
            .proxy(ureq::Proxy::try_from_env().filter(|_| !is_here(site)))
            .user_agent(concat!("marchtable/", env!("CARGO_PKG_VERSION")))
            .http_status_as_error(false)
            // The password goes to this address and to no other.
            .max_redirects(0)
            .timeout_connect(Some(PATIENCE_TO_CONNECT))
            .timeout_global(Some(PATIENCE));
        let login = format!("Basic {}", BASE64_STANDARD.encode(format!("{user}:{}", password.trim())));
        let mut client = Self { agent: config.build().into(), site: site.into(), login, now: Utc::now() };
        let answer = client.get("posts", &[("per_page", "1"), ("_fields", "id")]);
        let date = answer.as_ref().ok().and_then(|answer| answer.headers().get("date")?.to_str().ok());
        client.now = date.and_then(|date| DateTime::parse_from_rfc2822(date).ok()).map_or(client.now, Into::into);
        client.read::<Vec<Value>>(answer, "the login").map(|_| client)
    }

    pub fn now(&self) -> DateTime<Utc> {
        self.now
    }

    pub fn find_post(&self, slug: &str) -> Result<Option<u64>, Fault> {
        let answer = self.get("posts", &[("slug", slug), ("status", "any"), ("_fields", "id,link")]);
        Ok(self.read::<Vec<Made>>(answer, "a search for the post")?.pop().map(|post| post.id))
    }

    pub fn create(&self, post: &Value) -> Result<Made, Fault> {
        self.read(self.post("posts", post), "the post")
    }

    /// None if it has been deleted there.
    pub fn change(&self, id: u64, post: &Value) -> Result<Option<Made>, Fault> {
        match self.post(&format!("posts/{id}"), post) {
            Ok(answer) if answer.status() == 404 && answer.body().mime_type() == Some("application/json") => Ok(None),
            answer => self.read(answer, "the post").map(Some),
        }
    }

    /// Gives its address.
    pub fn find_picture(&self, slug: &str) -> Result<Option<String>, Fault> {
        let answer = self.get("media", &[("slug", slug), ("_fields", "source_url")]);
        Ok(self.read::<Vec<Medium>>(answer, "a search for a picture")?.pop().map(|picture| picture.source_url))
    }

    /// Gives its address.
    pub fn upload(&self, slug: &str, name: &str, media_type: &str, bytes: &[u8]) -> Result<String, Fault> {
        let request = self.to("media", self.agent.post(&self.site)).query("slug", slug).content_type(media_type);
        let answer = request.header("Content-Disposition", format!("attachment; filename=\"{name}\"")).send(bytes);
        Ok(self.read::<Medium>(answer, &format!("the picture {name}"))?.source_url)
    }

    /// This form of the address works however the blog writes its own.
    fn to<B>(&self, route: &str, request: RequestBuilder<B>) -> RequestBuilder<B> {
        request.query_raw("rest_route", format!("/wp/v2/{route}")).header("Authorization", &self.login)
    }

    /// As its writer sees it, which needs the login.
    fn get(&self, route: &str, query: &[(&str, &str)]) -> Answer {
        self.to(route, self.agent.get(&self.site)).query("context", "edit").query_pairs(query.iter().copied()).call()
    }

    fn post(&self, route: &str, post: &Value) -> Answer {
        let request = self.to(route, self.agent.post(&self.site)).query("_fields", "id,link");
        request.content_type("application/json").send(post.to_string())
    }

    fn read<T: DeserializeOwned>(&self, answer: Answer, what: &str) -> Result<T, Fault> {
        let unreached = |error| refusal::unreached(&self.site, &error);
        let mut answer = answer.map_err(unreached)?;
        let body = answer.body_mut().read_to_vec().map_err(unreached)?;
        // A plugin saved with a byte-order mark puts one before every answer.
        let body = body.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&body);
        let read = serde_json::from_slice(body).ok().filter(|_| answer.status().is_success());
        read.ok_or_else(|| refusal::judge(&self.site, what, &answer, body))
    }
}

type Answer = Result<Response<Body>, ureq::Error>;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_password_is_encrypted_unless_it_stays_on_this_computer() {
        for typed in ["example.org/blog", "https://example.org/blog/wp-admin/edit.php", "example.org/blog/wp-json/"] {
            assert_eq!(site(typed).unwrap(), "https://example.org/blog/");
        }
        assert!(site("http://127.0.0.1:8080").is_ok() && site("http://localhost/").is_ok());
        assert!(site("http://example.org").is_err() && site("http://localhost.example.org").is_err());
    }
}
