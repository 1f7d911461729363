//! A password that is typed once.

use std::fs::File;

use crate::{
    keychain::Keychain,
    rhine,
    sending::PASSWORD,
    server::Server,
    support::{Umpire, assert_has, files_in},
};

const SESAME: &str = "open sésame ";

fn set_up(umpire: &Umpire, server: &Server) {
    let settings = format!("{{server: '{}', from: tom@example.org, user: tom, security: starttls}}", server.address);
    umpire.write("campaign/mail.yaml", settings);
}

/// Its exit status, and all that it said.
fn run(umpire: &Umpire, keychain: Option<&Keychain>, server: &Server, command: &str, typed: &str) -> String {
    let command = umpire.command(&command.split(' ').collect::<Vec<_>>());
    let mut command = keychain.into_iter().fold(command, |command, keychain| keychain.serve(command));
    command.env_remove(PASSWORD).env("SSL_CERT_FILE", server.certificate());
    let output = command.stdin(File::open(umpire.write("typed", format!("{typed}\r\n"))).unwrap()).output().unwrap();
    let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert!(files_in(&umpire.folder()).values().all(|bytes| !String::from_utf8_lossy(bytes).contains(SESAME)));
    format!("{} {said}", output.status.code().unwrap())
}

#[test]
fn a_password_is_tried_kept_used_for_its_own_server_alone_and_forgotten() {
    let (umpire, keychain) = (rhine(), Keychain::start());
    let [server, other] = [(); 2].map(|()| Server::secure("tom", SESAME));
    let with = |server, command, typed| run(&umpire, Some(&keychain), server, command, typed);
    assert_has(&with(&server, "password keep", SESAME), "1 error: no mail server is set up");
    set_up(&umpire, &server);
    assert_has(&with(&server, "password keep", "a slip"), "refused the login");
    assert_has(&with(&server, "password keep", ""), "1 error: no password was given");
    assert_has(&with(&server, "send", ""), "marchtable password keep");
    assert_has(&with(&server, "password keep", SESAME), "0 The password of tom at 127.0.0.1:");

    set_up(&umpire, &other);
    assert_has(&with(&other, "send", ""), "there is no password for");
    set_up(&umpire, &server);
    assert_has(&with(&server, "send --security none", ""), "there is no password for");
    assert_has(&with(&server, "send", ""), "2 mails sent");
    assert_eq!((server.received().len(), other.received().len()), (2, 0));

    assert_has(&with(&server, "password forget", ""), "is taken out of this computer's keychain");
    assert_has(&with(&server, "password forget", ""), "was not in");
    assert_has(&with(&server, "remind", ""), "there is no password for");
}

#[test]
fn with_no_keychain_it_says_so_and_stores_none() {
    let (umpire, server) = (rhine(), Server::secure("tom", SESAME));
    set_up(&umpire, &server);
    let said = run(&umpire, None, &server, "password keep", SESAME);
    assert_has(&said, "1 error: this computer has no keychain, so no password is stored");
    assert_has(&said, PASSWORD);
    assert_has(&run(&umpire, None, &server, "send", ""), "there is no password for");
}
