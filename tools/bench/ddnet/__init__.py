"""The peer: DDNet's C++ server, from Debian's `ddnet-server`, under a like load.

This is an independent client of the Teeworlds 0.7 wire protocol, which DDNet also speaks. It
holds none of their code: even the Huffman weights are read from the installed server.
"""
