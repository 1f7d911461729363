//! Mail as the common programs write it.

use crate::{FRENCH, assert_all_mean_the_same, mail, new_orders, play_day, rhine, support::assert_has};

const PAUL: &str = "french@example.org";
const NEW: &str = "2 French: move E4\n8 Polish: hold\n";
const OLD: &str = "2 French: move B8\n4 French: attack Mainz\n";
const QUOTED: &str = "> 2 French: move B8\n> 4 French: attack Mainz\n";

fn text(body: &str) -> Vec<u8> {
    mail(PAUL, 9, &format!("Subject: Re: orders\n\n{body}")).into()
}

fn typed(content_type: &str, body: &str) -> Vec<u8> {
    mail(PAUL, 9, &format!("Subject: Re: orders\nContent-Type: {content_type}\n\n{body}")).into()
}

fn with_part(headers: &str, part: &str) -> Vec<u8> {
    typed("multipart/mixed; boundary=x", &format!("--x\n\nSee attached.\n--x\n{headers}\n\n{part}\n--x--\n"))
}

#[test]
fn only_the_new_text_counts() {
    let wrote = "On Sun, 4 Oct 2026 at 10:15, The Umpire <\numpire@example.org> wrote:\n\n";
    let outlook = "From: The Umpire <umpire@example.org>\nSent: 04 October 2026 10:15\nTo: Paul\nSubject: Report\n\n";
    assert_all_mean_the_same(&[
        ("top.eml", text(&format!("{NEW}{wrote}{QUOTED}"))),
        ("bottom.eml", text(&format!("{wrote}{QUOTED}\n{NEW}"))),
        ("inline.eml", text("> 2 French: halt\n2 French: move E4\n> 8 Polish: halt\n8 Polish: hold\n")),
        ("outlook.eml", text(&format!("{NEW}\n________________________________\n{outlook}{OLD}"))),
        ("express.eml", text(&format!("{NEW}\n----- Original Message -----\n{OLD}"))),
        ("german.eml", text(&format!("{NEW}\nVon: Tom\nGesendet: Sonntag, 4. Oktober 2026\nBetreff: x\n\n{OLD}"))),
        ("french.eml", text(&format!("{NEW}\nLe 4 oct. 2026 à 10:15, Tom a écrit :\n{QUOTED}"))),
        ("unmarked.eml", text(&format!("{NEW}\n    On Sunday, 4 October 2026, 10:15:00 BST, Tom wrote:\n\n{OLD}"))),
        ("signed.eml", text(&format!("{NEW}\n-- \nPaul, late of 4 French: attack, attack!\n"))),
        ("flowed.eml", typed("text/plain; format=flowed; delsp=yes", "2 Fre \nnch: move  \nE4\n8 Polish: hold\n")),
        ("no-charset.eml", [text(""), b"2 French: move W\xfcrzburg\n8 Polish: hold".to_vec()].concat()),
        ("saved-as-text.txt", text(NEW)),
        ("windows.eml", format!("\u{feff}{}", mail(PAUL, 9, &format!("\n{NEW}"))).replace('\n', "\r\n").into()),
    ]);
}

#[test]
fn html_attachments_and_forwards_work() {
    let html = |body: &str| typed("text/html; charset=utf-8", body);
    let passed_on = |rest: &str| mail("umpire@example.org", 10, &format!("Subject: Fwd: orders\n{rest}")).into();
    let header = format!("From: Paul <{PAUL}>\nDate: Mon, 5 Oct 2026\nSubject: orders\n\n");
    let quoted: String = format!("{header}{NEW}").lines().map(|line| format!("> {line}\n")).collect();
    assert_all_mean_the_same(&[
        (
            "divs.eml",
            html(
                "<div>2&nbsp;French: move <s>B8</s> W&uuml;rzburg</div><div>8 Polish: hold<br></div><blockquote>4 French: hold</blockquote>",
            ),
        ),
        (
            "table.eml",
            html(
                "<table><tr><th>Corps<th>To<th>Order<tr><td><p>2 French<td>E4<td>move<tr><td>8 Polish<td><td>hold</table>",
            ),
        ),
        (
            "outlook.eml",
            html(
                "<p>2 French: move E4<p>8 Polish: hold<hr><div><b>From:</b> Tom<br><b>Sent:</b> today</div><p>4 French: hold",
            ),
        ),
        ("text.eml", with_part("Content-Disposition: attachment; filename=orders.txt", NEW)),
        (
            "sheet.eml",
            with_part(
                "Content-Type: application/vnd.ms-excel; name=o.csv",
                "Corps;Order\n2 French;move E4\n8 Polish;hold",
            ),
        ),
        ("gmail-forward.eml", passed_on(&format!("\n---------- Forwarded message ---------\n{header}{NEW}"))),
        ("apple-forward.eml", passed_on(&format!("\nBegin forwarded message:\n\n{quoted}"))),
        (
            "enclosed.eml",
            passed_on(&format!(
                "Content-Type: multipart/mixed; boundary=x\n\n--x\nContent-Type: message/rfc822\n\n{}\n--x--\n",
                mail(PAUL, 9, &format!("\n{NEW}"))
            )),
        ),
        (
            "subject-dated.eml",
            mail("FRENCH@example.org", 9, &format!("Subject: Orders for {FRENCH}, 1 August 1813\n\n{NEW}")).into(),
        ),
    ]);
}

