# BRIDGE: use predigest.verifier.sources.titles
from predigest.verifier.sources import titles

Naming = titles.Title
document_namings, filed_namings, namings_of = titles.document_titles, titles.filed_titles, titles.item_titles
