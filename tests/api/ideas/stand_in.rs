//! A stand-in for a model's server, on loopback, that answers from a script.

use std::collections::{HashMap, VecDeque};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use serde::Serialize;
use serde_json::{Value, json};

use crate::support::Server;

#[derive(Clone)]
pub enum Act {
    /// A status, any further header lines, and a body.
    Answer(u16, String, String),
    After(Duration, Box<Act>),
    /// Waits until the sender is dropped.
    Held(Arc<Mutex<Receiver<()>>>, Box<Act>),
    Silence,
    /// A 200 whose body never ends, with this pause between its pieces.
    Endless(Duration),
    HangUp,
    /// Chooses an act by what was asked.
    Decide(fn(&Call) -> Act),
}

impl Act {
    pub fn status(status: u16, body: impl ToString) -> Self {
        Self::Answer(status, String::new(), body.to_string())
    }

    pub fn choice(choice: Value) -> Self {
        Self::status(200, json!({"choices": [choice]}))
    }

    pub fn says(content: &str) -> Self {
        Self::ends("stop", content)
    }

    pub fn ends(finish_reason: impl Serialize, content: &str) -> Self {
        Self::choice(json!({"finish_reason": finish_reason, "message": {"content": content}}))
    }

    /// An error in OpenAI's shape.
    pub fn error(status: u16, code: impl Serialize, message: &str) -> Self {
        Self::status(status, json!({"error": {"code": code, "message": message}}))
    }

    pub fn words(words: &[impl Serialize]) -> Self {
        Self::says(&json!({"words": words}).to_string())
    }

    pub fn recorded(status: u16, name: &str) -> Self {
        let path = format!("{}/tests/api/ideas/replies/{name}.json", env!("CARGO_MANIFEST_DIR"));
        Self::status(status, std::fs::read_to_string(path).unwrap())
    }

    pub fn held(act: Self) -> (Self, Sender<()>) {
        let (release, gate) = mpsc::channel();
        (Self::Held(Arc::new(Mutex::new(gate)), Box::new(act)), release)
    }

    fn perform(self, mut stream: &TcpStream) -> io::Result<()> {
        match self {
            Self::Answer(status, headers, body) => write!(
                stream,
                "HTTP/1.1 {status} X\r\nconnection: close\r\ncontent-length: {}\r\n{headers}\r\n{body}",
                body.len()
            ),
            Self::After(pause, act) => {
                thread::sleep(pause);
                act.perform(stream)
            }
            Self::Held(gate, act) => {
                let _ = gate.lock().unwrap().recv();
                act.perform(stream)
            }
            Self::Silence => stream.read_to_end(&mut Vec::new()).map(drop),
            Self::Endless(pause) => {
                write!(stream, "HTTP/1.1 200 OK\r\nconnection: close\r\n\r\n")?;
                loop {
                    stream.write_all(&[b' '; 1024])?;
                    thread::sleep(pause);
                }
            }
            Self::HangUp | Self::Decide(_) => Ok(()),
        }
    }
}

pub struct Call {
    pub request_line: String,
    pub headers: HashMap<String, String>,
    pub body: String,
}

impl Call {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.body).unwrap()
    }

    /// The limit on tokens, under either of its names.
    pub fn token_limit(&self) -> u64 {
        let body = self.json();
        body["max_completion_tokens"].as_u64().or(body["max_tokens"].as_u64()).unwrap()
    }

    /// `counted` for a schema with a length, or else the type of `response_format`.
    pub fn format(&self) -> String {
        if self.body.contains("minItems") || self.body.contains("maxItems") {
            return "counted".into();
        }
        self.json()["response_format"]["type"].as_str().unwrap_or("text").into()
    }

    pub fn has(&self, field: &str) -> bool {
        self.json().get(field).is_some()
    }

    pub fn instructions(&self) -> String {
        self.message(0, "system")
    }

    pub fn data(&self) -> Value {
        serde_json::from_str(&self.message(1, "user")).unwrap()
    }

    fn message(&self, index: usize, role: &str) -> String {
        let message = &self.json()["messages"][index];
        assert_eq!(message["role"], role);
        message["content"].as_str().unwrap().to_owned()
    }
}

pub struct StandIn {
    pub url: String,
    script: Arc<Mutex<VecDeque<Act>>>,
    calls: Receiver<Call>,
}

impl StandIn {
    pub fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}/v1", listener.local_addr().unwrap());
        let script = Arc::<Mutex<VecDeque<Act>>>::default();
        let (shared, (report, calls)) = (script.clone(), mpsc::channel());
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let script = shared.clone();
                let report = report.clone();
                thread::spawn(move || answer(&stream, &script, &report));
            }
        });
        Self { url, script, calls }
    }

    /// A stand-in, and a server that uses it.
    pub fn with_server(settings: &[(&str, &str)]) -> (Self, Server) {
        let model = Self::start();
        let defaults = [
            ("FAIRGRID_LLM__BASE_URL", model.url.as_str()),
            ("FAIRGRID_LLM__MODEL", "stand-in"),
            ("FAIRGRID_LLM__REQUESTS_PER_MINUTE", "0"),
        ];
        let server = Server::with(&[&defaults, settings].concat());
        (model, server)
    }

    /// Replaces the script. Its last act is repeated for ever.
    pub fn will(&self, acts: impl Into<VecDeque<Act>>) {
        *self.script.lock().unwrap() = acts.into();
    }

    /// The calls made since this was last asked.
    pub fn calls(&self) -> Vec<Call> {
        self.calls.try_iter().collect()
    }

    pub fn next_call(&self) -> Call {
        self.calls.recv_timeout(Duration::from_secs(60)).unwrap()
    }
}

fn answer(
    stream: &TcpStream,
    script: &Mutex<VecDeque<Act>>,
    report: &Sender<Call>,
) -> io::Result<()> {
    let mut reader = BufReader::new(stream);
    let lines = reader.by_ref().lines().map_while(Result::ok);
    let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
    let fields = head.iter().filter_map(|line| line.split_once(": "));
    let headers: HashMap<_, _> =
        fields.map(|(name, value)| (name.to_lowercase(), value.to_owned())).collect();
    let length = headers.get("content-length").map_or(0, |length| length.parse().unwrap());
    let body = io::read_to_string(reader.take(length))?;
    let act = match &mut *script.lock().unwrap() {
        acts if acts.len() > 1 => acts.pop_front(),
        acts => acts.front().cloned(),
    };
    let call = Call { request_line: head[0].clone(), headers, body };
    let act = match act {
        Some(Act::Decide(decide)) => decide(&call),
        other => other.unwrap_or(Act::HangUp),
    };
    let _ = report.send(call);
    act.perform(stream)
}
