<!-- Who plays, with roles and votes. -->
