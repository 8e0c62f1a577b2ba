"""Fine-tuning and ONNX export for Werewolf Lens."""
