"""Groups, texts, storage, channels and the web: all that lies between a phone and the engine."""
