"""The kind `boosted`: gradient-boosted trees that find bridging anaphors and rank their candidates."""
