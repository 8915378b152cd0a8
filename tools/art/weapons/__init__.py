"""One module for each weapon: its look, its poses and its timings.

The server reads the frame durations declared here, so changing one changes how the weapon plays.
"""
