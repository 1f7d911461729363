//! Opens pages in real Chromium. It is slow to start, so a test starts one and opens many pages.
//!
//! The settings `CHROMEDRIVER` and `CHROMIUM` name the programs, if they are not on the PATH.

#![allow(dead_code, reason = "each test program uses its own part of this")]

use std::{
    env, fs,
    io::{BufRead, BufReader},
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    sync::LazyLock,
    thread,
};

use axum::{body::Body, http::Request};
use fantoccini::{Client, ClientBuilder, Locator};
use hyper_util::{
    client::legacy::{self, connect::HttpConnector},
    rt::TokioExecutor,
};
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::runtime::Runtime;

use crate::support::packages::{install, is_root};

pub const PHONE: u32 = 390;
pub const DESKTOP: u32 = 1280;

const CURE: &str = "These tests need Chromium and chromedriver. Install them (on Debian: apt-get install chromium \
                    chromium-driver), or set CHROMIUM and CHROMEDRIVER to where they are.";

const FLAGS: [&str; 11] = [
    "--headless",
    "--hide-scrollbars",
    "--disable-gpu",
    "--disable-quic",
    "--disable-dev-shm-usage",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-proxy-server",
    // A page that asks for the network is caught, and gets nothing.
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
];

/// Chromedriver, and Chromium unless chromedriver is to find it.
static PROGRAMS: LazyLock<(PathBuf, Option<PathBuf>)> = LazyLock::new(|| {
    let driver = || find("CHROMEDRIVER", &["chromedriver"]);
    if driver().is_none() {
        install(&["chromium", "chromium-driver"]);
    }
    (driver().expect(CURE), find("CHROMIUM", &["chromium", "chromium-browser", "google-chrome"]))
});

fn find(setting: &str, names: &[&str]) -> Option<PathBuf> {
    env::var_os(setting).map(PathBuf::from).or_else(|| {
        let folders: Vec<_> = env::split_paths(&env::var_os("PATH")?).collect();
        let files = names.iter().map(|name| format!("{name}{}", env::consts::EXE_SUFFIX));
        files.flat_map(|file| folders.iter().map(move |folder| folder.join(&file))).find(|path| path.is_file())
    })
}

/// Chromedriver, on a loopback port of its own choosing.
struct Driver {
    process: Child,
    address: String,
}

impl Driver {
    /// It chooses a port that is free for IPv6, and stops if the same one is taken for IPv4.
    fn start() -> Self {
        (0..5).find_map(|_| Self::try_a_port()).expect(CURE)
    }

    fn try_a_port() -> Option<Self> {
        let started = Command::new(&PROGRAMS.0).arg("--port=0").stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut driver = Self { process: started.expect(CURE), address: String::new() };
        let mut said = BufReader::new(driver.process.stdout.take().unwrap()).lines().map_while(Result::ok);
        let port = said.find_map(|line| Some(line.split_once("successfully on port ")?.1.replace('.', "")));
        driver.address = format!("http://127.0.0.1:{}", port?);
        thread::spawn(move || said.for_each(drop));
        Some(driver)
    }
}

impl Drop for Driver {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

pub struct Browser {
    client: Client,
    runtime: Runtime,
    driver: Driver,
    _profile: TempDir,
}

pub fn file_url(path: &Path) -> String {
    let path = std::path::absolute(path).unwrap().display().to_string().replace('\\', "/");
    format!("file:///{}", path.trim_start_matches('/').replace('%', "%25").replace('#', "%23").replace('?', "%3F"))
}

impl Browser {
    pub fn start() -> Self {
        let (driver, profile, runtime) = (Driver::start(), TempDir::new().unwrap(), Runtime::new().unwrap());
        let mut flags = FLAGS.map(String::from).to_vec();
        flags.push(format!("--user-data-dir={}", profile.path().display()));
        flags.extend(is_root().then(|| "--no-sandbox".into()));
        let mut options = json!({ "args": flags });
        if let Some(chromium) = &PROGRAMS.1 {
            options["binary"] = json!(chromium);
        }
        let logs = json!({ "browser": "ALL", "performance": "ALL" });
        let wanted = [("goog:chromeOptions".into(), options), ("goog:loggingPrefs".into(), logs)];
        let connecting = async {
            let mut builder = ClientBuilder::new(HttpConnector::new());
            builder.capabilities(wanted.into_iter().collect()).connect(&driver.address).await
        };
        let client = runtime.block_on(connecting).expect(CURE);
        let browser = Self { client, runtime, driver, _profile: profile };
        // What the browser's own start page does is no fault of ours.
        browser.open("about:blank", DESKTOP);
        browser.complaints();
        browser
    }

    /// Opens a file at phone and then desktop width, and asserts that it is sound at both.
    #[track_caller]
    pub fn check(&self, file: &Path) {
        assert!(file.is_file(), "there is no {}", file.display());
        self.check_url(&file_url(file));
    }

    #[track_caller]
    pub fn check_url(&self, url: &str) {
        for width in [PHONE, DESKTOP] {
            self.open(url, width);
            self.assert_sound();
        }
    }

