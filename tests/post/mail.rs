//! Mail as the common programs write it.

use crate::{
    FRENCH, assert_all_mean_the_same, mail, new_orders, play_day, rhine,
    support::{Umpire, assert_has},
};

pub const PAUL: &str = "french@example.org";
pub const NEW: &str = "2 French: move E4\n8 Polish: hold\n";
pub const OLD: &str = "2 French: move B8\n4 French: attack Mainz\n";
pub const QUOTED: &str = "> 2 French: move B8\n> 4 French: attack Mainz\n";

pub fn text(body: &str) -> Vec<u8> {
    mail(PAUL, 9, &format!("Subject: Re: orders\n\n{body}")).into()
}

pub fn typed(content_type: &str, body: &str) -> Vec<u8> {
    mail(PAUL, 9, &format!("Subject: Re: orders\nContent-Type: {content_type}\n\n{body}")).into()
}

/// The new orders that a file would leave for the next day; or `held` and the doubts; or what else becomes of it.
pub fn fate_of(umpire: &Umpire, name: &str, bytes: impl AsRef<[u8]>) -> String {
    umpire.write(name, bytes);
    let said = umpire.output(&["orders", "add", name, "--dry-run", "--json"]).stdout;
    let letter = &serde_json::from_slice::<serde_json::Value>(&said).unwrap()["letters"][0];
    let all = |list: &serde_json::Value| list.as_array().unwrap().clone().into_iter();
    let text = |value: &serde_json::Value| value.as_str().unwrap().to_owned();
    let parts: Vec<_> = match text(&letter["outcome"]).as_str() {
        "taken" => all(&letter["receipt"]["days"][0]["corps"])
            .filter(|plan| plan["new"] == true)
            .map(|plan| format!("{}: {}", text(&plan["name"]), text(&plan["order"])))
            .collect(),
        "refused" => ["held".into()].into_iter().chain(all(&letter["faults"]).map(|fault| text(&fault))).collect(),
        other => vec![other.into()],
    };
    parts.join(", ")
}

pub fn fate(umpire: &Umpire, mail: impl AsRef<[u8]>) -> String {
    fate_of(umpire, "a.eml", mail)
}

fn with_part(headers: &str, part: &str) -> Vec<u8> {
    typed("multipart/mixed; boundary=x", &format!("--x\n\nSee attached.\n--x\n{headers}\n\n{part}\n--x--\n"))
}

