# Gridplay on three PostgreSQL instances. Needs the CloudNativePG operator, 1.28 or newer, in cnpg-system.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: gridplay

resources:
  - ../../ingress
  - cluster.yaml
  - network-policy.yaml

images:
  - name: gridplay
    newName: gridplay # where you pushed it
    newTag: 2.0.0

patches:
  - path: connection.yaml
  # The most that max_connections in cluster.yaml can take during a rollout.
  - target:
      kind: HorizontalPodAutoscaler
    patch: |-
      - {op: replace, path: /spec/maxReplicas, value: 10}
