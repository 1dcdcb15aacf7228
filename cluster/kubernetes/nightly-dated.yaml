# Standing questions over a changing corpus, into a dated folder. `latest` moves only when a run is complete.
# The index is refreshed in an init container, so that a retried predict resumes over the same corpus.
# A CronJob can forbid overlap, which KubeRay's RayCronJob cannot. The output's lock covers a submitter that is lost.
apiVersion: batch/v1
kind: CronJob
metadata:
  name: hoptrail-dated
  namespace: hoptrail
spec:
  schedule: "0 4 * * *"
  timeZone: Etc/UTC
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      backoffLimit: 3
      template:
        spec:
          restartPolicy: OnFailure
          automountServiceAccountToken: false
          securityContext: {runAsNonRoot: true}
          initContainers:
            - &submit
              name: index
              image: registry.example.com/hoptrail:0.1.0
              command: [sh, -c]
              args:
                - >-
                  ray job submit -- hoptrail index s3://example-bucket/data/documents
                  --out s3://example-bucket/indexes/documents
              env:
                - {name: RAY_API_SERVER_ADDRESS, value: "http://hoptrail-head-svc:8265"}
                - {name: RAY_AUTH_MODE, value: token}
                - name: RAY_AUTH_TOKEN
                  valueFrom:
                    secretKeyRef: {name: hoptrail, key: auth_token}
              resources:
                limits: {cpu: 500m, memory: 1Gi}
          containers:
            - <<: *submit
              name: predict
              args:
                - >-
                  ray job submit -- hoptrail predict s3://example-bucket/data/standing.csv
                  --corpus s3://example-bucket/indexes/documents
                  --out s3://example-bucket/runs/standing/"`date -u +%F`"
                  --latest s3://example-bucket/runs/standing/latest --workers 32
