<!-- What the encoder saw, similar moments, offsets and the profile. -->
