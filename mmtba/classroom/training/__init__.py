"""Fitting a small head on a frozen image encoder, and measuring any classroom model."""
