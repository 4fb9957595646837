apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: gridplay-to-issuer
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/name: gridplay
  policyTypes: [Egress]
  egress:
    # HTTPS, at any host: a policy cannot name one. Add `to` with your issuer's ipBlock if its addresses are fixed.
    - ports:
        - port: 443
    # An issuer or an ingress controller in the cluster is reached at its pod's port, whatever its Service's is.
    - to:
        - namespaceSelector:
            matchLabels:
              gridplay-issuer: allowed
