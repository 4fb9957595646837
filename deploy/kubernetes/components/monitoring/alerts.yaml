apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: gridplay
spec:
  groups:
    - name: gridplay
      rules:
        - alert: GridplayDown
          expr: absent(up{job="gridplay"} == 1)
          for: 2m
          labels: {severity: critical}
          annotations:
            summary: No replica can be scraped.
        - alert: GridplayRefusesRequests
          expr: |
            sum by (namespace) (rate(gridplay_requests_seconds_count{status="503"}[5m]))
              / sum by (namespace) (rate(gridplay_requests_seconds_count[5m])) > 0.01
          for: 5m
          labels: {severity: critical}
          annotations:
            summary: Over 1% of requests get 503. The log gives each one's cause.
        - alert: GridplayDatabaseFails
          expr: sum by (namespace) (rate(gridplay_database_failures_total[1m])) > 0
          for: 5m
          labels: {severity: critical}
          annotations:
            summary: The database fails, or its synchronous standby is gone.
        - alert: GridplayFault
          # A series starts with its first 500, which increase() alone would miss.
          expr: |
            sum by (namespace) (
              increase(gridplay_requests_seconds_count{status="500"}[10m]) > 0
              or (gridplay_requests_seconds_count{status="500"} unless gridplay_requests_seconds_count offset 10m)
            )
          labels: {severity: warning}
          annotations:
            summary: A request got 500. The log has the details.
        - alert: GridplayResultsLate
          expr: max by (namespace) (gridplay_results_lag_seconds) > 10
          for: 2m
          labels: {severity: warning}
          annotations:
            summary: Finished games are not reaching the results feed, statistics and ratings.
        - alert: GridplayDeadlinesOverdue
          expr: max by (namespace) (gridplay_deadlines_overdue) > 0
          for: 2m
          labels: {severity: warning}
          annotations:
            summary: Games are not being ended when their time is up.
        - alert: GridplayWorkQueues
          expr: gridplay_queue_depth{queue="writes"} > 200 or gridplay_queue_depth{queue="searches"} > 20
          for: 5m
          labels: {severity: warning}
          annotations:
            summary: Too many {{ $labels.queue }} are waiting. Writes need a faster database, and searches more CPU.
        - alert: GridplayStreamsNearLimit
          expr: gridplay_watchers > 8000
          for: 5m
          labels: {severity: warning}
          annotations:
            summary: A replica is near its 10,000 event streams.
