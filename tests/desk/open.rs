//! Starts `marchtable serve` on a free loopback port, and talks plain HTTP to it.

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::TcpStream,
    process::{Child, Command, Stdio},
};

use crate::support::{Umpire, marchtable};

/// The battle that [`to_battle`] brings about in the small scenario.
pub const BATTLE: &str = "elbe-1-D5";

pub fn to_battle(umpire: &Umpire) {
    umpire.orders("Red Army", "1 Red: attack Gotha");
    umpire.orders("Blue Army", "1 Blue: hold");
    umpire.run(&["day"]);
}

pub struct Desk {
    process: Child,
    /// As it was printed, with the key.
    pub address: String,
    /// `127.0.0.1:PORT`.
    pub host: String,
    pub key: String,
}

pub struct Reply {
    pub status: u16,
    pub head: String,
    pub body: String,
    pub bytes: Vec<u8>,
}

/// A field, its file's name if it is one, and its content.
pub type Part<'a> = (&'a str, Option<&'a str>, &'a [u8]);

impl Desk {
    /// On the umpire's campaign.
    pub fn of(umpire: &Umpire) -> Self {
        Self::start(umpire.command(&[]))
    }

    /// In his scratch folder, which is no campaign.
    pub fn beside(umpire: &Umpire) -> Self {
        let mut command = marchtable();
        command.current_dir(umpire.path(""));
        Self::start(command)
    }

    pub fn start(mut command: Command) -> Self {
        let mut process =
            command.args(["serve", "--port", "0"]).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut address = String::new();
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut address).unwrap();
        let (host, key) = address.trim().strip_prefix("http://").and_then(|rest| rest.split_once("/?key=")).unwrap();
        Self { host: host.into(), key: key.into(), address: address.trim().into(), process }
    }

    pub fn url(&self, path: &str) -> String {
        format!("http://{}{path}", self.host)
    }

    pub fn cookie(&self) -> String {
        format!("Cookie: marchtable-{}={}", self.host.rsplit(':').next().unwrap(), self.key)
    }

    /// With these header lines and no others. `request` is a method and a path.
    pub fn send(&self, request: &str, headers: &[&str], body: &[u8]) -> Reply {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        let headers: String = headers.iter().map(|line| format!("{line}\r\n")).collect();
        write!(stream, "{request} HTTP/1.1\r\nConnection: close\r\n{headers}\r\n").unwrap();
        stream.write_all(body).unwrap();
        let mut answer = Vec::new();
        stream.read_to_end(&mut answer).unwrap();
        let text = String::from_utf8_lossy(&answer);
        let (head, body) = text.split_once("\r\n\r\n").unwrap();
        Reply {
            status: head[9..12].parse().unwrap(),
            head: head.into(),
            body: body.into(),
            bytes: answer[head.len() + 4..].into(),
        }
    }

    /// With the desk's own Host and its key too.
    pub fn ask(&self, request: &str, more: &[&str], body: &[u8]) -> Reply {
        self.send(request, &[&[format!("Host: {}", self.host).as_str(), &self.cookie()], more].concat(), body)
    }

    pub fn get(&self, path: &str) -> Reply {
        self.ask(&format!("GET {path}"), &[], b"")
    }

    #[track_caller]
    pub fn page(&self, path: &str) -> String {
        let reply = self.get(path);
        assert_eq!(reply.status, 200, "{path}: {}", reply.body);
        reply.body
    }

    pub fn upload(&self, path: &str, parts: &[Part], headers: &[&str]) -> Reply {
        let mut body = Vec::new();
        for (name, file, content) in parts {
            let file = file.map(|file| format!("; filename=\"{file}\"")).unwrap_or_default();
            write!(body, "--cut\r\nContent-Disposition: form-data; name=\"{name}\"{file}\r\n\r\n").unwrap();
            body.extend([content, b"\r\n".as_slice()].concat());
        }
        body.extend(b"--cut--\r\n");
        let form = ["Content-Type: multipart/form-data; boundary=cut", &format!("Content-Length: {}", body.len())];
        self.ask(&format!("POST {path}"), &[&form, headers].concat(), &body)
    }

    /// What a page that is drawn now puts in its forms.
    pub fn seen(&self) -> String {
        let page = self.page("/players");
        page.split("name=\"seen\" value=\"").nth(1).and_then(|rest| rest.split('"').next()).unwrap().into()
    }

    pub fn post_as_seen(&self, seen: &str, path: &str, fields: &[(&str, &str)]) -> Reply {
        let parts = fields.iter().map(|&(name, value)| (name, None, value.as_bytes()));
        self.upload(path, &parts.chain([("seen", None, seen.as_bytes())]).collect::<Vec<_>>(), &[])
    }

    /// As from a fresh page.
    pub fn post(&self, path: &str, fields: &[(&str, &str)]) -> Reply {
        self.post_as_seen(&self.seen(), path, fields)
    }

    /// Sends a form that must be taken, and gives the page that follows.
    #[track_caller]
    pub fn act(&self, path: &str, fields: &[(&str, &str)]) -> String {
        self.follow(&self.post(path, fields))
    }

    #[track_caller]
    pub fn follow(&self, reply: &Reply) -> String {
        assert_eq!(reply.status, 303, "{}", reply.body);
        self.page(reply.header("location"))
    }
}

impl Reply {
    pub fn header(&self, name: &str) -> &str {
        self.head.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": ")).unwrap_or_default()
    }

    /// What is shown beside a field.
    #[track_caller]
    pub fn beside(&self, field: &str) -> &str {
        assert_eq!(self.status / 100, 4, "{}", self.body);
        let after = self.body.split(&format!("id=\"why-{field}\">")).nth(1);
        after
            .and_then(|rest| rest.split("</div>").next())
            .unwrap_or_else(|| panic!("nothing is beside {field}: {}", self.body))
    }
}

impl Drop for Desk {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}
