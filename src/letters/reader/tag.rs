//! What a phrase can be. `words.txt` and `patterns.txt` call each tag by the name beside it.

use crate::rules::Verb;

macro_rules! tags {
    ($($(#[$doc:meta])* $tag:ident $name:literal)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Tag { $($(#[$doc])* $tag),* }

        impl Tag {
            pub fn named(name: &str) -> Option<Self> {
                match name { $($name => Some(Self::$tag),)* _ => None }
            }
        }
    };
}

tags! {
    // The sections of words.txt, which shows them best.
    Halt "halt"  Hold "hold"  Move "move"  Engage "engage"  Attack "attack"  Recce "recce"  Retreat "retreat"
    Take "take"  Pull "pull"  FallBack "fall-back"  LineOfRetreat "line-of-retreat"  Beaten "beaten"  Stay "stay"
    InPlace "in-place"  Keep "keep"  Unchanged "unchanged"  Nothing "nothing"  Continue "continue"  Same "same"
    Ditto "ditto"  Then "then"  And "and"  While "while"  Except "except"  With "with"  Follow "follow"  To "to"  Via "via"
    From "from"  At "at"  There "there"  Squares "squares"  Respectively "respectively"  Near "near"  InsteadOf "instead-of"
    Replacements "replacements"  OrderOfMarch "order-of-march"  InLine "in-line"  InColumn "in-column"  ByRoad "by-road"
    Road "road"  Ground "ground"  North "north"  East "east"  South "south"  West "west"  I "i"  Me "me"  We "we"
    They "they"  Both "both"  Chief "chief"  Troops "troops"  All "all"  TheRest "the-rest"  Enemy "enemy"
    Condition "condition"  InCase "in-case"  Negation "negation"  Choice "choice"  Perhaps "perhaps"  Time "time"
    SecondThoughts "second-thoughts"  Oops "oops"  SetAside "set-aside"  PointsBack "points-back"  Deed "deed"  Part "part"
    Arm "arm"  Today "today"  Tomorrow "tomorrow"  Weekday "weekday"  Must "must"  Will "will"  Please "please"  Is "is"
    Reason "reason"  Aim "aim"  Look "look"  Fight "fight"  Tells "tells"  Courtesy "courtesy"  Heading "heading"
    SmallPrint "small-print"  Article "article"  Preposition "preposition"  Idle "idle"

    // What the campaign and the page give.
    Corps "corps"  Place "place"  OwnArmy "own-army"  Ally "ally"  Task "task"  Leader "leader"  Message "message"
    Date "date"  Figure "figure"  Unknown "unknown"  Comma "comma"  Colon "colon"  Semicolon "semicolon"  Dash "dash"
    Stop "stop"  Open "open"  Close "close"  Question "question"  Sign "sign"  Start "start"  End "end"

    // What the patterns make.
    /// Every corps, but for those that the phrase names.
    Everyone "everyone"
    /// Every corps that has no order of its own.
    Others "others"
    /// The writer, where he is told something.
    Myself "myself"
    /// A corps that is talked of, and that "he" may mean next.
    Topic "topic"
    /// A corps that is named in passing.
    Mention "mention"
    /// "With Ney".
    Beside "beside"
    /// "Follows Ney", "to join Ney".
    Behind "behind"
    /// A place on the way.
    Way "way"
    /// Where the writer thinks that the corps is.
    Origin "origin"
    /// "Two squares".
    Distance "distance"
    /// "The bridge", which is clear only in an order that names a place.
    Vague "vague"
    /// The whole of "if things go badly".
    IfBeaten "if-beaten"
    /// The whole of "if pressed, retire on Halle".
    Refuge "refuge"
    /// "Fall back on Halle", which is a march unless it adds to another order.
    Recoil "recoil"
    /// "Do not attack Gotha", which is clear only beside an order that says otherwise.
    Forbidden "forbidden"
    /// "Attacking:", above a list.
    Banner "banner"
    /// Words that are passed over, and listed on the receipt.
    Aside "aside"
    /// It holds the letter wherever it stands.
    Objection "objection"
    /// It holds the letter if an order stands just above it.
    Sequel "sequel"
    /// It holds the letter if an order stands just under it.
    Title "title"
}

impl Tag {
    pub fn verb(self) -> Option<Verb> {
        Verb::ALL.into_iter().find(|&verb| Self::of(verb) == self)
    }

    pub fn of(verb: Verb) -> Self {
        match verb {
            Verb::Halt => Self::Halt,
            Verb::Hold => Self::Hold,
            Verb::Move => Self::Move,
            Verb::Engage => Self::Engage,
            Verb::Attack => Self::Attack,
            Verb::Recce => Self::Recce,
            Verb::Retreat => Self::Retreat,
        }
    }

    pub fn bit(self) -> u128 {
        1 << self as u8
    }

    /// It tells a corps to do something.
    pub fn commands(self) -> bool {
        use Tag::*;
        self.verb().is_some()
            || matches!(self, Stay | FallBack | LineOfRetreat | Refuge | Recoil | Task | Replacements | OrderOfMarch)
    }

    /// It names who is to obey.
    pub fn is_subject(self) -> bool {
        matches!(self, Self::Corps | Self::Everyone | Self::Others | Self::Myself)
    }

    pub fn is_mark(self) -> bool {
        use Tag::*;
        matches!(self, Comma | Colon | Semicolon | Dash | Stop | Open | Close | Question)
    }

    /// It changes nothing in an order.
    pub fn is_idle(self) -> bool {
        use Tag::*;
        self.is_mark() && self != Question
            || matches!(self, Idle | Article | Troops | Today | Courtesy | Heading | OwnArmy | Squares | Preposition)
            || matches!(self, Must | Will | Please | Is | I | Me | We | They | Both | And | While | Except | With)
            || matches!(self, To | Via | From | At | There | Aside | Mention | Topic | Oops)
    }
}
