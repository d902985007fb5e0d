"""The models behind the ranker. Importing any of them loads scikit-learn, so import them only where they are used."""
