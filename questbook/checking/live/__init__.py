"""Works on the objects in a running notebook: finds their source, guards them, and writes them as code."""
