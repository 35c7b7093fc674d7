"""Building word lists from wordnets."""
