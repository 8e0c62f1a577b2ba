<!-- The transcript, with search, filters and correcting. -->
