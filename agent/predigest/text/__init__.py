"""Pure functions over Chinese and English text: sentences, quantities, ids and terms."""
