//! Listening, and turning the pages' plain functions into routes.

use std::{
    io,
    net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener},
    sync::Arc,
    time::Duration,
};

use axum::{
    extract::DefaultBodyLimit,
    http::StatusCode,
    middleware,
    response::{IntoResponse, Response},
    routing::{MethodRouter, get, post},
};
use tower_http::csrf::CsrfLayer;

use super::{
    Desk,
    door::{self, Arrival, Door},
    draft, pages,
    refusal::Refusal,
    reply::{self, Reply},
    visit::{self, Visit},
};
use crate::{
    fault::{Fault, Result},
    served::locked,
};

/// So that the address is the same each time.
const USUAL_PORT: u16 = 18130;
/// Time for the page that says that the desk is closed to reach the browser.
const LAST_WORDS: Duration = Duration::from_millis(500);

pub struct Server {
    listener: TcpListener,
    address: SocketAddr,
    door: Door,
}

impl Server {
    /// With no port, the usual one, or any free one if that is taken.
    pub fn bind(ip: IpAddr, port: Option<u16>) -> Result<Self> {
        let bind = |port| TcpListener::bind((ip, port));
        let bound = port.map_or_else(|| bind(USUAL_PORT).or_else(|_| bind(0)), bind);
        let (address, listener) =
            bound.and_then(|listener| Ok((listener.local_addr()?, listener))).map_err(|error| cannot_listen(&error))?;
        Ok(Self { listener, address, door: Door::new(address.port())? })
    }

    /// What to open in a browser, with the key.
    pub fn address(&self) -> String {
        let ip = match self.address.ip() {
            IpAddr::V4(ip) if ip.is_unspecified() => Ipv4Addr::LOCALHOST.into(),
            IpAddr::V6(ip) if ip.is_unspecified() => Ipv6Addr::LOCALHOST.into(),
            ip => ip,
        };
        format!("http://{}/?key={}", SocketAddr::new(ip, self.address.port()), self.door.key())
    }

    /// Until the desk is closed or the program is stopped. A step is one append, so it may be stopped at any moment.
    pub fn run(self, desk: Desk) -> Result<()> {
        let desk = Arc::new(desk);
        let routes = pages::routes()
            .layer(DefaultBodyLimit::max(visit::BODY_BYTES))
            .layer(CsrfLayer::new().with_rejection_response(door::from_afar))
            .layer(middleware::from_fn_with_state(Arc::new(self.door), door::guard))
            .with_state(desk.clone());
        let serve = async {
            self.listener.set_nonblocking(true)?;
            let listener = tokio::net::TcpListener::from_std(self.listener)?;
            let serving = axum::serve(listener, routes.into_make_service_with_connect_info::<Arrival>());
            tokio::select! {
                served = serving => served,
                // A browser keeps idle connections, which a graceful end would wait for.
                () = async { desk.closing.notified().await; tokio::time::sleep(LAST_WORDS).await } => Ok(()),
            }
        };
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
        Ok(runtime.and_then(|runtime| runtime.block_on(serve)).map_err(|error| cannot_listen(&error))?)
    }
}

fn cannot_listen(error: &io::Error) -> Fault {
    match error.kind() {
        io::ErrorKind::AddrInUse => {
            Fault::new("another program is listening on that port", "Choose another with --port, or leave it out.")
        }
        io::ErrorKind::AddrNotAvailable => {
            Fault::new("that is not an address of this computer", "Leave out --listen, or give 0.0.0.0 for them all.")
        }
        _ => Fault::new(format!("the desk cannot listen: {error}"), "Try another port with --port."),
    }
}

pub type Answer = Result<Reply, Refusal>;
type Handler = fn(&Visit) -> Answer;
type Route = MethodRouter<Arc<Desk>>;

/// A page or a file that is only looked at.
pub fn page(show: Handler) -> Route {
    get(move |visit: Visit| apart(move || reply::finish(&visit, show(&visit), None)))
}

/// A page whose forms are sent back to it. If one is refused, the page is shown again with what was typed.
pub fn form(show: Handler, act: impl Fn(&Visit) -> Answer + Copy + Send + Sync + 'static) -> Route {
    page(show).post(move |visit: Visit| {
        apart(move || {
            let turn = locked(&visit.desk.turn);
            let acted = visit.within_limits().and_then(|()| act(&visit));
            drop(turn);
            match acted {
                Ok(done) => reply::finish(&visit, Ok(done), None),
                Err(refusal) => match show(&visit) {
                    Ok(page) => reply::finish(&visit, Ok(page), Some(refusal)),
                    Err(_) => reply::finish(&visit, Err(refusal), None),
                },
            }
        })
    })
}

/// Likewise, for forms that keep drafts, and so have a button to discard them.
pub fn drafted(show: Handler, act: Handler) -> Route {
    form(show, move |visit| if visit.action() == "discard" { draft::discard(visit) } else { act(visit) })
}

/// A question from a page's script, which changes nothing.
pub fn query(answer: Handler) -> Route {
    post(move |visit: Visit| {
        apart(move || match visit.within_limits().and_then(|()| answer(&visit)) {
            Ok(answer) => reply::finish(&visit, Ok(answer), None),
            Err(refusal) => (refusal.status, refusal.to_string()).into_response(),
        })
    })
}

/// Pages read the disk and draw maps, which must not hold up the listener.
async fn apart(work: impl FnOnce() -> Response + Send + 'static) -> Response {
    tokio::task::spawn_blocking(work).await.unwrap_or_else(|_| {
        (StatusCode::INTERNAL_SERVER_ERROR, "The desk failed to make this page. The campaign is safe.").into_response()
    })
}
