"""Makes the weights that PCSE ships. training/README.md describes the steps."""
