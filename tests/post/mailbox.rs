//! What a mailbox holds beside letters.

use crate::{
    mail,
    mail::{NEW, PAUL, fate},
    new_orders, rhine,
    support::assert_has,
};

fn boxed(mail: &str) -> String {
    format!("From - Mon Oct  5 09:00:00 2026\n{mail}\n\n")
}

#[test]
fn deleted_mail_is_not_read() {
    let umpire = rhine();
    let marks =
        ["X-Mozilla-Status: 0009", "X-Mozilla-Status2: 00200000", "X-Status: AD", "X-Gmail-Labels: Opened,Trash"];
    let deleted = marks.map(|mark| boxed(&mail(PAUL, 12, &format!("{mark}\n\n4 French: hold")))).concat();
    umpire.write("Inbox", deleted + &boxed(&mail(PAUL, 9, "X-Mozilla-Status: 0001\n\n2 French: hold")));
    umpire.write("maildir/cur/1.host;2,ST", mail(PAUL, 13, "Subject: x\n\n12 Baden: hold"));
    umpire.write("maildir/cur/2.host;2,RS", mail(PAUL, 10, "Subject: x\n\n8 Polish: hold"));
    umpire.write("maildir/tmp/3.host", mail(PAUL, 14, "Subject: x\n\n12 Baden: mo"));
    umpire.write("maildir/dovecot-uidlist", "3 V1 N3");
    assert_has(&umpire.run(&["orders", "add", "Inbox", "maildir"]), "2 letters taken.");
    assert_eq!(new_orders(&umpire), ["2 French: hold", "8 Polish: hold"]);
}

#[test]
fn each_mail_is_limited_and_the_box_is_not() {
    let umpire = rhine();
    let vast = mail(PAUL, 9, &format!("\n{}", format!("{}\n", "x".repeat(1023)).repeat(33 * 1024)));
    umpire.write("Inbox", boxed(&vast) + &boxed(&mail(PAUL, 10, "\n2 French: hold")));
    let said = umpire.output(&["orders", "add", "Inbox"]).stderr;
    assert_has(&String::from_utf8_lossy(&said), "Inbox, mail 1: the mail is larger than 32 MB");
    assert_eq!(new_orders(&umpire), ["2 French: hold"]);
}

#[test]
fn an_automatic_reply_is_no_letter_but_orders_from_a_form_are() {
    let umpire = rhine();
    for sign in [
        "Auto-Submitted: auto-replied",
        "Auto-Submitted: auto-generated",
        "X-Autoreply: yes",
        "Precedence: bulk",
        "Return-Path: <>",
        "Subject: Automatische Antwort: Bericht",
        "Subject: Out of Office: report",
    ] {
        assert_eq!(
            fate(&umpire, mail(PAUL, 9, &format!("{sign}\n\nI am away until the 12th."))),
            "automatic",
            "{sign}"
        );
    }
    let returned = format!("--x\nContent-Type: message/rfc822\n\n{}\n--x--", mail(PAUL, 8, &format!("\n{NEW}")));
    let bounce =
        mail("MAILER-DAEMON@example.org", 9, &format!("Content-Type: multipart/mixed; boundary=x\n\n{returned}"));
    assert_eq!(fate(&umpire, bounce), "automatic");
    assert_eq!(fate(&umpire, mail(PAUL, 9, "Auto-Submitted: auto-generated\n\n8 Polish: hold")), "8 Polish: hold");
}

#[test]
fn our_own_mail_is_no_letter_but_a_reply_to_it_is() {
    let umpire = rhine();
    umpire.run(&["remind"]);
    for draft in ["outbox/third-french-army-reminder.eml", "day-000/third-french-army/report.eml"] {
        let sent = umpire.read(&format!("campaign/reports/{draft}")).replace("X-Unsent: 1", &format!("From: {PAUL}"));
        let by_hand = sent.replace("X-Marchtable: 1\r\n", "");
        let renamed = by_hand.replace("Subject: ", "Subject: Campaign: ");
        for own in [&sent, &by_hand, &renamed] {
            assert_eq!(fate(&umpire, own), "automatic", "{draft}");
        }
    }
    let reply = "Subject: Re: Third French Army: orders wanted for 1 August 1813\n\n8 Polish: hold";
    assert_eq!(fate(&umpire, mail(PAUL, 9, reply)), "8 Polish: hold");
    assert_eq!(fate(&umpire, mail(PAUL, 9, &reply.replace("Re: ", ""))), "8 Polish: hold");
}
