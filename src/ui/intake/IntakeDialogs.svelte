<!-- The column preview, pasted text and left-out lines. -->
