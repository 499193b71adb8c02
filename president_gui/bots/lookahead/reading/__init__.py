"""Inferring the hidden hands from how they have been played.

Good players shed lone low cards and keep sets and high ones, so what they have left is far stronger than a
random share of the unseen cards. Samples that ignore this flatter the player's chances.
"""
