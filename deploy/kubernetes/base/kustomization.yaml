apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization

resources:
  - namespace.yaml
  - deployment.yaml
  - service.yaml
  - autoscaler.yaml
  - disruption-budget.yaml
  - network-policy.yaml

# Its name carries a hash, so a changed setting rolls the pods.
configMapGenerator:
  - name: gridplay
    literals:
      # After SIGTERM a pod serves on until every proxy has dropped it.
      - QUARKUS_SHUTDOWN_DELAY=10s
      - QUARKUS_LOG_CONSOLE_JSON_ENABLED=true
