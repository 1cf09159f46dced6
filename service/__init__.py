"""Groups, texts, storage, channels and the web: all that lies between a phone and the engine."""

import engine.moved_modules  # noqa: F401  (makes old paths importable)
