//! Asks the model, within one deadline, a bounded number of retries and a cap on concurrency.

use std::io;
use std::time::Duration;

use tokio::sync::{Semaphore, SemaphorePermit};
use tokio::time::{Instant, sleep, timeout_at};

use super::completion::{Completion, Request};
use super::fault::Fault;
use super::metrics::Metrics;
use super::prompt::Prompt;
use super::transport::{self, OpenAi};
use crate::config::Llm;
use crate::model::ideas::Suggestion;
use crate::model::problem::{Code, Outcome, Problem};

const FIRST_PAUSE: Duration = Duration::from_millis(250);
/// Somebody is waiting, so a server that asks for a longer pause gets no retry.
const LONGEST_PAUSE: Duration = Duration::from_secs(5);
const BUSY_RETRY_AFTER_SECS: u16 = 5;

pub struct Client {
    openai: OpenAi,
    model: String,
    config: Llm,
    turns: Semaphore,
    metrics: Metrics,
}

/// One request's use of the model. All its calls share one deadline.
pub struct Turn<'a> {
    client: &'a Client,
    deadline: Instant,
    _permit: SemaphorePermit<'a>,
}

impl Client {
    /// `None` where no model is configured.
    pub fn new(config: &Llm, metrics: &Metrics) -> io::Result<Option<Self>> {
        let Some(provider) = &config.provider else { return Ok(None) };
        let key = provider.api_key.as_ref().map(|key| key.reveal());
        Ok(Some(Self {
            openai: transport::connect(provider.base_url.as_str(), key, config.max_reply_bytes)?,
            model: provider.model.clone(),
            config: config.clone(),
            turns: Semaphore::new(config.concurrency),
            metrics: metrics.clone(),
        }))
    }

    pub fn turn(&self) -> Outcome<Turn<'_>> {
        let permit = self.turns.try_acquire().map_err(|_| {
            let detail = "Too many requests are waiting for the model. Try again shortly.";
            let mut problem = Problem::new(Code::Overloaded, detail);
            problem.retry_after_secs = Some(BUSY_RETRY_AFTER_SECS);
            problem
        })?;
        Ok(Turn { client: self, deadline: Instant::now() + self.config.timeout, _permit: permit })
    }

    async fn call(&self, prompt: &Prompt) -> Result<Vec<Suggestion>, Fault> {
        let request = Request::new(&self.config, &self.model, prompt);
        let completion: Completion =
            self.openai.chat().create_byot(request).await.map_err(transport::fault_of)?;
        let (prompt_tokens, completion_tokens) = completion.tokens();
        self.metrics.count_tokens(prompt_tokens, completion_tokens);
        completion.suggestions()
    }
}

impl Turn<'_> {
    pub async fn ask(&self, prompt: &Prompt) -> Outcome<Vec<Suggestion>> {
        let (mut retries, mut backoff) = (self.client.config.retries, FIRST_PAUSE);
        loop {
            let fault = match self.attempt(prompt).await {
                Ok(suggestions) => return Ok(suggestions),
                Err(fault) => fault,
            };
            let time_left = self.deadline.saturating_duration_since(Instant::now());
            match fault.pause(backoff) {
                Some(pause) if retries > 0 && pause <= LONGEST_PAUSE && pause < time_left => {
                    sleep(pause).await;
                }
                _ => return Err(fault.into()),
            }
            (retries, backoff) = (retries - 1, LONGEST_PAUSE.min(2 * backoff));
        }
    }

    async fn attempt(&self, prompt: &Prompt) -> Result<Vec<Suggestion>, Fault> {
        let began = Instant::now();
        let call = timeout_at(self.deadline, self.client.call(prompt));
        let result = call.await.unwrap_or(Err(Fault::Timeout));
        self.client.metrics.count_call(result.as_ref().err().copied(), began.elapsed());
        result.inspect_err(|fault| log::warn!("model call failed ({}): {fault}", fault.outcome()))
    }
}
