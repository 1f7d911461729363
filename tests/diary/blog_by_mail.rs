//! Publishing by a blog's post-by-mail address, through a real mail server.

use mail_parser::{MessageParser, MimeHeaders};
use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

use crate::{
    attack_again,
    blog::{BATTLE, TRICKS, amend, assert_kept_secret, fought},
    mail_server::Server,
    support::{Umpire, assert_has, files_in},
    wordpress::pictures_in,
};

const TO: &str = "club.hush42@blog.example";

fn by<'a>(server: &'a Server, to: &'a str, more: &[&'a str]) -> Vec<&'a str> {
    [&["diary", "publish", "--to", to, "--server", &server.address, "--from", "umpire@example.org"], more].concat()
}

fn subjects(server: &Server) -> Vec<String> {
    server.received().into_iter().map(|mail| mail.subject).collect()
}

fn drafts(umpire: &Umpire) -> Vec<String> {
    let folder = umpire.path("campaign/blog/drafts");
    let files = if folder.exists() { files_in(&folder) } else { Default::default() };
    files.into_keys().filter(|name| name.ends_with(".eml")).collect()
}

#[test]
fn each_post_is_mailed_once_with_its_pictures_in_place_and_no_orders_to_the_blog() {
    let (umpire, server) = (fought(), Server::plain());
    amend(&umpire, TRICKS);
    umpire.run(&by(&server, TO, &["--remember"]));
    assert_has(&umpire.run(&["diary", "publish"]), "There is nothing new");
    assert_eq!(subjects(&server), ["1 August 1813", "Battle of Gotha"]);
    let whole = server.received().remove(1).whole;
    let mail = MessageParser::new().parse(&whole).unwrap();
    let (html, text) = (mail.body_html(0).unwrap(), mail.body_text(0).unwrap());
    let enclosed: Vec<_> = mail.attachments().map(|part| format!("cid:{}", part.content_id().unwrap())).collect();
    assert!(!enclosed.is_empty() && pictures_in(&html) == enclosed);
    for body in [html.replace("&#91;", "["), text.into_owned()] {
        assert_has(&body, "The last word.");
        assert!(
            !["[delay", "[caption", "#End", "\n--", ">--", "<hr"].iter().any(|order| body.contains(order)),
            "{body}"
        );
    }

    amend(&umpire, "story: Another tale.");
    assert_has(&umpire.run(&["diary", "publish"]), "Battle of Gotha (battle-elbe-1-D5): changed since it was mailed");
    assert_has(&umpire.run(&["diary", "publish"]), "There is nothing new");
    umpire.run(&["diary", "publish", "--again", "battle-elbe-1-d5"]);
    assert_has(&server.received()[2].text, "Another tale.");
    umpire.run(&["undo", "--day"]);
    assert_has(&umpire.run(&["diary", "publish"]), "1 August 1813 (day-001): no longer in the diary");
    assert_eq!(server.received().len(), 3);
    assert_kept_secret(&umpire, "hush42");
}

#[test]
fn a_change_is_told_of_though_a_new_part_goes_with_it_and_a_post_that_is_back_is_named() {
    let (umpire, server) = (fought(), Server::plain());
    umpire.run(&["rule", "set", "diary.battles", "at once", "--why", "the readers ask"]);
    umpire.run(&by(&server, TO, &["--remember"]));
    let (battle, publish) = (attack_again(&umpire), || umpire.run(&["diary", "publish"]));
    let tell = |words| {
        umpire.write("told.md", words);
        umpire.run(&["battle", "tell", &battle, "told.md"])
    };
    tell("One.");
    publish();
    umpire.result(&battle, "winner: Red");
    let said = publish();
    assert!(said.contains("part 2") && !said.contains("changed"), "{said}");
    umpire.write("amended.yaml", "winner: Blue");
    umpire.run(&["battle", "amend", &battle, "amended.yaml"]);
    tell("Two.");
    let said = publish();
    assert_has(&said, &format!("--again battle-{battle}"));
    assert_has(&said, "part 3");
    assert_has(&publish(), "There is nothing new");
    umpire.run(&["undo", "--day"]);
    assert_has(&publish(), "(day-002): no longer in the diary");
    umpire.run(&["redo"]);
    assert_has(&publish(), "if you deleted it on the blog, publish with --again day-002");
}

