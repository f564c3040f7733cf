//! A stand-in for each provider, which refuses and replies as the provider's documentation or its
//! users' reports say. The stand-ins are model-written, and none is a recording.

use serde_json::{Value, json};

use super::stand_in::{Act, Call, StandIn};
use crate::support::{Server, items, texts};

const PROMPT_TOKENS: u64 = 150;

/// Its name, the path of its URL, how it behaves, and the calls that the first request takes.
type Provider = (&'static str, &'static str, fn(&Call) -> Act, usize);

const PROVIDERS: [Provider; 12] = [
    ("OpenAI", "/v1", openai, 2),
    ("Azure", "/openai/v1/", azure, 2),
    ("Anthropic", "/v1/", anthropic, 2),
    ("Gemini", "/v1beta/openai/", gemini, 1),
    ("Mistral", "/v1", mistral, 2),
    ("DeepSeek", "", deepseek, 3),
    ("Groq", "/openai/v1", groq, 3),
    ("Groq, reasoning", "/openai/v1", groq_reasoning, 4),
    ("OpenRouter", "/api/v1", openrouter, 2),
    ("Ollama", "/v1", ollama, 1),
    ("vLLM", "/v1", vllm, 2),
    ("LM Studio", "/v1", lm_studio, 1),
];

const DRAFT: &str = r#"Perhaps {"words": ["draft"]}, but I can do better."#;

/// The JSON that a good model would write, with as many entries as it was asked for.
fn list(call: &Call) -> String {
    let instructions = call.instructions();
    let words = call.data()["words"].as_array().cloned().unwrap_or_else(|| {
        let count: u8 = instructions.split(' ').find_map(|word| word.parse().ok()).unwrap();
        let word = |n| format!("wo{}{}", char::from(b'a' + n / 12), char::from(b'a' + n % 12));
        (0..count).map(|n| word(n).into()).collect()
    });
    let has_clues = instructions.contains("\"clue\"");
    let entry =
        |word| if has_clues { json!({"word": word, "clue": "A made-up thing"}) } else { word };
    json!({"words": words.into_iter().map(entry).collect::<Vec<_>>()}).to_string()
}

/// Whether the reasoning and the list fit the limit, at three characters a token.
fn fits(call: &Call, reasoning_tokens: u64) -> bool {
    reasoning_tokens + list(call).len() as u64 / 3 <= call.token_limit()
}

fn reply(call: &Call, reasoning_tokens: u64, message: Value) -> Act {
    if !fits(call, reasoning_tokens) {
        return Act::ends("length", "");
    }
    Act::choice(json!({"index": 0, "finish_reason": "stop", "message": message}))
}

fn invalid(message: &str) -> Act {
    Act::error(400, "invalid_request_error", message)
}

fn wants_a_schema(call: &Call) -> bool {
    call.json()["response_format"]["type"] == "json_schema"
}

/// A reasoning model, whose hidden thoughts count against the limit.
fn openai(call: &Call) -> Act {
    if call.has("max_tokens") {
        let message = "'max_tokens' is not supported. Use 'max_completion_tokens' instead.";
        return Act::error(400, "unsupported_parameter", message);
    }
    reply(call, 3000, json!({"content": list(call), "refusal": null}))
}

fn azure(call: &Call) -> Act {
    if call.format() == "counted" {
        return invalid("Invalid schema for response_format 'words': 'minItems' is not permitted.");
    }
    reply(call, 0, json!({"content": list(call)}))
}

fn anthropic(call: &Call) -> Act {
    match call.format().as_str() {
        "counted" => invalid("For 'array' type, property 'maxItems' is not supported"),
        "json_object" => invalid("response_format.type: Input should be 'json_schema'"),
        _ => reply(call, 0, json!({"content": format!("```json\n{}\n```", list(call))})),
    }
}

fn gemini(call: &Call) -> Act {
    reply(call, 800, json!({"content": format!("<thought>{DRAFT}</thought>{}", list(call))}))
}

fn mistral(call: &Call) -> Act {
    if call.has("max_completion_tokens") {
        let fault = json!({
            "type": "extra_forbidden", "loc": ["body", "max_completion_tokens"],
            "msg": "Extra inputs are not permitted", "input": call.token_limit(),
        });
        return Act::status(422, json!({"object": "error", "message": {"detail": [fault]}}));
    }
    let thinking = json!({"type": "thinking", "thinking": [{"type": "text", "text": DRAFT}]});
    reply(call, 800, json!({"content": [thinking, {"type": "text", "text": list(call)}]}))
}

