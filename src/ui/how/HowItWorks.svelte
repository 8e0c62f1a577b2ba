<!-- The paper's Figure 2, for the selected utterance. -->
