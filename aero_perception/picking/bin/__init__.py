"""The bin: its model, its taught background, and finding it in depth."""
