//! Parts what a player has just written from the mail that he answers or passes on.

use super::Line;
use crate::names;

/// How "So-and-so wrote:" is put, by the word that is always in it.
const WROTE: &[&str] = &[
    "wrote",
    "writes",
    "schrieb",
    "écrit",
    "escribió",
    "scritto",
    "schreef",
    "skrev",
    "escreveu",
    "napisał",
    "pisze",
    "написал",
    "пишет",
    "kirjoitti",
];
const ORIGINAL: &[&str] = &[
    "originalmessage",
    "originalnachricht",
    "ursprunglichenachricht",
    "messagedorigine",
    "mensajeoriginal",
    "messaggiooriginale",
    "oorspronkelijkbericht",
    "replymessage",
];
const FORWARDED: &[&str] = &[
    "forwardedmessage",
    "beginforwardedmessage",
    "weitergeleitetenachricht",
    "anfangderweitergeleitetennachricht",
    "messagetransfere",
    "debutdumessagereexpedie",
    "mensajereenviado",
];
const FROM: &[&str] = &["from", "von", "de", "da", "van", "fran", "fra", "od", "ot"];
const SENT: &[&str] =
    &["sent", "gesendet", "envoye", "enviado", "enviadoel", "inviato", "verzonden", "skickat", "sendt"];
const DATE: &[&str] = &["date", "datum", "fecha", "data"];
const SUBJECT: &[&str] = &["subject", "betreff", "objet", "asunto", "oggetto", "onderwerp", "amne", "emne", "temat"];
/// The most lines in a pasted block of headers.
const HEADER_LINES: usize = 8;

#[derive(Default)]
pub struct Reply {
    /// A quoted line stands here as an empty one.
    pub new: Vec<Line>,
    pub signature: Vec<Line>,
    pub quotes: bool,
    pub original: Option<Original>,
}

/// An earlier mail, set whole beneath the new text.
pub struct Original {
    /// It stands under a line that says so. Outlook says so only in the subject.
    pub is_forwarded: bool,
    pub from: String,
    pub subject: String,
    pub lines: Vec<Line>,
}

pub fn split(lines: Vec<Line>) -> Reply {
    let (mut reply, mut in_signature) = (Reply::default(), false);
    let mut place = 0;
    while let Some(line) = lines.get(place) {
        let rest = &lines[place..];
        if let Some(original) = original(rest, place == 0) {
            return Reply { quotes: true, original: Some(original), ..reply };
        }
        let attribution = attribution(rest);
        if attribution > 0 && !rest[attribution..].iter().find(|line| !is_blank(line)).is_some_and(is_quoted) {
            // Some programs mark the old mail in no other way.
            return Reply { quotes: true, ..reply };
        }
        if attribution > 0 || is_quoted(line) {
            (reply.quotes, in_signature) = (true, false);
            reply.new.push(Line { number: line.number, text: String::new() });
        } else if line.text == "-- " {
            in_signature = true;
        } else if !in_signature {
            reply.new.push(Line { number: line.number, text: without_chat_stamp(&line.text).to_owned() });
        } else if !is_blank(line) {
            reply.signature.push(line.clone());
        }
        place += attribution.max(1);
    }
    reply
}

/// A chat program puts `[05/10/2026, 19:02] Paul: ` or `05/10/2026, 19:02 - Paul: ` before each message.
fn without_chat_stamp(line: &str) -> &str {
    let message = || {
        let (stamp, rest) =
            line.strip_prefix('[').map_or_else(|| line.split_once(" - "), |rest| rest.split_once("] "))?;
        let is_stamp = stamp.starts_with(|first: char| first.is_ascii_digit())
            && stamp.contains(':')
            && stamp.contains(['/', '.'])
            && stamp.chars().all(|letter| !letter.is_alphabetic() || "apmAPM".contains(letter));
        rest.split_once(": ").filter(|_| is_stamp).map(|(_, message)| message)
    };
    message().unwrap_or(line)
}

fn is_blank(line: &Line) -> bool {
    line.text.trim().is_empty()
}

fn is_quoted(line: &Line) -> bool {
    line.text.trim_start().starts_with('>')
}

fn unquoted(line: &Line) -> &str {
    line.text.trim_start().strip_prefix('>').map_or(&line.text, |text| text.strip_prefix(' ').unwrap_or(text))
}

