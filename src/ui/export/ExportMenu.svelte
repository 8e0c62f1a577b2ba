<!-- Saves the analysis file and the other exports. -->
