//! A move's news as sentences. Those who do the same thing between one blow and the next share a sentence.

use std::fmt;

use crate::words;

pub enum News {
    /// A shot or a combat, as a whole sentence.
    Blow(String),
    /// `does` is the verb for one, and for several.
    Doing { who: Vec<String>, does: [&'static str; 2], rest: &'static str },
}

impl News {
    pub fn of(who: String, does: [&'static str; 2], rest: &'static str) -> Self {
        Self::Doing { who: vec![who], does, rest }
    }
}

#[derive(Default)]
pub struct Bulletin(Vec<News>);

impl Bulletin {
    /// It is never told ahead of a blow, or of other news of the same troops.
    fn add(&mut self, news: News) {
        if let News::Doing { who, does, rest } = &news {
            for earlier in self.0.iter_mut().rev() {
                let News::Doing { who: others, does: did, rest: before } = earlier else { break };
                if others.iter().any(|other| who.contains(other)) {
                    break;
                } else if (*did, *before) == (*does, *rest) {
                    return others.extend_from_slice(who);
                }
            }
        }
        self.0.push(news);
    }
}

impl FromIterator<News> for Bulletin {
    fn from_iter<I: IntoIterator<Item = News>>(all: I) -> Self {
        let mut bulletin = Self::default();
        all.into_iter().for_each(|news| bulletin.add(news));
        bulletin
    }
}

impl fmt::Display for Bulletin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sentences = self.0.iter().map(|news| match news {
            News::Blow(sentence) => sentence.clone(),
            News::Doing { who, does, rest } => {
                format!("{} {}{rest}.", words::list(who), does[usize::from(who.len() > 1)])
            }
        });
        f.write_str(&words::join(sentences, " "))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn like_news_shares_a_sentence_but_keeps_its_order() {
        let shaken = |who: &str| News::of(who.into(), ["is shaken", "are shaken"], "");
        let runs = |who: &str| News::of(who.into(), ["runs", "run"], "");
        let all =
            [runs("A"), shaken("B"), runs("C"), shaken("D"), runs("B"), News::Blow("E charges.".into()), runs("F")];
        assert_eq!(Bulletin::from_iter(all).to_string(), "A and C run. B and D are shaken. B runs. E charges. F runs.");
    }
}
