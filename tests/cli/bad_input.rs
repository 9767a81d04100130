//! What cannot be diagnosed exits 2 with its cause, and never passes for health.

use crate::program::Folder;
use crate::shop;

#[test]
fn each_mistake_is_named() {
    let json = shop::list(shop::objects());
    let first_lines = |text: &str| text.split_inclusive('\n').take(100).collect::<String>();
    let inputs = [
        ("empty", String::new()),
        ("prose", "Hello,\nthe cluster is broken.\n".into()),
        ("empty-list", "apiVersion: v1\nitems: []\nkind: List\n".into()),
        ("kubeconfig", "apiVersion: v1\nkind: Config\nclusters: []\n".into()),
        ("refusal", "Error from server (Forbidden): pods is forbidden\n".into()),
        ("table", "NAME    READY   STATUS\nweb-0   0/1     Pending\n".into()),
        ("describe", "Name:         web-0\nNamespace:    shop\nConditions:\n  Type   Status\nEvents:  <none>\n".into()),
        ("kindless", r#"[{"metadata":{"name":"a"}}]"#.into()),
        ("mistyped", "kind: Pod\nmetadata: {name: a}\nspec: {containers: 7}\n".into()),
        ("cut.json", first_lines(&json)),
        ("cut.yaml", first_lines(shop::YAML)),
        ("malformed.json", json.replacen(r#""kind": "Node","#, r#""kind": "Node""#, 1)),
        ("malformed.yaml", shop::YAML.replacen("kind: Node", "kind: Node: x", 1)),
        ("bundle.zip", "PK\u{3}\u{4}".into()),
    ];
    let mut transcript = String::new();
    for (name, content) in inputs {
        // A good dump beside it is no excuse.
        let folder = shop::folder().with(name, content);
        let alone = folder.run(&format!("--from {name}")).refuses(name);
        if !["empty-list", "mistyped"].contains(&name) {
            folder.run(&format!("--from shop.yaml --from {name}")).refuses(name);
        }
        transcript += &format!("{}\n", alone.stderr);
    }
    insta::assert_snapshot!(transcript);
}

#[test]
fn a_missing_path_and_an_empty_folder_are_refused() {
    Folder::new().run("--from absent.yaml").refuses("absent.yaml: No such file");
    Folder::new().run("--from .").refuses("holds no Kubernetes objects");
}

#[test]
fn a_cut_list_in_an_archive_is_named_by_its_path() {
    let folder = Folder::new().with("b/a.yaml", shop::YAML).with("b/pods.json", &shop::only(&["Pod"])[..200]);
    folder.sh("tar czf b.tgz b && $KD --from b.tgz").refuses("b.tgz/b/pods.json:");
}

#[test]
fn what_was_passed_over_is_said() {
    let odd = "kind: Pod\nmetadata: {name: odd, namespace: shop}\nspec: {containers: 7}";
    let dump = format!("Error from server (Forbidden): jobs is forbidden\n{}---\n{odd}\n", shop::YAML);
    let outcome = Folder::new().with("dump", dump).run("--from dump").exits(1);
    outcome
        .says("dump may be incomplete")
        .says("jobs is forbidden")
        .says("Could not be decoded: pods")
        .says("shop/odd");
}
