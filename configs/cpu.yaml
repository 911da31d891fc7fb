# The profile for machines without an NVIDIA GPU. docs/configuration.md explains each setting.
# Any model may be a Hugging Face name or a folder.
format_version: 1
profile: cpu

speech:
  # openvino where the other settings allow it, since it is the fastest on a CPU; else faster-whisper.
  engine: auto
  # The largest Whisper that keeps two cores ahead of real time; base makes far more Mandarin errors.
  model: openai/whisper-small
  device: cpu
  precision: int8
  batch_size: 4
  beam_size: 1
  # Tell Whisper the terms of the plan and its topic.
  prime: true
  # Mend Mandarin homophones that Whisper doubts, with Chinese BERT.
  proofread: true
  # Used by the whisperx engine alone, to align words.
  english_aligner: facebook/wav2vec2-base-960h
  mandarin_aligner: jonatasgrosman/wav2vec2-large-xlsr-53-chinese-zh-cn

vision:
  # Finds people from behind and in crowds, which face-based detectors do not.
  detector: facebook/detr-resnet-50
  pose: blazepose-full
  detector_size: 512
  frames_per_second: 6
  recheck_seconds: 10
  read_board: true
  # For the detector, pose, the board, the pupils and SlowFast.
  device: cpu

talk:
  # A folder made by `mmtba talk train`, in place of the shipped adapter.
  adapter: null
  # For the text encoder, which serves talk moves and plan steps.
  device: cpu

judge:
  # As --judge: a Hugging Face name, a model's or adapter's folder, a server's address, or none.
  # Off, since a model that is worth hearing takes many minutes a lesson on a CPU.
  model: none
  # Where an adapter's base model is, if it has moved since training.
  base: null
  device: auto
  # Prompt and reply together. A lesson that needs more is read in parts.
  context_tokens: 16384
  reply_tokens: 2048
  # For each of a server's answers.
  timeout_seconds: 600
