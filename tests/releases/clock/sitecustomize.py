"""With this folder on PYTHONPATH, a process and its workers all live at a release's own time."""

import os
import time

import time_machine

time_machine.travel(time.time() + float(os.environ["CLOCK_SHIFT"]), tick=True).start()
