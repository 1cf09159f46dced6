"""The RQ workers that fire deadlines and send texts."""

import engine.moved_modules  # noqa: F401  (makes old paths importable)
