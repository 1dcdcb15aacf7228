# Ray cluster launcher: a small head, an 8-GPU node that starts when a job asks for it, and autoscaling CPU workers.
# Replace the values marked CHANGE. docs/operations.md gives the steps.
cluster_name: hoptrail
max_workers: 17
idle_timeout_minutes: 5

provider:
  type: aws
  region: us-east-1
  cache_stopped_nodes: false
  use_internal_ips: true # Run the launcher from inside the VPC. No node has a public address.

auth:
  ssh_user: ubuntu

docker:
  image: registry.example.com/hoptrail:0.1.0 # CHANGE: built from infra/Dockerfile
  container_name: hoptrail
  run_options:
    - --env RAY_AUTH_MODE=token
    - --env RAY_AUTH_TOKEN_PATH=/home/ray/.ray/auth_token

file_mounts:
  ~/.ray/auth_token: ~/.ray/auth_token # From `ray get-auth-token --generate`.

head_node_type: head
available_node_types:
  head:
    resources: {CPU: 0}
    node_config:
      InstanceType: m7a.xlarge
      IamInstanceProfile: {Name: hoptrail-head} # CHANGE: the launcher's EC2 rights, plus the policy of infra/storage.yaml
      BlockDeviceMappings: &disk
        - {DeviceName: /dev/sda1, Ebs: {VolumeSize: 200, Encrypted: true}}
  gpu:
    min_workers: 0
    max_workers: 1
    resources: {CPU: 96, GPU: 8}
    node_config:
      InstanceType: p4d.24xlarge
      IamInstanceProfile: &worker {Name: hoptrail-worker} # CHANGE: the InstanceProfile output of infra/storage.yaml
      BlockDeviceMappings: *disk
  cpu:
    min_workers: 0
    max_workers: 16
    resources: {CPU: 16}
    node_config:
      InstanceType: m7a.4xlarge
      IamInstanceProfile: *worker
      BlockDeviceMappings: *disk
      InstanceMarketOptions: {MarketType: spot}

# The image holds everything; the launcher's defaults would install another Ray.
setup_commands: []
head_setup_commands: []
worker_setup_commands: []

head_start_ray_commands:
  - ray stop
  - >-
    ulimit -n 65536; ray start --head --port=6379 --dashboard-host=127.0.0.1 --disable-usage-stats
    --autoscaling-config=~/ray_bootstrap_config.yaml
worker_start_ray_commands:
  - ray stop
  - ulimit -n 65536; ray start --address=$RAY_HEAD_IP:6379
