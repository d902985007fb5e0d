"""From items to drafted increments: the skim, the tool loop and the built-in reader."""
