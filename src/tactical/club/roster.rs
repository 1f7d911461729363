//! A campaign's brigades as the computer game's units, and the boards as its hexes.

use super::{
    figures::Rules,
    hex::Hex,
    position::{Class, State},
};
use crate::{
    forces::{Arm, Brigade, BrigadeState, Grade, Side, Weight},
    ground::Direction,
    rules::Ratio,
    tactical::{
        Board, FormUnit, TableCorps, TableSetup, UnitForm,
        conversion::{self, Part},
        form::crew,
        geometry::Point,
        paper::Paper,
    },
    words,
};

pub fn form<'a>(setup: &'a TableSetup, rules: &Rules) -> UnitForm<'a> {
    let figures = &rules.conversion;
    let size = |brigade: &Brigade| match brigade.arm {
        Arm::Infantry => figures.battalion,
        Arm::Cavalry => figures.cavalry,
        // So many men that there is a whole number of batteries, none of them without a gun.
        Arm::Artillery => brigade.men / ((brigade.guns + figures.battery / 2) / figures.battery).max(1),
    };
    let unit = |part: Part<'a>| {
        // The letter of its arm tells B3i from the hex B3.
        let name = part.name() + ["i", "c", "a"][part.brigade.arm as usize];
        let guns = (part.brigade.arm == Arm::Artillery).then_some(part.guns);
        FormUnit { name, kind: kind(&part), strength: part.men, guns, part }
    };
    let units = conversion::parts(setup, size).into_iter().map(unit).collect();
    let note = "Count skirmishers with their battalion, and a lost gun as its crew.";
    let form = UnitForm::new(["man", "men"], note, units).calling_shaken(State::Disordered.name());
    UnitForm { counts_crews: true, lasting: Ratio(figures.lasting.into(), 100), ..form }
}

fn kind(&Part { brigade, men, guns, .. }: &Part<'_>) -> String {
    let Brigade { arm, grades, weight, .. } = brigade;
    let class = match (grades.class, grades.skirmish) {
        (Grade::A, _) => Class::Guard,
        (_, Grade::A) => Class::Light,
        (Grade::C, _) => Class::Militia,
        _ => Class::Line,
    };
    let has_lances = *weight == Some(Weight::Lancers);
    let weight = weight.map(|weight| format!("{} ", weight.name())).unwrap_or_default();
    match arm {
        Arm::Infantry => format!("{} battalion", class.name()),
        Arm::Cavalry if has_lances => "lancers".into(),
        Arm::Cavalry => format!("{weight}cavalry"),
        Arm::Artillery if guns == 0 => "battery without guns".into(),
        Arm::Artillery => {
            format!("{guns} {weight}{}, {} men to a gun", if guns == 1 { "gun" } else { "guns" }, crew(men, guns))
        }
    }
}

pub fn paper(setup: &TableSetup, side: Side, rules: &Rules) -> Paper {
    let (figures, form) = (&rules.conversion, form(setup, rules));
    let mut paper = Paper::new(format!("{}: units for the hex game", setup.side(side).name));
    let lasting = match figures.lasting {
        100 => "A man lost in the game is a man lost on the map.".into(),
        lasting => format!("Of 100 men lost in the game, {lasting} are lost on the map."),
    };
    paper.paragraph(format!(
        "Each {brigade} is shared out into battalions of about {} men, cavalry of about {} or batteries of about {} guns. \
         Grade A infantry is guard, good skirmishers are light, and grade C is militia. Give each {brigade} and each \
         {corps} an officer. {lasting} Play at level {} of the club's limits.",
        figures.battalion,
        figures.cavalry,
        figures.battery,
        rules.level.name(), brigade = setup.words.brigade, corps = setup.words.corps));
    let field = Field { setup, hexes: figures.hexes as i32 };
    let [across, down] = field.size();
    paper.heading(format!("The field: {across} by {down} hexes, north at the top"));
    paper.table(["Board", "Hexes", "Ground"], setup.boards.iter().map(|board| field.row(board)));
    let own: Vec<_> = form.units.iter().filter(|unit| unit.part.side == side).collect();
    for units in own.chunk_by(|one, next| one.part.corps.id == next.part.corps.id) {
        paper.heading(&units[0].part.corps.name);
        paper.paragraph(field.entry(units[0].part.corps));
        let row = |unit: &&FormUnit<'_>| {
            let state = (unit.part.brigade.state != BrigadeState::Formed).then(|| format!(", {}", form.began(unit)));
            let kind = format!("{}{}", unit.kind, state.unwrap_or_default());
            [unit.name.clone(), unit.part.brigade.name.clone(), kind, words::thousands(unit.strength)]
        };
        paper.table(["Unit", &setup.words.say("{Brigade}"), "Kind", "Men"], units.iter().map(row));
    }
    paper
}

struct Field<'a> {
    setup: &'a TableSetup,
    /// Along the side of a board.
    hexes: i32,
}

impl Field<'_> {
    fn size(&self) -> [i32; 2] {
        [self.setup.table.columns, self.setup.table.rows].map(|boards| i32::from(boards) * self.hexes)
    }

    fn hex_at(&self, inches: Point) -> Hex {
        let along =
            |far: f32, all: i32| ((far / self.setup.board_inches() * self.hexes as f32) as i32).clamp(0, all - 1);
        let [across, down] = self.size();
        Hex::new(along(inches.x, across), along(inches.y, down))
    }

    /// The hexes of the board that a point is on.
    fn block(&self, inches: Point) -> String {
        let (hex, hexes) = (self.hex_at(inches), self.hexes);
        let first = Hex::new(hex.column / hexes * hexes, hex.row / hexes * hexes);
        format!("{first}-{}", Hex::new(first.column + hexes - 1, first.row + hexes - 1))
    }

    fn row(&self, board: &Board) -> [String; 3] {
        let centre = self.setup.centre_of(board.square);
        let ways = |what: &str, sides: &[Direction]| {
            (!sides.is_empty()).then(|| format!("{what} {}", words::list(sides.iter().map(|side| side.name()))))
        };
        let ground = [
            ways("river", &board.river).or(Some(board.terrain.name.clone())),
            board.town.as_ref().map(|town| format!("{town} at {}", self.hex_at(centre))),
            ways("road", &board.roads),
            Some(words::list(board.banks.iter().map(|bank| bank.in_words()))).filter(|banks| !banks.is_empty()),
        ];
        [board.square.to_string(), self.block(centre), words::join(ground.into_iter().flatten(), "; ")]
    }

    fn entry(&self, corps: &TableCorps) -> String {
        let (arrival, at) = (&corps.arrival, self.setup.entry_of(&corps.arrival));
        let round = if self.setup.tabletop.is_hourly() { "hour" } else { "move" };
        match arrival.edge {
            Some(edge) => {
                format!(
                    "Comes on at hex {} by the {} edge, in {round} {}.",
                    self.hex_at(at),
                    edge.name(),
                    arrival.on_move
                )
            }
            None => format!("Is placed within hexes {} before the first {round}.", self.block(at)),
        }
    }
}
