"""Reading what people paste and upload: word lists, spelling lists, pairs and whole ladders.

1. A file becomes text: files, documents.
2. The text becomes rows of cells: lines, rows, arrays.
3. The rows are judged, and headings set aside: table, with sample, headings and columns.
4. They give a list's words: wordlist, with entries and language.
   Or they give pairs and ladders: ladders, with clues, one_ladder and rungs.

Each entry is used, or left out with a reason (report). A result has a plain form that reads back
as itself, so a wrong guess is mended by editing that.
"""
