<!-- What the browser keeps. -->
