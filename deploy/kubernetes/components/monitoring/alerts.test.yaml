# For promtool, with the `spec` of alerts.yaml beside it as rules.yaml. .ci/deploy-alerts runs it.
rule_files: [rules.yaml]
evaluation_interval: 15s

tests:
  - name: a busy service with brief troubles alerts nobody
    interval: 15s
    input_series:
      - {series: 'up{job="gridplay",pod="a"}', values: 1x120}
      - {series: 'up{job="gridplay",pod="b"}', values: 0x120}
      - {series: 'gridplay_requests_seconds_count{status="200"}', values: 0+1000x120}
      - {series: 'gridplay_requests_seconds_count{status="503"}', values: 0+5x120}
      - {series: 'gridplay_requests_seconds_count{status="500"}', values: 1x120}
      - {series: gridplay_database_failures_total, values: 0x76 3x43}
      - {series: gridplay_results_lag_seconds, values: 0.2x77 30x3 0.2x38}
      - {series: gridplay_deadlines_overdue, values: 0x77 9x3 0x38}
      - {series: 'gridplay_queue_depth{queue="writes"}', values: 100x120}
      - {series: gridplay_watchers, values: 7000x120}
    promql_expr_test:
      - {expr: 'ALERTS{alertstate="firing"}', eval_time: 20m}
      - {expr: ALERTS, eval_time: 30m}

  - name: each lasting trouble fires its alert
    interval: 15s
    input_series:
      - {series: 'up{job="gridplay",pod="a"}', values: 0x120}
      - {series: 'gridplay_requests_seconds_count{status="200"}', values: 0+1000x120}
      - {series: 'gridplay_requests_seconds_count{status="503"}', values: 0+20x120}
      - {series: 'gridplay_requests_seconds_count{status="500"}', values: 1x60 2x59}
      - {series: gridplay_database_failures_total, values: 0+1x120}
      - {series: gridplay_results_lag_seconds, values: 0+15x120}
      - {series: gridplay_deadlines_overdue, values: 1x120}
      - {series: 'gridplay_queue_depth{queue="writes"}', values: 300x120}
      - {series: 'gridplay_queue_depth{queue="searches"}', values: 30x120}
      - {series: gridplay_watchers, values: 9000x120}
    promql_expr_test:
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 20m
        exp_samples:
          - {labels: '{alertname="GridplayDown"}', value: 1}
          - {labels: '{alertname="GridplayRefusesRequests"}', value: 1}
          - {labels: '{alertname="GridplayDatabaseFails"}', value: 1}
          - {labels: '{alertname="GridplayFault"}', value: 1}
          - {labels: '{alertname="GridplayResultsLate"}', value: 1}
          - {labels: '{alertname="GridplayDeadlinesOverdue"}', value: 1}
          - {labels: '{alertname="GridplayWorkQueues"}', value: 2}
          - {labels: '{alertname="GridplayStreamsNearLimit"}', value: 1}

  - name: the first 500 fires at once
    interval: 15s
    input_series:
      - {series: 'gridplay_requests_seconds_count{namespace="gridplay",status="500"}', values: _x60 1x60}
    alert_rule_test:
      - {alertname: GridplayFault, eval_time: 14m}
      - alertname: GridplayFault
        eval_time: 16m
        exp_alerts:
          - exp_labels: {namespace: gridplay, severity: warning}
            exp_annotations: {summary: A request got 500. The log has the details.}
