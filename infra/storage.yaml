AWSTemplateFormatVersion: "2010-09-09"
Description: A private bucket for hoptrail, and a role that reads data/ and writes only runs/, models/ and indexes/.

Parameters:
  OidcProvider:
    Type: String
    Default: ""
    Description: For EKS, the cluster's OIDC issuer without https://. Leave it empty for EC2 instances.

Conditions:
  OnEks: {"Fn::Not": [{"Fn::Equals": [{Ref: OidcProvider}, ""]}]}

Resources:
  Bucket:
    Type: AWS::S3::Bucket
    DeletionPolicy: Retain
    UpdateReplacePolicy: Retain
    Properties:
      BucketEncryption:
        ServerSideEncryptionConfiguration:
          - ServerSideEncryptionByDefault: {SSEAlgorithm: AES256}
      PublicAccessBlockConfiguration:
        BlockPublicAcls: true
        BlockPublicPolicy: true
        IgnorePublicAcls: true
        RestrictPublicBuckets: true
      LifecycleConfiguration:
        Rules:
          - Status: Enabled
            AbortIncompleteMultipartUpload: {DaysAfterInitiation: 2}

  TlsOnly:
    Type: AWS::S3::BucketPolicy
    Properties:
      Bucket: {Ref: Bucket}
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Deny
            Principal: "*"
            Action: s3:*
            Resource: [{"Fn::Sub": "${Bucket.Arn}"}, {"Fn::Sub": "${Bucket.Arn}/*"}]
            Condition:
              Bool: {aws:SecureTransport: "false"}

  Policy:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: [s3:ListBucket]
            Resource: [{"Fn::Sub": "${Bucket.Arn}"}]
          - Effect: Allow
            Action: [s3:GetObject]
            Resource: [{"Fn::Sub": "${Bucket.Arn}/data/*"}, {"Fn::Sub": "${Bucket.Arn}/data"}]
          - Effect: Allow
            Action: [s3:GetObject, s3:PutObject, s3:DeleteObject, s3:AbortMultipartUpload]
            Resource:
              - Fn::Sub: "${Bucket.Arn}/runs/*"
              - Fn::Sub: "${Bucket.Arn}/models/*"
              - Fn::Sub: "${Bucket.Arn}/indexes/*"

  Role:
    Type: AWS::IAM::Role
    Properties:
      ManagedPolicyArns: [{Ref: Policy}]
      AssumeRolePolicyDocument:
        Fn::If:
          - OnEks
          # A string, since a condition's key cannot otherwise hold a parameter.
          - Fn::Sub: |
              {"Version": "2012-10-17", "Statement": [{
                "Effect": "Allow",
                "Action": "sts:AssumeRoleWithWebIdentity",
                "Principal": {"Federated": "arn:${AWS::Partition}:iam::${AWS::AccountId}:oidc-provider/${OidcProvider}"},
                "Condition": {"StringEquals": {
                  "${OidcProvider}:sub": "system:serviceaccount:hoptrail:hoptrail",
                  "${OidcProvider}:aud": "sts.amazonaws.com"
                }}
              }]}
          - Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: sts:AssumeRole
                Principal: {Service: ec2.amazonaws.com}

  InstanceProfile:
    Type: AWS::IAM::InstanceProfile
    Properties:
      Roles: [{Ref: Role}]

Outputs:
  Bucket: {Value: {Ref: Bucket}}
  Policy: {Value: {Ref: Policy}}
  Role: {Value: {"Fn::GetAtt": [Role, Arn]}}
  InstanceProfile: {Value: {Ref: InstanceProfile}}
