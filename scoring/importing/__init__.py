"""Brings old scores in. A person says what a sheet is, and a few stated rules make its games."""
