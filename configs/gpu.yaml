# The profile for machines with an NVIDIA GPU. Whatever is not named here is as in cpu.yaml.
format_version: 1
profile: gpu

speech:
  # large-v3's encoder with a four-layer decoder: much better Mandarin than small, and it fits in 6 GB.
  model: openai/whisper-large-v3-turbo
  device: cuda
  precision: float16
  batch_size: 8
  beam_size: 5

vision:
  device: cuda
  # A detection costs a GPU little, so it looks closer and more often.
  detector_size: 640
  recheck_seconds: 5

talk:
  device: cuda

judge:
  # Apache-2.0, strong in Chinese and English, needs no remote code, and fits in 12 GB with its context.
  model: Qwen/Qwen3-4B-Instruct-2507
  device: cuda
