<!-- Many games, the public dataset and their statistics. -->
