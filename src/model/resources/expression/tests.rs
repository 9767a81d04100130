//! What expressions can say, and what stops them.

use serde_json::{Value, json};

use super::names::DEEPEST;
use super::{EvaluationError, Expression};

fn evaluate(source: &str, object: &Value) -> Result<cel::Value, EvaluationError> {
    let expression = Expression::compile(source).unwrap_or_else(|mistake| panic!("{source}: {mistake}"));
    expression.evaluate(&expression.fields.of(object), "2026-06-01T12:00:00Z".parse().unwrap())
}

#[test]
fn kubernetes_functions_give_what_they_give_there() {
    let object = json!({
        "kind": "Widget",
        "metadata": {"name": "web-1", "labels": {"app": "web", "tier": "front"}},
        "spec": {"sizes": [3, 1, 2, 1], "pattern": "^web-\\d$", "ratio": 0.5},
        "status": {"phase": "Late", "at": "2026-05-31T09:30:00Z", "conditions": [{"type": "Ready"}, {"type": "Old"}]},
    });
    for source in [
        "status.phase.lowerAscii() == 'late' && status.phase.upperAscii() == 'LATE' && kind == 'Widget'",
        "' a '.trim() == 'a' && 'abc'.charAt(1) == 'b' && 'abc'.substring(1) == 'bc' && 'ab'.reverse() == 'ba'",
        "'abab'.indexOf('b') == 1 && 'abab'.lastIndexOf('b') == 3 && 'abab'.indexOf('b', 2) == 3",
        "'a-b'.replace('-', '+') == 'a+b' && 'a,b'.split(',') == ['a', 'b'] && ['a', 'b'].join('/') == 'a/b'",
        "'%s is %d'.format(['a', 1]) == 'a is 1' && strings.quote('a') == '\"a\"'",
        "'abc'.contains('b') && 'abc'.startsWith('a') && 'abc'.endsWith('c') && size('é') == 1",
        "metadata.name.matches(spec.pattern) && matches(metadata.name, '^w') && !metadata.name.matches('^e')",
        "'a 12 b 3'.find('[0-9]+') == '12' && 'a'.find('[0-9]') == ''",
        "'a 12 b 3'.findAll('[0-9]+') == ['12', '3']",
        "'1 2'.findAll('\\\\d', 1) == ['1'] && '1'.findAll('1', 0) == []",
        r"!'é'.matches('\\w') && 'é'.matches('^\\W$') && 'é'.matches('[^\\w-]') && 'é'.matches('\\pL')",
        r"'éa'.matches('\\ba') && !'٣'.matches('\\d') && 'A b'.matches('(?i)^a\\s\\S$')",
        "spec.sizes.sum() == 7 && spec.sizes.min() == 1 && spec.sizes.max() == 3 && [].sum() == 0",
        "[duration('1m'), duration('1s')].sum() == duration('61s') && [0.5, spec.ratio].sum() == 1.0",
        "!spec.sizes.isSorted() && spec.sizes.sort().isSorted() && spec.sizes.distinct() == [3, 1, 2]",
        "spec.sizes.indexOf(1) == 1 && spec.sizes.lastIndexOf(1) == 3 && spec.sizes.indexOf(9) == -1",
        "spec.sizes.slice(1, 3) == [1, 2] && [[1], [2]].flatten() == [1, 2] && lists.range(2).reverse() == [1, 0]",
        "spec.sizes.first().value() == 3 && spec.sizes.last().value() == 1 && ![].last().hasValue()",
        "sets.contains(spec.sizes, [1]) && sets.intersects(spec.sizes, [9, 2]) && sets.equivalent([1, 1], [1])",
        "cidr('10.0.0.0/8').containsIP(ip('10.1.2.3')) && !isIP('web')",
        "now - timestamp(status.at) == duration('26h30m') && timestamp(status.at) + duration('1h') < now",
        "now.getFullYear() == 2026 && now.getHours('Europe/Berlin') == 14 && duration('90m').getMinutes() == 90",
        "status.conditions.map(c, c.type) == ['Ready', 'Old'] && spec.sizes.filter(n, n > 1) == [3, 2]",
        "spec.sizes.exists_one(n, n == 3) && spec.sizes.all(n, n > 0) && spec.sizes.map(n, n > 2, n * 2) == [6]",
        "metadata.labels['app'] == 'web' && !has(spec.absent) && has(status.phase) && size(metadata.labels) == 2",
        "status.?absent.?deeper.orValue('none') == 'none' && metadata.labels[?'tier'].hasValue()",
        "metadata.labels.exists(key, metadata.labels[key] == 'front') && 'app' in metadata.labels",
        "status.conditions.exists(status, status.type == 'Old') && status.conditions[0].type == 'Ready'",
        "type(spec.ratio) == double && {'a': spec.sizes}.a[0] == 3 && (spec.ratio > 0 ? -spec.ratio : 0.0) < 0",
        &["!has(spec.absent)"; 80].join(" && "),
    ] {
        assert_eq!(evaluate(source, &object), Ok(true.into()), "{source}");
    }
}

