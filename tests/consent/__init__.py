"""The model test of the three rules of consent. Start at `test_model.py`."""
