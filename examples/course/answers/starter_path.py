"""Lets the answers import starter.py from the folder above, so that none has to repeat it."""

import os
import sys

sys.path.append(os.path.join(os.path.dirname(__file__), os.pardir))
