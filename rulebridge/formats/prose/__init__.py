"""Documents that hold only text: plain text, Markdown, HTML, TEI, word processors' files, PDF and subtitles.

All but plain text are extracted. Their paragraphs are joined by blank lines, and offsets count in that new text.
"""
