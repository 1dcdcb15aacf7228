# docker build -f infra/Dockerfile -t hoptrail:0.1.0 .
# Add --build-arg TORCH_INDEX=https://download.pytorch.org/whl/cpu for a much smaller image without CUDA.
FROM python:3.11.7-slim-bookworm

# The cluster launcher copies files with rsync and reaches workers over ssh; KubeRay's probes call wget.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends openssh-client rsync wget \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --create-home --uid 1000 ray

ARG TORCH_INDEX=https://pypi.org/simple
WORKDIR /opt/hoptrail
COPY constraints.txt ./
RUN pip install --no-cache-dir --constraint constraints.txt --index-url "$TORCH_INDEX" --no-deps torch
COPY pyproject.toml README.md LICENSE ./
COPY lib lib
COPY jobs jobs
RUN pip install --no-cache-dir --constraint constraints.txt '.[cluster]'

USER 1000
WORKDIR /home/ray
ENV HOME=/home/ray HF_HOME=/home/ray/.cache/huggingface RAY_USAGE_STATS_ENABLED=0 HF_HUB_DISABLE_TELEMETRY=1
# The shipped models' encoders go into the image, so that predicting needs no model hub.
RUN hoptrail download
CMD ["hoptrail", "--help"]
