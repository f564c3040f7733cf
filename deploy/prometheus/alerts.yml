# What to do about each alert is in docs/operations.md.
groups:
  - name: fairgrid
    rules:
      - alert: FairgridDown
        expr: absent(fairgrid_build_info)
        for: 2m
        labels:
          severity: critical
        annotations:
          summary: No replica is being scraped.

      - alert: FairgridVerificationFailed
        expr: sum(increase(fairgrid_verification_failures_total[15m])) > 0
        labels:
          severity: critical
        annotations:
          summary: A game failed its own checks and was held back.

      # Shedding and the model's failures have other statuses, and alerts of their own.
      - alert: FairgridErrors
        expr: |
          sum(rate(fairgrid_http_requests_total{route=~"(/public)?/v1/.*", status="500"}[5m]))
            / sum(rate(fairgrid_http_requests_total{route=~"(/public)?/v1/.*"}[5m])) > 0.01
        for: 5m
        labels:
          severity: critical
        annotations:
          summary: Over 1% of API requests fail with status 500.

      - alert: FairgridPanicked
        expr: sum(increase(fairgrid_panics_total[15m])) > 0
        labels:
          severity: warning
        annotations:
          summary: A request ended in a panic.

      # Books and ideas take long by nature.
      - alert: FairgridSlow
        expr: |
          histogram_quantile(0.95, sum by (le, route) (rate(
            fairgrid_http_request_duration_seconds_bucket{
              route=~"(/public)?/v1/.*", route!~"/v1/(books.*|ideas|clues)"
            }[5m]
          ))) > 1
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: Over 5% of requests to {{ $labels.route }} take more than a second.

      - alert: FairgridShedding
        expr: |
          sum by (reason) (rate(fairgrid_shed_total[5m]))
            / scalar(sum(rate(fairgrid_http_requests_total{route=~"(/public)?/v1/.*"}[5m]))) > 0.01
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: Over 1% of API requests are shed ({{ $labels.reason }}).

      # Heavy jobs cannot cause this, so it means too few replicas for ordinary use.
      - alert: FairgridLightJobsWaiting
        expr: |
          histogram_quantile(0.95, sum by (le) (rate(fairgrid_light_queue_wait_seconds_bucket[5m]))) > 0.25
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: Over 5% of light jobs wait more than a quarter of a second.

      - alert: FairgridConnectionsFull
        expr: fairgrid_connections / fairgrid_max_connections > 0.9
        for: 5m
        labels:
          severity: warning
        annotations:
          summary: A replica has over 90% of the connections that it may have.

      # The manifests give a replica 1 GiB. Other programs have this metric too, hence the `and`.
      - alert: FairgridMemoryHigh
        expr: process_resident_memory_bytes > 0.8 * 2^30 and on (job, instance) fairgrid_build_info
        for: 5m
        labels:
          severity: warning
        annotations:
          summary: A replica uses over 80% of 1 GiB.

      # Calls are few, so one failure alone must not be enough.
      - alert: FairgridModelFailing
        expr: |
          sum(increase(fairgrid_llm_calls_total{outcome!~"ok|adjusted"}[15m])) >= 3
            and
          sum(rate(fairgrid_llm_calls_total{outcome!~"ok|adjusted"}[15m]))
            / sum(rate(fairgrid_llm_calls_total[15m])) > 0.25
        for: 5m
        labels:
          severity: warning
        annotations:
          summary: Over 25% of calls to the language model fail.
