<!-- The video. -->
