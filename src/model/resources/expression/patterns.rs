//! `matches`, `find` and `findAll`. A regex is compiled once, and a search is charged for its worst case.

use std::collections::HashMap;
use std::convert::Infallible;
use std::sync::{Arc, Mutex, PoisonError};

use cel::common::types::{CelBool, CelInt, CelList, CelString};
use cel::common::value::{CowVal, Val};
use cel::{Context, ExecutionError};
use regex_automata::Input;
use regex_automata::nfa::thompson::{self, pikevm::PikeVM};
use regex_syntax::ast::{self, AssertionKind, Ast, ClassPerl, ClassPerlKind, ClassSetItem, Span};

use super::budget::StepBudget;
use super::functions::{self, CallResult, text, wrong_types};

/// Each function's name, whether it is a method, and how many arguments it has with its receiver.
/// The regex is always the second.
pub(super) const SIGNATURES: [(&str, bool, usize); 5] =
    [("matches", true, 2), ("matches", false, 2), ("find", true, 2), ("findAll", true, 2), ("findAll", true, 3)];

/// What the regexes of one expression may take up together, once they are compiled.
const MOST_BYTES: usize = 512 << 10;
/// A search may visit each state of the regex for each byte of the text.
const VISITS_PER_STEP: u64 = 64;
/// The steps for each byte of a regex that comes from the object, and so is compiled during the evaluation.
const STEPS_TO_COMPILE: u64 = 50;

/// Compiled regexes, by their source.
#[derive(Default)]
pub(super) struct Patterns {
    compiled: HashMap<String, PikeVM>,
    bytes: usize,
}

impl Patterns {
    /// Compiles the regex, unless that has been done.
    pub fn add(&mut self, source: &str) -> Result<PikeVM, String> {
        if let Some(known) = self.compiled.get(source) {
            return Ok(known.clone());
        }
        let limit = thompson::Config::new().nfa_size_limit(Some(MOST_BYTES.saturating_sub(self.bytes)));
        let regex = PikeVM::builder()
            .thompson(limit.which_captures(thompson::WhichCaptures::Implicit))
            .build(&with_ascii_classes(source)?)
            .map_err(|error| if error.size_limit().is_some() { "it is too large" } else { "it is not valid" })?;
        self.bytes += regex.get_nfa().memory_usage();
        self.compiled.insert(source.into(), regex.clone());
        Ok(regex)
    }
}

/// In Kubernetes, `\d`, `\s`, `\w` and `\b` know only ASCII. The library's know Unicode, and are far larger.
fn with_ascii_classes(source: &str) -> Result<String, String> {
    let tree = ast::parse::Parser::new().parse(source).map_err(|error| error.kind().to_string())?;
    let Ok(replacements) = ast::visit(&tree, Replacements(Vec::new()));
    let mut rewritten = source.to_owned();
    for (span, ascii) in replacements.iter().rev() {
        rewritten.replace_range(span.start.offset..span.end.offset, ascii);
    }
    Ok(rewritten)
}

/// The parts of a regex to replace, from left to right.
struct Replacements(Vec<(Span, String)>);

impl Replacements {
    fn add_class(&mut self, class: &ClassPerl) {
        let name = match class.kind {
            ClassPerlKind::Digit => "digit",
            ClassPerlKind::Space => "space",
            ClassPerlKind::Word => "word",
        };
        self.0.push((class.span, format!("[{}[:{name}:]]", if class.negated { "^" } else { "" })));
    }
}

impl ast::Visitor for Replacements {
    type Output = Vec<(Span, String)>;
    type Err = Infallible;

    fn finish(self) -> Result<Self::Output, Infallible> {
        Ok(self.0)
    }

    fn visit_pre(&mut self, part: &Ast) -> Result<(), Infallible> {
        match part {
            Ast::ClassPerl(class) => self.add_class(class),
            Ast::Assertion(edge) if edge.kind == AssertionKind::WordBoundary => {
                self.0.push((edge.span, r"(?-u:\b)".into()))
            }
            Ast::Assertion(edge) if edge.kind == AssertionKind::NotWordBoundary => {
                self.0.push((edge.span, r"(?-u:\B)".into()))
            }
            _ => {}
        }
        Ok(())
    }

    fn visit_class_set_item_pre(&mut self, item: &ClassSetItem) -> Result<(), Infallible> {
        if let ClassSetItem::Perl(class) = item {
            self.add_class(class);
        }
        Ok(())
    }
}

/// The regexes of one evaluation.
struct Searcher {
    written: Arc<Patterns>,
    /// Those that the expression has taken from the object, or has put together.
    computed: Mutex<Patterns>,
    budget: Arc<StepBudget>,
}

pub(super) fn add_functions(context: &mut Context, written: &Arc<Patterns>, budget: &Arc<StepBudget>) {
    let searcher = Arc::new(Searcher { written: written.clone(), computed: Mutex::default(), budget: budget.clone() });
    for name in ["matches", "find", "findAll"] {
        let searcher = searcher.clone();
        functions::add_to(context, name, move |arguments| searcher.call(name, &arguments));
    }
}

impl Searcher {
    fn call<'b, 'v>(&self, name: &str, arguments: &[CowVal]) -> CallResult<'b, 'v> {
        let string = |place: usize| arguments.get(place).and_then(text).ok_or_else(|| wrong_types(name, arguments));
        let most = match arguments.get(2).map(|limit| limit.downcast_ref::<CelInt>()) {
            Some(Some(limit)) => usize::try_from(*limit.inner()).unwrap_or(usize::MAX),
            Some(None) => return Err(wrong_types(name, arguments)),
            None if name == "findAll" => usize::MAX,
            None => 1,
        };
        let found = self.search(&self.regex(name, string(1)?)?, string(0)?, most)?;
        let owned = |found: &str| Box::new(CelString::from(found.to_owned())) as Box<dyn Val>;
        Ok(match name {
            "matches" => CowVal::owned(CelBool::from(!found.is_empty())),
            "find" => owned(found.first().copied().unwrap_or_default()).into(),
            _ => CowVal::owned(CelList::from(found.into_iter().map(owned).collect::<Vec<_>>())),
        })
    }

    fn regex(&self, name: &str, source: &str) -> Result<PikeVM, ExecutionError> {
        let mut computed = self.computed.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = self.written.compiled.get(source).or(computed.compiled.get(source)) {
            return Ok(known.clone());
        }
        self.budget.spend(STEPS_TO_COMPILE * source.len() as u64)?;
        computed.add(source).or_else(|problem| {
            // It may have been built up to the limit, and a loop would try it again.
            self.budget.spend(MOST_BYTES as u64 / VISITS_PER_STEP)?;
            Err(ExecutionError::function_error(name, format!("the regex cannot be used: {problem}")))
        })
    }

    /// The first matches, up to `most`.
    fn search<'t>(&self, regex: &PikeVM, text: &'t str, most: usize) -> Result<Vec<&'t str>, ExecutionError> {
        let (states, mut cache) = (regex.get_nfa().states().len() as u64, regex.create_cache());
        let (mut matches, mut found, mut rest) =
            (regex.find_iter(&mut cache, Input::new(text)), Vec::new(), text.len());
        loop {
            self.budget.spend(1 + states * (rest as u64 + 1) / VISITS_PER_STEP)?;
            let Some(next) = matches.next().filter(|_| most > 0) else { return Ok(found) };
            found.extend(text.get(next.range()));
            rest = text.len() - next.end();
            if found.len() >= most {
                return Ok(found);
            }
        }
    }
}
