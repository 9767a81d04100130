//! The functions that an expression may call: the library's, and those that Kubernetes adds for lists.

use std::cmp::Ordering;
use std::sync::{Arc, LazyLock};

use cel::common::functions::Function;
use cel::common::types::{CelBool, CelInt, CelList, CelOptional, CelString, DYN_TYPE, LIST_TYPE};
use cel::common::value::{CowVal, Val};
use cel::{Context, DeclarationError, Env, ExecutionError, FunctionContext, extensions};

pub(super) type CallResult<'b, 'v> = Result<CowVal<'b, 'v>, ExecutionError>;

/// The most numbers that `lists.range` makes, since they are counted only afterwards.
const LONGEST_RANGE: usize = 10_000;

/// Only a name that is declared twice can fail this. Every function is then unknown, and the tests say so.
pub(super) static ENVIRONMENT: LazyLock<Arc<Env>> = LazyLock::new(|| environment().unwrap_or_default().into());

fn environment() -> Result<Env, DeclarationError> {
    let mut environment = Env::stdlib();
    environment.add_extension(extensions::strings)?;
    environment.add_extension(extensions::sets)?;
    environment.add_extension(extensions::network)?;
    environment.add_library(extensions::Lists::default().with_max_range_size(LONGEST_RANGE))?;
    let of_lists: [(&str, usize, Function); 8] = [
        ("isSorted", 0, is_sorted),
        ("sum", 0, sum),
        ("min", 0, |arguments| extreme("min", &arguments, Ordering::Less)),
        ("max", 0, |arguments| extreme("max", &arguments, Ordering::Greater)),
        ("first", 0, |arguments| Ok(optional(items(&arguments).first()))),
        ("last", 0, |arguments| Ok(optional(items(&arguments).last()))),
        ("indexOf", 1, |arguments| Ok(index(places(&arguments).next()))),
        ("lastIndexOf", 1, |arguments| Ok(index(places(&arguments).last()))),
    ];
    for (name, arguments, function) in of_lists {
        let types: Vec<_> = (0..arguments).map(|_| DYN_TYPE).collect();
        environment.add_member_overload(name, &format!("list_{name}"), LIST_TYPE, types, function)?;
    }
    Ok(environment)
}

/// Calls a function of the environment. A method's receiver is its first argument.
pub(super) fn call<'b, 'v>(name: &str, is_method: bool, arguments: Vec<CowVal<'b, 'v>>) -> CallResult<'b, 'v> {
    match ENVIRONMENT.function(name).and_then(|function| function.find_overload(is_method, &arguments)) {
        Some(function) => function(arguments),
        None => Err(wrong_types(name, &arguments)),
    }
}

pub(super) fn wrong_types(name: &str, arguments: &[CowVal]) -> ExecutionError {
    let types: Vec<&str> = arguments.iter().map(|argument| argument.get_type().name()).collect();
    ExecutionError::function_error(name, format!("it does not apply to {}", types.join(" and ")))
}

/// Adds a function for one evaluation. It gets its arguments without a copy, after its receiver if it has one.
pub(super) fn add_to<F>(context: &mut Context, name: &str, function: F)
where
    F: for<'b, 'v> Fn(Vec<CowVal<'b, 'v>>) -> CallResult<'b, 'v> + Send + Sync + 'static,
{
    type Boxed = Box<dyn for<'b, 'v> Fn(&mut FunctionContext<'b, 'v>) -> CallResult<'b, 'v> + Send + Sync>;
    let boxed: Boxed =
        Box::new(move |call| function(call.this.take().into_iter().chain(call.args.drain(..)).collect()));
    // This fails only where the environment has the name too. A call then finds the environment's function.
    context.add_function(name, boxed).ok();
}

pub(super) fn text<'a>(value: &'a CowVal) -> Option<&'a str> {
    value.downcast_ref::<CelString>().map(CelString::inner)
}

/// The items of the first argument. There are none where that is not a list.
pub(super) fn items<'a, 'v>(arguments: &'a [CowVal<'_, 'v>]) -> &'a [Box<dyn Val + 'v>] {
    arguments.first().and_then(|list| list.downcast_ref::<CelList>()).map_or(&[], CelList::inner)
}

fn compare(name: &str, a: &dyn Val, b: &dyn Val) -> Result<Ordering, ExecutionError> {
    a.as_comparer().ok_or_else(|| ExecutionError::function_error(name, "the items have no order"))?.compare(b)
}

fn is_sorted<'b, 'v>(arguments: Vec<CowVal<'b, 'v>>) -> CallResult<'b, 'v> {
    let items = items(&arguments);
    for (earlier, later) in items.iter().zip(items.iter().skip(1)) {
        if compare("isSorted", earlier.as_ref(), later.as_ref())? == Ordering::Greater {
            return Ok(CowVal::owned(CelBool::from(false)));
        }
    }
    Ok(CowVal::owned(CelBool::from(true)))
}

fn sum<'b, 'v>(arguments: Vec<CowVal<'b, 'v>>) -> CallResult<'b, 'v> {
    let refusal = || ExecutionError::function_error("sum", "the items are neither numbers nor durations");
    let Some((first, rest)) = items(&arguments).split_first() else { return Ok(CowVal::owned(CelInt::from(0))) };
    // Strings and lists can be added too, and those are what has a size.
    if first.as_sizer().is_some() {
        return Err(refusal());
    }
    let mut total = first.clone();
    for item in rest {
        let next = total.as_adder().ok_or_else(refusal)?.add(item.as_ref())?.into_owned();
        total = next;
    }
    Ok(total.into())
}

fn extreme<'b, 'v>(name: &str, arguments: &[CowVal<'b, 'v>], wanted: Ordering) -> CallResult<'b, 'v> {
    let items = items(arguments);
    let mut best = items.first().ok_or_else(|| ExecutionError::function_error(name, "the list is empty"))?;
    for item in items {
        if compare(name, item.as_ref(), best.as_ref())? == wanted {
            best = item;
        }
    }
    Ok(best.clone().into())
}

#[expect(clippy::borrowed_box, reason = "it is how a list holds its items")]
fn optional<'b, 'v>(item: Option<&Box<dyn Val + 'v>>) -> CowVal<'b, 'v> {
    CowVal::owned(CelOptional::from(item.cloned()))
}

/// Where the list in the first argument has the second.
fn places(arguments: &[CowVal]) -> impl Iterator<Item = i64> {
    let is_wanted = |item: &dyn Val| arguments.get(1).is_some_and(|wanted| wanted.equals(item));
    (0..).zip(items(arguments)).filter(move |(_, item)| is_wanted(item.as_ref())).map(|(place, _)| place)
}

fn index<'b, 'v>(place: Option<i64>) -> CowVal<'b, 'v> {
    CowVal::owned(CelInt::from(place.unwrap_or(-1)))
}