#[test]
fn the_deepest_expression_takes_half_the_stack_of_a_main_thread() {
    let sum = |terms: usize| vec!["1"; terms].join(" + ");
    assert!(Expression::compile(&sum(DEEPEST + 2)).is_err());
    let thread = std::thread::Builder::new().stack_size(4 << 20);
    let total = thread.spawn(move || evaluate(&sum(DEEPEST + 1), &json!({}))).unwrap().join().unwrap();
    assert_eq!(total, Ok((DEEPEST as i64 + 1).into()));
}

#[test]
fn a_mistake_is_found_without_an_object() {
    for (source, mistake) in [
        ("status.phase == ", "line 1, column"),
        ("stat.phase == 'Late'", "`stat` is not defined"),
        ("spec.all.exists(x, true) && x", "`x` is not defined"),
        ("x.all(x, true)", "`x` is not defined"),
        ("false && status.phase.startswith('L')", "there is no function `startswith`"),
        ("spec.all.exists(x, quantity(x) > 1)", "there is no function `quantity`"),
        ("lowerAscii(status.phase) == ''", "`lowerAscii` is called as a.lowerAscii()"),
        ("status.phase.replace('a') == ''", "`replace` is called as a.replace(b, c) or a.replace(b, c, d)"),
        ("status.phase.matches('(')", "the regex '(' cannot be used: unclosed group"),
        ("status.phase.matches('(a{999}){999}')", "the regex '(a{999}){999}' cannot be used: it is too large"),
        ("now - timestamp(status.at) > duration('2d')", "'2d' is not a duration, such as 36h"),
        ("now > timestamp('2026-06-01')", "'2026-06-01' is not a timestamp"),
        ("Widget{size: 1} == spec", "it builds a message type"),
        (&"(".repeat(1000), "line "),
        (&format!("1{}", "+1".repeat(1000)), ""),
        (&format!("spec{}", ".a".repeat(1000)), ""),
    ] {
        let found = Expression::compile(source).err().unwrap_or_else(|| panic!("{source} compiles")).to_string();
        assert!(found.starts_with(mistake), "{source}: {found}");
    }
}

#[test]
fn every_way_to_much_work_or_memory_runs_out_of_steps() {
    let object =
        json!({"spec": {"short": "a".repeat(100), "long": "a".repeat(500_000), "all": Vec::from_iter(0..5000)}});
    let twelve = |part: &str| format!("({})", [part; 12].join("+"));
    let growth = format!(".map(a, {})", twelve(&twelve("a")));
    for source in [
        &format!("[spec.short]{}.size() > 0", growth.repeat(4)),
        &format!("[1]{}.size() > 0", ".map(a, [a, a, a, a, a, a, a, a])".repeat(10)),
        "spec.all.exists(a, spec.all.exists(b, a + b < 0)) || true",
        "spec.all.map(a, spec.all).size() > 0",
        "spec.all.map(a, {'a': spec.all}).size() > 0",
        "spec.all.exists(a, spec.?all || false)",
        "spec.all.exists(a, -1 in spec.all)",
        "spec.all.exists(a, size(spec.long) == 0)",
        &format!("spec.all.exists(a, {})", ["spec.absent"; 100].join(" || ")),
        "spec.long.replace('a', spec.long) == ''",
        "spec.all.map(a, '').join(spec.long) == ''",
        "size(spec.long.split('')) == 0",
        "spec.long.indexOf(spec.long.substring(400000) + 'b') > 0",
        "spec.all.distinct() == []",
        "sets.intersects(spec.all, spec.all)",
        "spec.long.matches('a{100}b')",
        "spec.long.substring(490000).findAll('a.*b|a') == []",
        "spec.all.exists(a, 'a'.matches('b' + string(a)))",
    ] {
        assert_eq!(evaluate(source, &object), Err(EvaluationError::TooCostly), "{source}");
    }
}

#[test]
fn ordinary_work_on_a_large_object_fits() {
    let items = vec![json!({"state": "Ok"}); 10_001];
    let object =
        json!({"metadata": {"name": "w".repeat(63)}, "spec": {"s": "a".repeat(100)}, "status": {"items": items}});
    for source in [
        "status.items.exists(i, i.state == 'Failed')",
        "lists.range(1000).exists(i, status.items[i].state == 'Failed' || size(status.items) == 0)",
        r"!metadata.name.matches('^[\\w-]{1,63}$')",
        &[r"spec.s.matches('\\w{200}')"; 20].join(" || "),
        "lists.range(1000).exists(i, 'a'.matches('^b' + 'cdefgh'))",
    ] {
        assert_eq!(evaluate(source, &object), Ok(false.into()), "{source}");
    }
}

#[test]
fn a_failure_names_types_and_no_value_of_the_object() {
    let object = json!({"spec": {"word": "hunter2", "words": ["hunter2"]}});
    for source in ["spec.word + 1", "spec.word < 1", "spec.words[0.5]", "spec.words.sum()", "spec.words.split('a')"] {
        let Err(EvaluationError::Other(why)) = evaluate(source, &object) else { panic!("{source} does not fail") };
        assert!(!why.contains("hunter2"), "{source}: {why}");
    }
}
