//! Only the model's finished answer is read: never its drafts, and never half a word.

use serde_json::{Value, json};

use super::stand_in::{Act, StandIn};
use super::{POND, ask_for_pond, assert_says};
use crate::support::texts;

const ANSWER: &str = r#"{"words": ["otter", "heron", "newt", "lily"]}"#;
const DRAFT: &str = r#"{"words": ["frog", "toad", "duck", "reed"]}"#;

fn message(message: Value) -> Act {
    Act::choice(json!({"finish_reason": "stop", "message": message}))
}

#[test]
fn the_answer_is_found_beside_reasoning_of_every_shape() {
    let (model, server) = StandIn::with_server(&[]);
    let text = |text| json!({"type": "text", "text": text});
    let thinking = json!({"type": "thinking", "thinking": [text(DRAFT)]});
    for act in [
        Act::says(&format!("<thought>{DRAFT}</thought>{ANSWER}")),
        Act::says(&format!("<thought>```json\n{DRAFT}\n```</thought>\notter\nheron\nnewt\nlily")),
        Act::says(&format!("<thinking>{DRAFT}</thinking>{ANSWER}")),
        Act::says(&format!("[THINK]{DRAFT}[/THINK]{ANSWER}")),
        Act::says(&format!("<|channel>thought\n{DRAFT}<channel|>{ANSWER}")),
        Act::says(&format!("{DRAFT}</think>{ANSWER}")),
        message(json!({"content": [thinking, text(&ANSWER[..15]), text(&ANSWER[15..])]})),
        message(json!({"content": ANSWER, "reasoning_content": DRAFT})),
        message(json!({"content": "", "reasoning_content": ANSWER})),
        message(json!({"content": null, "reasoning": ANSWER})),
    ] {
        model.will([act]);
        assert_eq!(texts(&ask_for_pond(&server).ok()["list"], "text"), POND);
    }
}

#[test]
fn reasoning_with_no_answer_gives_no_list() {
    let (model, server) = StandIn::with_server(&[]);
    for (act, says) in [
        (Act::says(&format!("<thought>{DRAFT}</thought>")), "could not be read"),
        (Act::says(&format!("<think>{DRAFT}")), "could not be read"),
        (message(json!({"content": "", "reasoning_content": format!("Maybe {DRAFT}")})), "empty"),
        (message(json!({"content": [{"type": "thinking", "text": DRAFT}]})), "empty"),
    ] {
        model.will([act]);
        assert_says(&ask_for_pond(&server).problem(502, "model-failed"), says);
    }
}

#[test]
fn a_reply_that_says_it_was_cut_off_is_never_used() {
    let (model, server) = StandIn::with_server(&[("FAIRGRID_LLM__RETRIES", "0")]);
    for reason in
        ["length", "model_length", "MAX_TOKENS", "error", "abort", "insufficient_system_resource"]
    {
        model.will([Act::ends(reason, "otter\nheron\nnewt\ndragonf")]);
        assert_says(&ask_for_pond(&server).problem(502, "model-failed"), "cut off");
    }
}

#[test]
fn wherever_a_reply_is_cut_without_saying_so_only_whole_words_reach_the_list() {
    let (model, server) = StandIn::with_server(&[
        ("FAIRGRID_LLM__MAX_TOKENS", "20"),
        ("FAIRGRID_LLM__OPEN_CALLS_PER_DAY", "9999"),
    ]);
    let at_the_limit = |content: &str| {
        let choice = json!({"finish_reason": "stop", "message": {"content": content}});
        Act::status(200, json!({"choices": [choice], "usage": {"completion_tokens": 20}}))
    };
    let words = ["otter", "heron", "tadpole", "dragonfly"];
    for whole in [
        json!({"words": words}).to_string(),
        words.join("\n"),
        words.join(", "),
        format!("```\n- {}\n```", words.join("\n- ")),
        format!("Word: {}", words.join("\nWord: ")),
    ] {
        let mut lists = 0;
        for cut in (1..=whole.len()).map(|end| &whole[..end]) {
            for act in [Act::ends((), cut), Act::ends("unheard_of", cut), at_the_limit(cut)] {
                model.will([act]);
                let reply = ask_for_pond(&server);
                if reply.status == 200 {
                    let list = texts(&reply.json()["list"], "text");
                    assert_eq!(list, words[..list.len()], "{cut:?}");
                    lists += 1;
                }
            }
        }
        assert!(lists > 0, "{whole}");
    }
}
