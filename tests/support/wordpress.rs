//! Starts a real WordPress on loopback, with a MariaDB of its own, and reads what it shows to the public.

#![allow(dead_code, reason = "each test program uses its own part of this")]

use std::{
    fs,
    io::{BufRead, BufReader},
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    sync::LazyLock,
    thread,
    time::Duration,
};

use serde_json::Value;
use tempfile::TempDir;

use crate::support::packages::{install, is_root};

pub const USER: &str = "umpire";
const DATABASE: &str = "/usr/sbin/mariadbd";
const NEEDS: [&str; 5] = ["php-cli", "php-gd", "php-mysql", "mariadb-server-core", "mariadb-client-core"];

/// Debian's, unpacked under `target/`: installing it would start a web server for the whole machine.
static SOURCE: LazyLock<PathBuf> = LazyLock::new(|| {
    let has_all = || {
        let check = "exit(extension_loaded('gd') && extension_loaded('mysqli') ? 0 : 1);";
        Path::new(DATABASE).exists() && Command::new("php").args(["-r", check]).status().is_ok_and(|it| it.success())
    };
    if !has_all() {
        install(&NEEDS);
    }
    assert!(has_all(), "this test needs PHP and MariaDB: apt install {}", NEEDS.join(" "));
    let kept = Path::new(env!("CARGO_TARGET_TMPDIR")).join("wordpress");
    if !kept.exists() {
        let scratch = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let script = "apt-get download wordpress wordpress-theme-twentytwentythree && \
                      for package in *.deb; do dpkg-deb -x $package .; done";
        let unpack =
            || Command::new("sh").args(["-c", script]).current_dir(&scratch).output().unwrap().status.success();
        assert!(unpack() || (install(&[]), unpack()).1, "this test needs Debian's wordpress package");
        #[expect(clippy::disallowed_methods)]
        let _ = fs::rename(scratch.path().join("usr/share/wordpress"), &kept);
    }
    kept
});

pub struct WordPress {
    processes: Vec<Child>,
    folder: TempDir,
    pub url: String,
    /// An application password of an author, the least who may publish.
    pub password: String,
}

#[derive(Debug)]
pub struct Post {
    pub title: String,
    /// As a reader gets it, with its shortcodes run.
    pub html: String,
    pub link: String,
}

#[track_caller]
fn run(command: &mut Command) -> String {
    let output = command.output().unwrap();
    let [said, error] = [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes).into_owned());
    assert!(output.status.success(), "{command:?}: {said}{error}");
    said
}

impl WordPress {
    pub fn start() -> Self {
        let folder = TempDir::new().unwrap();
        let [site, data, socket] = ["site", "data", "socket"].map(|name| folder.path().join(name));
        run(Command::new("cp").arg("-a").args([&*SOURCE, &site]));
        let ours = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/support/wordpress");
        run(Command::new("cp").arg("-R").args([&ours.join("."), &site]));
        fs::create_dir(&data).unwrap();
        let mut database = Command::new(DATABASE);
        database.args(["--no-defaults", "--skip-networking", "--skip-grant-tables", "--skip-innodb"]);
        database.args(["--default-storage-engine=MyISAM", "--datadir"]).arg(&data).arg("--socket").arg(&socket);
        let database = database.args(is_root().then_some("--user=root")).stderr(Stdio::null()).spawn().unwrap();
        let mut web = Command::new("php");
        let web = web.args(["-q", "-S", "127.0.0.1:0", "-t"]).arg(&site).stderr(Stdio::piped()).spawn().unwrap();
        let mut blog = Self { processes: vec![database, web], folder, url: String::new(), password: String::new() };
        let mut log = BufReader::new(blog.processes[1].stderr.take().unwrap()).lines().map_while(Result::ok);
        blog.url = log.find_map(|line| Some(line.split_once('(')?.1.split_once(')')?.0.to_owned())).unwrap();
        thread::spawn(move || log.count());
        while !socket.exists() {
            assert!(blog.processes[0].try_wait().unwrap().is_none(), "MariaDB did not start");
            thread::sleep(Duration::from_millis(20));
        }
        fs::write(blog.folder.path().join("url"), &blog.url).unwrap();
        blog.password = run(Command::new("php").arg(site.join("set-up.php")).arg(USER));
        blog
    }

    /// Runs a line of PHP inside WordPress.
    pub fn php(&self, code: &str) -> String {
        let load = self.folder.path().join("site/wp-load.php");
        run(Command::new("php").args(["-r", &format!("require {load:?}; {code}")]))
    }

    /// `wp-content/mu-plugins/misbehave.php` lists the faults. Each happens once.
    pub fn misbehave(&self, fault: &str, at_request: u32) {
        fs::write(self.folder.path().join(fault), at_request.to_string()).unwrap();
    }

    pub fn fetch(&self, url: &str) -> Vec<u8> {
        assert!(url.starts_with(&self.url), "{url} is not on the blog");
        let agent: ureq::Agent = ureq::Agent::config_builder().proxy(None).build().into();
        agent.get(url).call().unwrap().body_mut().read_to_vec().unwrap()
    }

    fn list(&self, route: &str) -> Vec<Value> {
        let url = format!("{}/?rest_route=/wp/v2/{route}&per_page=100&order=asc", self.url);
        serde_json::from_slice(&self.fetch(&url)).unwrap()
    }

    /// Those that are public, oldest first.
    pub fn posts(&self) -> Vec<Post> {
        let text = |value: &Value| value.as_str().unwrap().to_owned();
        let read = |post: Value| Post {
            title: text(&post["title"]["rendered"]),
            html: text(&post["content"]["rendered"]),
            link: text(&post["link"]),
        };
        self.list("posts").into_iter().map(read).collect()
    }

    pub fn titles(&self) -> Vec<String> {
        self.posts().into_iter().map(|post| post.title).collect()
    }

    pub fn uploads(&self) -> usize {
        self.list("media").len()
    }
}

/// The addresses of its pictures, in order.
pub fn pictures_in(html: &str) -> Vec<&str> {
    html.split("<img").skip(1).filter_map(|tag| tag.split_once(" src=\"")?.1.split('"').next()).collect()
}

impl Drop for WordPress {
    fn drop(&mut self) {
        for process in &mut self.processes {
            let _ = (process.kill(), process.wait());
        }
    }
}
