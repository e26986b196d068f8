"""When Python collects cycles. Every table waits meanwhile, so tables and sockets leave none."""

import gc


def make_collections_rare() -> None:
    """What is loaded by now is skipped for good, and all but the youngest objects for long."""
    gc.freeze()
    gc.set_threshold(20_000, 50, 10)
