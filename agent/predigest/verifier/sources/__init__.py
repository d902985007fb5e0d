"""The checks across sources: note against note, the document and the abstract."""
