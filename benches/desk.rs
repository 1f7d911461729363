//! How long the desk's pages take, over loopback, beside the same server handing out a file that is built in.

use std::{
    io::{Read, Write},
    net::{Ipv4Addr, TcpStream},
    path::Path,
    thread,
};

use marchtable::internals::{
    desk::{Desk, Server},
    input::scenario::{self, Scenario},
    office::{Late, Office},
};

use crate::{
    field::{self, Field},
    measure,
};

const ROUNDS: usize = 21;
const DAYS: u32 = 2;
const PAGES: [&str; 10] = [
    "/assets/desk.css",
    "/",
    "/orders",
    "/map",
    "/map.svg",
    "/map.svg?hour=6",
    "/map?day=0",
    "/battles",
    "/papers",
    "/history",
];

pub fn run() {
    let scratch = tempfile::tempdir().unwrap();
    let large = Field { blocks_across: 10, blocks_down: 5, block: (10, 20) }.scenario();
    let small = serve(&scratch.path().join("1813"), scenario::load("1813").unwrap());
    let large = serve(&scratch.path().join("large"), large);
    println!("1813, and a map of 100×100 with 400 corps, each after up to {DAYS} days of marching");
    measure::heading("1813", "100×100");
    for page in PAGES {
        let [small, large] = measure::medians(
            ROUNDS,
            [&mut || measure::time(|| get(&small, page)), &mut || measure::time(|| get(&large, page))],
        );
        measure::compare_times(page, small, large);
    }
}

/// Gives the desk's address, with its key.
fn serve(folder: &Path, scenario: Scenario) -> String {
    let mut campaign = Office::rehearse(folder, scenario, "bench").unwrap();
    for (index, start) in campaign.theatres.clone().iter().enumerate() {
        campaign.take_orders(index, field::letters(start, |corps| field::advance(start, corps))).unwrap();
    }
    for _ in 0..DAYS {
        if campaign.theatres.iter().any(|theatre| theatre.today.night_fell) {
            campaign.play_day(None, Late::default()).unwrap();
        }
    }
    let (server, desk) = (Server::bind(Ipv4Addr::LOCALHOST.into(), Some(0)).unwrap(), Desk::at(folder.into()));
    let address = server.address();
    thread::spawn(move || server.run(desk));
    address
}

fn get(address: &str, page: &str) -> Vec<u8> {
    let (host, key) = address.trim_start_matches("http://").split_once("/?").unwrap();
    let joint = if page.contains('?') { '&' } else { '?' };
    let (mut stream, mut answer) = (TcpStream::connect(host).unwrap(), Vec::new());
    let request = format!("GET {page}{joint}{key} HTTP/1.1\r\nHost: {host}\r\nConnection: close\r\n\r\n");
    stream.write_all(request.as_bytes()).unwrap();
    stream.read_to_end(&mut answer).unwrap();
    assert!(answer.starts_with(b"HTTP/1.1 200"), "{page} was refused");
    answer
}
