//! Listening for the players, alone or beside the desk.

use std::{
    future, io,
    net::{IpAddr, SocketAddr, TcpListener},
    path::{Path, PathBuf},
    thread::{self, JoinHandle},
};

use tokio::sync::oneshot;

use super::{Log, campaign::Served, routes};
use crate::{
    fault::{Fault, Result},
    seats::links,
};

/// Pages that are being made at one time. Any more wait their turn.
const AT_WORK: usize = 64;

pub struct Server {
    folder: PathBuf,
    listener: TcpListener,
    /// Where it listens.
    pub local: SocketAddr,
    /// As players reach it.
    pub base: String,
}

/// A server that runs beside the desk, until this is dropped.
pub struct Open {
    pub base: String,
    pub local: SocketAddr,
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

impl Server {
    /// `public` is the address by which players reach it, if that is not its own. New links will lead there.
    pub fn bind(folder: &Path, ip: IpAddr, port: Option<u16>, public: Option<&str>) -> Result<Self> {
        let (public, port) = (public.map(links::read_base).transpose()?, port.unwrap_or(links::USUAL_PORT));
        let bound = TcpListener::bind((ip, port)).and_then(|listener| Ok((listener.local_addr()?, listener)));
        let (local, listener) = bound.map_err(|error| cannot_listen(&error, (ip, port).into()))?;
        let base = public.unwrap_or_else(|| own_address(local));
        links::keep_base(folder, &base)?;
        Ok(Self { folder: folder.into(), listener, local, base })
    }

    /// Until the program is stopped, which it may be at any moment.
    pub fn run(self, log: Log) -> Result<()> {
        Ok(self.run_until(future::pending(), log)?)
    }

    pub fn open(self, log: Log) -> Open {
        let (base, local, (close, closed)) = (self.base.clone(), self.local, oneshot::channel());
        let run = move || self.run_until(async { _ = closed.await }, log.clone()).unwrap_or_else(&*log);
        Open { base, local, running: Some((close, thread::spawn(run))) }
    }

    fn run_until(self, closed: impl Future<Output = ()>, log: Log) -> Result<(), Fault> {
        let routes = routes::routes(Served::new(self.folder, log));
        let serve = async {
            self.listener.set_nonblocking(true)?;
            let listener = tokio::net::TcpListener::from_std(self.listener)?;
            tokio::select! {
                served = axum::serve(listener, routes.into_make_service_with_connect_info::<SocketAddr>()) => served,
                () = closed => Ok(()),
            }
        };
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().max_blocking_threads(AT_WORK).build();
        runtime.and_then(|runtime| runtime.block_on(serve)).map_err(|error| cannot_listen(&error, self.local))
    }
}

impl Drop for Open {
    /// The port is free when this returns.
    fn drop(&mut self) {
        if let Some((close, thread)) = self.running.take() {
            drop(close);
            let _ = thread.join();
        }
    }
}

/// On all its addresses, a computer goes by the name that it announces to its own network.
fn own_address(local: SocketAddr) -> String {
    let named = || {
        let name = hostname::get().ok()?.into_string().ok()?;
        links::read_base(&format!("http://{}.local:{}", name.split('.').next()?, local.port())).ok()
    };
    local.ip().is_unspecified().then(named).flatten().unwrap_or_else(|| format!("http://{local}/"))
}

fn cannot_listen(error: &io::Error, at: SocketAddr) -> Fault {
    match error.kind() {
        io::ErrorKind::AddrInUse => Fault::new(
            format!("another program is listening on port {}", at.port()),
            "Close it, or choose another port.",
        ),
        io::ErrorKind::AddrNotAvailable => {
            Fault::new(format!("{} is not an address of this computer", at.ip()), "Give 0.0.0.0 for them all.")
        }
        _ => Fault::new(format!("the players' pages cannot listen at {at}: {error}"), "Try another port."),
    }
}
