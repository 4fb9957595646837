# Namespaces are let in by label. Each overlay adds the way to its database, and components/oidc the way to an issuer.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: gridplay
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/name: gridplay
  policyTypes: [Ingress, Egress]
  ingress:
    - from:
        - namespaceSelector:
            matchLabels:
              gridplay-http: allowed
      ports:
        - port: 8080
    - from:
        - namespaceSelector:
            matchLabels:
              gridplay-metrics: allowed
      ports:
        - port: 9000
  egress:
    # DNS, at any address: a cache on the node is no pod.
    - ports:
        - {port: 53, protocol: UDP}
        - {port: 53, protocol: TCP}
