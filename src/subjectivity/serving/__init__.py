"""Putting a model to work: the detector, exports, the service and its page."""
