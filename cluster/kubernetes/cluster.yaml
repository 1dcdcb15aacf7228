# The cluster that the nightly jobs run on. Its workers exist only while there is work. Needs KubeRay 1.6 or later.
apiVersion: ray.io/v1
kind: RayCluster
metadata:
  name: hoptrail
  namespace: hoptrail
spec:
  rayVersion: "2.61.0"
  authOptions: {mode: token} # KubeRay keeps the token in a Secret with the cluster's name.
  enableInTreeAutoscaling: true
  headGroupSpec:
    serviceType: ClusterIP
    rayStartParams: {num-cpus: "0"}
    template:
      spec:
        serviceAccountName: hoptrail
        securityContext: {runAsNonRoot: true}
        containers:
          - name: ray
            image: registry.example.com/hoptrail:0.1.0
            resources:
              limits: {cpu: "2", memory: 8Gi}
  workerGroupSpecs:
    - groupName: cpu
      replicas: 0
      minReplicas: 0
      maxReplicas: 16
      rayStartParams: {}
      template:
        spec:
          serviceAccountName: hoptrail
          securityContext: {runAsNonRoot: true}
          containers:
            - name: ray
              image: registry.example.com/hoptrail:0.1.0
              resources:
                limits: {cpu: "8", memory: 24Gi}
