"""One module for each screen. `App` keeps them in a stack."""
