"""Programs that run other generators in their own process, for peers.py.

A runner takes a generator's name and an output file as its arguments. On standard input it gets a JSON
array of cases, `{words, settings}`, with the longest word first. It writes an array of `{grid, cpuMs}`,
one a case, where a grid is rows of capitals with "." for no square.
"""
