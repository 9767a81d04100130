//! Bounds an evaluation's work and memory by counting steps. The library counts only the turns of loops, so each
//! operand is passed through a meter, which charges for its size before anything is made of it.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use cel::common::ast::{CallExpr, EntryExpr, Expr, IdedExpr, LiteralValue, operators};
use cel::common::types::{CelBool, CelBytes, CelDouble, CelList, CelMap, CelOptional, CelString};
use cel::common::value::{CowVal, Val};
use cel::{Context, ExecutionError};

use super::functions::{self, CallResult, items, text};

/// A step is one value, or 32 bytes of a string. No value takes over 200 bytes, so an evaluation stays within 20 MB.
pub(super) const MOST_STEPS: u64 = 100_000;
const BYTES_PER_STEP: u64 = 32;

// No expression can name these, since a name cannot begin with `@`.
/// The meter of an operand that is compared, copied or searched.
const WHOLE: &str = "@whole";
/// The meter of a collection of which only the size or one item is wanted, and of that item's key.
const PART: &str = "@part";
/// Takes the place of a call to one of [`COSTLY`]. It gets the name, whether it is a method, and the arguments.
const PRICED: &str = "@priced";
/// The functions whose work or result can be much larger than their arguments.
const COSTLY: [&str; 9] = [
    "replace",
    "join",
    "split",
    "indexOf",
    "lastIndexOf",
    "distinct",
    "sets.contains",
    "sets.equivalent",
    "sets.intersects",
];

/// The steps that one evaluation has taken.
#[derive(Default)]
pub(super) struct StepBudget(AtomicU64);

impl StepBudget {
    /// Its error ends the evaluation, and neither `||` nor `exists` can absorb it.
    pub fn spend(&self, steps: u64) -> Result<(), ExecutionError> {
        let taken = self.0.load(Ordering::Relaxed).saturating_add(steps);
        self.0.store(taken, Ordering::Relaxed);
        if taken > MOST_STEPS { Err(ExecutionError::Interrupted) } else { Ok(()) }
    }
}

/// The steps that it takes to read or copy all of a value.
fn weight(value: &dyn Val) -> u64 {
    let inner = if let Some(text) = value.downcast_ref::<CelString>() {
        text.len() as u64 / BYTES_PER_STEP
    } else if let Some(bytes) = value.downcast_ref::<CelBytes>() {
        bytes.inner().len() as u64 / BYTES_PER_STEP
    } else if let Some(list) = value.downcast_ref::<CelList>() {
        list.iter().map(|item| weight(item.as_ref())).sum()
    } else if let Some(map) = value.downcast_ref::<CelMap>() {
        map.inner().iter().map(|(key, item)| weight(key.inner()) + weight(item.as_ref())).sum()
    } else {
        value.downcast_ref::<CelOptional>().and_then(CelOptional::inner).map_or(0, weight)
    };
    1 + inner
}

/// What one of [`COSTLY`] may take, beyond reading its arguments.
fn price(name: &str, arguments: &[CowVal]) -> u64 {
    let string = |place: usize| arguments.get(place).and_then(text).unwrap_or_default();
    let size = |place: usize| arguments.get(place).map_or(0, |argument| weight(argument.as_ref()));
    let occurrences = || string(0).matches(string(1)).count() as u64;
    match name {
        "replace" => occurrences() * string(2).len() as u64 / BYTES_PER_STEP,
        "join" => items(arguments).len() as u64 * string(1).len() as u64 / BYTES_PER_STEP,
        "split" => occurrences(),
        "indexOf" | "lastIndexOf" if !string(0).is_empty() => size(0) * size(1),
        "indexOf" | "lastIndexOf" => 0,
        // The rest compare each item with each. That copies nothing, so a step covers as many comparisons as bytes.
        "distinct" => size(0) * items(arguments).len() as u64 / BYTES_PER_STEP,
        _ => size(0) * size(1) / BYTES_PER_STEP,
    }
}

pub(super) fn add_functions(context: &mut Context, budget: &Arc<StepBudget>) {
    for (name, meter) in [(WHOLE, whole as Meter), (PART, part), (PRICED, priced)] {
        let budget = budget.clone();
        functions::add_to(context, name, move |arguments| meter(&budget, arguments));
    }
}

type Meter = for<'b, 'v> fn(&StepBudget, Vec<CowVal<'b, 'v>>) -> CallResult<'b, 'v>;

