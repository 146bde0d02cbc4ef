"""Reading what people paste and upload: word lists, spelling lists, pairs and whole ladders.

A file becomes text (files), the text rows of cells (rows), the rows are judged (table, headings),
and they give words (wordlist) or ladders (ladders). Each entry is used, or left out with a reason.
A result has a plain form that reads back as itself, so a wrong guess is mended by editing that.
"""
