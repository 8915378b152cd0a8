"""Arrows and bolts: their kinds of motion, their flights and the pool that holds them."""
