"""Building count tables and word vectors from a corpus."""
