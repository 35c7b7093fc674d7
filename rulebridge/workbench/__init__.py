"""The linguist's tools: check rules, search a corpus, explain a decision, and rerun on every edit."""
