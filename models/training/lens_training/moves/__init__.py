"""The move model: what a line does, and to whom. It reads the text model's tokens."""
