# The paper's recipe on one 8-GPU node. A retry resumes from the checkpoints in the bucket. Needs KubeRay 1.6 or later.
apiVersion: ray.io/v1
kind: RayJob
metadata:
  name: hoptrail-train
  namespace: hoptrail
spec:
  # CHANGE the bucket, here and in the other files.
  entrypoint: >-
    hoptrail train /opt/hoptrail/jobs/multistage-paper.yaml
    data.train=s3://example-bucket/data/hotpot_train_v1.1.json
    data.dev=s3://example-bucket/data/hotpot_dev_distractor_v1.json
    output=s3://example-bucket/models/multistage-paper
  backoffLimit: 2
  shutdownAfterJobFinishes: true
  rayClusterSpec:
    rayVersion: "2.61.0"
    authOptions: {mode: token}
    headGroupSpec:
      serviceType: ClusterIP
      rayStartParams: {num-cpus: "0"}
      template:
        spec:
          serviceAccountName: hoptrail
          securityContext: {runAsNonRoot: true}
          containers:
            - name: ray
              image: registry.example.com/hoptrail:0.1.0 # CHANGE, here and in the other files
              resources:
                limits: {cpu: "4", memory: 16Gi}
    workerGroupSpecs:
      - groupName: gpu
        replicas: 1
        minReplicas: 1
        maxReplicas: 1
        rayStartParams: {}
        template:
          spec:
            serviceAccountName: hoptrail
            securityContext: {runAsNonRoot: true}
            containers:
              - name: ray
                image: registry.example.com/hoptrail:0.1.0
                resources:
                  limits: {cpu: "64", memory: 512Gi, nvidia.com/gpu: "8"}