#[test]
fn a_refused_mail_goes_next_time_and_one_in_doubt_waits_for_the_umpire() {
    let (umpire, server) = (fought(), Server::plain());
    server.misbehave("DATA", "451 Not now");
    assert!(!umpire.refused(&by(&server, TO, &[])).contains("hush42"));
    server.mend("DATA");
    server.misbehave(&format!("drop-{TO}"), "");
    umpire.refused(&by(&server, TO, &[]));
    server.mend(&format!("drop-{TO}"));
    assert_has(&umpire.refused(&by(&server, TO, &[])), "--again day-001");
    assert!(server.received().is_empty());

    let it_was_there = Umpire::with_copy_of(&umpire.folder());
    it_was_there.run(&["diary", "publish", "--by-hand"]);
    it_was_there.run(&by(&server, TO, &[]));
    umpire.run(&by(&server, TO, &["--again", "day-001"]));
    assert_eq!(subjects(&server), ["Battle of Gotha", "1 August 1813", "Battle of Gotha"]);
}

#[test]
fn drafts_are_posted_only_when_he_says_so_and_do_not_outlive_their_day() {
    let umpire = fought();
    umpire.run(&["diary", "publish", "--to", TO]);
    umpire.run(&["diary", "publish", "--to", TO]);
    assert_eq!(drafts(&umpire), ["001-day-001.eml", "002-battle-elbe-1-D5.eml"]);
    assert_kept_secret(&umpire, "hush42");
    umpire.result(&attack_again(&umpire), "winner: draw");
    umpire.write("told.md", "A rumour.");
    umpire.run(&["diary", "tell", "--day", "2", "told.md"]);
    umpire.run(&["diary", "publish", "--by-hand"]);
    umpire.run(&["diary", "publish", "--to", TO]);
    assert_eq!((drafts(&umpire).len(), &*drafts(&umpire)[0]), (2, "001-day-002.eml"));
    umpire.run(&["undo", "--day"]);
    assert!(drafts(&umpire).is_empty());
    assert_has(&umpire.run(&["diary", "publish", "--by-hand"]), "nothing was recorded");
}

#[test]
fn a_new_address_is_asked_about_and_earlier_days_can_be_left_out() {
    let (umpire, server, other) = (fought(), Server::plain(), "club.other@blog.example");
    umpire.run(&by(&server, TO, &[]));
    umpire.result(&attack_again(&umpire), "winner: draw");
    assert_has(&umpire.refused(&by(&server, other, &[])), "--same-blog");
    let second_blog = Umpire::with_copy_of(&umpire.folder());
    umpire.run(&by(&server, other, &["--same-blog"]));
    assert_eq!(server.received().len(), 2 + 2);
    second_blog.run(&by(&server, other, &["--new-blog"]));
    assert_eq!(server.received().len(), 4 + 4);
    umpire.run(&by(&server, "club@elsewhere.example", &["--since", "2"]));
    umpire.run(&by(&server, "club@elsewhere.example", &[]));
    assert_eq!((server.received().len(), &*subjects(&server)[8]), (8 + 2, "2 August 1813"));
}

#[test]
fn a_post_too_large_for_one_mail_goes_in_parts_and_a_lost_photograph_is_made_again() {
    let (umpire, server, mut chance) = (fought(), Server::plain(), ChaCha8Rng::seed_from_u64(1813));
    let mut story = String::new();
    for number in 1..=7 {
        // Noise, which no encoder can make small.
        let mut noise = image::RgbImage::new(1400, 1400);
        chance.fill_bytes(&mut noise);
        noise.save(umpire.path(&format!("{number}.jpg"))).unwrap();
        story += &format!("![View {number}]({number}.jpg)\n\n");
    }
    umpire.write("story.md", story);
    umpire.run(&["battle", "tell", BATTLE, "story.md"]);
    std::fs::remove_dir_all(umpire.path("campaign/reports/diary/photos")).unwrap();
    umpire.run(&by(&server, TO, &[]));
    let parts = &server.received()[1..];
    assert!(parts.len() > 1 && parts.iter().all(|part| part.whole.len() < 10_000_000));
    assert!((1..).zip(parts).all(|(number, part)| part.subject == format!("Battle of Gotha, part {number}")));
    let text: String = parts.iter().map(|part| &*part.text).collect();
    assert_eq!(text.split("*View ").skip(1).map(|rest| &rest[..1]).collect::<String>(), "1234567");
    assert_eq!(text.matches("The result").count(), 1);
}