    pub fn open(&self, url: &str, width: u32) {
        self.resize(width);
        self.runtime.block_on(self.client.goto(url)).unwrap();
    }

    pub fn reload(&self) {
        self.runtime.block_on(self.client.refresh()).unwrap();
    }

    /// Works in a new tab, and comes back to this one.
    pub fn in_another_tab(&self, work: impl FnOnce()) {
        let first = self.runtime.block_on(self.client.window()).unwrap();
        let second = self.runtime.block_on(self.client.new_window(true)).unwrap().handle;
        self.runtime.block_on(self.client.switch_to_window(second)).unwrap();
        work();
        self.runtime.block_on(self.client.switch_to_window(first)).unwrap();
    }

    /// For the pages that are opened from now on.
    pub fn turn_scripts_off(&self) {
        self.devtools("Emulation.setScriptExecutionDisabled", json!({ "value": true }));
    }

    pub fn resize(&self, width: u32) {
        let screen = json!({ "width": width, "height": 900, "deviceScaleFactor": 1, "mobile": false });
        self.devtools("Emulation.setDeviceMetricsOverride", screen);
    }

    #[track_caller]
    pub fn assert_sound(&self) {
        let complaints = self.complaints();
        assert!(complaints.is_empty(), "{}: {complaints:#?}", self.script("return location.href"));
    }

    /// Console errors and requests to the network since this was last asked, and any sideways scroll now.
    pub fn complaints(&self) -> Vec<String> {
        let log = |kind| self.ask("se/log", json!({ "type": kind })).as_array().unwrap().clone();
        let errors = log("browser").into_iter().filter(|entry| entry["level"] == "SEVERE");
        let mut complaints: Vec<_> = errors.map(|entry| format!("console error: {}", entry["message"])).collect();
        let home = format!("{}/", self.script("return location.origin").as_str().unwrap());
        for entry in log("performance") {
            let event = &serde_json::from_str::<Value>(entry["message"].as_str().unwrap()).unwrap()["message"];
            let url = event["params"]["request"]["url"].as_str().unwrap_or_default();
            if event["method"] == "Network.requestWillBeSent" && url.starts_with("http") && !url.starts_with(&home) {
                complaints.push(format!("request to the network: {url}"));
            }
        }
        let spill = self.script("const page = document.documentElement; return page.scrollWidth - page.clientWidth");
        if spill.as_i64() > Some(0) {
            complaints
                .push(format!("sideways scroll of {spill} pixels at a width of {}", self.script("return innerWidth")));
        }
        complaints
    }

    /// The body of a function, which may `return` something.
    #[track_caller]
    pub fn script(&self, body: &str) -> Value {
        self.runtime.block_on(self.client.execute(body, Vec::new())).unwrap()
    }

    /// All that the page shows.
    pub fn text(&self) -> String {
        self.script("return document.body.innerText").as_str().unwrap().into()
    }

    #[track_caller]
    pub fn click(&self, selector: &str) {
        self.runtime.block_on(async { self.client.find(Locator::Css(selector)).await?.click().await }).unwrap();
    }

    #[track_caller]
    pub fn type_into(&self, selector: &str, keys: &str) {
        self.runtime.block_on(async { self.client.find(Locator::Css(selector)).await?.send_keys(keys).await }).unwrap();
    }

    /// The whole length of the page, as a PNG file.
    pub fn screenshot(&self, file: &Path) {
        use base64::prelude::*;
        let size = &self.devtools("Page.getLayoutMetrics", json!({}))["cssContentSize"];
        let clip = json!({ "x": 0, "y": 0, "width": size["width"], "height": size["height"], "scale": 1 });
        let shot = self.devtools("Page.captureScreenshot", json!({ "captureBeyondViewport": true, "clip": clip }));
        fs::write(file, BASE64_STANDARD.decode(shot["data"].as_str().unwrap()).unwrap()).unwrap();
    }

    pub fn devtools(&self, command: &str, parameters: Value) -> Value {
        self.ask("goog/cdp/execute", json!({ "cmd": command, "params": parameters }))
    }

    /// One of chromedriver's own commands, which the WebDriver standard lacks.
    fn ask(&self, command: &str, body: Value) -> Value {
        self.runtime.block_on(async {
            let session = self.client.session_id().await.unwrap().unwrap();
            let request = Request::post(format!("{}/session/{session}/{command}", self.driver.address));
            let request = request.header("content-type", "application/json").body(Body::from(body.to_string()));
            let client = legacy::Client::builder(TokioExecutor::new()).build_http();
            let (head, answer) = client.request(request.unwrap()).await.unwrap().into_parts();
            let answer = axum::body::to_bytes(Body::new(answer), usize::MAX).await.unwrap();
            assert!(head.status.is_success(), "{command}: {}", String::from_utf8_lossy(&answer));
            serde_json::from_slice::<Value>(&answer).unwrap()["value"].take()
        })
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        let _ = self.runtime.block_on(self.client.clone().close());
    }
}
