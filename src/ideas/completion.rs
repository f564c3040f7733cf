//! A chat completion, asked for and answered.
//!
//! async-openai's own types sort the schema's keys, and fail on a reply with no `id` or an unknown
//! `finish_reason`; these hold only what is used.

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::fault::Fault;
use super::form::{JsonMode, Trial};
use super::prompt::{Prompt, Schema};
use super::reply::{self, Reply};
use crate::config::TokenField;

#[derive(Serialize)]
pub struct CompletionRequest<'a> {
    model: &'a str,
    messages: [Message<'a>; 2],
    #[serde(skip_serializing_if = "Option::is_none")]
    response_format: Option<Format<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    max_completion_tokens: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    max_tokens: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    temperature: Option<f64>,
}

#[derive(Serialize)]
#[serde(tag = "role", content = "content", rename_all = "snake_case")]
enum Message<'a> {
    System(&'a str),
    User(&'a str),
}

#[derive(Serialize)]
#[serde(tag = "type", content = "json_schema", rename_all = "snake_case")]
enum Format<'a> {
    JsonSchema { name: &'a str, strict: bool, schema: Schema },
    JsonObject,
}

impl<'a> CompletionRequest<'a> {
    pub fn new(
        model: &'a str,
        temperature: Option<f64>,
        prompt: &'a Prompt,
        trial: &Trial,
    ) -> Self {
        let limit_as = |field| (trial.form.token_field == field).then_some(trial.token_limit());
        let strictly = |schema| Some(Format::JsonSchema { name: "words", strict: true, schema });
        Self {
            model,
            messages: [Message::System(&prompt.instructions), Message::User(&prompt.data)],
            response_format: match trial.form.json_mode {
                JsonMode::CountedSchema => strictly(prompt.schema(Some(prompt.length))),
                JsonMode::Schema => strictly(prompt.schema(None)),
                JsonMode::Object => Some(Format::JsonObject),
                JsonMode::InstructionsOnly => None,
            },
            max_completion_tokens: limit_as(TokenField::MaxCompletionTokens),
            max_tokens: limit_as(TokenField::MaxTokens),
            temperature,
        }
    }
}

#[derive(Deserialize)]
pub struct Completion(Value);

impl Completion {
    /// Gives the tokens of the prompt and of the reply, or 0 where the server does not say.
    pub fn tokens(&self) -> (u64, u64) {
        let count = |name: &str| self.0["usage"][name].as_u64().unwrap_or_default();
        (count("prompt_tokens"), count("completion_tokens"))
    }

    pub fn reply(&self, token_limit: u32) -> Result<Reply, Fault> {
        let choice = self.choice()?;
        let message = &choice["message"];
        if filled(&message["refusal"]).is_some() {
            return Err(Fault::Refused);
        }
        let reason = choice["finish_reason"].as_str().unwrap_or_default().to_ascii_lowercase();
        // A detail may follow, as in "content_filter: PROHIBITED_CONTENT".
        let is_whole = match reason.split(':').next().unwrap_or_default() {
            "content_filter" | "refusal" => return Err(Fault::Refused),
            "length" | "model_length" | "max_tokens" => return Err(Fault::Truncated),
            "error" | "abort" | "aborted" | "insufficient_system_resource" => {
                return Err(Fault::BrokenOff);
            }
            "stop" | "eos" | "eos_token" | "end_turn" => self.tokens().1 != u64::from(token_limit),
            _ => false,
        };
        reply::read(&answer(message).ok_or(Fault::Empty)?, is_whole).ok_or(Fault::NotAList)
    }

    /// A gateway that has sent its 200 already puts an error beside the choices, or in one.
    fn choice(&self) -> Result<&Value, Fault> {
        let errors = [&self.0["error"], &self.0["choices"][0]["error"]];
        if let Some(error) = errors.into_iter().find(|error| error.is_object()) {
            let code = error["code"].to_string().trim_matches('"').parse().ok();
            let status = code.filter(|code| (400..600).contains(code)).unwrap_or(200);
            return Err(Fault::reported(status, error.to_string().as_bytes(), None));
        }
        self.0["choices"].as_array().ok_or(Fault::NotACompletion)?.first().ok_or(Fault::Empty)
    }
}

fn filled(text: &Value) -> Option<&str> {
    text.as_str().filter(|text| !text.trim().is_empty())
}

/// What the model said, apart from its reasoning.
fn answer(message: &Value) -> Option<String> {
    let content: String = match &message["content"] {
        Value::Array(parts) => {
            let texts = parts.iter().filter(|part| part["type"] == "text");
            texts.filter_map(|part| part["text"].as_str()).collect()
        }
        other => other.as_str().unwrap_or_default().to_owned(),
    };
    if !content.trim().is_empty() {
        return Some(content);
    }
    // Some servers file the answer as reasoning. Real reasoning has prose around its drafts.
    let reasoning = filled(&message["reasoning_content"]).or(filled(&message["reasoning"]))?;
    serde_json::from_str::<IgnoredAny>(reasoning).is_ok().then(|| reasoning.to_owned())
}
