//! Splits one page of a list into its items, holding at most one of them.

use serde::{Deserialize, de::IgnoredAny};

use super::piece::{Malformed, Piece, Unfinished};
use crate::sources::scan::Brackets;

/// What surrounds the items is a kind, a version and a continue token.
const MAX_ENVELOPE: usize = 64 << 10;

const NOT_A_LIST: Malformed = Malformed("is not a Kubernetes list");

/// Where a page stands in its list.
#[derive(Debug, Default, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "camelCase", default)]
pub struct PageEnd {
    pub resource_version: String,
    /// Empty on the last page.
    #[serde(rename = "continue")]
    pub next: String,
}

#[derive(Default)]
pub struct ListSplitter {
    place: Place,
    /// The page without its items. Custom resources have their `metadata` after them.
    envelope: Vec<u8>,
    item: Unfinished,
}

#[derive(Default)]
enum Place {
    #[default]
    Envelope,
    BetweenItems,
    Item(Brackets),
}

impl ListSplitter {
    pub fn feed(&mut self, mut bytes: &[u8], mut take: impl FnMut(Piece<'_>)) -> Result<(), Malformed> {
        while let Some((&byte, rest)) = bytes.split_first() {
            match &mut self.place {
                Place::Envelope => {
                    if self.envelope.len() >= MAX_ENVELOPE {
                        return Err(NOT_A_LIST);
                    }
                    if byte == b'[' && self.at_items() {
                        self.place = Place::BetweenItems;
                    }
                    self.envelope.push(byte);
                    bytes = rest;
                }
                Place::BetweenItems => match byte {
                    b'{' => self.place = Place::Item(Brackets::default()),
                    b']' => self.place = Place::Envelope,
                    b',' | b' ' | b'\t' | b'\r' | b'\n' => bytes = rest,
                    _ => return Err(NOT_A_LIST),
                },
                Place::Item(brackets) => {
                    let Some((end, rest)) = brackets.end_in(bytes).and_then(|end| bytes.split_at_checked(end)) else {
                        self.item.extend(bytes);
                        break;
                    };
                    self.item.finish(end, &mut take);
                    self.place = Place::BetweenItems;
                    bytes = rest;
                }
            }
        }
        Ok(())
    }

    /// Inside a string the quotes of `"items"` would be escaped, so this can only match a key.
    fn at_items(&self) -> bool {
        let before_colon = self.envelope.trim_ascii_end().strip_suffix(b":");
        before_colon.is_some_and(|key| key.trim_ascii_end().ends_with(br#""items""#))
    }

    /// Fails unless the page was complete, since any object that a list lacks counts as deleted.
    pub fn finish(self) -> Result<PageEnd, Malformed> {
        #[derive(Deserialize)]
        struct Envelope {
            metadata: PageEnd,
            #[serde(rename = "items")]
            _items: IgnoredAny,
        }
        match serde_json::from_slice::<Envelope>(&self.envelope) {
            Ok(envelope) => Ok(envelope.metadata),
            Err(error) if error.is_eof() => Err(Malformed("ends in the middle of a list")),
            Err(_) => Err(NOT_A_LIST),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};
    use serde_json::{Value, json};

    use super::{super::piece::MAX_OBJECT, *};

    fn split(page: &[u8], chunk: usize) -> Result<(Vec<Option<Value>>, PageEnd), Malformed> {
        let mut splitter = ListSplitter::default();
        let mut items = Vec::new();
        for bytes in page.chunks(chunk) {
            splitter.feed(bytes, |piece| {
                items.push(match piece {
                    Piece::Whole(item) => Some(serde_json::from_slice(item).unwrap()),
                    Piece::TooLarge => None,
                });
            })?;
        }
        Ok((items, splitter.finish()?))
    }

    fn object() -> impl Strategy<Value = Value> {
        let text = || {
            let letters = prop::sample::select(vec!["\\", "\\\\", "\"", "{", "}", "[", "]", "é", "\"items\":[", "abc"]);
            prop::collection::vec(letters, 0..40).prop_map(|letters| letters.concat())
        };
        let fields = move |values| prop::collection::vec((text(), values), 0..4).prop_map(Value::from_iter);
        let leaf = prop_oneof![text().prop_map(Value::from), Just(json!(1)), Just(json!({}))];
        let value = leaf.prop_recursive(4, 24, 4, move |inner| {
            prop_oneof![prop::collection::vec(inner.clone(), 0..3).prop_map(Value::from), fields(inner)]
        });
        fields(value.boxed())
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn items_come_out_whole_wherever_chunks_end(
            items in prop::collection::vec(object(), 0..5),
            chunk in prop_oneof![1..200usize, Just(64), Just(1 << 20)],
            pretty: bool,
        ) {
            let page = json!({"items": items, "metadata": {"resourceVersion": "7", "continue": "\"items\":["}});
            let page = if pretty { format!("{page:#}") } else { page.to_string() };
            let (found, end) = split(page.as_bytes(), chunk).unwrap();
            prop_assert_eq!(found, items.into_iter().map(Some).collect::<Vec<_>>());
            prop_assert_eq!(end, PageEnd { resource_version: "7".into(), next: "\"items\":[".into() });
        }
    }

    #[test]
    fn a_page_cut_anywhere_is_refused() {
        let page = br#"{"kind":"PodList","metadata":{"resourceVersion":"7"},"items":[{"a":{"b":"}"}},{"c":1}]}"#;
        assert_eq!(split(page, 9).unwrap().0.len(), 2);
        for length in 0..page.len() {
            assert!(split(&page[..length], 9).is_err(), "accepted {length} bytes");
        }
    }

    #[test]
    fn other_answers_are_not_empty_lists() {
        for page in ["<html>Sign in</html>", "{}", r#"{"kind":"Status","metadata":{}}"#, r#"{"items":[1]}"#] {
            assert_eq!(split(page.as_bytes(), 5), Err(NOT_A_LIST), "{page}");
        }
        assert_eq!(split(br#"{"metadata":{},"items":null}"#, 5).unwrap().0, []);
    }

    #[test]
    fn an_item_too_large_is_dropped_and_the_next_is_read() {
        let page = format!(r#"{{"metadata":{{}},"items":[{{"a":"{}"}},{{"b":1}}]}}"#, "x".repeat(MAX_OBJECT));
        assert_eq!(split(page.as_bytes(), 1 << 20).unwrap().0, [None, Some(json!({"b": 1}))]);
    }
}
