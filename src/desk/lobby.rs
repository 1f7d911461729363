//! The players' pages, for as long as the desk has them open.

use std::{
    net::IpAddr,
    path::Path,
    sync::{Arc, Mutex},
};

use serde_json::{Value, json};

use super::refusal;
use crate::{
    fault::{Fault, Result},
    players::{Open, Server},
    served::locked,
};

pub struct Lobby {
    open: Open,
    /// The last thing that went wrong there.
    trouble: Arc<Mutex<Option<Fault>>>,
}

impl Lobby {
    pub fn open(folder: &Path, ip: IpAddr, port: Option<u16>, public: Option<&str>) -> Result<Self> {
        let trouble = Arc::new(Mutex::new(None));
        let kept = trouble.clone();
        let log = Arc::new(move |fault| *locked(&kept) = Some(fault));
        Ok(Self { open: Server::bind(folder, ip, port, public)?.open(log), trouble })
    }

    /// Any trouble is told once.
    pub fn shown(&self) -> Value {
        let trouble = locked(&self.trouble).take();
        json!({
            "address": self.open.base,
            "port": self.open.local.port(),
            "on_the_network": !self.open.local.ip().is_loopback(),
            "trouble": trouble.as_ref().map(refusal::sentence),
        })
    }
}
