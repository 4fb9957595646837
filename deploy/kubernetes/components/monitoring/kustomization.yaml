# Scraping and alerts, for a cluster with the Prometheus Operator. An overlay names it under `components`.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component

resources:
  - pod-monitor.yaml
  - alerts.yaml
