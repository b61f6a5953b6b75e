"""From what people type and save, to numbers. `core.tables` and `core.columns` are the way in."""
