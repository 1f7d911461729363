//! Who is let in: whoever has the key, and calls the desk by its own address from one of its own pages.

use std::{
    net::{IpAddr, SocketAddr},
    sync::Arc,
};

use axum::{
    extract::{ConnectInfo, Query, Request, State, connect_info::Connected},
    http::{StatusCode, header, uri::Authority},
    middleware::Next,
    response::{IntoResponse, Response},
    serve::IncomingStream,
};
use axum_extra::extract::cookie::{Cookie, CookieJar, SameSite};
use tokio::net::TcpListener;
use tower_http::csrf::ProtectionError;

use crate::{fault::Result, rules::Secret, served};

const HEADERS: [(&str, &str); 2] = [
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; connect-src 'self'; \
         form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    ),
    ("referrer-policy", "same-origin"),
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
        Ok(Self { key: Secret::fresh()?.to_hex()[..32].into(), port })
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
        let query: Vec<(String, String)> = Query::try_from_uri(request.uri()).map(|query| query.0).unwrap_or_default();
        let in_address = query.iter().any(|(name, key)| name == "key" && self.opens_with(key));
        let cookies = CookieJar::from_headers(headers);
        if in_address || cookies.get(&self.cookie_name()).is_some_and(|cookie| self.opens_with(cookie.value())) {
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
    let response = match door.admit(&request, arrival) {
        Ok(true) => {
            let cookie = Cookie::build((door.cookie_name(), door.key.clone())).path("/").http_only(true);
            // A strict cookie is withheld after a click on another site's page, even from the desk's own redirect.
            (CookieJar::new().add(cookie.same_site(SameSite::Lax)), next.run(request).await).into_response()
        }
        Ok(false) => next.run(request).await,
        Err(why) => (StatusCode::FORBIDDEN, why).into_response(),
    };
    served::with_headers(response, &HEADERS)
}

/// The answer to a form that was sent from another site's page.
pub fn from_afar(_: ProtectionError) -> Response {
    (StatusCode::FORBIDDEN, "This request came from another site, so the desk has refused it.").into_response()
}
