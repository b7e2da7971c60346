"""Small servers that imitate what the guide says of each provider. None of them is the provider's own code."""
