"""HTML that is too slow to build in a template loop.

Words reach these helpers only after solver.words has read them, so they are letters alone and
need no escaping. All other text is escaped.
"""
