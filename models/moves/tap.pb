:M
5
n172
n336
n500token_states"Concat*
axis b
token_states
