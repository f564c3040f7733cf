# promtool test rules alerts.test.yml
# A check without exp_alerts expects silence.
rule_files: [alerts.yml]

tests:
  - name: losing one replica is quiet, and losing all is not
    interval: 1m
    input_series:
      - series: fairgrid_build_info{instance="a"}
        values: 1x5 stale
      - series: fairgrid_build_info{instance="b"}
        values: 1x15 stale
    alert_rule_test:
      - {eval_time: 14m, alertname: FairgridDown}
      - eval_time: 19m
        alertname: FairgridDown
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations:
              summary: No replica is being scraped.

  - name: one failed verification fires at once, and clears
    interval: 1m
    input_series:
      - series: fairgrid_verification_failures_total
        values: 0x9 1x30
    alert_rule_test:
      - {eval_time: 9m, alertname: FairgridVerificationFailed}
      - eval_time: 10m
        alertname: FairgridVerificationFailed
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations:
              summary: A game failed its own checks and was held back.
      - {eval_time: 30m, alertname: FairgridVerificationFailed}

  - name: one panic fires at once
    interval: 1m
    input_series:
      - series: fairgrid_panics_total
        values: 0x9 1x10
    alert_rule_test:
      - {eval_time: 9m, alertname: FairgridPanicked}
      - eval_time: 10m
        alertname: FairgridPanicked
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations:
              summary: A request ended in a panic.

  - name: errors count against API requests alone, and only status 500
    interval: 1m
    input_series:
      - series: fairgrid_http_requests_total{route="/healthz", status="200"}
        values: 0+9000x40
      - series: fairgrid_http_requests_total{route="/v1/bingo", status="200"}
        values: 0+100x40
      - series: fairgrid_http_requests_total{route="/v1/bingo", status="503"}
        values: 0+50x40
      - series: fairgrid_http_requests_total{route="/v1/bingo", status="500"}
        values: 0+1x20 25+5x19
    alert_rule_test:
      - {eval_time: 20m, alertname: FairgridErrors}
      - eval_time: 35m
        alertname: FairgridErrors
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations:
              summary: Over 1% of API requests fail with status 500.

  - name: players' errors fire, however well the hosts' routes do
    interval: 1m
    input_series:
      - series: fairgrid_http_requests_total{route="/v1/bingo", status="200"}
        values: 0+100x20
      - series: fairgrid_http_requests_total{route="/public/v1/check", status="500"}
        values: 0+5x20
    alert_rule_test:
      - eval_time: 15m
        alertname: FairgridErrors
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations:
              summary: Over 1% of API requests fail with status 500.

  - name: the routes of players and of generated clients can be slow too
    interval: 1m
    input_series:
      - series: fairgrid_http_request_duration_seconds_bucket{route="/v1/crossword/json", le="1"}
        values: 0+90x20
      - series: fairgrid_http_request_duration_seconds_bucket{route="/v1/crossword/json", le="10"}
        values: 0+100x20
      - series: fairgrid_http_request_duration_seconds_bucket{route="/v1/crossword/json", le="+Inf"}
        values: 0+100x20
      - series: fairgrid_http_request_duration_seconds_bucket{route="/public/v1/check", le="1"}
        values: 0+90x20
      - series: fairgrid_http_request_duration_seconds_bucket{route="/public/v1/check", le="10"}
        values: 0+100x20
      - series: fairgrid_http_request_duration_seconds_bucket{route="/public/v1/check", le="+Inf"}
        values: 0+100x20
      - series: fairgrid_http_request_duration_seconds_bucket{route="/v1/books/json", le="1"}
        values: 0+90x20
      - series: fairgrid_http_request_duration_seconds_bucket{route="/v1/books/json", le="10"}
        values: 0+100x20
      - series: fairgrid_http_request_duration_seconds_bucket{route="/v1/books/json", le="+Inf"}
        values: 0+100x20
    alert_rule_test:
      - eval_time: 20m
        alertname: FairgridSlow
        exp_alerts:
          - exp_labels: {severity: warning, route: /v1/crossword/json}
            exp_annotations:
              summary: Over 5% of requests to /v1/crossword/json take more than a second.
          - exp_labels: {severity: warning, route: /public/v1/check}
            exp_annotations:
              summary: Over 5% of requests to /public/v1/check take more than a second.

  - name: slow games fire, and quick games and slow ideas do not
    interval: 1m
    input_series:
      - series: fairgrid_http_request_duration_seconds_bucket{route="/v1/crossword", le="1"}
        values: 0+90x20
      - series: fairgrid_http_request_duration_seconds_bucket{route="/v1/crossword", le="10"}
        values: 0+100x20
      - series: fairgrid_http_request_duration_seconds_bucket{route="/v1/crossword", le="+Inf"}
        values: 0+100x20
      - series: fairgrid_http_request_duration_seconds_bucket{route="/v1/bingo", le="1"}
        values: 0+99x20
      - series: fairgrid_http_request_duration_seconds_bucket{route="/v1/bingo", le="10"}
        values: 0+100x20
      - series: fairgrid_http_request_duration_seconds_bucket{route="/v1/bingo", le="+Inf"}
        values: 0+100x20
      - series: fairgrid_http_request_duration_seconds_bucket{route="/v1/ideas", le="1"}
        values: 0+0x20
      - series: fairgrid_http_request_duration_seconds_bucket{route="/v1/ideas", le="10"}
        values: 0+100x20
      - series: fairgrid_http_request_duration_seconds_bucket{route="/v1/ideas", le="+Inf"}
        values: 0+100x20
    alert_rule_test:
      - {eval_time: 5m, alertname: FairgridSlow}
      - eval_time: 20m
        alertname: FairgridSlow
        exp_alerts:
          - exp_labels: {severity: warning, route: /v1/crossword}
            exp_annotations:
              summary: Over 5% of requests to /v1/crossword take more than a second.

  - name: lasting shedding fires, and a burst does not
    interval: 1m
    input_series:
      - series: fairgrid_http_requests_total{route="/v1/bingo", status="200"}
        values: 0+100x30
      - series: fairgrid_shed_total{reason="queue"}
        values: 0+5x30
      - series: fairgrid_shed_total{reason="memory"}
        values: 0x14 90x15
    alert_rule_test:
      - {eval_time: 5m, alertname: FairgridShedding}
      - eval_time: 19m
        alertname: FairgridShedding
        exp_alerts:
          - exp_labels: {severity: warning, reason: queue}
            exp_annotations:
              summary: Over 1% of API requests are shed (queue).

  - name: light jobs that keep waiting fire
    interval: 1m
    input_series:
      - series: fairgrid_light_queue_wait_seconds_bucket{le="0.25"}
        values: 0+99x20 2030+50x19
      - series: fairgrid_light_queue_wait_seconds_bucket{le="1"}
        values: 0+100x40
      - series: fairgrid_light_queue_wait_seconds_bucket{le="+Inf"}
        values: 0+100x40
    alert_rule_test:
      - {eval_time: 20m, alertname: FairgridLightJobsWaiting}
      - eval_time: 35m
        alertname: FairgridLightJobsWaiting
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations:
              summary: Over 5% of light jobs wait more than a quarter of a second.

  - name: a replica that is nearly out of connections fires
    interval: 1m
    input_series:
      - series: fairgrid_connections{instance="a"}
        values: 800x9 950x10
      - series: fairgrid_max_connections{instance="a"}
        values: 1000x20
    alert_rule_test:
      - {eval_time: 9m, alertname: FairgridConnectionsFull}
      - eval_time: 16m
        alertname: FairgridConnectionsFull
        exp_alerts:
          - exp_labels: {severity: warning, instance: a}
            exp_annotations:
              summary: A replica has over 90% of the connections that it may have.

  - name: high memory fires for a replica, and not for another program
    interval: 1m
    input_series:
      - series: fairgrid_build_info{job="fairgrid", instance="a"}
        values: 1x20
      - series: process_resident_memory_bytes{job="fairgrid", instance="a"}
        values: 500000000x9 900000000x10
      - series: process_resident_memory_bytes{job="prometheus", instance="b"}
        values: 2000000000x20
    alert_rule_test:
      - {eval_time: 9m, alertname: FairgridMemoryHigh}
      - eval_time: 16m
        alertname: FairgridMemoryHigh
        exp_alerts:
          - exp_labels: {severity: warning, job: fairgrid, instance: a}
            exp_annotations:
              summary: A replica uses over 80% of 1 GiB.

  - name: a model that mostly fails fires, and one that seldom does is quiet
    interval: 1m
    input_series:
      - series: fairgrid_llm_calls_total{outcome="ok"}
        values: 0+10x20 200x30
      - series: fairgrid_llm_calls_total{outcome="timeout"}
        values: 0+1x50
    alert_rule_test:
      - {eval_time: 20m, alertname: FairgridModelFailing}
      - eval_time: 45m
        alertname: FairgridModelFailing
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations:
              summary: Over 25% of calls to the language model fail.

  - name: one failed call and the search for a form are quiet on an idle server
    interval: 1m
    input_series:
      - series: fairgrid_llm_calls_total{outcome="adjusted"}
        values: 0x4 4x15
      - series: fairgrid_llm_calls_total{outcome="ok"}
        values: 0x20
      - series: fairgrid_llm_calls_total{outcome="timeout"}
        values: 0x4 1x15
    alert_rule_test:
      - {eval_time: 15m, alertname: FairgridModelFailing}
