apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata:
  name: gridplay
spec:
  # Makes the job "gridplay", by which the alerts find their pods.
  jobLabel: app.kubernetes.io/name
  selector:
    matchLabels:
      app.kubernetes.io/name: gridplay
  podMetricsEndpoints:
    - port: management
      path: /q/metrics
      interval: 15s
