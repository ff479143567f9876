groups:
  - name: hotboard
    rules:
      - alert: HotboardInstanceDown
        expr: up{job="hotboard"} == 0
        for: 2m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} does not answer, or refuses the admin token."
      - alert: HotboardNoRanker
        expr: absent(hotboard_ranker_lag)
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: No ranker runs, so the lists stand still. Events wait in Kafka until their retention ends.
      # Leave this one out if all your events come over HTTP or Kafka.
      - alert: HotboardNoRelay
        expr: absent(hotboard_outbox_depth)
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: No relay runs, so the board's events wait in the outbox.
      # Leave out the roles that you do not run.
      - alert: HotboardRoleMissing
        expr: >-
          absent(up{job="hotboard", role="gateway"}) or absent(up{job="hotboard", role="write"})
          or absent(up{job="hotboard", role="query"}) or absent(up{job="hotboard", role="notifier"})
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: "No instance of {{ $labels.role }} runs."
      - alert: HotboardServerUnreachable
        expr: sum by (job_name) (rate(hotboard_job_failures_total{job_name=~"(mysql|redis|kafka)-probe"}[1m])) > 0
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.job_name }} keeps failing. /health/ready gives the cause."
      - alert: HotboardJobFailing
        expr: rate(hotboard_job_failures_total{job_name!~"(mysql|redis|kafka)-probe"}[1m]) > 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.job_name }} keeps failing on {{ $labels.instance }}. /health/ready gives the cause."
      - alert: HotboardListsLate
        expr: histogram_quantile(0.5, sum by (le) (rate(hotboard_freshness_seconds_bucket[5m]))) > 5
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: Half of the changes reach the lists more than 5 s after their event.
      - alert: HotboardOutboxStuck
        expr: max(hotboard_outbox_oldest_age_seconds) > 60
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: "The oldest outbox row has waited {{ $value | humanizeDuration }}. Look at Kafka and the relays."
      # Leave this one out with HOTBOARD_RELAY_TAIL=false.
      - alert: HotboardTailDown
        expr: max(hotboard_relay_tail_streaming) == 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: No relay reads the binlog. The poller delivers every event, about 10 s late.
      - alert: HotboardRankerBehind
        expr: sum(hotboard_ranker_lag) > 10000
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "The rankers are {{ $value | humanize }} events behind."
      - alert: HotboardRankerRestarting
        expr: increase(hotboard_ranker_restarts_total[15m]) > 3
        labels: {severity: warning}
        annotations:
          summary: "Kafka Streams keeps failing on {{ $labels.instance }}. Its log gives the cause."
      # Allow more time than your history takes to count.
      - alert: HotboardRulesUnserved
        expr: max(hotboard_rules_version) > max(hotboard_rules_served_version)
        for: 30m
        labels: {severity: warning}
        annotations:
          summary: "Version {{ $value }} of the rules is not served yet. Look at the rankers' health and logs."
      - alert: HotboardRowsParked
        expr: max(hotboard_outbox_parked) > 0
        labels: {severity: warning}
        annotations:
          summary: "{{ $value }} outbox rows are not valid events. Run: hotboard outbox list"
      - alert: HotboardDeadLetters
        expr: sum(increase(hotboard_dead_letters_total[1h])) > 0
        labels: {severity: warning}
        annotations:
          summary: "Records on the events topic were refused. Run: hotboard dead-letters list"
      - alert: HotboardRequestsFailing
        expr: >-
          sum(rate(hotboard_http_requests_seconds_count{status=~"5..", route!="/health/ready"}[5m]))
          / sum(rate(hotboard_http_requests_seconds_count[5m])) > 0.02
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: "{{ $value | humanizePercentage }} of requests end in a 5xx."
      - alert: HotboardSlotGrowing
        expr: max(hotboard_source_retained_bytes) > 1e9
        for: 10m
        labels: {severity: critical}
        annotations:
          summary: "The site's PostgreSQL keeps {{ $value | humanize }}B of log for Hotboard. Look at the source's health."
      - alert: HotboardSourceFailing
        expr: sum(rate(hotboard_source_failures_total[2m])) > 0
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: "The site's tables are not followed, so the lists stand still. The source's health says why."
      - alert: HotboardSourceRowsParked
        expr: max(hotboard_source_parked) > 0
        labels: {severity: warning}
        annotations:
          summary: "{{ $value }} of the site's rows cannot be read. The source's health names them."
