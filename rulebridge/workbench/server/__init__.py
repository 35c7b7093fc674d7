"""`serve`: the report from a local server, which also saves corrections, edits rules, and runs again after an edit.

`app` answers the page's requests, `session` holds the run, and `files` writes the user's files.
"""
