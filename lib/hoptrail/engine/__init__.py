"""The jobs, and the only code that knows Ray, DeepSpeed and object storage."""
