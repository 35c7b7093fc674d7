"""What every other layer builds on: the document model, the gold annotation, errors, files, YAML and the cache."""
