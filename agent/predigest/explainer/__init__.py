"""`predigest explain`: why an increment is in a brief, or why an item is not."""
