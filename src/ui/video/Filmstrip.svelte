<!-- What the encoder saw of the selected utterance. -->
