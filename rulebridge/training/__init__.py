"""Training: a corpus with gold annotation goes in, and a model's folder comes out."""
