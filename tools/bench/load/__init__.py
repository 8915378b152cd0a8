"""A crowd of real clients, light enough that one core drives 256 of them."""
