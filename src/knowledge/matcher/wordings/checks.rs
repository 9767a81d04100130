//! The checks that every table of wordings must pass.

use std::collections::BTreeSet;

use super::*;

/// Places where a user's name stands in messages of every kind. `NAME` is replaced.
const QUOTED_NAMES: &[&str] = &[
    r#"MountVolume.SetUp failed for volume "NAME" : mystery"#,
    r#"caused "mystery in container \"NAME\": mystery""#,
    "mystery for 'NAME': mystery",
    "mystery: unattached volumes=[data NAME]: mystery",
    "mystery in registry.example.com/team/NAME: mystery",
    "mystery: NAME.example.com: mystery",
    "mystery: my-NAME: mystery",
    "mystery: nas:/exports/NAME: mystery",
    "mystery: /data/NAME/file: mystery",
];
const QUOTED_PATHS: &[&str] = &[r#"mystery at "/data/NAME": mystery"#, r#"mystery at \"/data/NAME/file\": mystery"#];

impl<M: DeserializeOwned + Clone> Wordings<M> {
    fn row_of(&self, text: &str) -> Option<&Wording<M>> {
        self.row(&Message::new(text)).map(|(row, _)| row)
    }

    /// `bare_names` are messages of this table's kind that have a user's name, `NAME`, with no quotes around it.
    pub fn check(&self, bare_names: &[&str]) {
        self.assert_examples(|example| self.row_of(example));
        let problems = [self.phrases_without_example(), self.unreachable_phrases(), self.matched_names(bare_names)];
        let problems = problems.concat();
        assert!(problems.is_empty(), "{}", problems.join("\n"));
    }

    /// Each example, with the place and the meaning of its row.
    pub fn examples(&self) -> Vec<(String, M, String)> {
        let mut all = Vec::new();
        for entry in self.well_formed() {
            all.extend(entry.examples.into_iter().map(|text| (entry.place.clone(), entry.row.meaning.clone(), text)));
        }
        all
    }

    fn phrases_without_example(&self) -> Vec<String> {
        let mut problems = Vec::new();
        for entry in self.well_formed() {
            let occurs = |phrase: &Phrase| entry.examples.iter().any(|text| phrase.find(&Message::new(text)).is_some());
            let lacking = entry.row.pattern.phrases.iter().filter(|phrase| !occurs(phrase));
            problems.extend(lacking.map(|phrase| format!("{}: no example has `{}`", entry.place, phrase.text)));
        }
        problems
    }

    /// Each phrase by itself, with each of `with`, must get to its own row: otherwise an earlier row hides it.
    fn unreachable_phrases(&self) -> Vec<String> {
        let mut problems = Vec::new();
        for entry in self.well_formed() {
            let Pattern { phrases, unconfirmed, with, .. } = &entry.row.pattern;
            let others = if with.is_empty() { vec![""] } else { with.iter().map(|phrase| &*phrase.text).collect() };
            for phrase in phrases.iter().chain(unconfirmed) {
                for other in &others {
                    let text = format!("{} | {other}", phrase.text).replace("$path", "/x").replace(['$', '*'], "X");
                    problems.extend(self.misdirected(&text, &entry, self.row_of(&text)));
                }
            }
        }
        problems
    }

    /// Makes names and paths from the words of every phrase. No phrase may occur because of such a name.
    fn matched_names(&self, bare_names: &[&str]) -> Vec<String> {
        let mut problems = Vec::new();
        for entry in self.well_formed() {
            let Pattern { phrases, unconfirmed, with, unless, .. } = &entry.row.pattern;
            for phrase in [phrases, unconfirmed, with, unless].into_iter().flatten() {
                let lower = phrase.text.to_ascii_lowercase();
                let words: Vec<&str> =
                    lower.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
                let mut names: BTreeSet<String> = words.iter().map(|word| word.to_string()).collect();
                names.extend(["-", ""].map(|between| words.join(between)));
                let mut uses: Vec<(&str, &str)> = Vec::new();
                for place in QUOTED_NAMES.iter().chain(bare_names).chain(QUOTED_PATHS) {
                    uses.extend(names.iter().map(|name| (*place, name.as_str())));
                }
                let folder = words.join(" ");
                uses.extend(QUOTED_PATHS.iter().map(|place| (*place, folder.as_str())));
                let occurs = |text: &str| phrase.find(&Message::new(text)).is_some();
                let wrong = uses.iter().filter(|(place, _)| !occurs(&place.replace("NAME", "harmless")));
                let wrong = wrong.map(|(place, name)| place.replace("NAME", name)).find(|text| occurs(text));
                problems
                    .extend(wrong.map(|text| format!("{}: `{}` matches a name in `{text}`", entry.place, phrase.text)));
            }
        }
        problems
    }
}

#[derive(Clone, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Meaning {
    Full,
}

/// A table whose second row, on line 5, is this one.
fn table_with(row: &str) -> Wordings<Meaning> {
    let text = format!("# A comment.\n- meaning: full\n  phrases: [disk full]\n  examples: [the disk full]\n- {row}\n");
    Table::of_text("disks.yaml", text.leak())
}

#[test]
fn a_malformed_row_is_named_by_file_and_line_and_is_left_out() {
    for (row, problem) in [
        ("{meaning: full, phrases: [a b], phrase: [c], examples: [a b]}", "unknown field `phrase`"),
        ("{meaning: empty, phrases: [a b], examples: [a b]}", "meaning: unknown variant `empty`, expected `full`"),
        ("{phrases: [a b], examples: [a b]}", "missing field `meaning`"),
        ("{meaning: full, phrases: [a b]}", "the row needs an example"),
        ("{meaning: full, phrases: [a b], examples: []}", "the row needs an example"),
        ("{meaning: full, phrases: [], examples: [a b]}", "the row needs a phrase"),
        ("{meaning: full, phrases: [a b, ' '], examples: [a b]}", "the phrase ` ` has no word"),
        ("{meaning: full, phrases: [a $b], examples: [a b]}", "unknown placeholder `$b`"),
        ("a b", "a row is a map"),
    ] {
        let table = table_with(row);
        let found = table.first_problem().unwrap();
        assert!(found.starts_with(&format!("disks.yaml:5: {problem}")), "{found}");
        assert_eq!(table.rows().len(), 1);
    }
    let not_yaml = table_with("meaning: a: b");
    assert!(not_yaml.first_problem().unwrap().starts_with("disks.yaml:5: ") && not_yaml.rows().is_empty());
}

#[test]
#[should_panic(expected = "disks.yaml:5: `disk full again` goes to disks.yaml:2")]
fn an_example_that_an_earlier_row_takes_fails() {
    table_with("{meaning: full, phrases: [full again], examples: [disk full again]}").check(&[]);
}

#[test]
#[should_panic(expected = "disks.yaml:5: no example has `no room`")]
fn a_phrase_with_no_example_fails() {
    table_with("{meaning: full, phrases: [no space, no room], examples: [no space]}").check(&[]);
}

#[test]
#[should_panic(expected = "disks.yaml:5: `timeout` matches a name in `lookup timeout on`")]
fn a_phrase_that_a_name_can_trigger_fails() {
    table_with("{meaning: full, phrases: [timeout], examples: [a timeout]}").check(&["lookup NAME on"]);
}
