<!-- How much moves left, centre and right. -->
