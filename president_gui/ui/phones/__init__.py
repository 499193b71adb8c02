"""Phones as hands. Nothing here is imported until the host asks for phones."""
