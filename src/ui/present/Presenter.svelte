<!-- The full-screen view. -->
