//! `replacements`: tonight's, and the umpire's choice of brigade (rule 9.4).

use serde::Serialize;

use super::Context;
use crate::{
    engine::{Ruling, rest},
    fault::Result,
    office::{Office, USUAL_CHOICE},
    view::telling::replacements,
};

/// Show tonight's replacements, or give a corps' to another brigade
///
/// Your choice takes tonight's, if the corps has rested, and lasts until that brigade is full.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  marchtable replacements\n  marchtable replacements \"4 French\" \"11 Cavalry\"")]
pub struct Replacements {
    #[arg(requires = "brigade")]
    corps: Option<String>,
    brigade: Option<String>,
    /// The corps' army, where two have a corps of that name
    #[arg(long, value_name = "NAME")]
    army: Option<String>,
    /// The reason, for the log and the army's report
    #[arg(long, value_name = "REASON", default_value = USUAL_CHOICE, requires = "corps")]
    why: String,
}

#[derive(Serialize)]
struct Row<'a> {
    theatre: &'a str,
    army: &'a str,
    corps: &'a str,
    /// False while a battle keeps the night from falling.
    given: bool,
    received: Vec<Received<'a>>,
    /// The brigade that takes them until it is full.
    chosen: Option<&'a str>,
    #[serde(skip)]
    words: [String; 2],
}

#[derive(Serialize)]
struct Received<'a> {
    brigade: &'a str,
    men: u32,
    guns: u32,
}

impl Replacements {
    pub fn run(self, context: &Context) -> Result<()> {
        let mut office = context.open()?;
        let within = office.view(self.army.as_deref())?;
        let allows = |index, army| within.is_none_or(|within| within == (index, army));
        let mut only = None;
        if let Some((corps, brigade)) = self.corps.zip(self.brigade) {
            let (index, corps) = office.find_corps(&corps, allows)?;
            let brigade = office.theatres[index].find_brigade(corps, &brigade)?;
            for ruled in office.rule(vec![(index, Ruling::Replacements { corps, brigade })], &self.why)? {
                context.say(ruled.what);
            }
            only = Some((index, corps));
        }
        let rows = rows(&office, |index, corps| {
            allows(index, office.theatres[index][corps].army) && only.is_none_or(|only| only == (index, corps))
        });
        context.show_json(&rows);
        if !rows.is_empty() {
            let cells = rows
                .into_iter()
                .map(|Row { army, corps, words: [to, others], .. }| [army.into(), corps.into(), to, others]);
            context.wrapped_table(["Army", &office.words().say("{Corps}"), "Tonight", "Also short of men"], cells);
        } else if only.is_none() {
            context.say(office.words().say("No {corps} has replacements tonight."));
        }
        Ok(())
    }
}

fn rows(office: &Office, is_wanted: impl Fn(usize, crate::forces::CorpsId) -> bool) -> Vec<Row<'_>> {
    let mut rows = Vec::new();
    for (index, theatre) in office.theatres.iter().enumerate() {
        for tonight in rest::tonight(theatre).into_iter().filter(|tonight| is_wanted(index, tonight.corps)) {
            let corps = &theatre[tonight.corps];
            let received = tonight.received.iter();
            let others = replacements::others(corps, &tonight).map(|(_, words)| words);
            rows.push(Row {
                theatre: &theatre.name,
                army: &theatre[corps.army].name,
                corps: &corps.name,
                given: theatre.today.night_fell,
                received: received
                    .map(|&(id, it)| Received { brigade: &corps[id].name, men: it.men, guns: it.guns })
                    .collect(),
                chosen: tonight.chosen.map(|id| corps[id].name.as_str()),
                words: [replacements::received(theatre, &tonight), crate::words::join(others, ", ")],
            });
        }
    }
    rows
}
