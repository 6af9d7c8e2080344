//! Programs as seats: the protocol, the starters, verdicts, tournaments and `--watch`.
//!
//! A test that is not about time passes `--no-timeout`, so that a busy computer cannot fail it.

#[cfg(unix)]
mod causes;
#[cfg(target_os = "linux")]
mod grading;
#[cfg(unix)]
mod notes;
mod protocol;
mod seeds;
mod simulating;
mod starters;
#[cfg(target_os = "linux")]
mod time;
#[cfg(unix)]
mod tournaments;
#[cfg(target_os = "linux")]
mod verdicts;
#[cfg(unix)]
mod watching;

use crate::support::Sandbox;
use serde_json::Value;

const LEVEL: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/datas/levels/01-first-shot.txt");
const STAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/datas/stages/01-boot-camp.txt");

fn example(name: &str) -> String {
    format!("{}/examples/bots/{name}", env!("CARGO_MANIFEST_DIR"))
}

/// What a command that must succeed prints under `--json`.
#[track_caller]
fn json_of(sandbox: &Sandbox, arguments: &[&str]) -> Value {
    serde_json::from_str(&sandbox.run([arguments, &["--json"]].concat()).success()).unwrap()
}

/// The value under `key` of each object of a `list`.
fn column(list: &Value, key: &str) -> Value {
    list.as_array().unwrap().iter().map(|row| row[key].clone()).collect()
}

/// Writes a shell program that runs `on_go` at each "go", with the tick in `$tick`. Gives its seat.
#[cfg(unix)]
fn script(sandbox: &Sandbox, name: &str, on_go: &str) -> String {
    let text = format!(
        "while read -r keyword value rest; do case $keyword in
            tick) tick=$value ;;
            go) {on_go} ;;
            result) echo $value $rest > {name}.result ;;
            end) echo $value > {name}.end ;;
        esac; done"
    );
    sandbox.write(name, text);
    format!("sh {name}")
}

/// A program that stands still until this `tick`, and then does `misdeed`.
#[cfg(unix)]
fn script_that_at(sandbox: &Sandbox, tick: u32, misdeed: &str) -> String {
    script(sandbox, "bad", &format!("if [ $tick = {tick} ]; then {misdeed}; fi; echo $tick 0 0"))
}
