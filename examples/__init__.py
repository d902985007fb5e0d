"""The example workspace, shipped as `predigest.examples`. Every paper in it is invented."""
