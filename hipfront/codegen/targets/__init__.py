"""What differs between the vendors. `machine.py` lists it, and each vendor has a subclass of `Machine`."""
