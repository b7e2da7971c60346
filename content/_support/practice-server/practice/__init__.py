"""The parts of the practice OAuth server. auth_server.py puts them together."""
