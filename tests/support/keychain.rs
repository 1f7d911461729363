//! A real keychain of the test's own: GNOME's, on a private bus, with its files in a scratch folder.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    process::{Child, Command, Stdio},
    sync::Once,
    thread,
    time::Duration,
};

use tempfile::TempDir;

use crate::support::packages::install;

const BUS: &str = "DBUS_SESSION_BUS_ADDRESS";
const POLICY: &str =
    r#"<policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy>"#;

pub struct Keychain {
    processes: Vec<Child>,
    folder: TempDir,
    address: String,
}

impl Keychain {
    pub fn start() -> Self {
        static INSTALLED: Once = Once::new();
        INSTALLED.call_once(|| {
            let has = |program| Command::new(program).arg("--version").output().is_ok();
            if !["gnome-keyring-daemon", "dbus-daemon", "dbus-send"].into_iter().all(has) {
                install(&["--no-install-recommends", "gnome-keyring", "dbus"]);
            }
        });
        let needs = "this test needs a keychain: apt install gnome-keyring dbus";
        let folder = TempDir::new().unwrap();
        let (settings, socket) = (folder.path().join("bus.conf"), folder.path().join("bus"));
        fs::write(&settings, format!("<busconfig><listen>unix:path={}</listen>{POLICY}</busconfig>", socket.display()))
            .unwrap();
        let mut bus = Command::new("dbus-daemon");
        let bus = bus.args(["--nofork", "--print-address", "--config-file"]).arg(settings);
        let mut bus = bus.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect(needs);
        let address = BufReader::new(bus.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let mut keychain = Self { processes: vec![bus], folder, address };

        let mut keeper = Command::new("gnome-keyring-daemon");
        keeper.args(["--foreground", "--unlock", "--components=secrets"]).env_clear().env(BUS, &keychain.address);
        keeper.envs(["HOME", "XDG_RUNTIME_DIR"].map(|name| (name, keychain.folder.path())));
        let mut keeper = keeper.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().expect(needs);
        keeper.stdin.take().unwrap().write_all(b"unlock").unwrap();
        keychain.processes.push(keeper);
        while !keychain.is_open() {
            assert!(keychain.processes[1].try_wait().unwrap().is_none(), "the keychain did not start");
            thread::sleep(Duration::from_millis(20));
        }
        keychain
    }

    fn is_open(&self) -> bool {
        let question = "--print-reply --dest=org.freedesktop.secrets /org/freedesktop/secrets/aliases/default \
                        org.freedesktop.DBus.Properties.Get string:org.freedesktop.Secret.Collection string:Locked";
        let answer = self.serve(Command::new("dbus-send")).args(question.split_whitespace()).output().unwrap();
        String::from_utf8_lossy(&answer.stdout).contains("false")
    }

    pub fn serve(&self, mut command: Command) -> Command {
        command.env(BUS, &self.address);
        command
    }
}

impl Drop for Keychain {
    fn drop(&mut self) {
        for process in self.processes.iter_mut().rev() {
            let _ = process.kill().and_then(|()| process.wait());
        }
    }
}
