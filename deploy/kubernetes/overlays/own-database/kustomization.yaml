# Gridplay on a PostgreSQL of yours, named by the Secret gridplay-database: url, username and password.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: gridplay

resources:
  - ../../ingress
  - network-policy.yaml

images:
  - name: gridplay
    newName: gridplay # where you pushed it
    newTag: 2.0.0
