"""Holding predictions against the answers."""
