<!-- Trains a fusion head. -->
