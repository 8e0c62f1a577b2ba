<!-- The encoder and its profile. -->
