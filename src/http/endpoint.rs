//! A route and its documentation as one value, so that neither can be added without the other.

use std::collections::BTreeMap;
use std::sync::Arc;

use actix_web::http::Method;
use actix_web::web::{self, ServiceConfig};
use actix_web::{FromRequest, Handler, Resource, Responder, Route, guard};
use serde_json::Value;
use utoipa::openapi::path::{OperationBuilder, ParameterBuilder, ParameterIn};
use utoipa::openapi::request_body::RequestBodyBuilder;
use utoipa::openapi::{
    Content, ContentBuilder, HeaderBuilder, ObjectBuilder, Ref, RefOr, Required, ResponseBuilder,
    Schema, Type,
};
use utoipa::{PartialSchema, ToSchema};

use super::panics::Contained;
use super::problem;
use super::schema_parts::{self, Named};
use crate::base::Problem;

pub struct Endpoint {
    pub target: Target,
    pub operation: OperationBuilder,
    /// Each adds a schema that the operation refers to. Building them takes megabytes, so that
    /// waits until the document is asked for.
    pub schemas: Vec<fn(&mut Named) -> Ref>,
}

/// What a worker needs of an endpoint. Actix's routes cannot be shared, so each makes its own.
#[derive(Clone)]
pub struct Target {
    pub method: Method,
    pub pattern: String,
    route: Arc<dyn Fn(&Method) -> Route + Send + Sync>,
}

impl Target {
    pub fn new<H, Arguments>(method: Method, pattern: impl Into<String>, handler: H) -> Self
    where
        H: Handler<Arguments, Output: Responder + 'static> + Send + Sync,
        Arguments: FromRequest + 'static,
    {
        let route = Arc::new(move |method: &_| route_for(method).to(Contained(handler.clone())));
        Self { method, pattern: pattern.into(), route }
    }
}

impl Endpoint {
    pub fn new<H, Arguments>(method: Method, pattern: impl Into<String>, handler: H) -> Self
    where
        H: Handler<Arguments, Output: Responder + 'static> + Send + Sync,
        Arguments: FromRequest + 'static,
    {
        let target = Target::new(method, pattern, handler);
        Self { target, operation: OperationBuilder::new(), schemas: Vec::new() }
    }

    /// Changes the documentation in a way that has no method of its own.
    pub fn document(mut self, change: impl FnOnce(OperationBuilder) -> OperationBuilder) -> Self {
        self.operation = change(self.operation);
        self
    }

    pub fn named(self, tag: &str, id: &str, summary: &str) -> Self {
        self.document(|op| op.tag(tag).operation_id(Some(id)).summary(Some(summary)))
    }

    pub fn described(self, description: &str) -> Self {
        self.document(|operation| operation.description(Some(description)))
    }

    pub fn path_parameter(self, name: &str, description: &str, example: &str) -> Self {
        let parameter = ParameterBuilder::new()
            .name(name)
            .parameter_in(ParameterIn::Path)
            .required(Required::True)
            .description(Some(description))
            .schema(Some(String::schema()))
            .example(Some(example.into()));
        self.document(|operation| operation.parameter(parameter))
    }

    /// Documents a JSON body, with an example that a test sends.
    pub fn takes<T: ToSchema>(mut self, example: Value) -> Self {
        let json = ContentBuilder::new().schema(Some(self.refer_to::<T>())).example(Some(example));
        let body = RequestBodyBuilder::new().content("application/json", json.build());
        self.document(|op| op.request_body(Some(body.required(Some(Required::True)).build())))
            .fails(400, "The body is not JSON, or a token or query parameter is bad.")
            .fails(413, "The body is over the limit.")
            .fails(422, "A field is wrong, or what was asked for cannot be made.")
    }

    pub fn gives<T: ToSchema>(mut self, description: &str) -> Self {
        let schema = self.refer_to::<T>();
        self.responds(200, description, "application/json", schema)
    }

    pub fn fails(mut self, status: u16, description: &str) -> Self {
        let content = Content::new(Some(self.refer_to::<Problem>()));
        let mut response =
            ResponseBuilder::new().description(description).content(problem::CONTENT_TYPE, content);
        if matches!(status, 429 | 502 | 503) {
            let seconds = HeaderBuilder::new()
                .schema(Some(ObjectBuilder::new().schema_type(Type::Integer).minimum(Some(1))))
                .description(Some("The seconds to wait, where that is known."));
            response = response.header("Retry-After", seconds.build());
        }
        self.document(|operation| operation.response(status.to_string(), response))
    }

    /// Documents that the route's work goes through the queue, which may refuse it.
    pub fn may_be_shed(self) -> Self {
        self.fails(503, "Too much work is waiting; see `Retry-After`.")
    }

    pub fn responds(
        self,
        status: u16,
        description: &str,
        content_type: &str,
        schema: impl Into<RefOr<Schema>>,
    ) -> Self {
        let response = ResponseBuilder::new()
            .description(description)
            .content(content_type, Content::new(Some(schema)));
        self.document(|operation| operation.response(status.to_string(), response))
    }

    pub fn refer_to<T: ToSchema>(&mut self) -> Ref {
        self.schemas.push(schema_parts::refer_to::<T>);
        Ref::from_schema_name(T::name())
    }
}

/// Whatever answers GET answers HEAD too.
fn route_for(method: &Method) -> Route {
    match *method {
        Method::GET => web::route().guard(guard::Any(guard::Get()).or(guard::Head())),
        _ => web::method(method.clone()),
    }
}

/// A path that refuses all methods but those of `routes`.
fn resource(pattern: &str, routes: Vec<(&Method, Route)>) -> Resource {
    let methods = routes.iter().map(|&(method, _)| match *method {
        Method::GET => "GET, HEAD",
        _ => method.as_str(),
    });
    let allowed = methods.collect::<Vec<_>>().join(", ");
    let refuse = move || std::future::ready(problem::method_not_allowed(&allowed));
    let resource = web::resource(pattern).default_service(web::to(refuse));
    routes.into_iter().fold(resource, |resource, (_, route)| resource.route(route))
}

pub fn register(app: &mut ServiceConfig, targets: &[Target]) {
    let mut by_pattern: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for Target { method, pattern, route } in targets {
        // Paths are tried in order, and one with a parameter costs a regular expression.
        let routes = by_pattern.entry((pattern.contains('{'), pattern)).or_default();
        routes.push((method, route(method)));
    }
    for ((_, pattern), routes) in by_pattern {
        app.service(resource(pattern, routes));
    }
}
