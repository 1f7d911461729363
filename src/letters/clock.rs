//! A date of our own time, as mail programs write it for people to read, in any language.

use chrono::{NaiveDate, NaiveDateTime, NaiveTime};

/// No mail is older, and most campaigns are.
const YEARS: std::ops::Range<u32> = 1995..2100;
/// How the name of each month begins, without its accents.
const MONTHS: [&str; 12] = [
    "jan ene gen sty ian tammi led oca",
    "feb fev lut helmi unor sub",
    "mar maer mrz mrt maa brez",
    "apr avr abr kwi huhti dub nis",
    "may mai maj mag mei maia touko kvet",
    "jun juin giu cze iiun iun kesa cervn haz",
    "jul juil lug lip iiul iul heina cervenc tem",
    "aug aou ago sie avg elo srp agu",
    "sep set wrz sen syys zari eyl",
    "oct okt ott out paz loka rij eki",
    "nov lis noi marras kas",
    "dec dez dic des gru dek joulu pros ara",
];

#[derive(Clone, Debug)]
pub struct Written {
    /// `5/10/2026` has two readings, and a date in words that are not known has none.
    dates: Vec<NaiveDate>,
    time: Option<NaiveTime>,
}

impl Written {
    pub fn has_time(&self) -> bool {
        self.time.is_some()
    }

    /// The latest reading that is not after `latest`.
    pub fn before(&self, latest: NaiveDateTime) -> Option<NaiveDateTime> {
        let readings = self.dates.iter().map(|date| date.and_time(self.time.unwrap_or_default()));
        readings.filter(|&reading| reading <= latest || self.dates.len() == 1).max()
    }
}

pub fn find(text: &str) -> Option<Written> {
    if text.len() > 400 || text.bytes().filter(u8::is_ascii_digit).count() < 5 {
        return None;
    }
    let words: Vec<_> = text.split_whitespace().filter(|word| !word.contains('@')).collect();
    let text = words
        .join(" ")
        .replace(['年', '月', '년', '월'], "-")
        .replace("下午", " pm ")
        .replace("午後", " pm ")
        .replace("오후", " pm ");
    let text = deunicode::deunicode(&text).to_lowercase();
    let (time, rest) = time_in(&text);
    let words: Vec<_> =
        rest.split(|sign: char| !sign.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let number = |word: &str| word.trim_end_matches(char::is_alphabetic).parse::<u32>().ok();
    let numbers: Vec<_> = words.iter().enumerate().filter_map(|(place, word)| Some((place, number(word)?))).collect();
    let date = |year: u32, month, day| NaiveDate::from_ymd_opt(year as i32, month, day);
    // A year of two digits is one of ours only beside a time of day.
    let year = |year: u32| {
        Some(if year < 100 && time.is_some() { year + 2000 } else { year }).filter(|year| YEARS.contains(year))
    };
    let in_figures = numbers.windows(3).filter(|three| three[0].0 + 2 == three[2].0).map(|three| {
        match [three[0].1, three[1].1, three[2].1] {
            [first, month, day] if YEARS.contains(&first) => vec![date(first, month, day)],
            [one, other, last] => {
                year(last).map_or(Vec::new(), |year| vec![date(year, other, one), date(year, one, other)])
            }
        }
    });
    let in_words = numbers.windows(2).filter(|two| two[1].0 - two[0].0 <= 4).map(|two| {
        let [(first, one), (last, other)] = [two[0], two[1]];
        let (year, day) = if YEARS.contains(&one) { (Some(one), other) } else { (year(other), one) };
        // The month is between the two, or else just before them, where the day of the week may be too.
        let near = words[first + 1..last].iter().chain(words[..first].last().filter(|_| first + 1 == last));
        vec![year.zip(near.filter_map(|word| month(word)).next()).and_then(|(year, month)| date(year, month, day))]
    });
    let mut readings = in_figures.chain(in_words).map(|dates| dates.into_iter().flatten().collect::<Vec<_>>());
    let mut dates = readings.find(|dates| !dates.is_empty()).unwrap_or_default();
    dates.dedup();
    let has_day = numbers.iter().any(|(_, day)| (1..=31).contains(day));
    let is_one =
        !dates.is_empty() || (time.is_some() && has_day && numbers.iter().any(|(_, year)| YEARS.contains(year)));
    is_one.then_some(Written { dates, time })
}

fn month(word: &str) -> Option<u32> {
    let starts = (1..).zip(MONTHS).flat_map(|(month, starts)| starts.split(' ').map(move |start| (start, month)));
    starts.filter(|(start, _)| word.starts_with(start)).max_by_key(|(start, _)| start.len()).map(|(_, month)| month)
}

/// The time of day, and the text without it.
fn time_in(text: &str) -> (Option<NaiveTime>, String) {
    let clock = |word: &str| {
        let word = word.trim_matches(|sign: char| !sign.is_ascii_digit());
        // `10.15` is a time in the north, but `10.10.26` is a date.
        let (hour, rest) = word.split_once([':', 'h']).or(word.split_once('.').filter(|(_, rest)| rest.len() == 2))?;
        NaiveTime::from_hms_opt(hour.parse().ok()?, rest.get(..2)?.parse().ok()?, 0)
    };
    let mut words: Vec<_> = text.split([' ', ',']).filter(|word| !word.is_empty()).collect();
    let Some((place, time)) = words.iter().enumerate().find_map(|(place, word)| Some((place, clock(word)?))) else {
        return (None, text.to_owned());
    };
    let says = |half: &str| {
        let is_it = |word: &&str| word.replace(|sign: char| !sign.is_alphabetic(), "") == half;
        // "Am" before the time is German.
        words[place..].iter().take(2).any(is_it) || (half == "pm" && words[..place].last().is_some_and(is_it))
    };
    let is_off = match chrono::Timelike::hour(&time) {
        12 => says("am"),
        hour => hour < 12 && says("pm"),
    };
    let time = if is_off { time + chrono::TimeDelta::hours(12) } else { time };
    words[place] = "at";
    (Some(time), words.join(" "))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_program_s_way_gives_the_same_moment() {
        let evening: NaiveDateTime = "2026-10-05T19:02:00".parse().unwrap();
        for text in [
            "Monday, October 5, 2026 7:02 PM",
            "Mon, Oct 5, 2026 at 7:02\u{202f}PM",
            "Mon, 05 Oct 2026 19:02:00 +0100",
            "October-05-26 7:02 PM",
            "10/5/26, 7:02 p.m.",
            "05.10.2026 19:02",
            "2026-10-05 19:02 GMT+01:00",
            "mar., 5 de octubre de 2026 19:02",
            "poniedziałek, 5 października 2026 19:02",
            "пн, 5 окт. 2026 г. в 19:02",
            "5. lokakuuta 2026 klo 19.02",
            "2026年10月5日 下午7:02",
        ] {
            assert_eq!(find(text).and_then(|written| written.before(evening)), Some(evening), "{text}");
        }
    }

    #[test]
    fn a_date_of_the_campaign_or_a_route_is_none() {
        for text in ["0600, 1 August 1813", "1 August 1813 06:00", "move 10 11 12 at dawn", "2000 men march at 06:00"] {
            assert!(find(text).is_none(), "{text}");
        }
    }
}
