<!-- The vote model's weights, as in the paper's Figure 6. -->
