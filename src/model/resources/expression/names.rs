//! Finds what each name in an expression stands for, so that a mistake shows before any object is judged.

use cel::common::ast::{CallExpr, EntryExpr, Expr, IdedExpr, LiteralValue, operators};
use cel::common::types::CelString;
use cel::common::value::CowVal;

use super::fields::Fields;
use super::functions::{self, ENVIRONMENT};
use super::patterns::{self, Patterns};

pub(super) const VARIABLES: [&str; 5] = ["apiVersion", "kind", "metadata", "spec", "status"];
pub(super) const NOW: &str = "now";
/// A deeper expression could overflow the stack where the library is not optimised, as after `cargo install`.
pub(super) const DEEPEST: usize = 50;

/// Why an expression does not compile.
#[derive(Clone, Debug, thiserror::Error)]
pub enum CompileError {
    /// It is not an expression over an object.
    #[error("{0}")]
    Malformed(String),
    /// It is one, but it has a call that cannot be made.
    #[error("{0}")]
    BadCall(String),
}

/// What an expression refers to.
#[derive(Default)]
pub(super) struct UsedNames {
    pub fields: Fields,
    pub uses_now: bool,
    pub patterns: Patterns,
    /// How many names, literals, operators and calls it has.
    pub parts: u64,
    /// The variables of the loops around the part that is being read.
    bound: Vec<String>,
}

impl UsedNames {
    /// Also turns `sets.contains(a, b)`, which parses as a method of `sets`, into a call of one function.
    pub fn resolve(expression: &mut IdedExpr) -> Result<Self, CompileError> {
        let mut names = Self::default();
        names.visit(expression, 0)?;
        Ok(names)
    }

    fn visit(&mut self, expression: &mut IdedExpr, depth: usize) -> Result<(), CompileError> {
        self.parts += 1;
        if depth > DEEPEST {
            return Err(CompileError::Malformed("it is nested too deeply".into()));
        }
        if let Some(path) = self.path(expression, depth) {
            self.fields.add(&path);
            return Ok(());
        }
        let outer = self.bound.len();
        let children: Vec<&mut IdedExpr> = match &mut expression.expr {
            Expr::Ident(name) => return self.variable(name),
            Expr::Call(call) => {
                self.function(call)?;
                call.target.as_deref_mut().into_iter().chain(&mut call.args).collect()
            }
            Expr::Select(select) => vec![&mut select.operand],
            Expr::List(list) => list.elements.iter_mut().collect(),
            Expr::Map(map) => {
                let entries = map.entries.iter_mut().filter_map(|entry| match &mut entry.expr {
                    EntryExpr::MapEntry(entry) => Some([&mut entry.key, &mut entry.value]),
                    EntryExpr::StructField(_) => None,
                });
                entries.flatten().collect()
            }
            Expr::Comprehension(each) => {
                self.visit(&mut each.iter_range, depth + 1)?;
                self.bound.extend([each.iter_var.clone(), each.accu_var.clone()]);
                vec![&mut each.loop_cond, &mut each.loop_step, &mut each.result]
            }
            Expr::Literal(_) => Vec::new(),
            Expr::Struct(_) | Expr::Unspecified => {
                return Err(CompileError::Malformed("it builds a message type".into()));
            }
        };
        for child in children {
            self.visit(child, depth + 1)?;
        }
        self.bound.truncate(outer);
        Ok(())
    }

