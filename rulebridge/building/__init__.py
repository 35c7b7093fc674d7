"""What is made from corpora and wordnets: lexicons, count tables, tuned rule sets and trained models."""
