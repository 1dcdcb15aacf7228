"""The train job: Ray Train and DeepSpeed, fed by Ray Data."""