#[test]
fn the_sender_finds_the_army_and_cannot_be_overruled() {
    let umpire = rhine();
    umpire.write("stranger.eml", mail("nobody@example.org", 9, &format!("\n{NEW}")));
    assert_has(&umpire.refused(&["orders", "add", "stranger.eml"]), "nobody@example.org is not the address");
    umpire.write("rival.eml", mail("prussian@example.org", 9, &format!("\nFrom {FRENCH}\n{NEW}")));
    assert_has(&umpire.refused(&["orders", "add", "rival.eml"]), "headed Third French Army");
    assert_has(&umpire.refused(&["orders", "add", "rival.eml", "--army", FRENCH]), "who commands Prussian Army");
    let forward = format!("Subject: Fwd: x\n\n---- Forwarded message ----\nFrom: {PAUL}\n\n{NEW}");
    umpire.write("forged.eml", mail("prussian@example.org", 9, &forward));
    assert_has(&umpire.refused(&["orders", "add", "forged.eml"]), "no orders were found");

    umpire.run(&["orders", "add", "stranger.eml", "--army", FRENCH]);
    let receipt = umpire.read("campaign/reports/outbox/third-french-army-receipt-1.eml");
    assert!(receipt.contains(PAUL) && !receipt.contains("nobody@"), "{receipt}");
}

#[test]
fn the_later_mail_wins_corps_by_corps_in_whatever_order_they_come() {
    let umpire = rhine();
    umpire.write("a.eml", mail(PAUL, 11, "\n2 French: move E4"));
    umpire.write("b.eml", mail(PAUL, 9, "\n2 French: move C4\n8 Polish: hold"));
    assert_has(&umpire.run(&["orders", "add", "a.eml", "b.eml"]), "A later mail has other orders for 2 French");
    assert_eq!(new_orders(&umpire), ["2 French: move Würzburg (E4)", "8 Polish: hold"]);
}

#[test]
fn a_mailbox_may_be_handed_in_every_evening() {
    let umpire = rhine();
    let boxed = |mail: String| format!("From MAILER-DAEMON Mon Oct  5 09:00:00 2026\n{mail}\n\n");
    let mut mailbox = boxed(mail(PAUL, 9, &format!("\nFrom {FRENCH}\nDate: 1 August\n{NEW}")));
    mailbox += &boxed(mail("prussian@example.org", 9, "Subject: No change\n\n"));
    mailbox += &boxed(mail(PAUL, 10, "Auto-Submitted: auto-replied\n\nI am away."));
    umpire.write("Inbox", &mailbox);
    assert_has(&umpire.run(&["orders", "add", "Inbox", "Inbox"]), "2 letters taken, 2 taken before, 2 automatic.");
    umpire.run(&["day"]);
    umpire.write("Inbox", mailbox + &boxed(mail(PAUL, 12, "\n4 French: hold")));
    assert_has(&umpire.run(&["orders", "add", "Inbox"]), "1 letter taken, 2 taken before");
    assert_eq!(new_orders(&umpire), ["4 French: hold"]);
    umpire.run(&["undo"]);
    assert_has(&umpire.run(&["orders", "add", "Inbox"]), "1 letter taken, 2 taken before");
}

#[test]
fn an_answer_to_an_old_report_is_not_taken_in_silence() {
    let umpire = rhine();
    let answer = |hour, title: &str| {
        umpire.write("a.eml", mail(PAUL, hour, &format!("Subject: Re: {FRENCH}: {title}\n\n{NEW}")));
        ["orders", "add", "a.eml"]
    };
    umpire.run(&answer(9, "Opening report, on the eve of 1 August 1813"));
    play_day(&umpire);
    assert_has(&umpire.refused(&answer(10, "Opening report, on the eve of 1 August 1813")), "--any-date");
    assert_has(&umpire.refused(&answer(10, "orders received for 1 August 1813")), "the next day is 2 August");
    assert_has(&umpire.refused(&answer(8, "hello")), "older than one whose orders have been carried out");
    umpire.run(&answer(10, "Report of 1 August 1813"));
    play_day(&umpire);
    let late = answer(11, "Report of 1 August 1813");
    assert_has(&umpire.refused(&late), "answers the report of 1 August 1813");
    umpire.run(&[&late[..], &["--any-date"]].concat());
}
