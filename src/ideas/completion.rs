//! A chat completion, asked for and answered.
//!
//! async-openai's own types sort the schema's keys, and fail on a reply with no `id` or an unknown
//! `finish_reason`; these hold only what is used.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::fault::Fault;
use super::prompt::{Prompt, Schema};
use super::reply;
use crate::config::Llm;
use crate::model::ideas::{ResponseFormat, Suggestion, TokenField};

#[derive(Serialize)]
pub struct Request<'a> {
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
    JsonSchema { name: &'a str, strict: bool, schema: &'a Schema },
    JsonObject,
}

impl<'a> Request<'a> {
    pub fn new(config: &Llm, model: &'a str, prompt: &'a Prompt) -> Self {
        let limit_as = |field| (config.max_tokens_field == field).then_some(config.max_tokens);
        Self {
            model,
            messages: [Message::System(&prompt.instructions), Message::User(&prompt.data)],
            response_format: match config.response_format {
                ResponseFormat::JsonSchema => {
                    Some(Format::JsonSchema { name: "words", strict: true, schema: &prompt.schema })
                }
                ResponseFormat::JsonObject => Some(Format::JsonObject),
                ResponseFormat::Text => None,
            },
            max_completion_tokens: limit_as(TokenField::MaxCompletionTokens),
            max_tokens: limit_as(TokenField::MaxTokens),
            temperature: config.temperature,
        }
    }
}

#[derive(Deserialize)]
pub struct Completion {
    choices: Vec<Value>,
    #[serde(default)]
    usage: Value,
}

impl Completion {
    /// Those of the prompt and those of the reply; 0 where the server does not say.
    pub fn tokens(&self) -> (u64, u64) {
        let count = |name: &str| self.usage[name].as_u64().unwrap_or_default();
        (count("prompt_tokens"), count("completion_tokens"))
    }

    pub fn suggestions(&self) -> Result<Vec<Suggestion>, Fault> {
        let choice = self.choices.first().ok_or(Fault::Empty)?;
        let said = |field| choice["message"][field].as_str().filter(|it| !it.trim().is_empty());
        match choice["finish_reason"].as_str() {
            _ if said("refusal").is_some() => Err(Fault::Refused),
            Some("content_filter") => Err(Fault::Refused),
            Some("length") => Err(Fault::Truncated),
            _ => reply::read(said("content").ok_or(Fault::Empty)?).ok_or(Fault::NotAList),
        }
    }
}
