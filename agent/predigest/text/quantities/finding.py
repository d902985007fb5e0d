# BRIDGE: use predigest.text.quantities.scanning
from predigest.text.quantities.scanning import Quantity, find_quantities

__all__ = ["Quantity", "find_quantities"]
