"""Tools that measure a Fairgrid binary. Run each as `python3 -m loadtests.NAME`; see README.md."""