    /// The field of the object that it names, such as `metadata.labels['app']`, if that is all it does.
    fn path<'e>(&self, expression: &'e IdedExpr, depth: usize) -> Option<Vec<&'e str>> {
        let (parent, field) = match &expression.expr {
            _ if depth > DEEPEST => return None,
            Expr::Ident(name) if VARIABLES.contains(&name.as_str()) && !self.bound.contains(name) => {
                return Some(vec![name]);
            }
            Expr::Select(select) => (&*select.operand, select.field.as_str()),
            Expr::Call(CallExpr { func_name, args, .. })
                if [operators::INDEX, operators::OPT_INDEX, operators::OPT_SELECT].contains(&func_name.as_str()) =>
            {
                (args.first()?, literal(args.get(1)?)?)
            }
            _ => return None,
        };
        let mut path = self.path(parent, depth + 1)?;
        path.push(field);
        Some(path)
    }

    fn variable(&mut self, name: &String) -> Result<(), CompileError> {
        if self.bound.contains(name) || ENVIRONMENT.types().find_type(name).is_some() {
            return Ok(());
        }
        if name != NOW {
            return Err(CompileError::Malformed(format!(
                "`{name}` is not defined; begin with metadata, spec or status"
            )));
        }
        self.uses_now = true;
        Ok(())
    }

    fn function(&mut self, call: &mut CallExpr) -> Result<(), CompileError> {
        // The parser names each operator with signs, such as `_+_` or `@in`.
        if call.func_name.contains(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_') {
            return Ok(());
        }
        if let Some(IdedExpr { expr: Expr::Ident(group), .. }) = call.target.as_deref() {
            let qualified = format!("{group}.{}", call.func_name);
            if ENVIRONMENT.function(&qualified).is_some() {
                (call.func_name, call.target) = (qualified, None);
            }
        }
        let name = call.func_name.as_str();
        let arguments: Vec<&IdedExpr> = call.target.as_deref().into_iter().chain(&call.args).collect();
        let forms = forms_of(name);
        if forms.is_empty() {
            return Err(CompileError::BadCall(format!("there is no function `{name}`")));
        }
        if !forms.contains(&(call.target.is_some(), arguments.len())) {
            let forms: Vec<String> = forms.into_iter().map(|form| usage(name, form)).collect();
            return Err(CompileError::BadCall(format!("`{name}` is called as {}", forms.join(" or "))));
        }
        let written = |place: usize| arguments.get(place).copied().and_then(literal);
        if let Some(source) = written(1).filter(|_| patterns::SIGNATURES.iter().any(|(known, ..)| *known == name)) {
            let refusal = |problem| CompileError::BadCall(format!("the regex '{source}' cannot be used: {problem}"));
            self.patterns.add(source).map_err(refusal)?;
        }
        let example = match name {
            "duration" => "36h or 1h30m",
            "timestamp" => "2026-06-01T12:00:00Z",
            _ => return Ok(()),
        };
        match written(0) {
            Some(text) if functions::call(name, false, vec![CowVal::owned(CelString::from(text))]).is_err() => {
                Err(CompileError::BadCall(format!("'{text}' is not a {name}, such as {example}")))
            }
            _ => Ok(()),
        }
    }
}

fn literal(expression: &IdedExpr) -> Option<&str> {
    if let Expr::Literal(LiteralValue::String(text)) = &expression.expr { Some(text.inner()) } else { None }
}

/// The ways to call a function: whether as a method, and with how many arguments, of which a receiver is one.
fn forms_of(name: &str) -> Vec<(bool, usize)> {
    let declared = ENVIRONMENT.function(name).into_iter().flat_map(|function| function.overloads());
    let declared = declared.map(|overload| (overload.is_member_function(), overload.arg_types().len()));
    let of_regexes = patterns::SIGNATURES.into_iter().filter(|(known, ..)| *known == name);
    let mut forms: Vec<_> = declared.chain(of_regexes.map(|(_, is_method, count)| (is_method, count))).collect();
    forms.sort_unstable();
    forms.dedup();
    forms
}

/// Such as `a.replace(b, c)`.
fn usage(name: &str, (is_method, count): (bool, usize)) -> String {
    let arguments: Vec<String> = ('a'..='z').take(count).skip(is_method.into()).map(String::from).collect();
    format!("{}{name}({})", if is_method { "a." } else { "" }, arguments.join(", "))
}
