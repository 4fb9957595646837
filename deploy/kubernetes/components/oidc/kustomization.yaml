# Takes the JWTs of an OIDC issuer. Put yours in here, and name this under an overlay's `components`.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component

resources:
  - network-policy.yaml

configMapGenerator:
  - name: gridplay
    behavior: merge
    literals:
      - GRIDPLAY_OIDC_ISSUER=https://id.example.com/realms/players
      - GRIDPLAY_OIDC_AUDIENCE=gridplay