fn deepseek(call: &Call) -> Act {
    if wants_a_schema(call) {
        return invalid("This response_format type is unavailable now");
    }
    if call.format() == "json_object" && !call.instructions().to_lowercase().contains("json") {
        return invalid("Prompt must contain the word 'json' to use 'response_format'");
    }
    reply(call, 0, json!({"content": list(call), "reasoning_content": DRAFT}))
}

/// The free tier counts the limit, and not what is used, against a minute's tokens.
fn over_groqs_free_tier(call: &Call) -> Option<Act> {
    let message = "Request too large for model `m` on tokens per minute (TPM): Limit 6000";
    (PROMPT_TOKENS + call.token_limit() > 6000)
        .then(|| Act::error(413, "rate_limit_exceeded", message))
}

fn groq(call: &Call) -> Act {
    if wants_a_schema(call) {
        return invalid("This model does not support response format `json_schema`.");
    }
    over_groqs_free_tier(call).unwrap_or_else(|| reply(call, 0, json!({"content": list(call)})))
}

fn groq_reasoning(call: &Call) -> Act {
    if call.format() == "counted" {
        return invalid("invalid schema for response format: minItems is not supported");
    }
    if !fits(call, 2000) {
        let error = json!({
            "code": "json_validate_failed", "message": "Failed to generate JSON.",
            "failed_generation": "max completion tokens reached before generating a valid document",
        });
        return Act::status(400, json!({"error": error}));
    }
    let message = json!({"content": list(call), "reasoning": DRAFT});
    over_groqs_free_tier(call).unwrap_or_else(|| reply(call, 2000, message))
}

/// It pads the body while it waits, and then passes on the refusal of the provider behind it.
fn openrouter(call: &Call) -> Act {
    let body = if call.format() == "counted" {
        let raw = json!({"error": {"message": "property 'maxItems' is not supported"}}).to_string();
        json!({"error": {"code": 400, "message": "Provider returned error", "metadata": {"raw": raw}}})
    } else {
        json!({"choices": [{"finish_reason": "stop", "message": {"content": list(call)}}]})
    };
    Act::status(200, format!("\n   \n{body}"))
}

/// It ignores `max_completion_tokens`.
fn ollama(call: &Call) -> Act {
    let message = json!({"content": list(call), "reasoning": DRAFT});
    if call.has("max_tokens") {
        return reply(call, 3000, message);
    }
    Act::choice(json!({"finish_reason": "stop", "message": message}))
}

fn vllm(call: &Call) -> Act {
    if PROMPT_TOKENS + call.token_limit() > 1536 {
        let message = "'max_tokens' or 'max_completion_tokens' is too large. This model's maximum \
                       context length is 1536 tokens.";
        let error = json!({"object": "error", "message": message, "type": "BadRequestError"});
        return Act::status(400, error);
    }
    reply(call, 0, json!({"content": list(call), "reasoning_content": null}))
}

fn lm_studio(call: &Call) -> Act {
    if call.format() == "json_object" {
        let error = "'response_format.type' must be 'json_schema' or 'text'";
        return Act::status(400, json!({"error": error}));
    }
    let field = if wants_a_schema(call) { "reasoning_content" } else { "content" };
    let mut message = json!({"content": ""});
    message[field] = list(call).into();
    reply(call, 0, message)
}

#[test]
fn with_only_a_url_a_model_and_a_key_every_provider_gives_full_lists_and_clues() {
    for (name, path, behaviour, first_calls) in PROVIDERS {
        let model = StandIn::start();
        model.will([Act::Decide(behaviour)]);
        let server = Server::with(&[
            ("FAIRGRID_LLM__BASE_URL", &model.url.replace("/v1", path)),
            ("FAIRGRID_LLM__MODEL", "stand-in"),
            ("FAIRGRID_LLM__API_KEY", "sk-123"),
        ]);
        let request_line = format!("POST {}/chat/completions HTTP/1.1", path.trim_end_matches('/'));
        let full_list = |route, request: Value, length, calls| {
            let reply = server.post(route, &request);
            assert_eq!(reply.status, 200, "{name}: {}", reply.text());
            let answer = reply.json();
            let made = model.calls();
            let got = (items(&answer["list"]).len(), &answer["complete"], made.len());
            assert_eq!(got, (length, &json!(true), calls), "{name}: {request}");
            assert!(made.iter().all(|call| call.request_line == request_line), "{name}");
            texts(&answer["list"], "text")
        };
        let ideas = |game| json!({"theme": "pond", "game": game});
        let words = full_list("/v1/ideas", ideas("bingo"), 48, first_calls);
        // What worked is remembered, so each further request takes one call.
        for game in ["word-search", "scramble", "crossword"] {
            full_list("/v1/ideas", ideas(game), 20, 1);
        }
        full_list("/v1/clues", json!({"list": words[..40]}), 40, 1);
    }
}
