"""Pure functions over text, in any language that has a table: sentences, quantities, ids and terms."""
