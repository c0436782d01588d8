"""OpenVINO, imported so that it reports nothing to its makers."""

import sys
from importlib import import_module

# It counts every import and conversion online, unless its telemetry package is missing.
sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]
openvino = import_module("openvino")