/// How many lines "On Sunday, the umpire wrote:" takes here. It is often wrapped.
fn attribution(lines: &[Line]) -> usize {
    let starts_one = |text: &str| {
        ["On ", "Am ", "Le ", "El ", "Il ", "Op ", "Den ", "Em ", "At "].iter().any(|word| text.starts_with(word))
            || text
                .get(..10)
                .is_some_and(|date| date.bytes().all(|byte| byte.is_ascii_digit() || b"./-".contains(&byte)))
    };
    let mut text = String::new();
    for (count, line) in (1..=3).zip(lines).take_while(|(_, line)| !is_blank(line) && !is_quoted(line)) {
        let this = line.text.trim();
        // A line that could start one is not the second of another: "On reflection, the Poles hold" stays.
        if count > 1 && (!starts_one(text.trim_start()) || starts_one(this)) {
            break;
        }
        text = format!("{text} {this}");
        if !this.ends_with(':') {
            continue;
        }
        let says_wrote = WROTE.iter().any(|word| text.contains(word));
        let is_dated = text.contains('@') || text.bytes().filter(u8::is_ascii_digit).count() >= 5;
        let heads_quote = || lines[count..].iter().take(3).find(|line| !is_blank(line)).is_some_and(is_quoted);
        let is_one =
            if says_wrote { is_dated || (count == 1 && heads_quote()) } else { text.contains('@') && heads_quote() };
        return if is_one { count } else { 0 };
    }
    0
}

/// The earlier mail that starts here under a rule or a block of headers, if one does.
fn original(lines: &[Line], is_first: bool) -> Option<Original> {
    let first = lines.first()?;
    let title = if first.text.len() < 100 { names::key(unquoted(first)) } else { String::new() };
    let is_forwarded = FORWARDED.contains(&title.as_str());
    let is_titled = is_forwarded || (ORIGINAL.contains(&title.as_str()) && !is_quoted(first));
    if !is_titled && (is_quoted(first) || field(first, FROM).is_none()) {
        return None;
    }
    let lines = &lines[usize::from(is_titled)..];
    let lines = &lines[lines.iter().take_while(|line| unquoted(line).trim().is_empty()).count()..];
    let block = || lines.iter().take(HEADER_LINES).take_while(|line| !unquoted(line).trim().is_empty());
    let find = |names| block().find_map(|line| field(line, names));
    // An order form may start with From, To and Date too, but has no address, and stands at the top.
    let is_mail = find(SENT).is_some()
        || (find(DATE).is_some() && find(FROM).is_some_and(|from| from.contains('@')) && !is_first);
    if !(is_titled || is_mail) {
        return None;
    }
    let is_header = |line: &Line| {
        [FROM, SENT, DATE, SUBJECT, &["to", "cc", "replyto", "an", "a"]]
            .iter()
            .any(|names| field(line, names).is_some())
    };
    let body =
        &lines[block().enumerate().filter(|(_, line)| is_header(line)).last().map_or(0, |(place, _)| place + 1)..];
    // Apple Mail quotes the whole of what it forwards.
    let all_quoted = lines.first().is_some_and(is_quoted);
    let plain = |line: &Line| Line {
        number: line.number,
        text: if all_quoted { unquoted(line) } else { &line.text }.to_owned(),
    };
    let text = |names| find(names).unwrap_or_default().to_owned();
    Some(Original { is_forwarded, from: text(FROM), subject: text(SUBJECT), lines: body.iter().map(plain).collect() })
}

/// What follows `From:`, or `*From:*`.
fn field<'a>(line: &'a Line, names: &[&str]) -> Option<&'a str> {
    let (name, value) = unquoted(line).split_once(':').filter(|(name, _)| name.len() < 24)?;
    names.contains(&names::key(name).as_str()).then(|| value.trim_start_matches('*').trim())
}

/// Joins the lines that a mail program wrapped as `format=flowed` (RFC 3676).
pub fn unflow(lines: Vec<Line>, deletes_space: bool) -> Vec<Line> {
    let depth = |line: &Line| line.text.bytes().take_while(|&byte| byte == b'>').count();
    let mut joined: Vec<Line> = Vec::with_capacity(lines.len());
    let mut flows = false;
    for mut line in lines {
        let quoted = depth(&line);
        if quoted == 0 && line.text.starts_with(' ') && !line.text.starts_with(" >") {
            line.text.remove(0);
        }
        let will_flow = quoted == 0 && line.text.ends_with(' ') && line.text != "-- ";
        match joined.last_mut().filter(|_| flows && quoted == 0 && line.text != "-- ") {
            Some(last) => {
                last.text.truncate(last.text.len() - usize::from(deletes_space && last.text.ends_with(' ')));
                last.text.push_str(&line.text);
            }
            None => joined.push(line),
        }
        flows = will_flow;
    }
    joined
}
