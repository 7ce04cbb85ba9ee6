"""Scripts that remake what is generated. Run each as `python -m tools.NAME`."""
