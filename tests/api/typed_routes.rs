//! A path that ends in the name of a reply gives that reply and no other.

use serde_json::json;

use crate::support::Server;

#[test]
fn each_gives_what_the_general_route_gives_for_that_format() {
    let server = Server::start();
    let request = json!({"list": ["otter", "heron"], "seed": 1});
    let token = json!({"token": server.game("scramble", &request)["token"]});
    let book = json!({"games": [{"kind": "scramble", "request": request}]});
    for (typed, general, body) in [
        ("scramble/json", "scramble", &request),
        ("games/json", "games", &token),
        ("games/file?paper=a4", "games?format=pdf&paper=a4", &token),
        ("games/file?format=svg", "games?format=svg", &token),
        ("games/pages", "games?format=pages", &token),
        ("books/json", "books", &book),
        ("books/file", "books?format=pdf", &book),
        ("books/pages?sheets=host", "books?format=pages&sheets=host", &book),
    ] {
        let [reply, expected] =
            [typed, general].map(|path| server.post(&format!("/v1/{path}"), body));
        assert!(reply.status == 200 && reply.bytes == expected.bytes, "{typed}");
        let is_file = typed.contains("/file");
        let content_type = if is_file { "application/octet-stream" } else { "application/json" };
        assert_eq!(reply.header("content-type"), Some(content_type));
        assert_eq!(
            reply
                .header("content-disposition")
                .is_some_and(|value| value.starts_with("attachment")),
            is_file
        );
    }
    for path in ["games/json?sheets=player", "games/file?format=json", "games/pages?format=pdf"] {
        server.post(&format!("/v1/{path}"), &token).problem(400, "bad-query");
    }
}
