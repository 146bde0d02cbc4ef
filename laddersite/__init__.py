"""The word ladder web site."""