#[test]
fn only_the_new_text_counts() {
    let wrote = "On Sun, 4 Oct 2026 at 10:15, The Umpire <\numpire@example.org> wrote:\n\n";
    assert_all_mean_the_same(&[
        ("top.eml", text(&format!("{NEW}{wrote}{QUOTED}"))),
        ("bottom.eml", text(&format!("{wrote}{QUOTED}\n{NEW}"))),
        ("inline.eml", text("> 2 French: halt\n2 French: move E4\n> 8 Polish: halt\n8 Polish: hold\n")),
        ("french.eml", text(&format!("{NEW}\nLe 4 oct. 2026 à 10:15, Tom a écrit :\n{QUOTED}"))),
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
                "<div>2&nbsp;French: move <s>B8</s> W&uuml;rzburg</div><div>8 Polish: hold<br></div><blockquote type=cite>On 4 Oct 2026, at 10:15, Tom wrote:<br>4 French: hold</blockquote>",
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
                "<p>2 French: move E4<p>8 Polish: hold<hr><div><b>From:</b> Tom<br><b>Sent:</b> 4 October 2026 10:15<br><b>To:</b> Paul<br><b>Subject:</b> x</div><p>4 French: hold",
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
        (
            "outlook-forward.eml",
            passed_on(&format!("\n{}To: Tom\nNey: move E4\nPoniatowski: hold", header.replace("\n\n", "\n"))),
        ),
        ("apple-forward.eml", passed_on(&format!("\nBegin forwarded message:\n\n{quoted}"))),
        (
            "enclosed.eml",
            passed_on(&format!(
                "Content-Type: multipart/mixed; boundary=x\n\n--x\nContent-Type: message/rfc822\n\n{}\n--x--\n",
                mail(PAUL, 9, &format!("\n{NEW}"))
            )),
        ),
        (
            "lost-line-breaks.eml",
            typed(
                "multipart/alternative; boundary=x",
                "--x\n\n2 French: move E48 Polish: hold\n--x\nContent-Type: text/html\n\n\
                 <div>2 French: move E4</div><div>8 Polish: hold</div>\n--x--\n",
            ),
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
    assert_has(&umpire.refused(&answer(12, "Opening report, on the eve of 1 August 1813")), "--any-date");
    assert_has(&umpire.refused(&answer(13, "orders received for 1 August 1813")), "the next day is 2 August");
    assert_has(&umpire.refused(&answer(8, "hello")), "older than one whose orders have been carried out");
    umpire.run(&answer(10, "Report of 1 August 1813"));
    play_day(&umpire);
    let late = answer(11, "Report of 1 August 1813");
    assert_has(&umpire.refused(&late), "answers the report of 1 August 1813");
    umpire.run(&[&late[..], &["--any-date"]].concat());
}

#[test]
fn an_attachment_that_cannot_be_read_does_not_stop_the_orders_beside_it() {
    let umpire = rhine();
    for name in ["roster.xls", "broken.xlsx", "sketch.pdf"] {
        let part = format!(
            "Content-Type: application/octet-stream; name={name}\nContent-Transfer-Encoding: base64\n\nUEsDBAAA"
        );
        umpire.write("a.eml", typed("multipart/mixed; boundary=x", &format!("--x\n\n{NEW}--x\n{part}\n--x--\n")));
        assert_has(
            &umpire.run(&["orders", "add", "a.eml", "--dry-run"]),
            &format!("the attachment {name}, which cannot be read"),
        );
    }
}

#[test]
fn a_forward_goes_by_its_own_date_and_is_taken_once() {
    for head in [
        format!(
            "---------- Forwarded message ---------\nFrom: Paul <{PAUL}>\nDate: Mon, Oct 5, 2026 at 10:00 AM\nSubject: x"
        ),
        format!(
            "-------- Message transféré --------\nSujet : x\nDate : 05/10/2026 10:00\nDe : <{PAUL}>\nPour : u@example.org"
        ),
        "Von: Paul\nGesendet: Montag, 5. Oktober 2026 10:00\nAn: Tom\nBetreff: x".into(),
    ] {
        let umpire = rhine();
        let forward = |hour| mail("umpire@example.org", hour, &format!("Subject: WG: x\n\n{head}\n\n{OLD}"));
        umpire.write("mail/1.eml", mail(PAUL, 11, "\n2 French: move E4"));
        umpire.write("mail/2.eml", forward(22));
        umpire.write("mail/3.eml", forward(23));
        assert_has(&umpire.run(&["orders", "add", "mail"]), "2 letters taken, 1 taken before");
        assert_eq!(new_orders(&umpire), ["2 French: move Würzburg (E4)", "4 French: attack Mainz (D2)"]);
    }
}

#[test]
fn outlook_s_saved_text_is_a_mail() {
    let umpire = rhine();
    let saved = |day, subject: &str, text: &str| {
        format!("From:\tPaul\r\nSent:\tOctober {day}, 2026 7:02 PM\r\nTo:\tTom\r\nSubject:\t{subject}\r\n\r\n{text}")
    };
    umpire.write("mail/a.txt", saved(6, "Orders", "2 French: move E4"));
    umpire.write("mail/b.txt", saved(5, "Orders", "2 French: move C4"));
    umpire.run(&["orders", "add", "mail"]);
    assert_eq!(new_orders(&umpire), ["2 French: move Würzburg (E4)"]);
    play_day(&umpire);
    assert_has(&umpire.run(&["orders", "add", "mail"]), "0 letters taken, 2 taken before");
    assert_has(&fate_of(&umpire, "c.txt", saved(7, "Orders for 1 August", NEW)), "the next day is 2 August");
}

#[test]
fn a_date_in_the_subject_counts() {
    let umpire = rhine();
    let letter = |subject: &str| mail(PAUL, 9, &format!("Subject: {subject}\n\n8 Polish: hold"));
    for (subject, day) in [
        ("Moves for 3 August", 3),
        ("Day 2", 2),
        ("Re: report of 31 July, and orders for 2 August", 2),
        ("Moves, 5 October", 1),
    ] {
        umpire.write("a.eml", letter(subject));
        assert_eq!(
            umpire.json(&["orders", "add", "a.eml", "--dry-run"])["letters"][0]["receipt"]["days"][0]["day"],
            day,
            "{subject}"
        );
    }
    assert_has(&fate(&umpire, letter("Moves for 28 July 1813")), "these orders are for 28 July");
    assert_has(&fate(&umpire, letter("Away until 9 August")), "the subject names 9 August 1813");
}

#[test]
fn a_wrong_clock_does_not_beat_a_later_letter() {
    let umpire = rhine();
    let dated = |year: &str, more: &str| mail(PAUL, 9, &format!("{more}\n2 French: move C4")).replacen("2026", year, 1);
    assert_has(&fate(&umpire, dated("2999", "")), "dated 5 October 2999, so the clock");
    umpire.write("forced.eml", dated("2999", ""));
    umpire.run(&["orders", "add", "forced.eml", "--any-date"]);
    umpire.write("served.eml", dated("2998", "Received: by example.org; Mon, 5 Oct 2026 10:00:00 +0000\n"));
    umpire.write("later.eml", mail(PAUL, 11, "\n2 French: move E4"));
    umpire.run(&["orders", "add", "later.eml", "served.eml"]);
    assert_eq!(new_orders(&umpire), ["2 French: move Würzburg (E4)"]);
    assert_has(&fate(&umpire, dated("2001", "")), "dated 5 October 2001, so the clock");
}