fn whole<'b, 'v>(budget: &StepBudget, mut arguments: Vec<CowVal<'b, 'v>>) -> CallResult<'b, 'v> {
    let value = arguments.pop().ok_or(ExecutionError::MissingArgumentOrTarget)?;
    budget.spend(weight(value.as_ref()))?;
    Ok(value)
}

fn part<'b, 'v>(budget: &StepBudget, mut arguments: Vec<CowVal<'b, 'v>>) -> CallResult<'b, 'v> {
    let value = arguments.pop().ok_or(ExecutionError::MissingArgumentOrTarget)?;
    // The library's own error for such an index holds a copy of the whole list.
    if value.downcast_ref::<CelDouble>().is_some() {
        return Err(ExecutionError::UnexpectedType { got: "double".into(), want: "a collection or a key".into() });
    }
    let is_untouched = value.is_borrowed() && value.as_indexer().is_some();
    budget.spend(if is_untouched { 1 } else { weight(value.as_ref()) })?;
    Ok(value)
}

fn priced<'b, 'v>(budget: &StepBudget, mut header: Vec<CowVal<'b, 'v>>) -> CallResult<'b, 'v> {
    let arguments = header.split_off(header.len().min(2));
    let [name, is_method] = header.as_slice() else { return Err(ExecutionError::MissingArgumentOrTarget) };
    let name = text(name).unwrap_or_default();
    budget.spend(price(name, &arguments))?;
    functions::call(name, is_method.equals(&CelBool::from(true)), arguments)
}

/// Rewrites the expression so that its operands pass through meters.
pub(super) fn add_meters(expression: &mut IdedExpr) {
    match &mut expression.expr {
        Expr::Call(call) => meter_call(call),
        Expr::Select(select) if !is_path(&select.operand) => meter(&mut select.operand, PART),
        Expr::List(list) => {
            for item in &mut list.elements {
                meter(item, WHOLE);
            }
        }
        Expr::Map(map) => {
            for entry in &mut map.entries {
                if let EntryExpr::MapEntry(entry) = &mut entry.expr {
                    meter(&mut entry.key, WHOLE);
                    meter(&mut entry.value, WHOLE);
                }
            }
        }
        Expr::Comprehension(each) => {
            meter(&mut each.iter_range, WHOLE);
            add_meters(&mut each.loop_step);
        }
        _ => {}
    }
}

fn meter_call(call: &mut CallExpr) {
    // The library appends to a loop's result in place only where it finds this shape. The items have their own meters.
    if is_addition_to_result(call) {
        for argument in &mut call.args {
            add_meters(argument);
        }
        return;
    }
    let name = call.func_name.as_str();
    let wants_part = [operators::INDEX, operators::OPT_INDEX, operators::OPT_SELECT, "size"].contains(&name);
    for operand in call.target.as_deref_mut().into_iter().chain(&mut call.args) {
        meter(operand, if wants_part { PART } else { WHOLE });
    }
    if COSTLY.contains(&name) {
        let name = std::mem::replace(&mut call.func_name, PRICED.into());
        let header = [LiteralValue::String(name.into()), LiteralValue::Boolean(call.target.is_some().into())];
        let header = header.map(|literal| IdedExpr { id: 0, expr: Expr::Literal(literal) });
        call.args.splice(..0, header.into_iter().chain(call.target.take().map(|target| *target)));
    }
}

fn meter(operand: &mut IdedExpr, meter: &str) {
    add_meters(operand);
    let is_free = match &operand.expr {
        Expr::Literal(literal) => matches!(literal, LiteralValue::Boolean(_) | LiteralValue::Int(_)),
        Expr::Call(call) => is_addition_to_result(call),
        _ => is_result(operand),
    };
    if !is_free {
        let args = vec![std::mem::take(operand)];
        operand.expr = Expr::Call(CallExpr { func_name: meter.into(), target: None, args });
    }
}

/// Whether it is the variable in which a macro gathers its loop's result.
fn is_result(expression: &IdedExpr) -> bool {
    matches!(&expression.expr, Expr::Ident(name) if name.starts_with('@'))
}

fn is_addition_to_result(call: &CallExpr) -> bool {
    call.func_name == operators::ADD && call.args.first().is_some_and(is_result)
}

/// Whether it only names a variable or a field of one, which copies nothing.
fn is_path(expression: &IdedExpr) -> bool {
    match &expression.expr {
        Expr::Ident(_) => true,
        Expr::Select(select) => is_path(&select.operand),
        _ => false,
    }
}
