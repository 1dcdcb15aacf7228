# The identity that pods reach the bucket with, and the rule that keeps Ray's ports within the namespace.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: hoptrail
  namespace: hoptrail
  annotations:
    eks.amazonaws.com/role-arn: arn:aws:iam::111122223333:role/hoptrail # CHANGE: the Role output of infra/storage.yaml
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: hoptrail
  namespace: hoptrail
spec:
  podSelector: {}
  policyTypes: [Ingress]
  ingress:
    - from:
        - podSelector: {}
        - namespaceSelector: {}
          podSelector:
            matchLabels: {app.kubernetes.io/component: kuberay-operator}
