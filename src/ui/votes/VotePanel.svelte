<!-- Who is predicted to vote for whom. -->
