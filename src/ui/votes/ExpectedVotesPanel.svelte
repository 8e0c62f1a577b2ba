<!-- Each player's expected votes over time. -->
