//! The desk keeps a password when it is asked to.

use crate::{
    keychain::Keychain,
    mail_server::Server,
    open::{Desk, to_battle},
    support::{SMALL, Umpire, assert_has},
    wordpress::{USER, WordPress},
};

#[test]
fn the_mail_password_is_kept_only_if_asked_and_only_in_a_keychain() {
    let (umpire, server, keychain) = (Umpire::with_scenario(SMALL), Server::secure("tom", "sesame"), Keychain::start());
    umpire.run(&["player", "set", "Red Army", "--email", "red@example.org"]);
    let settings = format!("{{server: '{}', from: tom@example.org, user: tom, security: starttls}}", server.address);
    umpire.write("campaign/mail.yaml", settings);
    let command = || {
        let mut command = umpire.command(&[]);
        command.env("SSL_CERT_FILE", server.certificate());
        command
    };
    let (without, desk) = (Desk::start(command()), Desk::start(keychain.serve(command())));
    let send = |desk: &Desk, what, password, keep| {
        desk.act("/papers", &[("do", what), ("password", password), ("keep", keep)])
    };
    let page = send(&without, "send", "sesame", "yes");
    assert_has(&page, "1 of 1 mail sent");
    assert_has(&page, "The password is not kept. This computer has no keychain");

    assert_has(&send(&desk, "remind", "a slip", "yes"), "The password is not kept");
    assert_has(&send(&desk, "remind", "sesame", ""), "1 of 1 mail sent");
    assert_has(&desk.act("/papers", &[("do", "forget")]), "No password was kept");
    assert_has(&send(&desk, "send", "sesame", "yes"), "The password is kept");
    umpire.orders("Red Army", "1 Red: hold");
    assert_has(&send(&desk, "send", "", ""), "1 of 1 mail sent");
    assert_has(&desk.act("/papers", &[("do", "forget")]), "The password is forgotten");
}

#[test]
fn the_blogs_password_is_typed_once_for_the_desk_and_the_terminal() {
    let (umpire, blog, keychain) = (Umpire::with_scenario(SMALL), WordPress::start(), Keychain::start());
    let desk = Desk::start(keychain.serve(umpire.command(&[])));
    to_battle(&umpire);
    umpire.result(crate::open::BATTLE, "winner: Red");
    desk.act("/papers/blog", &[("do", "wordpress"), ("site", &blog.url), ("user", USER)]);
    let page = desk.act("/papers/blog", &[("do", "publish"), ("password", &blog.password), ("keep", "yes")]);
    assert_has(&page, "The password is kept");
    let before = blog.posts().len();
    umpire.run(&["end", "--reveal"]);
    let run = |words: &[&str]| keychain.serve(umpire.command(words)).output().unwrap();
    assert!(run(&["diary", "publish"]).status.success() && blog.posts().len() > before);
    let forgotten = run(&["password", "forget", "--wordpress", &blog.url, "--user", USER]);
    assert_has(&String::from_utf8_lossy(&forgotten.stdout), "is taken out of");
}
