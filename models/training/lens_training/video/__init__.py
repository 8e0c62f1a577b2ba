"""Exports video encoders to ONNX, each with the manifest that describes it."""
