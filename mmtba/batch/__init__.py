"""Many lessons at once. docs/batch.md describes it."""
