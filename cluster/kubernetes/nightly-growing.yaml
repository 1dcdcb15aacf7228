# New questions that bring their documents, into one growing output. Each night answers only what is new.
# A CronJob can forbid overlap, which KubeRay's RayCronJob cannot. The output's lock covers a submitter that is lost.
apiVersion: batch/v1
kind: CronJob
metadata:
  name: hoptrail-growing
  namespace: hoptrail
spec:
  schedule: "0 2 * * *"
  timeZone: Etc/UTC
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      backoffLimit: 3
      template:
        spec:
          restartPolicy: Never
          automountServiceAccountToken: false
          securityContext: {runAsNonRoot: true}
          containers:
            - name: submit
              image: registry.example.com/hoptrail:0.1.0
              command: [sh, -c]
              args:
                - >-
                  ray job submit -- hoptrail predict s3://example-bucket/data/questions
                  --out s3://example-bucket/runs/answers --workers 32
              env:
                - {name: RAY_API_SERVER_ADDRESS, value: "http://hoptrail-head-svc:8265"}
                - {name: RAY_AUTH_MODE, value: token}
                - name: RAY_AUTH_TOKEN
                  valueFrom:
                    secretKeyRef: {name: hoptrail, key: auth_token}
              resources:
                limits: {cpu: 500m, memory: 1Gi}
