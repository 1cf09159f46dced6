"""The RQ workers that fire deadlines and send texts."""
