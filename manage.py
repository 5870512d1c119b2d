#!/usr/bin/env python
"""Django's command line, in a checkout. Once installed, the same thing is `fliperama`."""

from config.cli import main

if __name__ == "__main__":
    main()
