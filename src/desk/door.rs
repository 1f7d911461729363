//! Who is let in: whoever has the key, and calls the desk by its own address from one of its own pages.

use std::{
    net::{IpAddr, SocketAddr},
    sync::Arc,
};

use axum::{
    extract::{ConnectInfo, Request, State, connect_info::Connected},
    http::{HeaderMap, HeaderName, HeaderValue, StatusCode, header, uri::Authority},
    middleware::Next,
    response::{IntoResponse, Response},
    serve::IncomingStream,
};
use tokio::net::TcpListener;

use crate::fault::{Fault, Result};

/// Each is sent unless the page has set its own.
const HEADERS: [(&str, &str); 6] = [
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; connect-src 'self'; \
         form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    ),
    ("cache-control", "no-store"),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "same-origin"),
    ("cross-origin-opener-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
];

pub struct Door {
    key: String,
    port: u16,
}

/// The address of this computer at which a call arrived.
#[derive(Clone, Copy)]
pub struct Arrival(Option<IpAddr>);

impl Connected<IncomingStream<'_, TcpListener>> for Arrival {
    fn connect_info(stream: IncomingStream<'_, TcpListener>) -> Self {
        Self(stream.io().local_addr().ok().as_ref().map(SocketAddr::ip))
    }
}

impl Door {
    pub fn new(port: u16) -> Result<Self> {
        let mut bytes = [0; 16];
        getrandom::fill(&mut bytes)
            .map_err(|error| Fault::new(format!("the system gave no random numbers: {error}"), "Try again."))?;
        Ok(Self { key: format!("{:032x}", u128::from_le_bytes(bytes)), port })
    }

    pub fn key(&self) -> &str {
        &self.key
    }

    /// Hashes are compared in constant time.
    fn opens_with(&self, offered: &str) -> bool {
        blake3::hash(offered.as_bytes()) == blake3::hash(self.key.as_bytes())
    }

    /// A browser sends a host's cookies to all its ports, so each desk's has a name of its own.
    fn cookie_name(&self) -> String {
        format!("marchtable-{}", self.port)
    }

    fn has_cookie(&self, headers: &HeaderMap) -> bool {
        let name = self.cookie_name();
        let lines = headers.get_all(header::COOKIE).into_iter().filter_map(|line| line.to_str().ok());
        let mut cookies = lines.flat_map(|line| line.split(';')).filter_map(|cookie| cookie.trim().split_once('='));
        cookies.any(|(named, value)| named == name && self.opens_with(value))
    }

    /// Any other name could be a stranger's, pointed at this computer.
    fn is_own_host(&self, host: &str, Arrival(arrival): Arrival) -> bool {
        let Ok(authority) = host.parse::<Authority>() else { return false };
        let ip = authority.host().trim_matches(['[', ']']).parse::<IpAddr>().ok();
        let is_here = authority.host().eq_ignore_ascii_case("localhost")
            || ip.zip(arrival).is_some_and(|(named, arrival)| named.to_canonical() == arrival.to_canonical());
        is_here && !host.contains('@') && authority.port_u16().unwrap_or(80) == self.port
    }

    /// Gives whether the key was in the address.
    fn admit(&self, request: &Request, arrival: Arrival) -> Result<bool, &'static str> {
        let headers = request.headers();
        let host = headers.get(header::HOST).and_then(|host| host.to_str().ok()).unwrap_or_default();
        if !self.is_own_host(host, arrival) {
            return Err("The desk answers only to its own address. Open the one that `marchtable serve` printed.");
        }
        let from_afar = headers.get_all(header::ORIGIN).iter().any(|origin| *origin != format!("http://{host}"));
        if from_afar {
            return Err("This request came from another site, so the desk has refused it.");
        }
        let mut pairs = request.uri().query().unwrap_or_default().split('&');
        let in_address = pairs.any(|pair| pair.strip_prefix("key=").is_some_and(|key| self.opens_with(key)));
        if in_address || self.has_cookie(headers) {
            return Ok(in_address);
        }
        Err("The desk needs its key, which is new each time. Open the whole address that `marchtable serve` printed.")
    }
}

pub async fn guard(
    State(door): State<Arc<Door>>,
    ConnectInfo(arrival): ConnectInfo<Arrival>,
    request: Request,
    next: Next,
) -> Response {
    let admitted = door.admit(&request, arrival);
    let mut response = match admitted {
        Ok(_) => next.run(request).await,
        Err(why) => (StatusCode::FORBIDDEN, why).into_response(),
    };
    let headers = response.headers_mut();
    if admitted == Ok(true) {
        let cookie = format!("{}={}; Path=/; HttpOnly; SameSite=Strict", door.cookie_name(), door.key);
        headers.extend(HeaderValue::try_from(cookie).ok().map(|cookie| (header::SET_COOKIE, cookie)));
    }
    for (name, value) in HEADERS {
        headers.entry(HeaderName::from_static(name)).or_insert(HeaderValue::from_static(value));
    }
    response
}
