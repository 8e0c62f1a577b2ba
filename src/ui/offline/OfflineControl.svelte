<!-- Prepare for offline. -->
