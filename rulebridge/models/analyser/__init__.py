"""The kind `analyser`: small, fast networks that find mentions, entity types and coreference in a parsed text."""
