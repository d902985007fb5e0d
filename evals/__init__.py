"""The offline harness and the benchmark."""
